// rocBLAS's complex numbers: plain structures in C, and with arithmetic for host and device in C++.
#pragma once

#ifndef __cplusplus

typedef struct {
  float x, y;
} rocblas_float_complex;
typedef struct {
  double x, y;
} rocblas_double_complex;

#else
#include <hip/hip_complex.h>

#include <complex>
#include <ostream>

template <class Real> struct rocblas_complex_num {
  using value_type = Real;
  using Complex = rocblas_complex_num;
  Real x, y;

  rocblas_complex_num() = default;
  HIPTIDE_HOST_DEVICE constexpr rocblas_complex_num(Real real, Real imaginary = 0) : x(real), y(imaginary) {}
  template <class Other>
  HIPTIDE_HOST_DEVICE constexpr explicit rocblas_complex_num(const rocblas_complex_num<Other> &other)
      : x(other.x), y(other.y) {}
  HIPTIDE_HOST_DEVICE constexpr explicit rocblas_complex_num(const HIP_vector_type<Real, 2> &other)
      : x(other.x), y(other.y) {}
  constexpr rocblas_complex_num(const std::complex<Real> &other) : x(other.real()), y(other.imag()) {}

  constexpr operator std::complex<Real>() const { return {x, y}; }
  HIPTIDE_HOST_DEVICE constexpr explicit operator HIP_vector_type<Real, 2>() const { return {x, y}; }
  HIPTIDE_HOST_DEVICE constexpr explicit operator bool() const { return x != 0 || y != 0; }

  HIPTIDE_HOST_DEVICE constexpr Real real() const { return x; }
  HIPTIDE_HOST_DEVICE constexpr Real imag() const { return y; }
  HIPTIDE_HOST_DEVICE void real(Real value) { x = value; }
  HIPTIDE_HOST_DEVICE void imag(Real value) { y = value; }

  HIPTIDE_HOST_DEVICE constexpr Complex operator+() const { return *this; }
  HIPTIDE_HOST_DEVICE constexpr Complex operator-() const { return {-x, -y}; }
  HIPTIDE_HOST_DEVICE Complex &operator+=(Complex other) { return *this = *this + other; }
  HIPTIDE_HOST_DEVICE Complex &operator-=(Complex other) { return *this = *this - other; }
  HIPTIDE_HOST_DEVICE Complex &operator*=(Complex other) { return *this = *this * other; }
  HIPTIDE_HOST_DEVICE Complex &operator/=(Complex other) { return *this = *this / other; }

  friend HIPTIDE_HOST_DEVICE constexpr bool operator==(Complex lhs, Complex rhs) {
    return lhs.x == rhs.x && lhs.y == rhs.y;
  }
  friend HIPTIDE_HOST_DEVICE constexpr bool operator!=(Complex lhs, Complex rhs) { return !(lhs == rhs); }
  friend HIPTIDE_HOST_DEVICE constexpr Complex operator+(Complex lhs, Complex rhs) {
    return {lhs.x + rhs.x, lhs.y + rhs.y};
  }
  friend HIPTIDE_HOST_DEVICE constexpr Complex operator-(Complex lhs, Complex rhs) {
    return {lhs.x - rhs.x, lhs.y - rhs.y};
  }
  friend HIPTIDE_HOST_DEVICE constexpr Complex operator*(Complex lhs, Complex rhs) {
    return {lhs.x * rhs.x - lhs.y * rhs.y, lhs.x * rhs.y + lhs.y * rhs.x};
  }
  /// Dividing by the larger part first keeps the squares of `rhs` from overflowing.
  friend HIPTIDE_HOST_DEVICE Complex operator/(Complex lhs, Complex rhs) {
    if (__builtin_fabs(rhs.x) < __builtin_fabs(rhs.y)) {
      lhs = {lhs.y, -lhs.x};
      rhs = {rhs.y, -rhs.x};
    }
    const Real ratio = rhs.y / rhs.x, divisor = rhs.x + rhs.y * ratio;
    return {(lhs.x + lhs.y * ratio) / divisor, (lhs.y - lhs.x * ratio) / divisor};
  }

  friend std::ostream &operator<<(std::ostream &stream, Complex value) {
    return stream << std::complex<Real>(value.x, value.y);
  }
};

using rocblas_float_complex = rocblas_complex_num<float>;
using rocblas_double_complex = rocblas_complex_num<double>;

namespace std {
template <class Real> HIPTIDE_HOST_DEVICE constexpr Real real(const rocblas_complex_num<Real> &value) {
  return value.x;
}
template <class Real> HIPTIDE_HOST_DEVICE constexpr Real imag(const rocblas_complex_num<Real> &value) {
  return value.y;
}
template <class Real>
HIPTIDE_HOST_DEVICE constexpr rocblas_complex_num<Real> conj(const rocblas_complex_num<Real> &value) {
  return {value.x, -value.y};
}
template <class Real> HIPTIDE_HOST_DEVICE constexpr Real norm(const rocblas_complex_num<Real> &value) {
  return value.x * value.x + value.y * value.y;
}
template <class Real> HIPTIDE_HOST_DEVICE Real abs(const rocblas_complex_num<Real> &value) {
  const double first = __builtin_fabs(value.x), second = __builtin_fabs(value.y);
  const double large = first > second ? first : second, small = first > second ? second : first;
  if (small == 0 || __builtin_isinf(large)) return Real(large);
  return Real(large * __builtin_sqrt(1 + (small / large) * (small / large)));
}
} // namespace std

#endif
