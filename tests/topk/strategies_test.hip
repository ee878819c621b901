// Every way of doing a top-k, on inputs that defeat each guess. Each device also runs the other kind's blocks.
#include "topk/reference.hpp"

namespace hiptide::test {
namespace {

using ordering::Tuning;

/// As a GPU is tuned, with blocks of several waves.
Tuning withBlocksOf(unsigned size) {
  Tuning tuning = Tuning::forGpu(132);
  tuning.largestBlock = size;
  return tuning;
}

void expectOnAllPatterns(Rows rows, size_t k, std::optional<Tuning> tuning) {
  for (const Pattern pattern : allPatterns)
    for (const bool largest : {true, false})
      expectTopK<float>({.rows = rows, .k = k, .pattern = pattern, .largest = largest, .tuning = tuning});
}

// A linker would otherwise pair one wave size's plan with the other's kernels.
TEST(Strategies, HaveOtherNamesAtEachWaveSize) {
  const std::string name = typeid(ordering::Plan<float, void>).name();
  EXPECT_NE(name.find(std::to_string(warpSize)), std::string::npos) << name;
}

TEST(Strategies, ShortRowsAtEveryK) {
  for (const size_t length : {1, 2, 3, 31, 33, 64, 65, 130})
    for (size_t k = 0; k <= length; ++k)
      expectTopK<float>({.rows = {2, length},
                         .k = k,
                         .pattern = allPatterns[k % std::size(allPatterns)],
                         .tuning = Tuning::forCpu()});
}

TEST(Strategies, AWaveForEachRow) {
  for (const size_t k : {1, 8, 16, 32, 50}) expectOnAllPatterns({3, 700}, k, Tuning::forCpu());
  expectOnAllPatterns({1, 4096}, 16, Tuning::forCpu());
  expectOnAllPatterns({3, 512}, 16, Tuning::forGpu(132));
  expectTopK<float>({.rows = {9, 40}, .k = 3, .tuning = inMiniature(Tuning::forGpu(132))});
}

TEST(Strategies, SeveralWavesForEachRow) {
  for (const size_t k : {1, 50, 300}) expectOnAllPatterns({2, 1500}, k, withBlocksOf(256));
}

TEST(Strategies, LevelsOfMaxima) {
  expectOnAllPatterns({2, 4501}, 2, inMiniature());
  expectOnAllPatterns({1, 4096}, 40, inMiniature());
  expectOnAllPatterns({1, 7001}, 100, inMiniature(withBlocksOf(256)));
  expectTopK<float>({.rows = {1, 70001}, .k = 1, .tuning = inMiniature()});
}

TEST(Strategies, ManyRowsAreShrunkSooner) {
  for (Tuning tuning : {Tuning::forCpu(), withBlocksOf(256)}) {
    tuning.manyRows = 2;
    for (const size_t k : {8, 40}) {
      expectTopK<float>({.rows = {2, 3200}, .k = k, .tuning = tuning});
      const ordering::Job<float> job{nullptr, {2, 3200}, k, true, nullptr, {}};
      EXPECT_EQ((ordering::Plan<float, void>::workspaceBytes(job, tuning)), k == 8 ? 0 : 2 * 100 * sizeof(float));
    }
  }
}

TEST(Strategies, KFillsTheWholeList) {
  expectOnAllPatterns({1, 600}, 256, inMiniature());
  expectTopK<float>({.rows = {1, 17000}, .k = 256, .pattern = Pattern::FewValues, .tuning = inMiniature()});
}

TEST(Strategies, MergesOfRunsThatAreCutToK) {
  for (const Outputs outputs : allOutputs)
    for (const Pattern pattern : {Pattern::AnyBits, Pattern::Ascending, Pattern::Specials})
      for (const size_t k : {257, 700, 1300})
        expectTopK<float>({.rows = {2, 1300}, .k = k, .pattern = pattern, .outputs = outputs, .tuning = inMiniature()});
}

TEST(Strategies, TheLargestBlocks) {
  const Tuning tuning = withBlocksOf(1024);
  for (const Pattern pattern : {Pattern::AnyBits, Pattern::FewValues}) {
    expectTopK<float>({.rows = {1, 70000}, .k = 1024, .pattern = pattern, .tuning = tuning});
    expectTopK<float>({.rows = {1, 9000}, .k = 4096, .pattern = pattern, .tuning = tuning});
    expectTopK<float>({.rows = {1, 9000}, .k = 4097, .pattern = pattern, .tuning = tuning});
  }
}

TEST(Strategies, EveryAxis) {
  for (const int axis : {0, 1, 2, -1})
    for (const size_t k : {1, 3})
      expectTopK<float, int64_t>({.rows = Rows::along(axis, {3, 70, 5}), .k = k, .tuning = Tuning::forCpu()});
  for (const Outputs outputs : allOutputs)
    for (const size_t k : {5, 1000})
      expectTopK<float>(
          {.rows = {2, 2100, 3}, .k = k, .pattern = Pattern::Specials, .outputs = outputs, .tuning = inMiniature()});
}

TEST(Strategies, InputIndicesBreakTiesAndThenPositions) {
  const Rows rows{1, 4200, 2};
  for (const Pattern pattern : {Pattern::Constant, Pattern::Specials})
    for (const Pattern ofTies : {Pattern::AnyBits, Pattern::Descending, Pattern::FewValues})
      for (const size_t k : {2, 60, 500})
        for (const Rows each : {rows, Rows{2, 4200}, Rows{140, 60}})
          if (k <= each.length)
            expectTopK<float, int, true>({.rows = each,
                                          .k = k,
                                          .pattern = pattern,
                                          .outputs = k == 500 ? Outputs::Indices : Outputs::Both,
                                          .tuning = inMiniature()},
                                         makeInput<int>(ofTies, 8400));
}

} // namespace
} // namespace hiptide::test
