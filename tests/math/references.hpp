// What the host's long double library lacks, to judge the device's results by.
#pragma once

#include <cfenv>
#include <cmath>
#include <limits>

namespace hiptide::testing::exact {

using Real = long double;
constexpr Real pi = 3.14159265358979323846264338327950288L;
constexpr Real infinity = std::numeric_limits<Real>::infinity();
constexpr Real notANumber = std::numeric_limits<Real>::quiet_NaN();

inline Real sinpi(Real x) {
  const Real turn = remainderl(x, 2);
  const Real folded = fabsl(turn) > 0.5L ? copysignl(1, turn) - turn : turn;
  return folded == 0 ? copysignl(0, x) : sinl(pi * folded);
}

inline Real cospi(Real x) { return sinl(pi * (0.5L - fabsl(remainderl(x, 2)))); }

inline Real length(Real x, Real y, Real z = 0, Real w = 0) { return hypotl(hypotl(x, y), hypotl(z, w)); }

inline Real erfcx(Real x) {
  if (x < -100) return infinity;
  if (x < 100) return expl(x * x) * (1 + fmal(x, x, -(x * x))) * erfcl(x);
  // Laplace's continued fraction.
  Real fraction = x;
  for (int k = 12; k > 0; --k) fraction = x + k / (2 * fraction);
  return 1 / (sqrtl(pi) * fraction);
}

inline Real normcdf(Real x) {
  const Real z = -x / sqrtl(2);
  if (!(z > 1 && z < 100)) return erfcl(z) / 2;
  return erfcx(z) * expl(-x * x / 2) * (1 - fmal(x, x, -(x * x)) / 2) / 2;
}

/// The z with erf(z) = x and erfc(|z|) = complement, by Newton's method.
inline Real inverseErf(Real x, Real complement) {
  if (!(complement > 0)) return complement == 0 ? copysignl(infinity, x) : notANumber;
  Real z = sqrtl(-logl(complement));
  for (int i = 0; i < 8; ++i) {
    const Real gap = complement > 0.5L ? fabsl(x) - erfl(z) : logl(erfcl(z) / complement) * erfcl(z);
    z += gap * expl(z * z) * sqrtl(pi) / 2;
  }
  return copysignl(z, x);
}

inline Real erfinv(Real x) { return inverseErf(x, 1 - fabsl(x)); }
inline Real erfcinv(Real y) { return inverseErf(1 - y, y > 1 ? 2 - y : y); }

/// The modified Bessel function, whose series has no cancellation.
inline Real besselI(int order, Real x) {
  if (fabsl(x) > 750) return order == 0 ? infinity : x * infinity;
  Real term = order == 0 ? 1 : x / 2;
  Real sum = term;
  for (int k = 1; fabsl(term) > fabsl(sum) * 0x1p-70L; ++k) sum += term *= x / 2 / k * x / 2 / (k + order);
  return sum;
}

/// The lowest three bits of remquo's quotient, which is all that C promises.
inline int quotientBits(Real x, Real y) {
  int quotient = 0;
  return std::isnan(remquol(x, y, &quotient)) ? 0 : quotient % 8;
}

/// Runs the host's own arithmetic in another rounding mode.
template <class T, class Operation> T inMode(int mode, T x, T y, T z, Operation operation) {
  const volatile T operands[] = {x, y, z};
  std::fesetround(mode);
  const volatile T result = operation(operands[0], operands[1], operands[2]);
  std::fesetround(FE_TONEAREST);
  return result;
}

} // namespace hiptide::testing::exact
