// Lanes that update neighbouring elements share one locked instruction, where they are all active and aligned.
#include "fenced_array.hpp"

#include <gtest/gtest.h>
#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>

namespace hiptide {
namespace {

constexpr int rounds = 40;

template <class T> __host__ __device__ T termFor(int at, int round) { return static_cast<T>((at + round) % 3); }

/// Every block updates the whole array. Rows of a block are `pitch` elements apart.
template <class T, class Update> __global__ void updateAll(T *array, int n, int pitch, Update update) {
  const int at = static_cast<int>(threadIdx.y * pitch + threadIdx.x);
  if (at < n) update(array + at, termFor<T>(at, static_cast<int>(blockIdx.x)));
}

template <class T, class Update, class Combine>
void check(Update update, Combine combine, dim3 block = 256, int pitch = 0) {
  for (const int n : {256, 255, 130, 3}) {
    const FencedArray<T> array(n, Fence::After);
    updateAll<<<rounds, block>>>(array.elements.data(), n, pitch, update);
    ASSERT_EQ(hipDeviceSynchronize(), hipSuccess);
    for (int at = 0; at < n; ++at) {
      double expected = 0;
      for (int round = 0; round < rounds; ++round)
        for (int row = 0; row < static_cast<int>(block.y); ++row)
          if (static_cast<unsigned>(at - row * pitch) < block.x)
            expected = combine(expected, termFor<double>(at, round));
      ASSERT_EQ(static_cast<double>(array.elements[at]), expected) << at << " of " << n;
    }
  }
}

constexpr auto add = [] __device__(auto *element, auto term) { atomicAdd(element, term); };

TEST(NeighbouringAtomics, OfEachType) {
  check<float>(add, std::plus());
  check<double>(add, std::plus());
  check<int>(add, std::plus());
  check<__half>(add, std::plus());
  check<__hip_bfloat16>(add, std::plus());
}

TEST(NeighbouringAtomics, OfOtherOperations) {
  const auto greater = [](double a, double b) { return std::max(a, b); };
  check<int>([] __device__(int *element, int term) { atomicSub(element, term); }, std::minus());
  check<float>([] __device__(float *element, float term) { atomicMax(element, term); }, greater);
  check<unsigned>([] __device__(unsigned *element, unsigned) { atomicInc(element, 6); },
                  [](double old, double) { return old >= 6 ? 0 : old + 1; });
}

TEST(NeighbouringAtomics, InRowsThatOverlapOrAreNotAligned) {
  for (const int pitch : {0, 4, 5, 16, 18}) check<float>(add, std::plus(), {16, 8}, pitch);
  check<__half>(add, std::plus(), {2, 64}, 2);
}

__global__ void addInLds(float *sums, int n) {
  __shared__ float cells[64];
  if (threadIdx.x < 64) cells[threadIdx.x] = 0;
  __syncthreads();
  if (static_cast<int>(threadIdx.x) < n) atomicAdd(&cells[threadIdx.x % 32 + 1], static_cast<float>(threadIdx.x));
  __syncthreads();
  if (threadIdx.x < 64) sums[threadIdx.x] = cells[threadIdx.x];
}

TEST(NeighbouringAtomics, InLds) {
  const FencedArray<float> sums(64, Fence::After);
  addInLds<<<1, 256>>>(sums.elements.data(), 200);
  ASSERT_EQ(hipDeviceSynchronize(), hipSuccess);
  std::vector<float> expected(64);
  for (int at = 0; at < 200; ++at) expected[at % 32 + 1] += static_cast<float>(at);
  EXPECT_EQ(std::vector(sums.elements.begin(), sums.elements.end()), expected);
}

/// Even blocks take the shared instruction, and odd ones a lock for each lane.
__global__ void contend(int *counts) {
  for (int round = 0; round < 200; ++round)
    if (blockIdx.x % 2 == 0)
      atomicAdd(&counts[threadIdx.x], 1);
    else
      atomicAdd(&counts[threadIdx.x * 5 % 64], 1);
}

TEST(NeighbouringAtomics, LoseNothingToOtherCores) {
  const FencedArray<int> counts(64, Fence::After);
  contend<<<500, 64>>>(counts.elements.data());
  ASSERT_EQ(hipDeviceSynchronize(), hipSuccess);
  EXPECT_EQ(std::vector(counts.elements.begin(), counts.elements.end()), std::vector(64, 500 * 200));
}

} // namespace
} // namespace hiptide
