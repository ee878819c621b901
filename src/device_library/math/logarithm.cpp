#include "logarithm.hpp"

namespace hiptide::math {
namespace {

INLINE float log2(float x) {
  const auto [exponent, f] = splitForLog(x);
  // log2(1 + f) / f - 1.
  const float curve = polynomial(f, 0.44269505F, -0.7213475F, 0.4808966F, -0.36068293F, 0.2886151F, -0.2399392F,
                                 0.2042012F, -0.1883985F, 0.1867115F, -0.11591682F);
  return exponent + mad(f, curve, f);
}

INLINE double log2(double x) {
  constexpr Wide factor = log2OfE<double>;
  const auto [exponent, f] = splitForLog(x);
  return exponent + fma(f, factor.high, mad(logBeyondLine(f), factor.high, f * factor.low));
}

// The last addition joins two nearly exact parts, so that a power of ten gives an integer.
INLINE float log10(float x) {
  const auto [exponent, f] = splitForLog(x);
  // log10(1 + f) / f - 1/2.
  const float curve = polynomial(f, -0.06570553F, -0.21714723F, 0.14476843F, -0.10858064F, 0.086674F, -0.07196123F,
                                 0.06493697F, -0.062224027F, 0.037705354F);
  return mad(exponent, log10Of2<float>.high, mad(f, 0.5F, mad(f, curve, exponent * log10Of2<float>.low)));
}

INLINE double log10(double x) {
  constexpr Wide factor{0x1.bcb7b1526e50ep-2, 0x1.95355baaafad3p-57};
  const auto [exponent, f] = splitForLog(x);
  const double tail = mad(logBeyondLine(f), factor.high, mad(f, factor.low, exponent * log10Of2<double>.low));
  return mad(exponent, log10Of2<double>.high, fma(f, factor.high, tail));
}

} // namespace

EXPORT_UNARY(log, log(x))
EXPORT_UNARY(log2, log2(x))
EXPORT_UNARY(log10, log10(x))

EXPORT float __ocml_native_log_f32(float x) { return log(x); }
EXPORT float __ocml_native_log2_f32(float x) { return log2(x); }
EXPORT float __ocml_native_log10_f32(float x) { return log10(x); }

} // namespace hiptide::math
