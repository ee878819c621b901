// The descriptors of the generic routines, which are rocSPARSE's.
#include "libraries/sparse/hip/forward.hpp"

using namespace hiptide::sparse;

PUBLIC hipsparseStatus_t hipsparseCreateSpVec(hipsparseSpVecDescr_t *descr, int64_t size, int64_t nnz, void *indices,
                                              void *values, hipsparseIndexType_t indexType, hipsparseIndexBase_t base,
                                              hipDataType type) {
  return forward(rocsparse_create_spvec_descr, descr, size, nnz, indices, values, indexType, base, type);
}
PUBLIC hipsparseStatus_t hipsparseSpVecGet(hipsparseSpVecDescr_t descr, int64_t *size, int64_t *nnz, void **indices,
                                           void **values, hipsparseIndexType_t *indexType, hipsparseIndexBase_t *base,
                                           hipDataType *type) {
  return forward(rocsparse_spvec_get, descr, size, nnz, indices, values, indexType, base, type);
}
PUBLIC hipsparseStatus_t hipsparseSpVecGetValues(hipsparseSpVecDescr_t descr, void **values) {
  return forward(rocsparse_spvec_get_values, descr, values);
}
PUBLIC hipsparseStatus_t hipsparseCreateConstSpVec(hipsparseConstSpVecDescr_t *descr, int64_t size, int64_t nnz,
                                                   const void *indices, const void *values,
                                                   hipsparseIndexType_t indexType, hipsparseIndexBase_t base,
                                                   hipDataType type) {
  return forward(rocsparse_create_const_spvec_descr, descr, size, nnz, indices, values, indexType, base, type);
}
PUBLIC hipsparseStatus_t hipsparseConstSpVecGet(hipsparseConstSpVecDescr_t descr, int64_t *size, int64_t *nnz,
                                                const void **indices, const void **values,
                                                hipsparseIndexType_t *indexType, hipsparseIndexBase_t *base,
                                                hipDataType *type) {
  return forward(rocsparse_const_spvec_get, descr, size, nnz, indices, values, indexType, base, type);
}
PUBLIC hipsparseStatus_t hipsparseConstSpVecGetValues(hipsparseConstSpVecDescr_t descr, const void **values) {
  return forward(rocsparse_const_spvec_get_values, descr, values);
}
PUBLIC hipsparseStatus_t hipsparseSpVecSetValues(hipsparseSpVecDescr_t descr, void *values) {
  return forward(rocsparse_spvec_set_values, descr, values);
}
PUBLIC hipsparseStatus_t hipsparseDestroySpVec(hipsparseConstSpVecDescr_t descr) {
  return forward(rocsparse_destroy_spvec_descr, descr);
}
PUBLIC hipsparseStatus_t hipsparseSpVecGetIndexBase(hipsparseConstSpVecDescr_t descr, hipsparseIndexBase_t *base) {
  return forward(rocsparse_spvec_get_index_base, descr, base);
}

PUBLIC hipsparseStatus_t hipsparseCreateCsr(hipsparseSpMatDescr_t *descr, int64_t rows, int64_t cols, int64_t nnz,
                                            void *rowPtr, void *colInd, void *values, hipsparseIndexType_t offsetType,
                                            hipsparseIndexType_t indexType, hipsparseIndexBase_t base,
                                            hipDataType type) {
  return forward(rocsparse_create_csr_descr, descr, rows, cols, nnz, rowPtr, colInd, values, offsetType, indexType,
                 base, type);
}
PUBLIC hipsparseStatus_t hipsparseCsrGet(hipsparseSpMatDescr_t descr, int64_t *rows, int64_t *cols, int64_t *nnz,
                                         void **rowPtr, void **colInd, void **values, hipsparseIndexType_t *offsetType,
                                         hipsparseIndexType_t *indexType, hipsparseIndexBase_t *base,
                                         hipDataType *type) {
  return forward(rocsparse_csr_get, descr, rows, cols, nnz, rowPtr, colInd, values, offsetType, indexType, base, type);
}
PUBLIC hipsparseStatus_t hipsparseCsrSetPointers(hipsparseSpMatDescr_t descr, void *rowPtr, void *colInd,
                                                 void *values) {
  return forward(rocsparse_csr_set_pointers, descr, rowPtr, colInd, values);
}
PUBLIC hipsparseStatus_t hipsparseCreateCsc(hipsparseSpMatDescr_t *descr, int64_t rows, int64_t cols, int64_t nnz,
                                            void *colPtr, void *rowInd, void *values, hipsparseIndexType_t offsetType,
                                            hipsparseIndexType_t indexType, hipsparseIndexBase_t base,
                                            hipDataType type) {
  return forward(rocsparse_create_csc_descr, descr, rows, cols, nnz, colPtr, rowInd, values, offsetType, indexType,
                 base, type);
}
PUBLIC hipsparseStatus_t hipsparseCscGet(hipsparseSpMatDescr_t descr, int64_t *rows, int64_t *cols, int64_t *nnz,
                                         void **colPtr, void **rowInd, void **values, hipsparseIndexType_t *offsetType,
                                         hipsparseIndexType_t *indexType, hipsparseIndexBase_t *base,
                                         hipDataType *type) {
  return forward(rocsparse_csc_get, descr, rows, cols, nnz, colPtr, rowInd, values, offsetType, indexType, base, type);
}
PUBLIC hipsparseStatus_t hipsparseCscSetPointers(hipsparseSpMatDescr_t descr, void *colPtr, void *rowInd,
                                                 void *values) {
  return forward(rocsparse_csc_set_pointers, descr, colPtr, rowInd, values);
}
PUBLIC hipsparseStatus_t hipsparseCreateCoo(hipsparseSpMatDescr_t *descr, int64_t rows, int64_t cols, int64_t nnz,
                                            void *rowInd, void *colInd, void *values, hipsparseIndexType_t indexType,
                                            hipsparseIndexBase_t base, hipDataType type) {
  return forward(rocsparse_create_coo_descr, descr, rows, cols, nnz, rowInd, colInd, values, indexType, base, type);
}
PUBLIC hipsparseStatus_t hipsparseCooGet(hipsparseSpMatDescr_t descr, int64_t *rows, int64_t *cols, int64_t *nnz,
                                         void **rowInd, void **colInd, void **values, hipsparseIndexType_t *indexType,
                                         hipsparseIndexBase_t *base, hipDataType *type) {
  return forward(rocsparse_coo_get, descr, rows, cols, nnz, rowInd, colInd, values, indexType, base, type);
}
PUBLIC hipsparseStatus_t hipsparseCooSetPointers(hipsparseSpMatDescr_t descr, void *rowInd, void *colInd,
                                                 void *values) {
  return forward(rocsparse_coo_set_pointers, descr, rowInd, colInd, values);
}
PUBLIC hipsparseStatus_t hipsparseCreateCooAoS(hipsparseSpMatDescr_t *descr, int64_t rows, int64_t cols, int64_t nnz,
                                               void *pairs, void *values, hipsparseIndexType_t indexType,
                                               hipsparseIndexBase_t base, hipDataType type) {
  return forward(rocsparse_create_coo_aos_descr, descr, rows, cols, nnz, pairs, values, indexType, base, type);
}
PUBLIC hipsparseStatus_t hipsparseCooAoSGet(hipsparseSpMatDescr_t descr, int64_t *rows, int64_t *cols, int64_t *nnz,
                                            void **pairs, void **values, hipsparseIndexType_t *indexType,
                                            hipsparseIndexBase_t *base, hipDataType *type) {
  return forward(rocsparse_coo_aos_get, descr, rows, cols, nnz, pairs, values, indexType, base, type);
}
PUBLIC hipsparseStatus_t hipsparseSpMatGetValues(hipsparseSpMatDescr_t descr, void **values) {
  return forward(rocsparse_spmat_get_values, descr, values);
}
PUBLIC hipsparseStatus_t hipsparseCreateConstCsr(hipsparseConstSpMatDescr_t *descr, int64_t rows, int64_t cols,
                                                 int64_t nnz, const void *rowPtr, const void *colInd,
                                                 const void *values, hipsparseIndexType_t offsetType,
                                                 hipsparseIndexType_t indexType, hipsparseIndexBase_t base,
                                                 hipDataType type) {
  return forward(rocsparse_create_const_csr_descr, descr, rows, cols, nnz, rowPtr, colInd, values, offsetType,
                 indexType, base, type);
}
PUBLIC hipsparseStatus_t hipsparseConstCsrGet(hipsparseConstSpMatDescr_t descr, int64_t *rows, int64_t *cols,
                                              int64_t *nnz, const void **rowPtr, const void **colInd,
                                              const void **values, hipsparseIndexType_t *offsetType,
                                              hipsparseIndexType_t *indexType, hipsparseIndexBase_t *base,
                                              hipDataType *type) {
  return forward(rocsparse_const_csr_get, descr, rows, cols, nnz, rowPtr, colInd, values, offsetType, indexType, base,
                 type);
}
PUBLIC hipsparseStatus_t hipsparseCreateConstCsc(hipsparseConstSpMatDescr_t *descr, int64_t rows, int64_t cols,
                                                 int64_t nnz, const void *colPtr, const void *rowInd,
                                                 const void *values, hipsparseIndexType_t offsetType,
                                                 hipsparseIndexType_t indexType, hipsparseIndexBase_t base,
                                                 hipDataType type) {
  return forward(rocsparse_create_const_csc_descr, descr, rows, cols, nnz, colPtr, rowInd, values, offsetType,
                 indexType, base, type);
}
PUBLIC hipsparseStatus_t hipsparseConstCscGet(hipsparseConstSpMatDescr_t descr, int64_t *rows, int64_t *cols,
                                              int64_t *nnz, const void **colPtr, const void **rowInd,
                                              const void **values, hipsparseIndexType_t *offsetType,
                                              hipsparseIndexType_t *indexType, hipsparseIndexBase_t *base,
                                              hipDataType *type) {
  return forward(rocsparse_const_csc_get, descr, rows, cols, nnz, colPtr, rowInd, values, offsetType, indexType, base,
                 type);
}
PUBLIC hipsparseStatus_t hipsparseCreateConstCoo(hipsparseConstSpMatDescr_t *descr, int64_t rows, int64_t cols,
                                                 int64_t nnz, const void *rowInd, const void *colInd,
                                                 const void *values, hipsparseIndexType_t indexType,
                                                 hipsparseIndexBase_t base, hipDataType type) {
  return forward(rocsparse_create_const_coo_descr, descr, rows, cols, nnz, rowInd, colInd, values, indexType, base,
                 type);
}
PUBLIC hipsparseStatus_t hipsparseConstCooGet(hipsparseConstSpMatDescr_t descr, int64_t *rows, int64_t *cols,
                                              int64_t *nnz, const void **rowInd, const void **colInd,
                                              const void **values, hipsparseIndexType_t *indexType,
                                              hipsparseIndexBase_t *base, hipDataType *type) {
  return forward(rocsparse_const_coo_get, descr, rows, cols, nnz, rowInd, colInd, values, indexType, base, type);
}
PUBLIC hipsparseStatus_t hipsparseConstSpMatGetValues(hipsparseConstSpMatDescr_t descr, const void **values) {
  return forward(rocsparse_const_spmat_get_values, descr, values);
}
PUBLIC hipsparseStatus_t hipsparseSpMatSetValues(hipsparseSpMatDescr_t descr, void *values) {
  return forward(rocsparse_spmat_set_values, descr, values);
}
PUBLIC hipsparseStatus_t hipsparseDestroySpMat(hipsparseConstSpMatDescr_t descr) {
  return forward(rocsparse_destroy_spmat_descr, descr);
}
PUBLIC hipsparseStatus_t hipsparseSpMatGetSize(hipsparseConstSpMatDescr_t descr, int64_t *rows, int64_t *cols,
                                               int64_t *nnz) {
  return forward(rocsparse_spmat_get_size, descr, rows, cols, nnz);
}
PUBLIC hipsparseStatus_t hipsparseSpMatGetFormat(hipsparseConstSpMatDescr_t descr, hipsparseFormat_t *format) {
  return forward(rocsparse_spmat_get_format, descr, format);
}
PUBLIC hipsparseStatus_t hipsparseSpMatGetIndexBase(hipsparseConstSpMatDescr_t descr, hipsparseIndexBase_t *base) {
  return forward(rocsparse_spmat_get_index_base, descr, base);
}
PUBLIC hipsparseStatus_t hipsparseSpMatGetStridedBatch(hipsparseConstSpMatDescr_t descr, int *batch) {
  return forward(rocsparse_spmat_get_strided_batch, descr, batch);
}
PUBLIC hipsparseStatus_t hipsparseSpMatSetStridedBatch(hipsparseSpMatDescr_t descr, int batch) {
  return forward(rocsparse_spmat_set_strided_batch, descr, batch);
}
PUBLIC hipsparseStatus_t hipsparseCooSetStridedBatch(hipsparseSpMatDescr_t descr, int batch, int64_t stride) {
  return forward(rocsparse_coo_set_strided_batch, descr, batch, stride);
}
PUBLIC hipsparseStatus_t hipsparseCsrSetStridedBatch(hipsparseSpMatDescr_t descr, int batch, int64_t offsetsStride,
                                                     int64_t entriesStride) {
  return forward(rocsparse_csr_set_strided_batch, descr, batch, offsetsStride, entriesStride);
}
PUBLIC hipsparseStatus_t hipsparseSpMatGetAttribute(hipsparseConstSpMatDescr_t descr,
                                                    hipsparseSpMatAttribute_t attribute, void *data, size_t bytes) {
  return forward(rocsparse_spmat_get_attribute, descr, attribute, data, bytes);
}
PUBLIC hipsparseStatus_t hipsparseSpMatSetAttribute(hipsparseSpMatDescr_t descr, hipsparseSpMatAttribute_t attribute,
                                                    const void *data, size_t bytes) {
  return forward(rocsparse_spmat_set_attribute, descr, attribute, data, bytes);
}

PUBLIC hipsparseStatus_t hipsparseCreateDnVec(hipsparseDnVecDescr_t *descr, int64_t size, void *values,
                                              hipDataType type) {
  return forward(rocsparse_create_dnvec_descr, descr, size, values, type);
}
PUBLIC hipsparseStatus_t hipsparseDnVecGet(hipsparseDnVecDescr_t descr, int64_t *size, void **values,
                                           hipDataType *type) {
  return forward(rocsparse_dnvec_get, descr, size, values, type);
}
PUBLIC hipsparseStatus_t hipsparseDnVecGetValues(hipsparseDnVecDescr_t descr, void **values) {
  return forward(rocsparse_dnvec_get_values, descr, values);
}
PUBLIC hipsparseStatus_t hipsparseCreateConstDnVec(hipsparseConstDnVecDescr_t *descr, int64_t size, const void *values,
                                                   hipDataType type) {
  return forward(rocsparse_create_const_dnvec_descr, descr, size, values, type);
}
PUBLIC hipsparseStatus_t hipsparseConstDnVecGet(hipsparseConstDnVecDescr_t descr, int64_t *size, const void **values,
                                                hipDataType *type) {
  return forward(rocsparse_const_dnvec_get, descr, size, values, type);
}
PUBLIC hipsparseStatus_t hipsparseConstDnVecGetValues(hipsparseConstDnVecDescr_t descr, const void **values) {
  return forward(rocsparse_const_dnvec_get_values, descr, values);
}
PUBLIC hipsparseStatus_t hipsparseDnVecSetValues(hipsparseDnVecDescr_t descr, void *values) {
  return forward(rocsparse_dnvec_set_values, descr, values);
}
PUBLIC hipsparseStatus_t hipsparseDestroyDnVec(hipsparseConstDnVecDescr_t descr) {
  return forward(rocsparse_destroy_dnvec_descr, descr);
}

PUBLIC hipsparseStatus_t hipsparseCreateDnMat(hipsparseDnMatDescr_t *descr, int64_t rows, int64_t cols, int64_t ld,
                                              void *values, hipDataType type, hipsparseOrder_t order) {
  return forward(rocsparse_create_dnmat_descr, descr, rows, cols, ld, values, type, order);
}
PUBLIC hipsparseStatus_t hipsparseDnMatGet(hipsparseDnMatDescr_t descr, int64_t *rows, int64_t *cols, int64_t *ld,
                                           void **values, hipDataType *type, hipsparseOrder_t *order) {
  return forward(rocsparse_dnmat_get, descr, rows, cols, ld, values, type, order);
}
PUBLIC hipsparseStatus_t hipsparseDnMatGetValues(hipsparseDnMatDescr_t descr, void **values) {
  return forward(rocsparse_dnmat_get_values, descr, values);
}
PUBLIC hipsparseStatus_t hipsparseCreateConstDnMat(hipsparseConstDnMatDescr_t *descr, int64_t rows, int64_t cols,
                                                   int64_t ld, const void *values, hipDataType type,
                                                   hipsparseOrder_t order) {
  return forward(rocsparse_create_const_dnmat_descr, descr, rows, cols, ld, values, type, order);
}
PUBLIC hipsparseStatus_t hipsparseConstDnMatGet(hipsparseConstDnMatDescr_t descr, int64_t *rows, int64_t *cols,
                                                int64_t *ld, const void **values, hipDataType *type,
                                                hipsparseOrder_t *order) {
  return forward(rocsparse_const_dnmat_get, descr, rows, cols, ld, values, type, order);
}
PUBLIC hipsparseStatus_t hipsparseConstDnMatGetValues(hipsparseConstDnMatDescr_t descr, const void **values) {
  return forward(rocsparse_const_dnmat_get_values, descr, values);
}
PUBLIC hipsparseStatus_t hipsparseDnMatSetValues(hipsparseDnMatDescr_t descr, void *values) {
  return forward(rocsparse_dnmat_set_values, descr, values);
}
PUBLIC hipsparseStatus_t hipsparseDestroyDnMat(hipsparseConstDnMatDescr_t descr) {
  return forward(rocsparse_destroy_dnmat_descr, descr);
}
PUBLIC hipsparseStatus_t hipsparseDnMatGetStridedBatch(hipsparseConstDnMatDescr_t descr, int *batch, int64_t *stride) {
  return forward(rocsparse_dnmat_get_strided_batch, descr, batch, stride);
}
PUBLIC hipsparseStatus_t hipsparseDnMatSetStridedBatch(hipsparseDnMatDescr_t descr, int batch, int64_t stride) {
  return forward(rocsparse_dnmat_set_strided_batch, descr, batch, stride);
}
