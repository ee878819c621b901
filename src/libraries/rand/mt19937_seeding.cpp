// A step is linear, so the state J steps on is a sum of the next 19,937 states: those at the terms of x^J modulo the
// characteristic polynomial (Haramoto and others, 2008).
// 1. That polynomial has a closed form. Squaring x over and over gives the jumps by 2^1000, 2^1001 and so on.
// 2. Each of these doubles the number of engines that have their states.
// 3. A jump takes its terms six at a time, from a table of all sums of six neighbouring states.
#include "libraries/rand/mt19937_seeding.hpp"

#include <algorithm>
#include <bit>
#include <bitset>
#include <cstdint>
#include <cstring>
#include <future>
#include <thread>

namespace hiptide_rand::mt19937 {
namespace {

constexpr unsigned degree = 19937;
constexpr unsigned polynomialWords = 312; // Of 64 terms each.
using Polynomial = std::array<uint64_t, polynomialWords>;

// Its terms but the highest, by the formula in the appendix of the generator's paper.
std::vector<unsigned> characteristicTerms() {
  std::bitset<degree + 1> sum = 1;
  for (unsigned bit = 0; bit < 32; ++bit) {
    const unsigned less = bit < 31 ? 1 : 0;
    sum = sum << (length - less) ^ sum << (middle - less);
    if ((twistMatrix >> bit & 1) != 0) sum.flip(0);
  }
  std::vector<unsigned> terms;
  for (unsigned term = 0; term < degree; ++term)
    if (sum[term]) terms.push_back(term);
  return terms;
}

Polynomial squared(const Polynomial &root, const std::vector<unsigned> &characteristic) {
  std::array<uint64_t, 2 * polynomialWords + 1> square{};
  for (unsigned term = 0; term < degree; ++term)
    square[term / 32] |= (root[term / 64] >> term % 64 & 1) << 2 * term % 64;
  const auto add = [&](uint64_t terms, unsigned lowest) {
    square[lowest / 64] ^= terms << lowest % 64;
    square[lowest / 64 + 1] ^= terms >> 1 >> (63 - lowest % 64);
  };
  // The second term is far enough below the first for 64 terms to be replaced at once.
  for (unsigned word = polynomialWords; word-- > 0;) {
    const unsigned lowest = degree + 64 * word;
    const uint64_t excess = square[lowest / 64] >> lowest % 64 | square[lowest / 64 + 1] << (64 - lowest % 64);
    add(excess, lowest);
    for (const unsigned term : characteristic) add(excess, lowest - degree + term);
  }
  Polynomial result;
  std::copy_n(square.begin(), polynomialWords, result.begin());
  return result;
}

std::vector<Polynomial> doublingJumps() {
  const std::vector<unsigned> characteristic = characteristicTerms();
  Polynomial power{2};
  for (int exponent = 0; exponent < 1000; ++exponent) power = squared(power, characteristic);
  std::vector<Polynomial> jumps{power};
  while (jumps.size() < std::countr_zero(engineCount)) jumps.push_back(squared(jumps.back(), characteristic));
  return jumps;
}

constexpr unsigned groupTerms = 6, groupsInStage = length / groupTerms, stages = 32;
// For each stage of 624 terms, where its groups' sums begin in the table.
using Places = std::array<std::array<unsigned, groupsInStage>, stages>;
using Sequence = std::array<unsigned, 2 * length>;

Places placesOf(const Polynomial &jump) {
  Places places{};
  for (unsigned term = 0; term < stages * length; ++term) {
    unsigned &place = places[term / length][term % length / groupTerms];
    if (term % groupTerms == 0) place = term % length;
    place += unsigned(jump[term / 64] >> term % 64 & 1) * 2 * length << term % groupTerms;
  }
  return places;
}

// Fills the second half from the first.
[[gnu::always_inline]] inline void extend(Sequence &words) {
  for (unsigned i = 0; i < length; ++i) words[i + length] = successor(words[i], words[i + 1], words[i + middle]);
}

#ifdef __x86_64__
[[gnu::target_clones("avx512f", "avx2", "default")]]
#endif
void jumpFrom(const Words &state, const Places &places, std::vector<unsigned> &table, Words &result) {
  Sequence words;
  std::ranges::copy(state, words.begin());
  extend(words);
  for (unsigned term = 0; term < groupTerms; ++term)
    for (size_t lower = 0; lower < 1U << term; ++lower) {
      const unsigned *__restrict without = &table[lower * words.size()];
      unsigned *__restrict with = &table[(lower + (1U << term)) * words.size()];
      for (size_t i = 0; i + term < words.size(); ++i) with[i] = without[i] ^ words[i + term];
    }

  // Horner's rule, in which 624 steps stand for the variable. A strip's sums stay in registers.
  using Vector = unsigned __attribute__((vector_size(64)));
  using Strip = std::array<Vector, 3>;
  constexpr unsigned stripWords = sizeof(Strip) / sizeof(unsigned);
  static_assert(length % stripWords == 0);
  words.fill(0);
  for (unsigned stage = stages; stage-- > 0;) {
    extend(words);
    for (unsigned start = 0; start < length; start += stripWords) {
      Strip sums;
      std::memcpy(&sums, &words[length + start], sizeof sums);
      for (const unsigned place : places[stage]) {
        Strip terms;
        std::memcpy(&terms, &table[place + start], sizeof terms);
        for (size_t i = 0; i < sums.size(); ++i) sums[i] ^= terms[i];
      }
      std::memcpy(&words[start], &sums, sizeof sums);
    }
  }
  std::copy_n(words.begin(), length, result.begin());
}

} // namespace

std::vector<Words> startingStates(Count seed) {
  static const auto &jumps = *new std::vector(doublingJumps());
  std::vector<Words> states(engineCount);
  Words &first = states[0];
  first[0] = unsigned(seed ^ seed >> 32);
  for (unsigned i = 1; i < length; ++i) first[i] = 1812433253 * (first[i - 1] ^ first[i - 1] >> 30) + i;

  unsigned known = 1;
  for (const Polynomial &jump : jumps) {
    const Places places = placesOf(jump);
    const unsigned threads = std::clamp(std::thread::hardware_concurrency(), 1U, std::max(known / 32, 1U));
    const auto jumpShare = [&](unsigned thread) {
      std::vector<unsigned> table(2 * length << groupTerms);
      for (unsigned engine = thread; engine < known; engine += threads)
        jumpFrom(states[engine], places, table, states[known + engine]);
    };
    std::vector<std::future<void>> shares;
    for (unsigned thread = 0; thread < threads; ++thread) shares.push_back(std::async(jumpShare, thread));
    for (std::future<void> &share : shares) share.get();
    known *= 2;
  }
  return states;
}

} // namespace hiptide_rand::mt19937
