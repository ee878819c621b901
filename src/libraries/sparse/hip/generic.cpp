// The generic routines. Each stage that has a function of its own here is an argument in rocSPARSE.
#include "libraries/sparse/hip/forward.hpp"

using namespace hiptide::sparse;

PUBLIC hipsparseStatus_t hipsparseAxpby(hipsparseHandle_t handle, const void *alpha, hipsparseConstSpVecDescr_t x,
                                        const void *beta, hipsparseDnVecDescr_t y) {
  return forward(rocsparse_axpby, handle, alpha, x, beta, y);
}
PUBLIC hipsparseStatus_t hipsparseGather(hipsparseHandle_t handle, hipsparseConstDnVecDescr_t y,
                                         hipsparseSpVecDescr_t x) {
  return forward(rocsparse_gather, handle, y, x);
}
PUBLIC hipsparseStatus_t hipsparseScatter(hipsparseHandle_t handle, hipsparseConstSpVecDescr_t x,
                                          hipsparseDnVecDescr_t y) {
  return forward(rocsparse_scatter, handle, x, y);
}
PUBLIC hipsparseStatus_t hipsparseRot(hipsparseHandle_t handle, const void *c, const void *s, hipsparseSpVecDescr_t x,
                                      hipsparseDnVecDescr_t y) {
  return forward(rocsparse_rot, handle, c, s, x, y);
}
PUBLIC hipsparseStatus_t hipsparseSpVV_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t trans,
                                                  hipsparseConstSpVecDescr_t x, hipsparseConstDnVecDescr_t y,
                                                  void *result, hipDataType type, size_t *bufferSize) {
  return forward(rocsparse_spvv, handle, trans, x, y, result, type, bufferSize, nullptr);
}
PUBLIC hipsparseStatus_t hipsparseSpVV(hipsparseHandle_t handle, hipsparseOperation_t trans,
                                       hipsparseConstSpVecDescr_t x, hipsparseConstDnVecDescr_t y, void *result,
                                       hipDataType type, void *buffer) {
  return forward(rocsparse_spvv, handle, trans, x, y, result, type, nullptr, someBuffer);
}

PUBLIC hipsparseStatus_t hipsparseSparseToDense_bufferSize(hipsparseHandle_t handle, hipsparseConstSpMatDescr_t a,
                                                           hipsparseDnMatDescr_t b, hipsparseSparseToDenseAlg_t alg,
                                                           size_t *bufferSize) {
  return forward(rocsparse_sparse_to_dense, handle, a, b, alg, bufferSize, nullptr);
}
PUBLIC hipsparseStatus_t hipsparseSparseToDense(hipsparseHandle_t handle, hipsparseConstSpMatDescr_t a,
                                                hipsparseDnMatDescr_t b, hipsparseSparseToDenseAlg_t alg,
                                                void *buffer) {
  return forward(rocsparse_sparse_to_dense, handle, a, b, alg, nullptr, someBuffer);
}
PUBLIC hipsparseStatus_t hipsparseDenseToSparse_bufferSize(hipsparseHandle_t handle, hipsparseConstDnMatDescr_t a,
                                                           hipsparseSpMatDescr_t b, hipsparseDenseToSparseAlg_t alg,
                                                           size_t *bufferSize) {
  return forward(rocsparse_dense_to_sparse, handle, a, b, alg, bufferSize, nullptr);
}
PUBLIC hipsparseStatus_t hipsparseDenseToSparse_analysis(hipsparseHandle_t handle, hipsparseConstDnMatDescr_t a,
                                                         hipsparseSpMatDescr_t b, hipsparseDenseToSparseAlg_t alg,
                                                         void *buffer) {
  return forward(rocsparse_dense_to_sparse, handle, a, b, alg, nullptr, someBuffer);
}
PUBLIC hipsparseStatus_t hipsparseDenseToSparse_convert(hipsparseHandle_t handle, hipsparseConstDnMatDescr_t a,
                                                        hipsparseSpMatDescr_t b, hipsparseDenseToSparseAlg_t alg,
                                                        void *buffer) {
  size_t bytes = 0;
  return forward(rocsparse_dense_to_sparse, handle, a, b, alg, &bytes, someBuffer);
}

PUBLIC hipsparseStatus_t hipsparseSpMV_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t trans,
                                                  const void *alpha, hipsparseConstSpMatDescr_t a,
                                                  hipsparseConstDnVecDescr_t x, const void *beta,
                                                  hipsparseDnVecDescr_t y, hipDataType type, hipsparseSpMVAlg_t alg,
                                                  size_t *bufferSize) {
  return forward(rocsparse_spmv, handle, trans, alpha, a, x, beta, y, type, rocsparse_spmv_alg_default,
                 rocsparse_spmv_stage_buffer_size, bufferSize, nullptr);
}
PUBLIC hipsparseStatus_t hipsparseSpMV_preprocess(hipsparseHandle_t handle, hipsparseOperation_t trans,
                                                  const void *alpha, hipsparseConstSpMatDescr_t a,
                                                  hipsparseConstDnVecDescr_t x, const void *beta,
                                                  hipsparseDnVecDescr_t y, hipDataType type, hipsparseSpMVAlg_t alg,
                                                  void *buffer) {
  return forward(rocsparse_spmv, handle, trans, alpha, a, x, beta, y, type, rocsparse_spmv_alg_default,
                 rocsparse_spmv_stage_preprocess, nullptr, someBuffer);
}
PUBLIC hipsparseStatus_t hipsparseSpMV(hipsparseHandle_t handle, hipsparseOperation_t trans, const void *alpha,
                                       hipsparseConstSpMatDescr_t a, hipsparseConstDnVecDescr_t x, const void *beta,
                                       hipsparseDnVecDescr_t y, hipDataType type, hipsparseSpMVAlg_t alg,
                                       void *buffer) {
  return forward(rocsparse_spmv, handle, trans, alpha, a, x, beta, y, type, rocsparse_spmv_alg_default,
                 rocsparse_spmv_stage_compute, nullptr, someBuffer);
}

PUBLIC hipsparseStatus_t hipsparseSpMM_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                                  hipsparseOperation_t transB, const void *alpha,
                                                  hipsparseConstSpMatDescr_t a, hipsparseConstDnMatDescr_t b,
                                                  const void *beta, hipsparseDnMatDescr_t c, hipDataType type,
                                                  hipsparseSpMMAlg_t alg, size_t *bufferSize) {
  return forward(rocsparse_spmm, handle, transA, transB, alpha, a, b, beta, c, type, rocsparse_spmm_alg_default,
                 rocsparse_spmm_stage_buffer_size, bufferSize, nullptr);
}
PUBLIC hipsparseStatus_t hipsparseSpMM_preprocess(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                                  hipsparseOperation_t transB, const void *alpha,
                                                  hipsparseConstSpMatDescr_t a, hipsparseConstDnMatDescr_t b,
                                                  const void *beta, hipsparseDnMatDescr_t c, hipDataType type,
                                                  hipsparseSpMMAlg_t alg, void *buffer) {
  return forward(rocsparse_spmm, handle, transA, transB, alpha, a, b, beta, c, type, rocsparse_spmm_alg_default,
                 rocsparse_spmm_stage_preprocess, nullptr, someBuffer);
}
PUBLIC hipsparseStatus_t hipsparseSpMM(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                       hipsparseOperation_t transB, const void *alpha, hipsparseConstSpMatDescr_t a,
                                       hipsparseConstDnMatDescr_t b, const void *beta, hipsparseDnMatDescr_t c,
                                       hipDataType type, hipsparseSpMMAlg_t alg, void *buffer) {
  return forward(rocsparse_spmm, handle, transA, transB, alpha, a, b, beta, c, type, rocsparse_spmm_alg_default,
                 rocsparse_spmm_stage_compute, nullptr, someBuffer);
}

PUBLIC hipsparseStatus_t hipsparseSpSV_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t trans,
                                                  const void *alpha, hipsparseConstSpMatDescr_t a,
                                                  hipsparseConstDnVecDescr_t x, hipsparseDnVecDescr_t y,
                                                  hipDataType type, hipsparseSpSVAlg_t alg, hipsparseSpSVDescr_t descr,
                                                  size_t *bufferSize) {
  if (descr == nullptr) return HIPSPARSE_STATUS_INVALID_VALUE;
  return forward(rocsparse_spsv, handle, trans, alpha, a, x, y, type, rocsparse_spsv_alg_default,
                 rocsparse_spsv_stage_buffer_size, bufferSize, nullptr);
}
PUBLIC hipsparseStatus_t hipsparseSpSV_analysis(hipsparseHandle_t handle, hipsparseOperation_t trans, const void *alpha,
                                                hipsparseConstSpMatDescr_t a, hipsparseConstDnVecDescr_t x,
                                                hipsparseDnVecDescr_t y, hipDataType type, hipsparseSpSVAlg_t alg,
                                                hipsparseSpSVDescr_t descr, void *buffer) {
  if (descr == nullptr) return HIPSPARSE_STATUS_INVALID_VALUE;
  return forward(rocsparse_spsv, handle, trans, alpha, a, x, y, type, rocsparse_spsv_alg_default,
                 rocsparse_spsv_stage_preprocess, nullptr, someBuffer);
}
PUBLIC hipsparseStatus_t hipsparseSpSV_solve(hipsparseHandle_t handle, hipsparseOperation_t trans, const void *alpha,
                                             hipsparseConstSpMatDescr_t a, hipsparseConstDnVecDescr_t x,
                                             hipsparseDnVecDescr_t y, hipDataType type, hipsparseSpSVAlg_t alg,
                                             hipsparseSpSVDescr_t descr) {
  if (descr == nullptr) return HIPSPARSE_STATUS_INVALID_VALUE;
  return forward(rocsparse_spsv, handle, trans, alpha, a, x, y, type, rocsparse_spsv_alg_default,
                 rocsparse_spsv_stage_compute, nullptr, someBuffer);
}

PUBLIC hipsparseStatus_t hipsparseSpSM_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                                  hipsparseOperation_t transB, const void *alpha,
                                                  hipsparseConstSpMatDescr_t a, hipsparseConstDnMatDescr_t b,
                                                  hipsparseDnMatDescr_t c, hipDataType type, hipsparseSpSMAlg_t alg,
                                                  hipsparseSpSMDescr_t descr, size_t *bufferSize) {
  if (descr == nullptr) return HIPSPARSE_STATUS_INVALID_VALUE;
  return forward(rocsparse_spsm, handle, transA, transB, alpha, a, b, c, type, rocsparse_spsm_alg_default,
                 rocsparse_spsm_stage_buffer_size, bufferSize, nullptr);
}
PUBLIC hipsparseStatus_t hipsparseSpSM_analysis(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                                hipsparseOperation_t transB, const void *alpha,
                                                hipsparseConstSpMatDescr_t a, hipsparseConstDnMatDescr_t b,
                                                hipsparseDnMatDescr_t c, hipDataType type, hipsparseSpSMAlg_t alg,
                                                hipsparseSpSMDescr_t descr, void *buffer) {
  if (descr == nullptr) return HIPSPARSE_STATUS_INVALID_VALUE;
  return forward(rocsparse_spsm, handle, transA, transB, alpha, a, b, c, type, rocsparse_spsm_alg_default,
                 rocsparse_spsm_stage_preprocess, nullptr, someBuffer);
}
PUBLIC hipsparseStatus_t hipsparseSpSM_solve(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                             hipsparseOperation_t transB, const void *alpha,
                                             hipsparseConstSpMatDescr_t a, hipsparseConstDnMatDescr_t b,
                                             hipsparseDnMatDescr_t c, hipDataType type, hipsparseSpSMAlg_t alg,
                                             hipsparseSpSMDescr_t descr, void *buffer) {
  if (descr == nullptr) return HIPSPARSE_STATUS_INVALID_VALUE;
  return forward(rocsparse_spsm, handle, transA, transB, alpha, a, b, c, type, rocsparse_spsm_alg_default,
                 rocsparse_spsm_stage_compute, nullptr, someBuffer);
}

PUBLIC hipsparseStatus_t hipsparseSDDMM_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                                   hipsparseOperation_t transB, const void *alpha,
                                                   hipsparseConstDnMatDescr_t a, hipsparseConstDnMatDescr_t b,
                                                   const void *beta, hipsparseSpMatDescr_t c, hipDataType type,
                                                   hipsparseSDDMMAlg_t alg, size_t *bufferSize) {
  return forward(rocsparse_sddmm_buffer_size, handle, transA, transB, alpha, a, b, beta, c, type, alg, bufferSize);
}
PUBLIC hipsparseStatus_t hipsparseSDDMM_preprocess(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                                   hipsparseOperation_t transB, const void *alpha,
                                                   hipsparseConstDnMatDescr_t a, hipsparseConstDnMatDescr_t b,
                                                   const void *beta, hipsparseSpMatDescr_t c, hipDataType type,
                                                   hipsparseSDDMMAlg_t alg, void *buffer) {
  return forward(rocsparse_sddmm_preprocess, handle, transA, transB, alpha, a, b, beta, c, type, alg, buffer);
}
PUBLIC hipsparseStatus_t hipsparseSDDMM(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                        hipsparseOperation_t transB, const void *alpha, hipsparseConstDnMatDescr_t a,
                                        hipsparseConstDnMatDescr_t b, const void *beta, hipsparseSpMatDescr_t c,
                                        hipDataType type, hipsparseSDDMMAlg_t alg, void *buffer) {
  return forward(rocsparse_sddmm, handle, transA, transB, alpha, a, b, beta, c, type, alg, buffer);
}

// A solve's analysis is kept with its matrix, so these descriptors hold nothing that is used.
PUBLIC hipsparseStatus_t hipsparseSpSV_createDescr(hipsparseSpSVDescr_t *descr) {
  return forward(rocsparse_create_mat_info, descr);
}
PUBLIC hipsparseStatus_t hipsparseSpSV_destroyDescr(hipsparseSpSVDescr_t descr) {
  return forward(rocsparse_destroy_mat_info, descr);
}
PUBLIC hipsparseStatus_t hipsparseSpSM_createDescr(hipsparseSpSMDescr_t *descr) {
  return forward(rocsparse_create_mat_info, descr);
}
PUBLIC hipsparseStatus_t hipsparseSpSM_destroyDescr(hipsparseSpSMDescr_t descr) {
  return forward(rocsparse_destroy_mat_info, descr);
}
