// rocBLAS. hiptide/blas_routines.h lists the routines, and docs/blas.md describes them.
#ifndef ROCBLAS_H
#define ROCBLAS_H

#include <hiptide/blas_routines.h>
#include <rocblas/internal/rocblas-types.h>
#include <rocblas/internal/rocblas-version.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/// Opens the current device's native library now, and not at the first handle.
void rocblas_initialize(void);
const char *rocblas_status_to_string(rocblas_status status);
rocblas_status rocblas_get_version_string_size(size_t *bytes);
rocblas_status rocblas_get_version_string(char *text, size_t bytes);
rocblas_pointer_mode rocblas_pointer_to_mode(void *pointer);

rocblas_status rocblas_create_handle(rocblas_handle *handle);
rocblas_status rocblas_destroy_handle(rocblas_handle handle);
rocblas_status rocblas_set_stream(rocblas_handle handle, hipStream_t stream);
rocblas_status rocblas_get_stream(rocblas_handle handle, hipStream_t *stream);
rocblas_status rocblas_set_pointer_mode(rocblas_handle handle, rocblas_pointer_mode mode);
rocblas_status rocblas_get_pointer_mode(rocblas_handle handle, rocblas_pointer_mode *mode);
rocblas_status rocblas_set_atomics_mode(rocblas_handle handle, rocblas_atomics_mode mode);
rocblas_status rocblas_get_atomics_mode(rocblas_handle handle, rocblas_atomics_mode *mode);
rocblas_status rocblas_set_math_mode(rocblas_handle handle, rocblas_math_mode mode);
rocblas_status rocblas_get_math_mode(rocblas_handle handle, rocblas_math_mode *mode);
rocblas_status rocblas_set_performance_metric(rocblas_handle handle, rocblas_performance_metric metric);
rocblas_status rocblas_get_performance_metric(rocblas_handle handle, rocblas_performance_metric *metric);

// No routine needs a workspace from its caller, so a query gives 0.
rocblas_status rocblas_start_device_memory_size_query(rocblas_handle handle);
rocblas_status rocblas_stop_device_memory_size_query(rocblas_handle handle, size_t *bytes);
bool rocblas_is_device_memory_size_query(rocblas_handle handle);
rocblas_status rocblas_set_workspace(rocblas_handle handle, void *workspace, size_t bytes);
rocblas_status rocblas_set_device_memory_size(rocblas_handle handle, size_t bytes);
rocblas_status rocblas_get_device_memory_size(rocblas_handle handle, size_t *bytes);
bool rocblas_is_managing_device_memory(rocblas_handle handle);

#define HIPTIDE_BLAS_TRANSFERS(direction, width, Int)                                                                  \
  rocblas_status direction##_vector##width(Int n, Int elementBytes, const void *from, Int fromInc, void *to,           \
                                           Int toInc);                                                                 \
  rocblas_status direction##_vector_async##width(Int n, Int elementBytes, const void *from, Int fromInc, void *to,     \
                                                 Int toInc, hipStream_t stream);                                       \
  rocblas_status direction##_matrix##width(Int rows, Int columns, Int elementBytes, const void *from, Int fromLd,      \
                                           void *to, Int toLd);                                                        \
  rocblas_status direction##_matrix_async##width(Int rows, Int columns, Int elementBytes, const void *from,            \
                                                 Int fromLd, void *to, Int toLd, hipStream_t stream);
HIPTIDE_BLAS_TRANSFERS(rocblas_set, , rocblas_int)
HIPTIDE_BLAS_TRANSFERS(rocblas_get, , rocblas_int)
HIPTIDE_BLAS_TRANSFERS(rocblas_set, _64, int64_t)
HIPTIDE_BLAS_TRANSFERS(rocblas_get, _64, int64_t)
#undef HIPTIDE_BLAS_TRANSFERS

#define HIPTIDE_BLAS_BY_LIBRARY(hip, roc) roc
#define HIPTIDE_BLAS_ROWS HIPTIDE_BLAS_SHARED_ROUTINES HIPTIDE_BLAS_ROCBLAS_ROUTINES
#define HIPTIDE_BLAS_EMIT(hipName, rocName, PARAMETERS, family, conjugates, T, S)                                      \
  rocblas_status rocName(rocblas_handle PARAMETERS(HIPTIDE_BLAS_TYPES, T, S));
#include <hiptide/blas_forms.h>

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
