// Exact operations on a number's exponent.
#pragma once

#include "scalar.hpp"

namespace hiptide::math {

/// x = mantissa * 2^exponent with 1/2 <= |mantissa| < 1. Zero, infinity and NaN are their own mantissa, with exponent
/// 0.
template <class T> struct Normalized {
  T mantissa;
  int exponent;
};

template <class T> INLINE Normalized<T> frexp(T x) {
  const bool subnormal = abs(x) < smallestNormal<T>;
  const Bits<T> bits = toBits(subnormal ? x * powerOfTwo<T>(fractionBits<T>) : x);
  const int field = static_cast<int>((bits & exponentMask<T>) >> fractionBits<T>);
  const int exponent = field - (exponentBias<T> - 1) - (subnormal ? fractionBits<T> : 0);
  const T mantissa = fromBits<T>((bits & ~exponentMask<T>) | toBits(T(0.5)));
  const bool ordinary = x != 0 && isFinite(x);
  return {ordinary ? mantissa : x, ordinary ? exponent : 0};
}

/// x * 2^n in three steps, the longest last: an earlier product is then subnormal only if the result is zero anyway,
/// so nothing is rounded twice.
template <class T> INLINE T ldexp(T x, int n) {
  const auto step = [](int wanted) { return clamp(wanted, 1 - exponentBias<T>, exponentBias<T>); };
  const int last = step(n);
  const int middle = step(n - last);
  return x * powerOfTwo<T>(step(n - last - middle)) * powerOfTwo<T>(middle) * powerOfTwo<T>(last);
}

} // namespace hiptide::math
