// Philox4x32-10: each block of four numbers is a 128-bit counter, encrypted with the seed. The counter's upper half is
// the subsequence.
#pragma once

#include <rocrand/detail/common.h>

namespace hiptide_rand {

struct Philox {
  static constexpr Draws draws = Draws::Bits;
  static constexpr int blockLength = 4;
  Count key, block, subsequence;
  unsigned used;     // Numbers already taken from this block.
  unsigned words[4]; // The rest of the block, once any is used.

  HIPTIDE_RAND_FUNCTION static Philox seeded(Count seed) { return {seed, 0, 0, 0, {}}; }

  HIPTIDE_RAND_FUNCTION unsigned next() {
    if (used == 0) encrypt();
    const unsigned number = takeWord();
    used = (used + 1) % 4;
    if (used == 0) advance(1);
    return number;
  }

  HIPTIDE_RAND_FUNCTION void skip(Count numbers) {
    used += unsigned(numbers % 4);
    advance(numbers / 4 + used / 4);
    used %= 4;
    refill();
  }

  HIPTIDE_RAND_FUNCTION void skipSubsequences(Count count) {
    subsequence += count;
    refill();
  }

  HIPTIDE_RAND_FUNCTION void skipSequences(Count count) { skipSubsequences(count); }

private:
  HIPTIDE_RAND_FUNCTION void advance(Count blocks) {
    block += blocks;
    subsequence += block < blocks;
  }

  // Shifting keeps the words in registers, which indexing would not.
  HIPTIDE_RAND_FUNCTION unsigned takeWord() {
    const unsigned word = words[0];
    for (int i = 0; i < 3; ++i) words[i] = words[i + 1];
    return word;
  }

  HIPTIDE_RAND_FUNCTION void refill() {
    if (used == 0) return;
    encrypt();
    for (unsigned i = 0; i < used; ++i) takeWord();
  }

  HIPTIDE_RAND_FUNCTION void encrypt() {
    unsigned a = unsigned(block), b = unsigned(block >> 32), c = unsigned(subsequence), d = unsigned(subsequence >> 32);
    for (unsigned round = 0; round < 10; ++round) {
      const Count left = 0xd2511f53ull * a, right = 0xcd9e8d57ull * c;
      a = unsigned(right >> 32) ^ b ^ (unsigned(key) + round * 0x9e3779b9u);
      b = unsigned(right);
      c = unsigned(left >> 32) ^ d ^ (unsigned(key >> 32) + round * 0xbb67ae85u);
      d = unsigned(left);
    }
    words[0] = a;
    words[1] = b;
    words[2] = c;
    words[3] = d;
  }
};

} // namespace hiptide_rand
