// Inputs, a stable sort on the host, and the comparison of a call's results with it.
#pragma once

#include "language/device.hpp"

#include <hiptide/sort.hpp>
#include <hiptide/topk.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <optional>
#include <random>

namespace hiptide::test {

template <class T> using BitsOf = typename ordering::Format<T>::Bits;

enum class Pattern { AnyBits, Ascending, Descending, Constant, FewValues, Specials, Clustered, InFewLanes };
inline constexpr Pattern allPatterns[] = {Pattern::AnyBits,   Pattern::Ascending, Pattern::Descending,
                                          Pattern::Constant,  Pattern::FewValues, Pattern::Specials,
                                          Pattern::Clustered, Pattern::InFewLanes};

template <class T> std::vector<T> makeInput(Pattern pattern, size_t count) {
  using Bits = BitsOf<T>;
  constexpr Bits sign = Bits{1} << (8 * sizeof(T) - 1), infinity = ordering::infinityBits<T>;
  // Zeros, infinities, NaNs and the least subnormals; or the ends of an integer's range.
  constexpr Bits specials[] = {0, 1, infinity, infinity + 1, sign - 1};
  std::mt19937_64 random(count);
  std::vector<T> input(count);
  for (size_t index = 0; index < count; ++index) {
    const uint64_t draw = random();
    uint64_t bits = draw;
    switch (pattern) {
    case Pattern::AnyBits: break;
    case Pattern::Ascending: bits = index; break;
    case Pattern::Descending: bits = count - index; break;
    case Pattern::Constant: bits = 42; break;
    case Pattern::FewValues: bits = draw % 3 * (sign / 2); break;
    case Pattern::Specials: bits = specials[draw % 5] | (draw & sign); break;
    // Ever more values in ever smaller ranges, so that no one histogram can tell them apart.
    case Pattern::Clustered:
      bits = (draw >> 8) % sign >> std::min<int>(std::bit_width(draw % 256) * sizeof(T), 63);
      break;
    // Rising, in so few lanes that the k-th best lane says little about the k-th best element.
    case Pattern::InFewLanes: bits = index % 32 < 7 ? index + 100 : draw % 100; break;
    }
    input[index] = std::bit_cast<T>(static_cast<Bits>(bits));
  }
  return input;
}

template <class T> bool isLess(T a, T b) {
  if constexpr (std::is_integral_v<T>) {
    return a < b;
  } else {
    using Wide = std::conditional_t<sizeof(T) == 8, double, float>;
    const auto x = static_cast<Wide>(a), y = static_cast<Wide>(b);
    return !std::isnan(x) && (std::isnan(y) || x < y);
  }
}

/// For each element of the output, the offset in the input that it must come from.
template <class T, class Index = int>
std::vector<size_t> stableSources(const std::vector<T> &input, Rows rows, size_t k, bool largest,
                                  const std::vector<Index> &ties = {}) {
  std::vector<size_t> sources(rows.outer * k * rows.inner), order(rows.length);
  for (size_t outer = 0; outer < rows.outer; ++outer) {
    for (size_t inner = 0; inner < rows.inner; ++inner) {
      for (size_t position = 0; position < rows.length; ++position)
        order[position] = (outer * rows.length + position) * rows.inner + inner;
      if (!ties.empty())
        std::stable_sort(order.begin(), order.end(), [&](size_t a, size_t b) { return ties[a] < ties[b]; });
      std::stable_sort(order.begin(), order.end(), [&](size_t a, size_t b) {
        return largest ? isLess(input[b], input[a]) : isLess(input[a], input[b]);
      });
      for (size_t place = 0; place < k; ++place) sources[(outer * k + place) * rows.inner + inner] = order[place];
    }
  }
  return sources;
}

/// Device memory of a known filling, with a margin on both sides.
template <class Element> class Guarded {
public:
  explicit Guarded(size_t count) : memory(std::vector<unsigned char>(count * sizeof(Element) + 2 * margin, filling)) {}

  [[nodiscard]] Element *get() const { return reinterpret_cast<Element *>(memory.get() + margin); }

  /// Also checks the margins.
  [[nodiscard]] std::vector<Element> read() const {
    const std::vector<unsigned char> bytes = memory.read();
    EXPECT_EQ(std::count(bytes.begin(), bytes.begin() + margin, filling), margin);
    EXPECT_EQ(std::count(bytes.end() - margin, bytes.end(), filling), margin);
    const auto *first = reinterpret_cast<const Element *>(bytes.data() + margin);
    return {first, first + (bytes.size() - 2 * margin) / sizeof(Element)};
  }

  [[nodiscard]] bool isUntouched() const {
    const std::vector<unsigned char> bytes = memory.read();
    return std::all_of(bytes.begin(), bytes.end(), [](unsigned char byte) { return byte == filling; });
  }

private:
  static constexpr ptrdiff_t margin = 256;
  static constexpr unsigned char filling = 0xa5;
  DeviceArray<unsigned char> memory;
};

enum class Outputs { Values, Indices, Both };
inline constexpr Outputs allOutputs[] = {Outputs::Values, Outputs::Indices, Outputs::Both};

struct Case {
  Rows rows;
  size_t k = 0;
  Pattern pattern = Pattern::AnyBits;
  bool largest = true;
  Outputs outputs = Outputs::Both;
  std::optional<ordering::Tuning> tuning = std::nullopt; ///< If none, the device's own.
  bool sorted = true;
};

/// With `ties`, those are the input indices.
template <class T, class Index = int, bool WithTies = false>
void expectTopK(const Case &test, const std::vector<Index> &ties = {}) {
  const Rows rows = test.rows;
  SCOPED_TRACE(testing::Message() << rows.outer << " x " << rows.length << " x " << rows.inner << ", k = " << test.k
                                  << ", pattern " << static_cast<int>(test.pattern) << ", largest " << test.largest
                                  << ", outputs " << static_cast<int>(test.outputs) << ", sorted " << test.sorted);
  const std::vector<T> input = makeInput<T>(test.pattern, rows.outer * rows.length * rows.inner);
  const std::vector<size_t> sources = stableSources(input, rows, test.k, test.largest, ties);
  const DeviceArray<T> deviceInput(input);
  const DeviceArray<Index> deviceTies(ties);
  const Guarded<T> values(sources.size());
  const Guarded<Index> indices(sources.size());
  const TopK<T, Index> call{.input = deviceInput.get(),
                            .rows = rows,
                            .k = test.k,
                            .values = test.outputs != Outputs::Indices ? values.get() : nullptr,
                            .indices = test.outputs != Outputs::Values ? indices.get() : nullptr,
                            .inputIndices = WithTies ? deviceTies.get() : nullptr,
                            .largest = test.largest,
                            .sorted = test.sorted};

  using Tie = std::conditional_t<WithTies, Index, void>;
  const ordering::Job<T> job = ordering::jobOf(call);
  size_t bytes = 0;
  ASSERT_EQ(ordering::measure<Tie>(job, &bytes, test.tuning.value_or(ordering::Tuning())), hipSuccess);
  const Guarded<char> workspace(bytes);
  ASSERT_EQ(ordering::run<Tie>(job, workspace.get(), bytes, nullptr, test.tuning ? &*test.tuning : nullptr),
            hipSuccess);
  finish();
  EXPECT_EQ(workspace.read().size(), bytes);

  const std::vector<T> gotValues = values.read();
  const std::vector<Index> gotIndices = indices.read();
  using Result = std::tuple<size_t, Index, BitsOf<T>>; // The first is its row.
  std::vector<Result> got, expected;
  for (size_t place = 0; place < sources.size(); ++place) {
    const size_t source = sources[place], row = place / rows.inner / test.k * rows.inner + place % rows.inner;
    const auto resultOf = [&](Index index, T value) {
      return Result(row, call.indices ? index : 0, call.values ? std::bit_cast<BitsOf<T>>(value) : 0);
    };
    const Index index = WithTies ? ties[source] : static_cast<Index>(source / rows.inner % rows.length);
    got.push_back(resultOf(gotIndices[place], gotValues[place]));
    expected.push_back(resultOf(index, input[source]));
  }
  if (!test.sorted) {
    std::ranges::sort(got);
    std::ranges::sort(expected);
  }
  for (size_t place = 0; place < got.size(); ++place) ASSERT_EQ(got[place], expected[place]) << "at " << place;
}

inline bool isOnCpu() {
  ordering::Tuning tuning;
  check(ordering::findTuning(tuning, nullptr));
  return tuning.cores != 0;
}

/// The ways of a GPU, which a CPU runs too. Short rows take the paths of long ones: several levels of maxima, merges
/// and parts of a grid.
inline ordering::Tuning gpuInMiniature() {
  ordering::Tuning tuning;
  tuning.smallK = 256;
  tuning.maxWorkItems = 1024;
  tuning.workItemsToFill = 512;
  tuning.largestBlock = warpSize;
  tuning.longestWithoutMaxima = 64;
  tuning.longestSortedRow = 64;
  tuning.leastElementsForGroups = 0;
  return tuning;
}

/// The ways of a CPU, likewise: pieces, guessed floors, and lists in the workspace. A GPU has too little private memory
/// for those, and gets its own.
inline ordering::Tuning cpuInMiniature(unsigned cores) {
  if (!isOnCpu()) return gpuInMiniature();
  ordering::Tuning tuning;
  tuning.cores = cores;
  tuning.smallK = 256;
  tuning.leastElementsPerCore = 100;
  tuning.elementsPerResult = 4;
  tuning.cachedBytes = 4096;
  tuning.rowsForLanes = 20;
  return tuning;
}

/// Shapes, k, data, outputs and tunings are drawn from `seed`. Lengths are spread evenly over their logarithms.
template <class T, class Index, bool WithTies = false> void expectRandomCases(unsigned seed, unsigned cases) {
  std::mt19937 random(seed);
  const auto upTo = [&](size_t limit) {
    return static_cast<size_t>(std::pow(static_cast<double>(limit + 1), random() * 0x1p-32));
  };
  for (unsigned each = 0; each < cases && !testing::Test::HasFailure(); ++each) {
    SCOPED_TRACE(testing::Message() << "case " << each << " of seed " << seed);
    constexpr size_t mostElements = 12000;
    Case test;
    Rows &rows = test.rows;
    rows.length = random() % 2 == 0 ? upTo(mostElements) : 1 + random() % mostElements;
    rows.inner = random() % 2 == 0 ? 1 : upTo(std::min<size_t>(2 * mostElements / rows.length, 40));
    rows.outer = upTo(std::clamp<size_t>(mostElements / rows.length / rows.inner, 2, 100));
    const size_t ks[] = {upTo(rows.length), upTo(rows.length), 1 + random() % rows.length, rows.length};
    test.k = ks[random() % std::size(ks)];
    test.pattern = allPatterns[random() % std::size(allPatterns)];
    test.largest = random() % 2 == 0;
    test.outputs = allOutputs[WithTies ? 1 + random() % 2 : random() % 3];
    ordering::Tuning forGpu = gpuInMiniature();
    forGpu.mostCandidatesForBlock = random() % 2 == 0 ? UINT_MAX : 0;
    forGpu.mergesPerRadixPass = random() % 2 == 0 ? 0 : 100;
    const std::optional<ordering::Tuning> tunings[] = {std::nullopt, cpuInMiniature(1 + random() % 7), forGpu, forGpu};
    test.tuning = tunings[random() % std::size(tunings)];
    test.sorted = each % 5 != 4;
    const Pattern ofTies = allPatterns[random() % std::size(allPatterns)];
    expectTopK<T, Index, WithTies>(test,
                                   makeInput<Index>(ofTies, WithTies ? rows.outer * rows.length * rows.inner : 0));
  }
}

} // namespace hiptide::test
