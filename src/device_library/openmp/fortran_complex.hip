// The complex functions that flang expects of AMD's math library. It passes them records in a way that C++ cannot, so
// the compiler adapts `__ocml_NAME_f32` and `__ocml_NAME_f64` to `__hiptide_omp_NAME`.
#include "thread.hpp"

extern "C" {
__device__ double __ocml_atan2_f64(double y, double x);
__device__ double __ocml_cos_f64(double x);
__device__ double __ocml_cosh_f64(double x);
__device__ double __ocml_exp_f64(double x);
__device__ double __ocml_hypot_f64(double x, double y);
__device__ double __ocml_log_f64(double x);
__device__ double __ocml_sin_f64(double x);
__device__ double __ocml_sinh_f64(double x);
}

namespace {

struct Complex {
  double real;
  double imaginary;
};

/// So that an infinite factor leaves a zero as it is.
HIPTIDE_DEVICE double scaled(double value, double factor) { return value == 0 ? value : value * factor; }

HIPTIDE_DEVICE Complex hyperbolicTangent(double x, double y) {
  const double sine = __ocml_sin_f64(y);
  const double cosine = __ocml_cos_f64(y);
  // Past this, the real part rounds to 1.
  if (__builtin_fabs(x) > 20)
    return {__builtin_copysign(1.0, x), 4 * sine * cosine * __ocml_exp_f64(-2 * __builtin_fabs(x))};
  const double growth = __ocml_sinh_f64(x);
  const double divisor = growth * growth + cosine * cosine;
  return {growth * __ocml_cosh_f64(x) / divisor, sine * cosine / divisor};
}

} // namespace

EXPORT void __hiptide_omp_cabs(double x, double y, Complex *result) { *result = {__ocml_hypot_f64(x, y), 0}; }

EXPORT void __hiptide_omp_cexp(double x, double y, Complex *result) {
  const double length = __ocml_exp_f64(x);
  *result = {length * __ocml_cos_f64(y), scaled(__ocml_sin_f64(y), length)};
}

EXPORT void __hiptide_omp_clog(double x, double y, Complex *result) {
  *result = {__ocml_log_f64(__ocml_hypot_f64(x, y)), __ocml_atan2_f64(y, x)};
}

EXPORT void __hiptide_omp_csqrt(double x, double y, Complex *result) {
  const double larger = __builtin_sqrt(__builtin_fabs(x) / 2 + __ocml_hypot_f64(x, y) / 2);
  const double smaller = larger == 0 ? 0 : __builtin_fabs(y) / (2 * larger);
  *result = {x >= 0 ? larger : smaller, __builtin_copysign(x >= 0 ? smaller : larger, y)};
}

EXPORT void __hiptide_omp_csin(double x, double y, Complex *result) {
  *result = {scaled(__ocml_sin_f64(x), __ocml_cosh_f64(y)), __ocml_cos_f64(x) * __ocml_sinh_f64(y)};
}

EXPORT void __hiptide_omp_ccos(double x, double y, Complex *result) {
  *result = {__ocml_cos_f64(x) * __ocml_cosh_f64(y), -scaled(__ocml_sin_f64(x), __ocml_sinh_f64(y))};
}

EXPORT void __hiptide_omp_ctanh(double x, double y, Complex *result) { *result = hyperbolicTangent(x, y); }

EXPORT void __hiptide_omp_ctan(double x, double y, Complex *result) {
  const Complex turned = hyperbolicTangent(-y, x);
  *result = {turned.imaginary, -turned.real};
}
