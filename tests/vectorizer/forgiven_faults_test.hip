// Faults that programs have and get away with on a GPU.
#include "fenced_array.hpp"

#include <gtest/gtest.h>

namespace hiptide {
namespace {

/// It has no barrier at its end, so the next call's write races with this one's read.
__device__ int sumOfBlock(int value) {
  __shared__ int total;
  if (threadIdx.x == 0) total = 0;
  __syncthreads();
  atomicAdd(&total, value);
  __syncthreads();
  return total;
}

__global__ void sumTwice(int *out) {
  const int first = sumOfBlock(1);
  out[threadIdx.x] = first + sumOfBlock(10);
}

TEST(ForgivenFault, AllWavesReadABroadcastBeforeItIsOverwritten) {
  const FencedArray<int> out(256, Fence::After);
  sumTwice<<<1, 256>>>(out.elements.data());
  ASSERT_EQ(hipDeviceSynchronize(), hipSuccess);
  for (const int sum : out.elements) ASSERT_EQ(sum, 11 * 256);
}

__global__ void overrunOwnArray(int *out, unsigned count) {
  int own[8];
  for (unsigned index = 0; index < count; ++index) own[index] = static_cast<int>(index + threadIdx.x);
  out[threadIdx.x] = own[(threadIdx.x + count) % 8];
}

TEST(ForgivenFault, AWriteJustPastAPrivateArrayHarmsNothing) {
  const FencedArray<int> out(64, Fence::After);
  overrunOwnArray<<<1, 64>>>(out.elements.data(), 9);
  ASSERT_EQ(hipDeviceSynchronize(), hipSuccess);
  for (int lane = 0; lane < 64; ++lane) EXPECT_EQ(out.elements[lane], (lane + 9) % 8 + lane);
}

} // namespace
} // namespace hiptide
