// Numbers held as the sum of two floats or two doubles, for the steps of a function that need about twice the
// precision. None of these operations handles overflow, infinity or NaN.
#pragma once

#include "scalar.hpp"

namespace hiptide::math {

template <class T> struct DoubleWord {
  T high;
  T low = 0;

  [[nodiscard]] T rounded() const { return high + low; }
};

template <class T> INLINE DoubleWord<T> exactSum(T a, T b) {
  const T sum = a + b;
  const T partOfB = sum - a;
  return {sum, (a - (sum - partOfB)) + (b - partOfB)};
}

/// Needs |large| >= |small|, or more exactly that `large` is a multiple of the last place of `small`.
template <class T> INLINE DoubleWord<T> orderedSum(T large, T small) {
  const T sum = large + small;
  return {sum, small - (sum - large)};
}

template <class T> INLINE DoubleWord<T> exactProduct(T a, T b) {
  const T product = a * b;
  return {product, fma(a, b, -product)};
}

template <class T> INLINE DoubleWord<T> operator-(DoubleWord<T> a) { return {-a.high, -a.low}; }

template <class T> INLINE DoubleWord<T> operator+(DoubleWord<T> a, DoubleWord<T> b) {
  const DoubleWord<T> sum = exactSum(a.high, b.high);
  return orderedSum(sum.high, sum.low + (a.low + b.low));
}

template <class T> INLINE DoubleWord<T> operator-(DoubleWord<T> a, DoubleWord<T> b) { return a + -b; }

template <class T> INLINE DoubleWord<T> operator*(DoubleWord<T> a, DoubleWord<T> b) {
  const DoubleWord<T> product = exactProduct(a.high, b.high);
  return orderedSum(product.high, mad(a.high, b.low, mad(a.low, b.high, product.low)));
}

template <class T> INLINE DoubleWord<T> operator/(DoubleWord<T> a, DoubleWord<T> b) {
  const T quotient = a.high / b.high;
  const T remainder = mad(-quotient, b.low, fma(-quotient, b.high, a.high) + a.low);
  return orderedSum(quotient, remainder / b.high);
}

using Wide = DoubleWord<double>;

/// ln 2 in two parts, the first so short that its product with any exponent is exact.
template <class T>
constexpr DoubleWord<T> ln2{pick<T>(0x1.62e4p-1F, 0x1.62e42fefa38p-1), pick<T>(0x1.7f7d1cp-20F, 0x1.ef35793c7673p-45)};
/// log10(2), split in the same way.
template <class T>
constexpr DoubleWord<T> log10Of2{pick<T>(0x1.344p-2F, 0x1.34413509f78p-2),
                                 pick<T>(0x1.3509f8p-18F, 0x1.fef311f12b358p-46)};
template <class T>
constexpr DoubleWord<T> log2OfE{pick<T>(0x1.715476p0F, 0x1.71547652b82fep0),
                                pick<T>(0x1.4ae0cp-26F, 0x1.777d0ffda0d24p-56)};
template <class T>
constexpr DoubleWord<T> halfPi{pick<T>(0x1.921fb6p0F, 0x1.921fb54442d18p0),
                               pick<T>(-0x1.777a5cp-25F, 0x1.1a62633145c07p-54)};

} // namespace hiptide::math
