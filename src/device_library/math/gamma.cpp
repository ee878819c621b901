// libclc takes gamma as the exponential of its rounded logarithm, which loses up to ten bits. Here the logarithm is
// kept in two words: Stirling's series at x + k >= 16, less the logarithm of x (x + 1) ... (x + k - 1).
#include "exponential.hpp"
#include "libclc.hpp"
#include "logarithm.hpp"

extern "C" double __ocml_sinpi_f64(double x);

namespace hiptide::math {
namespace {

/// ln(gamma(x)) for a normal x > 0 of moderate size.
INLINE Wide logGamma(double x) {
  constexpr Wide logRootTwoPi{0x1.d67f1c864beb5p-1, -0x1.65b5a1b7ff5dfp-55};
  Wide shifted{x};
  Wide product{1};
  for (; shifted.high < 16; shifted = shifted + Wide{1}) product = product * shifted;
  const double inverse = 1 / shifted.high;
  // The coefficients are B(2k) / (2k (2k - 1)), with Bernoulli's numbers.
  const double series = inverse * polynomial(inverse * inverse, 1.0 / 12, -1.0 / 360, 1.0 / 1260, -1.0 / 1680,
                                             1.0 / 1188, -691.0 / 360360, 1.0 / 156);
  return (shifted - Wide{0.5}) * log(shifted) - shifted + logRootTwoPi + Wide{series} - log(product);
}

double tgamma(double x) {
  constexpr Wide logPi{0x1.250d048e7a1bdp0, 0x1.7abf2ad8d5088p-57};
  if (x < 0 && isInteger(x)) return notANumber<double>;
  if (!(abs(x) > 0x1p-60)) return 1 / x;
  // Beyond the limit, every result overflows or underflows.
  const double magnitude = atMost(abs(x), 200.0);
  Wide logarithm = logGamma(magnitude);
  double sine = 1;
  if (x < 0) {
    // gamma(x) gamma(-x) = pi / (|x| sin(pi x)).
    sine = __ocml_sinpi_f64(x);
    logarithm = logPi - log(exactProduct(magnitude, abs(sine))) - logarithm;
  }
  return copySign(wideExp(logarithm).rounded(), sine);
}

// libclc's is better right beside the zeros at 1 and 2, but up to three units off further out.
double lgamma(double x) {
  if (x > 0x1p-60 && x < 0x1p1000 && abs(x - 1) > 0.1 && abs(x - 2) > 0.1) return logGamma(x).high;
  return abs(x) == infinity<double> ? infinity<double> : ::lgamma(x);
}

} // namespace

EXPORT_UNARY(lgamma, static_cast<T>(lgamma(x)))
EXPORT_UNARY(tgamma, static_cast<T>(tgamma(x)))

} // namespace hiptide::math
