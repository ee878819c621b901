#pragma once

#include <hipblas-common/hipblas-common.h>
#include <rocblas/internal/rocblas-types.h>

namespace hiptide::blas {

inline hipblasStatus_t hipblasStatusOf(rocblas_status status) {
  switch (status) {
  case rocblas_status_success:
  case rocblas_status_size_unchanged: return HIPBLAS_STATUS_SUCCESS;
  case rocblas_status_invalid_handle:
  case rocblas_status_excluded_from_build: return HIPBLAS_STATUS_NOT_INITIALIZED;
  case rocblas_status_not_implemented: return HIPBLAS_STATUS_NOT_SUPPORTED;
  case rocblas_status_invalid_pointer:
  case rocblas_status_invalid_size:
  case rocblas_status_invalid_value: return HIPBLAS_STATUS_INVALID_VALUE;
  case rocblas_status_memory_error: return HIPBLAS_STATUS_ALLOC_FAILED;
  default: return HIPBLAS_STATUS_INTERNAL_ERROR;
  }
}

} // namespace hiptide::blas
