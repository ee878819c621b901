// Every way of doing a top-k, on inputs that defeat each guess. A CPU also runs a GPU's kernels.
#include "topk/reference.hpp"

namespace hiptide::test {
namespace {

using ordering::Tuning;

void expectOnAllPatterns(Rows rows, size_t k, const Tuning &tuning) {
  for (size_t each = 0; each < std::size(allPatterns); ++each)
    expectTopK<float>({.rows = rows,
                       .k = k,
                       .pattern = allPatterns[each],
                       .largest = (each + k) % 2 == 0,
                       .outputs = allOutputs[(each + k) % std::size(allOutputs)],
                       .tuning = tuning});
}

Tuning withGridSelection(Tuning tuning) {
  tuning.mostFewBest = 0;
  tuning.mostCandidatesForBlock = 0;
  return tuning;
}

// A linker would otherwise pair one wave size's plan with the other's kernels.
TEST(Strategies, HaveOtherNamesAtEachWaveSize) {
  const std::string name = typeid(ordering::Plan<float, void>).name();
  EXPECT_NE(name.find(std::to_string(warpSize)), std::string::npos) << name;
}

TEST(Strategies, ShortRowsAtEveryK) {
  for (const Tuning &tuning : {gpuInMiniature(), cpuInMiniature(1)})
    for (const size_t length : {1, 2, 3, 31, 33, 64, 65, 130})
      for (size_t k = 0; k <= length; ++k)
        expectTopK<float>(
            {.rows = {2, length}, .k = k, .pattern = allPatterns[k % std::size(allPatterns)], .tuning = tuning});
}

TEST(OnGpu, TeamsTakeAFewOneByOne) {
  for (const size_t k : {1, 5, 16})
    for (const Rows rows : {Rows{9, 700}, Rows{9, 333}, Rows{2, 200, 11}})
      expectOnAllPatterns(rows, k, gpuInMiniature());
}

TEST(OnGpu, SeveralWavesSelectInEachRow) {
  Tuning tuning;
  tuning.largestBlock = 256;
  for (const size_t k : {20, 300}) expectOnAllPatterns({2, 1500}, k, tuning);
}

TEST(OnGpu, SeveralWavesSelectInACopyOfTheRow) {
  Tuning tuning;
  tuning.largestBlock = 256;
  for (const size_t k : {20, 300}) expectOnAllPatterns({2, 2500, 3}, k, tuning);
}

TEST(OnGpu, LevelsOfMaxima) {
  expectOnAllPatterns({2, 4501}, 20, gpuInMiniature());
  expectOnAllPatterns({1, 4096, 3}, 40, gpuInMiniature());
  expectOnAllPatterns({1, 7001}, 100, gpuInMiniature());
  expectTopK<float>({.rows = {1, 70001}, .k = 1, .tuning = gpuInMiniature()});
}

TEST(OnGpu, KFillsTheWholeList) {
  expectOnAllPatterns({1, 600}, 256, gpuInMiniature());
  expectTopK<float>({.rows = {1, 17000}, .k = 256, .pattern = Pattern::FewValues, .tuning = gpuInMiniature()});
}

TEST(OnGpu, MergesOfRunsThatAreCutToK) {
  for (const size_t k : {1100, 1300}) expectOnAllPatterns({2, 1300}, k, gpuInMiniature());
}

TEST(OnGpu, ManyBlocksSelect) {
  expectOnAllPatterns({2, 5000}, 700, gpuInMiniature());
  expectOnAllPatterns({1, 4500, 2}, 280, gpuInMiniature());
  expectTopK<float>({.rows = {2, 4500, 11}, .k = 280, .tuning = gpuInMiniature()});
}

// With a small k, only long rows leave room for the histograms.
TEST(OnGpu, ManyBlocksSelectAmongGroups) {
  const Tuning tuning = withGridSelection(gpuInMiniature());
  expectTopK<float>({.rows = {1, 40001}, .k = 200, .pattern = Pattern::Specials, .tuning = tuning});
  expectTopK<float>({.rows = {1, 150001}, .k = 9, .pattern = Pattern::Clustered, .largest = false, .tuning = tuning});
  for (const Pattern pattern : {Pattern::Ascending, Pattern::FewValues})
    expectTopK<float>({.rows = {1, 60001, 2}, .k = 300, .pattern = pattern, .tuning = tuning});
}

TEST(OnGpu, RadixSorts) {
  Tuning tuning = gpuInMiniature();
  tuning.mergesPerRadixPass = 0;
  for (const size_t k : {4200, 9000}) expectOnAllPatterns({1, 9000}, k, tuning);
  // The counts of this many tiles take several blocks to sum.
  expectTopK<float>({.rows = {2, 37000}, .k = 37000, .tuning = tuning});
}

TEST(OnGpu, TheLargestBlocks) {
  for (const Pattern pattern : {Pattern::AnyBits, Pattern::FewValues})
    for (const size_t k : {4096, 4097, 9000})
      expectTopK<float>({.rows = {1, 9000}, .k = k, .pattern = pattern, .tuning = Tuning()});
}

TEST(OnCpu, LanesTakeRows) {
  for (const size_t k : {1, 2, 8})
    for (const Rows rows : {Rows{70, 9}, Rows{2, 150, 17}}) expectOnAllPatterns(rows, k, cpuInMiniature(2));
}

TEST(OnCpu, CoresTakePiecesOfRows) {
  for (const size_t k : {1, 10, 700, 5000}) expectOnAllPatterns({1, 5000}, k, cpuInMiniature(5));
  for (const size_t k : {3, 900}) expectOnAllPatterns({1, 1500, 3}, k, cpuInMiniature(4));
}

TEST(OnCpu, BlocksUseTheirListsAgain) { expectOnAllPatterns({3, 1100, 18}, 400, cpuInMiniature(1)); }

TEST(OnCpu, ChunksWithPoorMaximaAreSkipped) {
  for (const Rows rows : {Rows{3, 1000}, Rows{1, 70001}}) expectOnAllPatterns(rows, 6, cpuInMiniature(1));
}

// The first chunk is always in the sample, and here it has all the best.
TEST(OnCpu, AGuessedFloorMayBeTooHigh) {
  for (const size_t k : {100, 1000})
    expectTopK<float>({.rows = {1, 30000}, .k = k, .pattern = Pattern::Descending, .tuning = cpuInMiniature(1)});
}

TEST(Strategies, EveryAxis) {
  for (const int axis : {0, 1, 2, -1})
    for (const size_t k : {1, 3}) expectTopK<float, int64_t>({.rows = Rows::along(axis, {3, 70, 5}), .k = k});
}

TEST(Strategies, RandomCases) { expectRandomCases<float, int64_t>(2, 60); }

// Nothing is launched, so the shapes can be of any size.
TEST(Strategies, WorkspacesKeepToTheirDocumentedSizes) {
  std::mt19937 random(1);
  const auto upTo = [&](double limit) { return static_cast<size_t>(std::pow(limit + 1, random() * 0x1p-32)); };
  float value = 0;
  int index = 0;
  for (int each = 0; each < 3000; ++each) {
    const Rows rows{upTo(2000), upTo(INT_MAX), each % 2 == 0 ? 1 : upTo(50)};
    const size_t k = each % 3 == 0 ? rows.length + 1 - upTo(rows.length) : upTo(rows.length);
    SCOPED_TRACE(testing::Message() << rows.outer << " x " << rows.length << " x " << rows.inner << ", k = " << k);
    const auto bytesFor = [&](float *values, int *indices) {
      size_t bytes = 0;
      check(topkWorkspaceSize(TopK<float>{.rows = rows, .k = k, .values = values, .indices = indices}, &bytes));
      return bytes;
    };
    const size_t inputBytes = rows.outer * rows.length * rows.inner * sizeof(float), padding = 32;
    const size_t both = bytesFor(&value, &index), values = bytesFor(&value, nullptr),
                 indices = bytesFor(nullptr, &index);
    if (rows.length <= 1024) {
      ASSERT_EQ(both + values + indices, 0);
    } else if (k <= 4096 && k <= rows.length / 2) {
      ASSERT_LE(both, inputBytes / 31 + padding * rows.outer * rows.inner);
      ASSERT_TRUE(values == both && indices == both);
    } else {
      ASSERT_LE(both, 4 * inputBytes + padding);
      ASSERT_LE(std::max(values, indices), 2 * inputBytes + padding);
    }
  }
}

} // namespace
} // namespace hiptide::test
