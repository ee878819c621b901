// Complex numbers as float2 and double2, for C and C++. The operators of those types work on each part by itself.
#pragma once

#include <hip/hip_vector_types.h>

#include <math.h>

typedef float2 hipFloatComplex;
typedef double2 hipDoubleComplex;
typedef hipFloatComplex hipComplex;

#define HIPTIDE_COMPLEX_FUNCTIONS(Complex, Part, f)                                                                    \
  static HIPTIDE_HOST_DEVICE Complex make_##Complex(Part real, Part imaginary) {                                       \
    return make_##Part##2(real, imaginary);                                                                            \
  }                                                                                                                    \
  static HIPTIDE_HOST_DEVICE Part hipCreal##f(Complex value) { return value.x; }                                       \
  static HIPTIDE_HOST_DEVICE Part hipCimag##f(Complex value) { return value.y; }                                       \
  static HIPTIDE_HOST_DEVICE Part hipCsqabs##f(Complex value) { return value.x * value.x + value.y * value.y; }        \
  static HIPTIDE_HOST_DEVICE Part hipCabs##f(Complex value) { return __builtin_sqrt##f(hipCsqabs##f(value)); }         \
  static HIPTIDE_HOST_DEVICE Complex hipConj##f(Complex value) { return make_##Complex(value.x, -value.y); }           \
  static HIPTIDE_HOST_DEVICE Complex hipCadd##f(Complex lhs, Complex rhs) {                                            \
    return make_##Complex(lhs.x + rhs.x, lhs.y + rhs.y);                                                               \
  }                                                                                                                    \
  static HIPTIDE_HOST_DEVICE Complex hipCsub##f(Complex lhs, Complex rhs) {                                            \
    return make_##Complex(lhs.x - rhs.x, lhs.y - rhs.y);                                                               \
  }                                                                                                                    \
  static HIPTIDE_HOST_DEVICE Complex hipCmul##f(Complex lhs, Complex rhs) {                                            \
    return make_##Complex(lhs.x * rhs.x - lhs.y * rhs.y, lhs.y * rhs.x + lhs.x * rhs.y);                               \
  }                                                                                                                    \
  static HIPTIDE_HOST_DEVICE Complex hipCdiv##f(Complex lhs, Complex rhs) {                                            \
    const Complex product = hipCmul##f(lhs, hipConj##f(rhs));                                                          \
    return make_##Complex(product.x / hipCsqabs##f(rhs), product.y / hipCsqabs##f(rhs));                               \
  }                                                                                                                    \
  static HIPTIDE_HOST_DEVICE Complex hipCfma##f(Complex lhs, Complex rhs, Complex addend) {                            \
    return make_##Complex(lhs.x * rhs.x + addend.x - lhs.y * rhs.y, lhs.y * rhs.x + addend.y + lhs.x * rhs.y);         \
  }
HIPTIDE_COMPLEX_FUNCTIONS(hipFloatComplex, float, f)
HIPTIDE_COMPLEX_FUNCTIONS(hipDoubleComplex, double, )
#undef HIPTIDE_COMPLEX_FUNCTIONS

static HIPTIDE_HOST_DEVICE hipComplex make_hipComplex(float real, float imaginary) {
  return make_float2(real, imaginary);
}
static HIPTIDE_HOST_DEVICE hipFloatComplex hipComplexDoubleToFloat(hipDoubleComplex value) {
  return make_float2((float)value.x, (float)value.y);
}
static HIPTIDE_HOST_DEVICE hipDoubleComplex hipComplexFloatToDouble(hipFloatComplex value) {
  return make_double2(value.x, value.y);
}
