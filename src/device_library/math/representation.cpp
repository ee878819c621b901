#include "representation.hpp"

namespace hiptide::math {
namespace {

// Zero and NaN give FP_ILOGB0 and FP_ILOGBNAN as glibc has them on x86-64.
template <class T> INLINE int ilogb(T x) {
  if (x == 0 || isNan(x)) return -INT32_MAX - 1;
  return isFinite(x) ? frexp(x).exponent - 1 : INT32_MAX;
}

template <class T> INLINE T storeExponent(T x, int *exponent) {
  *exponent = frexp(x).exponent;
  return frexp(x).mantissa;
}

template <class T> INLINE T modf(T x, T *whole) {
  *whole = trunc(x);
  return copySign(abs(x) == infinity<T> ? 0 : x - *whole, x);
}

template <class T> INLINE T scalb(T x, T n) {
  constexpr T limit = 3 * exponentBias<T>;
  if (!isFinite(n)) return n < 0 ? x * 0 : x * n;
  return ldexp(x, static_cast<int>(clamp(n, -limit, limit)));
}

} // namespace

EXPORT_AS(T, ldexp, (T x, int n), ldexp(x, n))
EXPORT_AS(T, scalbn, (T x, int n), ldexp(x, n))
EXPORT_BINARY(scalb, scalb(x, y))
EXPORT_AS(int, ilogb, (T x), ilogb(x))

EXPORT_INLINE float __ocml_frexp_f32(float x, int *exponent) { return storeExponent(x, exponent); }
EXPORT_INLINE double __ocml_frexp_f64(double x, int *exponent) { return storeExponent(x, exponent); }
EXPORT_INLINE float __ocml_modf_f32(float x, float *whole) { return modf(x, whole); }
EXPORT_INLINE double __ocml_modf_f64(double x, double *whole) { return modf(x, whole); }

// What the compiler makes of llvm.frexp.
EXPORT float __hiptide_frexp_mantissa_f32(float x) { return frexp(x).mantissa; }
EXPORT double __hiptide_frexp_mantissa_f64(double x) { return frexp(x).mantissa; }
EXPORT int __hiptide_frexp_exponent_f32(float x) { return frexp(x).exponent; }
EXPORT int __hiptide_frexp_exponent_f64(double x) { return frexp(x).exponent; }

// Clang's headers use builtins for these, but programs may call them by name.
EXPORT_UNARY(ceil, __builtin_elementwise_ceil(x))
EXPORT_UNARY(floor, __builtin_elementwise_floor(x))
EXPORT_UNARY(nearbyint, __builtin_elementwise_rint(x))
EXPORT_UNARY(rint, __builtin_elementwise_rint(x))
EXPORT_UNARY(round, __builtin_elementwise_round(x))
EXPORT_UNARY(trunc, trunc(x))
EXPORT_UNARY(fabs, abs(x))
EXPORT_BINARY(copysign, copySign(x, y))
EXPORT_BINARY(fmax, __builtin_elementwise_maxnum(x, y))
EXPORT_BINARY(fmin, __builtin_elementwise_minnum(x, y))
EXPORT_AS(T, fma, (T x, T y, T z), fma(x, y, z))
EXPORT_AS(int, isfinite, (T x), isFinite(x))
EXPORT_AS(int, isinf, (T x), abs(x) == infinity<T>)
EXPORT_AS(int, isnan, (T x), isNan(x))
EXPORT_AS(int, signbit, (T x), hasSignBit(x))

} // namespace hiptide::math
