// Bessel functions of order 0 and 1, from their defining series.
//
// Up to x = 21 the power series is summed in two words, as its terms cancel by up to e^x. Beyond that, Hankel's
// asymptotic series reaches full precision before its terms grow again.
#include "exponential.hpp"
#include "logarithm.hpp"

extern "C" double __ocml_sincos_f64(double x, double *cosine);

namespace hiptide::math {
namespace {

constexpr double seriesLimit = 21;
constexpr double negligible = 0x1p-60;

/// With t(k) = (sign x^2 / 4)^k / (k! (k + order)!) and the harmonic numbers H:
struct PowerSeries {
  Wide plain;    ///< the sum of t(k);
  Wide weighted; ///< the sum of t(k) (H(k) + H(k + order)).
};

INLINE PowerSeries sumPowerSeries(int order, double x, double sign) {
  const Wide step = exactProduct(0.5 * x, sign * 0.5 * x);
  Wide term{1};
  Wide weight{static_cast<double>(order)};
  PowerSeries sums{term, weight};
  for (double k = 1; abs(term.high) > negligible; ++k) {
    const Wide divisor{k * (k + order)};
    term = term * step / divisor;
    weight = weight + Wide{2 * k + order} / divisor;
    sums = {sums.plain + term, sums.weighted + term * weight};
  }
  return sums;
}

/// The factor from term k - 1 of Hankel's series to term k.
INLINE double hankelRatio(int order, double k, double x) {
  return (4 * order * order - (2 * k - 1) * (2 * k - 1)) / (8 * k) / x;
}

struct BothKinds {
  double first;
  double second;
};

/// J and Y beyond the limit.
INLINE BothKinds oscillate(int order, double x) {
  if (x == infinity<double>) return {0, 0};
  double evenTerms = 0;
  double oddTerms = 0;
  for (double k = 1, term = 1; abs(term) > negligible; k += 2) {
    term *= hankelRatio(order, k, x);
    oddTerms += term;
    term *= -hankelRatio(order, k + 1, x);
    evenTerms += term;
  }
  double cosine = 0;
  const double sine = __ocml_sincos_f64(x, &cosine);
  // sqrt(2) times the cosine and sine of x - pi/4 - order pi/2.
  const double phaseCosine = order == 0 ? sine + cosine : sine - cosine;
  const double phaseSine = order == 0 ? sine - cosine : -(sine + cosine);
  const double amplitude = sqrt(1 / pi<double>) / sqrt(x);
  return {amplitude * (phaseCosine + (evenTerms * phaseCosine - oddTerms * phaseSine)),
          amplitude * (phaseSine + (evenTerms * phaseSine + oddTerms * phaseCosine))};
}

/// J for a sign of -1 and I for 1, up to the limit.
INLINE double fromPowerSeries(int order, double x, double sign) {
  return sumPowerSeries(order, x, sign).plain.high * (order == 0 ? 1 : 0.5 * x);
}

/// Order 0 is an even function, and order 1 an odd one.
INLINE double withParity(int order, double x, double atMagnitude) {
  if (isNan(x)) return x;
  return order == 0 ? atMagnitude : flipSign(atMagnitude, toBits(x));
}

double firstKind(int order, double x) {
  const double magnitude = abs(x);
  return withParity(
      order, x, magnitude > seriesLimit ? oscillate(order, magnitude).first : fromPowerSeries(order, magnitude, -1));
}

double secondKind(int order, double x) {
  constexpr Wide eulerLessLn2{-0x1.dadb014541eb2p-4, -0x1.be095d05c0a81p-62};
  if (!(x > 0)) return x == 0 ? -infinity<double> : notANumber<double>;
  if (x > seriesLimit) return oscillate(order, x).second;
  if (order == 1 && x < negligible) return -2 / pi<double> / x;
  const PowerSeries sums = sumPowerSeries(order, x, -1);
  Wide scaled = (log(Wide{x}) + eulerLessLn2) * sums.plain - Wide{0.5} * sums.weighted;
  if (order == 1) scaled = Wide{0.5 * x} * scaled - Wide{1} / Wide{x};
  return (scaled / halfPi<double>).high;
}

INLINE double modifiedBeyondLimit(int order, double x) {
  x = atMost(x, expLimit<double>);
  double laterTerms = 0;
  for (double k = 1, term = 1; abs(term) > negligible; ++k) {
    term *= -hankelRatio(order, k, x);
    laterTerms += term;
  }
  const WideExponential<double> growth = wideExp<double>({x});
  const double leading = growth.mantissa.rounded() / sqrt(2 * pi<double> * x);
  return growth.scale.apply(mad(leading, laterTerms, leading));
}

double modified(int order, double x) {
  const double magnitude = abs(x);
  return withParity(
      order, x, magnitude > seriesLimit ? modifiedBeyondLimit(order, magnitude) : fromPowerSeries(order, magnitude, 1));
}

} // namespace

EXPORT_UNARY(j0, static_cast<T>(firstKind(0, x)))
EXPORT_UNARY(j1, static_cast<T>(firstKind(1, x)))
EXPORT_UNARY(y0, static_cast<T>(secondKind(0, x)))
EXPORT_UNARY(y1, static_cast<T>(secondKind(1, x)))
EXPORT_UNARY(i0, static_cast<T>(modified(0, x)))
EXPORT_UNARY(i1, static_cast<T>(modified(1, x)))

} // namespace hiptide::math
