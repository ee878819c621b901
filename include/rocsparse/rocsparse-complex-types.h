// rocSPARSE's complex numbers. They have the arithmetic of rocBLAS's, but programs overload on the two.
#pragma once

#ifndef __cplusplus

typedef struct {
  float x, y;
} rocsparse_float_complex;
typedef struct {
  double x, y;
} rocsparse_double_complex;

#else
#include <rocblas/internal/rocblas-complex-types.h>

template <class Real> struct rocsparse_complex_num : rocblas_complex_num<Real> {
  using rocblas_complex_num<Real>::rocblas_complex_num;
  rocsparse_complex_num() = default;
  HIPTIDE_HOST_DEVICE constexpr rocsparse_complex_num(const rocblas_complex_num<Real> &value)
      : rocblas_complex_num<Real>(value) {}
};

using rocsparse_float_complex = rocsparse_complex_num<float>;
using rocsparse_double_complex = rocsparse_complex_num<double>;

#endif
