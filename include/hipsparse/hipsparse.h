// hipSPARSE: rocSPARSE under other names. internal/hipsparse-routines.h has the functions, and docs/sparse.md describes
// them.
#ifndef HIPSPARSE_H
#define HIPSPARSE_H

#include <hip/hip_complex.h>
#include <hip/hip_runtime.h>
#include <hip/library_types.h>
#include <hipsparse/hipsparse-types.h>
#include <hipsparse/hipsparse-version.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

#include <hipsparse/internal/hipsparse-routines.h>

#ifdef __cplusplus
/// cuSPARSE's form takes no buffer.
hipsparseStatus_t hipsparseSpSM_solve(hipsparseHandle_t, hipsparseOperation_t, hipsparseOperation_t, const void *,
                                      hipsparseConstSpMatDescr_t, hipsparseConstDnMatDescr_t, hipsparseDnMatDescr_t,
                                      hipDataType, hipsparseSpSMAlg_t, hipsparseSpSMDescr_t, void *buffer = nullptr);
#endif

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
