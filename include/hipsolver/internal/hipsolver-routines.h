// Part of hipsolver/hipsolver.h. Written by src/libraries/solver/api/write_api.py.
#pragma once

// clang-format off

// getrf
hipsolverStatus_t hipsolverSgetrf_bufferSize(hipsolverHandle_t handle, int m, int n, float *A, int lda, int *lwork);
hipsolverStatus_t hipsolverDgetrf_bufferSize(hipsolverHandle_t handle, int m, int n, double *A, int lda, int *lwork);
hipsolverStatus_t hipsolverCgetrf_bufferSize(hipsolverHandle_t handle, int m, int n, hipFloatComplex *A, int lda,
    int *lwork);
hipsolverStatus_t hipsolverZgetrf_bufferSize(hipsolverHandle_t handle, int m, int n, hipDoubleComplex *A, int lda,
    int *lwork);
hipsolverStatus_t hipsolverDnSgetrf_bufferSize(hipsolverHandle_t handle, int m, int n, float *A, int lda, int *lwork);
hipsolverStatus_t hipsolverDnDgetrf_bufferSize(hipsolverHandle_t handle, int m, int n, double *A, int lda, int *lwork);
hipsolverStatus_t hipsolverDnCgetrf_bufferSize(hipsolverHandle_t handle, int m, int n, hipFloatComplex *A, int lda,
    int *lwork);
hipsolverStatus_t hipsolverDnZgetrf_bufferSize(hipsolverHandle_t handle, int m, int n, hipDoubleComplex *A, int lda,
    int *lwork);
hipsolverStatus_t hipsolverSgetrf(hipsolverHandle_t handle, int m, int n, float *A, int lda, float *work, int lwork,
    int *ipiv, int *info);
hipsolverStatus_t hipsolverDgetrf(hipsolverHandle_t handle, int m, int n, double *A, int lda, double *work, int lwork,
    int *ipiv, int *info);
hipsolverStatus_t hipsolverCgetrf(hipsolverHandle_t handle, int m, int n, hipFloatComplex *A, int lda,
    hipFloatComplex *work, int lwork, int *ipiv, int *info);
hipsolverStatus_t hipsolverZgetrf(hipsolverHandle_t handle, int m, int n, hipDoubleComplex *A, int lda,
    hipDoubleComplex *work, int lwork, int *ipiv, int *info);
hipsolverStatus_t hipsolverDnSgetrf(hipsolverHandle_t handle, int m, int n, float *A, int lda, float *work, int *ipiv,
    int *info);
hipsolverStatus_t hipsolverDnDgetrf(hipsolverHandle_t handle, int m, int n, double *A, int lda, double *work, int *ipiv,
    int *info);
hipsolverStatus_t hipsolverDnCgetrf(hipsolverHandle_t handle, int m, int n, hipFloatComplex *A, int lda,
    hipFloatComplex *work, int *ipiv, int *info);
hipsolverStatus_t hipsolverDnZgetrf(hipsolverHandle_t handle, int m, int n, hipDoubleComplex *A, int lda,
    hipDoubleComplex *work, int *ipiv, int *info);
hipsolverStatus_t hipsolverDnXgetrf_bufferSize(hipsolverHandle_t handle, hipsolverDnParams_t params, int64_t m,
    int64_t n, hipDataType dataTypeA, const void *A, int64_t lda, hipDataType computeType, size_t *onDevice,
    size_t *onHost);
hipsolverStatus_t hipsolverDnXgetrf(hipsolverHandle_t handle, hipsolverDnParams_t params, int64_t m, int64_t n,
    hipDataType dataTypeA, void *A, int64_t lda, int64_t *ipiv, hipDataType computeType, void *workOnDevice,
    size_t lworkOnDevice, void *workOnHost, size_t lworkOnHost, int *info);

// getrs
hipsolverStatus_t hipsolverSgetrs_bufferSize(hipsolverHandle_t handle, hipblasOperation_t trans, int n, int nrhs,
    float *A, int lda, int *ipiv, float *B, int ldb, int *lwork);
hipsolverStatus_t hipsolverDgetrs_bufferSize(hipsolverHandle_t handle, hipblasOperation_t trans, int n, int nrhs,
    double *A, int lda, int *ipiv, double *B, int ldb, int *lwork);
hipsolverStatus_t hipsolverCgetrs_bufferSize(hipsolverHandle_t handle, hipblasOperation_t trans, int n, int nrhs,
    hipFloatComplex *A, int lda, int *ipiv, hipFloatComplex *B, int ldb, int *lwork);
hipsolverStatus_t hipsolverZgetrs_bufferSize(hipsolverHandle_t handle, hipblasOperation_t trans, int n, int nrhs,
    hipDoubleComplex *A, int lda, int *ipiv, hipDoubleComplex *B, int ldb, int *lwork);
hipsolverStatus_t hipsolverSgetrs(hipsolverHandle_t handle, hipblasOperation_t trans, int n, int nrhs, float *A,
    int lda, int *ipiv, float *B, int ldb, float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDgetrs(hipsolverHandle_t handle, hipblasOperation_t trans, int n, int nrhs, double *A,
    int lda, int *ipiv, double *B, int ldb, double *work, int lwork, int *info);
hipsolverStatus_t hipsolverCgetrs(hipsolverHandle_t handle, hipblasOperation_t trans, int n, int nrhs,
    hipFloatComplex *A, int lda, int *ipiv, hipFloatComplex *B, int ldb, hipFloatComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverZgetrs(hipsolverHandle_t handle, hipblasOperation_t trans, int n, int nrhs,
    hipDoubleComplex *A, int lda, int *ipiv, hipDoubleComplex *B, int ldb, hipDoubleComplex *work, int lwork,
    int *info);
hipsolverStatus_t hipsolverDnSgetrs(hipsolverHandle_t handle, hipblasOperation_t trans, int n, int nrhs, const float *A,
    int lda, const int *ipiv, float *B, int ldb, int *info);
hipsolverStatus_t hipsolverDnDgetrs(hipsolverHandle_t handle, hipblasOperation_t trans, int n, int nrhs,
    const double *A, int lda, const int *ipiv, double *B, int ldb, int *info);
hipsolverStatus_t hipsolverDnCgetrs(hipsolverHandle_t handle, hipblasOperation_t trans, int n, int nrhs,
    const hipFloatComplex *A, int lda, const int *ipiv, hipFloatComplex *B, int ldb, int *info);
hipsolverStatus_t hipsolverDnZgetrs(hipsolverHandle_t handle, hipblasOperation_t trans, int n, int nrhs,
    const hipDoubleComplex *A, int lda, const int *ipiv, hipDoubleComplex *B, int ldb, int *info);
hipsolverStatus_t hipsolverDnXgetrs(hipsolverHandle_t handle, hipsolverDnParams_t params, hipblasOperation_t trans,
    int64_t n, int64_t nrhs, hipDataType dataTypeA, const void *A, int64_t lda, const int64_t *ipiv,
    hipDataType dataTypeB, void *B, int64_t ldb, int *info);

// gesv
hipsolverStatus_t hipsolverSSgesv_bufferSize(hipsolverHandle_t handle, int n, int nrhs, float *A, int lda, int *ipiv,
    float *B, int ldb, float *X, int ldx, size_t *lwork);
hipsolverStatus_t hipsolverDDgesv_bufferSize(hipsolverHandle_t handle, int n, int nrhs, double *A, int lda, int *ipiv,
    double *B, int ldb, double *X, int ldx, size_t *lwork);
hipsolverStatus_t hipsolverCCgesv_bufferSize(hipsolverHandle_t handle, int n, int nrhs, hipFloatComplex *A, int lda,
    int *ipiv, hipFloatComplex *B, int ldb, hipFloatComplex *X, int ldx, size_t *lwork);
hipsolverStatus_t hipsolverZZgesv_bufferSize(hipsolverHandle_t handle, int n, int nrhs, hipDoubleComplex *A, int lda,
    int *ipiv, hipDoubleComplex *B, int ldb, hipDoubleComplex *X, int ldx, size_t *lwork);
hipsolverStatus_t hipsolverDnSSgesv_bufferSize(hipsolverHandle_t handle, int n, int nrhs, float *A, int lda, int *ipiv,
    float *B, int ldb, float *X, int ldx, void *work, size_t *lwork);
hipsolverStatus_t hipsolverDnDDgesv_bufferSize(hipsolverHandle_t handle, int n, int nrhs, double *A, int lda, int *ipiv,
    double *B, int ldb, double *X, int ldx, void *work, size_t *lwork);
hipsolverStatus_t hipsolverDnCCgesv_bufferSize(hipsolverHandle_t handle, int n, int nrhs, hipFloatComplex *A, int lda,
    int *ipiv, hipFloatComplex *B, int ldb, hipFloatComplex *X, int ldx, void *work, size_t *lwork);
hipsolverStatus_t hipsolverDnZZgesv_bufferSize(hipsolverHandle_t handle, int n, int nrhs, hipDoubleComplex *A, int lda,
    int *ipiv, hipDoubleComplex *B, int ldb, hipDoubleComplex *X, int ldx, void *work, size_t *lwork);
hipsolverStatus_t hipsolverSSgesv(hipsolverHandle_t handle, int n, int nrhs, float *A, int lda, int *ipiv, float *B,
    int ldb, float *X, int ldx, void *work, size_t lwork, int *niters, int *info);
hipsolverStatus_t hipsolverDDgesv(hipsolverHandle_t handle, int n, int nrhs, double *A, int lda, int *ipiv, double *B,
    int ldb, double *X, int ldx, void *work, size_t lwork, int *niters, int *info);
hipsolverStatus_t hipsolverCCgesv(hipsolverHandle_t handle, int n, int nrhs, hipFloatComplex *A, int lda, int *ipiv,
    hipFloatComplex *B, int ldb, hipFloatComplex *X, int ldx, void *work, size_t lwork, int *niters, int *info);
hipsolverStatus_t hipsolverZZgesv(hipsolverHandle_t handle, int n, int nrhs, hipDoubleComplex *A, int lda, int *ipiv,
    hipDoubleComplex *B, int ldb, hipDoubleComplex *X, int ldx, void *work, size_t lwork, int *niters, int *info);
hipsolverStatus_t hipsolverDnSSgesv(hipsolverHandle_t handle, int n, int nrhs, float *A, int lda, int *ipiv, float *B,
    int ldb, float *X, int ldx, void *work, size_t lwork, int *niters, int *info);
hipsolverStatus_t hipsolverDnDDgesv(hipsolverHandle_t handle, int n, int nrhs, double *A, int lda, int *ipiv, double *B,
    int ldb, double *X, int ldx, void *work, size_t lwork, int *niters, int *info);
hipsolverStatus_t hipsolverDnCCgesv(hipsolverHandle_t handle, int n, int nrhs, hipFloatComplex *A, int lda, int *ipiv,
    hipFloatComplex *B, int ldb, hipFloatComplex *X, int ldx, void *work, size_t lwork, int *niters, int *info);
hipsolverStatus_t hipsolverDnZZgesv(hipsolverHandle_t handle, int n, int nrhs, hipDoubleComplex *A, int lda, int *ipiv,
    hipDoubleComplex *B, int ldb, hipDoubleComplex *X, int ldx, void *work, size_t lwork, int *niters, int *info);

// potrf
hipsolverStatus_t hipsolverSpotrf_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float *A, int lda,
    int *lwork);
hipsolverStatus_t hipsolverDpotrf_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double *A,
    int lda, int *lwork);
hipsolverStatus_t hipsolverCpotrf_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n,
    hipFloatComplex *A, int lda, int *lwork);
hipsolverStatus_t hipsolverZpotrf_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n,
    hipDoubleComplex *A, int lda, int *lwork);
hipsolverStatus_t hipsolverDnSpotrf_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float *A,
    int lda, int *lwork);
hipsolverStatus_t hipsolverDnDpotrf_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double *A,
    int lda, int *lwork);
hipsolverStatus_t hipsolverDnCpotrf_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n,
    hipFloatComplex *A, int lda, int *lwork);
hipsolverStatus_t hipsolverDnZpotrf_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n,
    hipDoubleComplex *A, int lda, int *lwork);
hipsolverStatus_t hipsolverSpotrf(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float *A, int lda,
    float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDpotrf(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double *A, int lda,
    double *work, int lwork, int *info);
hipsolverStatus_t hipsolverCpotrf(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipFloatComplex *A, int lda,
    hipFloatComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverZpotrf(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipDoubleComplex *A, int lda,
    hipDoubleComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnSpotrf(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float *A, int lda,
    float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnDpotrf(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double *A, int lda,
    double *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnCpotrf(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipFloatComplex *A,
    int lda, hipFloatComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnZpotrf(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipDoubleComplex *A,
    int lda, hipDoubleComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverSpotrfBatched_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float **A,
    int lda, int *lwork, int batchCount);
hipsolverStatus_t hipsolverDpotrfBatched_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double **A,
    int lda, int *lwork, int batchCount);
hipsolverStatus_t hipsolverCpotrfBatched_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n,
    hipFloatComplex **A, int lda, int *lwork, int batchCount);
hipsolverStatus_t hipsolverZpotrfBatched_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n,
    hipDoubleComplex **A, int lda, int *lwork, int batchCount);
hipsolverStatus_t hipsolverSpotrfBatched(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float **A, int lda,
    float *work, int lwork, int *info, int batchCount);
hipsolverStatus_t hipsolverDpotrfBatched(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double **A, int lda,
    double *work, int lwork, int *info, int batchCount);
hipsolverStatus_t hipsolverCpotrfBatched(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipFloatComplex **A,
    int lda, hipFloatComplex *work, int lwork, int *info, int batchCount);
hipsolverStatus_t hipsolverZpotrfBatched(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipDoubleComplex **A,
    int lda, hipDoubleComplex *work, int lwork, int *info, int batchCount);
hipsolverStatus_t hipsolverDnSpotrfBatched(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float **A, int lda,
    int *info, int batchCount);
hipsolverStatus_t hipsolverDnDpotrfBatched(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double **A, int lda,
    int *info, int batchCount);
hipsolverStatus_t hipsolverDnCpotrfBatched(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipFloatComplex **A,
    int lda, int *info, int batchCount);
hipsolverStatus_t hipsolverDnZpotrfBatched(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n,
    hipDoubleComplex **A, int lda, int *info, int batchCount);
hipsolverStatus_t hipsolverDnXpotrf_bufferSize(hipsolverHandle_t handle, hipsolverDnParams_t params,
    hipblasFillMode_t uplo, int64_t n, hipDataType dataTypeA, const void *A, int64_t lda, hipDataType computeType,
    size_t *onDevice, size_t *onHost);
hipsolverStatus_t hipsolverDnXpotrf(hipsolverHandle_t handle, hipsolverDnParams_t params, hipblasFillMode_t uplo,
    int64_t n, hipDataType dataTypeA, void *A, int64_t lda, hipDataType computeType, void *workOnDevice,
    size_t lworkOnDevice, void *workOnHost, size_t lworkOnHost, int *info);

// potrs
hipsolverStatus_t hipsolverSpotrs_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs,
    float *A, int lda, float *B, int ldb, int *lwork);
hipsolverStatus_t hipsolverDpotrs_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs,
    double *A, int lda, double *B, int ldb, int *lwork);
hipsolverStatus_t hipsolverCpotrs_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs,
    hipFloatComplex *A, int lda, hipFloatComplex *B, int ldb, int *lwork);
hipsolverStatus_t hipsolverZpotrs_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs,
    hipDoubleComplex *A, int lda, hipDoubleComplex *B, int ldb, int *lwork);
hipsolverStatus_t hipsolverSpotrs(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs, float *A, int lda,
    float *B, int ldb, float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDpotrs(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs, double *A, int lda,
    double *B, int ldb, double *work, int lwork, int *info);
hipsolverStatus_t hipsolverCpotrs(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs, hipFloatComplex *A,
    int lda, hipFloatComplex *B, int ldb, hipFloatComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverZpotrs(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs,
    hipDoubleComplex *A, int lda, hipDoubleComplex *B, int ldb, hipDoubleComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnSpotrs(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs, const float *A,
    int lda, float *B, int ldb, int *info);
hipsolverStatus_t hipsolverDnDpotrs(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs, const double *A,
    int lda, double *B, int ldb, int *info);
hipsolverStatus_t hipsolverDnCpotrs(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs,
    const hipFloatComplex *A, int lda, hipFloatComplex *B, int ldb, int *info);
hipsolverStatus_t hipsolverDnZpotrs(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs,
    const hipDoubleComplex *A, int lda, hipDoubleComplex *B, int ldb, int *info);
hipsolverStatus_t hipsolverSpotrsBatched_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs,
    float **A, int lda, float **B, int ldb, int *lwork, int batchCount);
hipsolverStatus_t hipsolverDpotrsBatched_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs,
    double **A, int lda, double **B, int ldb, int *lwork, int batchCount);
hipsolverStatus_t hipsolverCpotrsBatched_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs,
    hipFloatComplex **A, int lda, hipFloatComplex **B, int ldb, int *lwork, int batchCount);
hipsolverStatus_t hipsolverZpotrsBatched_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs,
    hipDoubleComplex **A, int lda, hipDoubleComplex **B, int ldb, int *lwork, int batchCount);
hipsolverStatus_t hipsolverSpotrsBatched(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs, float **A,
    int lda, float **B, int ldb, float *work, int lwork, int *info, int batchCount);
hipsolverStatus_t hipsolverDpotrsBatched(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs, double **A,
    int lda, double **B, int ldb, double *work, int lwork, int *info, int batchCount);
hipsolverStatus_t hipsolverCpotrsBatched(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs,
    hipFloatComplex **A, int lda, hipFloatComplex **B, int ldb, hipFloatComplex *work, int lwork, int *info,
    int batchCount);
hipsolverStatus_t hipsolverZpotrsBatched(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs,
    hipDoubleComplex **A, int lda, hipDoubleComplex **B, int ldb, hipDoubleComplex *work, int lwork, int *info,
    int batchCount);
hipsolverStatus_t hipsolverDnSpotrsBatched(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs, float **A,
    int lda, float **B, int ldb, int *info, int batchCount);
hipsolverStatus_t hipsolverDnDpotrsBatched(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs,
    double **A, int lda, double **B, int ldb, int *info, int batchCount);
hipsolverStatus_t hipsolverDnCpotrsBatched(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs,
    hipFloatComplex **A, int lda, hipFloatComplex **B, int ldb, int *info, int batchCount);
hipsolverStatus_t hipsolverDnZpotrsBatched(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs,
    hipDoubleComplex **A, int lda, hipDoubleComplex **B, int ldb, int *info, int batchCount);
hipsolverStatus_t hipsolverDnXpotrs(hipsolverHandle_t handle, hipsolverDnParams_t params, hipblasFillMode_t uplo,
    int64_t n, int64_t nrhs, hipDataType dataTypeA, const void *A, int64_t lda, hipDataType dataTypeB, void *B,
    int64_t ldb, int *info);

// potri
hipsolverStatus_t hipsolverSpotri_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float *A, int lda,
    int *lwork);
hipsolverStatus_t hipsolverDpotri_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double *A,
    int lda, int *lwork);
hipsolverStatus_t hipsolverCpotri_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n,
    hipFloatComplex *A, int lda, int *lwork);
hipsolverStatus_t hipsolverZpotri_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n,
    hipDoubleComplex *A, int lda, int *lwork);
hipsolverStatus_t hipsolverDnSpotri_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float *A,
    int lda, int *lwork);
hipsolverStatus_t hipsolverDnDpotri_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double *A,
    int lda, int *lwork);
hipsolverStatus_t hipsolverDnCpotri_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n,
    hipFloatComplex *A, int lda, int *lwork);
hipsolverStatus_t hipsolverDnZpotri_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n,
    hipDoubleComplex *A, int lda, int *lwork);
hipsolverStatus_t hipsolverSpotri(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float *A, int lda,
    float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDpotri(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double *A, int lda,
    double *work, int lwork, int *info);
hipsolverStatus_t hipsolverCpotri(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipFloatComplex *A, int lda,
    hipFloatComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverZpotri(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipDoubleComplex *A, int lda,
    hipDoubleComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnSpotri(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float *A, int lda,
    float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnDpotri(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double *A, int lda,
    double *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnCpotri(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipFloatComplex *A,
    int lda, hipFloatComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnZpotri(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipDoubleComplex *A,
    int lda, hipDoubleComplex *work, int lwork, int *info);

// sytrf
hipsolverStatus_t hipsolverSsytrf_bufferSize(hipsolverHandle_t handle, int n, float *A, int lda, int *lwork);
hipsolverStatus_t hipsolverDsytrf_bufferSize(hipsolverHandle_t handle, int n, double *A, int lda, int *lwork);
hipsolverStatus_t hipsolverCsytrf_bufferSize(hipsolverHandle_t handle, int n, hipFloatComplex *A, int lda, int *lwork);
hipsolverStatus_t hipsolverZsytrf_bufferSize(hipsolverHandle_t handle, int n, hipDoubleComplex *A, int lda, int *lwork);
hipsolverStatus_t hipsolverDnSsytrf_bufferSize(hipsolverHandle_t handle, int n, float *A, int lda, int *lwork);
hipsolverStatus_t hipsolverDnDsytrf_bufferSize(hipsolverHandle_t handle, int n, double *A, int lda, int *lwork);
hipsolverStatus_t hipsolverDnCsytrf_bufferSize(hipsolverHandle_t handle, int n, hipFloatComplex *A, int lda,
    int *lwork);
hipsolverStatus_t hipsolverDnZsytrf_bufferSize(hipsolverHandle_t handle, int n, hipDoubleComplex *A, int lda,
    int *lwork);
hipsolverStatus_t hipsolverSsytrf(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float *A, int lda, int *ipiv,
    float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDsytrf(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double *A, int lda,
    int *ipiv, double *work, int lwork, int *info);
hipsolverStatus_t hipsolverCsytrf(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipFloatComplex *A, int lda,
    int *ipiv, hipFloatComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverZsytrf(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipDoubleComplex *A, int lda,
    int *ipiv, hipDoubleComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnSsytrf(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float *A, int lda,
    int *ipiv, float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnDsytrf(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double *A, int lda,
    int *ipiv, double *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnCsytrf(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipFloatComplex *A,
    int lda, int *ipiv, hipFloatComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnZsytrf(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipDoubleComplex *A,
    int lda, int *ipiv, hipDoubleComplex *work, int lwork, int *info);

// geqrf
hipsolverStatus_t hipsolverSgeqrf_bufferSize(hipsolverHandle_t handle, int m, int n, float *A, int lda, int *lwork);
hipsolverStatus_t hipsolverDgeqrf_bufferSize(hipsolverHandle_t handle, int m, int n, double *A, int lda, int *lwork);
hipsolverStatus_t hipsolverCgeqrf_bufferSize(hipsolverHandle_t handle, int m, int n, hipFloatComplex *A, int lda,
    int *lwork);
hipsolverStatus_t hipsolverZgeqrf_bufferSize(hipsolverHandle_t handle, int m, int n, hipDoubleComplex *A, int lda,
    int *lwork);
hipsolverStatus_t hipsolverDnSgeqrf_bufferSize(hipsolverHandle_t handle, int m, int n, float *A, int lda, int *lwork);
hipsolverStatus_t hipsolverDnDgeqrf_bufferSize(hipsolverHandle_t handle, int m, int n, double *A, int lda, int *lwork);
hipsolverStatus_t hipsolverDnCgeqrf_bufferSize(hipsolverHandle_t handle, int m, int n, hipFloatComplex *A, int lda,
    int *lwork);
hipsolverStatus_t hipsolverDnZgeqrf_bufferSize(hipsolverHandle_t handle, int m, int n, hipDoubleComplex *A, int lda,
    int *lwork);
hipsolverStatus_t hipsolverSgeqrf(hipsolverHandle_t handle, int m, int n, float *A, int lda, float *tau, float *work,
    int lwork, int *info);
hipsolverStatus_t hipsolverDgeqrf(hipsolverHandle_t handle, int m, int n, double *A, int lda, double *tau, double *work,
    int lwork, int *info);
hipsolverStatus_t hipsolverCgeqrf(hipsolverHandle_t handle, int m, int n, hipFloatComplex *A, int lda,
    hipFloatComplex *tau, hipFloatComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverZgeqrf(hipsolverHandle_t handle, int m, int n, hipDoubleComplex *A, int lda,
    hipDoubleComplex *tau, hipDoubleComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnSgeqrf(hipsolverHandle_t handle, int m, int n, float *A, int lda, float *tau, float *work,
    int lwork, int *info);
hipsolverStatus_t hipsolverDnDgeqrf(hipsolverHandle_t handle, int m, int n, double *A, int lda, double *tau,
    double *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnCgeqrf(hipsolverHandle_t handle, int m, int n, hipFloatComplex *A, int lda,
    hipFloatComplex *tau, hipFloatComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnZgeqrf(hipsolverHandle_t handle, int m, int n, hipDoubleComplex *A, int lda,
    hipDoubleComplex *tau, hipDoubleComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnXgeqrf_bufferSize(hipsolverHandle_t handle, hipsolverDnParams_t params, int64_t m,
    int64_t n, hipDataType dataTypeA, const void *A, int64_t lda, hipDataType dataTypeTau, const void *tau,
    hipDataType computeType, size_t *onDevice, size_t *onHost);
hipsolverStatus_t hipsolverDnXgeqrf(hipsolverHandle_t handle, hipsolverDnParams_t params, int64_t m, int64_t n,
    hipDataType dataTypeA, void *A, int64_t lda, hipDataType dataTypeTau, void *tau, hipDataType computeType,
    void *workOnDevice, size_t lworkOnDevice, void *workOnHost, size_t lworkOnHost, int *info);

// orgqr
hipsolverStatus_t hipsolverSorgqr_bufferSize(hipsolverHandle_t handle, int m, int n, int k, float *A, int lda,
    float *tau, int *lwork);
hipsolverStatus_t hipsolverDorgqr_bufferSize(hipsolverHandle_t handle, int m, int n, int k, double *A, int lda,
    double *tau, int *lwork);
hipsolverStatus_t hipsolverCungqr_bufferSize(hipsolverHandle_t handle, int m, int n, int k, hipFloatComplex *A, int lda,
    hipFloatComplex *tau, int *lwork);
hipsolverStatus_t hipsolverZungqr_bufferSize(hipsolverHandle_t handle, int m, int n, int k, hipDoubleComplex *A,
    int lda, hipDoubleComplex *tau, int *lwork);
hipsolverStatus_t hipsolverDnSorgqr_bufferSize(hipsolverHandle_t handle, int m, int n, int k, const float *A, int lda,
    const float *tau, int *lwork);
hipsolverStatus_t hipsolverDnDorgqr_bufferSize(hipsolverHandle_t handle, int m, int n, int k, const double *A, int lda,
    const double *tau, int *lwork);
hipsolverStatus_t hipsolverDnCungqr_bufferSize(hipsolverHandle_t handle, int m, int n, int k, const hipFloatComplex *A,
    int lda, const hipFloatComplex *tau, int *lwork);
hipsolverStatus_t hipsolverDnZungqr_bufferSize(hipsolverHandle_t handle, int m, int n, int k, const hipDoubleComplex *A,
    int lda, const hipDoubleComplex *tau, int *lwork);
hipsolverStatus_t hipsolverSorgqr(hipsolverHandle_t handle, int m, int n, int k, float *A, int lda, float *tau,
    float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDorgqr(hipsolverHandle_t handle, int m, int n, int k, double *A, int lda, double *tau,
    double *work, int lwork, int *info);
hipsolverStatus_t hipsolverCungqr(hipsolverHandle_t handle, int m, int n, int k, hipFloatComplex *A, int lda,
    hipFloatComplex *tau, hipFloatComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverZungqr(hipsolverHandle_t handle, int m, int n, int k, hipDoubleComplex *A, int lda,
    hipDoubleComplex *tau, hipDoubleComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnSorgqr(hipsolverHandle_t handle, int m, int n, int k, float *A, int lda, const float *tau,
    float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnDorgqr(hipsolverHandle_t handle, int m, int n, int k, double *A, int lda,
    const double *tau, double *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnCungqr(hipsolverHandle_t handle, int m, int n, int k, hipFloatComplex *A, int lda,
    const hipFloatComplex *tau, hipFloatComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnZungqr(hipsolverHandle_t handle, int m, int n, int k, hipDoubleComplex *A, int lda,
    const hipDoubleComplex *tau, hipDoubleComplex *work, int lwork, int *info);

// ormqr
hipsolverStatus_t hipsolverSormqr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans,
    int m, int n, int k, float *A, int lda, float *tau, float *C, int ldc, int *lwork);
hipsolverStatus_t hipsolverDormqr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans,
    int m, int n, int k, double *A, int lda, double *tau, double *C, int ldc, int *lwork);
hipsolverStatus_t hipsolverCunmqr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans,
    int m, int n, int k, hipFloatComplex *A, int lda, hipFloatComplex *tau, hipFloatComplex *C, int ldc, int *lwork);
hipsolverStatus_t hipsolverZunmqr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans,
    int m, int n, int k, hipDoubleComplex *A, int lda, hipDoubleComplex *tau, hipDoubleComplex *C, int ldc, int *lwork);
hipsolverStatus_t hipsolverDnSormqr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side,
    hipblasOperation_t trans, int m, int n, int k, const float *A, int lda, const float *tau, const float *C, int ldc,
    int *lwork);
hipsolverStatus_t hipsolverDnDormqr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side,
    hipblasOperation_t trans, int m, int n, int k, const double *A, int lda, const double *tau, const double *C,
    int ldc, int *lwork);
hipsolverStatus_t hipsolverDnCunmqr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side,
    hipblasOperation_t trans, int m, int n, int k, const hipFloatComplex *A, int lda, const hipFloatComplex *tau,
    const hipFloatComplex *C, int ldc, int *lwork);
hipsolverStatus_t hipsolverDnZunmqr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side,
    hipblasOperation_t trans, int m, int n, int k, const hipDoubleComplex *A, int lda, const hipDoubleComplex *tau,
    const hipDoubleComplex *C, int ldc, int *lwork);
hipsolverStatus_t hipsolverSormqr(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m,
    int n, int k, float *A, int lda, float *tau, float *C, int ldc, float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDormqr(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m,
    int n, int k, double *A, int lda, double *tau, double *C, int ldc, double *work, int lwork, int *info);
hipsolverStatus_t hipsolverCunmqr(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m,
    int n, int k, hipFloatComplex *A, int lda, hipFloatComplex *tau, hipFloatComplex *C, int ldc, hipFloatComplex *work,
    int lwork, int *info);
hipsolverStatus_t hipsolverZunmqr(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m,
    int n, int k, hipDoubleComplex *A, int lda, hipDoubleComplex *tau, hipDoubleComplex *C, int ldc,
    hipDoubleComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnSormqr(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m,
    int n, int k, const float *A, int lda, const float *tau, float *C, int ldc, float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnDormqr(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m,
    int n, int k, const double *A, int lda, const double *tau, double *C, int ldc, double *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnCunmqr(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m,
    int n, int k, const hipFloatComplex *A, int lda, const hipFloatComplex *tau, hipFloatComplex *C, int ldc,
    hipFloatComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnZunmqr(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m,
    int n, int k, const hipDoubleComplex *A, int lda, const hipDoubleComplex *tau, hipDoubleComplex *C, int ldc,
    hipDoubleComplex *work, int lwork, int *info);

// gels
hipsolverStatus_t hipsolverSSgels_bufferSize(hipsolverHandle_t handle, int m, int n, int nrhs, float *A, int lda,
    float *B, int ldb, float *X, int ldx, size_t *lwork);
hipsolverStatus_t hipsolverDDgels_bufferSize(hipsolverHandle_t handle, int m, int n, int nrhs, double *A, int lda,
    double *B, int ldb, double *X, int ldx, size_t *lwork);
hipsolverStatus_t hipsolverCCgels_bufferSize(hipsolverHandle_t handle, int m, int n, int nrhs, hipFloatComplex *A,
    int lda, hipFloatComplex *B, int ldb, hipFloatComplex *X, int ldx, size_t *lwork);
hipsolverStatus_t hipsolverZZgels_bufferSize(hipsolverHandle_t handle, int m, int n, int nrhs, hipDoubleComplex *A,
    int lda, hipDoubleComplex *B, int ldb, hipDoubleComplex *X, int ldx, size_t *lwork);
hipsolverStatus_t hipsolverDnSSgels_bufferSize(hipsolverHandle_t handle, int m, int n, int nrhs, float *A, int lda,
    float *B, int ldb, float *X, int ldx, void *work, size_t *lwork);
hipsolverStatus_t hipsolverDnDDgels_bufferSize(hipsolverHandle_t handle, int m, int n, int nrhs, double *A, int lda,
    double *B, int ldb, double *X, int ldx, void *work, size_t *lwork);
hipsolverStatus_t hipsolverDnCCgels_bufferSize(hipsolverHandle_t handle, int m, int n, int nrhs, hipFloatComplex *A,
    int lda, hipFloatComplex *B, int ldb, hipFloatComplex *X, int ldx, void *work, size_t *lwork);
hipsolverStatus_t hipsolverDnZZgels_bufferSize(hipsolverHandle_t handle, int m, int n, int nrhs, hipDoubleComplex *A,
    int lda, hipDoubleComplex *B, int ldb, hipDoubleComplex *X, int ldx, void *work, size_t *lwork);
hipsolverStatus_t hipsolverSSgels(hipsolverHandle_t handle, int m, int n, int nrhs, float *A, int lda, float *B,
    int ldb, float *X, int ldx, void *work, size_t lwork, int *niters, int *info);
hipsolverStatus_t hipsolverDDgels(hipsolverHandle_t handle, int m, int n, int nrhs, double *A, int lda, double *B,
    int ldb, double *X, int ldx, void *work, size_t lwork, int *niters, int *info);
hipsolverStatus_t hipsolverCCgels(hipsolverHandle_t handle, int m, int n, int nrhs, hipFloatComplex *A, int lda,
    hipFloatComplex *B, int ldb, hipFloatComplex *X, int ldx, void *work, size_t lwork, int *niters, int *info);
hipsolverStatus_t hipsolverZZgels(hipsolverHandle_t handle, int m, int n, int nrhs, hipDoubleComplex *A, int lda,
    hipDoubleComplex *B, int ldb, hipDoubleComplex *X, int ldx, void *work, size_t lwork, int *niters, int *info);
hipsolverStatus_t hipsolverDnSSgels(hipsolverHandle_t handle, int m, int n, int nrhs, float *A, int lda, float *B,
    int ldb, float *X, int ldx, void *work, size_t lwork, int *niters, int *info);
hipsolverStatus_t hipsolverDnDDgels(hipsolverHandle_t handle, int m, int n, int nrhs, double *A, int lda, double *B,
    int ldb, double *X, int ldx, void *work, size_t lwork, int *niters, int *info);
hipsolverStatus_t hipsolverDnCCgels(hipsolverHandle_t handle, int m, int n, int nrhs, hipFloatComplex *A, int lda,
    hipFloatComplex *B, int ldb, hipFloatComplex *X, int ldx, void *work, size_t lwork, int *niters, int *info);
hipsolverStatus_t hipsolverDnZZgels(hipsolverHandle_t handle, int m, int n, int nrhs, hipDoubleComplex *A, int lda,
    hipDoubleComplex *B, int ldb, hipDoubleComplex *X, int ldx, void *work, size_t lwork, int *niters, int *info);

// sytrd
hipsolverStatus_t hipsolverSsytrd_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float *A, int lda,
    float *D, float *E, float *tau, int *lwork);
hipsolverStatus_t hipsolverDsytrd_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double *A,
    int lda, double *D, double *E, double *tau, int *lwork);
hipsolverStatus_t hipsolverChetrd_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n,
    hipFloatComplex *A, int lda, float *D, float *E, hipFloatComplex *tau, int *lwork);
hipsolverStatus_t hipsolverZhetrd_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n,
    hipDoubleComplex *A, int lda, double *D, double *E, hipDoubleComplex *tau, int *lwork);
hipsolverStatus_t hipsolverDnSsytrd_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, const float *A,
    int lda, const float *D, const float *E, const float *tau, int *lwork);
hipsolverStatus_t hipsolverDnDsytrd_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, const double *A,
    int lda, const double *D, const double *E, const double *tau, int *lwork);
hipsolverStatus_t hipsolverDnChetrd_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n,
    const hipFloatComplex *A, int lda, const float *D, const float *E, const hipFloatComplex *tau, int *lwork);
hipsolverStatus_t hipsolverDnZhetrd_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n,
    const hipDoubleComplex *A, int lda, const double *D, const double *E, const hipDoubleComplex *tau, int *lwork);
hipsolverStatus_t hipsolverSsytrd(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float *A, int lda, float *D,
    float *E, float *tau, float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDsytrd(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double *A, int lda,
    double *D, double *E, double *tau, double *work, int lwork, int *info);
hipsolverStatus_t hipsolverChetrd(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipFloatComplex *A, int lda,
    float *D, float *E, hipFloatComplex *tau, hipFloatComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverZhetrd(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipDoubleComplex *A, int lda,
    double *D, double *E, hipDoubleComplex *tau, hipDoubleComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnSsytrd(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float *A, int lda,
    float *D, float *E, float *tau, float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnDsytrd(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double *A, int lda,
    double *D, double *E, double *tau, double *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnChetrd(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipFloatComplex *A,
    int lda, float *D, float *E, hipFloatComplex *tau, hipFloatComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnZhetrd(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipDoubleComplex *A,
    int lda, double *D, double *E, hipDoubleComplex *tau, hipDoubleComplex *work, int lwork, int *info);

// orgtr
hipsolverStatus_t hipsolverSorgtr_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float *A, int lda,
    float *tau, int *lwork);
hipsolverStatus_t hipsolverDorgtr_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double *A,
    int lda, double *tau, int *lwork);
hipsolverStatus_t hipsolverCungtr_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n,
    hipFloatComplex *A, int lda, hipFloatComplex *tau, int *lwork);
hipsolverStatus_t hipsolverZungtr_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n,
    hipDoubleComplex *A, int lda, hipDoubleComplex *tau, int *lwork);
hipsolverStatus_t hipsolverDnSorgtr_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, const float *A,
    int lda, const float *tau, int *lwork);
hipsolverStatus_t hipsolverDnDorgtr_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, const double *A,
    int lda, const double *tau, int *lwork);
hipsolverStatus_t hipsolverDnCungtr_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n,
    const hipFloatComplex *A, int lda, const hipFloatComplex *tau, int *lwork);
hipsolverStatus_t hipsolverDnZungtr_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n,
    const hipDoubleComplex *A, int lda, const hipDoubleComplex *tau, int *lwork);
hipsolverStatus_t hipsolverSorgtr(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float *A, int lda,
    float *tau, float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDorgtr(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double *A, int lda,
    double *tau, double *work, int lwork, int *info);
hipsolverStatus_t hipsolverCungtr(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipFloatComplex *A, int lda,
    hipFloatComplex *tau, hipFloatComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverZungtr(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipDoubleComplex *A, int lda,
    hipDoubleComplex *tau, hipDoubleComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnSorgtr(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float *A, int lda,
    const float *tau, float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnDorgtr(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double *A, int lda,
    const double *tau, double *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnCungtr(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipFloatComplex *A,
    int lda, const hipFloatComplex *tau, hipFloatComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnZungtr(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipDoubleComplex *A,
    int lda, const hipDoubleComplex *tau, hipDoubleComplex *work, int lwork, int *info);

// ormtr
hipsolverStatus_t hipsolverSormtr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
    hipblasOperation_t trans, int m, int n, float *A, int lda, float *tau, float *C, int ldc, int *lwork);
hipsolverStatus_t hipsolverDormtr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
    hipblasOperation_t trans, int m, int n, double *A, int lda, double *tau, double *C, int ldc, int *lwork);
hipsolverStatus_t hipsolverCunmtr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
    hipblasOperation_t trans, int m, int n, hipFloatComplex *A, int lda, hipFloatComplex *tau, hipFloatComplex *C,
    int ldc, int *lwork);
hipsolverStatus_t hipsolverZunmtr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
    hipblasOperation_t trans, int m, int n, hipDoubleComplex *A, int lda, hipDoubleComplex *tau, hipDoubleComplex *C,
    int ldc, int *lwork);
hipsolverStatus_t hipsolverDnSormtr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
    hipblasOperation_t trans, int m, int n, const float *A, int lda, const float *tau, const float *C, int ldc,
    int *lwork);
hipsolverStatus_t hipsolverDnDormtr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
    hipblasOperation_t trans, int m, int n, const double *A, int lda, const double *tau, const double *C, int ldc,
    int *lwork);
hipsolverStatus_t hipsolverDnCunmtr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
    hipblasOperation_t trans, int m, int n, const hipFloatComplex *A, int lda, const hipFloatComplex *tau,
    const hipFloatComplex *C, int ldc, int *lwork);
hipsolverStatus_t hipsolverDnZunmtr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
    hipblasOperation_t trans, int m, int n, const hipDoubleComplex *A, int lda, const hipDoubleComplex *tau,
    const hipDoubleComplex *C, int ldc, int *lwork);
hipsolverStatus_t hipsolverSormtr(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
    hipblasOperation_t trans, int m, int n, float *A, int lda, float *tau, float *C, int ldc, float *work, int lwork,
    int *info);
hipsolverStatus_t hipsolverDormtr(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
    hipblasOperation_t trans, int m, int n, double *A, int lda, double *tau, double *C, int ldc, double *work,
    int lwork, int *info);
hipsolverStatus_t hipsolverCunmtr(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
    hipblasOperation_t trans, int m, int n, hipFloatComplex *A, int lda, hipFloatComplex *tau, hipFloatComplex *C,
    int ldc, hipFloatComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverZunmtr(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
    hipblasOperation_t trans, int m, int n, hipDoubleComplex *A, int lda, hipDoubleComplex *tau, hipDoubleComplex *C,
    int ldc, hipDoubleComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnSormtr(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
    hipblasOperation_t trans, int m, int n, float *A, int lda, float *tau, float *C, int ldc, float *work, int lwork,
    int *info);
hipsolverStatus_t hipsolverDnDormtr(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
    hipblasOperation_t trans, int m, int n, double *A, int lda, double *tau, double *C, int ldc, double *work,
    int lwork, int *info);
hipsolverStatus_t hipsolverDnCunmtr(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
    hipblasOperation_t trans, int m, int n, hipFloatComplex *A, int lda, hipFloatComplex *tau, hipFloatComplex *C,
    int ldc, hipFloatComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnZunmtr(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
    hipblasOperation_t trans, int m, int n, hipDoubleComplex *A, int lda, hipDoubleComplex *tau, hipDoubleComplex *C,
    int ldc, hipDoubleComplex *work, int lwork, int *info);

// syev
hipsolverStatus_t hipsolverSsyevd_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo,
    int n, float *A, int lda, float *W, int *lwork);
hipsolverStatus_t hipsolverDsyevd_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo,
    int n, double *A, int lda, double *W, int *lwork);
hipsolverStatus_t hipsolverCheevd_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo,
    int n, hipFloatComplex *A, int lda, float *W, int *lwork);
hipsolverStatus_t hipsolverZheevd_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo,
    int n, hipDoubleComplex *A, int lda, double *W, int *lwork);
hipsolverStatus_t hipsolverDnSsyevd_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
    hipblasFillMode_t uplo, int n, const float *A, int lda, const float *W, int *lwork);
hipsolverStatus_t hipsolverDnDsyevd_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
    hipblasFillMode_t uplo, int n, const double *A, int lda, const double *W, int *lwork);
hipsolverStatus_t hipsolverDnCheevd_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
    hipblasFillMode_t uplo, int n, const hipFloatComplex *A, int lda, const float *W, int *lwork);
hipsolverStatus_t hipsolverDnZheevd_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
    hipblasFillMode_t uplo, int n, const hipDoubleComplex *A, int lda, const double *W, int *lwork);
hipsolverStatus_t hipsolverSsyevd(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n,
    float *A, int lda, float *W, float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDsyevd(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n,
    double *A, int lda, double *W, double *work, int lwork, int *info);
hipsolverStatus_t hipsolverCheevd(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n,
    hipFloatComplex *A, int lda, float *W, hipFloatComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverZheevd(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n,
    hipDoubleComplex *A, int lda, double *W, hipDoubleComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnSsyevd(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n,
    float *A, int lda, float *W, float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnDsyevd(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n,
    double *A, int lda, double *W, double *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnCheevd(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n,
    hipFloatComplex *A, int lda, float *W, hipFloatComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnZheevd(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n,
    hipDoubleComplex *A, int lda, double *W, hipDoubleComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverSsyevj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo,
    int n, float *A, int lda, float *W, int *lwork, hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverDsyevj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo,
    int n, double *A, int lda, double *W, int *lwork, hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverCheevj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo,
    int n, hipFloatComplex *A, int lda, float *W, int *lwork, hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverZheevj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo,
    int n, hipDoubleComplex *A, int lda, double *W, int *lwork, hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverDnSsyevj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
    hipblasFillMode_t uplo, int n, const float *A, int lda, const float *W, int *lwork, hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverDnDsyevj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
    hipblasFillMode_t uplo, int n, const double *A, int lda, const double *W, int *lwork, hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverDnCheevj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
    hipblasFillMode_t uplo, int n, const hipFloatComplex *A, int lda, const float *W, int *lwork,
    hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverDnZheevj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
    hipblasFillMode_t uplo, int n, const hipDoubleComplex *A, int lda, const double *W, int *lwork,
    hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverSsyevj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n,
    float *A, int lda, float *W, float *work, int lwork, int *info, hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverDsyevj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n,
    double *A, int lda, double *W, double *work, int lwork, int *info, hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverCheevj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n,
    hipFloatComplex *A, int lda, float *W, hipFloatComplex *work, int lwork, int *info, hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverZheevj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n,
    hipDoubleComplex *A, int lda, double *W, hipDoubleComplex *work, int lwork, int *info, hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverDnSsyevj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n,
    float *A, int lda, float *W, float *work, int lwork, int *info, hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverDnDsyevj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n,
    double *A, int lda, double *W, double *work, int lwork, int *info, hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverDnCheevj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n,
    hipFloatComplex *A, int lda, float *W, hipFloatComplex *work, int lwork, int *info, hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverDnZheevj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n,
    hipDoubleComplex *A, int lda, double *W, hipDoubleComplex *work, int lwork, int *info, hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverSsyevjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
    hipblasFillMode_t uplo, int n, float *A, int lda, float *W, int *lwork, hipsolverSyevjInfo_t params,
    int batchCount);
hipsolverStatus_t hipsolverDsyevjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
    hipblasFillMode_t uplo, int n, double *A, int lda, double *W, int *lwork, hipsolverSyevjInfo_t params,
    int batchCount);
hipsolverStatus_t hipsolverCheevjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
    hipblasFillMode_t uplo, int n, hipFloatComplex *A, int lda, float *W, int *lwork, hipsolverSyevjInfo_t params,
    int batchCount);
hipsolverStatus_t hipsolverZheevjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
    hipblasFillMode_t uplo, int n, hipDoubleComplex *A, int lda, double *W, int *lwork, hipsolverSyevjInfo_t params,
    int batchCount);
hipsolverStatus_t hipsolverDnSsyevjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
    hipblasFillMode_t uplo, int n, const float *A, int lda, const float *W, int *lwork, hipsolverSyevjInfo_t params,
    int batchCount);
hipsolverStatus_t hipsolverDnDsyevjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
    hipblasFillMode_t uplo, int n, const double *A, int lda, const double *W, int *lwork, hipsolverSyevjInfo_t params,
    int batchCount);
hipsolverStatus_t hipsolverDnCheevjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
    hipblasFillMode_t uplo, int n, const hipFloatComplex *A, int lda, const float *W, int *lwork,
    hipsolverSyevjInfo_t params, int batchCount);
hipsolverStatus_t hipsolverDnZheevjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
    hipblasFillMode_t uplo, int n, const hipDoubleComplex *A, int lda, const double *W, int *lwork,
    hipsolverSyevjInfo_t params, int batchCount);
hipsolverStatus_t hipsolverSsyevjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo,
    int n, float *A, int lda, float *W, float *work, int lwork, int *info, hipsolverSyevjInfo_t params, int batchCount);
hipsolverStatus_t hipsolverDsyevjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo,
    int n, double *A, int lda, double *W, double *work, int lwork, int *info, hipsolverSyevjInfo_t params,
    int batchCount);
hipsolverStatus_t hipsolverCheevjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo,
    int n, hipFloatComplex *A, int lda, float *W, hipFloatComplex *work, int lwork, int *info,
    hipsolverSyevjInfo_t params, int batchCount);
hipsolverStatus_t hipsolverZheevjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo,
    int n, hipDoubleComplex *A, int lda, double *W, hipDoubleComplex *work, int lwork, int *info,
    hipsolverSyevjInfo_t params, int batchCount);
hipsolverStatus_t hipsolverDnSsyevjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo,
    int n, float *A, int lda, float *W, float *work, int lwork, int *info, hipsolverSyevjInfo_t params, int batchCount);
hipsolverStatus_t hipsolverDnDsyevjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo,
    int n, double *A, int lda, double *W, double *work, int lwork, int *info, hipsolverSyevjInfo_t params,
    int batchCount);
hipsolverStatus_t hipsolverDnCheevjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo,
    int n, hipFloatComplex *A, int lda, float *W, hipFloatComplex *work, int lwork, int *info,
    hipsolverSyevjInfo_t params, int batchCount);
hipsolverStatus_t hipsolverDnZheevjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo,
    int n, hipDoubleComplex *A, int lda, double *W, hipDoubleComplex *work, int lwork, int *info,
    hipsolverSyevjInfo_t params, int batchCount);

// syevx
hipsolverStatus_t hipsolverSsyevdx_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
    hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const float *A, int lda, float vl, float vu, int il,
    int iu, int *nev, const float *W, int *lwork);
hipsolverStatus_t hipsolverDsyevdx_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
    hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const double *A, int lda, double vl, double vu, int il,
    int iu, int *nev, const double *W, int *lwork);
hipsolverStatus_t hipsolverCheevdx_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
    hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const hipFloatComplex *A, int lda, float vl, float vu,
    int il, int iu, int *nev, const float *W, int *lwork);
hipsolverStatus_t hipsolverZheevdx_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
    hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const hipDoubleComplex *A, int lda, double vl, double vu,
    int il, int iu, int *nev, const double *W, int *lwork);
hipsolverStatus_t hipsolverDnSsyevdx_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
    hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const float *A, int lda, float vl, float vu, int il,
    int iu, int *nev, const float *W, int *lwork);
hipsolverStatus_t hipsolverDnDsyevdx_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
    hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const double *A, int lda, double vl, double vu, int il,
    int iu, int *nev, const double *W, int *lwork);
hipsolverStatus_t hipsolverDnCheevdx_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
    hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const hipFloatComplex *A, int lda, float vl, float vu,
    int il, int iu, int *nev, const float *W, int *lwork);
hipsolverStatus_t hipsolverDnZheevdx_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
    hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const hipDoubleComplex *A, int lda, double vl, double vu,
    int il, int iu, int *nev, const double *W, int *lwork);
hipsolverStatus_t hipsolverSsyevdx(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range,
    hipblasFillMode_t uplo, int n, float *A, int lda, float vl, float vu, int il, int iu, int *nev, float *W,
    float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDsyevdx(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range,
    hipblasFillMode_t uplo, int n, double *A, int lda, double vl, double vu, int il, int iu, int *nev, double *W,
    double *work, int lwork, int *info);
hipsolverStatus_t hipsolverCheevdx(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range,
    hipblasFillMode_t uplo, int n, hipFloatComplex *A, int lda, float vl, float vu, int il, int iu, int *nev, float *W,
    hipFloatComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverZheevdx(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range,
    hipblasFillMode_t uplo, int n, hipDoubleComplex *A, int lda, double vl, double vu, int il, int iu, int *nev,
    double *W, hipDoubleComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnSsyevdx(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range,
    hipblasFillMode_t uplo, int n, float *A, int lda, float vl, float vu, int il, int iu, int *nev, float *W,
    float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnDsyevdx(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range,
    hipblasFillMode_t uplo, int n, double *A, int lda, double vl, double vu, int il, int iu, int *nev, double *W,
    double *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnCheevdx(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range,
    hipblasFillMode_t uplo, int n, hipFloatComplex *A, int lda, float vl, float vu, int il, int iu, int *nev, float *W,
    hipFloatComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnZheevdx(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range,
    hipblasFillMode_t uplo, int n, hipDoubleComplex *A, int lda, double vl, double vu, int il, int iu, int *nev,
    double *W, hipDoubleComplex *work, int lwork, int *info);

// sygv
hipsolverStatus_t hipsolverSsygvd_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
    hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, float *A, int lda, float *B, int ldb, float *W, int *lwork);
hipsolverStatus_t hipsolverDsygvd_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
    hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, double *A, int lda, double *B, int ldb, double *W,
    int *lwork);
hipsolverStatus_t hipsolverChegvd_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
    hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, hipFloatComplex *A, int lda, hipFloatComplex *B, int ldb,
    float *W, int *lwork);
hipsolverStatus_t hipsolverZhegvd_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
    hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, hipDoubleComplex *A, int lda, hipDoubleComplex *B, int ldb,
    double *W, int *lwork);
hipsolverStatus_t hipsolverDnSsygvd_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
    hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const float *A, int lda, const float *B, int ldb,
    const float *W, int *lwork);
hipsolverStatus_t hipsolverDnDsygvd_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
    hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const double *A, int lda, const double *B, int ldb,
    const double *W, int *lwork);
hipsolverStatus_t hipsolverDnChegvd_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
    hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const hipFloatComplex *A, int lda, const hipFloatComplex *B,
    int ldb, const float *W, int *lwork);
hipsolverStatus_t hipsolverDnZhegvd_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
    hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const hipDoubleComplex *A, int lda,
    const hipDoubleComplex *B, int ldb, const double *W, int *lwork);
hipsolverStatus_t hipsolverSsygvd(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
    hipblasFillMode_t uplo, int n, float *A, int lda, float *B, int ldb, float *W, float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDsygvd(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
    hipblasFillMode_t uplo, int n, double *A, int lda, double *B, int ldb, double *W, double *work, int lwork,
    int *info);
hipsolverStatus_t hipsolverChegvd(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
    hipblasFillMode_t uplo, int n, hipFloatComplex *A, int lda, hipFloatComplex *B, int ldb, float *W,
    hipFloatComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverZhegvd(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
    hipblasFillMode_t uplo, int n, hipDoubleComplex *A, int lda, hipDoubleComplex *B, int ldb, double *W,
    hipDoubleComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnSsygvd(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
    hipblasFillMode_t uplo, int n, float *A, int lda, float *B, int ldb, float *W, float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnDsygvd(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
    hipblasFillMode_t uplo, int n, double *A, int lda, double *B, int ldb, double *W, double *work, int lwork,
    int *info);
hipsolverStatus_t hipsolverDnChegvd(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
    hipblasFillMode_t uplo, int n, hipFloatComplex *A, int lda, hipFloatComplex *B, int ldb, float *W,
    hipFloatComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnZhegvd(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
    hipblasFillMode_t uplo, int n, hipDoubleComplex *A, int lda, hipDoubleComplex *B, int ldb, double *W,
    hipDoubleComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverSsygvj_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
    hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, float *A, int lda, float *B, int ldb, float *W, int *lwork,
    hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverDsygvj_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
    hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, double *A, int lda, double *B, int ldb, double *W,
    int *lwork, hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverChegvj_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
    hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, hipFloatComplex *A, int lda, hipFloatComplex *B, int ldb,
    float *W, int *lwork, hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverZhegvj_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
    hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, hipDoubleComplex *A, int lda, hipDoubleComplex *B, int ldb,
    double *W, int *lwork, hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverDnSsygvj_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
    hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const float *A, int lda, const float *B, int ldb,
    const float *W, int *lwork, hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverDnDsygvj_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
    hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const double *A, int lda, const double *B, int ldb,
    const double *W, int *lwork, hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverDnChegvj_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
    hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const hipFloatComplex *A, int lda, const hipFloatComplex *B,
    int ldb, const float *W, int *lwork, hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverDnZhegvj_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
    hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const hipDoubleComplex *A, int lda,
    const hipDoubleComplex *B, int ldb, const double *W, int *lwork, hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverSsygvj(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
    hipblasFillMode_t uplo, int n, float *A, int lda, float *B, int ldb, float *W, float *work, int lwork, int *info,
    hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverDsygvj(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
    hipblasFillMode_t uplo, int n, double *A, int lda, double *B, int ldb, double *W, double *work, int lwork,
    int *info, hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverChegvj(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
    hipblasFillMode_t uplo, int n, hipFloatComplex *A, int lda, hipFloatComplex *B, int ldb, float *W,
    hipFloatComplex *work, int lwork, int *info, hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverZhegvj(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
    hipblasFillMode_t uplo, int n, hipDoubleComplex *A, int lda, hipDoubleComplex *B, int ldb, double *W,
    hipDoubleComplex *work, int lwork, int *info, hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverDnSsygvj(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
    hipblasFillMode_t uplo, int n, float *A, int lda, float *B, int ldb, float *W, float *work, int lwork, int *info,
    hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverDnDsygvj(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
    hipblasFillMode_t uplo, int n, double *A, int lda, double *B, int ldb, double *W, double *work, int lwork,
    int *info, hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverDnChegvj(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
    hipblasFillMode_t uplo, int n, hipFloatComplex *A, int lda, hipFloatComplex *B, int ldb, float *W,
    hipFloatComplex *work, int lwork, int *info, hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverDnZhegvj(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
    hipblasFillMode_t uplo, int n, hipDoubleComplex *A, int lda, hipDoubleComplex *B, int ldb, double *W,
    hipDoubleComplex *work, int lwork, int *info, hipsolverSyevjInfo_t params);

// sygvx
hipsolverStatus_t hipsolverSsygvdx_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
    hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const float *A, int lda,
    const float *B, int ldb, float vl, float vu, int il, int iu, int *nev, const float *W, int *lwork);
hipsolverStatus_t hipsolverDsygvdx_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
    hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const double *A, int lda,
    const double *B, int ldb, double vl, double vu, int il, int iu, int *nev, const double *W, int *lwork);
hipsolverStatus_t hipsolverChegvdx_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
    hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const hipFloatComplex *A,
    int lda, const hipFloatComplex *B, int ldb, float vl, float vu, int il, int iu, int *nev, const float *W,
    int *lwork);
hipsolverStatus_t hipsolverZhegvdx_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
    hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const hipDoubleComplex *A,
    int lda, const hipDoubleComplex *B, int ldb, double vl, double vu, int il, int iu, int *nev, const double *W,
    int *lwork);
hipsolverStatus_t hipsolverDnSsygvdx_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
    hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const float *A, int lda,
    const float *B, int ldb, float vl, float vu, int il, int iu, int *nev, const float *W, int *lwork);
hipsolverStatus_t hipsolverDnDsygvdx_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
    hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const double *A, int lda,
    const double *B, int ldb, double vl, double vu, int il, int iu, int *nev, const double *W, int *lwork);
hipsolverStatus_t hipsolverDnChegvdx_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
    hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const hipFloatComplex *A,
    int lda, const hipFloatComplex *B, int ldb, float vl, float vu, int il, int iu, int *nev, const float *W,
    int *lwork);
hipsolverStatus_t hipsolverDnZhegvdx_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
    hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const hipDoubleComplex *A,
    int lda, const hipDoubleComplex *B, int ldb, double vl, double vu, int il, int iu, int *nev, const double *W,
    int *lwork);
hipsolverStatus_t hipsolverSsygvdx(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
    hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, float *A, int lda, float *B, int ldb, float vl, float vu,
    int il, int iu, int *nev, float *W, float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDsygvdx(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
    hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, double *A, int lda, double *B, int ldb, double vl,
    double vu, int il, int iu, int *nev, double *W, double *work, int lwork, int *info);
hipsolverStatus_t hipsolverChegvdx(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
    hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, hipFloatComplex *A, int lda, hipFloatComplex *B, int ldb,
    float vl, float vu, int il, int iu, int *nev, float *W, hipFloatComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverZhegvdx(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
    hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, hipDoubleComplex *A, int lda, hipDoubleComplex *B,
    int ldb, double vl, double vu, int il, int iu, int *nev, double *W, hipDoubleComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnSsygvdx(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
    hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, float *A, int lda, float *B, int ldb, float vl, float vu,
    int il, int iu, int *nev, float *W, float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnDsygvdx(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
    hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, double *A, int lda, double *B, int ldb, double vl,
    double vu, int il, int iu, int *nev, double *W, double *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnChegvdx(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
    hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, hipFloatComplex *A, int lda, hipFloatComplex *B, int ldb,
    float vl, float vu, int il, int iu, int *nev, float *W, hipFloatComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnZhegvdx(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
    hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, hipDoubleComplex *A, int lda, hipDoubleComplex *B,
    int ldb, double vl, double vu, int il, int iu, int *nev, double *W, hipDoubleComplex *work, int lwork, int *info);

// gebrd
hipsolverStatus_t hipsolverSgebrd_bufferSize(hipsolverHandle_t handle, int m, int n, int *lwork);
hipsolverStatus_t hipsolverDgebrd_bufferSize(hipsolverHandle_t handle, int m, int n, int *lwork);
hipsolverStatus_t hipsolverCgebrd_bufferSize(hipsolverHandle_t handle, int m, int n, int *lwork);
hipsolverStatus_t hipsolverZgebrd_bufferSize(hipsolverHandle_t handle, int m, int n, int *lwork);
hipsolverStatus_t hipsolverDnSgebrd_bufferSize(hipsolverHandle_t handle, int m, int n, int *lwork);
hipsolverStatus_t hipsolverDnDgebrd_bufferSize(hipsolverHandle_t handle, int m, int n, int *lwork);
hipsolverStatus_t hipsolverDnCgebrd_bufferSize(hipsolverHandle_t handle, int m, int n, int *lwork);
hipsolverStatus_t hipsolverDnZgebrd_bufferSize(hipsolverHandle_t handle, int m, int n, int *lwork);
hipsolverStatus_t hipsolverSgebrd(hipsolverHandle_t handle, int m, int n, float *A, int lda, float *D, float *E,
    float *tauq, float *taup, float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDgebrd(hipsolverHandle_t handle, int m, int n, double *A, int lda, double *D, double *E,
    double *tauq, double *taup, double *work, int lwork, int *info);
hipsolverStatus_t hipsolverCgebrd(hipsolverHandle_t handle, int m, int n, hipFloatComplex *A, int lda, float *D,
    float *E, hipFloatComplex *tauq, hipFloatComplex *taup, hipFloatComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverZgebrd(hipsolverHandle_t handle, int m, int n, hipDoubleComplex *A, int lda, double *D,
    double *E, hipDoubleComplex *tauq, hipDoubleComplex *taup, hipDoubleComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnSgebrd(hipsolverHandle_t handle, int m, int n, float *A, int lda, float *D, float *E,
    float *tauq, float *taup, float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnDgebrd(hipsolverHandle_t handle, int m, int n, double *A, int lda, double *D, double *E,
    double *tauq, double *taup, double *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnCgebrd(hipsolverHandle_t handle, int m, int n, hipFloatComplex *A, int lda, float *D,
    float *E, hipFloatComplex *tauq, hipFloatComplex *taup, hipFloatComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnZgebrd(hipsolverHandle_t handle, int m, int n, hipDoubleComplex *A, int lda, double *D,
    double *E, hipDoubleComplex *tauq, hipDoubleComplex *taup, hipDoubleComplex *work, int lwork, int *info);

// orgbr
hipsolverStatus_t hipsolverSorgbr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, int m, int n, int k,
    float *A, int lda, float *tau, int *lwork);
hipsolverStatus_t hipsolverDorgbr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, int m, int n, int k,
    double *A, int lda, double *tau, int *lwork);
hipsolverStatus_t hipsolverCungbr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, int m, int n, int k,
    hipFloatComplex *A, int lda, hipFloatComplex *tau, int *lwork);
hipsolverStatus_t hipsolverZungbr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, int m, int n, int k,
    hipDoubleComplex *A, int lda, hipDoubleComplex *tau, int *lwork);
hipsolverStatus_t hipsolverDnSorgbr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, int m, int n, int k,
    const float *A, int lda, const float *tau, int *lwork);
hipsolverStatus_t hipsolverDnDorgbr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, int m, int n, int k,
    const double *A, int lda, const double *tau, int *lwork);
hipsolverStatus_t hipsolverDnCungbr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, int m, int n, int k,
    const hipFloatComplex *A, int lda, const hipFloatComplex *tau, int *lwork);
hipsolverStatus_t hipsolverDnZungbr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, int m, int n, int k,
    const hipDoubleComplex *A, int lda, const hipDoubleComplex *tau, int *lwork);
hipsolverStatus_t hipsolverSorgbr(hipsolverHandle_t handle, hipblasSideMode_t side, int m, int n, int k, float *A,
    int lda, float *tau, float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDorgbr(hipsolverHandle_t handle, hipblasSideMode_t side, int m, int n, int k, double *A,
    int lda, double *tau, double *work, int lwork, int *info);
hipsolverStatus_t hipsolverCungbr(hipsolverHandle_t handle, hipblasSideMode_t side, int m, int n, int k,
    hipFloatComplex *A, int lda, hipFloatComplex *tau, hipFloatComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverZungbr(hipsolverHandle_t handle, hipblasSideMode_t side, int m, int n, int k,
    hipDoubleComplex *A, int lda, hipDoubleComplex *tau, hipDoubleComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnSorgbr(hipsolverHandle_t handle, hipblasSideMode_t side, int m, int n, int k, float *A,
    int lda, const float *tau, float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnDorgbr(hipsolverHandle_t handle, hipblasSideMode_t side, int m, int n, int k, double *A,
    int lda, const double *tau, double *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnCungbr(hipsolverHandle_t handle, hipblasSideMode_t side, int m, int n, int k,
    hipFloatComplex *A, int lda, const hipFloatComplex *tau, hipFloatComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnZungbr(hipsolverHandle_t handle, hipblasSideMode_t side, int m, int n, int k,
    hipDoubleComplex *A, int lda, const hipDoubleComplex *tau, hipDoubleComplex *work, int lwork, int *info);

// gesvd
hipsolverStatus_t hipsolverSgesvd_bufferSize(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n,
    int *lwork);
hipsolverStatus_t hipsolverDgesvd_bufferSize(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n,
    int *lwork);
hipsolverStatus_t hipsolverCgesvd_bufferSize(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n,
    int *lwork);
hipsolverStatus_t hipsolverZgesvd_bufferSize(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n,
    int *lwork);
hipsolverStatus_t hipsolverDnSgesvd_bufferSize(hipsolverHandle_t handle, int m, int n, int *lwork);
hipsolverStatus_t hipsolverDnDgesvd_bufferSize(hipsolverHandle_t handle, int m, int n, int *lwork);
hipsolverStatus_t hipsolverDnCgesvd_bufferSize(hipsolverHandle_t handle, int m, int n, int *lwork);
hipsolverStatus_t hipsolverDnZgesvd_bufferSize(hipsolverHandle_t handle, int m, int n, int *lwork);
hipsolverStatus_t hipsolverSgesvd(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n, float *A,
    int lda, float *S, float *U, int ldu, float *V, int ldv, float *work, int lwork, float *rwork, int *info);
hipsolverStatus_t hipsolverDgesvd(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n, double *A,
    int lda, double *S, double *U, int ldu, double *V, int ldv, double *work, int lwork, double *rwork, int *info);
hipsolverStatus_t hipsolverCgesvd(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n,
    hipFloatComplex *A, int lda, float *S, hipFloatComplex *U, int ldu, hipFloatComplex *V, int ldv,
    hipFloatComplex *work, int lwork, float *rwork, int *info);
hipsolverStatus_t hipsolverZgesvd(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n,
    hipDoubleComplex *A, int lda, double *S, hipDoubleComplex *U, int ldu, hipDoubleComplex *V, int ldv,
    hipDoubleComplex *work, int lwork, double *rwork, int *info);
hipsolverStatus_t hipsolverDnSgesvd(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n,
    float *A, int lda, float *S, float *U, int ldu, float *V, int ldv, float *work, int lwork, float *rwork, int *info);
hipsolverStatus_t hipsolverDnDgesvd(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n,
    double *A, int lda, double *S, double *U, int ldu, double *V, int ldv, double *work, int lwork, double *rwork,
    int *info);
hipsolverStatus_t hipsolverDnCgesvd(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n,
    hipFloatComplex *A, int lda, float *S, hipFloatComplex *U, int ldu, hipFloatComplex *V, int ldv,
    hipFloatComplex *work, int lwork, float *rwork, int *info);
hipsolverStatus_t hipsolverDnZgesvd(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n,
    hipDoubleComplex *A, int lda, double *S, hipDoubleComplex *U, int ldu, hipDoubleComplex *V, int ldv,
    hipDoubleComplex *work, int lwork, double *rwork, int *info);
hipsolverStatus_t hipsolverSgesvdj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n,
    const float *A, int lda, const float *S, const float *U, int ldu, const float *V, int ldv, int *lwork,
    hipsolverGesvdjInfo_t params);
hipsolverStatus_t hipsolverDgesvdj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n,
    const double *A, int lda, const double *S, const double *U, int ldu, const double *V, int ldv, int *lwork,
    hipsolverGesvdjInfo_t params);
hipsolverStatus_t hipsolverCgesvdj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n,
    const hipFloatComplex *A, int lda, const float *S, const hipFloatComplex *U, int ldu, const hipFloatComplex *V,
    int ldv, int *lwork, hipsolverGesvdjInfo_t params);
hipsolverStatus_t hipsolverZgesvdj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n,
    const hipDoubleComplex *A, int lda, const double *S, const hipDoubleComplex *U, int ldu, const hipDoubleComplex *V,
    int ldv, int *lwork, hipsolverGesvdjInfo_t params);
hipsolverStatus_t hipsolverDnSgesvdj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m,
    int n, const float *A, int lda, const float *S, const float *U, int ldu, const float *V, int ldv, int *lwork,
    hipsolverGesvdjInfo_t params);
hipsolverStatus_t hipsolverDnDgesvdj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m,
    int n, const double *A, int lda, const double *S, const double *U, int ldu, const double *V, int ldv, int *lwork,
    hipsolverGesvdjInfo_t params);
hipsolverStatus_t hipsolverDnCgesvdj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m,
    int n, const hipFloatComplex *A, int lda, const float *S, const hipFloatComplex *U, int ldu,
    const hipFloatComplex *V, int ldv, int *lwork, hipsolverGesvdjInfo_t params);
hipsolverStatus_t hipsolverDnZgesvdj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m,
    int n, const hipDoubleComplex *A, int lda, const double *S, const hipDoubleComplex *U, int ldu,
    const hipDoubleComplex *V, int ldv, int *lwork, hipsolverGesvdjInfo_t params);
hipsolverStatus_t hipsolverSgesvdj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, float *A,
    int lda, float *S, float *U, int ldu, float *V, int ldv, float *work, int lwork, int *info,
    hipsolverGesvdjInfo_t params);
hipsolverStatus_t hipsolverDgesvdj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, double *A,
    int lda, double *S, double *U, int ldu, double *V, int ldv, double *work, int lwork, int *info,
    hipsolverGesvdjInfo_t params);
hipsolverStatus_t hipsolverCgesvdj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n,
    hipFloatComplex *A, int lda, float *S, hipFloatComplex *U, int ldu, hipFloatComplex *V, int ldv,
    hipFloatComplex *work, int lwork, int *info, hipsolverGesvdjInfo_t params);
hipsolverStatus_t hipsolverZgesvdj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n,
    hipDoubleComplex *A, int lda, double *S, hipDoubleComplex *U, int ldu, hipDoubleComplex *V, int ldv,
    hipDoubleComplex *work, int lwork, int *info, hipsolverGesvdjInfo_t params);
hipsolverStatus_t hipsolverDnSgesvdj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n,
    float *A, int lda, float *S, float *U, int ldu, float *V, int ldv, float *work, int lwork, int *info,
    hipsolverGesvdjInfo_t params);
hipsolverStatus_t hipsolverDnDgesvdj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n,
    double *A, int lda, double *S, double *U, int ldu, double *V, int ldv, double *work, int lwork, int *info,
    hipsolverGesvdjInfo_t params);
hipsolverStatus_t hipsolverDnCgesvdj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n,
    hipFloatComplex *A, int lda, float *S, hipFloatComplex *U, int ldu, hipFloatComplex *V, int ldv,
    hipFloatComplex *work, int lwork, int *info, hipsolverGesvdjInfo_t params);
hipsolverStatus_t hipsolverDnZgesvdj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n,
    hipDoubleComplex *A, int lda, double *S, hipDoubleComplex *U, int ldu, hipDoubleComplex *V, int ldv,
    hipDoubleComplex *work, int lwork, int *info, hipsolverGesvdjInfo_t params);
hipsolverStatus_t hipsolverSgesvdjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n,
    const float *A, int lda, const float *S, const float *U, int ldu, const float *V, int ldv, int *lwork,
    hipsolverGesvdjInfo_t params, int batchCount);
hipsolverStatus_t hipsolverDgesvdjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n,
    const double *A, int lda, const double *S, const double *U, int ldu, const double *V, int ldv, int *lwork,
    hipsolverGesvdjInfo_t params, int batchCount);
hipsolverStatus_t hipsolverCgesvdjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n,
    const hipFloatComplex *A, int lda, const float *S, const hipFloatComplex *U, int ldu, const hipFloatComplex *V,
    int ldv, int *lwork, hipsolverGesvdjInfo_t params, int batchCount);
hipsolverStatus_t hipsolverZgesvdjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n,
    const hipDoubleComplex *A, int lda, const double *S, const hipDoubleComplex *U, int ldu, const hipDoubleComplex *V,
    int ldv, int *lwork, hipsolverGesvdjInfo_t params, int batchCount);
hipsolverStatus_t hipsolverDnSgesvdjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n,
    const float *A, int lda, const float *S, const float *U, int ldu, const float *V, int ldv, int *lwork,
    hipsolverGesvdjInfo_t params, int batchCount);
hipsolverStatus_t hipsolverDnDgesvdjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n,
    const double *A, int lda, const double *S, const double *U, int ldu, const double *V, int ldv, int *lwork,
    hipsolverGesvdjInfo_t params, int batchCount);
hipsolverStatus_t hipsolverDnCgesvdjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n,
    const hipFloatComplex *A, int lda, const float *S, const hipFloatComplex *U, int ldu, const hipFloatComplex *V,
    int ldv, int *lwork, hipsolverGesvdjInfo_t params, int batchCount);
hipsolverStatus_t hipsolverDnZgesvdjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n,
    const hipDoubleComplex *A, int lda, const double *S, const hipDoubleComplex *U, int ldu, const hipDoubleComplex *V,
    int ldv, int *lwork, hipsolverGesvdjInfo_t params, int batchCount);
hipsolverStatus_t hipsolverSgesvdjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n, float *A,
    int lda, float *S, float *U, int ldu, float *V, int ldv, float *work, int lwork, int *info,
    hipsolverGesvdjInfo_t params, int batchCount);
hipsolverStatus_t hipsolverDgesvdjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n, double *A,
    int lda, double *S, double *U, int ldu, double *V, int ldv, double *work, int lwork, int *info,
    hipsolverGesvdjInfo_t params, int batchCount);
hipsolverStatus_t hipsolverCgesvdjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n,
    hipFloatComplex *A, int lda, float *S, hipFloatComplex *U, int ldu, hipFloatComplex *V, int ldv,
    hipFloatComplex *work, int lwork, int *info, hipsolverGesvdjInfo_t params, int batchCount);
hipsolverStatus_t hipsolverZgesvdjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n,
    hipDoubleComplex *A, int lda, double *S, hipDoubleComplex *U, int ldu, hipDoubleComplex *V, int ldv,
    hipDoubleComplex *work, int lwork, int *info, hipsolverGesvdjInfo_t params, int batchCount);
hipsolverStatus_t hipsolverDnSgesvdjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n, float *A,
    int lda, float *S, float *U, int ldu, float *V, int ldv, float *work, int lwork, int *info,
    hipsolverGesvdjInfo_t params, int batchCount);
hipsolverStatus_t hipsolverDnDgesvdjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n, double *A,
    int lda, double *S, double *U, int ldu, double *V, int ldv, double *work, int lwork, int *info,
    hipsolverGesvdjInfo_t params, int batchCount);
hipsolverStatus_t hipsolverDnCgesvdjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n,
    hipFloatComplex *A, int lda, float *S, hipFloatComplex *U, int ldu, hipFloatComplex *V, int ldv,
    hipFloatComplex *work, int lwork, int *info, hipsolverGesvdjInfo_t params, int batchCount);
hipsolverStatus_t hipsolverDnZgesvdjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n,
    hipDoubleComplex *A, int lda, double *S, hipDoubleComplex *U, int ldu, hipDoubleComplex *V, int ldv,
    hipDoubleComplex *work, int lwork, int *info, hipsolverGesvdjInfo_t params, int batchCount);
hipsolverStatus_t hipsolverDnSgesvdaStridedBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
    int rank, int m, int n, const float *A, int lda, long long strideA, const float *S, long long strideS,
    const float *U, int ldu, long long strideU, const float *V, int ldv, long long strideV, int *lwork, int batchCount);
hipsolverStatus_t hipsolverDnDgesvdaStridedBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
    int rank, int m, int n, const double *A, int lda, long long strideA, const double *S, long long strideS,
    const double *U, int ldu, long long strideU, const double *V, int ldv, long long strideV, int *lwork,
    int batchCount);
hipsolverStatus_t hipsolverDnCgesvdaStridedBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
    int rank, int m, int n, const hipFloatComplex *A, int lda, long long strideA, const float *S, long long strideS,
    const hipFloatComplex *U, int ldu, long long strideU, const hipFloatComplex *V, int ldv, long long strideV,
    int *lwork, int batchCount);
hipsolverStatus_t hipsolverDnZgesvdaStridedBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
    int rank, int m, int n, const hipDoubleComplex *A, int lda, long long strideA, const double *S, long long strideS,
    const hipDoubleComplex *U, int ldu, long long strideU, const hipDoubleComplex *V, int ldv, long long strideV,
    int *lwork, int batchCount);
hipsolverStatus_t hipsolverDnSgesvdaStridedBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int rank, int m,
    int n, const float *A, int lda, long long strideA, float *S, long long strideS, float *U, int ldu,
    long long strideU, float *V, int ldv, long long strideV, float *work, int lwork, int *info, double *hRnrmF,
    int batchCount);
hipsolverStatus_t hipsolverDnDgesvdaStridedBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int rank, int m,
    int n, const double *A, int lda, long long strideA, double *S, long long strideS, double *U, int ldu,
    long long strideU, double *V, int ldv, long long strideV, double *work, int lwork, int *info, double *hRnrmF,
    int batchCount);
hipsolverStatus_t hipsolverDnCgesvdaStridedBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int rank, int m,
    int n, const hipFloatComplex *A, int lda, long long strideA, float *S, long long strideS, hipFloatComplex *U,
    int ldu, long long strideU, hipFloatComplex *V, int ldv, long long strideV, hipFloatComplex *work, int lwork,
    int *info, double *hRnrmF, int batchCount);
hipsolverStatus_t hipsolverDnZgesvdaStridedBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int rank, int m,
    int n, const hipDoubleComplex *A, int lda, long long strideA, double *S, long long strideS, hipDoubleComplex *U,
    int ldu, long long strideU, hipDoubleComplex *V, int ldv, long long strideV, hipDoubleComplex *work, int lwork,
    int *info, double *hRnrmF, int batchCount);

// clang-format on
