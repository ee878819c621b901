// What all engines share. An engine has no constructor, so that states can be __shared__ or __device__ arrays.
#pragma once

#include <hip/hip_runtime.h>
#include <math.h>

#define HIPTIDE_RAND_FUNCTION __host__ __device__ inline

namespace hiptide_rand {

using Count = unsigned long long;

// What an engine's next() returns, which decides how distributions use it.
enum class Draws {
  Bits,     // 32 or 64 random bits
  Singles,  // the same, but rocRAND makes each single value from one draw, as it does from a point
  Residues, // 1 to the modulus
  Points,   // one coordinate of a quasirandom point, which must give exactly one value
};

__host__ __device__ constexpr bool givesValuePerDraw(Draws draws) {
  return draws == Draws::Singles || draws == Draws::Points;
}

} // namespace hiptide_rand
