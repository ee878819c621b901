// hipBLAS: rocBLAS under other names. internal/hipblas-routines.h has the routines, and docs/blas.md describes them.
#ifndef HIPBLAS_H
#define HIPBLAS_H

#include <hip/hip_complex.h>
#include <hip/hip_runtime_api.h>
#include <hip/library_types.h>
#include <hipblas-common/hipblas-common.h>
#include <hipblas/hipblas-version.h>
#include <stdint.h>

typedef void *hipblasHandle_t;
typedef int8_t hipblasInt8;
typedef int64_t hipblasStride;

#if defined(__cplusplus) && defined(HIPBLAS_USE_HIP_HALF)
#include <hip/hip_fp16.h>
typedef __half hipblasHalf;
#else
typedef uint16_t hipblasHalf;
#endif

#if defined(HIPBLAS_USE_HIP_BFLOAT16) || defined(HIPBLAS_BFLOAT16_CLASS)
#include <hip/hip_bfloat16.h>
typedef hip_bfloat16 hipblasBfloat16;
#else
typedef struct hipblasBfloat16 {
  uint16_t data;
} hipblasBfloat16;
#endif

typedef enum { HIPBLAS_POINTER_MODE_HOST = 0, HIPBLAS_POINTER_MODE_DEVICE = 1 } hipblasPointerMode_t;
typedef enum { HIPBLAS_ATOMICS_NOT_ALLOWED = 0, HIPBLAS_ATOMICS_ALLOWED = 1 } hipblasAtomicsMode_t;
typedef enum { HIPBLAS_GEMM_DEFAULT = 160 } hipblasGemmAlgo_t;

typedef enum {
  HIPBLAS_DEFAULT_MATH = 0,
  HIPBLAS_XF32_XDL_MATH = 1,
  HIPBLAS_PEDANTIC_MATH = 2,
  HIPBLAS_TF32_TENSOR_OP_MATH = 3,
  HIPBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION = 4,
  HIPBLAS_TENSOR_OP_MATH = 5
} hipblasMath_t;

typedef enum {
  HIPBLAS_GEMM_FLAGS_NONE = 0,
  HIPBLAS_GEMM_FLAGS_USE_CU_EFFICIENCY = 2,
  HIPBLAS_GEMM_FLAGS_FP16_ALT_IMPL = 4,
  HIPBLAS_GEMM_FLAGS_CHECK_SOLUTION_INDEX = 8,
  HIPBLAS_GEMM_FLAGS_FP16_ALT_IMPL_RNZ = 16
} hipblasGemmFlags_t;

// ROCm 6's spellings.
typedef hipComplex hipblasComplex;
typedef hipDoubleComplex hipblasDoubleComplex;
typedef hipDataType hipblasDatatype_t;
// C has no overload that tells these from a compute type, and would take one for the other.
#ifdef __cplusplus
#define HIPBLAS_R_16F HIP_R_16F
#define HIPBLAS_R_32F HIP_R_32F
#define HIPBLAS_R_64F HIP_R_64F
#define HIPBLAS_C_16F HIP_C_16F
#define HIPBLAS_C_32F HIP_C_32F
#define HIPBLAS_C_64F HIP_C_64F
#define HIPBLAS_R_8I HIP_R_8I
#define HIPBLAS_R_8U HIP_R_8U
#define HIPBLAS_R_32I HIP_R_32I
#define HIPBLAS_R_32U HIP_R_32U
#define HIPBLAS_C_8I HIP_C_8I
#define HIPBLAS_C_8U HIP_C_8U
#define HIPBLAS_C_32I HIP_C_32I
#define HIPBLAS_C_32U HIP_C_32U
#define HIPBLAS_R_16B HIP_R_16BF
#define HIPBLAS_C_16B HIP_C_16BF
#endif
#define hipblasGemmEx_v2 hipblasGemmEx
#define hipblasGemmBatchedEx_v2 hipblasGemmBatchedEx
#define hipblasGemmStridedBatchedEx_v2 hipblasGemmStridedBatchedEx

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

hipblasStatus_t hipblasCreate(hipblasHandle_t *handle);
hipblasStatus_t hipblasDestroy(hipblasHandle_t handle);
hipblasStatus_t hipblasSetStream(hipblasHandle_t handle, hipStream_t stream);
hipblasStatus_t hipblasGetStream(hipblasHandle_t handle, hipStream_t *stream);
hipblasStatus_t hipblasSetPointerMode(hipblasHandle_t handle, hipblasPointerMode_t mode);
hipblasStatus_t hipblasGetPointerMode(hipblasHandle_t handle, hipblasPointerMode_t *mode);
hipblasStatus_t hipblasSetAtomicsMode(hipblasHandle_t handle, hipblasAtomicsMode_t mode);
hipblasStatus_t hipblasGetAtomicsMode(hipblasHandle_t handle, hipblasAtomicsMode_t *mode);
hipblasStatus_t hipblasSetMathMode(hipblasHandle_t handle, hipblasMath_t mode);
hipblasStatus_t hipblasGetMathMode(hipblasHandle_t handle, hipblasMath_t *mode);
hipblasStatus_t hipblasSetWorkspace(hipblasHandle_t handle, void *workspace, size_t bytes);
const char *hipblasStatusToString(hipblasStatus_t status);

hipblasStatus_t hipblasSetVector(int n, int elementBytes, const void *from, int fromInc, void *to, int toInc);
hipblasStatus_t hipblasGetVector(int n, int elementBytes, const void *from, int fromInc, void *to, int toInc);
hipblasStatus_t hipblasSetMatrix(int rows, int columns, int elementBytes, const void *from, int fromLd, void *to,
                                 int toLd);
hipblasStatus_t hipblasGetMatrix(int rows, int columns, int elementBytes, const void *from, int fromLd, void *to,
                                 int toLd);
hipblasStatus_t hipblasSetVectorAsync(int n, int elementBytes, const void *from, int fromInc, void *to, int toInc,
                                      hipStream_t stream);
hipblasStatus_t hipblasGetVectorAsync(int n, int elementBytes, const void *from, int fromInc, void *to, int toInc,
                                      hipStream_t stream);
hipblasStatus_t hipblasSetMatrixAsync(int rows, int columns, int elementBytes, const void *from, int fromLd, void *to,
                                      int toLd, hipStream_t stream);
hipblasStatus_t hipblasGetMatrixAsync(int rows, int columns, int elementBytes, const void *from, int fromLd, void *to,
                                      int toLd, hipStream_t stream);

#include <hipblas/internal/hipblas-routines.h>
#include <hipblas/internal/hipblas-solvers.h>

#pragma GCC visibility pop
#ifdef __cplusplus
}

// ROCm 6 and CUDA also take a data type for the precision of the arithmetic.
namespace hiptide_detail {
inline hipblasComputeType_t blasComputeType(hipDataType type) {
  if (type == HIP_R_16F) return HIPBLAS_COMPUTE_16F;
  if (type == HIP_R_32F || type == HIP_C_32F) return HIPBLAS_COMPUTE_32F;
  if (type == HIP_R_64F || type == HIP_C_64F) return HIPBLAS_COMPUTE_64F;
  if (type == HIP_R_32I) return HIPBLAS_COMPUTE_32I;
  return hipblasComputeType_t(HIPBLAS_COMPUTE_32I_PEDANTIC + 1); // Unknown, so the call is refused.
}
} // namespace hiptide_detail

inline hipblasStatus_t hipblasGemmEx(hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB,
                                     int m, int n, int k, const void *alpha, const void *a, hipDataType aType, int lda,
                                     const void *b, hipDataType bType, int ldb, const void *beta, void *c,
                                     hipDataType cType, int ldc, hipDataType computeType, hipblasGemmAlgo_t algo) {
  return hipblasGemmEx(handle, transA, transB, m, n, k, alpha, a, aType, lda, b, bType, ldb, beta, c, cType, ldc,
                       hiptide_detail::blasComputeType(computeType), algo);
}
inline hipblasStatus_t hipblasGemmBatchedEx(hipblasHandle_t handle, hipblasOperation_t transA,
                                            hipblasOperation_t transB, int m, int n, int k, const void *alpha,
                                            const void *const *a, hipDataType aType, int lda, const void *const *b,
                                            hipDataType bType, int ldb, const void *beta, void *const *c,
                                            hipDataType cType, int ldc, int batchCount, hipDataType computeType,
                                            hipblasGemmAlgo_t algo) {
  return hipblasGemmBatchedEx(handle, transA, transB, m, n, k, alpha, a, aType, lda, b, bType, ldb, beta, c, cType, ldc,
                              batchCount, hiptide_detail::blasComputeType(computeType), algo);
}
inline hipblasStatus_t hipblasGemmStridedBatchedEx(hipblasHandle_t handle, hipblasOperation_t transA,
                                                   hipblasOperation_t transB, int m, int n, int k, const void *alpha,
                                                   const void *a, hipDataType aType, int lda, hipblasStride strideA,
                                                   const void *b, hipDataType bType, int ldb, hipblasStride strideB,
                                                   const void *beta, void *c, hipDataType cType, int ldc,
                                                   hipblasStride strideC, int batchCount, hipDataType computeType,
                                                   hipblasGemmAlgo_t algo) {
  return hipblasGemmStridedBatchedEx(handle, transA, transB, m, n, k, alpha, a, aType, lda, strideA, b, bType, ldb,
                                     strideB, beta, c, cType, ldc, strideC, batchCount,
                                     hiptide_detail::blasComputeType(computeType), algo);
}
#endif

#endif
