// Part of hipblas/hipblas.h. Written by src/libraries/solver/api/write_api.py.
#pragma once

// clang-format off

// getrf
hipblasStatus_t hipblasSgetrf(hipblasHandle_t handle, int n, float *A, int lda, int *ipiv, int *info);
hipblasStatus_t hipblasDgetrf(hipblasHandle_t handle, int n, double *A, int lda, int *ipiv, int *info);
hipblasStatus_t hipblasCgetrf(hipblasHandle_t handle, int n, hipFloatComplex *A, int lda, int *ipiv, int *info);
hipblasStatus_t hipblasZgetrf(hipblasHandle_t handle, int n, hipDoubleComplex *A, int lda, int *ipiv, int *info);
hipblasStatus_t hipblasSgetrfBatched(hipblasHandle_t handle, int n, float *const *A, int lda, int *ipiv, int *info,
    int batchCount);
hipblasStatus_t hipblasDgetrfBatched(hipblasHandle_t handle, int n, double *const *A, int lda, int *ipiv, int *info,
    int batchCount);
hipblasStatus_t hipblasCgetrfBatched(hipblasHandle_t handle, int n, hipFloatComplex *const *A, int lda, int *ipiv,
    int *info, int batchCount);
hipblasStatus_t hipblasZgetrfBatched(hipblasHandle_t handle, int n, hipDoubleComplex *const *A, int lda, int *ipiv,
    int *info, int batchCount);
hipblasStatus_t hipblasSgetrfStridedBatched(hipblasHandle_t handle, int n, float *A, int lda, hipblasStride strideA,
    int *ipiv, hipblasStride strideIpiv, int *info, int batchCount);
hipblasStatus_t hipblasDgetrfStridedBatched(hipblasHandle_t handle, int n, double *A, int lda, hipblasStride strideA,
    int *ipiv, hipblasStride strideIpiv, int *info, int batchCount);
hipblasStatus_t hipblasCgetrfStridedBatched(hipblasHandle_t handle, int n, hipFloatComplex *A, int lda,
    hipblasStride strideA, int *ipiv, hipblasStride strideIpiv, int *info, int batchCount);
hipblasStatus_t hipblasZgetrfStridedBatched(hipblasHandle_t handle, int n, hipDoubleComplex *A, int lda,
    hipblasStride strideA, int *ipiv, hipblasStride strideIpiv, int *info, int batchCount);

// getrs
hipblasStatus_t hipblasSgetrs(hipblasHandle_t handle, hipblasOperation_t trans, int n, int nrhs, float *A, int lda,
    const int *ipiv, float *B, int ldb, int *info);
hipblasStatus_t hipblasDgetrs(hipblasHandle_t handle, hipblasOperation_t trans, int n, int nrhs, double *A, int lda,
    const int *ipiv, double *B, int ldb, int *info);
hipblasStatus_t hipblasCgetrs(hipblasHandle_t handle, hipblasOperation_t trans, int n, int nrhs, hipFloatComplex *A,
    int lda, const int *ipiv, hipFloatComplex *B, int ldb, int *info);
hipblasStatus_t hipblasZgetrs(hipblasHandle_t handle, hipblasOperation_t trans, int n, int nrhs, hipDoubleComplex *A,
    int lda, const int *ipiv, hipDoubleComplex *B, int ldb, int *info);
hipblasStatus_t hipblasSgetrsBatched(hipblasHandle_t handle, hipblasOperation_t trans, int n, int nrhs, float *const *A,
    int lda, const int *ipiv, float *const *B, int ldb, int *info, int batchCount);
hipblasStatus_t hipblasDgetrsBatched(hipblasHandle_t handle, hipblasOperation_t trans, int n, int nrhs,
    double *const *A, int lda, const int *ipiv, double *const *B, int ldb, int *info, int batchCount);
hipblasStatus_t hipblasCgetrsBatched(hipblasHandle_t handle, hipblasOperation_t trans, int n, int nrhs,
    hipFloatComplex *const *A, int lda, const int *ipiv, hipFloatComplex *const *B, int ldb, int *info, int batchCount);
hipblasStatus_t hipblasZgetrsBatched(hipblasHandle_t handle, hipblasOperation_t trans, int n, int nrhs,
    hipDoubleComplex *const *A, int lda, const int *ipiv, hipDoubleComplex *const *B, int ldb, int *info,
    int batchCount);
hipblasStatus_t hipblasSgetrsStridedBatched(hipblasHandle_t handle, hipblasOperation_t trans, int n, int nrhs, float *A,
    int lda, hipblasStride strideA, const int *ipiv, hipblasStride strideIpiv, float *B, int ldb, hipblasStride strideB,
    int *info, int batchCount);
hipblasStatus_t hipblasDgetrsStridedBatched(hipblasHandle_t handle, hipblasOperation_t trans, int n, int nrhs,
    double *A, int lda, hipblasStride strideA, const int *ipiv, hipblasStride strideIpiv, double *B, int ldb,
    hipblasStride strideB, int *info, int batchCount);
hipblasStatus_t hipblasCgetrsStridedBatched(hipblasHandle_t handle, hipblasOperation_t trans, int n, int nrhs,
    hipFloatComplex *A, int lda, hipblasStride strideA, const int *ipiv, hipblasStride strideIpiv, hipFloatComplex *B,
    int ldb, hipblasStride strideB, int *info, int batchCount);
hipblasStatus_t hipblasZgetrsStridedBatched(hipblasHandle_t handle, hipblasOperation_t trans, int n, int nrhs,
    hipDoubleComplex *A, int lda, hipblasStride strideA, const int *ipiv, hipblasStride strideIpiv, hipDoubleComplex *B,
    int ldb, hipblasStride strideB, int *info, int batchCount);

// getri
hipblasStatus_t hipblasSgetriBatched(hipblasHandle_t handle, int n, float *const *A, int lda, int *ipiv,
    float *const *Ainv, int ldainv, int *info, int batchCount);
hipblasStatus_t hipblasDgetriBatched(hipblasHandle_t handle, int n, double *const *A, int lda, int *ipiv,
    double *const *Ainv, int ldainv, int *info, int batchCount);
hipblasStatus_t hipblasCgetriBatched(hipblasHandle_t handle, int n, hipFloatComplex *const *A, int lda, int *ipiv,
    hipFloatComplex *const *Ainv, int ldainv, int *info, int batchCount);
hipblasStatus_t hipblasZgetriBatched(hipblasHandle_t handle, int n, hipDoubleComplex *const *A, int lda, int *ipiv,
    hipDoubleComplex *const *Ainv, int ldainv, int *info, int batchCount);

// geqrf
hipblasStatus_t hipblasSgeqrf(hipblasHandle_t handle, int m, int n, float *A, int lda, float *tau, int *info);
hipblasStatus_t hipblasDgeqrf(hipblasHandle_t handle, int m, int n, double *A, int lda, double *tau, int *info);
hipblasStatus_t hipblasCgeqrf(hipblasHandle_t handle, int m, int n, hipFloatComplex *A, int lda, hipFloatComplex *tau,
    int *info);
hipblasStatus_t hipblasZgeqrf(hipblasHandle_t handle, int m, int n, hipDoubleComplex *A, int lda, hipDoubleComplex *tau,
    int *info);
hipblasStatus_t hipblasSgeqrfBatched(hipblasHandle_t handle, int m, int n, float *const *A, int lda, float *const *tau,
    int *info, int batchCount);
hipblasStatus_t hipblasDgeqrfBatched(hipblasHandle_t handle, int m, int n, double *const *A, int lda,
    double *const *tau, int *info, int batchCount);
hipblasStatus_t hipblasCgeqrfBatched(hipblasHandle_t handle, int m, int n, hipFloatComplex *const *A, int lda,
    hipFloatComplex *const *tau, int *info, int batchCount);
hipblasStatus_t hipblasZgeqrfBatched(hipblasHandle_t handle, int m, int n, hipDoubleComplex *const *A, int lda,
    hipDoubleComplex *const *tau, int *info, int batchCount);
hipblasStatus_t hipblasSgeqrfStridedBatched(hipblasHandle_t handle, int m, int n, float *A, int lda,
    hipblasStride strideA, float *tau, hipblasStride strideTau, int *info, int batchCount);
hipblasStatus_t hipblasDgeqrfStridedBatched(hipblasHandle_t handle, int m, int n, double *A, int lda,
    hipblasStride strideA, double *tau, hipblasStride strideTau, int *info, int batchCount);
hipblasStatus_t hipblasCgeqrfStridedBatched(hipblasHandle_t handle, int m, int n, hipFloatComplex *A, int lda,
    hipblasStride strideA, hipFloatComplex *tau, hipblasStride strideTau, int *info, int batchCount);
hipblasStatus_t hipblasZgeqrfStridedBatched(hipblasHandle_t handle, int m, int n, hipDoubleComplex *A, int lda,
    hipblasStride strideA, hipDoubleComplex *tau, hipblasStride strideTau, int *info, int batchCount);

// gels
hipblasStatus_t hipblasSgels(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int nrhs, float *A,
    int lda, float *B, int ldb, int *info, int *deviceInfo);
hipblasStatus_t hipblasDgels(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int nrhs, double *A,
    int lda, double *B, int ldb, int *info, int *deviceInfo);
hipblasStatus_t hipblasCgels(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int nrhs,
    hipFloatComplex *A, int lda, hipFloatComplex *B, int ldb, int *info, int *deviceInfo);
hipblasStatus_t hipblasZgels(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int nrhs,
    hipDoubleComplex *A, int lda, hipDoubleComplex *B, int ldb, int *info, int *deviceInfo);
hipblasStatus_t hipblasSgelsBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int nrhs,
    float *const *A, int lda, float *const *B, int ldb, int *info, int *deviceInfo, int batchCount);
hipblasStatus_t hipblasDgelsBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int nrhs,
    double *const *A, int lda, double *const *B, int ldb, int *info, int *deviceInfo, int batchCount);
hipblasStatus_t hipblasCgelsBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int nrhs,
    hipFloatComplex *const *A, int lda, hipFloatComplex *const *B, int ldb, int *info, int *deviceInfo, int batchCount);
hipblasStatus_t hipblasZgelsBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int nrhs,
    hipDoubleComplex *const *A, int lda, hipDoubleComplex *const *B, int ldb, int *info, int *deviceInfo,
    int batchCount);
hipblasStatus_t hipblasSgelsStridedBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int nrhs,
    float *A, int lda, hipblasStride strideA, float *B, int ldb, hipblasStride strideB, int *info, int *deviceInfo,
    int batchCount);
hipblasStatus_t hipblasDgelsStridedBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int nrhs,
    double *A, int lda, hipblasStride strideA, double *B, int ldb, hipblasStride strideB, int *info, int *deviceInfo,
    int batchCount);
hipblasStatus_t hipblasCgelsStridedBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int nrhs,
    hipFloatComplex *A, int lda, hipblasStride strideA, hipFloatComplex *B, int ldb, hipblasStride strideB, int *info,
    int *deviceInfo, int batchCount);
hipblasStatus_t hipblasZgelsStridedBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int nrhs,
    hipDoubleComplex *A, int lda, hipblasStride strideA, hipDoubleComplex *B, int ldb, hipblasStride strideB, int *info,
    int *deviceInfo, int batchCount);

// clang-format on
