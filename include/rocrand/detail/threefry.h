// ThreeFry with 20 rounds: each block of two or four words is a counter, encrypted with the seed. The counter's upper
// half is the subsequence.
#pragma once

#include <rocrand/detail/common.h>

namespace hiptide_rand {

template <class Word, int Length> struct Threefry {
  static constexpr Draws draws = Draws::Bits;
  static constexpr int blockLength = Length;
  Count seed;
  Word counter[Length];
  unsigned used;      // Numbers already taken from this block.
  Word words[Length]; // The rest of the block, once any is used.

  HIPTIDE_RAND_FUNCTION static Threefry seeded(Count seed) { return {seed, {}, 0, {}}; }

  HIPTIDE_RAND_FUNCTION Word next() {
    if (used == 0) encrypt();
    const Word number = takeWord();
    used = (used + 1) % Length;
    if (used == 0) addToCounter(0, 1);
    return number;
  }

  HIPTIDE_RAND_FUNCTION void skip(Count numbers) {
    used += unsigned(numbers % Length);
    addToCounter(0, numbers / Length + used / Length);
    used %= Length;
    refill();
  }

  HIPTIDE_RAND_FUNCTION void skipSubsequences(Count count) {
    addToCounter(Length / 2, count);
    refill();
  }

private:
  static constexpr int bitCount = 8 * sizeof(Word);

  HIPTIDE_RAND_FUNCTION void addToCounter(int firstWord, Count amount) {
    for (int i = firstWord; i < Length; ++i) {
      counter[i] += Word(amount);
      amount = (bitCount == 32 ? amount >> 32 : 0) + (counter[i] < Word(amount));
    }
  }

  // Shifting keeps the words in registers, which indexing would not.
  HIPTIDE_RAND_FUNCTION Word takeWord() {
    const Word word = words[0];
    for (int i = 0; i + 1 < Length; ++i) words[i] = words[i + 1];
    return word;
  }

  HIPTIDE_RAND_FUNCTION void refill() {
    if (used == 0) return;
    encrypt();
    for (unsigned i = 0; i < used; ++i) takeWord();
  }

  // Salmon, Moraes, Dror and Shaw's, with the first round's in the highest byte.
  HIPTIDE_RAND_FUNCTION static int rotation(int round, int pair) {
    const Count ofTwoWords = bitCount == 32 ? 0x0d0f1a06111d1018 : 0x102a0c1f10201815;
    const Count ofFirstPair = bitCount == 32 ? 0x0a0b0d1706111912 : 0x0e341705192e3a20;
    const Count ofSecondPair = bitCount == 32 ? 0x1a151b05140b0a14 : 0x10392825210c1620;
    const Count ofFourWords = pair == 0 ? ofFirstPair : ofSecondPair;
    return int((Length == 2 ? ofTwoWords : ofFourWords) >> 8 * (7 - round % 8) & 0xff);
  }

  HIPTIDE_RAND_FUNCTION void encrypt() {
    Word keys[Length + 1];
    keys[Length] = Word(0x1bd11bdaa9fc1a22ull >> (64 - bitCount));
    for (int i = 0; i < Length; ++i) {
      keys[i] = Word(seed >> 64 / Length * i);
      keys[Length] ^= keys[i];
      words[i] = counter[i] + keys[i];
    }
#ifdef __clang__
#pragma unroll
#endif
    for (int round = 0; round < 20; ++round) {
      // Of four words, rocRAND's pairs change partners every second round. Random123's do so every round.
      for (int pair = 0; pair < Length / 2; ++pair) {
        Word &left = words[2 * pair], &right = words[(2 * pair + 1 + (round & 2)) % Length];
        left += right;
        right = (right << rotation(round, pair) | right >> (bitCount - rotation(round, pair))) ^ left;
      }
      if (round % 4 != 3) continue;
      const int injection = round / 4 + 1;
      for (int i = 0; i < Length; ++i) words[i] += keys[(injection + i) % (Length + 1)];
      words[Length - 1] += Word(injection);
    }
  }
};

} // namespace hiptide_rand
