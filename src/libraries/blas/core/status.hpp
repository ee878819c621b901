// Inside the library a failure is a thrown status, which each API function catches.
#pragma once

#include "libraries/native/failure.hpp"

#include <rocblas/internal/rocblas-types.h>

namespace hiptide::blas {

inline void require(bool condition, rocblas_status otherwise) {
  if (!condition) throw otherwise;
}

inline rocblas_status statusOf(hipError_t error) {
  switch (error) {
  case hipErrorSharedObjectInitFailed: return rocblas_status_excluded_from_build;
  case hipErrorOutOfMemory: return rocblas_status_memory_error;
  case hipErrorInvalidValue: return rocblas_status_invalid_size; // An array is longer than its allocation.
  case hipErrorInvalidHandle:
  case hipErrorContextIsDestroyed: return rocblas_status_invalid_value;
  default: return rocblas_status_internal_error;
  }
}

template <class Body> rocblas_status api(Body body) noexcept {
  try {
    body();
    return rocblas_status_success;
  } catch (rocblas_status status) {
    return status;
  } catch (const native::Failure &failure) {
    return statusOf(failure.code);
  } catch (const std::bad_alloc &) {
    return rocblas_status_memory_error;
  } catch (...) {
    return rocblas_status_internal_error;
  }
}

} // namespace hiptide::blas
