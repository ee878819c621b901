// The error function, its inverse, and the normal distribution that is made of them.
#include "exponential.hpp"
#include "logarithm.hpp"

namespace hiptide::math {
namespace {

constexpr double twoOverRootPi = 1.1283791670955126;
constexpr double rootTwo = 1.4142135623730951;

/// erf(x) / x - 1 in x^2, for |x| <= 1.
template <class T> INLINE T erfCurve(T square) {
  if constexpr (isFloat<T>) {
    return polynomial(square, 0.12837912F, -0.37612325F, 0.11280175F, -0.026711227F, 0.004917484F, -0.00056312163F);
  } else {
    return polynomial(square, 0.12837916709551256, -0.3761263890318335, 0.11283791670937163, -0.026866170641983912,
                      0.005223977596839241, -0.0008548325484458022, 0.00012055280302406652, -1.4924458318438416e-05,
                      1.6444014589511643e-06, -1.618259452652719e-07, 1.3609112663418964e-08, -7.590773234688893e-10);
  }
}

template <class T> INLINE T erf(T x) {
  // Beyond the limit, the result rounds to 1.
  const T beyondOne = atMost(abs(x), pick<T>(4, 6)) - 1;
  // ln(erfc(|x|)) in |x| - 1, from 1 to the limit.
  T logErfc;
  if constexpr (isFloat<T>) {
    logErfc = polynomial(beyondOne, -1.8496056F, -2.63896F, -0.843218F, -0.041047417F, 0.009046674F, -0.0011571087F);
  } else {
    logErfc = polynomial(beyondOne, -1.8496055099332482, -2.638967514234783, -0.8431072563591642, -0.04156109802898491,
                         0.010033825212909016, -0.0019779013962485377, 0.0002373170725682892, 2.6294765743517158e-05,
                         -2.7196245578138183e-05, 9.667911264057769e-06, -2.1287010110625593e-06,
                         2.0257950121211184e-07, 5.914065784004812e-08, -3.3803919939179054e-08, 8.62456387338425e-09,
                         -1.3371069692983903e-09, 1.2114878588415168e-10, -4.947971403975364e-12);
  }
  const T small = mad(x, erfCurve(x * x), x);
  const T large = copySign(1 - exp(logErfc), x);
  return beyondOne < 0 ? small : large;
}

/// erfc(x) to somewhat more than float's precision. libclc's float function flushes subnormal results.
INLINE double shortErfc(double x) {
  const double magnitude = atMost(abs(x), 10.2);
  const double t = 1 / (magnitude + 3);
  // e^(x^2) erfc(x) / t in t, up to the limit, where the result rounds to zero.
  const double curve = polynomial(t, 0.5641206303682853, 1.69730807536255, 4.652951592043388, 15.167296543704461,
                                  3.6198618637768543, 266.0749202555083, -834.3858993805387, 3109.8104036005648,
                                  -4944.793314585347, 2362.4820671757216, 470.21906619563674);
  const double tail = exp(-magnitude * magnitude) * (t * curve);
  return x < 0 ? 2 - tail : tail;
}

/// e^(x^2) erfc(x) for a moderate x >= 0. Times 1 + 2x it stays near 1, and q = (x - 4) / (x + 4) makes its range
/// finite.
INLINE Wide scaledComplement(double x) {
  const double q = (exactSum(x, -4.0) / exactSum(x, 4.0)).high;
  // (1 + 2x) e^(x^2) erfc(x) - 1 in q, for |q| <= 1.
  const double curve = polynomial(
      q, 0.2329951186255525, -0.13962111684056247, 0.015379652102620388, 0.06809705425468035, -0.10103906603631645,
      0.09373283499885478, -0.06633036581206075, 0.037167515529061994, -0.016197734060110942, 0.005031970052557745,
      -0.0007577732628589892, -0.00019925708973781892, 0.00015062150347889582, -2.4397886172634406e-05,
      -1.1221333069262085e-05, 5.706832066403399e-06, 2.9206332317047144e-07, -8.213377297673669e-07,
      7.736172459987782e-08, 1.0650359331320792e-07, -2.0481310814099257e-08, -1.2410864181804658e-08,
      3.1369721427968587e-09, 9.420085861325413e-10, -2.601882015787706e-10);
  return orderedSum(1.0, curve) / exactSum(1.0, 2 * x);
}

// libclc's is up to three units off.
INLINE double erfc(double x) {
  const double magnitude = atMost(abs(x), 28.0);
  const WideExponential<double> gauss = wideExp(exactProduct(magnitude, -magnitude));
  const Wide mantissa = orderedSum(gauss.mantissa.high, gauss.mantissa.low);
  const double tail = gauss.scale.apply((mantissa * scaledComplement(magnitude)).high);
  if (magnitude < 0.75) return mad(-x, erfCurve(x * x), 1 - x);
  return x < 0 ? 2 - tail : tail;
}

INLINE double erfcx(double x) {
  if (x > 0x1p30) return 0.5 * twoOverRootPi / x;
  const double ofMagnitude = scaledComplement(atMost(abs(x), 0x1p30)).high;
  return x < 0 ? 2 * wideExp(exactProduct(x, x)).rounded() - ofMagnitude : ofMagnitude;
}

INLINE float normalDistribution(float x) { return static_cast<float>(0.5 * shortErfc(x * (-1 / rootTwo))); }

// In the tail, erfc is so steep that the rounding error of its argument must be made up for.
INLINE double normalDistribution(double x) {
  constexpr Wide rootHalf{0x1.6a09e667f3bcdp-1, -0x1.bdd3413b26456p-55};
  const Wide z = Wide{-clamp(x, -40.0, 40.0)} * rootHalf;
  const double complement = erfc(z.high);
  // Close to -erfc'(z) / erfc(z).
  const double steepness = z.high > 0 ? 2 * z.high + 1 / (z.high + 1) : 0;
  return 0.5 * mad(-steepness * z.low, complement, complement);
}

/// erfinv(x) / x as a function of w = -ln(1 - x^2), to about float's precision.
INLINE float inverseOverArgument(float w) {
  // In w - 2.5, for w <= 5.
  const float central = polynomial(w - 2.5F, 1.5014094F, 0.24664028F, -0.0041776644F, -0.001252755F, 0.00021857358F,
                                   -4.9440773e-06F, -3.5226615e-06F, 4.6011894e-07F, 2.8106232e-08F, -8.251016e-09F);
  // The same over sqrt(w), in 1 / sqrt(w) - 1/4, for 5 <= w <= 745.
  const float root = sqrt(w);
  const float tail =
      root * polynomial(1 / root - 0.25F, 0.959946F, -0.1981883F, 0.08061144F, 0.5657883F, -0.56608486F, 5.879741F,
                        36.569973F, 68.75404F, -849.51935F, -3212.175F, 9374.357F, 48605.37F, -50138.34F, -267134.38F);
  return w < 5 ? central : tail;
}

/// Improves an estimate of z >= 0 with erf(z) = x and erfc(z) = complement, by three terms of the inverse's series.
double refineInverse(double z, double x, double complement) {
  // In two halves, as e^(z^2) itself may overflow.
  const double half = wideExp(exactProduct(z, 0.5 * z)).rounded();
  const double gap = x < 0.75 ? (x - erf(z)) * half * half : scaledComplement(z).high - complement * half * half;
  const double step = gap / twoOverRootPi;
  return mad(step, polynomial(step, 1.0, z, (4 * z * z + 1) / 3), z);
}

/// erfinv(x), given also 1 - |x|, which holds the precision where |x| is near 1.
template <class T> INLINE T inverse(T x, T complement) {
  const T magnitude = abs(x);
  T z = magnitude * inverseOverArgument(static_cast<float>(-log(complement * (2 - complement))));
  if constexpr (!isFloat<T>) z = refineInverse(z, magnitude, complement);
  return copySign(complement == 0 ? infinity<T> : z, x);
}

template <class T> INLINE T erfcinv(T y) { return inverse(1 - y, y > 1 ? 2 - y : y); }

/// The mean is +0, and a sum keeps it so where a negation would not.
template <class T> INLINE T normalQuantile(T p) { return mad(static_cast<T>(-rootTwo), erfcinv(2 * p), T(0)); }

} // namespace

EXPORT_UNARY(erf, erf(x))
EXPORT_UNARY(erfc, static_cast<T>(isFloat<T> ? shortErfc(x) : erfc(x)))
EXPORT_UNARY(erfcx, static_cast<T>(erfcx(x)))
EXPORT_UNARY(erfinv, inverse(x, 1 - abs(x)))
EXPORT_UNARY(erfcinv, erfcinv(x))
EXPORT_UNARY(ncdf, normalDistribution(x))
EXPORT_UNARY(ncdfinv, normalQuantile(x))

} // namespace hiptide::math
