// What all engines share. An engine has no constructor, so that states can be __shared__ or __device__ arrays.
#pragma once

#include <hip/hip_runtime.h>
#include <math.h>

#define HIPTIDE_RAND_FUNCTION __host__ __device__ inline

namespace hiptide_rand {

using Count = unsigned long long;

// What an engine's next() returns, which decides how distributions use it.
enum class Draws {
  Bits,     // 32 random bits
  Residues, // 1 to 2^32 - 209
  Points,   // one coordinate of a quasirandom point, which must give exactly one value
};

} // namespace hiptide_rand
