// Part of rocsolver/rocsolver.h. Written by src/libraries/solver/api/write_api.py.
#pragma once

// clang-format off

// getrf
rocblas_status rocsolver_sgetrf(rocblas_handle handle, rocblas_int m, rocblas_int n, float *A, rocblas_int lda,
    rocblas_int *ipiv, rocblas_int *info);
rocblas_status rocsolver_sgetrf_64(rocblas_handle handle, int64_t m, int64_t n, float *A, int64_t lda, int64_t *ipiv,
    int64_t *info);
rocblas_status rocsolver_dgetrf(rocblas_handle handle, rocblas_int m, rocblas_int n, double *A, rocblas_int lda,
    rocblas_int *ipiv, rocblas_int *info);
rocblas_status rocsolver_dgetrf_64(rocblas_handle handle, int64_t m, int64_t n, double *A, int64_t lda, int64_t *ipiv,
    int64_t *info);
rocblas_status rocsolver_cgetrf(rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_float_complex *A,
    rocblas_int lda, rocblas_int *ipiv, rocblas_int *info);
rocblas_status rocsolver_cgetrf_64(rocblas_handle handle, int64_t m, int64_t n, rocblas_float_complex *A, int64_t lda,
    int64_t *ipiv, int64_t *info);
rocblas_status rocsolver_zgetrf(rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_double_complex *A,
    rocblas_int lda, rocblas_int *ipiv, rocblas_int *info);
rocblas_status rocsolver_zgetrf_64(rocblas_handle handle, int64_t m, int64_t n, rocblas_double_complex *A, int64_t lda,
    int64_t *ipiv, int64_t *info);
rocblas_status rocsolver_sgetrf_batched(rocblas_handle handle, rocblas_int m, rocblas_int n, float *const *A,
    rocblas_int lda, rocblas_int *ipiv, rocblas_stride strideIpiv, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_sgetrf_batched_64(rocblas_handle handle, int64_t m, int64_t n, float *const *A, int64_t lda,
    int64_t *ipiv, rocblas_stride strideIpiv, int64_t *info, int64_t batchCount);
rocblas_status rocsolver_dgetrf_batched(rocblas_handle handle, rocblas_int m, rocblas_int n, double *const *A,
    rocblas_int lda, rocblas_int *ipiv, rocblas_stride strideIpiv, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dgetrf_batched_64(rocblas_handle handle, int64_t m, int64_t n, double *const *A, int64_t lda,
    int64_t *ipiv, rocblas_stride strideIpiv, int64_t *info, int64_t batchCount);
rocblas_status rocsolver_cgetrf_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
    rocblas_float_complex *const *A, rocblas_int lda, rocblas_int *ipiv, rocblas_stride strideIpiv, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_cgetrf_batched_64(rocblas_handle handle, int64_t m, int64_t n, rocblas_float_complex *const *A,
    int64_t lda, int64_t *ipiv, rocblas_stride strideIpiv, int64_t *info, int64_t batchCount);
rocblas_status rocsolver_zgetrf_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
    rocblas_double_complex *const *A, rocblas_int lda, rocblas_int *ipiv, rocblas_stride strideIpiv, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_zgetrf_batched_64(rocblas_handle handle, int64_t m, int64_t n,
    rocblas_double_complex *const *A, int64_t lda, int64_t *ipiv, rocblas_stride strideIpiv, int64_t *info,
    int64_t batchCount);
rocblas_status rocsolver_sgetrf_strided_batched(rocblas_handle handle, rocblas_int m, rocblas_int n, float *A,
    rocblas_int lda, rocblas_stride strideA, rocblas_int *ipiv, rocblas_stride strideIpiv, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_sgetrf_strided_batched_64(rocblas_handle handle, int64_t m, int64_t n, float *A, int64_t lda,
    rocblas_stride strideA, int64_t *ipiv, rocblas_stride strideIpiv, int64_t *info, int64_t batchCount);
rocblas_status rocsolver_dgetrf_strided_batched(rocblas_handle handle, rocblas_int m, rocblas_int n, double *A,
    rocblas_int lda, rocblas_stride strideA, rocblas_int *ipiv, rocblas_stride strideIpiv, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_dgetrf_strided_batched_64(rocblas_handle handle, int64_t m, int64_t n, double *A, int64_t lda,
    rocblas_stride strideA, int64_t *ipiv, rocblas_stride strideIpiv, int64_t *info, int64_t batchCount);
rocblas_status rocsolver_cgetrf_strided_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
    rocblas_float_complex *A, rocblas_int lda, rocblas_stride strideA, rocblas_int *ipiv, rocblas_stride strideIpiv,
    rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_cgetrf_strided_batched_64(rocblas_handle handle, int64_t m, int64_t n,
    rocblas_float_complex *A, int64_t lda, rocblas_stride strideA, int64_t *ipiv, rocblas_stride strideIpiv,
    int64_t *info, int64_t batchCount);
rocblas_status rocsolver_zgetrf_strided_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
    rocblas_double_complex *A, rocblas_int lda, rocblas_stride strideA, rocblas_int *ipiv, rocblas_stride strideIpiv,
    rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_zgetrf_strided_batched_64(rocblas_handle handle, int64_t m, int64_t n,
    rocblas_double_complex *A, int64_t lda, rocblas_stride strideA, int64_t *ipiv, rocblas_stride strideIpiv,
    int64_t *info, int64_t batchCount);
rocblas_status rocsolver_sgetf2(rocblas_handle handle, rocblas_int m, rocblas_int n, float *A, rocblas_int lda,
    rocblas_int *ipiv, rocblas_int *info);
rocblas_status rocsolver_sgetf2_64(rocblas_handle handle, int64_t m, int64_t n, float *A, int64_t lda, int64_t *ipiv,
    int64_t *info);
rocblas_status rocsolver_dgetf2(rocblas_handle handle, rocblas_int m, rocblas_int n, double *A, rocblas_int lda,
    rocblas_int *ipiv, rocblas_int *info);
rocblas_status rocsolver_dgetf2_64(rocblas_handle handle, int64_t m, int64_t n, double *A, int64_t lda, int64_t *ipiv,
    int64_t *info);
rocblas_status rocsolver_cgetf2(rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_float_complex *A,
    rocblas_int lda, rocblas_int *ipiv, rocblas_int *info);
rocblas_status rocsolver_cgetf2_64(rocblas_handle handle, int64_t m, int64_t n, rocblas_float_complex *A, int64_t lda,
    int64_t *ipiv, int64_t *info);
rocblas_status rocsolver_zgetf2(rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_double_complex *A,
    rocblas_int lda, rocblas_int *ipiv, rocblas_int *info);
rocblas_status rocsolver_zgetf2_64(rocblas_handle handle, int64_t m, int64_t n, rocblas_double_complex *A, int64_t lda,
    int64_t *ipiv, int64_t *info);
rocblas_status rocsolver_sgetf2_batched(rocblas_handle handle, rocblas_int m, rocblas_int n, float *const *A,
    rocblas_int lda, rocblas_int *ipiv, rocblas_stride strideIpiv, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_sgetf2_batched_64(rocblas_handle handle, int64_t m, int64_t n, float *const *A, int64_t lda,
    int64_t *ipiv, rocblas_stride strideIpiv, int64_t *info, int64_t batchCount);
rocblas_status rocsolver_dgetf2_batched(rocblas_handle handle, rocblas_int m, rocblas_int n, double *const *A,
    rocblas_int lda, rocblas_int *ipiv, rocblas_stride strideIpiv, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dgetf2_batched_64(rocblas_handle handle, int64_t m, int64_t n, double *const *A, int64_t lda,
    int64_t *ipiv, rocblas_stride strideIpiv, int64_t *info, int64_t batchCount);
rocblas_status rocsolver_cgetf2_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
    rocblas_float_complex *const *A, rocblas_int lda, rocblas_int *ipiv, rocblas_stride strideIpiv, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_cgetf2_batched_64(rocblas_handle handle, int64_t m, int64_t n, rocblas_float_complex *const *A,
    int64_t lda, int64_t *ipiv, rocblas_stride strideIpiv, int64_t *info, int64_t batchCount);
rocblas_status rocsolver_zgetf2_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
    rocblas_double_complex *const *A, rocblas_int lda, rocblas_int *ipiv, rocblas_stride strideIpiv, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_zgetf2_batched_64(rocblas_handle handle, int64_t m, int64_t n,
    rocblas_double_complex *const *A, int64_t lda, int64_t *ipiv, rocblas_stride strideIpiv, int64_t *info,
    int64_t batchCount);
rocblas_status rocsolver_sgetf2_strided_batched(rocblas_handle handle, rocblas_int m, rocblas_int n, float *A,
    rocblas_int lda, rocblas_stride strideA, rocblas_int *ipiv, rocblas_stride strideIpiv, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_sgetf2_strided_batched_64(rocblas_handle handle, int64_t m, int64_t n, float *A, int64_t lda,
    rocblas_stride strideA, int64_t *ipiv, rocblas_stride strideIpiv, int64_t *info, int64_t batchCount);
rocblas_status rocsolver_dgetf2_strided_batched(rocblas_handle handle, rocblas_int m, rocblas_int n, double *A,
    rocblas_int lda, rocblas_stride strideA, rocblas_int *ipiv, rocblas_stride strideIpiv, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_dgetf2_strided_batched_64(rocblas_handle handle, int64_t m, int64_t n, double *A, int64_t lda,
    rocblas_stride strideA, int64_t *ipiv, rocblas_stride strideIpiv, int64_t *info, int64_t batchCount);
rocblas_status rocsolver_cgetf2_strided_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
    rocblas_float_complex *A, rocblas_int lda, rocblas_stride strideA, rocblas_int *ipiv, rocblas_stride strideIpiv,
    rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_cgetf2_strided_batched_64(rocblas_handle handle, int64_t m, int64_t n,
    rocblas_float_complex *A, int64_t lda, rocblas_stride strideA, int64_t *ipiv, rocblas_stride strideIpiv,
    int64_t *info, int64_t batchCount);
rocblas_status rocsolver_zgetf2_strided_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
    rocblas_double_complex *A, rocblas_int lda, rocblas_stride strideA, rocblas_int *ipiv, rocblas_stride strideIpiv,
    rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_zgetf2_strided_batched_64(rocblas_handle handle, int64_t m, int64_t n,
    rocblas_double_complex *A, int64_t lda, rocblas_stride strideA, int64_t *ipiv, rocblas_stride strideIpiv,
    int64_t *info, int64_t batchCount);
rocblas_status rocsolver_sgetrf_npvt(rocblas_handle handle, rocblas_int m, rocblas_int n, float *A, rocblas_int lda,
    rocblas_int *info);
rocblas_status rocsolver_sgetrf_npvt_64(rocblas_handle handle, int64_t m, int64_t n, float *A, int64_t lda,
    int64_t *info);
rocblas_status rocsolver_dgetrf_npvt(rocblas_handle handle, rocblas_int m, rocblas_int n, double *A, rocblas_int lda,
    rocblas_int *info);
rocblas_status rocsolver_dgetrf_npvt_64(rocblas_handle handle, int64_t m, int64_t n, double *A, int64_t lda,
    int64_t *info);
rocblas_status rocsolver_cgetrf_npvt(rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_float_complex *A,
    rocblas_int lda, rocblas_int *info);
rocblas_status rocsolver_cgetrf_npvt_64(rocblas_handle handle, int64_t m, int64_t n, rocblas_float_complex *A,
    int64_t lda, int64_t *info);
rocblas_status rocsolver_zgetrf_npvt(rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_double_complex *A,
    rocblas_int lda, rocblas_int *info);
rocblas_status rocsolver_zgetrf_npvt_64(rocblas_handle handle, int64_t m, int64_t n, rocblas_double_complex *A,
    int64_t lda, int64_t *info);
rocblas_status rocsolver_sgetrf_npvt_batched(rocblas_handle handle, rocblas_int m, rocblas_int n, float *const *A,
    rocblas_int lda, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_sgetrf_npvt_batched_64(rocblas_handle handle, int64_t m, int64_t n, float *const *A,
    int64_t lda, int64_t *info, int64_t batchCount);
rocblas_status rocsolver_dgetrf_npvt_batched(rocblas_handle handle, rocblas_int m, rocblas_int n, double *const *A,
    rocblas_int lda, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dgetrf_npvt_batched_64(rocblas_handle handle, int64_t m, int64_t n, double *const *A,
    int64_t lda, int64_t *info, int64_t batchCount);
rocblas_status rocsolver_cgetrf_npvt_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
    rocblas_float_complex *const *A, rocblas_int lda, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_cgetrf_npvt_batched_64(rocblas_handle handle, int64_t m, int64_t n,
    rocblas_float_complex *const *A, int64_t lda, int64_t *info, int64_t batchCount);
rocblas_status rocsolver_zgetrf_npvt_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
    rocblas_double_complex *const *A, rocblas_int lda, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_zgetrf_npvt_batched_64(rocblas_handle handle, int64_t m, int64_t n,
    rocblas_double_complex *const *A, int64_t lda, int64_t *info, int64_t batchCount);
rocblas_status rocsolver_sgetrf_npvt_strided_batched(rocblas_handle handle, rocblas_int m, rocblas_int n, float *A,
    rocblas_int lda, rocblas_stride strideA, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_sgetrf_npvt_strided_batched_64(rocblas_handle handle, int64_t m, int64_t n, float *A,
    int64_t lda, rocblas_stride strideA, int64_t *info, int64_t batchCount);
rocblas_status rocsolver_dgetrf_npvt_strided_batched(rocblas_handle handle, rocblas_int m, rocblas_int n, double *A,
    rocblas_int lda, rocblas_stride strideA, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dgetrf_npvt_strided_batched_64(rocblas_handle handle, int64_t m, int64_t n, double *A,
    int64_t lda, rocblas_stride strideA, int64_t *info, int64_t batchCount);
rocblas_status rocsolver_cgetrf_npvt_strided_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
    rocblas_float_complex *A, rocblas_int lda, rocblas_stride strideA, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_cgetrf_npvt_strided_batched_64(rocblas_handle handle, int64_t m, int64_t n,
    rocblas_float_complex *A, int64_t lda, rocblas_stride strideA, int64_t *info, int64_t batchCount);
rocblas_status rocsolver_zgetrf_npvt_strided_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
    rocblas_double_complex *A, rocblas_int lda, rocblas_stride strideA, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_zgetrf_npvt_strided_batched_64(rocblas_handle handle, int64_t m, int64_t n,
    rocblas_double_complex *A, int64_t lda, rocblas_stride strideA, int64_t *info, int64_t batchCount);
rocblas_status rocsolver_sgetf2_npvt(rocblas_handle handle, rocblas_int m, rocblas_int n, float *A, rocblas_int lda,
    rocblas_int *info);
rocblas_status rocsolver_sgetf2_npvt_64(rocblas_handle handle, int64_t m, int64_t n, float *A, int64_t lda,
    int64_t *info);
rocblas_status rocsolver_dgetf2_npvt(rocblas_handle handle, rocblas_int m, rocblas_int n, double *A, rocblas_int lda,
    rocblas_int *info);
rocblas_status rocsolver_dgetf2_npvt_64(rocblas_handle handle, int64_t m, int64_t n, double *A, int64_t lda,
    int64_t *info);
rocblas_status rocsolver_cgetf2_npvt(rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_float_complex *A,
    rocblas_int lda, rocblas_int *info);
rocblas_status rocsolver_cgetf2_npvt_64(rocblas_handle handle, int64_t m, int64_t n, rocblas_float_complex *A,
    int64_t lda, int64_t *info);
rocblas_status rocsolver_zgetf2_npvt(rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_double_complex *A,
    rocblas_int lda, rocblas_int *info);
rocblas_status rocsolver_zgetf2_npvt_64(rocblas_handle handle, int64_t m, int64_t n, rocblas_double_complex *A,
    int64_t lda, int64_t *info);
rocblas_status rocsolver_sgetf2_npvt_batched(rocblas_handle handle, rocblas_int m, rocblas_int n, float *const *A,
    rocblas_int lda, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_sgetf2_npvt_batched_64(rocblas_handle handle, int64_t m, int64_t n, float *const *A,
    int64_t lda, int64_t *info, int64_t batchCount);
rocblas_status rocsolver_dgetf2_npvt_batched(rocblas_handle handle, rocblas_int m, rocblas_int n, double *const *A,
    rocblas_int lda, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dgetf2_npvt_batched_64(rocblas_handle handle, int64_t m, int64_t n, double *const *A,
    int64_t lda, int64_t *info, int64_t batchCount);
rocblas_status rocsolver_cgetf2_npvt_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
    rocblas_float_complex *const *A, rocblas_int lda, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_cgetf2_npvt_batched_64(rocblas_handle handle, int64_t m, int64_t n,
    rocblas_float_complex *const *A, int64_t lda, int64_t *info, int64_t batchCount);
rocblas_status rocsolver_zgetf2_npvt_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
    rocblas_double_complex *const *A, rocblas_int lda, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_zgetf2_npvt_batched_64(rocblas_handle handle, int64_t m, int64_t n,
    rocblas_double_complex *const *A, int64_t lda, int64_t *info, int64_t batchCount);
rocblas_status rocsolver_sgetf2_npvt_strided_batched(rocblas_handle handle, rocblas_int m, rocblas_int n, float *A,
    rocblas_int lda, rocblas_stride strideA, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_sgetf2_npvt_strided_batched_64(rocblas_handle handle, int64_t m, int64_t n, float *A,
    int64_t lda, rocblas_stride strideA, int64_t *info, int64_t batchCount);
rocblas_status rocsolver_dgetf2_npvt_strided_batched(rocblas_handle handle, rocblas_int m, rocblas_int n, double *A,
    rocblas_int lda, rocblas_stride strideA, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dgetf2_npvt_strided_batched_64(rocblas_handle handle, int64_t m, int64_t n, double *A,
    int64_t lda, rocblas_stride strideA, int64_t *info, int64_t batchCount);
rocblas_status rocsolver_cgetf2_npvt_strided_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
    rocblas_float_complex *A, rocblas_int lda, rocblas_stride strideA, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_cgetf2_npvt_strided_batched_64(rocblas_handle handle, int64_t m, int64_t n,
    rocblas_float_complex *A, int64_t lda, rocblas_stride strideA, int64_t *info, int64_t batchCount);
rocblas_status rocsolver_zgetf2_npvt_strided_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
    rocblas_double_complex *A, rocblas_int lda, rocblas_stride strideA, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_zgetf2_npvt_strided_batched_64(rocblas_handle handle, int64_t m, int64_t n,
    rocblas_double_complex *A, int64_t lda, rocblas_stride strideA, int64_t *info, int64_t batchCount);

// getrs
rocblas_status rocsolver_sgetrs(rocblas_handle handle, rocblas_operation trans, rocblas_int n, rocblas_int nrhs,
    float *A, rocblas_int lda, const rocblas_int *ipiv, float *B, rocblas_int ldb);
rocblas_status rocsolver_sgetrs_64(rocblas_handle handle, rocblas_operation trans, int64_t n, int64_t nrhs, float *A,
    int64_t lda, const int64_t *ipiv, float *B, int64_t ldb);
rocblas_status rocsolver_dgetrs(rocblas_handle handle, rocblas_operation trans, rocblas_int n, rocblas_int nrhs,
    double *A, rocblas_int lda, const rocblas_int *ipiv, double *B, rocblas_int ldb);
rocblas_status rocsolver_dgetrs_64(rocblas_handle handle, rocblas_operation trans, int64_t n, int64_t nrhs, double *A,
    int64_t lda, const int64_t *ipiv, double *B, int64_t ldb);
rocblas_status rocsolver_cgetrs(rocblas_handle handle, rocblas_operation trans, rocblas_int n, rocblas_int nrhs,
    rocblas_float_complex *A, rocblas_int lda, const rocblas_int *ipiv, rocblas_float_complex *B, rocblas_int ldb);
rocblas_status rocsolver_cgetrs_64(rocblas_handle handle, rocblas_operation trans, int64_t n, int64_t nrhs,
    rocblas_float_complex *A, int64_t lda, const int64_t *ipiv, rocblas_float_complex *B, int64_t ldb);
rocblas_status rocsolver_zgetrs(rocblas_handle handle, rocblas_operation trans, rocblas_int n, rocblas_int nrhs,
    rocblas_double_complex *A, rocblas_int lda, const rocblas_int *ipiv, rocblas_double_complex *B, rocblas_int ldb);
rocblas_status rocsolver_zgetrs_64(rocblas_handle handle, rocblas_operation trans, int64_t n, int64_t nrhs,
    rocblas_double_complex *A, int64_t lda, const int64_t *ipiv, rocblas_double_complex *B, int64_t ldb);
rocblas_status rocsolver_sgetrs_batched(rocblas_handle handle, rocblas_operation trans, rocblas_int n, rocblas_int nrhs,
    float *const *A, rocblas_int lda, const rocblas_int *ipiv, rocblas_stride strideIpiv, float *const *B,
    rocblas_int ldb, rocblas_int batchCount);
rocblas_status rocsolver_sgetrs_batched_64(rocblas_handle handle, rocblas_operation trans, int64_t n, int64_t nrhs,
    float *const *A, int64_t lda, const int64_t *ipiv, rocblas_stride strideIpiv, float *const *B, int64_t ldb,
    int64_t batchCount);
rocblas_status rocsolver_dgetrs_batched(rocblas_handle handle, rocblas_operation trans, rocblas_int n, rocblas_int nrhs,
    double *const *A, rocblas_int lda, const rocblas_int *ipiv, rocblas_stride strideIpiv, double *const *B,
    rocblas_int ldb, rocblas_int batchCount);
rocblas_status rocsolver_dgetrs_batched_64(rocblas_handle handle, rocblas_operation trans, int64_t n, int64_t nrhs,
    double *const *A, int64_t lda, const int64_t *ipiv, rocblas_stride strideIpiv, double *const *B, int64_t ldb,
    int64_t batchCount);
rocblas_status rocsolver_cgetrs_batched(rocblas_handle handle, rocblas_operation trans, rocblas_int n, rocblas_int nrhs,
    rocblas_float_complex *const *A, rocblas_int lda, const rocblas_int *ipiv, rocblas_stride strideIpiv,
    rocblas_float_complex *const *B, rocblas_int ldb, rocblas_int batchCount);
rocblas_status rocsolver_cgetrs_batched_64(rocblas_handle handle, rocblas_operation trans, int64_t n, int64_t nrhs,
    rocblas_float_complex *const *A, int64_t lda, const int64_t *ipiv, rocblas_stride strideIpiv,
    rocblas_float_complex *const *B, int64_t ldb, int64_t batchCount);
rocblas_status rocsolver_zgetrs_batched(rocblas_handle handle, rocblas_operation trans, rocblas_int n, rocblas_int nrhs,
    rocblas_double_complex *const *A, rocblas_int lda, const rocblas_int *ipiv, rocblas_stride strideIpiv,
    rocblas_double_complex *const *B, rocblas_int ldb, rocblas_int batchCount);
rocblas_status rocsolver_zgetrs_batched_64(rocblas_handle handle, rocblas_operation trans, int64_t n, int64_t nrhs,
    rocblas_double_complex *const *A, int64_t lda, const int64_t *ipiv, rocblas_stride strideIpiv,
    rocblas_double_complex *const *B, int64_t ldb, int64_t batchCount);
rocblas_status rocsolver_sgetrs_strided_batched(rocblas_handle handle, rocblas_operation trans, rocblas_int n,
    rocblas_int nrhs, float *A, rocblas_int lda, rocblas_stride strideA, const rocblas_int *ipiv,
    rocblas_stride strideIpiv, float *B, rocblas_int ldb, rocblas_stride strideB, rocblas_int batchCount);
rocblas_status rocsolver_sgetrs_strided_batched_64(rocblas_handle handle, rocblas_operation trans, int64_t n,
    int64_t nrhs, float *A, int64_t lda, rocblas_stride strideA, const int64_t *ipiv, rocblas_stride strideIpiv,
    float *B, int64_t ldb, rocblas_stride strideB, int64_t batchCount);
rocblas_status rocsolver_dgetrs_strided_batched(rocblas_handle handle, rocblas_operation trans, rocblas_int n,
    rocblas_int nrhs, double *A, rocblas_int lda, rocblas_stride strideA, const rocblas_int *ipiv,
    rocblas_stride strideIpiv, double *B, rocblas_int ldb, rocblas_stride strideB, rocblas_int batchCount);
rocblas_status rocsolver_dgetrs_strided_batched_64(rocblas_handle handle, rocblas_operation trans, int64_t n,
    int64_t nrhs, double *A, int64_t lda, rocblas_stride strideA, const int64_t *ipiv, rocblas_stride strideIpiv,
    double *B, int64_t ldb, rocblas_stride strideB, int64_t batchCount);
rocblas_status rocsolver_cgetrs_strided_batched(rocblas_handle handle, rocblas_operation trans, rocblas_int n,
    rocblas_int nrhs, rocblas_float_complex *A, rocblas_int lda, rocblas_stride strideA, const rocblas_int *ipiv,
    rocblas_stride strideIpiv, rocblas_float_complex *B, rocblas_int ldb, rocblas_stride strideB,
    rocblas_int batchCount);
rocblas_status rocsolver_cgetrs_strided_batched_64(rocblas_handle handle, rocblas_operation trans, int64_t n,
    int64_t nrhs, rocblas_float_complex *A, int64_t lda, rocblas_stride strideA, const int64_t *ipiv,
    rocblas_stride strideIpiv, rocblas_float_complex *B, int64_t ldb, rocblas_stride strideB, int64_t batchCount);
rocblas_status rocsolver_zgetrs_strided_batched(rocblas_handle handle, rocblas_operation trans, rocblas_int n,
    rocblas_int nrhs, rocblas_double_complex *A, rocblas_int lda, rocblas_stride strideA, const rocblas_int *ipiv,
    rocblas_stride strideIpiv, rocblas_double_complex *B, rocblas_int ldb, rocblas_stride strideB,
    rocblas_int batchCount);
rocblas_status rocsolver_zgetrs_strided_batched_64(rocblas_handle handle, rocblas_operation trans, int64_t n,
    int64_t nrhs, rocblas_double_complex *A, int64_t lda, rocblas_stride strideA, const int64_t *ipiv,
    rocblas_stride strideIpiv, rocblas_double_complex *B, int64_t ldb, rocblas_stride strideB, int64_t batchCount);

// gesv
rocblas_status rocsolver_sgesv(rocblas_handle handle, rocblas_int n, rocblas_int nrhs, float *A, rocblas_int lda,
    rocblas_int *ipiv, float *B, rocblas_int ldb, rocblas_int *info);
rocblas_status rocsolver_dgesv(rocblas_handle handle, rocblas_int n, rocblas_int nrhs, double *A, rocblas_int lda,
    rocblas_int *ipiv, double *B, rocblas_int ldb, rocblas_int *info);
rocblas_status rocsolver_cgesv(rocblas_handle handle, rocblas_int n, rocblas_int nrhs, rocblas_float_complex *A,
    rocblas_int lda, rocblas_int *ipiv, rocblas_float_complex *B, rocblas_int ldb, rocblas_int *info);
rocblas_status rocsolver_zgesv(rocblas_handle handle, rocblas_int n, rocblas_int nrhs, rocblas_double_complex *A,
    rocblas_int lda, rocblas_int *ipiv, rocblas_double_complex *B, rocblas_int ldb, rocblas_int *info);
rocblas_status rocsolver_sgesv_batched(rocblas_handle handle, rocblas_int n, rocblas_int nrhs, float *const *A,
    rocblas_int lda, rocblas_int *ipiv, rocblas_stride strideIpiv, float *const *B, rocblas_int ldb, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_dgesv_batched(rocblas_handle handle, rocblas_int n, rocblas_int nrhs, double *const *A,
    rocblas_int lda, rocblas_int *ipiv, rocblas_stride strideIpiv, double *const *B, rocblas_int ldb, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_cgesv_batched(rocblas_handle handle, rocblas_int n, rocblas_int nrhs,
    rocblas_float_complex *const *A, rocblas_int lda, rocblas_int *ipiv, rocblas_stride strideIpiv,
    rocblas_float_complex *const *B, rocblas_int ldb, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_zgesv_batched(rocblas_handle handle, rocblas_int n, rocblas_int nrhs,
    rocblas_double_complex *const *A, rocblas_int lda, rocblas_int *ipiv, rocblas_stride strideIpiv,
    rocblas_double_complex *const *B, rocblas_int ldb, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_sgesv_strided_batched(rocblas_handle handle, rocblas_int n, rocblas_int nrhs, float *A,
    rocblas_int lda, rocblas_stride strideA, rocblas_int *ipiv, rocblas_stride strideIpiv, float *B, rocblas_int ldb,
    rocblas_stride strideB, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dgesv_strided_batched(rocblas_handle handle, rocblas_int n, rocblas_int nrhs, double *A,
    rocblas_int lda, rocblas_stride strideA, rocblas_int *ipiv, rocblas_stride strideIpiv, double *B, rocblas_int ldb,
    rocblas_stride strideB, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_cgesv_strided_batched(rocblas_handle handle, rocblas_int n, rocblas_int nrhs,
    rocblas_float_complex *A, rocblas_int lda, rocblas_stride strideA, rocblas_int *ipiv, rocblas_stride strideIpiv,
    rocblas_float_complex *B, rocblas_int ldb, rocblas_stride strideB, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_zgesv_strided_batched(rocblas_handle handle, rocblas_int n, rocblas_int nrhs,
    rocblas_double_complex *A, rocblas_int lda, rocblas_stride strideA, rocblas_int *ipiv, rocblas_stride strideIpiv,
    rocblas_double_complex *B, rocblas_int ldb, rocblas_stride strideB, rocblas_int *info, rocblas_int batchCount);

// getri
rocblas_status rocsolver_sgetri(rocblas_handle handle, rocblas_int n, float *A, rocblas_int lda, rocblas_int *ipiv,
    rocblas_int *info);
rocblas_status rocsolver_dgetri(rocblas_handle handle, rocblas_int n, double *A, rocblas_int lda, rocblas_int *ipiv,
    rocblas_int *info);
rocblas_status rocsolver_cgetri(rocblas_handle handle, rocblas_int n, rocblas_float_complex *A, rocblas_int lda,
    rocblas_int *ipiv, rocblas_int *info);
rocblas_status rocsolver_zgetri(rocblas_handle handle, rocblas_int n, rocblas_double_complex *A, rocblas_int lda,
    rocblas_int *ipiv, rocblas_int *info);
rocblas_status rocsolver_sgetri_batched(rocblas_handle handle, rocblas_int n, float *const *A, rocblas_int lda,
    rocblas_int *ipiv, rocblas_stride strideIpiv, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dgetri_batched(rocblas_handle handle, rocblas_int n, double *const *A, rocblas_int lda,
    rocblas_int *ipiv, rocblas_stride strideIpiv, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_cgetri_batched(rocblas_handle handle, rocblas_int n, rocblas_float_complex *const *A,
    rocblas_int lda, rocblas_int *ipiv, rocblas_stride strideIpiv, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_zgetri_batched(rocblas_handle handle, rocblas_int n, rocblas_double_complex *const *A,
    rocblas_int lda, rocblas_int *ipiv, rocblas_stride strideIpiv, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_sgetri_strided_batched(rocblas_handle handle, rocblas_int n, float *A, rocblas_int lda,
    rocblas_stride strideA, rocblas_int *ipiv, rocblas_stride strideIpiv, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dgetri_strided_batched(rocblas_handle handle, rocblas_int n, double *A, rocblas_int lda,
    rocblas_stride strideA, rocblas_int *ipiv, rocblas_stride strideIpiv, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_cgetri_strided_batched(rocblas_handle handle, rocblas_int n, rocblas_float_complex *A,
    rocblas_int lda, rocblas_stride strideA, rocblas_int *ipiv, rocblas_stride strideIpiv, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_zgetri_strided_batched(rocblas_handle handle, rocblas_int n, rocblas_double_complex *A,
    rocblas_int lda, rocblas_stride strideA, rocblas_int *ipiv, rocblas_stride strideIpiv, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_sgetri_npvt(rocblas_handle handle, rocblas_int n, float *A, rocblas_int lda,
    rocblas_int *info);
rocblas_status rocsolver_dgetri_npvt(rocblas_handle handle, rocblas_int n, double *A, rocblas_int lda,
    rocblas_int *info);
rocblas_status rocsolver_cgetri_npvt(rocblas_handle handle, rocblas_int n, rocblas_float_complex *A, rocblas_int lda,
    rocblas_int *info);
rocblas_status rocsolver_zgetri_npvt(rocblas_handle handle, rocblas_int n, rocblas_double_complex *A, rocblas_int lda,
    rocblas_int *info);
rocblas_status rocsolver_sgetri_npvt_batched(rocblas_handle handle, rocblas_int n, float *const *A, rocblas_int lda,
    rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dgetri_npvt_batched(rocblas_handle handle, rocblas_int n, double *const *A, rocblas_int lda,
    rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_cgetri_npvt_batched(rocblas_handle handle, rocblas_int n, rocblas_float_complex *const *A,
    rocblas_int lda, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_zgetri_npvt_batched(rocblas_handle handle, rocblas_int n, rocblas_double_complex *const *A,
    rocblas_int lda, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_sgetri_npvt_strided_batched(rocblas_handle handle, rocblas_int n, float *A, rocblas_int lda,
    rocblas_stride strideA, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dgetri_npvt_strided_batched(rocblas_handle handle, rocblas_int n, double *A, rocblas_int lda,
    rocblas_stride strideA, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_cgetri_npvt_strided_batched(rocblas_handle handle, rocblas_int n, rocblas_float_complex *A,
    rocblas_int lda, rocblas_stride strideA, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_zgetri_npvt_strided_batched(rocblas_handle handle, rocblas_int n, rocblas_double_complex *A,
    rocblas_int lda, rocblas_stride strideA, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_sgetri_outofplace(rocblas_handle handle, rocblas_int n, float *A, rocblas_int lda,
    rocblas_int *ipiv, float *Ainv, rocblas_int ldainv, rocblas_int *info);
rocblas_status rocsolver_dgetri_outofplace(rocblas_handle handle, rocblas_int n, double *A, rocblas_int lda,
    rocblas_int *ipiv, double *Ainv, rocblas_int ldainv, rocblas_int *info);
rocblas_status rocsolver_cgetri_outofplace(rocblas_handle handle, rocblas_int n, rocblas_float_complex *A,
    rocblas_int lda, rocblas_int *ipiv, rocblas_float_complex *Ainv, rocblas_int ldainv, rocblas_int *info);
rocblas_status rocsolver_zgetri_outofplace(rocblas_handle handle, rocblas_int n, rocblas_double_complex *A,
    rocblas_int lda, rocblas_int *ipiv, rocblas_double_complex *Ainv, rocblas_int ldainv, rocblas_int *info);
rocblas_status rocsolver_sgetri_outofplace_batched(rocblas_handle handle, rocblas_int n, float *const *A,
    rocblas_int lda, rocblas_int *ipiv, rocblas_stride strideIpiv, float *const *Ainv, rocblas_int ldainv,
    rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dgetri_outofplace_batched(rocblas_handle handle, rocblas_int n, double *const *A,
    rocblas_int lda, rocblas_int *ipiv, rocblas_stride strideIpiv, double *const *Ainv, rocblas_int ldainv,
    rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_cgetri_outofplace_batched(rocblas_handle handle, rocblas_int n,
    rocblas_float_complex *const *A, rocblas_int lda, rocblas_int *ipiv, rocblas_stride strideIpiv,
    rocblas_float_complex *const *Ainv, rocblas_int ldainv, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_zgetri_outofplace_batched(rocblas_handle handle, rocblas_int n,
    rocblas_double_complex *const *A, rocblas_int lda, rocblas_int *ipiv, rocblas_stride strideIpiv,
    rocblas_double_complex *const *Ainv, rocblas_int ldainv, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_sgetri_outofplace_strided_batched(rocblas_handle handle, rocblas_int n, float *A,
    rocblas_int lda, rocblas_stride strideA, rocblas_int *ipiv, rocblas_stride strideIpiv, float *Ainv,
    rocblas_int ldainv, rocblas_stride strideAinv, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dgetri_outofplace_strided_batched(rocblas_handle handle, rocblas_int n, double *A,
    rocblas_int lda, rocblas_stride strideA, rocblas_int *ipiv, rocblas_stride strideIpiv, double *Ainv,
    rocblas_int ldainv, rocblas_stride strideAinv, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_cgetri_outofplace_strided_batched(rocblas_handle handle, rocblas_int n,
    rocblas_float_complex *A, rocblas_int lda, rocblas_stride strideA, rocblas_int *ipiv, rocblas_stride strideIpiv,
    rocblas_float_complex *Ainv, rocblas_int ldainv, rocblas_stride strideAinv, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_zgetri_outofplace_strided_batched(rocblas_handle handle, rocblas_int n,
    rocblas_double_complex *A, rocblas_int lda, rocblas_stride strideA, rocblas_int *ipiv, rocblas_stride strideIpiv,
    rocblas_double_complex *Ainv, rocblas_int ldainv, rocblas_stride strideAinv, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_sgetri_npvt_outofplace(rocblas_handle handle, rocblas_int n, float *A, rocblas_int lda,
    float *Ainv, rocblas_int ldainv, rocblas_int *info);
rocblas_status rocsolver_dgetri_npvt_outofplace(rocblas_handle handle, rocblas_int n, double *A, rocblas_int lda,
    double *Ainv, rocblas_int ldainv, rocblas_int *info);
rocblas_status rocsolver_cgetri_npvt_outofplace(rocblas_handle handle, rocblas_int n, rocblas_float_complex *A,
    rocblas_int lda, rocblas_float_complex *Ainv, rocblas_int ldainv, rocblas_int *info);
rocblas_status rocsolver_zgetri_npvt_outofplace(rocblas_handle handle, rocblas_int n, rocblas_double_complex *A,
    rocblas_int lda, rocblas_double_complex *Ainv, rocblas_int ldainv, rocblas_int *info);
rocblas_status rocsolver_sgetri_npvt_outofplace_batched(rocblas_handle handle, rocblas_int n, float *const *A,
    rocblas_int lda, float *const *Ainv, rocblas_int ldainv, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dgetri_npvt_outofplace_batched(rocblas_handle handle, rocblas_int n, double *const *A,
    rocblas_int lda, double *const *Ainv, rocblas_int ldainv, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_cgetri_npvt_outofplace_batched(rocblas_handle handle, rocblas_int n,
    rocblas_float_complex *const *A, rocblas_int lda, rocblas_float_complex *const *Ainv, rocblas_int ldainv,
    rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_zgetri_npvt_outofplace_batched(rocblas_handle handle, rocblas_int n,
    rocblas_double_complex *const *A, rocblas_int lda, rocblas_double_complex *const *Ainv, rocblas_int ldainv,
    rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_sgetri_npvt_outofplace_strided_batched(rocblas_handle handle, rocblas_int n, float *A,
    rocblas_int lda, rocblas_stride strideA, float *Ainv, rocblas_int ldainv, rocblas_stride strideAinv,
    rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dgetri_npvt_outofplace_strided_batched(rocblas_handle handle, rocblas_int n, double *A,
    rocblas_int lda, rocblas_stride strideA, double *Ainv, rocblas_int ldainv, rocblas_stride strideAinv,
    rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_cgetri_npvt_outofplace_strided_batched(rocblas_handle handle, rocblas_int n,
    rocblas_float_complex *A, rocblas_int lda, rocblas_stride strideA, rocblas_float_complex *Ainv, rocblas_int ldainv,
    rocblas_stride strideAinv, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_zgetri_npvt_outofplace_strided_batched(rocblas_handle handle, rocblas_int n,
    rocblas_double_complex *A, rocblas_int lda, rocblas_stride strideA, rocblas_double_complex *Ainv,
    rocblas_int ldainv, rocblas_stride strideAinv, rocblas_int *info, rocblas_int batchCount);

// trtri
rocblas_status rocsolver_strtri(rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag, rocblas_int n,
    float *A, rocblas_int lda, rocblas_int *info);
rocblas_status rocsolver_dtrtri(rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag, rocblas_int n,
    double *A, rocblas_int lda, rocblas_int *info);
rocblas_status rocsolver_ctrtri(rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag, rocblas_int n,
    rocblas_float_complex *A, rocblas_int lda, rocblas_int *info);
rocblas_status rocsolver_ztrtri(rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag, rocblas_int n,
    rocblas_double_complex *A, rocblas_int lda, rocblas_int *info);
rocblas_status rocsolver_strtri_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag, rocblas_int n,
    float *const *A, rocblas_int lda, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dtrtri_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag, rocblas_int n,
    double *const *A, rocblas_int lda, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_ctrtri_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag, rocblas_int n,
    rocblas_float_complex *const *A, rocblas_int lda, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_ztrtri_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag, rocblas_int n,
    rocblas_double_complex *const *A, rocblas_int lda, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_strtri_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag,
    rocblas_int n, float *A, rocblas_int lda, rocblas_stride strideA, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dtrtri_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag,
    rocblas_int n, double *A, rocblas_int lda, rocblas_stride strideA, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_ctrtri_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag,
    rocblas_int n, rocblas_float_complex *A, rocblas_int lda, rocblas_stride strideA, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_ztrtri_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag,
    rocblas_int n, rocblas_double_complex *A, rocblas_int lda, rocblas_stride strideA, rocblas_int *info,
    rocblas_int batchCount);

// potrf
rocblas_status rocsolver_spotrf(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, float *A, rocblas_int lda,
    rocblas_int *info);
rocblas_status rocsolver_spotrf_64(rocblas_handle handle, rocblas_fill uplo, int64_t n, float *A, int64_t lda,
    int64_t *info);
rocblas_status rocsolver_dpotrf(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, double *A, rocblas_int lda,
    rocblas_int *info);
rocblas_status rocsolver_dpotrf_64(rocblas_handle handle, rocblas_fill uplo, int64_t n, double *A, int64_t lda,
    int64_t *info);
rocblas_status rocsolver_cpotrf(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_float_complex *A,
    rocblas_int lda, rocblas_int *info);
rocblas_status rocsolver_cpotrf_64(rocblas_handle handle, rocblas_fill uplo, int64_t n, rocblas_float_complex *A,
    int64_t lda, int64_t *info);
rocblas_status rocsolver_zpotrf(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_double_complex *A,
    rocblas_int lda, rocblas_int *info);
rocblas_status rocsolver_zpotrf_64(rocblas_handle handle, rocblas_fill uplo, int64_t n, rocblas_double_complex *A,
    int64_t lda, int64_t *info);
rocblas_status rocsolver_spotrf_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, float *const *A,
    rocblas_int lda, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_spotrf_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n, float *const *A,
    int64_t lda, int64_t *info, int64_t batchCount);
rocblas_status rocsolver_dpotrf_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, double *const *A,
    rocblas_int lda, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dpotrf_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n, double *const *A,
    int64_t lda, int64_t *info, int64_t batchCount);
rocblas_status rocsolver_cpotrf_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
    rocblas_float_complex *const *A, rocblas_int lda, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_cpotrf_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
    rocblas_float_complex *const *A, int64_t lda, int64_t *info, int64_t batchCount);
rocblas_status rocsolver_zpotrf_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
    rocblas_double_complex *const *A, rocblas_int lda, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_zpotrf_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
    rocblas_double_complex *const *A, int64_t lda, int64_t *info, int64_t batchCount);
rocblas_status rocsolver_spotrf_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, float *A,
    rocblas_int lda, rocblas_stride strideA, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_spotrf_strided_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n, float *A,
    int64_t lda, rocblas_stride strideA, int64_t *info, int64_t batchCount);
rocblas_status rocsolver_dpotrf_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, double *A,
    rocblas_int lda, rocblas_stride strideA, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dpotrf_strided_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n, double *A,
    int64_t lda, rocblas_stride strideA, int64_t *info, int64_t batchCount);
rocblas_status rocsolver_cpotrf_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
    rocblas_float_complex *A, rocblas_int lda, rocblas_stride strideA, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_cpotrf_strided_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
    rocblas_float_complex *A, int64_t lda, rocblas_stride strideA, int64_t *info, int64_t batchCount);
rocblas_status rocsolver_zpotrf_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
    rocblas_double_complex *A, rocblas_int lda, rocblas_stride strideA, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_zpotrf_strided_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
    rocblas_double_complex *A, int64_t lda, rocblas_stride strideA, int64_t *info, int64_t batchCount);
rocblas_status rocsolver_spotf2(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, float *A, rocblas_int lda,
    rocblas_int *info);
rocblas_status rocsolver_spotf2_64(rocblas_handle handle, rocblas_fill uplo, int64_t n, float *A, int64_t lda,
    int64_t *info);
rocblas_status rocsolver_dpotf2(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, double *A, rocblas_int lda,
    rocblas_int *info);
rocblas_status rocsolver_dpotf2_64(rocblas_handle handle, rocblas_fill uplo, int64_t n, double *A, int64_t lda,
    int64_t *info);
rocblas_status rocsolver_cpotf2(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_float_complex *A,
    rocblas_int lda, rocblas_int *info);
rocblas_status rocsolver_cpotf2_64(rocblas_handle handle, rocblas_fill uplo, int64_t n, rocblas_float_complex *A,
    int64_t lda, int64_t *info);
rocblas_status rocsolver_zpotf2(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_double_complex *A,
    rocblas_int lda, rocblas_int *info);
rocblas_status rocsolver_zpotf2_64(rocblas_handle handle, rocblas_fill uplo, int64_t n, rocblas_double_complex *A,
    int64_t lda, int64_t *info);
rocblas_status rocsolver_spotf2_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, float *const *A,
    rocblas_int lda, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_spotf2_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n, float *const *A,
    int64_t lda, int64_t *info, int64_t batchCount);
rocblas_status rocsolver_dpotf2_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, double *const *A,
    rocblas_int lda, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dpotf2_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n, double *const *A,
    int64_t lda, int64_t *info, int64_t batchCount);
rocblas_status rocsolver_cpotf2_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
    rocblas_float_complex *const *A, rocblas_int lda, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_cpotf2_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
    rocblas_float_complex *const *A, int64_t lda, int64_t *info, int64_t batchCount);
rocblas_status rocsolver_zpotf2_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
    rocblas_double_complex *const *A, rocblas_int lda, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_zpotf2_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
    rocblas_double_complex *const *A, int64_t lda, int64_t *info, int64_t batchCount);
rocblas_status rocsolver_spotf2_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, float *A,
    rocblas_int lda, rocblas_stride strideA, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_spotf2_strided_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n, float *A,
    int64_t lda, rocblas_stride strideA, int64_t *info, int64_t batchCount);
rocblas_status rocsolver_dpotf2_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, double *A,
    rocblas_int lda, rocblas_stride strideA, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dpotf2_strided_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n, double *A,
    int64_t lda, rocblas_stride strideA, int64_t *info, int64_t batchCount);
rocblas_status rocsolver_cpotf2_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
    rocblas_float_complex *A, rocblas_int lda, rocblas_stride strideA, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_cpotf2_strided_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
    rocblas_float_complex *A, int64_t lda, rocblas_stride strideA, int64_t *info, int64_t batchCount);
rocblas_status rocsolver_zpotf2_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
    rocblas_double_complex *A, rocblas_int lda, rocblas_stride strideA, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_zpotf2_strided_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
    rocblas_double_complex *A, int64_t lda, rocblas_stride strideA, int64_t *info, int64_t batchCount);

// potrs
rocblas_status rocsolver_spotrs(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_int nrhs, float *A,
    rocblas_int lda, float *B, rocblas_int ldb);
rocblas_status rocsolver_spotrs_64(rocblas_handle handle, rocblas_fill uplo, int64_t n, int64_t nrhs, float *A,
    int64_t lda, float *B, int64_t ldb);
rocblas_status rocsolver_dpotrs(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_int nrhs, double *A,
    rocblas_int lda, double *B, rocblas_int ldb);
rocblas_status rocsolver_dpotrs_64(rocblas_handle handle, rocblas_fill uplo, int64_t n, int64_t nrhs, double *A,
    int64_t lda, double *B, int64_t ldb);
rocblas_status rocsolver_cpotrs(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_int nrhs,
    rocblas_float_complex *A, rocblas_int lda, rocblas_float_complex *B, rocblas_int ldb);
rocblas_status rocsolver_cpotrs_64(rocblas_handle handle, rocblas_fill uplo, int64_t n, int64_t nrhs,
    rocblas_float_complex *A, int64_t lda, rocblas_float_complex *B, int64_t ldb);
rocblas_status rocsolver_zpotrs(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_int nrhs,
    rocblas_double_complex *A, rocblas_int lda, rocblas_double_complex *B, rocblas_int ldb);
rocblas_status rocsolver_zpotrs_64(rocblas_handle handle, rocblas_fill uplo, int64_t n, int64_t nrhs,
    rocblas_double_complex *A, int64_t lda, rocblas_double_complex *B, int64_t ldb);
rocblas_status rocsolver_spotrs_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_int nrhs,
    float *const *A, rocblas_int lda, float *const *B, rocblas_int ldb, rocblas_int batchCount);
rocblas_status rocsolver_spotrs_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n, int64_t nrhs,
    float *const *A, int64_t lda, float *const *B, int64_t ldb, int64_t batchCount);
rocblas_status rocsolver_dpotrs_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_int nrhs,
    double *const *A, rocblas_int lda, double *const *B, rocblas_int ldb, rocblas_int batchCount);
rocblas_status rocsolver_dpotrs_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n, int64_t nrhs,
    double *const *A, int64_t lda, double *const *B, int64_t ldb, int64_t batchCount);
rocblas_status rocsolver_cpotrs_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_int nrhs,
    rocblas_float_complex *const *A, rocblas_int lda, rocblas_float_complex *const *B, rocblas_int ldb,
    rocblas_int batchCount);
rocblas_status rocsolver_cpotrs_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n, int64_t nrhs,
    rocblas_float_complex *const *A, int64_t lda, rocblas_float_complex *const *B, int64_t ldb, int64_t batchCount);
rocblas_status rocsolver_zpotrs_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_int nrhs,
    rocblas_double_complex *const *A, rocblas_int lda, rocblas_double_complex *const *B, rocblas_int ldb,
    rocblas_int batchCount);
rocblas_status rocsolver_zpotrs_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n, int64_t nrhs,
    rocblas_double_complex *const *A, int64_t lda, rocblas_double_complex *const *B, int64_t ldb, int64_t batchCount);
rocblas_status rocsolver_spotrs_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
    rocblas_int nrhs, float *A, rocblas_int lda, rocblas_stride strideA, float *B, rocblas_int ldb,
    rocblas_stride strideB, rocblas_int batchCount);
rocblas_status rocsolver_spotrs_strided_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n, int64_t nrhs,
    float *A, int64_t lda, rocblas_stride strideA, float *B, int64_t ldb, rocblas_stride strideB, int64_t batchCount);
rocblas_status rocsolver_dpotrs_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
    rocblas_int nrhs, double *A, rocblas_int lda, rocblas_stride strideA, double *B, rocblas_int ldb,
    rocblas_stride strideB, rocblas_int batchCount);
rocblas_status rocsolver_dpotrs_strided_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n, int64_t nrhs,
    double *A, int64_t lda, rocblas_stride strideA, double *B, int64_t ldb, rocblas_stride strideB, int64_t batchCount);
rocblas_status rocsolver_cpotrs_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
    rocblas_int nrhs, rocblas_float_complex *A, rocblas_int lda, rocblas_stride strideA, rocblas_float_complex *B,
    rocblas_int ldb, rocblas_stride strideB, rocblas_int batchCount);
rocblas_status rocsolver_cpotrs_strided_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n, int64_t nrhs,
    rocblas_float_complex *A, int64_t lda, rocblas_stride strideA, rocblas_float_complex *B, int64_t ldb,
    rocblas_stride strideB, int64_t batchCount);
rocblas_status rocsolver_zpotrs_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
    rocblas_int nrhs, rocblas_double_complex *A, rocblas_int lda, rocblas_stride strideA, rocblas_double_complex *B,
    rocblas_int ldb, rocblas_stride strideB, rocblas_int batchCount);
rocblas_status rocsolver_zpotrs_strided_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n, int64_t nrhs,
    rocblas_double_complex *A, int64_t lda, rocblas_stride strideA, rocblas_double_complex *B, int64_t ldb,
    rocblas_stride strideB, int64_t batchCount);

// posv
rocblas_status rocsolver_sposv(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_int nrhs, float *A,
    rocblas_int lda, float *B, rocblas_int ldb, rocblas_int *info);
rocblas_status rocsolver_dposv(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_int nrhs, double *A,
    rocblas_int lda, double *B, rocblas_int ldb, rocblas_int *info);
rocblas_status rocsolver_cposv(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_int nrhs,
    rocblas_float_complex *A, rocblas_int lda, rocblas_float_complex *B, rocblas_int ldb, rocblas_int *info);
rocblas_status rocsolver_zposv(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_int nrhs,
    rocblas_double_complex *A, rocblas_int lda, rocblas_double_complex *B, rocblas_int ldb, rocblas_int *info);
rocblas_status rocsolver_sposv_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_int nrhs,
    float *const *A, rocblas_int lda, float *const *B, rocblas_int ldb, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dposv_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_int nrhs,
    double *const *A, rocblas_int lda, double *const *B, rocblas_int ldb, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_cposv_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_int nrhs,
    rocblas_float_complex *const *A, rocblas_int lda, rocblas_float_complex *const *B, rocblas_int ldb,
    rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_zposv_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_int nrhs,
    rocblas_double_complex *const *A, rocblas_int lda, rocblas_double_complex *const *B, rocblas_int ldb,
    rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_sposv_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
    rocblas_int nrhs, float *A, rocblas_int lda, rocblas_stride strideA, float *B, rocblas_int ldb,
    rocblas_stride strideB, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dposv_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
    rocblas_int nrhs, double *A, rocblas_int lda, rocblas_stride strideA, double *B, rocblas_int ldb,
    rocblas_stride strideB, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_cposv_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
    rocblas_int nrhs, rocblas_float_complex *A, rocblas_int lda, rocblas_stride strideA, rocblas_float_complex *B,
    rocblas_int ldb, rocblas_stride strideB, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_zposv_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
    rocblas_int nrhs, rocblas_double_complex *A, rocblas_int lda, rocblas_stride strideA, rocblas_double_complex *B,
    rocblas_int ldb, rocblas_stride strideB, rocblas_int *info, rocblas_int batchCount);

// potri
rocblas_status rocsolver_spotri(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, float *A, rocblas_int lda,
    rocblas_int *info);
rocblas_status rocsolver_dpotri(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, double *A, rocblas_int lda,
    rocblas_int *info);
rocblas_status rocsolver_cpotri(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_float_complex *A,
    rocblas_int lda, rocblas_int *info);
rocblas_status rocsolver_zpotri(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_double_complex *A,
    rocblas_int lda, rocblas_int *info);
rocblas_status rocsolver_spotri_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, float *const *A,
    rocblas_int lda, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dpotri_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, double *const *A,
    rocblas_int lda, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_cpotri_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
    rocblas_float_complex *const *A, rocblas_int lda, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_zpotri_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
    rocblas_double_complex *const *A, rocblas_int lda, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_spotri_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, float *A,
    rocblas_int lda, rocblas_stride strideA, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dpotri_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, double *A,
    rocblas_int lda, rocblas_stride strideA, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_cpotri_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
    rocblas_float_complex *A, rocblas_int lda, rocblas_stride strideA, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_zpotri_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
    rocblas_double_complex *A, rocblas_int lda, rocblas_stride strideA, rocblas_int *info, rocblas_int batchCount);

// sytrf
rocblas_status rocsolver_ssytrf(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, float *A, rocblas_int lda,
    rocblas_int *ipiv, rocblas_int *info);
rocblas_status rocsolver_dsytrf(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, double *A, rocblas_int lda,
    rocblas_int *ipiv, rocblas_int *info);
rocblas_status rocsolver_csytrf(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_float_complex *A,
    rocblas_int lda, rocblas_int *ipiv, rocblas_int *info);
rocblas_status rocsolver_zsytrf(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_double_complex *A,
    rocblas_int lda, rocblas_int *ipiv, rocblas_int *info);
rocblas_status rocsolver_ssytrf_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, float *const *A,
    rocblas_int lda, rocblas_int *ipiv, rocblas_stride strideIpiv, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dsytrf_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, double *const *A,
    rocblas_int lda, rocblas_int *ipiv, rocblas_stride strideIpiv, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_csytrf_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
    rocblas_float_complex *const *A, rocblas_int lda, rocblas_int *ipiv, rocblas_stride strideIpiv, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_zsytrf_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
    rocblas_double_complex *const *A, rocblas_int lda, rocblas_int *ipiv, rocblas_stride strideIpiv, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_ssytrf_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, float *A,
    rocblas_int lda, rocblas_stride strideA, rocblas_int *ipiv, rocblas_stride strideIpiv, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_dsytrf_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, double *A,
    rocblas_int lda, rocblas_stride strideA, rocblas_int *ipiv, rocblas_stride strideIpiv, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_csytrf_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
    rocblas_float_complex *A, rocblas_int lda, rocblas_stride strideA, rocblas_int *ipiv, rocblas_stride strideIpiv,
    rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_zsytrf_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
    rocblas_double_complex *A, rocblas_int lda, rocblas_stride strideA, rocblas_int *ipiv, rocblas_stride strideIpiv,
    rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_ssytf2(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, float *A, rocblas_int lda,
    rocblas_int *ipiv, rocblas_int *info);
rocblas_status rocsolver_dsytf2(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, double *A, rocblas_int lda,
    rocblas_int *ipiv, rocblas_int *info);
rocblas_status rocsolver_csytf2(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_float_complex *A,
    rocblas_int lda, rocblas_int *ipiv, rocblas_int *info);
rocblas_status rocsolver_zsytf2(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_double_complex *A,
    rocblas_int lda, rocblas_int *ipiv, rocblas_int *info);
rocblas_status rocsolver_ssytf2_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, float *const *A,
    rocblas_int lda, rocblas_int *ipiv, rocblas_stride strideIpiv, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dsytf2_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, double *const *A,
    rocblas_int lda, rocblas_int *ipiv, rocblas_stride strideIpiv, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_csytf2_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
    rocblas_float_complex *const *A, rocblas_int lda, rocblas_int *ipiv, rocblas_stride strideIpiv, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_zsytf2_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
    rocblas_double_complex *const *A, rocblas_int lda, rocblas_int *ipiv, rocblas_stride strideIpiv, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_ssytf2_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, float *A,
    rocblas_int lda, rocblas_stride strideA, rocblas_int *ipiv, rocblas_stride strideIpiv, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_dsytf2_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, double *A,
    rocblas_int lda, rocblas_stride strideA, rocblas_int *ipiv, rocblas_stride strideIpiv, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_csytf2_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
    rocblas_float_complex *A, rocblas_int lda, rocblas_stride strideA, rocblas_int *ipiv, rocblas_stride strideIpiv,
    rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_zsytf2_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
    rocblas_double_complex *A, rocblas_int lda, rocblas_stride strideA, rocblas_int *ipiv, rocblas_stride strideIpiv,
    rocblas_int *info, rocblas_int batchCount);

// geqrf
rocblas_status rocsolver_sgeqrf(rocblas_handle handle, rocblas_int m, rocblas_int n, float *A, rocblas_int lda,
    float *tau);
rocblas_status rocsolver_sgeqrf_64(rocblas_handle handle, int64_t m, int64_t n, float *A, int64_t lda, float *tau);
rocblas_status rocsolver_dgeqrf(rocblas_handle handle, rocblas_int m, rocblas_int n, double *A, rocblas_int lda,
    double *tau);
rocblas_status rocsolver_dgeqrf_64(rocblas_handle handle, int64_t m, int64_t n, double *A, int64_t lda, double *tau);
rocblas_status rocsolver_cgeqrf(rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_float_complex *A,
    rocblas_int lda, rocblas_float_complex *tau);
rocblas_status rocsolver_cgeqrf_64(rocblas_handle handle, int64_t m, int64_t n, rocblas_float_complex *A, int64_t lda,
    rocblas_float_complex *tau);
rocblas_status rocsolver_zgeqrf(rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_double_complex *A,
    rocblas_int lda, rocblas_double_complex *tau);
rocblas_status rocsolver_zgeqrf_64(rocblas_handle handle, int64_t m, int64_t n, rocblas_double_complex *A, int64_t lda,
    rocblas_double_complex *tau);
rocblas_status rocsolver_sgeqrf_batched(rocblas_handle handle, rocblas_int m, rocblas_int n, float *const *A,
    rocblas_int lda, float *tau, rocblas_stride strideTau, rocblas_int batchCount);
rocblas_status rocsolver_sgeqrf_batched_64(rocblas_handle handle, int64_t m, int64_t n, float *const *A, int64_t lda,
    float *tau, rocblas_stride strideTau, int64_t batchCount);
rocblas_status rocsolver_dgeqrf_batched(rocblas_handle handle, rocblas_int m, rocblas_int n, double *const *A,
    rocblas_int lda, double *tau, rocblas_stride strideTau, rocblas_int batchCount);
rocblas_status rocsolver_dgeqrf_batched_64(rocblas_handle handle, int64_t m, int64_t n, double *const *A, int64_t lda,
    double *tau, rocblas_stride strideTau, int64_t batchCount);
rocblas_status rocsolver_cgeqrf_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
    rocblas_float_complex *const *A, rocblas_int lda, rocblas_float_complex *tau, rocblas_stride strideTau,
    rocblas_int batchCount);
rocblas_status rocsolver_cgeqrf_batched_64(rocblas_handle handle, int64_t m, int64_t n, rocblas_float_complex *const *A,
    int64_t lda, rocblas_float_complex *tau, rocblas_stride strideTau, int64_t batchCount);
rocblas_status rocsolver_zgeqrf_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
    rocblas_double_complex *const *A, rocblas_int lda, rocblas_double_complex *tau, rocblas_stride strideTau,
    rocblas_int batchCount);
rocblas_status rocsolver_zgeqrf_batched_64(rocblas_handle handle, int64_t m, int64_t n,
    rocblas_double_complex *const *A, int64_t lda, rocblas_double_complex *tau, rocblas_stride strideTau,
    int64_t batchCount);
rocblas_status rocsolver_sgeqrf_strided_batched(rocblas_handle handle, rocblas_int m, rocblas_int n, float *A,
    rocblas_int lda, rocblas_stride strideA, float *tau, rocblas_stride strideTau, rocblas_int batchCount);
rocblas_status rocsolver_sgeqrf_strided_batched_64(rocblas_handle handle, int64_t m, int64_t n, float *A, int64_t lda,
    rocblas_stride strideA, float *tau, rocblas_stride strideTau, int64_t batchCount);
rocblas_status rocsolver_dgeqrf_strided_batched(rocblas_handle handle, rocblas_int m, rocblas_int n, double *A,
    rocblas_int lda, rocblas_stride strideA, double *tau, rocblas_stride strideTau, rocblas_int batchCount);
rocblas_status rocsolver_dgeqrf_strided_batched_64(rocblas_handle handle, int64_t m, int64_t n, double *A, int64_t lda,
    rocblas_stride strideA, double *tau, rocblas_stride strideTau, int64_t batchCount);
rocblas_status rocsolver_cgeqrf_strided_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
    rocblas_float_complex *A, rocblas_int lda, rocblas_stride strideA, rocblas_float_complex *tau,
    rocblas_stride strideTau, rocblas_int batchCount);
rocblas_status rocsolver_cgeqrf_strided_batched_64(rocblas_handle handle, int64_t m, int64_t n,
    rocblas_float_complex *A, int64_t lda, rocblas_stride strideA, rocblas_float_complex *tau, rocblas_stride strideTau,
    int64_t batchCount);
rocblas_status rocsolver_zgeqrf_strided_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
    rocblas_double_complex *A, rocblas_int lda, rocblas_stride strideA, rocblas_double_complex *tau,
    rocblas_stride strideTau, rocblas_int batchCount);
rocblas_status rocsolver_zgeqrf_strided_batched_64(rocblas_handle handle, int64_t m, int64_t n,
    rocblas_double_complex *A, int64_t lda, rocblas_stride strideA, rocblas_double_complex *tau,
    rocblas_stride strideTau, int64_t batchCount);
rocblas_status rocsolver_sgeqr2(rocblas_handle handle, rocblas_int m, rocblas_int n, float *A, rocblas_int lda,
    float *tau);
rocblas_status rocsolver_sgeqr2_64(rocblas_handle handle, int64_t m, int64_t n, float *A, int64_t lda, float *tau);
rocblas_status rocsolver_dgeqr2(rocblas_handle handle, rocblas_int m, rocblas_int n, double *A, rocblas_int lda,
    double *tau);
rocblas_status rocsolver_dgeqr2_64(rocblas_handle handle, int64_t m, int64_t n, double *A, int64_t lda, double *tau);
rocblas_status rocsolver_cgeqr2(rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_float_complex *A,
    rocblas_int lda, rocblas_float_complex *tau);
rocblas_status rocsolver_cgeqr2_64(rocblas_handle handle, int64_t m, int64_t n, rocblas_float_complex *A, int64_t lda,
    rocblas_float_complex *tau);
rocblas_status rocsolver_zgeqr2(rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_double_complex *A,
    rocblas_int lda, rocblas_double_complex *tau);
rocblas_status rocsolver_zgeqr2_64(rocblas_handle handle, int64_t m, int64_t n, rocblas_double_complex *A, int64_t lda,
    rocblas_double_complex *tau);
rocblas_status rocsolver_sgeqr2_batched(rocblas_handle handle, rocblas_int m, rocblas_int n, float *const *A,
    rocblas_int lda, float *tau, rocblas_stride strideTau, rocblas_int batchCount);
rocblas_status rocsolver_sgeqr2_batched_64(rocblas_handle handle, int64_t m, int64_t n, float *const *A, int64_t lda,
    float *tau, rocblas_stride strideTau, int64_t batchCount);
rocblas_status rocsolver_dgeqr2_batched(rocblas_handle handle, rocblas_int m, rocblas_int n, double *const *A,
    rocblas_int lda, double *tau, rocblas_stride strideTau, rocblas_int batchCount);
rocblas_status rocsolver_dgeqr2_batched_64(rocblas_handle handle, int64_t m, int64_t n, double *const *A, int64_t lda,
    double *tau, rocblas_stride strideTau, int64_t batchCount);
rocblas_status rocsolver_cgeqr2_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
    rocblas_float_complex *const *A, rocblas_int lda, rocblas_float_complex *tau, rocblas_stride strideTau,
    rocblas_int batchCount);
rocblas_status rocsolver_cgeqr2_batched_64(rocblas_handle handle, int64_t m, int64_t n, rocblas_float_complex *const *A,
    int64_t lda, rocblas_float_complex *tau, rocblas_stride strideTau, int64_t batchCount);
rocblas_status rocsolver_zgeqr2_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
    rocblas_double_complex *const *A, rocblas_int lda, rocblas_double_complex *tau, rocblas_stride strideTau,
    rocblas_int batchCount);
rocblas_status rocsolver_zgeqr2_batched_64(rocblas_handle handle, int64_t m, int64_t n,
    rocblas_double_complex *const *A, int64_t lda, rocblas_double_complex *tau, rocblas_stride strideTau,
    int64_t batchCount);
rocblas_status rocsolver_sgeqr2_strided_batched(rocblas_handle handle, rocblas_int m, rocblas_int n, float *A,
    rocblas_int lda, rocblas_stride strideA, float *tau, rocblas_stride strideTau, rocblas_int batchCount);
rocblas_status rocsolver_sgeqr2_strided_batched_64(rocblas_handle handle, int64_t m, int64_t n, float *A, int64_t lda,
    rocblas_stride strideA, float *tau, rocblas_stride strideTau, int64_t batchCount);
rocblas_status rocsolver_dgeqr2_strided_batched(rocblas_handle handle, rocblas_int m, rocblas_int n, double *A,
    rocblas_int lda, rocblas_stride strideA, double *tau, rocblas_stride strideTau, rocblas_int batchCount);
rocblas_status rocsolver_dgeqr2_strided_batched_64(rocblas_handle handle, int64_t m, int64_t n, double *A, int64_t lda,
    rocblas_stride strideA, double *tau, rocblas_stride strideTau, int64_t batchCount);
rocblas_status rocsolver_cgeqr2_strided_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
    rocblas_float_complex *A, rocblas_int lda, rocblas_stride strideA, rocblas_float_complex *tau,
    rocblas_stride strideTau, rocblas_int batchCount);
rocblas_status rocsolver_cgeqr2_strided_batched_64(rocblas_handle handle, int64_t m, int64_t n,
    rocblas_float_complex *A, int64_t lda, rocblas_stride strideA, rocblas_float_complex *tau, rocblas_stride strideTau,
    int64_t batchCount);
rocblas_status rocsolver_zgeqr2_strided_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
    rocblas_double_complex *A, rocblas_int lda, rocblas_stride strideA, rocblas_double_complex *tau,
    rocblas_stride strideTau, rocblas_int batchCount);
rocblas_status rocsolver_zgeqr2_strided_batched_64(rocblas_handle handle, int64_t m, int64_t n,
    rocblas_double_complex *A, int64_t lda, rocblas_stride strideA, rocblas_double_complex *tau,
    rocblas_stride strideTau, int64_t batchCount);

// gelqf
rocblas_status rocsolver_sgelqf(rocblas_handle handle, rocblas_int m, rocblas_int n, float *A, rocblas_int lda,
    float *tau);
rocblas_status rocsolver_dgelqf(rocblas_handle handle, rocblas_int m, rocblas_int n, double *A, rocblas_int lda,
    double *tau);
rocblas_status rocsolver_cgelqf(rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_float_complex *A,
    rocblas_int lda, rocblas_float_complex *tau);
rocblas_status rocsolver_zgelqf(rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_double_complex *A,
    rocblas_int lda, rocblas_double_complex *tau);
rocblas_status rocsolver_sgelqf_batched(rocblas_handle handle, rocblas_int m, rocblas_int n, float *const *A,
    rocblas_int lda, float *tau, rocblas_stride strideTau, rocblas_int batchCount);
rocblas_status rocsolver_dgelqf_batched(rocblas_handle handle, rocblas_int m, rocblas_int n, double *const *A,
    rocblas_int lda, double *tau, rocblas_stride strideTau, rocblas_int batchCount);
rocblas_status rocsolver_cgelqf_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
    rocblas_float_complex *const *A, rocblas_int lda, rocblas_float_complex *tau, rocblas_stride strideTau,
    rocblas_int batchCount);
rocblas_status rocsolver_zgelqf_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
    rocblas_double_complex *const *A, rocblas_int lda, rocblas_double_complex *tau, rocblas_stride strideTau,
    rocblas_int batchCount);
rocblas_status rocsolver_sgelqf_strided_batched(rocblas_handle handle, rocblas_int m, rocblas_int n, float *A,
    rocblas_int lda, rocblas_stride strideA, float *tau, rocblas_stride strideTau, rocblas_int batchCount);
rocblas_status rocsolver_dgelqf_strided_batched(rocblas_handle handle, rocblas_int m, rocblas_int n, double *A,
    rocblas_int lda, rocblas_stride strideA, double *tau, rocblas_stride strideTau, rocblas_int batchCount);
rocblas_status rocsolver_cgelqf_strided_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
    rocblas_float_complex *A, rocblas_int lda, rocblas_stride strideA, rocblas_float_complex *tau,
    rocblas_stride strideTau, rocblas_int batchCount);
rocblas_status rocsolver_zgelqf_strided_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
    rocblas_double_complex *A, rocblas_int lda, rocblas_stride strideA, rocblas_double_complex *tau,
    rocblas_stride strideTau, rocblas_int batchCount);
rocblas_status rocsolver_sgelq2(rocblas_handle handle, rocblas_int m, rocblas_int n, float *A, rocblas_int lda,
    float *tau);
rocblas_status rocsolver_dgelq2(rocblas_handle handle, rocblas_int m, rocblas_int n, double *A, rocblas_int lda,
    double *tau);
rocblas_status rocsolver_cgelq2(rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_float_complex *A,
    rocblas_int lda, rocblas_float_complex *tau);
rocblas_status rocsolver_zgelq2(rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_double_complex *A,
    rocblas_int lda, rocblas_double_complex *tau);
rocblas_status rocsolver_sgelq2_batched(rocblas_handle handle, rocblas_int m, rocblas_int n, float *const *A,
    rocblas_int lda, float *tau, rocblas_stride strideTau, rocblas_int batchCount);
rocblas_status rocsolver_dgelq2_batched(rocblas_handle handle, rocblas_int m, rocblas_int n, double *const *A,
    rocblas_int lda, double *tau, rocblas_stride strideTau, rocblas_int batchCount);
rocblas_status rocsolver_cgelq2_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
    rocblas_float_complex *const *A, rocblas_int lda, rocblas_float_complex *tau, rocblas_stride strideTau,
    rocblas_int batchCount);
rocblas_status rocsolver_zgelq2_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
    rocblas_double_complex *const *A, rocblas_int lda, rocblas_double_complex *tau, rocblas_stride strideTau,
    rocblas_int batchCount);
rocblas_status rocsolver_sgelq2_strided_batched(rocblas_handle handle, rocblas_int m, rocblas_int n, float *A,
    rocblas_int lda, rocblas_stride strideA, float *tau, rocblas_stride strideTau, rocblas_int batchCount);
rocblas_status rocsolver_dgelq2_strided_batched(rocblas_handle handle, rocblas_int m, rocblas_int n, double *A,
    rocblas_int lda, rocblas_stride strideA, double *tau, rocblas_stride strideTau, rocblas_int batchCount);
rocblas_status rocsolver_cgelq2_strided_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
    rocblas_float_complex *A, rocblas_int lda, rocblas_stride strideA, rocblas_float_complex *tau,
    rocblas_stride strideTau, rocblas_int batchCount);
rocblas_status rocsolver_zgelq2_strided_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
    rocblas_double_complex *A, rocblas_int lda, rocblas_stride strideA, rocblas_double_complex *tau,
    rocblas_stride strideTau, rocblas_int batchCount);

// orgqr
rocblas_status rocsolver_sorgqr(rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_int k, float *A,
    rocblas_int lda, float *tau);
rocblas_status rocsolver_dorgqr(rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_int k, double *A,
    rocblas_int lda, double *tau);
rocblas_status rocsolver_cungqr(rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_int k,
    rocblas_float_complex *A, rocblas_int lda, rocblas_float_complex *tau);
rocblas_status rocsolver_zungqr(rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_int k,
    rocblas_double_complex *A, rocblas_int lda, rocblas_double_complex *tau);
rocblas_status rocsolver_sorg2r(rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_int k, float *A,
    rocblas_int lda, float *tau);
rocblas_status rocsolver_dorg2r(rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_int k, double *A,
    rocblas_int lda, double *tau);
rocblas_status rocsolver_cung2r(rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_int k,
    rocblas_float_complex *A, rocblas_int lda, rocblas_float_complex *tau);
rocblas_status rocsolver_zung2r(rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_int k,
    rocblas_double_complex *A, rocblas_int lda, rocblas_double_complex *tau);

// ormqr
rocblas_status rocsolver_sormqr(rocblas_handle handle, rocblas_side side, rocblas_operation trans, rocblas_int m,
    rocblas_int n, rocblas_int k, float *A, rocblas_int lda, float *tau, float *C, rocblas_int ldc);
rocblas_status rocsolver_dormqr(rocblas_handle handle, rocblas_side side, rocblas_operation trans, rocblas_int m,
    rocblas_int n, rocblas_int k, double *A, rocblas_int lda, double *tau, double *C, rocblas_int ldc);
rocblas_status rocsolver_cunmqr(rocblas_handle handle, rocblas_side side, rocblas_operation trans, rocblas_int m,
    rocblas_int n, rocblas_int k, rocblas_float_complex *A, rocblas_int lda, rocblas_float_complex *tau,
    rocblas_float_complex *C, rocblas_int ldc);
rocblas_status rocsolver_zunmqr(rocblas_handle handle, rocblas_side side, rocblas_operation trans, rocblas_int m,
    rocblas_int n, rocblas_int k, rocblas_double_complex *A, rocblas_int lda, rocblas_double_complex *tau,
    rocblas_double_complex *C, rocblas_int ldc);
rocblas_status rocsolver_sorm2r(rocblas_handle handle, rocblas_side side, rocblas_operation trans, rocblas_int m,
    rocblas_int n, rocblas_int k, float *A, rocblas_int lda, float *tau, float *C, rocblas_int ldc);
rocblas_status rocsolver_dorm2r(rocblas_handle handle, rocblas_side side, rocblas_operation trans, rocblas_int m,
    rocblas_int n, rocblas_int k, double *A, rocblas_int lda, double *tau, double *C, rocblas_int ldc);
rocblas_status rocsolver_cunm2r(rocblas_handle handle, rocblas_side side, rocblas_operation trans, rocblas_int m,
    rocblas_int n, rocblas_int k, rocblas_float_complex *A, rocblas_int lda, rocblas_float_complex *tau,
    rocblas_float_complex *C, rocblas_int ldc);
rocblas_status rocsolver_zunm2r(rocblas_handle handle, rocblas_side side, rocblas_operation trans, rocblas_int m,
    rocblas_int n, rocblas_int k, rocblas_double_complex *A, rocblas_int lda, rocblas_double_complex *tau,
    rocblas_double_complex *C, rocblas_int ldc);

// gels
rocblas_status rocsolver_sgels(rocblas_handle handle, rocblas_operation trans, rocblas_int m, rocblas_int n,
    rocblas_int nrhs, float *A, rocblas_int lda, float *B, rocblas_int ldb, rocblas_int *info);
rocblas_status rocsolver_dgels(rocblas_handle handle, rocblas_operation trans, rocblas_int m, rocblas_int n,
    rocblas_int nrhs, double *A, rocblas_int lda, double *B, rocblas_int ldb, rocblas_int *info);
rocblas_status rocsolver_cgels(rocblas_handle handle, rocblas_operation trans, rocblas_int m, rocblas_int n,
    rocblas_int nrhs, rocblas_float_complex *A, rocblas_int lda, rocblas_float_complex *B, rocblas_int ldb,
    rocblas_int *info);
rocblas_status rocsolver_zgels(rocblas_handle handle, rocblas_operation trans, rocblas_int m, rocblas_int n,
    rocblas_int nrhs, rocblas_double_complex *A, rocblas_int lda, rocblas_double_complex *B, rocblas_int ldb,
    rocblas_int *info);
rocblas_status rocsolver_sgels_batched(rocblas_handle handle, rocblas_operation trans, rocblas_int m, rocblas_int n,
    rocblas_int nrhs, float *const *A, rocblas_int lda, float *const *B, rocblas_int ldb, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_dgels_batched(rocblas_handle handle, rocblas_operation trans, rocblas_int m, rocblas_int n,
    rocblas_int nrhs, double *const *A, rocblas_int lda, double *const *B, rocblas_int ldb, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_cgels_batched(rocblas_handle handle, rocblas_operation trans, rocblas_int m, rocblas_int n,
    rocblas_int nrhs, rocblas_float_complex *const *A, rocblas_int lda, rocblas_float_complex *const *B,
    rocblas_int ldb, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_zgels_batched(rocblas_handle handle, rocblas_operation trans, rocblas_int m, rocblas_int n,
    rocblas_int nrhs, rocblas_double_complex *const *A, rocblas_int lda, rocblas_double_complex *const *B,
    rocblas_int ldb, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_sgels_strided_batched(rocblas_handle handle, rocblas_operation trans, rocblas_int m,
    rocblas_int n, rocblas_int nrhs, float *A, rocblas_int lda, rocblas_stride strideA, float *B, rocblas_int ldb,
    rocblas_stride strideB, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dgels_strided_batched(rocblas_handle handle, rocblas_operation trans, rocblas_int m,
    rocblas_int n, rocblas_int nrhs, double *A, rocblas_int lda, rocblas_stride strideA, double *B, rocblas_int ldb,
    rocblas_stride strideB, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_cgels_strided_batched(rocblas_handle handle, rocblas_operation trans, rocblas_int m,
    rocblas_int n, rocblas_int nrhs, rocblas_float_complex *A, rocblas_int lda, rocblas_stride strideA,
    rocblas_float_complex *B, rocblas_int ldb, rocblas_stride strideB, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_zgels_strided_batched(rocblas_handle handle, rocblas_operation trans, rocblas_int m,
    rocblas_int n, rocblas_int nrhs, rocblas_double_complex *A, rocblas_int lda, rocblas_stride strideA,
    rocblas_double_complex *B, rocblas_int ldb, rocblas_stride strideB, rocblas_int *info, rocblas_int batchCount);

// sytrd
rocblas_status rocsolver_ssytrd(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, float *A, rocblas_int lda,
    float *D, float *E, float *tau);
rocblas_status rocsolver_dsytrd(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, double *A, rocblas_int lda,
    double *D, double *E, double *tau);
rocblas_status rocsolver_chetrd(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_float_complex *A,
    rocblas_int lda, float *D, float *E, rocblas_float_complex *tau);
rocblas_status rocsolver_zhetrd(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_double_complex *A,
    rocblas_int lda, double *D, double *E, rocblas_double_complex *tau);
rocblas_status rocsolver_ssytrd_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, float *const *A,
    rocblas_int lda, float *D, rocblas_stride strideD, float *E, rocblas_stride strideE, float *tau,
    rocblas_stride strideTau, rocblas_int batchCount);
rocblas_status rocsolver_dsytrd_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, double *const *A,
    rocblas_int lda, double *D, rocblas_stride strideD, double *E, rocblas_stride strideE, double *tau,
    rocblas_stride strideTau, rocblas_int batchCount);
rocblas_status rocsolver_chetrd_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
    rocblas_float_complex *const *A, rocblas_int lda, float *D, rocblas_stride strideD, float *E,
    rocblas_stride strideE, rocblas_float_complex *tau, rocblas_stride strideTau, rocblas_int batchCount);
rocblas_status rocsolver_zhetrd_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
    rocblas_double_complex *const *A, rocblas_int lda, double *D, rocblas_stride strideD, double *E,
    rocblas_stride strideE, rocblas_double_complex *tau, rocblas_stride strideTau, rocblas_int batchCount);
rocblas_status rocsolver_ssytrd_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, float *A,
    rocblas_int lda, rocblas_stride strideA, float *D, rocblas_stride strideD, float *E, rocblas_stride strideE,
    float *tau, rocblas_stride strideTau, rocblas_int batchCount);
rocblas_status rocsolver_dsytrd_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, double *A,
    rocblas_int lda, rocblas_stride strideA, double *D, rocblas_stride strideD, double *E, rocblas_stride strideE,
    double *tau, rocblas_stride strideTau, rocblas_int batchCount);
rocblas_status rocsolver_chetrd_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
    rocblas_float_complex *A, rocblas_int lda, rocblas_stride strideA, float *D, rocblas_stride strideD, float *E,
    rocblas_stride strideE, rocblas_float_complex *tau, rocblas_stride strideTau, rocblas_int batchCount);
rocblas_status rocsolver_zhetrd_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
    rocblas_double_complex *A, rocblas_int lda, rocblas_stride strideA, double *D, rocblas_stride strideD, double *E,
    rocblas_stride strideE, rocblas_double_complex *tau, rocblas_stride strideTau, rocblas_int batchCount);
rocblas_status rocsolver_ssytd2(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, float *A, rocblas_int lda,
    float *D, float *E, float *tau);
rocblas_status rocsolver_dsytd2(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, double *A, rocblas_int lda,
    double *D, double *E, double *tau);
rocblas_status rocsolver_chetd2(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_float_complex *A,
    rocblas_int lda, float *D, float *E, rocblas_float_complex *tau);
rocblas_status rocsolver_zhetd2(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_double_complex *A,
    rocblas_int lda, double *D, double *E, rocblas_double_complex *tau);
rocblas_status rocsolver_ssytd2_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, float *const *A,
    rocblas_int lda, float *D, rocblas_stride strideD, float *E, rocblas_stride strideE, float *tau,
    rocblas_stride strideTau, rocblas_int batchCount);
rocblas_status rocsolver_dsytd2_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, double *const *A,
    rocblas_int lda, double *D, rocblas_stride strideD, double *E, rocblas_stride strideE, double *tau,
    rocblas_stride strideTau, rocblas_int batchCount);
rocblas_status rocsolver_chetd2_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
    rocblas_float_complex *const *A, rocblas_int lda, float *D, rocblas_stride strideD, float *E,
    rocblas_stride strideE, rocblas_float_complex *tau, rocblas_stride strideTau, rocblas_int batchCount);
rocblas_status rocsolver_zhetd2_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
    rocblas_double_complex *const *A, rocblas_int lda, double *D, rocblas_stride strideD, double *E,
    rocblas_stride strideE, rocblas_double_complex *tau, rocblas_stride strideTau, rocblas_int batchCount);
rocblas_status rocsolver_ssytd2_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, float *A,
    rocblas_int lda, rocblas_stride strideA, float *D, rocblas_stride strideD, float *E, rocblas_stride strideE,
    float *tau, rocblas_stride strideTau, rocblas_int batchCount);
rocblas_status rocsolver_dsytd2_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, double *A,
    rocblas_int lda, rocblas_stride strideA, double *D, rocblas_stride strideD, double *E, rocblas_stride strideE,
    double *tau, rocblas_stride strideTau, rocblas_int batchCount);
rocblas_status rocsolver_chetd2_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
    rocblas_float_complex *A, rocblas_int lda, rocblas_stride strideA, float *D, rocblas_stride strideD, float *E,
    rocblas_stride strideE, rocblas_float_complex *tau, rocblas_stride strideTau, rocblas_int batchCount);
rocblas_status rocsolver_zhetd2_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
    rocblas_double_complex *A, rocblas_int lda, rocblas_stride strideA, double *D, rocblas_stride strideD, double *E,
    rocblas_stride strideE, rocblas_double_complex *tau, rocblas_stride strideTau, rocblas_int batchCount);

// orgtr
rocblas_status rocsolver_sorgtr(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, float *A, rocblas_int lda,
    float *tau);
rocblas_status rocsolver_dorgtr(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, double *A, rocblas_int lda,
    double *tau);
rocblas_status rocsolver_cungtr(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_float_complex *A,
    rocblas_int lda, rocblas_float_complex *tau);
rocblas_status rocsolver_zungtr(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_double_complex *A,
    rocblas_int lda, rocblas_double_complex *tau);

// ormtr
rocblas_status rocsolver_sormtr(rocblas_handle handle, rocblas_side side, rocblas_fill uplo, rocblas_operation trans,
    rocblas_int m, rocblas_int n, float *A, rocblas_int lda, float *tau, float *C, rocblas_int ldc);
rocblas_status rocsolver_dormtr(rocblas_handle handle, rocblas_side side, rocblas_fill uplo, rocblas_operation trans,
    rocblas_int m, rocblas_int n, double *A, rocblas_int lda, double *tau, double *C, rocblas_int ldc);
rocblas_status rocsolver_cunmtr(rocblas_handle handle, rocblas_side side, rocblas_fill uplo, rocblas_operation trans,
    rocblas_int m, rocblas_int n, rocblas_float_complex *A, rocblas_int lda, rocblas_float_complex *tau,
    rocblas_float_complex *C, rocblas_int ldc);
rocblas_status rocsolver_zunmtr(rocblas_handle handle, rocblas_side side, rocblas_fill uplo, rocblas_operation trans,
    rocblas_int m, rocblas_int n, rocblas_double_complex *A, rocblas_int lda, rocblas_double_complex *tau,
    rocblas_double_complex *C, rocblas_int ldc);

// syev
rocblas_status rocsolver_ssyev(rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n, float *A,
    rocblas_int lda, float *D, float *E, rocblas_int *info);
rocblas_status rocsolver_dsyev(rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n, double *A,
    rocblas_int lda, double *D, double *E, rocblas_int *info);
rocblas_status rocsolver_cheev(rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n,
    rocblas_float_complex *A, rocblas_int lda, float *D, float *E, rocblas_int *info);
rocblas_status rocsolver_zheev(rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n,
    rocblas_double_complex *A, rocblas_int lda, double *D, double *E, rocblas_int *info);
rocblas_status rocsolver_ssyev_batched(rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n,
    float *const *A, rocblas_int lda, float *D, rocblas_stride strideD, float *E, rocblas_stride strideE,
    rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dsyev_batched(rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n,
    double *const *A, rocblas_int lda, double *D, rocblas_stride strideD, double *E, rocblas_stride strideE,
    rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_cheev_batched(rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n,
    rocblas_float_complex *const *A, rocblas_int lda, float *D, rocblas_stride strideD, float *E,
    rocblas_stride strideE, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_zheev_batched(rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n,
    rocblas_double_complex *const *A, rocblas_int lda, double *D, rocblas_stride strideD, double *E,
    rocblas_stride strideE, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_ssyev_strided_batched(rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, float *A, rocblas_int lda, rocblas_stride strideA, float *D, rocblas_stride strideD, float *E,
    rocblas_stride strideE, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dsyev_strided_batched(rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, double *A, rocblas_int lda, rocblas_stride strideA, double *D, rocblas_stride strideD, double *E,
    rocblas_stride strideE, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_cheev_strided_batched(rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, rocblas_float_complex *A, rocblas_int lda, rocblas_stride strideA, float *D, rocblas_stride strideD,
    float *E, rocblas_stride strideE, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_zheev_strided_batched(rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, rocblas_double_complex *A, rocblas_int lda, rocblas_stride strideA, double *D,
    rocblas_stride strideD, double *E, rocblas_stride strideE, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_ssyevd(rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n, float *A,
    rocblas_int lda, float *D, float *E, rocblas_int *info);
rocblas_status rocsolver_dsyevd(rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n, double *A,
    rocblas_int lda, double *D, double *E, rocblas_int *info);
rocblas_status rocsolver_cheevd(rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n,
    rocblas_float_complex *A, rocblas_int lda, float *D, float *E, rocblas_int *info);
rocblas_status rocsolver_zheevd(rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n,
    rocblas_double_complex *A, rocblas_int lda, double *D, double *E, rocblas_int *info);
rocblas_status rocsolver_ssyevd_batched(rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n,
    float *const *A, rocblas_int lda, float *D, rocblas_stride strideD, float *E, rocblas_stride strideE,
    rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dsyevd_batched(rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n,
    double *const *A, rocblas_int lda, double *D, rocblas_stride strideD, double *E, rocblas_stride strideE,
    rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_cheevd_batched(rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n,
    rocblas_float_complex *const *A, rocblas_int lda, float *D, rocblas_stride strideD, float *E,
    rocblas_stride strideE, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_zheevd_batched(rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n,
    rocblas_double_complex *const *A, rocblas_int lda, double *D, rocblas_stride strideD, double *E,
    rocblas_stride strideE, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_ssyevd_strided_batched(rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, float *A, rocblas_int lda, rocblas_stride strideA, float *D, rocblas_stride strideD, float *E,
    rocblas_stride strideE, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dsyevd_strided_batched(rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, double *A, rocblas_int lda, rocblas_stride strideA, double *D, rocblas_stride strideD, double *E,
    rocblas_stride strideE, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_cheevd_strided_batched(rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, rocblas_float_complex *A, rocblas_int lda, rocblas_stride strideA, float *D, rocblas_stride strideD,
    float *E, rocblas_stride strideE, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_zheevd_strided_batched(rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, rocblas_double_complex *A, rocblas_int lda, rocblas_stride strideA, double *D,
    rocblas_stride strideD, double *E, rocblas_stride strideE, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_ssyevdj(rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n, float *A,
    rocblas_int lda, float *D, rocblas_int *info);
rocblas_status rocsolver_dsyevdj(rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n,
    double *A, rocblas_int lda, double *D, rocblas_int *info);
rocblas_status rocsolver_cheevdj(rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n,
    rocblas_float_complex *A, rocblas_int lda, float *D, rocblas_int *info);
rocblas_status rocsolver_zheevdj(rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n,
    rocblas_double_complex *A, rocblas_int lda, double *D, rocblas_int *info);
rocblas_status rocsolver_ssyevdj_batched(rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n,
    float *const *A, rocblas_int lda, float *D, rocblas_stride strideD, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dsyevdj_batched(rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n,
    double *const *A, rocblas_int lda, double *D, rocblas_stride strideD, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_cheevdj_batched(rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n,
    rocblas_float_complex *const *A, rocblas_int lda, float *D, rocblas_stride strideD, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_zheevdj_batched(rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n,
    rocblas_double_complex *const *A, rocblas_int lda, double *D, rocblas_stride strideD, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_ssyevdj_strided_batched(rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, float *A, rocblas_int lda, rocblas_stride strideA, float *D, rocblas_stride strideD,
    rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dsyevdj_strided_batched(rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, double *A, rocblas_int lda, rocblas_stride strideA, double *D, rocblas_stride strideD,
    rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_cheevdj_strided_batched(rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, rocblas_float_complex *A, rocblas_int lda, rocblas_stride strideA, float *D, rocblas_stride strideD,
    rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_zheevdj_strided_batched(rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, rocblas_double_complex *A, rocblas_int lda, rocblas_stride strideA, double *D,
    rocblas_stride strideD, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_ssyevj(rocblas_handle handle, rocblas_esort esort, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, float *A, rocblas_int lda, float abstol, float *residual, rocblas_int max_sweeps,
    rocblas_int *n_sweeps, float *W, rocblas_int *info);
rocblas_status rocsolver_dsyevj(rocblas_handle handle, rocblas_esort esort, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, double *A, rocblas_int lda, double abstol, double *residual, rocblas_int max_sweeps,
    rocblas_int *n_sweeps, double *W, rocblas_int *info);
rocblas_status rocsolver_cheevj(rocblas_handle handle, rocblas_esort esort, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, rocblas_float_complex *A, rocblas_int lda, float abstol, float *residual, rocblas_int max_sweeps,
    rocblas_int *n_sweeps, float *W, rocblas_int *info);
rocblas_status rocsolver_zheevj(rocblas_handle handle, rocblas_esort esort, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, rocblas_double_complex *A, rocblas_int lda, double abstol, double *residual, rocblas_int max_sweeps,
    rocblas_int *n_sweeps, double *W, rocblas_int *info);
rocblas_status rocsolver_ssyevj_batched(rocblas_handle handle, rocblas_esort esort, rocblas_evect evect,
    rocblas_fill uplo, rocblas_int n, float *const *A, rocblas_int lda, float abstol, float *residual,
    rocblas_int max_sweeps, rocblas_int *n_sweeps, float *W, rocblas_stride strideW, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_dsyevj_batched(rocblas_handle handle, rocblas_esort esort, rocblas_evect evect,
    rocblas_fill uplo, rocblas_int n, double *const *A, rocblas_int lda, double abstol, double *residual,
    rocblas_int max_sweeps, rocblas_int *n_sweeps, double *W, rocblas_stride strideW, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_cheevj_batched(rocblas_handle handle, rocblas_esort esort, rocblas_evect evect,
    rocblas_fill uplo, rocblas_int n, rocblas_float_complex *const *A, rocblas_int lda, float abstol, float *residual,
    rocblas_int max_sweeps, rocblas_int *n_sweeps, float *W, rocblas_stride strideW, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_zheevj_batched(rocblas_handle handle, rocblas_esort esort, rocblas_evect evect,
    rocblas_fill uplo, rocblas_int n, rocblas_double_complex *const *A, rocblas_int lda, double abstol,
    double *residual, rocblas_int max_sweeps, rocblas_int *n_sweeps, double *W, rocblas_stride strideW,
    rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_ssyevj_strided_batched(rocblas_handle handle, rocblas_esort esort, rocblas_evect evect,
    rocblas_fill uplo, rocblas_int n, float *A, rocblas_int lda, rocblas_stride strideA, float abstol, float *residual,
    rocblas_int max_sweeps, rocblas_int *n_sweeps, float *W, rocblas_stride strideW, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_dsyevj_strided_batched(rocblas_handle handle, rocblas_esort esort, rocblas_evect evect,
    rocblas_fill uplo, rocblas_int n, double *A, rocblas_int lda, rocblas_stride strideA, double abstol,
    double *residual, rocblas_int max_sweeps, rocblas_int *n_sweeps, double *W, rocblas_stride strideW,
    rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_cheevj_strided_batched(rocblas_handle handle, rocblas_esort esort, rocblas_evect evect,
    rocblas_fill uplo, rocblas_int n, rocblas_float_complex *A, rocblas_int lda, rocblas_stride strideA, float abstol,
    float *residual, rocblas_int max_sweeps, rocblas_int *n_sweeps, float *W, rocblas_stride strideW, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_zheevj_strided_batched(rocblas_handle handle, rocblas_esort esort, rocblas_evect evect,
    rocblas_fill uplo, rocblas_int n, rocblas_double_complex *A, rocblas_int lda, rocblas_stride strideA, double abstol,
    double *residual, rocblas_int max_sweeps, rocblas_int *n_sweeps, double *W, rocblas_stride strideW,
    rocblas_int *info, rocblas_int batchCount);

// syevx
rocblas_status rocsolver_ssyevx(rocblas_handle handle, rocblas_evect evect, rocblas_erange erange, rocblas_fill uplo,
    rocblas_int n, float *A, rocblas_int lda, float vl, float vu, rocblas_int il, rocblas_int iu, float abstol,
    rocblas_int *nev, float *W, float *Z, rocblas_int ldz, rocblas_int *ifail, rocblas_int *info);
rocblas_status rocsolver_dsyevx(rocblas_handle handle, rocblas_evect evect, rocblas_erange erange, rocblas_fill uplo,
    rocblas_int n, double *A, rocblas_int lda, double vl, double vu, rocblas_int il, rocblas_int iu, double abstol,
    rocblas_int *nev, double *W, double *Z, rocblas_int ldz, rocblas_int *ifail, rocblas_int *info);
rocblas_status rocsolver_cheevx(rocblas_handle handle, rocblas_evect evect, rocblas_erange erange, rocblas_fill uplo,
    rocblas_int n, rocblas_float_complex *A, rocblas_int lda, float vl, float vu, rocblas_int il, rocblas_int iu,
    float abstol, rocblas_int *nev, float *W, rocblas_float_complex *Z, rocblas_int ldz, rocblas_int *ifail,
    rocblas_int *info);
rocblas_status rocsolver_zheevx(rocblas_handle handle, rocblas_evect evect, rocblas_erange erange, rocblas_fill uplo,
    rocblas_int n, rocblas_double_complex *A, rocblas_int lda, double vl, double vu, rocblas_int il, rocblas_int iu,
    double abstol, rocblas_int *nev, double *W, rocblas_double_complex *Z, rocblas_int ldz, rocblas_int *ifail,
    rocblas_int *info);
rocblas_status rocsolver_ssyevx_batched(rocblas_handle handle, rocblas_evect evect, rocblas_erange erange,
    rocblas_fill uplo, rocblas_int n, float *const *A, rocblas_int lda, float vl, float vu, rocblas_int il,
    rocblas_int iu, float abstol, rocblas_int *nev, float *W, rocblas_stride strideW, float *const *Z, rocblas_int ldz,
    rocblas_int *ifail, rocblas_stride strideIfail, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dsyevx_batched(rocblas_handle handle, rocblas_evect evect, rocblas_erange erange,
    rocblas_fill uplo, rocblas_int n, double *const *A, rocblas_int lda, double vl, double vu, rocblas_int il,
    rocblas_int iu, double abstol, rocblas_int *nev, double *W, rocblas_stride strideW, double *const *Z,
    rocblas_int ldz, rocblas_int *ifail, rocblas_stride strideIfail, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_cheevx_batched(rocblas_handle handle, rocblas_evect evect, rocblas_erange erange,
    rocblas_fill uplo, rocblas_int n, rocblas_float_complex *const *A, rocblas_int lda, float vl, float vu,
    rocblas_int il, rocblas_int iu, float abstol, rocblas_int *nev, float *W, rocblas_stride strideW,
    rocblas_float_complex *const *Z, rocblas_int ldz, rocblas_int *ifail, rocblas_stride strideIfail, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_zheevx_batched(rocblas_handle handle, rocblas_evect evect, rocblas_erange erange,
    rocblas_fill uplo, rocblas_int n, rocblas_double_complex *const *A, rocblas_int lda, double vl, double vu,
    rocblas_int il, rocblas_int iu, double abstol, rocblas_int *nev, double *W, rocblas_stride strideW,
    rocblas_double_complex *const *Z, rocblas_int ldz, rocblas_int *ifail, rocblas_stride strideIfail,
    rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_ssyevx_strided_batched(rocblas_handle handle, rocblas_evect evect, rocblas_erange erange,
    rocblas_fill uplo, rocblas_int n, float *A, rocblas_int lda, rocblas_stride strideA, float vl, float vu,
    rocblas_int il, rocblas_int iu, float abstol, rocblas_int *nev, float *W, rocblas_stride strideW, float *Z,
    rocblas_int ldz, rocblas_stride strideZ, rocblas_int *ifail, rocblas_stride strideIfail, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_dsyevx_strided_batched(rocblas_handle handle, rocblas_evect evect, rocblas_erange erange,
    rocblas_fill uplo, rocblas_int n, double *A, rocblas_int lda, rocblas_stride strideA, double vl, double vu,
    rocblas_int il, rocblas_int iu, double abstol, rocblas_int *nev, double *W, rocblas_stride strideW, double *Z,
    rocblas_int ldz, rocblas_stride strideZ, rocblas_int *ifail, rocblas_stride strideIfail, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_cheevx_strided_batched(rocblas_handle handle, rocblas_evect evect, rocblas_erange erange,
    rocblas_fill uplo, rocblas_int n, rocblas_float_complex *A, rocblas_int lda, rocblas_stride strideA, float vl,
    float vu, rocblas_int il, rocblas_int iu, float abstol, rocblas_int *nev, float *W, rocblas_stride strideW,
    rocblas_float_complex *Z, rocblas_int ldz, rocblas_stride strideZ, rocblas_int *ifail, rocblas_stride strideIfail,
    rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_zheevx_strided_batched(rocblas_handle handle, rocblas_evect evect, rocblas_erange erange,
    rocblas_fill uplo, rocblas_int n, rocblas_double_complex *A, rocblas_int lda, rocblas_stride strideA, double vl,
    double vu, rocblas_int il, rocblas_int iu, double abstol, rocblas_int *nev, double *W, rocblas_stride strideW,
    rocblas_double_complex *Z, rocblas_int ldz, rocblas_stride strideZ, rocblas_int *ifail, rocblas_stride strideIfail,
    rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_ssyevdx(rocblas_handle handle, rocblas_evect evect, rocblas_erange erange, rocblas_fill uplo,
    rocblas_int n, float *A, rocblas_int lda, float vl, float vu, rocblas_int il, rocblas_int iu, rocblas_int *nev,
    float *W, float *Z, rocblas_int ldz, rocblas_int *info);
rocblas_status rocsolver_dsyevdx(rocblas_handle handle, rocblas_evect evect, rocblas_erange erange, rocblas_fill uplo,
    rocblas_int n, double *A, rocblas_int lda, double vl, double vu, rocblas_int il, rocblas_int iu, rocblas_int *nev,
    double *W, double *Z, rocblas_int ldz, rocblas_int *info);
rocblas_status rocsolver_cheevdx(rocblas_handle handle, rocblas_evect evect, rocblas_erange erange, rocblas_fill uplo,
    rocblas_int n, rocblas_float_complex *A, rocblas_int lda, float vl, float vu, rocblas_int il, rocblas_int iu,
    rocblas_int *nev, float *W, rocblas_float_complex *Z, rocblas_int ldz, rocblas_int *info);
rocblas_status rocsolver_zheevdx(rocblas_handle handle, rocblas_evect evect, rocblas_erange erange, rocblas_fill uplo,
    rocblas_int n, rocblas_double_complex *A, rocblas_int lda, double vl, double vu, rocblas_int il, rocblas_int iu,
    rocblas_int *nev, double *W, rocblas_double_complex *Z, rocblas_int ldz, rocblas_int *info);
rocblas_status rocsolver_ssyevdx_batched(rocblas_handle handle, rocblas_evect evect, rocblas_erange erange,
    rocblas_fill uplo, rocblas_int n, float *const *A, rocblas_int lda, float vl, float vu, rocblas_int il,
    rocblas_int iu, rocblas_int *nev, float *W, rocblas_stride strideW, float *const *Z, rocblas_int ldz,
    rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dsyevdx_batched(rocblas_handle handle, rocblas_evect evect, rocblas_erange erange,
    rocblas_fill uplo, rocblas_int n, double *const *A, rocblas_int lda, double vl, double vu, rocblas_int il,
    rocblas_int iu, rocblas_int *nev, double *W, rocblas_stride strideW, double *const *Z, rocblas_int ldz,
    rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_cheevdx_batched(rocblas_handle handle, rocblas_evect evect, rocblas_erange erange,
    rocblas_fill uplo, rocblas_int n, rocblas_float_complex *const *A, rocblas_int lda, float vl, float vu,
    rocblas_int il, rocblas_int iu, rocblas_int *nev, float *W, rocblas_stride strideW, rocblas_float_complex *const *Z,
    rocblas_int ldz, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_zheevdx_batched(rocblas_handle handle, rocblas_evect evect, rocblas_erange erange,
    rocblas_fill uplo, rocblas_int n, rocblas_double_complex *const *A, rocblas_int lda, double vl, double vu,
    rocblas_int il, rocblas_int iu, rocblas_int *nev, double *W, rocblas_stride strideW,
    rocblas_double_complex *const *Z, rocblas_int ldz, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_ssyevdx_strided_batched(rocblas_handle handle, rocblas_evect evect, rocblas_erange erange,
    rocblas_fill uplo, rocblas_int n, float *A, rocblas_int lda, rocblas_stride strideA, float vl, float vu,
    rocblas_int il, rocblas_int iu, rocblas_int *nev, float *W, rocblas_stride strideW, float *Z, rocblas_int ldz,
    rocblas_stride strideZ, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dsyevdx_strided_batched(rocblas_handle handle, rocblas_evect evect, rocblas_erange erange,
    rocblas_fill uplo, rocblas_int n, double *A, rocblas_int lda, rocblas_stride strideA, double vl, double vu,
    rocblas_int il, rocblas_int iu, rocblas_int *nev, double *W, rocblas_stride strideW, double *Z, rocblas_int ldz,
    rocblas_stride strideZ, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_cheevdx_strided_batched(rocblas_handle handle, rocblas_evect evect, rocblas_erange erange,
    rocblas_fill uplo, rocblas_int n, rocblas_float_complex *A, rocblas_int lda, rocblas_stride strideA, float vl,
    float vu, rocblas_int il, rocblas_int iu, rocblas_int *nev, float *W, rocblas_stride strideW,
    rocblas_float_complex *Z, rocblas_int ldz, rocblas_stride strideZ, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_zheevdx_strided_batched(rocblas_handle handle, rocblas_evect evect, rocblas_erange erange,
    rocblas_fill uplo, rocblas_int n, rocblas_double_complex *A, rocblas_int lda, rocblas_stride strideA, double vl,
    double vu, rocblas_int il, rocblas_int iu, rocblas_int *nev, double *W, rocblas_stride strideW,
    rocblas_double_complex *Z, rocblas_int ldz, rocblas_stride strideZ, rocblas_int *info, rocblas_int batchCount);

// sygv
rocblas_status rocsolver_ssygv(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, float *A, rocblas_int lda, float *B, rocblas_int ldb, float *D, float *E, rocblas_int *info);
rocblas_status rocsolver_dsygv(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, double *A, rocblas_int lda, double *B, rocblas_int ldb, double *D, double *E, rocblas_int *info);
rocblas_status rocsolver_chegv(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, rocblas_float_complex *A, rocblas_int lda, rocblas_float_complex *B, rocblas_int ldb, float *D,
    float *E, rocblas_int *info);
rocblas_status rocsolver_zhegv(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, rocblas_double_complex *A, rocblas_int lda, rocblas_double_complex *B, rocblas_int ldb, double *D,
    double *E, rocblas_int *info);
rocblas_status rocsolver_ssygv_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_fill uplo, rocblas_int n, float *const *A, rocblas_int lda, float *const *B, rocblas_int ldb, float *D,
    rocblas_stride strideD, float *E, rocblas_stride strideE, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dsygv_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_fill uplo, rocblas_int n, double *const *A, rocblas_int lda, double *const *B, rocblas_int ldb, double *D,
    rocblas_stride strideD, double *E, rocblas_stride strideE, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_chegv_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_fill uplo, rocblas_int n, rocblas_float_complex *const *A, rocblas_int lda, rocblas_float_complex *const *B,
    rocblas_int ldb, float *D, rocblas_stride strideD, float *E, rocblas_stride strideE, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_zhegv_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_fill uplo, rocblas_int n, rocblas_double_complex *const *A, rocblas_int lda,
    rocblas_double_complex *const *B, rocblas_int ldb, double *D, rocblas_stride strideD, double *E,
    rocblas_stride strideE, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_ssygv_strided_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_fill uplo, rocblas_int n, float *A, rocblas_int lda, rocblas_stride strideA, float *B, rocblas_int ldb,
    rocblas_stride strideB, float *D, rocblas_stride strideD, float *E, rocblas_stride strideE, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_dsygv_strided_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_fill uplo, rocblas_int n, double *A, rocblas_int lda, rocblas_stride strideA, double *B, rocblas_int ldb,
    rocblas_stride strideB, double *D, rocblas_stride strideD, double *E, rocblas_stride strideE, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_chegv_strided_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_fill uplo, rocblas_int n, rocblas_float_complex *A, rocblas_int lda, rocblas_stride strideA,
    rocblas_float_complex *B, rocblas_int ldb, rocblas_stride strideB, float *D, rocblas_stride strideD, float *E,
    rocblas_stride strideE, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_zhegv_strided_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_fill uplo, rocblas_int n, rocblas_double_complex *A, rocblas_int lda, rocblas_stride strideA,
    rocblas_double_complex *B, rocblas_int ldb, rocblas_stride strideB, double *D, rocblas_stride strideD, double *E,
    rocblas_stride strideE, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_ssygvd(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, float *A, rocblas_int lda, float *B, rocblas_int ldb, float *D, float *E, rocblas_int *info);
rocblas_status rocsolver_dsygvd(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, double *A, rocblas_int lda, double *B, rocblas_int ldb, double *D, double *E, rocblas_int *info);
rocblas_status rocsolver_chegvd(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, rocblas_float_complex *A, rocblas_int lda, rocblas_float_complex *B, rocblas_int ldb, float *D,
    float *E, rocblas_int *info);
rocblas_status rocsolver_zhegvd(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, rocblas_double_complex *A, rocblas_int lda, rocblas_double_complex *B, rocblas_int ldb, double *D,
    double *E, rocblas_int *info);
rocblas_status rocsolver_ssygvd_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_fill uplo, rocblas_int n, float *const *A, rocblas_int lda, float *const *B, rocblas_int ldb, float *D,
    rocblas_stride strideD, float *E, rocblas_stride strideE, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dsygvd_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_fill uplo, rocblas_int n, double *const *A, rocblas_int lda, double *const *B, rocblas_int ldb, double *D,
    rocblas_stride strideD, double *E, rocblas_stride strideE, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_chegvd_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_fill uplo, rocblas_int n, rocblas_float_complex *const *A, rocblas_int lda, rocblas_float_complex *const *B,
    rocblas_int ldb, float *D, rocblas_stride strideD, float *E, rocblas_stride strideE, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_zhegvd_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_fill uplo, rocblas_int n, rocblas_double_complex *const *A, rocblas_int lda,
    rocblas_double_complex *const *B, rocblas_int ldb, double *D, rocblas_stride strideD, double *E,
    rocblas_stride strideE, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_ssygvd_strided_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_fill uplo, rocblas_int n, float *A, rocblas_int lda, rocblas_stride strideA, float *B, rocblas_int ldb,
    rocblas_stride strideB, float *D, rocblas_stride strideD, float *E, rocblas_stride strideE, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_dsygvd_strided_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_fill uplo, rocblas_int n, double *A, rocblas_int lda, rocblas_stride strideA, double *B, rocblas_int ldb,
    rocblas_stride strideB, double *D, rocblas_stride strideD, double *E, rocblas_stride strideE, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_chegvd_strided_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_fill uplo, rocblas_int n, rocblas_float_complex *A, rocblas_int lda, rocblas_stride strideA,
    rocblas_float_complex *B, rocblas_int ldb, rocblas_stride strideB, float *D, rocblas_stride strideD, float *E,
    rocblas_stride strideE, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_zhegvd_strided_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_fill uplo, rocblas_int n, rocblas_double_complex *A, rocblas_int lda, rocblas_stride strideA,
    rocblas_double_complex *B, rocblas_int ldb, rocblas_stride strideB, double *D, rocblas_stride strideD, double *E,
    rocblas_stride strideE, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_ssygvdj(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, float *A, rocblas_int lda, float *B, rocblas_int ldb, float *D, rocblas_int *info);
rocblas_status rocsolver_dsygvdj(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, double *A, rocblas_int lda, double *B, rocblas_int ldb, double *D, rocblas_int *info);
rocblas_status rocsolver_chegvdj(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, rocblas_float_complex *A, rocblas_int lda, rocblas_float_complex *B, rocblas_int ldb, float *D,
    rocblas_int *info);
rocblas_status rocsolver_zhegvdj(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, rocblas_double_complex *A, rocblas_int lda, rocblas_double_complex *B, rocblas_int ldb, double *D,
    rocblas_int *info);
rocblas_status rocsolver_ssygvdj_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_fill uplo, rocblas_int n, float *const *A, rocblas_int lda, float *const *B, rocblas_int ldb, float *D,
    rocblas_stride strideD, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dsygvdj_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_fill uplo, rocblas_int n, double *const *A, rocblas_int lda, double *const *B, rocblas_int ldb, double *D,
    rocblas_stride strideD, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_chegvdj_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_fill uplo, rocblas_int n, rocblas_float_complex *const *A, rocblas_int lda, rocblas_float_complex *const *B,
    rocblas_int ldb, float *D, rocblas_stride strideD, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_zhegvdj_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_fill uplo, rocblas_int n, rocblas_double_complex *const *A, rocblas_int lda,
    rocblas_double_complex *const *B, rocblas_int ldb, double *D, rocblas_stride strideD, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_ssygvdj_strided_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_fill uplo, rocblas_int n, float *A, rocblas_int lda, rocblas_stride strideA, float *B, rocblas_int ldb,
    rocblas_stride strideB, float *D, rocblas_stride strideD, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dsygvdj_strided_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_fill uplo, rocblas_int n, double *A, rocblas_int lda, rocblas_stride strideA, double *B, rocblas_int ldb,
    rocblas_stride strideB, double *D, rocblas_stride strideD, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_chegvdj_strided_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_fill uplo, rocblas_int n, rocblas_float_complex *A, rocblas_int lda, rocblas_stride strideA,
    rocblas_float_complex *B, rocblas_int ldb, rocblas_stride strideB, float *D, rocblas_stride strideD,
    rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_zhegvdj_strided_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_fill uplo, rocblas_int n, rocblas_double_complex *A, rocblas_int lda, rocblas_stride strideA,
    rocblas_double_complex *B, rocblas_int ldb, rocblas_stride strideB, double *D, rocblas_stride strideD,
    rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_ssygvj(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, float *A, rocblas_int lda, float *B, rocblas_int ldb, float abstol, float *residual,
    rocblas_int max_sweeps, rocblas_int *n_sweeps, float *W, rocblas_int *info);
rocblas_status rocsolver_dsygvj(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, double *A, rocblas_int lda, double *B, rocblas_int ldb, double abstol, double *residual,
    rocblas_int max_sweeps, rocblas_int *n_sweeps, double *W, rocblas_int *info);
rocblas_status rocsolver_chegvj(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, rocblas_float_complex *A, rocblas_int lda, rocblas_float_complex *B, rocblas_int ldb, float abstol,
    float *residual, rocblas_int max_sweeps, rocblas_int *n_sweeps, float *W, rocblas_int *info);
rocblas_status rocsolver_zhegvj(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, rocblas_double_complex *A, rocblas_int lda, rocblas_double_complex *B, rocblas_int ldb,
    double abstol, double *residual, rocblas_int max_sweeps, rocblas_int *n_sweeps, double *W, rocblas_int *info);
rocblas_status rocsolver_ssygvj_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_fill uplo, rocblas_int n, float *const *A, rocblas_int lda, float *const *B, rocblas_int ldb, float abstol,
    float *residual, rocblas_int max_sweeps, rocblas_int *n_sweeps, float *W, rocblas_stride strideW, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_dsygvj_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_fill uplo, rocblas_int n, double *const *A, rocblas_int lda, double *const *B, rocblas_int ldb,
    double abstol, double *residual, rocblas_int max_sweeps, rocblas_int *n_sweeps, double *W, rocblas_stride strideW,
    rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_chegvj_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_fill uplo, rocblas_int n, rocblas_float_complex *const *A, rocblas_int lda, rocblas_float_complex *const *B,
    rocblas_int ldb, float abstol, float *residual, rocblas_int max_sweeps, rocblas_int *n_sweeps, float *W,
    rocblas_stride strideW, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_zhegvj_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_fill uplo, rocblas_int n, rocblas_double_complex *const *A, rocblas_int lda,
    rocblas_double_complex *const *B, rocblas_int ldb, double abstol, double *residual, rocblas_int max_sweeps,
    rocblas_int *n_sweeps, double *W, rocblas_stride strideW, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_ssygvj_strided_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_fill uplo, rocblas_int n, float *A, rocblas_int lda, rocblas_stride strideA, float *B, rocblas_int ldb,
    rocblas_stride strideB, float abstol, float *residual, rocblas_int max_sweeps, rocblas_int *n_sweeps, float *W,
    rocblas_stride strideW, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dsygvj_strided_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_fill uplo, rocblas_int n, double *A, rocblas_int lda, rocblas_stride strideA, double *B, rocblas_int ldb,
    rocblas_stride strideB, double abstol, double *residual, rocblas_int max_sweeps, rocblas_int *n_sweeps, double *W,
    rocblas_stride strideW, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_chegvj_strided_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_fill uplo, rocblas_int n, rocblas_float_complex *A, rocblas_int lda, rocblas_stride strideA,
    rocblas_float_complex *B, rocblas_int ldb, rocblas_stride strideB, float abstol, float *residual,
    rocblas_int max_sweeps, rocblas_int *n_sweeps, float *W, rocblas_stride strideW, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_zhegvj_strided_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_fill uplo, rocblas_int n, rocblas_double_complex *A, rocblas_int lda, rocblas_stride strideA,
    rocblas_double_complex *B, rocblas_int ldb, rocblas_stride strideB, double abstol, double *residual,
    rocblas_int max_sweeps, rocblas_int *n_sweeps, double *W, rocblas_stride strideW, rocblas_int *info,
    rocblas_int batchCount);

// sygvx
rocblas_status rocsolver_ssygvx(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect, rocblas_erange erange,
    rocblas_fill uplo, rocblas_int n, float *A, rocblas_int lda, float *B, rocblas_int ldb, float vl, float vu,
    rocblas_int il, rocblas_int iu, float abstol, rocblas_int *nev, float *W, float *Z, rocblas_int ldz,
    rocblas_int *ifail, rocblas_int *info);
rocblas_status rocsolver_dsygvx(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect, rocblas_erange erange,
    rocblas_fill uplo, rocblas_int n, double *A, rocblas_int lda, double *B, rocblas_int ldb, double vl, double vu,
    rocblas_int il, rocblas_int iu, double abstol, rocblas_int *nev, double *W, double *Z, rocblas_int ldz,
    rocblas_int *ifail, rocblas_int *info);
rocblas_status rocsolver_chegvx(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect, rocblas_erange erange,
    rocblas_fill uplo, rocblas_int n, rocblas_float_complex *A, rocblas_int lda, rocblas_float_complex *B,
    rocblas_int ldb, float vl, float vu, rocblas_int il, rocblas_int iu, float abstol, rocblas_int *nev, float *W,
    rocblas_float_complex *Z, rocblas_int ldz, rocblas_int *ifail, rocblas_int *info);
rocblas_status rocsolver_zhegvx(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect, rocblas_erange erange,
    rocblas_fill uplo, rocblas_int n, rocblas_double_complex *A, rocblas_int lda, rocblas_double_complex *B,
    rocblas_int ldb, double vl, double vu, rocblas_int il, rocblas_int iu, double abstol, rocblas_int *nev, double *W,
    rocblas_double_complex *Z, rocblas_int ldz, rocblas_int *ifail, rocblas_int *info);
rocblas_status rocsolver_ssygvx_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_erange erange, rocblas_fill uplo, rocblas_int n, float *const *A, rocblas_int lda, float *const *B,
    rocblas_int ldb, float vl, float vu, rocblas_int il, rocblas_int iu, float abstol, rocblas_int *nev, float *W,
    rocblas_stride strideW, float *const *Z, rocblas_int ldz, rocblas_int *ifail, rocblas_stride strideIfail,
    rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dsygvx_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_erange erange, rocblas_fill uplo, rocblas_int n, double *const *A, rocblas_int lda, double *const *B,
    rocblas_int ldb, double vl, double vu, rocblas_int il, rocblas_int iu, double abstol, rocblas_int *nev, double *W,
    rocblas_stride strideW, double *const *Z, rocblas_int ldz, rocblas_int *ifail, rocblas_stride strideIfail,
    rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_chegvx_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_erange erange, rocblas_fill uplo, rocblas_int n, rocblas_float_complex *const *A, rocblas_int lda,
    rocblas_float_complex *const *B, rocblas_int ldb, float vl, float vu, rocblas_int il, rocblas_int iu, float abstol,
    rocblas_int *nev, float *W, rocblas_stride strideW, rocblas_float_complex *const *Z, rocblas_int ldz,
    rocblas_int *ifail, rocblas_stride strideIfail, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_zhegvx_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_erange erange, rocblas_fill uplo, rocblas_int n, rocblas_double_complex *const *A, rocblas_int lda,
    rocblas_double_complex *const *B, rocblas_int ldb, double vl, double vu, rocblas_int il, rocblas_int iu,
    double abstol, rocblas_int *nev, double *W, rocblas_stride strideW, rocblas_double_complex *const *Z,
    rocblas_int ldz, rocblas_int *ifail, rocblas_stride strideIfail, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_ssygvx_strided_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_erange erange, rocblas_fill uplo, rocblas_int n, float *A, rocblas_int lda, rocblas_stride strideA,
    float *B, rocblas_int ldb, rocblas_stride strideB, float vl, float vu, rocblas_int il, rocblas_int iu, float abstol,
    rocblas_int *nev, float *W, rocblas_stride strideW, float *Z, rocblas_int ldz, rocblas_stride strideZ,
    rocblas_int *ifail, rocblas_stride strideIfail, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dsygvx_strided_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_erange erange, rocblas_fill uplo, rocblas_int n, double *A, rocblas_int lda, rocblas_stride strideA,
    double *B, rocblas_int ldb, rocblas_stride strideB, double vl, double vu, rocblas_int il, rocblas_int iu,
    double abstol, rocblas_int *nev, double *W, rocblas_stride strideW, double *Z, rocblas_int ldz,
    rocblas_stride strideZ, rocblas_int *ifail, rocblas_stride strideIfail, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_chegvx_strided_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_erange erange, rocblas_fill uplo, rocblas_int n, rocblas_float_complex *A, rocblas_int lda,
    rocblas_stride strideA, rocblas_float_complex *B, rocblas_int ldb, rocblas_stride strideB, float vl, float vu,
    rocblas_int il, rocblas_int iu, float abstol, rocblas_int *nev, float *W, rocblas_stride strideW,
    rocblas_float_complex *Z, rocblas_int ldz, rocblas_stride strideZ, rocblas_int *ifail, rocblas_stride strideIfail,
    rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_zhegvx_strided_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_erange erange, rocblas_fill uplo, rocblas_int n, rocblas_double_complex *A, rocblas_int lda,
    rocblas_stride strideA, rocblas_double_complex *B, rocblas_int ldb, rocblas_stride strideB, double vl, double vu,
    rocblas_int il, rocblas_int iu, double abstol, rocblas_int *nev, double *W, rocblas_stride strideW,
    rocblas_double_complex *Z, rocblas_int ldz, rocblas_stride strideZ, rocblas_int *ifail, rocblas_stride strideIfail,
    rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_ssygvdx(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect, rocblas_erange erange,
    rocblas_fill uplo, rocblas_int n, float *A, rocblas_int lda, float *B, rocblas_int ldb, float vl, float vu,
    rocblas_int il, rocblas_int iu, rocblas_int *nev, float *W, float *Z, rocblas_int ldz, rocblas_int *info);
rocblas_status rocsolver_dsygvdx(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect, rocblas_erange erange,
    rocblas_fill uplo, rocblas_int n, double *A, rocblas_int lda, double *B, rocblas_int ldb, double vl, double vu,
    rocblas_int il, rocblas_int iu, rocblas_int *nev, double *W, double *Z, rocblas_int ldz, rocblas_int *info);
rocblas_status rocsolver_chegvdx(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect, rocblas_erange erange,
    rocblas_fill uplo, rocblas_int n, rocblas_float_complex *A, rocblas_int lda, rocblas_float_complex *B,
    rocblas_int ldb, float vl, float vu, rocblas_int il, rocblas_int iu, rocblas_int *nev, float *W,
    rocblas_float_complex *Z, rocblas_int ldz, rocblas_int *info);
rocblas_status rocsolver_zhegvdx(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect, rocblas_erange erange,
    rocblas_fill uplo, rocblas_int n, rocblas_double_complex *A, rocblas_int lda, rocblas_double_complex *B,
    rocblas_int ldb, double vl, double vu, rocblas_int il, rocblas_int iu, rocblas_int *nev, double *W,
    rocblas_double_complex *Z, rocblas_int ldz, rocblas_int *info);
rocblas_status rocsolver_ssygvdx_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_erange erange, rocblas_fill uplo, rocblas_int n, float *const *A, rocblas_int lda, float *const *B,
    rocblas_int ldb, float vl, float vu, rocblas_int il, rocblas_int iu, rocblas_int *nev, float *W,
    rocblas_stride strideW, float *const *Z, rocblas_int ldz, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dsygvdx_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_erange erange, rocblas_fill uplo, rocblas_int n, double *const *A, rocblas_int lda, double *const *B,
    rocblas_int ldb, double vl, double vu, rocblas_int il, rocblas_int iu, rocblas_int *nev, double *W,
    rocblas_stride strideW, double *const *Z, rocblas_int ldz, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_chegvdx_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_erange erange, rocblas_fill uplo, rocblas_int n, rocblas_float_complex *const *A, rocblas_int lda,
    rocblas_float_complex *const *B, rocblas_int ldb, float vl, float vu, rocblas_int il, rocblas_int iu,
    rocblas_int *nev, float *W, rocblas_stride strideW, rocblas_float_complex *const *Z, rocblas_int ldz,
    rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_zhegvdx_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_erange erange, rocblas_fill uplo, rocblas_int n, rocblas_double_complex *const *A, rocblas_int lda,
    rocblas_double_complex *const *B, rocblas_int ldb, double vl, double vu, rocblas_int il, rocblas_int iu,
    rocblas_int *nev, double *W, rocblas_stride strideW, rocblas_double_complex *const *Z, rocblas_int ldz,
    rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_ssygvdx_strided_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_erange erange, rocblas_fill uplo, rocblas_int n, float *A, rocblas_int lda, rocblas_stride strideA,
    float *B, rocblas_int ldb, rocblas_stride strideB, float vl, float vu, rocblas_int il, rocblas_int iu,
    rocblas_int *nev, float *W, rocblas_stride strideW, float *Z, rocblas_int ldz, rocblas_stride strideZ,
    rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dsygvdx_strided_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_erange erange, rocblas_fill uplo, rocblas_int n, double *A, rocblas_int lda, rocblas_stride strideA,
    double *B, rocblas_int ldb, rocblas_stride strideB, double vl, double vu, rocblas_int il, rocblas_int iu,
    rocblas_int *nev, double *W, rocblas_stride strideW, double *Z, rocblas_int ldz, rocblas_stride strideZ,
    rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_chegvdx_strided_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_erange erange, rocblas_fill uplo, rocblas_int n, rocblas_float_complex *A, rocblas_int lda,
    rocblas_stride strideA, rocblas_float_complex *B, rocblas_int ldb, rocblas_stride strideB, float vl, float vu,
    rocblas_int il, rocblas_int iu, rocblas_int *nev, float *W, rocblas_stride strideW, rocblas_float_complex *Z,
    rocblas_int ldz, rocblas_stride strideZ, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_zhegvdx_strided_batched(rocblas_handle handle, rocblas_eform eform, rocblas_evect evect,
    rocblas_erange erange, rocblas_fill uplo, rocblas_int n, rocblas_double_complex *A, rocblas_int lda,
    rocblas_stride strideA, rocblas_double_complex *B, rocblas_int ldb, rocblas_stride strideB, double vl, double vu,
    rocblas_int il, rocblas_int iu, rocblas_int *nev, double *W, rocblas_stride strideW, rocblas_double_complex *Z,
    rocblas_int ldz, rocblas_stride strideZ, rocblas_int *info, rocblas_int batchCount);

// gebrd
rocblas_status rocsolver_sgebrd(rocblas_handle handle, rocblas_int m, rocblas_int n, float *A, rocblas_int lda,
    float *D, float *E, float *tauq, float *taup);
rocblas_status rocsolver_dgebrd(rocblas_handle handle, rocblas_int m, rocblas_int n, double *A, rocblas_int lda,
    double *D, double *E, double *tauq, double *taup);
rocblas_status rocsolver_cgebrd(rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_float_complex *A,
    rocblas_int lda, float *D, float *E, rocblas_float_complex *tauq, rocblas_float_complex *taup);
rocblas_status rocsolver_zgebrd(rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_double_complex *A,
    rocblas_int lda, double *D, double *E, rocblas_double_complex *tauq, rocblas_double_complex *taup);
rocblas_status rocsolver_sgebrd_batched(rocblas_handle handle, rocblas_int m, rocblas_int n, float *const *A,
    rocblas_int lda, float *D, rocblas_stride strideD, float *E, rocblas_stride strideE, float *tauq,
    rocblas_stride strideTauq, float *taup, rocblas_stride strideTaup, rocblas_int batchCount);
rocblas_status rocsolver_dgebrd_batched(rocblas_handle handle, rocblas_int m, rocblas_int n, double *const *A,
    rocblas_int lda, double *D, rocblas_stride strideD, double *E, rocblas_stride strideE, double *tauq,
    rocblas_stride strideTauq, double *taup, rocblas_stride strideTaup, rocblas_int batchCount);
rocblas_status rocsolver_cgebrd_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
    rocblas_float_complex *const *A, rocblas_int lda, float *D, rocblas_stride strideD, float *E,
    rocblas_stride strideE, rocblas_float_complex *tauq, rocblas_stride strideTauq, rocblas_float_complex *taup,
    rocblas_stride strideTaup, rocblas_int batchCount);
rocblas_status rocsolver_zgebrd_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
    rocblas_double_complex *const *A, rocblas_int lda, double *D, rocblas_stride strideD, double *E,
    rocblas_stride strideE, rocblas_double_complex *tauq, rocblas_stride strideTauq, rocblas_double_complex *taup,
    rocblas_stride strideTaup, rocblas_int batchCount);
rocblas_status rocsolver_sgebrd_strided_batched(rocblas_handle handle, rocblas_int m, rocblas_int n, float *A,
    rocblas_int lda, rocblas_stride strideA, float *D, rocblas_stride strideD, float *E, rocblas_stride strideE,
    float *tauq, rocblas_stride strideTauq, float *taup, rocblas_stride strideTaup, rocblas_int batchCount);
rocblas_status rocsolver_dgebrd_strided_batched(rocblas_handle handle, rocblas_int m, rocblas_int n, double *A,
    rocblas_int lda, rocblas_stride strideA, double *D, rocblas_stride strideD, double *E, rocblas_stride strideE,
    double *tauq, rocblas_stride strideTauq, double *taup, rocblas_stride strideTaup, rocblas_int batchCount);
rocblas_status rocsolver_cgebrd_strided_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
    rocblas_float_complex *A, rocblas_int lda, rocblas_stride strideA, float *D, rocblas_stride strideD, float *E,
    rocblas_stride strideE, rocblas_float_complex *tauq, rocblas_stride strideTauq, rocblas_float_complex *taup,
    rocblas_stride strideTaup, rocblas_int batchCount);
rocblas_status rocsolver_zgebrd_strided_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
    rocblas_double_complex *A, rocblas_int lda, rocblas_stride strideA, double *D, rocblas_stride strideD, double *E,
    rocblas_stride strideE, rocblas_double_complex *tauq, rocblas_stride strideTauq, rocblas_double_complex *taup,
    rocblas_stride strideTaup, rocblas_int batchCount);
rocblas_status rocsolver_sgebd2(rocblas_handle handle, rocblas_int m, rocblas_int n, float *A, rocblas_int lda,
    float *D, float *E, float *tauq, float *taup);
rocblas_status rocsolver_dgebd2(rocblas_handle handle, rocblas_int m, rocblas_int n, double *A, rocblas_int lda,
    double *D, double *E, double *tauq, double *taup);
rocblas_status rocsolver_cgebd2(rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_float_complex *A,
    rocblas_int lda, float *D, float *E, rocblas_float_complex *tauq, rocblas_float_complex *taup);
rocblas_status rocsolver_zgebd2(rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_double_complex *A,
    rocblas_int lda, double *D, double *E, rocblas_double_complex *tauq, rocblas_double_complex *taup);
rocblas_status rocsolver_sgebd2_batched(rocblas_handle handle, rocblas_int m, rocblas_int n, float *const *A,
    rocblas_int lda, float *D, rocblas_stride strideD, float *E, rocblas_stride strideE, float *tauq,
    rocblas_stride strideTauq, float *taup, rocblas_stride strideTaup, rocblas_int batchCount);
rocblas_status rocsolver_dgebd2_batched(rocblas_handle handle, rocblas_int m, rocblas_int n, double *const *A,
    rocblas_int lda, double *D, rocblas_stride strideD, double *E, rocblas_stride strideE, double *tauq,
    rocblas_stride strideTauq, double *taup, rocblas_stride strideTaup, rocblas_int batchCount);
rocblas_status rocsolver_cgebd2_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
    rocblas_float_complex *const *A, rocblas_int lda, float *D, rocblas_stride strideD, float *E,
    rocblas_stride strideE, rocblas_float_complex *tauq, rocblas_stride strideTauq, rocblas_float_complex *taup,
    rocblas_stride strideTaup, rocblas_int batchCount);
rocblas_status rocsolver_zgebd2_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
    rocblas_double_complex *const *A, rocblas_int lda, double *D, rocblas_stride strideD, double *E,
    rocblas_stride strideE, rocblas_double_complex *tauq, rocblas_stride strideTauq, rocblas_double_complex *taup,
    rocblas_stride strideTaup, rocblas_int batchCount);
rocblas_status rocsolver_sgebd2_strided_batched(rocblas_handle handle, rocblas_int m, rocblas_int n, float *A,
    rocblas_int lda, rocblas_stride strideA, float *D, rocblas_stride strideD, float *E, rocblas_stride strideE,
    float *tauq, rocblas_stride strideTauq, float *taup, rocblas_stride strideTaup, rocblas_int batchCount);
rocblas_status rocsolver_dgebd2_strided_batched(rocblas_handle handle, rocblas_int m, rocblas_int n, double *A,
    rocblas_int lda, rocblas_stride strideA, double *D, rocblas_stride strideD, double *E, rocblas_stride strideE,
    double *tauq, rocblas_stride strideTauq, double *taup, rocblas_stride strideTaup, rocblas_int batchCount);
rocblas_status rocsolver_cgebd2_strided_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
    rocblas_float_complex *A, rocblas_int lda, rocblas_stride strideA, float *D, rocblas_stride strideD, float *E,
    rocblas_stride strideE, rocblas_float_complex *tauq, rocblas_stride strideTauq, rocblas_float_complex *taup,
    rocblas_stride strideTaup, rocblas_int batchCount);
rocblas_status rocsolver_zgebd2_strided_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
    rocblas_double_complex *A, rocblas_int lda, rocblas_stride strideA, double *D, rocblas_stride strideD, double *E,
    rocblas_stride strideE, rocblas_double_complex *tauq, rocblas_stride strideTauq, rocblas_double_complex *taup,
    rocblas_stride strideTaup, rocblas_int batchCount);

// orgbr
rocblas_status rocsolver_sorgbr(rocblas_handle handle, rocblas_storev storev, rocblas_int m, rocblas_int n,
    rocblas_int k, float *A, rocblas_int lda, float *tau);
rocblas_status rocsolver_dorgbr(rocblas_handle handle, rocblas_storev storev, rocblas_int m, rocblas_int n,
    rocblas_int k, double *A, rocblas_int lda, double *tau);
rocblas_status rocsolver_cungbr(rocblas_handle handle, rocblas_storev storev, rocblas_int m, rocblas_int n,
    rocblas_int k, rocblas_float_complex *A, rocblas_int lda, rocblas_float_complex *tau);
rocblas_status rocsolver_zungbr(rocblas_handle handle, rocblas_storev storev, rocblas_int m, rocblas_int n,
    rocblas_int k, rocblas_double_complex *A, rocblas_int lda, rocblas_double_complex *tau);

// gesvd
rocblas_status rocsolver_sgesvd(rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect,
    rocblas_int m, rocblas_int n, float *A, rocblas_int lda, float *S, float *U, rocblas_int ldu, float *V,
    rocblas_int ldv, float *E, rocblas_workmode fast_alg, rocblas_int *info);
rocblas_status rocsolver_dgesvd(rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect,
    rocblas_int m, rocblas_int n, double *A, rocblas_int lda, double *S, double *U, rocblas_int ldu, double *V,
    rocblas_int ldv, double *E, rocblas_workmode fast_alg, rocblas_int *info);
rocblas_status rocsolver_cgesvd(rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect,
    rocblas_int m, rocblas_int n, rocblas_float_complex *A, rocblas_int lda, float *S, rocblas_float_complex *U,
    rocblas_int ldu, rocblas_float_complex *V, rocblas_int ldv, float *E, rocblas_workmode fast_alg, rocblas_int *info);
rocblas_status rocsolver_zgesvd(rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect,
    rocblas_int m, rocblas_int n, rocblas_double_complex *A, rocblas_int lda, double *S, rocblas_double_complex *U,
    rocblas_int ldu, rocblas_double_complex *V, rocblas_int ldv, double *E, rocblas_workmode fast_alg,
    rocblas_int *info);
rocblas_status rocsolver_sgesvd_batched(rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect,
    rocblas_int m, rocblas_int n, float *const *A, rocblas_int lda, float *S, rocblas_stride strideS, float *U,
    rocblas_int ldu, rocblas_stride strideU, float *V, rocblas_int ldv, rocblas_stride strideV, float *E,
    rocblas_stride strideE, rocblas_workmode fast_alg, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dgesvd_batched(rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect,
    rocblas_int m, rocblas_int n, double *const *A, rocblas_int lda, double *S, rocblas_stride strideS, double *U,
    rocblas_int ldu, rocblas_stride strideU, double *V, rocblas_int ldv, rocblas_stride strideV, double *E,
    rocblas_stride strideE, rocblas_workmode fast_alg, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_cgesvd_batched(rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect,
    rocblas_int m, rocblas_int n, rocblas_float_complex *const *A, rocblas_int lda, float *S, rocblas_stride strideS,
    rocblas_float_complex *U, rocblas_int ldu, rocblas_stride strideU, rocblas_float_complex *V, rocblas_int ldv,
    rocblas_stride strideV, float *E, rocblas_stride strideE, rocblas_workmode fast_alg, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_zgesvd_batched(rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect,
    rocblas_int m, rocblas_int n, rocblas_double_complex *const *A, rocblas_int lda, double *S, rocblas_stride strideS,
    rocblas_double_complex *U, rocblas_int ldu, rocblas_stride strideU, rocblas_double_complex *V, rocblas_int ldv,
    rocblas_stride strideV, double *E, rocblas_stride strideE, rocblas_workmode fast_alg, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_sgesvd_strided_batched(rocblas_handle handle, rocblas_svect left_svect,
    rocblas_svect right_svect, rocblas_int m, rocblas_int n, float *A, rocblas_int lda, rocblas_stride strideA,
    float *S, rocblas_stride strideS, float *U, rocblas_int ldu, rocblas_stride strideU, float *V, rocblas_int ldv,
    rocblas_stride strideV, float *E, rocblas_stride strideE, rocblas_workmode fast_alg, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_dgesvd_strided_batched(rocblas_handle handle, rocblas_svect left_svect,
    rocblas_svect right_svect, rocblas_int m, rocblas_int n, double *A, rocblas_int lda, rocblas_stride strideA,
    double *S, rocblas_stride strideS, double *U, rocblas_int ldu, rocblas_stride strideU, double *V, rocblas_int ldv,
    rocblas_stride strideV, double *E, rocblas_stride strideE, rocblas_workmode fast_alg, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_cgesvd_strided_batched(rocblas_handle handle, rocblas_svect left_svect,
    rocblas_svect right_svect, rocblas_int m, rocblas_int n, rocblas_float_complex *A, rocblas_int lda,
    rocblas_stride strideA, float *S, rocblas_stride strideS, rocblas_float_complex *U, rocblas_int ldu,
    rocblas_stride strideU, rocblas_float_complex *V, rocblas_int ldv, rocblas_stride strideV, float *E,
    rocblas_stride strideE, rocblas_workmode fast_alg, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_zgesvd_strided_batched(rocblas_handle handle, rocblas_svect left_svect,
    rocblas_svect right_svect, rocblas_int m, rocblas_int n, rocblas_double_complex *A, rocblas_int lda,
    rocblas_stride strideA, double *S, rocblas_stride strideS, rocblas_double_complex *U, rocblas_int ldu,
    rocblas_stride strideU, rocblas_double_complex *V, rocblas_int ldv, rocblas_stride strideV, double *E,
    rocblas_stride strideE, rocblas_workmode fast_alg, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_sgesvdj(rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect,
    rocblas_int m, rocblas_int n, float *A, rocblas_int lda, float abstol, float *residual, rocblas_int max_sweeps,
    rocblas_int *n_sweeps, float *S, float *U, rocblas_int ldu, float *V, rocblas_int ldv, rocblas_int *info);
rocblas_status rocsolver_dgesvdj(rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect,
    rocblas_int m, rocblas_int n, double *A, rocblas_int lda, double abstol, double *residual, rocblas_int max_sweeps,
    rocblas_int *n_sweeps, double *S, double *U, rocblas_int ldu, double *V, rocblas_int ldv, rocblas_int *info);
rocblas_status rocsolver_cgesvdj(rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect,
    rocblas_int m, rocblas_int n, rocblas_float_complex *A, rocblas_int lda, float abstol, float *residual,
    rocblas_int max_sweeps, rocblas_int *n_sweeps, float *S, rocblas_float_complex *U, rocblas_int ldu,
    rocblas_float_complex *V, rocblas_int ldv, rocblas_int *info);
rocblas_status rocsolver_zgesvdj(rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect,
    rocblas_int m, rocblas_int n, rocblas_double_complex *A, rocblas_int lda, double abstol, double *residual,
    rocblas_int max_sweeps, rocblas_int *n_sweeps, double *S, rocblas_double_complex *U, rocblas_int ldu,
    rocblas_double_complex *V, rocblas_int ldv, rocblas_int *info);
rocblas_status rocsolver_sgesvdj_batched(rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect,
    rocblas_int m, rocblas_int n, float *const *A, rocblas_int lda, float abstol, float *residual,
    rocblas_int max_sweeps, rocblas_int *n_sweeps, float *S, rocblas_stride strideS, float *U, rocblas_int ldu,
    rocblas_stride strideU, float *V, rocblas_int ldv, rocblas_stride strideV, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_dgesvdj_batched(rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect,
    rocblas_int m, rocblas_int n, double *const *A, rocblas_int lda, double abstol, double *residual,
    rocblas_int max_sweeps, rocblas_int *n_sweeps, double *S, rocblas_stride strideS, double *U, rocblas_int ldu,
    rocblas_stride strideU, double *V, rocblas_int ldv, rocblas_stride strideV, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_cgesvdj_batched(rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect,
    rocblas_int m, rocblas_int n, rocblas_float_complex *const *A, rocblas_int lda, float abstol, float *residual,
    rocblas_int max_sweeps, rocblas_int *n_sweeps, float *S, rocblas_stride strideS, rocblas_float_complex *U,
    rocblas_int ldu, rocblas_stride strideU, rocblas_float_complex *V, rocblas_int ldv, rocblas_stride strideV,
    rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_zgesvdj_batched(rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect,
    rocblas_int m, rocblas_int n, rocblas_double_complex *const *A, rocblas_int lda, double abstol, double *residual,
    rocblas_int max_sweeps, rocblas_int *n_sweeps, double *S, rocblas_stride strideS, rocblas_double_complex *U,
    rocblas_int ldu, rocblas_stride strideU, rocblas_double_complex *V, rocblas_int ldv, rocblas_stride strideV,
    rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_sgesvdj_strided_batched(rocblas_handle handle, rocblas_svect left_svect,
    rocblas_svect right_svect, rocblas_int m, rocblas_int n, float *A, rocblas_int lda, rocblas_stride strideA,
    float abstol, float *residual, rocblas_int max_sweeps, rocblas_int *n_sweeps, float *S, rocblas_stride strideS,
    float *U, rocblas_int ldu, rocblas_stride strideU, float *V, rocblas_int ldv, rocblas_stride strideV,
    rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dgesvdj_strided_batched(rocblas_handle handle, rocblas_svect left_svect,
    rocblas_svect right_svect, rocblas_int m, rocblas_int n, double *A, rocblas_int lda, rocblas_stride strideA,
    double abstol, double *residual, rocblas_int max_sweeps, rocblas_int *n_sweeps, double *S, rocblas_stride strideS,
    double *U, rocblas_int ldu, rocblas_stride strideU, double *V, rocblas_int ldv, rocblas_stride strideV,
    rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_cgesvdj_strided_batched(rocblas_handle handle, rocblas_svect left_svect,
    rocblas_svect right_svect, rocblas_int m, rocblas_int n, rocblas_float_complex *A, rocblas_int lda,
    rocblas_stride strideA, float abstol, float *residual, rocblas_int max_sweeps, rocblas_int *n_sweeps, float *S,
    rocblas_stride strideS, rocblas_float_complex *U, rocblas_int ldu, rocblas_stride strideU, rocblas_float_complex *V,
    rocblas_int ldv, rocblas_stride strideV, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_zgesvdj_strided_batched(rocblas_handle handle, rocblas_svect left_svect,
    rocblas_svect right_svect, rocblas_int m, rocblas_int n, rocblas_double_complex *A, rocblas_int lda,
    rocblas_stride strideA, double abstol, double *residual, rocblas_int max_sweeps, rocblas_int *n_sweeps, double *S,
    rocblas_stride strideS, rocblas_double_complex *U, rocblas_int ldu, rocblas_stride strideU,
    rocblas_double_complex *V, rocblas_int ldv, rocblas_stride strideV, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_sgesdd(rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect,
    rocblas_int m, rocblas_int n, float *A, rocblas_int lda, float *S, float *U, rocblas_int ldu, float *V,
    rocblas_int ldv, rocblas_int *info);
rocblas_status rocsolver_dgesdd(rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect,
    rocblas_int m, rocblas_int n, double *A, rocblas_int lda, double *S, double *U, rocblas_int ldu, double *V,
    rocblas_int ldv, rocblas_int *info);
rocblas_status rocsolver_cgesdd(rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect,
    rocblas_int m, rocblas_int n, rocblas_float_complex *A, rocblas_int lda, float *S, rocblas_float_complex *U,
    rocblas_int ldu, rocblas_float_complex *V, rocblas_int ldv, rocblas_int *info);
rocblas_status rocsolver_zgesdd(rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect,
    rocblas_int m, rocblas_int n, rocblas_double_complex *A, rocblas_int lda, double *S, rocblas_double_complex *U,
    rocblas_int ldu, rocblas_double_complex *V, rocblas_int ldv, rocblas_int *info);
rocblas_status rocsolver_sgesdd_batched(rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect,
    rocblas_int m, rocblas_int n, float *const *A, rocblas_int lda, float *S, rocblas_stride strideS, float *U,
    rocblas_int ldu, rocblas_stride strideU, float *V, rocblas_int ldv, rocblas_stride strideV, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_dgesdd_batched(rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect,
    rocblas_int m, rocblas_int n, double *const *A, rocblas_int lda, double *S, rocblas_stride strideS, double *U,
    rocblas_int ldu, rocblas_stride strideU, double *V, rocblas_int ldv, rocblas_stride strideV, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_cgesdd_batched(rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect,
    rocblas_int m, rocblas_int n, rocblas_float_complex *const *A, rocblas_int lda, float *S, rocblas_stride strideS,
    rocblas_float_complex *U, rocblas_int ldu, rocblas_stride strideU, rocblas_float_complex *V, rocblas_int ldv,
    rocblas_stride strideV, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_zgesdd_batched(rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect,
    rocblas_int m, rocblas_int n, rocblas_double_complex *const *A, rocblas_int lda, double *S, rocblas_stride strideS,
    rocblas_double_complex *U, rocblas_int ldu, rocblas_stride strideU, rocblas_double_complex *V, rocblas_int ldv,
    rocblas_stride strideV, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_sgesdd_strided_batched(rocblas_handle handle, rocblas_svect left_svect,
    rocblas_svect right_svect, rocblas_int m, rocblas_int n, float *A, rocblas_int lda, rocblas_stride strideA,
    float *S, rocblas_stride strideS, float *U, rocblas_int ldu, rocblas_stride strideU, float *V, rocblas_int ldv,
    rocblas_stride strideV, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_dgesdd_strided_batched(rocblas_handle handle, rocblas_svect left_svect,
    rocblas_svect right_svect, rocblas_int m, rocblas_int n, double *A, rocblas_int lda, rocblas_stride strideA,
    double *S, rocblas_stride strideS, double *U, rocblas_int ldu, rocblas_stride strideU, double *V, rocblas_int ldv,
    rocblas_stride strideV, rocblas_int *info, rocblas_int batchCount);
rocblas_status rocsolver_cgesdd_strided_batched(rocblas_handle handle, rocblas_svect left_svect,
    rocblas_svect right_svect, rocblas_int m, rocblas_int n, rocblas_float_complex *A, rocblas_int lda,
    rocblas_stride strideA, float *S, rocblas_stride strideS, rocblas_float_complex *U, rocblas_int ldu,
    rocblas_stride strideU, rocblas_float_complex *V, rocblas_int ldv, rocblas_stride strideV, rocblas_int *info,
    rocblas_int batchCount);
rocblas_status rocsolver_zgesdd_strided_batched(rocblas_handle handle, rocblas_svect left_svect,
    rocblas_svect right_svect, rocblas_int m, rocblas_int n, rocblas_double_complex *A, rocblas_int lda,
    rocblas_stride strideA, double *S, rocblas_stride strideS, rocblas_double_complex *U, rocblas_int ldu,
    rocblas_stride strideU, rocblas_double_complex *V, rocblas_int ldv, rocblas_stride strideV, rocblas_int *info,
    rocblas_int batchCount);

// clang-format on
