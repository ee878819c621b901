// A block's waves and its LDS. Blocks are a power of two of whole waves, along x.
#pragma once

#include <hiptide/ordering/wave_namespace.hpp>

namespace hiptide::HIPTIDE_ORDERING {

inline constexpr unsigned waveSize = warpSize;
inline constexpr unsigned maxBlockSize = 1024;

HIPTIDE_DEVICE unsigned laneIndex() { return threadIdx.x % waveSize; }
HIPTIDE_DEVICE unsigned waveCount() { return blockDim.x / waveSize; }
HIPTIDE_DEVICE bool isLoneWave() { return blockDim.x == waveSize; }
/// Read from one lane, as NVIDIA's assembler otherwise guards all that depends on it against divergence.
HIPTIDE_DEVICE unsigned waveIndex() { return isLoneWave() ? 0 : __hiptide_read_first_lane(threadIdx.x) / waveSize; }

HIPTIDE_DEVICE void syncBlock() {
  if (isLoneWave())
    __hiptide_wave_barrier();
  else
    __syncthreads();
}

HIPTIDE_DEVICE int *dynamicLds() {
  extern __shared__ __align__(16) int orderingLds[];
  return orderingLds;
}

constexpr unsigned divideUp(unsigned value, unsigned divisor) { return (value + (divisor - 1)) / divisor; }
constexpr unsigned lesser(unsigned a, unsigned b) { return a < b ? a : b; }
constexpr unsigned bitWidth(unsigned value) { return value == 0 ? 0 : 32 - __builtin_clz(value); }
constexpr unsigned powerOfTwoAtLeast(unsigned value) { return value <= 1 ? 1 : 1U << bitWidth(value - 1); }

} // namespace hiptide::HIPTIDE_ORDERING
