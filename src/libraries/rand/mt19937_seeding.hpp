// Matsumoto and Nishimura's MT19937, and the states from which rocRAND's many copies of it start.
#pragma once

#include <array>
#include <rocrand/detail/common.h>
#include <vector>

namespace hiptide_rand::mt19937 {

constexpr unsigned length = 624, middle = 397, twistMatrix = 0x9908b0df;
constexpr unsigned engineCount = 8192;
using Words = std::array<unsigned, length>;

// The word that takes the place of `oldest`.
__host__ __device__ inline unsigned successor(unsigned oldest, unsigned second, unsigned atMiddle) {
  const unsigned joined = (oldest & 0x80000000) | (second & 0x7fffffff);
  return atMiddle ^ joined >> 1 ^ (twistMatrix & (0 - (joined & 1)));
}

// Engine `e` starts e * 2^1000 numbers into the seed's sequence. The lower 31 bits of its first word mean nothing.
std::vector<Words> startingStates(Count seed);

} // namespace hiptide_rand::mt19937
