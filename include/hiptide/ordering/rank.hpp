// Every comparison is one of ranks. An element's rank is a list of signed words, compared in turn, the greater first:
//
//     value (1 or 2 words)    given index (0, 1 or 2 words)    position in the row (1 word)
//
// No two elements of a row have the same rank, so a result cannot depend on the order in which work-items ran.
#pragma once

#include <hiptide/ordering/wave_namespace.hpp>

#include <climits>
#include <cstdint>
#include <type_traits>

struct __half;
struct __hip_bfloat16;
struct hip_bfloat16;

namespace hiptide::HIPTIDE_ORDERING {

template <int Words> struct Rank {
  int word[Words];

  static HIPTIDE_DEVICE Rank filled(int value) {
    Rank rank;
#pragma unroll
    for (int &each : rank.word) each = value;
    return rank;
  }
  /// Below every element, as no position reaches `INT_MAX`.
  static HIPTIDE_DEVICE Rank worst() { return filled(INT_MIN); }

  [[nodiscard]] HIPTIDE_DEVICE unsigned position() const { return ~word[Words - 1]; }

  [[nodiscard]] HIPTIDE_DEVICE Rank<Words + 1> at(unsigned position) const {
    Rank<Words + 1> rank;
#pragma unroll
    for (int index = 0; index < Words; ++index) rank.word[index] = word[index];
    rank.word[Words] = static_cast<int>(~position);
    return rank;
  }

  [[nodiscard]] HIPTIDE_DEVICE bool beats(const Rank &other) const {
    bool result = word[Words - 1] > other.word[Words - 1];
#pragma unroll
    for (int index = Words - 2; index >= 0; --index)
      result = (word[index] > other.word[index]) | ((word[index] == other.word[index]) & result);
    return result;
  }

  [[nodiscard]] HIPTIDE_DEVICE Rank inLane(unsigned lane) const {
    Rank rank;
#pragma unroll
    for (int index = 0; index < Words; ++index) rank.word[index] = __shfl(word[index], static_cast<int>(lane));
    return rank;
  }
};

template <int Words> HIPTIDE_DEVICE Rank<Words> pick(bool condition, Rank<Words> ifTrue, Rank<Words> ifFalse) {
#pragma unroll
  for (int index = 0; index < Words; ++index) ifTrue.word[index] = condition ? ifTrue.word[index] : ifFalse.word[index];
  return ifTrue;
}
template <int Words> HIPTIDE_DEVICE Rank<Words> better(Rank<Words> a, Rank<Words> b) { return pick(a.beats(b), a, b); }
template <int Words> HIPTIDE_DEVICE Rank<Words> worse(Rank<Words> a, Rank<Words> b) { return pick(a.beats(b), b, a); }

/// Zero for a type that is not floating-point.
template <class T> inline constexpr uint64_t infinityBits = 0;
template <> inline constexpr uint64_t infinityBits<__half> = 0x7c00;
template <> inline constexpr uint64_t infinityBits<_Float16> = 0x7c00;
template <> inline constexpr uint64_t infinityBits<__hip_bfloat16> = 0x7f80;
template <> inline constexpr uint64_t infinityBits<hip_bfloat16> = 0x7f80;
template <> inline constexpr uint64_t infinityBits<float> = 0x7f800000;
template <> inline constexpr uint64_t infinityBits<double> = 0x7ff0000000000000;

/// Maps the bits of a `T` to words in the same order. All NaNs share the highest key, and both zeros share one.
template <class T> struct Format {
  static_assert(infinityBits<T> != 0 || (std::is_integral_v<T> && sizeof(T) <= 8),
                "top-k and sort take float, double, half, bfloat16 and integers of up to 64 bits");

  /// The bits, moved to the top of one or two words.
  using Wide = std::conditional_t<sizeof(T) <= 4, uint32_t, uint64_t>;
  using Bits = std::conditional_t<sizeof(T) == 1, uint8_t, std::conditional_t<sizeof(T) == 2, uint16_t, Wide>>;
  static constexpr int words = sizeof(Wide) / sizeof(int);

  /// `flip` is 0 to rank the largest first, and -1 for the smallest.
  static HIPTIDE_DEVICE void encode(Bits bits, int flip, int *word) {
    const Wide key = keyOf(Wide{bits} << padding) ^ static_cast<Wide>(flip);
    word[0] = static_cast<int>(key >> (words - 1) * 32);
    if constexpr (words == 2) word[1] = static_cast<int>(key) ^ INT_MIN;
  }

  /// Gives one of the values that have this key.
  static HIPTIDE_DEVICE Bits decode(const int *word, int flip) {
    Wide key = static_cast<uint32_t>(word[0]);
    if constexpr (words == 2) key = key << 32 | static_cast<uint32_t>(word[1] ^ INT_MIN);
    key ^= static_cast<Wide>(flip);
    if constexpr (infinity != 0) return negatedIfSigned(key - zeroKey) >> padding;
    return keyOf(key) >> padding;
  }

private:
  using Signed = std::make_signed_t<Wide>;
  static constexpr unsigned padding = 8 * (sizeof(Wide) - sizeof(T));
  static constexpr Wide sign = Wide{1} << (8 * sizeof(Wide) - 1);
  static constexpr Wide infinity = infinityBits<T> << padding;
  /// This gives minus infinity the least key, so that the negative NaNs wrap round to join the positive ones.
  static constexpr Wide zeroKey = sign + infinity;
  static constexpr Wide nanKey = zeroKey + infinity + (Wide{1} << padding);

  /// From sign and magnitude to two's complement, and back.
  static HIPTIDE_DEVICE Wide negatedIfSigned(Wide bits) { return static_cast<Signed>(bits) < 0 ? sign - bits : bits; }

  static HIPTIDE_DEVICE Wide keyOf(Wide bits) {
    if constexpr (infinity == 0) return std::is_signed_v<T> ? bits : bits ^ sign;
    return __builtin_elementwise_min(static_cast<Signed>(negatedIfSigned(bits) + zeroKey), static_cast<Signed>(nanKey));
  }
};

} // namespace hiptide::HIPTIDE_ORDERING
