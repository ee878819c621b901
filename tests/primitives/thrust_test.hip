// Thrust's HIP system against the standard library.
#include "arrays.hpp"

#include <thrust/adjacent_difference.h>
#include <thrust/binary_search.h>
#include <thrust/copy.h>
#include <thrust/device_vector.h>
#include <thrust/extrema.h>
#include <thrust/iterator/constant_iterator.h>
#include <thrust/merge.h>
#include <thrust/partition.h>
#include <thrust/random.h>
#include <thrust/reduce.h>
#include <thrust/remove.h>
#include <thrust/scan.h>
#include <thrust/set_operations.h>
#include <thrust/sort.h>
#include <thrust/tabulate.h>
#include <thrust/unique.h>

#include <algorithm>
#include <numeric>

namespace hiptide::test {
namespace {

static_assert(THRUST_DEVICE_SYSTEM == THRUST_DEVICE_SYSTEM_HIP);

constexpr int count = 70001;

struct IsOdd {
  __host__ __device__ bool operator()(int value) const { return value % 2 != 0; }
};

template <class T> std::vector<T> onHost(const thrust::device_vector<T> &values) {
  std::vector<T> copy(values.size());
  thrust::copy(values.begin(), values.end(), copy.begin());
  return copy;
}

TEST(Thrust, SortsAndKeepsOneOfEach) {
  auto values = randomValues<int>(count, 50000);
  thrust::device_vector<int> numbers = values;
  thrust::sort(numbers.begin(), numbers.end());
  numbers.resize(thrust::unique(numbers.begin(), numbers.end()) - numbers.begin());
  std::ranges::sort(values);
  values.erase(std::unique(values.begin(), values.end()), values.end());
  EXPECT_EQ(onHost(numbers), values);
}

TEST(Thrust, RemovesInPlaceAndPartitions) {
  auto values = randomValues<int>(count, 1000);
  thrust::device_vector<int> numbers = values;
  thrust::stable_partition(numbers.begin(), numbers.end(), IsOdd());
  std::ranges::stable_partition(values, IsOdd());
  EXPECT_EQ(onHost(numbers), values);
  numbers.resize(thrust::remove_if(numbers.begin(), numbers.end(), IsOdd()) - numbers.begin());
  std::erase_if(values, IsOdd());
  EXPECT_EQ(onHost(numbers), values);
}

TEST(Thrust, CountsAnyTrueValueOnce) {
  const thrust::device_vector<int> numbers = std::vector{2, 4, 6, 1};
  EXPECT_EQ(thrust::count_if(numbers.begin(), numbers.end(), [] __device__(int value) { return value & 6; }), 3);
}

TEST(Thrust, FindsTheFirstOfEqualMaximaInAStream) {
  const auto values = randomValues<int>(count, 1000);
  const Shared<int> numbers(values);
  hipStream_t stream = nullptr;
  ASSERT_EQ(hipStreamCreate(&stream), hipSuccess);
  const int *const largest = thrust::max_element(thrust::hip::par.on(stream), numbers.get(), numbers.get() + count);
  EXPECT_EQ(largest - numbers.get(), std::ranges::max_element(values) - values.begin());
  EXPECT_EQ(hipStreamDestroy(stream), hipSuccess);
}

TEST(Thrust, ReducesByKey) {
  std::vector<int> keys(count);
  for (int index = 0; index < count; ++index) keys[index] = index / 1000;
  const Shared<int> input(keys);
  const Shared<int> foundKeys(71);
  const Shared<int> sums(71);
  thrust::reduce_by_key(thrust::device, input.get(), input.get() + count, input.get(), foundKeys.get(), sums.get());
  for (int key = 0; key < 71; ++key) {
    EXPECT_EQ(foundKeys.get()[key], key);
    EXPECT_EQ(sums.get()[key], key == 70 ? key : 1000 * key);
  }
}

TEST(Thrust, ScansByKeyOverTheKeys) {
  std::vector<int> keys(count);
  std::vector<int> expected(count);
  for (int index = 0; index < count; ++index) {
    keys[index] = index / 3000;
    expected[index] = 5 + index % 3000 * keys[index];
  }
  const Shared<int> numbers(keys);
  thrust::exclusive_scan_by_key(thrust::device, numbers.get(), numbers.get() + count, numbers.get(), numbers.get(), 5);
  EXPECT_EQ(numbers.all(), expected);
}

TEST(Thrust, MergesAndCombinesSetsWithRepeats) {
  auto left = randomValues<int>(count, 3000);
  auto right = randomValues<int>(count / 2, 4000);
  std::ranges::sort(left);
  std::ranges::sort(right);
  const thrust::device_vector<int> first = left;
  const thrust::device_vector<int> second = right;
  thrust::device_vector<int> result(left.size() + right.size());
  std::vector<int> expected;

  thrust::merge(first.begin(), first.end(), second.begin(), second.end(), result.begin());
  std::ranges::merge(left, right, std::back_inserter(expected));
  EXPECT_EQ(onHost(result), expected);

  const auto end =
      thrust::set_symmetric_difference(first.begin(), first.end(), second.begin(), second.end(), result.begin());
  result.resize(end - result.begin());
  expected.clear();
  std::ranges::set_symmetric_difference(left, right, std::back_inserter(expected));
  EXPECT_EQ(onHost(result), expected);
}

TEST(Thrust, AddsUpMoreOnesThanAFloatCanCount) {
  constexpr int length = 3 << 23;
  const thrust::constant_iterator<float> ones(1);
  EXPECT_EQ(thrust::reduce(thrust::device, ones, ones + length), length);
  const Shared<float> sums(length);
  thrust::exclusive_scan(thrust::device, ones, ones + length, sums.get());
  EXPECT_NEAR(sums.get()[length - 1], length, 4);
}

TEST(Thrust, RefusesARangeThatItCannotCount) {
  int *const none = nullptr;
  EXPECT_THROW(thrust::remove_if(thrust::device, none, &none[1LL << 32], IsOdd()), std::length_error);
}

struct NormalNumber {
  __host__ __device__ float operator()(int index) const {
    thrust::default_random_engine engine;
    engine.discard(index);
    return thrust::normal_distribution<float>()(engine);
  }
};

__global__ void sortNormalNumbers(float *numbers) {
  thrust::tabulate(thrust::device, numbers, numbers + 20, NormalNumber());
  thrust::sort(thrust::seq, numbers, numbers + 20);
  numbers[20] = thrust::lower_bound(thrust::device, numbers, numbers + 20, numbers[7]) - numbers;
}

TEST(Thrust, RunsInAKernelAsOnTheHost) {
  const Shared<float> numbers(21);
  sortNormalNumbers<<<1, 1>>>(numbers.get());
  std::vector<float> expected(20);
  thrust::tabulate(expected.begin(), expected.end(), NormalNumber());
  std::ranges::sort(expected);
  const std::vector<float> found = numbers.all();
  for (int index = 0; index < 20; ++index) EXPECT_NEAR(found[index], expected[index], 1e-5);
  EXPECT_EQ(found[20], 7);
}

} // namespace
} // namespace hiptide::test
