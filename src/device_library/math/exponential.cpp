#include "exponential.hpp"

namespace hiptide::math {
namespace {

template <class T> INLINE T exp2(T x) {
  constexpr T limit = pick<T>(160, 1100);
  x = clamp(x, -limit, limit);
  const BinaryScale<T> scale(x, 1);
  const T r = x - scale.exponent();
  // 2^r on |r| <= 1/2.
  if constexpr (isFloat<T>) {
    return scale.apply(
        polynomial(r, 1.0F, 0.6931472F, 0.24022648F, 0.055503596F, 0.009618499F, 0.001339097F, 0.0001532931F));
  } else {
    return scale.apply(polynomial(r, 1.0, 0.6931471805599453, 0.24022650695910108, 0.05550410866482172,
                                  0.0096181291076016, 0.0013333558146546535, 0.00015403530449042065,
                                  1.5252733633666172e-05, 1.3215438833054143e-06, 1.0178160194036792e-07,
                                  7.07323349522373e-09, 4.4388389070989186e-10));
  }
}

// Through the wide form, so that the powers of ten that T can hold come out exact.
template <class T> INLINE T exp10(T x) {
  constexpr DoubleWord<T> ln10{pick<T>(0x1.26bb1cp1F, 0x1.26bb1bbb55516p1),
                               pick<T>(-0x1.12aabap-25F, -0x1.f48ad494ea3e9p-53)};
  const DoubleWord<T> product = exactProduct(x, ln10.high);
  return wideExp<T>({product.high, mad(x, ln10.low, product.low)}).rounded();
}

/// cosh(x) for a sign of 1, and |sinh(x)| for -1 unless x is small.
template <class T> INLINE T halfSumOfExponentials(T x, T sign) {
  const WideExponential<T> rising = wideExp<T>({abs(x)});
  const DoubleWord<T> mantissa = orderedSum(rising.mantissa.high, rising.mantissa.low);
  // e^-|x| in the scale of e^|x|.
  const T falling = BinaryScale<T>(atMost(rising.scale.exponent(), T(40)), -2).apply(sign / mantissa.high);
  return rising.scale.apply(T(0.5) * (mantissa.high + (mantissa.low + falling)));
}

template <class T> INLINE T sinh(T x) {
  const T square = x * x;
  // (sinh(x) / x - 1) / x^2 as Taylor's series in x^2, for |x| < 1.
  T series;
  if constexpr (isFloat<T>) {
    series = polynomial(square, 1.0F / 6, 1.0F / 120, 1.0F / 5040, 1.0F / 362880, 1.0F / 39916800);
  } else {
    series = polynomial(square, 1.0 / 6, 1.0 / 120, 1.0 / 5040, 1.0 / 362880, 1.0 / 39916800, 1.0 / 6227020800,
                        1.0 / 1307674368000, 1.0 / 355687428096000);
  }
  const T small = mad(x * square, series, x);
  const T large = copySign(halfSumOfExponentials(x, T(-1)), x);
  return square < 1 ? small : large;
}

template <class T> INLINE T tanh(T x) {
  const T magnitude = abs(x);
  const T small = smallTanh(magnitude);
  // The limit keeps the quotient from being subnormal, which is slow on some CPUs.
  const T large = 1 - 2 / (exp(atMost(2 * magnitude, T(40))) + 1);
  return copySign(magnitude < 1 ? small : large, x);
}

} // namespace

EXPORT_UNARY(exp, exp(x))
EXPORT_UNARY(exp2, exp2(x))
EXPORT_UNARY(exp10, exp10(x))
EXPORT_UNARY(sinh, sinh(x))
EXPORT_UNARY(cosh, halfSumOfExponentials(x, T(1)))
EXPORT_UNARY(tanh, tanh(x))

EXPORT float __ocml_native_exp_f32(float x) { return exp(x); }
EXPORT float __ocml_native_exp2_f32(float x) { return exp2(x); }
EXPORT float __ocml_native_exp10_f32(float x) { return exp2(x * 0x1.a934fp1F); }

} // namespace hiptide::math
