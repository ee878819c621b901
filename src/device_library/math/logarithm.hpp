// log(x) = n log(2) + log(1 + f), where x = 2^n (1 + f) and 1 + f lies between sqrt(1/2) and sqrt(2).
#pragma once

#include "double_word.hpp"

namespace hiptide::math {

template <class T> struct LogArgument {
  T exponent;
  T fraction;
};

template <class T> INLINE LogArgument<T> splitPositiveNormal(T x) {
  constexpr Bits<T> start = toBits(static_cast<T>(0.7071067811865476));
  const Bits<T> offset = toBits(x) + (toBits(T(1)) - start);
  const T fraction = fromBits<T>((offset & fractionMask<T>)+start) - 1;
  // A conversion from a 64-bit integer is no instruction before AVX-512, so the exponent goes through the shift.
  const T shifted = fromBits<T>((offset >> fractionBits<T>) | toBits(roundingShift<T>));
  return {shifted - (roundingShift<T> + exponentBias<T>), fraction};
}

/// For zero, infinity, NaN and negative numbers, the exponent is the logarithm and the fraction is finite.
template <class T> INLINE LogArgument<T> splitForLog(T x) {
  constexpr Bits<T> lowest = toBits(smallestNormal<T>);
  LogArgument<T> parts = splitPositiveNormal(x);
  if (rarely(toBits(x) - lowest >= exponentMask<T> - lowest)) {
    parts = splitPositiveNormal(x * powerOfTwo<T>(fractionBits<T>));
    parts.exponent -= fractionBits<T>;
    if (!isFinite(x)) parts.exponent = x;
    if (x <= 0) parts.exponent = x == 0 ? -infinity<T> : notANumber<T>;
  }
  return parts;
}

/// ln(x) for a positive finite x, with about 12 more bits than T has. The low part may reach 2^-12 of the high part.
///
/// With u = 2f / (2 + f), ln(1 + f) = 2 atanh(u / 2) = u + u^3 / 12 + ...; the first two terms are kept in two words.
template <class T> INLINE DoubleWord<T> wideLog(T x) {
  constexpr DoubleWord<T> twelfth{T(1) / 12, pick<T>(-0x1.555556p-29F, 0x1.5555555555555p-58)};
  const auto [exponent, f] = splitForLog(x);
  const T inverse = 1 / (2 + f);
  const T u = 2 * f * inverse;
  const T uLow = fma(-u, f, 2 * (f - u)) * inverse;
  const DoubleWord<T> square = exactProduct(u, u);
  const DoubleWord<T> cube = exactProduct(u, square.high);
  // The factor of u^3, less the high part of 1/12, in u^2 for |u| <= 0.3432.
  T curve;
  if constexpr (isFloat<T>) {
    curve = polynomial(square.high, twelfth.low, 0.012500048F, 0.002230242F, 0.00045740997F);
  } else {
    curve = polynomial(square.high, twelfth.low, 0.012500000000000705, 0.00223214285703903, 0.00043402778359225176,
                       8.877824397949344e-05, 1.8782662767719474e-05, 4.0456596435110416e-06, 1.0068001622629474e-06);
  }
  const T head = fma(cube.high, twelfth.high, u);
  const T slope = polynomial(square.high, T(1), T(0.25), T(0.0625));
  T tail = mad(uLow, slope, fma(cube.high, twelfth.high, u - head));
  tail = mad(mad(u, square.low, cube.low), twelfth.high, tail);
  const DoubleWord<T> sum = orderedSum(exponent * ln2<T>.high, head);
  return {sum.high, mad(cube.high, curve, mad(exponent, ln2<T>.low, sum.low + tail))};
}

/// The logarithm of a positive finite double word, fit for further arithmetic.
INLINE Wide log(Wide x) {
  const Wide ofHigh = wideLog(x.high);
  return orderedSum(ofHigh.high, ofHigh.low) + Wide{x.low / x.high};
}

INLINE float log(float x) {
  const auto [exponent, f] = splitForLog(x);
  // (ln(1 + f) - f) / f^2.
  const float curve = polynomial(f, -0.4999999F, 0.33333948F, -0.25001785F, 0.19962157F, -0.1657003F, 0.14916763F,
                                 -0.14309868F, 0.087405376F);
  return mad(exponent, 0x1.62e43p-1F, mad(f * f, curve, f));
}

/// ln(1 + f) - f. With s = f / (2 + f), ln(1 + f) = 2 atanh(s) = f - f^2 / 2 + s (f^2 / 2 + 2 s^2 / 3 + ...).
INLINE double logBeyondLine(double f) {
  const double s = f / (2 + f);
  const double square = s * s;
  const double halfSquare = 0.5 * f * f;
  // (2 atanh(s) / s - 2) / s^2 in s^2, for |s| <= 0.1716.
  const double curve = polynomial(square, 0.6666666666666734, 0.399999999994166, 0.28571428742046967,
                                  0.22222198602122292, 0.1818356305227708, 0.15314078546641233, 0.14795707066941413);
  return mad(s, mad(square, curve, halfSquare), -halfSquare);
}

INLINE double log(double x) {
  const auto [exponent, f] = splitForLog(x);
  return mad(exponent, ln2<double>.high, f + mad(exponent, ln2<double>.low, logBeyondLine(f)));
}

} // namespace hiptide::math
