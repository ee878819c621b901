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

/// Maps the bits of a `T`, at the top of an unsigned `Word`, to signed keys in the same order. All NaNs share the
/// highest key, and both zeros share one. `flip` is 0 to rank the largest first, and -1 for the smallest.
template <class T, class Word> struct Keys {
  using Key = std::make_signed_t<Word>;
  /// So many low bits are the same in all keys.
  static constexpr unsigned padding = 8 * (sizeof(Word) - sizeof(T));

  static HIPTIDE_DEVICE Key keyOf(Word bits, int flip) {
    const Word top = bits << padding;
    if constexpr (infinity == 0) return static_cast<Key>((std::is_signed_v<T> ? top : top ^ sign) ^ flip);
    const auto key = static_cast<Key>(negatedIfSigned(top) + zeroKey);
    return static_cast<Key>((nanKey < key ? nanKey : key) ^ flip);
  }

  /// Gives one of the values that have this key, whatever its padding holds.
  static HIPTIDE_DEVICE Word bitsOf(Word key, int flip) {
    key = (key ^ static_cast<Word>(flip)) >> padding << padding;
    if constexpr (infinity == 0) return (std::is_signed_v<T> ? key : key ^ sign) >> padding;
    return negatedIfSigned(key - zeroKey) >> padding;
  }

  /// Whether other bits have the same key, so that `bitsOf` may not give these back.
  static HIPTIDE_DEVICE bool sharesKey(Word bits) {
    return infinity != 0 && static_cast<Word>((bits << padding & ~sign) - 1) >= infinity;
  }

private:
  static constexpr Word sign = Word{1} << (8 * sizeof(Word) - 1);
  static constexpr Word infinity = infinityBits<T> << padding;
  /// This gives minus infinity the least key, so that the negative NaNs wrap round to join the positive ones.
  static constexpr Word zeroKey = sign + infinity;
  static constexpr auto nanKey = static_cast<Key>(zeroKey + infinity + (Word{1} << padding));

  /// From sign and magnitude to two's complement, and back.
  static HIPTIDE_DEVICE Word negatedIfSigned(Word bits) {
    return static_cast<Key>(bits) < 0 ? static_cast<Word>(sign - bits) : bits;
  }
};

template <class T> using WideOf = std::conditional_t<sizeof(T) <= 4, uint32_t, uint64_t>;

/// Keys as the words of a rank.
template <class T> struct Format : Keys<T, WideOf<T>> {
  static_assert(infinityBits<T> != 0 || (std::is_integral_v<T> && sizeof(T) <= 8),
                "top-k and sort take float, double, half, bfloat16 and integers of up to 64 bits");

  using Wide = WideOf<T>;
  using Bits = std::conditional_t<sizeof(T) == 1, uint8_t, std::conditional_t<sizeof(T) == 2, uint16_t, Wide>>;
  static constexpr int words = sizeof(Wide) / sizeof(int);

  static HIPTIDE_DEVICE void encode(Bits bits, int flip, int *word) {
    const Wide key = Format::keyOf(bits, flip);
    word[0] = static_cast<int>(key >> (words - 1) * 32);
    if constexpr (words == 2) word[1] = static_cast<int>(key) ^ INT_MIN;
  }

  static HIPTIDE_DEVICE Bits decode(const int *word, int flip) {
    Wide key = static_cast<uint32_t>(word[0]);
    if constexpr (words == 2) key = key << 32 | static_cast<uint32_t>(word[1] ^ INT_MIN);
    return Format::bitsOf(key, flip);
  }
};

/// Keys as narrow as the values, of which a CPU's vector holds the most.
template <class T> using NarrowKeys = Keys<T, typename Format<T>::Bits>;

} // namespace hiptide::HIPTIDE_ORDERING
