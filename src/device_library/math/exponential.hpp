// b^x = 2^n b^r, where n is the integer nearest to x log2(b) and a polynomial gives b^r.
#pragma once

#include "double_word.hpp"

namespace hiptide::math {

/// The factor 2^n of an exponential. n may be up to twice as large as a normal number's exponent.
template <class T> class BinaryScale {
public:
  /// Takes for n the integer nearest to x * factor.
  INLINE BinaryScale(T x, T factor) : shifted(mad(x, factor, shift)) {}

  [[nodiscard]] INLINE T exponent() const { return shifted - shift; }

  /// Multiplies by two halves of the factor, so that overflow and subnormal results need no test.
  [[nodiscard]] INLINE T apply(T value) const {
    const Bits<T> whole = toBits(shifted) << fractionBits<T>;
    const Bits<T> half = (toBits(shifted) << (fractionBits<T> - 1)) & exponentMask<T>;
    return value * fromBits<T>(half) * fromBits<T>(whole - half);
  }

private:
  static constexpr T shift = roundingShift<T> + 2 * exponentBias<T>;
  T shifted;
};

/// e^x overflows or rounds to zero beyond this, with room to spare.
template <class T> constexpr T expLimit = pick<T>(110, 760);

template <class T> INLINE T exp(T x) {
  x = clamp(x, -expLimit<T>, expLimit<T>);
  const BinaryScale<T> scale(x, log2OfE<T>.high);
  const T r = mad(scale.exponent(), -ln2<T>.low, mad(scale.exponent(), -ln2<T>.high, x));
  // e^r on |r| <= ln(2) / 2.
  if constexpr (isFloat<T>) {
    return scale.apply(polynomial(r, 1.0F, 1.0F, 0.49999994F, 0.16666521F, 0.041668266F, 0.008368676F, 0.0013820742F));
  } else {
    return scale.apply(polynomial(r, 1.0, 1.0, 0.5000000000000011, 0.16666666666666444, 0.041666666666527685,
                                  0.008333333333479142, 0.0013888888944104283, 0.00019841269533883054,
                                  2.4801492702575067e-05, 2.7557565333908283e-06, 2.763037012467254e-07,
                                  2.500600163714237e-08));
  }
}

template <class T> INLINE T smallTanh(T x) {
  const T square = x * x;
  // (tanh(x) / x - 1) / x^2 in x^2, for |x| <= 1.
  T curve;
  if constexpr (isFloat<T>) {
    curve = polynomial(square, -0.33333296F, 0.13332348F, -0.05387999F, 0.021487199F, -0.007946894F, 0.0023019298F,
                       -0.00035861123F);
  } else {
    curve = polynomial(square, -0.33333333333332943, 0.13333333333292746, -0.05396825395339435, 0.02186948825938477,
                       -0.008863232448013106, 0.0035921055858198297, -0.001455721247500665, 0.0005896184661332854,
                       -0.00023804342370409878, 9.476753090990866e-05, -3.608595702887829e-05, 1.2340846724126411e-05,
                       -3.4194475802583074e-06, 6.544290055470681e-07, -6.268458926386375e-08);
  }
  return mad(x * square, curve, x);
}

/// e^x = scale.apply(mantissa), good to about a quarter of the last place.
template <class T> struct WideExponential {
  DoubleWord<T> mantissa;
  BinaryScale<T> scale;

  [[nodiscard]] INLINE T rounded() const { return scale.apply(mantissa.rounded()); }
};

/// x.low may be infinite or NaN where x.high is out of range.
template <class T> INLINE WideExponential<T> wideExp(DoubleWord<T> x) {
  const T high = clamp(x.high, -expLimit<T>, expLimit<T>);
  const T low = high == x.high ? x.low : 0;
  const BinaryScale<T> scale(high, log2OfE<T>.high);
  const T rHigh = mad(scale.exponent(), -ln2<T>.high, high);
  const T rLow = mad(scale.exponent(), -ln2<T>.low, low);
  const T r = rHigh + rLow;
  // (e^r - 1 - r) / r^2 on |r| <= ln(2) / 2.
  T curve;
  if constexpr (isFloat<T>) {
    curve = polynomial(r, 0.5F, 0.16666667F, 0.04166649F, 0.008333208F, 0.0013932671F, 0.00019944267F);
  } else {
    curve = polynomial(r, 0.5, 0.16666666666666677, 0.04166666666666667, 0.008333333333321435, 0.0013888888888882178,
                       0.00019841269886590587, 2.4801587330088666e-05, 2.7557243767147176e-06, 2.755726870331323e-07,
                       2.5109183973222518e-08, 2.091649063247555e-09);
  }
  const DoubleWord<T> line = orderedSum(T(1), rHigh);
  return {{line.high, mad(r * r, curve, line.low + rLow)}, scale};
}

} // namespace hiptide::math
