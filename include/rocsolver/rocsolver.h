// rocSOLVER, which uses rocBLAS's handles. internal/rocsolver-routines.h has the routines, and docs/solvers.md
// describes them.
#ifndef ROCSOLVER_H
#define ROCSOLVER_H

#include <rocblas/rocblas.h>
#include <rocsolver/rocsolver-extra-types.h>
#include <rocsolver/rocsolver-version.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

rocblas_status rocsolver_get_version_string_size(size_t *bytes);
rocblas_status rocsolver_get_version_string(char *text, size_t bytes);

#include <rocsolver/internal/rocsolver-routines.h>

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
