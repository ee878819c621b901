// The bits by which a radix sort orders its keys, and how it splits them into digits.
#pragma once

#include <hiptide/primitives/call.hpp>

namespace hiptide {
namespace primitives {

constexpr int widestDigit = 8;
constexpr Index digitValues = 1 << widestDigit;

/// `Codec::bits(key, shift, width)` gives bits of an unsigned number that sorts as the key does.
template <class Codec> struct Digit {
  template <class Key> __device__ Index of(const Key &key) const { return Codec::bits(key, shift, width) ^ flipped; }

  unsigned shift;
  unsigned width;
  unsigned flipped;
};

struct KeyOrder {
  template <class Key> bool suits() const {
    return 0 <= beginBit && beginBit <= endBit && endBit <= 8 * int{sizeof(Key)};
  }

  __host__ __device__ Index passes() const {
    const Index needed = greater(1, quotientRoundedUp(endBit - beginBit, widestDigit));
    return allowsOddPasses ? needed : needed + needed % 2;
  }

  template <class Codec> __host__ __device__ Digit<Codec> digit(Index pass) const {
    const Index first = (endBit - beginBit) * pass / passes();
    const auto width = static_cast<unsigned>((endBit - beginBit) * (pass + 1) / passes() - first);
    const auto shift = static_cast<unsigned>(width == 0 ? 0 : beginBit + first);
    return {shift, width, isDescending ? (1U << width) - 1 : 0};
  }

  int beginBit;
  int endBit;
  bool isDescending;
  /// The first of an odd number of passes writes to the output, which must then not be the input.
  bool allowsOddPasses = false;
};

} // namespace primitives
} // namespace hiptide
