// L'Ecuyer's LFSR113: the sum of four shift registers of 31, 29, 28 and 25 bits, each at the top of a word. A
// subsequence has 2^55 numbers.
#pragma once

#include <rocrand/detail/jump_tables.h>

namespace hiptide_rand {

struct Lfsr113 {
  static constexpr Draws draws = Draws::Bits;
  unsigned words[4];

  HIPTIDE_RAND_FUNCTION static Lfsr113 seeded(uint4 seed) { return {{seed.x, seed.y, seed.z, seed.w}}; }

  HIPTIDE_RAND_FUNCTION unsigned next() {
    words[0] = shifted(words[0], 31, 6, 18);
    words[1] = shifted(words[1], 29, 2, 2);
    words[2] = shifted(words[2], 28, 13, 7);
    words[3] = shifted(words[3], 25, 3, 13);
    return words[0] ^ words[1] ^ words[2] ^ words[3];
  }

  HIPTIDE_RAND_FUNCTION void skip(Count numbers) { jump(numbers, 0); }
  HIPTIDE_RAND_FUNCTION void skipSubsequences(Count count) { jump(count, 55); }
  HIPTIDE_RAND_FUNCTION void skipSequences(Count count) { skipSubsequences(count); }

private:
  HIPTIDE_RAND_FUNCTION static unsigned shifted(unsigned word, int length, int tap, int steps) {
    return (word & ~0u << (32 - length)) << steps ^ (word << tap ^ word) >> (length - steps);
  }

  // Takes count * 2^power steps.
  HIPTIDE_RAND_FUNCTION void jump(Count count, int power) {
    for (; count; count >>= 1, ++power) {
      if (!(count & 1)) continue;
      const unsigned *polynomials = lfsr113Jump(power);
      unsigned sum[4] = {};
      for (int term = 0; term < 31; ++term) {
        for (int i = 0; i < 4; ++i) sum[i] ^= words[i] & (0 - (polynomials[i] >> term & 1));
        next();
      }
      for (int i = 0; i < 4; ++i) words[i] = sum[i];
    }
  }
};

} // namespace hiptide_rand
