// Exact remainders. While the quotient fits T's mantissa, one division and one fused multiply-add give them; libclc
// would take a loop for each bit.
#include "representation.hpp"

namespace hiptide::math {
namespace {

template <class T> constexpr int quotientBits = fractionBits<T> - 1;

/// x mod y for x >= 0 and a finite y > 0, where x / y < 2^(quotientBits + 1).
template <class T> INLINE T reduceOnce(T x, T y) {
  const T remainder = fma(-trunc(x / y), y, x);
  // The division may have rounded up to the next integer.
  return remainder < 0 ? remainder + y : remainder;
}

template <class T> OUT_OF_LINE T reduceInSteps(T x, T y) {
  if (!isFinite(x) || !(y > 0)) return notANumber<T>;
  while (x >= y) {
    const int excess = frexp(x).exponent - frexp(y).exponent - quotientBits<T>;
    x = reduceOnce(x, ldexp(y, atLeast(excess, 0)));
  }
  return x;
}

template <class T> INLINE T reduce(T x, T y) {
  if (rarely(!(x / y < powerOfTwo<T>(quotientBits<T>) && y < infinity<T>))) return reduceInSteps(x, y);
  return reduceOnce(x, y);
}

/// Gives the quotient's sign and its lowest seven bits, as AMD does.
template <class T> INLINE T remquo(T x, T y, int *quotient) {
  constexpr int modulus = 128;
  const T divisor = abs(y);
  const T dividend = reduce(abs(x), modulus * divisor);
  T remainder = reduce(dividend, divisor);
  const T count = __builtin_elementwise_rint((dividend - remainder) / divisor);
  int low = isNan(count) ? 0 : static_cast<int>(count);
  const T excess = divisor - remainder;
  if (remainder > excess || (remainder == excess && low % 2 != 0)) {
    remainder = -excess;
    low = (low + 1) % modulus;
  }
  *quotient = hasSignBit(x) == hasSignBit(y) ? low : -low;
  return flipSign(remainder, toBits(x));
}

template <class T> INLINE T remainder(T x, T y) {
  int quotient = 0;
  return remquo(x, y, &quotient);
}

} // namespace

EXPORT_BINARY(fmod, copySign(reduce(abs(x), abs(y)), x))
EXPORT_BINARY(remainder, remainder(x, y))
EXPORT_INLINE float __ocml_remquo_f32(float x, float y, int *quotient) { return remquo(x, y, quotient); }
EXPORT_INLINE double __ocml_remquo_f64(double x, double y, int *quotient) { return remquo(x, y, quotient); }

} // namespace hiptide::math
