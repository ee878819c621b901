#pragma once

#include <hip/hip_runtime.h>

/// Runs one work-item of `kernel` and gives what it stored, or -1.
inline int resultOf(void (*kernel)(int *)) {
  int *stored = nullptr;
  int result = -1;
  if (hipMalloc(&stored, sizeof result) != hipSuccess) return -1;
  kernel<<<1, 1>>>(stored);
  if (hipGetLastError() != hipSuccess) return -1;
  if (hipMemcpy(&result, stored, sizeof result, hipMemcpyDeviceToHost) != hipSuccess) return -1;
  return hipFree(stored) == hipSuccess ? result : -1;
}
