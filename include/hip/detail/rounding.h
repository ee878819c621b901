// Conversions in the four rounding modes, without touching the processor's own mode: convert to nearest, see which way
// that went, and step one unit in the last place if it was the wrong way.
#pragma once

#include <hip/detail/bits.h>

namespace hiptide_detail {

enum class Rounding : unsigned char { Nearest, Zero, Up, Down };

/// Gives `DEFINE(suffix, mode, ...)` for each of the suffixes that HIP's conversions carry.
#define HIPTIDE_EACH_ROUNDING(DEFINE, ...)                                                                             \
  DEFINE(_rn, hiptide_detail::Rounding::Nearest, __VA_ARGS__)                                                          \
  DEFINE(_rz, hiptide_detail::Rounding::Zero, __VA_ARGS__)                                                             \
  DEFINE(_ru, hiptide_detail::Rounding::Up, __VA_ARGS__)                                                               \
  DEFINE(_rd, hiptide_detail::Rounding::Down, __VA_ARGS__)

/// The change to the bits of a result that was rounded to nearest, and so came out `above` or `below` the exact value.
HIPTIDE_HOST_DEVICE int correction(Rounding mode, bool negative, bool above, bool below) {
  const bool tooLarge = negative ? below : above;
  const bool tooSmall = negative ? above : below;
  if (mode == Rounding::Nearest) return 0;
  const bool awayFromZero = mode == (negative ? Rounding::Down : Rounding::Up);
  return awayFromZero ? static_cast<int>(tooSmall) : -static_cast<int>(tooLarge);
}

template <class Float> HIPTIDE_HOST_DEVICE Float stepBits(Float value, int step) {
  return bitCast<Float>(static_cast<BitsOf<Float>>(bitsOf(value) + static_cast<BitsOf<Float>>(step)));
}

template <class Integer> HIPTIDE_HOST_DEVICE constexpr Integer largest() {
  return static_cast<Integer>(~0ULL >> (64 - 8 * sizeof(Integer) + (std::is_signed<Integer>::value ? 1 : 0)));
}

/// The power of two just above the largest `Integer`.
template <class Integer, class Float> HIPTIDE_HOST_DEVICE constexpr Float pastLargest() {
  return static_cast<Float>((largest<Integer>() >> 1) + 1) * 2;
}

template <class Float> HIPTIDE_HOST_DEVICE Float roundToWhole(Float value, Rounding mode);
template <> HIPTIDE_HOST_DEVICE float roundToWhole(float value, Rounding mode) {
  if (mode == Rounding::Nearest) return __builtin_rintf(value);
  if (mode == Rounding::Zero) return __builtin_truncf(value);
  return mode == Rounding::Up ? __builtin_ceilf(value) : __builtin_floorf(value);
}
template <> HIPTIDE_HOST_DEVICE double roundToWhole(double value, Rounding mode) {
  if (mode == Rounding::Nearest) return __builtin_rint(value);
  if (mode == Rounding::Zero) return __builtin_trunc(value);
  return mode == Rounding::Up ? __builtin_ceil(value) : __builtin_floor(value);
}

/// Saturates, and gives 0 for NaN, as the GPU's instructions do.
template <class Integer, class Float> HIPTIDE_HOST_DEVICE Integer toInteger(Float value, Rounding mode) {
  const Float whole = roundToWhole(value, mode);
  const Float limit = pastLargest<Integer, Float>();
  const auto least = static_cast<Float>(static_cast<Integer>(~largest<Integer>()));
  const Float raised = whole < least ? least : whole;
  const auto inRange = static_cast<Integer>(raised < limit ? raised : 0);
  return raised >= limit ? largest<Integer>() : inRange;
}

template <class Float, class Integer> HIPTIDE_HOST_DEVICE Float fromInteger(Integer value, Rounding mode) {
  const auto nearest = static_cast<Float>(value);
  const bool pastRange = nearest >= pastLargest<Integer, Float>();
  const Integer back = pastRange ? value : static_cast<Integer>(nearest);
  return stepBits(nearest, correction(mode, nearest < 0, pastRange || back > value, back < value));
}

HIPTIDE_HOST_DEVICE float narrowToFloat(double value, Rounding mode) {
  const auto nearest = static_cast<float>(value);
  const auto back = static_cast<double>(nearest);
  return stepBits(nearest, correction(mode, value<0, back> value, back < value));
}

/// Rounds to odd. A second rounding of the result, to two or more bits fewer, is then right for the original value.
HIPTIDE_HOST_DEVICE float oddFloat(double value) {
  const float cut = narrowToFloat(value, Rounding::Zero);
  return bitCast<float>(bitsOf(cut) | (static_cast<double>(cut) != value ? 1U : 0U));
}
HIPTIDE_HOST_DEVICE constexpr float oddFloat(float value) { return value; }
HIPTIDE_HOST_DEVICE float oddFloat(long double value) { return oddFloat(static_cast<double>(value)); }
template <class Integer, Require<std::is_integral<Integer>::value> = 0>
HIPTIDE_HOST_DEVICE float oddFloat(Integer value) {
  const auto promoted = +value;
  if (sizeof(Integer) < sizeof(int)) return static_cast<float>(promoted);
  const auto cut = fromInteger<float>(promoted, Rounding::Zero);
  return bitCast<float>(bitsOf(cut) | (static_cast<decltype(+value)>(cut) != promoted ? 1U : 0U));
}

} // namespace hiptide_detail
