// Forms for NVIDIA GPUs that start from the hardware's estimates, and keep the bounds of the portable ones.
// Each __hiptide_nvidia_NAME takes the place of __ocml_NAME there.
#include "arctangent.hpp"
#include "exponential.hpp"

namespace hiptide::math {
namespace {

/// Needs a normal number whose reciprocal is normal too.
INLINE float estimateReciprocal(float x) { return __nvvm_rcp_approx_ftz_f(x); }

/// The quotient's error is its own low word, so the estimate needs no correction. The denominator is at least 2^-57.
struct EstimatedDivision {
  INLINE static DoubleWord<float> divide(float numerator, float denominator) {
    // Neither the reciprocal nor the remainder may underflow.
    const float scale = denominator > 0x1p30F ? 0x1p-8F : 0x1p90F;
    numerator *= scale;
    denominator *= scale;
    const float reciprocal = estimateReciprocal(denominator);
    const float quotient = numerator * reciprocal;
    return {quotient, fma(-quotient, denominator, numerator) * reciprocal};
  }
};

} // namespace

EXPORT float __hiptide_nvidia_rsqrt_f32(float x) {
  const float estimate = __nvvm_rsqrt_approx_f(x);
  // For zero and infinity the estimate is exact, and this turns the NaN into a factor that leaves it so.
  const float halfError = __builtin_fminf(fma(-0.5F * (x * estimate), estimate, 0.5F), 1);
  return fma(estimate, halfError, estimate);
}

EXPORT float __hiptide_nvidia_tanh_f32(float x) {
  const float magnitude = abs(x);
  const float power = __nvvm_ex2_approx_ftz_f(magnitude * (2 * log2OfE<float>.high));
  const float large = fma(estimateReciprocal(power + 1), -2.0F, 1.0F);
  return copySign(magnitude < 1 ? smallTanh(magnitude) : large, x);
}

EXPORT float __hiptide_nvidia_atan_f32(float x) { return atan<EstimatedDivision>(x); }
EXPORT float __hiptide_nvidia_atan2_f32(float y, float x) { return atan2<EstimatedDivision>(y, x); }

EXPORT float __hiptide_nvidia_native_exp2_f32(float x) { return __nvvm_ex2_approx_f(x); }

} // namespace hiptide::math
