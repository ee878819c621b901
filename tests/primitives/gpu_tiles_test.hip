// The GPU's scan, selection and radix sort at the edges of their tiles, and with the widest and narrowest types.
#include "arrays.hpp"

#include <hipcub/device/device_partition.hpp>
#include <hipcub/device/device_radix_sort.hpp>
#include <hipcub/device/device_scan.hpp>
#include <hipcub/device/device_select.hpp>

#include <algorithm>
#include <array>
#include <numeric>

namespace hiptide::test {
namespace {

/// Around the end of one tile, and more tiles than one wave can look back at.
template <class Tiles> std::array<int, 5> countsAround() {
  constexpr int tile = Tiles::items;
  return {1, tile - 1, tile, tile + 1, 70 * tile + 65};
}

/// Products of these are associative, and not commutative.
struct Matrix {
  unsigned a, b, c, d;
  bool operator==(const Matrix &) const = default;
};

struct Multiply {
  __host__ __device__ Matrix operator()(Matrix x, Matrix y) const {
    return {x.a * y.a + x.b * y.c, x.a * y.b + x.b * y.d, x.c * y.a + x.d * y.c, x.c * y.b + x.d * y.d};
  }
};

TEST(GpuTiles, ScansInOrderFromAnInitialValue) {
  for (const int count : countsAround<primitives::ScanTiling<Matrix>>()) {
    std::vector<Matrix> values;
    for (const unsigned number : randomValues<unsigned>(count, 1000)) values.push_back({number, 1, 1, 0});
    const Shared<Matrix> matrices(values);
    const Matrix initial{2, 3, 5, 7};
    runWithStorage([&](void *storage, size_t &bytes) {
      return hipcub::DeviceScan::ExclusiveScan(storage, bytes, matrices.get(), matrices.get(), Multiply(), initial,
                                               count);
    });
    std::vector<Matrix> expected(count);
    std::exclusive_scan(values.begin(), values.end(), expected.begin(), initial, Multiply());
    EXPECT_TRUE(matrices.all() == expected) << count;
  }
}

TEST(GpuTiles, KeepsTheFirstOfEachRun) {
  for (const int count : countsAround<primitives::SelectTiling<double>>()) {
    auto values = randomValues<double>(count, 3);
    const Shared<double> input(values);
    const Shared<double> result(count);
    const Shared<int> kept(1);
    runWithStorage([&](void *storage, size_t &bytes) {
      return hipcub::DeviceSelect::Unique(storage, bytes, input.get(), result.get(), kept.get(), count);
    });
    values.erase(std::unique(values.begin(), values.end()), values.end());
    EXPECT_EQ(result.first(kept.front()), values) << count;
  }
}

TEST(GpuTiles, PartitionsBytesByFlags) {
  for (const int count : countsAround<primitives::SelectTiling<char>>()) {
    auto values = randomValues<char>(count, 100);
    std::vector<int> marks(values.begin(), values.end());
    for (int &mark : marks) mark &= 6;
    const Shared<char> input(values);
    const Shared<int> flags(marks);
    const Shared<char> result(count);
    const Shared<int> chosen(1);
    runWithStorage([&](void *storage, size_t &bytes) {
      return hipcub::DevicePartition::Flagged(storage, bytes, input.get(), flags.get(), result.get(), chosen.get(),
                                              count);
    });
    const auto rejects = std::stable_partition(values.begin(), values.end(), [](char value) { return value & 6; });
    std::reverse(rejects, values.end());
    EXPECT_EQ(chosen.front(), rejects - values.begin());
    EXPECT_EQ(result.all(), values) << count;
  }
}

void sortDoubleBuffers(const std::vector<uint64_t> &values, int beginBit, int endBit) {
  std::vector<uint64_t> positions(values.size());
  std::iota(positions.begin(), positions.end(), 0);
  const Shared<uint64_t> arrays[] = {Shared(values), Shared(values), Shared(positions), Shared(positions)};
  hipcub::DoubleBuffer<uint64_t> keys(arrays[0].get(), arrays[1].get());
  hipcub::DoubleBuffer<uint64_t> results(arrays[2].get(), arrays[3].get());
  runWithStorage([&](void *storage, size_t &bytes) {
    return hipcub::DeviceRadixSort::SortPairs(storage, bytes, keys, results, values.size(), beginBit, endBit);
  });
  const auto bitsAt = [&](uint64_t position) { return values[position] << (64 - endBit) >> (64 - endBit + beginBit); };
  std::ranges::stable_sort(positions, {}, bitsAt);
  EXPECT_EQ(arrays[2 + results.selector].all(), positions) << values.size() << " keys, up to bit " << endBit;
  for (uint64_t &position : positions) position = values[position];
  EXPECT_EQ(arrays[keys.selector].all(), positions);
}

TEST(GpuTiles, SortsInOddAndEvenNumbersOfPasses) {
  constexpr int tile = primitives::SortTiling<primitives::Records<uint64_t *, uint64_t *>>::items;
  for (const int count : {1, tile - 1, tile, tile + 1, 9 * tile + 33}) {
    std::vector<uint64_t> values(count);
    std::ranges::generate(values, std::mt19937_64(count));
    // Whole tiles have one digit, which the places past the end of the last tile have too.
    std::fill_n(values.begin(), count / 3, UINT64_MAX);
    sortDoubleBuffers(values, 0, 64);
    sortDoubleBuffers(values, 5, 26);
    sortDoubleBuffers(values, 61, 64);
  }
}

} // namespace
} // namespace hiptide::test
