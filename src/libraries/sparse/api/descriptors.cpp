// The descriptors of the generic routines. They point to the program's arrays, and own none.
#include "libraries/sparse/api/objects.hpp"

#include <cstring>

using namespace hiptide::sparse;

namespace {

rocsparse_indextype checkedIndexType(rocsparse_indextype type) {
  return checked(type, rocsparse_indextype_i64, rocsparse_indextype_u16);
}

rocsparse_datatype checkedType(rocsparse_datatype type) {
  return checked(type, rocsparse_datatype_bf16_r, rocsparse_datatype_f16_r);
}

/// The constant descriptors hold their arrays as the others do. No routine writes through them.
void *arrayOf(const void *data, bool isNeeded) {
  if (isNeeded) requirePointer(data);
  return const_cast<void *>(data);
}

SparseMatrix sparseMatrix(rocsparse_format format, int64_t rows, int64_t cols, int64_t nnz, const void *first,
                          const void *second, const void *values, rocsparse_indextype firstType,
                          rocsparse_indextype secondType, rocsparse_index_base base, rocsparse_datatype type) {
  requireSizes({rows, cols, nnz});
  return {.format = format,
          .rows = rows,
          .columns = cols,
          .nnz = nnz,
          .first = arrayOf(first, nnz > 0),
          .second = arrayOf(second, nnz > 0),
          .values = arrayOf(values, nnz > 0),
          .firstType = checkedIndexType(firstType),
          .secondType = checkedIndexType(secondType),
          .type = checkedType(type),
          .properties = {.base = checked(base, rocsparse_index_base_one)}};
}

SparseVector sparseVector(int64_t size, int64_t nnz, const void *indices, const void *values,
                          rocsparse_indextype indexType, rocsparse_index_base base, rocsparse_datatype type) {
  requireSizes({size, nnz});
  require(nnz <= size, rocsparse_status_invalid_size, "a vector has more entries than places");
  return {size,
          nnz,
          arrayOf(indices, nnz > 0),
          arrayOf(values, nnz > 0),
          checkedIndexType(indexType),
          checked(base, rocsparse_index_base_one),
          checkedType(type)};
}

DenseVector denseVector(int64_t size, const void *values, rocsparse_datatype type) {
  requireSizes({size});
  return {size, arrayOf(values, size > 0), checkedType(type)};
}

DenseMatrix denseMatrix(int64_t rows, int64_t cols, int64_t ld, const void *values, rocsparse_datatype type,
                        rocsparse_order order) {
  requireSizes({rows, cols});
  const bool byColumns = checked(order, rocsparse_order_column) == rocsparse_order_column;
  require(ld >= (byColumns ? rows : cols), rocsparse_status_invalid_size, "the leading dimension is too small");
  return {rows, cols, ld, arrayOf(values, rows > 0 && cols > 0), checkedType(type), order};
}

std::shared_ptr<SparseMatrix> findOfFormat(rocsparse_const_spmat_descr descr, rocsparse_format format) {
  std::shared_ptr<SparseMatrix> matrix = find(descr);
  require(matrix->format == format, rocsparse_status_invalid_value, "the matrix has another format");
  return matrix;
}

/// `Pointer` is `void *` or `const void *`.
template <class Pointer>
void getMatrix(const SparseMatrix &matrix, int64_t *rows, int64_t *cols, int64_t *nnz, Pointer *first, Pointer *second,
               Pointer *values, rocsparse_indextype *firstType, rocsparse_indextype *secondType,
               rocsparse_index_base *base, rocsparse_datatype *type) {
  give(rows, matrix.rows);
  give(cols, matrix.columns);
  give(nnz, matrix.nnz);
  give(first, matrix.first);
  give(second, matrix.second);
  give(values, matrix.values);
  give(firstType, matrix.firstType);
  give(secondType, matrix.secondType);
  give(base, matrix.properties.base);
  give(type, matrix.type);
}

template <class Pointer>
void getVector(const SparseVector &vector, int64_t *size, int64_t *nnz, Pointer *indices, Pointer *values,
               rocsparse_indextype *indexType, rocsparse_index_base *base, rocsparse_datatype *type) {
  give(size, vector.size);
  give(nnz, vector.nnz);
  give(indices, vector.indices);
  give(values, vector.values);
  give(indexType, vector.indexType);
  give(base, vector.base);
  give(type, vector.type);
}

template <class Pointer>
void getVector(const DenseVector &vector, int64_t *size, Pointer *values, rocsparse_datatype *type) {
  give(size, vector.size);
  give(values, vector.values);
  give(type, vector.type);
}

template <class Pointer>
void getMatrix(const DenseMatrix &matrix, int64_t *rows, int64_t *cols, int64_t *ld, Pointer *values,
               rocsparse_datatype *type, rocsparse_order *order) {
  give(rows, matrix.rows);
  give(cols, matrix.columns);
  give(ld, matrix.ld);
  give(values, matrix.values);
  give(type, matrix.type);
  give(order, matrix.order);
}

/// Whether the arrays suit the number of entries is checked when they are used, as a product sets that later.
void setPointers(SparseMatrix &matrix, void *first, void *second, void *values) {
  matrix.first = first;
  matrix.second = second;
  matrix.values = values;
  matrix.analyses->clear();
}

void setBatch(SparseMatrix &matrix, int batch, int64_t offsetsStride, int64_t entriesStride) {
  require(batch > 0 && offsetsStride >= 0 && entriesStride >= 0, rocsparse_status_invalid_value,
          "a batch is empty, or its stride is negative");
  matrix.batch = batch;
  matrix.offsetsStride = offsetsStride;
  matrix.entriesStride = entriesStride;
}

/// Calls `function(field, its last valid value)`.
template <class Function>
void withAttribute(Properties &properties, rocsparse_spmat_attribute attribute, Function function) {
  switch (checked(attribute, rocsparse_spmat_storage_mode)) {
  case rocsparse_spmat_fill_mode: return function(properties.fill, rocsparse_fill_mode_upper);
  case rocsparse_spmat_diag_type: return function(properties.diagonal, rocsparse_diag_type_unit);
  case rocsparse_spmat_matrix_type: return function(properties.type, rocsparse_matrix_type_triangular);
  case rocsparse_spmat_storage_mode: return function(properties.storage, rocsparse_storage_mode_unsorted);
  }
}

void requireRoomForConstant(const void *data, size_t bytes) {
  requirePointer(data);
  require(bytes == sizeof(int), rocsparse_status_invalid_size, "the size is not that of the attribute");
}

template <class Enum> Enum constantAt(const void *data, size_t bytes) {
  requireRoomForConstant(data, bytes);
  Enum value;
  std::memcpy(&value, data, sizeof value);
  return value;
}

} // namespace

PUBLIC rocsparse_status rocsparse_create_spvec_descr(rocsparse_spvec_descr *descr, int64_t size, int64_t nnz,
                                                     void *indices, void *values, rocsparse_indextype indexType,
                                                     rocsparse_index_base base, rocsparse_datatype type) {
  return api(__func__, [&] { create(descr, sparseVector(size, nnz, indices, values, indexType, base, type)); });
}
PUBLIC rocsparse_status rocsparse_spvec_get(rocsparse_spvec_descr descr, int64_t *size, int64_t *nnz, void **indices,
                                            void **values, rocsparse_indextype *indexType, rocsparse_index_base *base,
                                            rocsparse_datatype *type) {
  return api(__func__, [&] { getVector(*find(descr), size, nnz, indices, values, indexType, base, type); });
}
PUBLIC rocsparse_status rocsparse_spvec_get_values(rocsparse_spvec_descr descr, void **values) {
  return api(__func__, [&] { give(values, find(descr)->values); });
}
PUBLIC rocsparse_status rocsparse_create_const_spvec_descr(rocsparse_const_spvec_descr *descr, int64_t size,
                                                           int64_t nnz, const void *indices, const void *values,
                                                           rocsparse_indextype indexType, rocsparse_index_base base,
                                                           rocsparse_datatype type) {
  return api(__func__, [&] { create(descr, sparseVector(size, nnz, indices, values, indexType, base, type)); });
}
PUBLIC rocsparse_status rocsparse_const_spvec_get(rocsparse_const_spvec_descr descr, int64_t *size, int64_t *nnz,
                                                  const void **indices, const void **values,
                                                  rocsparse_indextype *indexType, rocsparse_index_base *base,
                                                  rocsparse_datatype *type) {
  return api(__func__, [&] { getVector(*find(descr), size, nnz, indices, values, indexType, base, type); });
}
PUBLIC rocsparse_status rocsparse_const_spvec_get_values(rocsparse_const_spvec_descr descr, const void **values) {
  return api(__func__, [&] { give(values, find(descr)->values); });
}
PUBLIC rocsparse_status rocsparse_spvec_set_values(rocsparse_spvec_descr descr, void *values) {
  return api(__func__, [&] { find(descr)->values = values; });
}
PUBLIC rocsparse_status rocsparse_destroy_spvec_descr(rocsparse_const_spvec_descr descr) {
  return api(__func__, [&] { destroy(descr); });
}
PUBLIC rocsparse_status rocsparse_spvec_get_index_base(rocsparse_const_spvec_descr descr, rocsparse_index_base *base) {
  return api(__func__, [&] { give(base, find(descr)->base); });
}

PUBLIC rocsparse_status rocsparse_create_csr_descr(rocsparse_spmat_descr *descr, int64_t rows, int64_t cols,
                                                   int64_t nnz, void *rowPtr, void *colInd, void *values,
                                                   rocsparse_indextype offsetType, rocsparse_indextype indexType,
                                                   rocsparse_index_base base, rocsparse_datatype type) {
  return api(__func__, [&] {
    create(descr, sparseMatrix(rocsparse_format_csr, rows, cols, nnz, rowPtr, colInd, values, offsetType, indexType,
                               base, type));
  });
}
PUBLIC rocsparse_status rocsparse_csr_get(rocsparse_spmat_descr descr, int64_t *rows, int64_t *cols, int64_t *nnz,
                                          void **rowPtr, void **colInd, void **values, rocsparse_indextype *offsetType,
                                          rocsparse_indextype *indexType, rocsparse_index_base *base,
                                          rocsparse_datatype *type) {
  return api(__func__, [&] {
    getMatrix(*findOfFormat(descr, rocsparse_format_csr), rows, cols, nnz, rowPtr, colInd, values, offsetType,
              indexType, base, type);
  });
}
PUBLIC rocsparse_status rocsparse_csr_set_pointers(rocsparse_spmat_descr descr, void *rowPtr, void *colInd,
                                                   void *values) {
  return api(__func__, [&] { setPointers(*findOfFormat(descr, rocsparse_format_csr), rowPtr, colInd, values); });
}
PUBLIC rocsparse_status rocsparse_create_csc_descr(rocsparse_spmat_descr *descr, int64_t rows, int64_t cols,
                                                   int64_t nnz, void *colPtr, void *rowInd, void *values,
                                                   rocsparse_indextype offsetType, rocsparse_indextype indexType,
                                                   rocsparse_index_base base, rocsparse_datatype type) {
  return api(__func__, [&] {
    create(descr, sparseMatrix(rocsparse_format_csc, rows, cols, nnz, colPtr, rowInd, values, offsetType, indexType,
                               base, type));
  });
}
PUBLIC rocsparse_status rocsparse_csc_get(rocsparse_spmat_descr descr, int64_t *rows, int64_t *cols, int64_t *nnz,
                                          void **colPtr, void **rowInd, void **values, rocsparse_indextype *offsetType,
                                          rocsparse_indextype *indexType, rocsparse_index_base *base,
                                          rocsparse_datatype *type) {
  return api(__func__, [&] {
    getMatrix(*findOfFormat(descr, rocsparse_format_csc), rows, cols, nnz, colPtr, rowInd, values, offsetType,
              indexType, base, type);
  });
}
PUBLIC rocsparse_status rocsparse_csc_set_pointers(rocsparse_spmat_descr descr, void *colPtr, void *rowInd,
                                                   void *values) {
  return api(__func__, [&] { setPointers(*findOfFormat(descr, rocsparse_format_csc), colPtr, rowInd, values); });
}
PUBLIC rocsparse_status rocsparse_create_coo_descr(rocsparse_spmat_descr *descr, int64_t rows, int64_t cols,
                                                   int64_t nnz, void *rowInd, void *colInd, void *values,
                                                   rocsparse_indextype indexType, rocsparse_index_base base,
                                                   rocsparse_datatype type) {
  return api(__func__, [&] {
    create(descr, sparseMatrix(rocsparse_format_coo, rows, cols, nnz, rowInd, colInd, values, indexType, indexType,
                               base, type));
  });
}
PUBLIC rocsparse_status rocsparse_coo_get(rocsparse_spmat_descr descr, int64_t *rows, int64_t *cols, int64_t *nnz,
                                          void **rowInd, void **colInd, void **values, rocsparse_indextype *indexType,
                                          rocsparse_index_base *base, rocsparse_datatype *type) {
  return api(__func__, [&] {
    getMatrix(*findOfFormat(descr, rocsparse_format_coo), rows, cols, nnz, rowInd, colInd, values, indexType, indexType,
              base, type);
  });
}
PUBLIC rocsparse_status rocsparse_coo_set_pointers(rocsparse_spmat_descr descr, void *rowInd, void *colInd,
                                                   void *values) {
  return api(__func__, [&] { setPointers(*findOfFormat(descr, rocsparse_format_coo), rowInd, colInd, values); });
}
PUBLIC rocsparse_status rocsparse_create_coo_aos_descr(rocsparse_spmat_descr *descr, int64_t rows, int64_t cols,
                                                       int64_t nnz, void *pairs, void *values,
                                                       rocsparse_indextype indexType, rocsparse_index_base base,
                                                       rocsparse_datatype type) {
  return api(__func__, [&] {
    create(descr, sparseMatrix(rocsparse_format_coo_aos, rows, cols, nnz, pairs, pairs, values, indexType, indexType,
                               base, type));
  });
}
PUBLIC rocsparse_status rocsparse_coo_aos_get(rocsparse_spmat_descr descr, int64_t *rows, int64_t *cols, int64_t *nnz,
                                              void **pairs, void **values, rocsparse_indextype *indexType,
                                              rocsparse_index_base *base, rocsparse_datatype *type) {
  return api(__func__, [&] {
    getMatrix(*findOfFormat(descr, rocsparse_format_coo_aos), rows, cols, nnz, pairs, pairs, values, indexType,
              indexType, base, type);
  });
}
PUBLIC rocsparse_status rocsparse_coo_aos_set_pointers(rocsparse_spmat_descr descr, void *pairs, void *values) {
  return api(__func__, [&] { setPointers(*findOfFormat(descr, rocsparse_format_coo_aos), pairs, pairs, values); });
}
PUBLIC rocsparse_status rocsparse_spmat_get_values(rocsparse_spmat_descr descr, void **values) {
  return api(__func__, [&] { give(values, find(descr)->values); });
}
PUBLIC rocsparse_status rocsparse_create_const_csr_descr(rocsparse_const_spmat_descr *descr, int64_t rows, int64_t cols,
                                                         int64_t nnz, const void *rowPtr, const void *colInd,
                                                         const void *values, rocsparse_indextype offsetType,
                                                         rocsparse_indextype indexType, rocsparse_index_base base,
                                                         rocsparse_datatype type) {
  return api(__func__, [&] {
    create(descr, sparseMatrix(rocsparse_format_csr, rows, cols, nnz, rowPtr, colInd, values, offsetType, indexType,
                               base, type));
  });
}
PUBLIC rocsparse_status rocsparse_const_csr_get(rocsparse_const_spmat_descr descr, int64_t *rows, int64_t *cols,
                                                int64_t *nnz, const void **rowPtr, const void **colInd,
                                                const void **values, rocsparse_indextype *offsetType,
                                                rocsparse_indextype *indexType, rocsparse_index_base *base,
                                                rocsparse_datatype *type) {
  return api(__func__, [&] {
    getMatrix(*findOfFormat(descr, rocsparse_format_csr), rows, cols, nnz, rowPtr, colInd, values, offsetType,
              indexType, base, type);
  });
}
PUBLIC rocsparse_status rocsparse_create_const_csc_descr(rocsparse_const_spmat_descr *descr, int64_t rows, int64_t cols,
                                                         int64_t nnz, const void *colPtr, const void *rowInd,
                                                         const void *values, rocsparse_indextype offsetType,
                                                         rocsparse_indextype indexType, rocsparse_index_base base,
                                                         rocsparse_datatype type) {
  return api(__func__, [&] {
    create(descr, sparseMatrix(rocsparse_format_csc, rows, cols, nnz, colPtr, rowInd, values, offsetType, indexType,
                               base, type));
  });
}
PUBLIC rocsparse_status rocsparse_const_csc_get(rocsparse_const_spmat_descr descr, int64_t *rows, int64_t *cols,
                                                int64_t *nnz, const void **colPtr, const void **rowInd,
                                                const void **values, rocsparse_indextype *offsetType,
                                                rocsparse_indextype *indexType, rocsparse_index_base *base,
                                                rocsparse_datatype *type) {
  return api(__func__, [&] {
    getMatrix(*findOfFormat(descr, rocsparse_format_csc), rows, cols, nnz, colPtr, rowInd, values, offsetType,
              indexType, base, type);
  });
}
PUBLIC rocsparse_status rocsparse_create_const_coo_descr(rocsparse_const_spmat_descr *descr, int64_t rows, int64_t cols,
                                                         int64_t nnz, const void *rowInd, const void *colInd,
                                                         const void *values, rocsparse_indextype indexType,
                                                         rocsparse_index_base base, rocsparse_datatype type) {
  return api(__func__, [&] {
    create(descr, sparseMatrix(rocsparse_format_coo, rows, cols, nnz, rowInd, colInd, values, indexType, indexType,
                               base, type));
  });
}
PUBLIC rocsparse_status rocsparse_const_coo_get(rocsparse_const_spmat_descr descr, int64_t *rows, int64_t *cols,
                                                int64_t *nnz, const void **rowInd, const void **colInd,
                                                const void **values, rocsparse_indextype *indexType,
                                                rocsparse_index_base *base, rocsparse_datatype *type) {
  return api(__func__, [&] {
    getMatrix(*findOfFormat(descr, rocsparse_format_coo), rows, cols, nnz, rowInd, colInd, values, indexType, indexType,
              base, type);
  });
}
PUBLIC rocsparse_status rocsparse_const_spmat_get_values(rocsparse_const_spmat_descr descr, const void **values) {
  return api(__func__, [&] { give(values, find(descr)->values); });
}
PUBLIC rocsparse_status rocsparse_spmat_set_values(rocsparse_spmat_descr descr, void *values) {
  return api(__func__, [&] { find(descr)->values = values; });
}
PUBLIC rocsparse_status rocsparse_destroy_spmat_descr(rocsparse_const_spmat_descr descr) {
  return api(__func__, [&] { destroy(descr); });
}
PUBLIC rocsparse_status rocsparse_create_bsr_descr(rocsparse_spmat_descr *descr, int64_t mb, int64_t nb, int64_t nnzb,
                                                   rocsparse_direction dir, int64_t blockDim, void *rowPtr,
                                                   void *colInd, void *values, rocsparse_indextype offsetType,
                                                   rocsparse_indextype indexType, rocsparse_index_base base,
                                                   rocsparse_datatype type) {
  return api(__func__, [&] {
    SparseMatrix matrix =
        sparseMatrix(rocsparse_format_bsr, mb, nb, nnzb, rowPtr, colInd, values, offsetType, indexType, base, type);
    requireSizes({blockDim});
    matrix.blockSize = blockDim;
    matrix.direction = checked(dir, rocsparse_direction_column);
    create(descr, matrix);
  });
}
PUBLIC rocsparse_status rocsparse_bsr_set_pointers(rocsparse_spmat_descr descr, void *rowPtr, void *colInd,
                                                   void *values) {
  return api(__func__, [&] { setPointers(*findOfFormat(descr, rocsparse_format_bsr), rowPtr, colInd, values); });
}
PUBLIC rocsparse_status rocsparse_spmat_get_size(rocsparse_const_spmat_descr descr, int64_t *rows, int64_t *cols,
                                                 int64_t *nnz) {
  return api(__func__, [&] {
    const std::shared_ptr<SparseMatrix> matrix = find(descr);
    give(rows, matrix->rows);
    give(cols, matrix->columns);
    give(nnz, matrix->nnz);
  });
}
PUBLIC rocsparse_status rocsparse_spmat_get_nnz(rocsparse_const_spmat_descr descr, int64_t *nnz) {
  return api(__func__, [&] { give(nnz, find(descr)->nnz); });
}
PUBLIC rocsparse_status rocsparse_spmat_set_nnz(rocsparse_spmat_descr descr, int64_t nnz) {
  return api(__func__, [&] {
    requireSizes({nnz});
    find(descr)->nnz = nnz;
  });
}
PUBLIC rocsparse_status rocsparse_spmat_get_format(rocsparse_const_spmat_descr descr, rocsparse_format *format) {
  return api(__func__, [&] { give(format, find(descr)->format); });
}
PUBLIC rocsparse_status rocsparse_spmat_get_index_base(rocsparse_const_spmat_descr descr, rocsparse_index_base *base) {
  return api(__func__, [&] { give(base, find(descr)->properties.base); });
}
PUBLIC rocsparse_status rocsparse_spmat_get_strided_batch(rocsparse_const_spmat_descr descr, int *batch) {
  return api(__func__, [&] { give(batch, find(descr)->batch); });
}
PUBLIC rocsparse_status rocsparse_spmat_set_strided_batch(rocsparse_spmat_descr descr, int batch) {
  return api(__func__, [&] {
    const std::shared_ptr<SparseMatrix> matrix = find(descr);
    setBatch(*matrix, batch, matrix->offsetsStride, matrix->entriesStride);
  });
}
PUBLIC rocsparse_status rocsparse_coo_set_strided_batch(rocsparse_spmat_descr descr, int batch, int64_t stride) {
  return api(__func__, [&] { setBatch(*find(descr), batch, stride, stride); });
}
PUBLIC rocsparse_status rocsparse_csr_set_strided_batch(rocsparse_spmat_descr descr, int batch, int64_t offsetsStride,
                                                        int64_t entriesStride) {
  return api(__func__, [&] { setBatch(*find(descr), batch, offsetsStride, entriesStride); });
}
PUBLIC rocsparse_status rocsparse_csc_set_strided_batch(rocsparse_spmat_descr descr, int batch, int64_t offsetsStride,
                                                        int64_t entriesStride) {
  return api(__func__, [&] { setBatch(*find(descr), batch, offsetsStride, entriesStride); });
}
PUBLIC rocsparse_status rocsparse_spmat_get_attribute(rocsparse_const_spmat_descr descr,
                                                      rocsparse_spmat_attribute attribute, void *data, size_t bytes) {
  return api(__func__, [&] {
    requireRoomForConstant(data, bytes);
    withAttribute(find(descr)->properties, attribute, [&](auto field, auto) { std::memcpy(data, &field, bytes); });
  });
}
PUBLIC rocsparse_status rocsparse_spmat_set_attribute(rocsparse_spmat_descr descr, rocsparse_spmat_attribute attribute,
                                                      const void *data, size_t bytes) {
  return api(__func__, [&] {
    withAttribute(find(descr)->properties, attribute,
                  [&]<class Enum>(Enum &field, Enum last) { field = checked(constantAt<Enum>(data, bytes), last); });
  });
}

PUBLIC rocsparse_status rocsparse_create_dnvec_descr(rocsparse_dnvec_descr *descr, int64_t size, void *values,
                                                     rocsparse_datatype type) {
  return api(__func__, [&] { create(descr, denseVector(size, values, type)); });
}
PUBLIC rocsparse_status rocsparse_dnvec_get(rocsparse_dnvec_descr descr, int64_t *size, void **values,
                                            rocsparse_datatype *type) {
  return api(__func__, [&] { getVector(*find(descr), size, values, type); });
}
PUBLIC rocsparse_status rocsparse_dnvec_get_values(rocsparse_dnvec_descr descr, void **values) {
  return api(__func__, [&] { give(values, find(descr)->values); });
}
PUBLIC rocsparse_status rocsparse_create_const_dnvec_descr(rocsparse_const_dnvec_descr *descr, int64_t size,
                                                           const void *values, rocsparse_datatype type) {
  return api(__func__, [&] { create(descr, denseVector(size, values, type)); });
}
PUBLIC rocsparse_status rocsparse_const_dnvec_get(rocsparse_const_dnvec_descr descr, int64_t *size, const void **values,
                                                  rocsparse_datatype *type) {
  return api(__func__, [&] { getVector(*find(descr), size, values, type); });
}
PUBLIC rocsparse_status rocsparse_const_dnvec_get_values(rocsparse_const_dnvec_descr descr, const void **values) {
  return api(__func__, [&] { give(values, find(descr)->values); });
}
PUBLIC rocsparse_status rocsparse_dnvec_set_values(rocsparse_dnvec_descr descr, void *values) {
  return api(__func__, [&] { find(descr)->values = values; });
}
PUBLIC rocsparse_status rocsparse_destroy_dnvec_descr(rocsparse_const_dnvec_descr descr) {
  return api(__func__, [&] { destroy(descr); });
}

PUBLIC rocsparse_status rocsparse_create_dnmat_descr(rocsparse_dnmat_descr *descr, int64_t rows, int64_t cols,
                                                     int64_t ld, void *values, rocsparse_datatype type,
                                                     rocsparse_order order) {
  return api(__func__, [&] { create(descr, denseMatrix(rows, cols, ld, values, type, order)); });
}
PUBLIC rocsparse_status rocsparse_dnmat_get(rocsparse_dnmat_descr descr, int64_t *rows, int64_t *cols, int64_t *ld,
                                            void **values, rocsparse_datatype *type, rocsparse_order *order) {
  return api(__func__, [&] { getMatrix(*find(descr), rows, cols, ld, values, type, order); });
}
PUBLIC rocsparse_status rocsparse_dnmat_get_values(rocsparse_dnmat_descr descr, void **values) {
  return api(__func__, [&] { give(values, find(descr)->values); });
}
PUBLIC rocsparse_status rocsparse_create_const_dnmat_descr(rocsparse_const_dnmat_descr *descr, int64_t rows,
                                                           int64_t cols, int64_t ld, const void *values,
                                                           rocsparse_datatype type, rocsparse_order order) {
  return api(__func__, [&] { create(descr, denseMatrix(rows, cols, ld, values, type, order)); });
}
PUBLIC rocsparse_status rocsparse_const_dnmat_get(rocsparse_const_dnmat_descr descr, int64_t *rows, int64_t *cols,
                                                  int64_t *ld, const void **values, rocsparse_datatype *type,
                                                  rocsparse_order *order) {
  return api(__func__, [&] { getMatrix(*find(descr), rows, cols, ld, values, type, order); });
}
PUBLIC rocsparse_status rocsparse_const_dnmat_get_values(rocsparse_const_dnmat_descr descr, const void **values) {
  return api(__func__, [&] { give(values, find(descr)->values); });
}
PUBLIC rocsparse_status rocsparse_dnmat_set_values(rocsparse_dnmat_descr descr, void *values) {
  return api(__func__, [&] { find(descr)->values = values; });
}
PUBLIC rocsparse_status rocsparse_destroy_dnmat_descr(rocsparse_const_dnmat_descr descr) {
  return api(__func__, [&] { destroy(descr); });
}
PUBLIC rocsparse_status rocsparse_dnmat_get_strided_batch(rocsparse_const_dnmat_descr descr, int *batch,
                                                          int64_t *stride) {
  return api(__func__, [&] {
    give(batch, find(descr)->batch);
    give(stride, find(descr)->stride);
  });
}
PUBLIC rocsparse_status rocsparse_dnmat_set_strided_batch(rocsparse_dnmat_descr descr, int batch, int64_t stride) {
  return api(__func__, [&] {
    const std::shared_ptr<DenseMatrix> matrix = find(descr);
    require(batch > 0 && stride >= 0, rocsparse_status_invalid_value, "a batch is empty, or its stride is negative");
    matrix->batch = batch;
    matrix->stride = stride;
  });
}

PUBLIC rocsparse_status rocsparse_create_spmv_descr(rocsparse_spmv_descr *descr) {
  return api(__func__, [&] { create(descr); });
}
PUBLIC rocsparse_status rocsparse_destroy_spmv_descr(rocsparse_spmv_descr descr) {
  return api(__func__, [&] {
    if (descr != nullptr) destroy(descr);
  });
}
PUBLIC rocsparse_status rocsparse_spmv_set_input(rocsparse_handle handle, rocsparse_spmv_descr descr,
                                                 rocsparse_spmv_input input, const void *data, size_t bytes,
                                                 rocsparse_error *error) {
  return api(__func__, [&] {
    find(handle);
    const std::shared_ptr<ProductSettings> settings = find(descr);
    switch (checked(input, rocsparse_spmv_input_compute_datatype)) {
    case rocsparse_spmv_input_alg: requireRoomForConstant(data, bytes); break;
    case rocsparse_spmv_input_operation: settings->operation = constantAt<rocsparse_operation>(data, bytes); break;
    case rocsparse_spmv_input_scalar_datatype:
      settings->scalarType = constantAt<rocsparse_datatype>(data, bytes);
      break;
    case rocsparse_spmv_input_compute_datatype:
      settings->computeType = constantAt<rocsparse_datatype>(data, bytes);
      break;
    }
  });
}
