// C = alpha A B + beta C, where C has the product's pattern. A program need not give C any arrays until it knows the
// number of entries, so the offsets wait in the descriptor.
#include "libraries/native/handles.hpp"
#include "libraries/sparse/core/kept_product.hpp"
#include "libraries/sparse/hip/forward.hpp"

#include <algorithm>
#include <utility>

using namespace hiptide::sparse;

namespace {

struct Offsets {
  ~Offsets() { (void)hipFree(memory); }
  void *memory = nullptr;
  size_t bytes = 0;
};
using Descriptors = hiptide::native::Handles<hipsparseSpGEMMDescr_t, Offsets>;

void check(hipsparseStatus_t status) {
  if (status != HIPSPARSE_STATUS_SUCCESS) throw status;
}

void check(hipError_t error) {
  if (error == hipErrorOutOfMemory) throw HIPSPARSE_STATUS_ALLOC_FAILED;
  if (error != hipSuccess) throw HIPSPARSE_STATUS_INVALID_VALUE;
}

template <class Body> hipsparseStatus_t withOffsets(hipsparseSpGEMMDescr_t descr, Body body) noexcept {
  const std::shared_ptr<Offsets> offsets = Descriptors::find(descr);
  if (offsets == nullptr) return HIPSPARSE_STATUS_INVALID_VALUE;
  try {
    body(*offsets);
    return HIPSPARSE_STATUS_SUCCESS;
  } catch (hipsparseStatus_t status) {
    return status;
  }
}

struct Csr {
  explicit Csr(hipsparseSpMatDescr_t matrix) {
    check(hipsparseCsrGet(matrix, &rows, &columns, &nnz, &offsets, &indices, &values, &offsetType, &indexType, &base,
                          &type));
  }

  int64_t rows, columns, nnz;
  void *offsets, *indices, *values;
  hipsparseIndexType_t offsetType, indexType;
  hipsparseIndexBase_t base;
  hipDataType type;
};

struct Product {
  hipsparseHandle_t handle;
  hipsparseOperation_t transA, transB;
  hipsparseConstSpMatDescr_t a, b;
  hipsparseSpMatDescr_t c;

  /// A stage that makes no values only looks at whether alpha is null.
  void run(rocsparse_spgemm_stage stage, hipsparseSpMatDescr_t result, size_t *size = nullptr) const {
    check(forward(rocsparse_spgemm, handle, transA, transB, someBuffer, a, b, nullptr, nullptr, result, Csr(c).type,
                  rocsparse_spgemm_alg_default, stage, size, someBuffer));
  }

  void runKeeping(rocsparse_spgemm_stage stage, hipsparseSpMatDescr_t result, const void *alpha,
                  hipDataType type) const {
    check(forward(rocsparse_spgemm, handle, transA, transB, alpha, a, b, nullptr, nullptr, result, type, keepsProduct,
                  stage, nullptr, someBuffer));
  }

  void giveSize(size_t *size) const { run(rocsparse_spgemm_stage_buffer_size, c, size); }

  /// Alpha is null if the values need not be ready.
  void count(Offsets &kept, const void *alpha = nullptr) const {
    const Csr given(c);
    const size_t bytes = (given.rows + 1) * (given.offsetType == HIPSPARSE_INDEX_64I ? 8 : 4);
    if (bytes != kept.bytes) {
      kept.bytes = 0;
      check(hipFree(std::exchange(kept.memory, nullptr)));
      check(hipMalloc(&kept.memory, bytes));
      kept.bytes = bytes;
    }
    hipsparseSpMatDescr_t counted = nullptr;
    check(hipsparseCreateCsr(&counted, given.rows, given.columns, 0, kept.memory, nullptr, nullptr, given.offsetType,
                             given.indexType, given.base, given.type));
    const std::unique_ptr<hipsparseSpMatDescr_st, decltype(&hipsparseDestroySpMat)> owner(counted,
                                                                                          hipsparseDestroySpMat);
    if (alpha == nullptr)
      run(rocsparse_spgemm_stage_nnz, counted);
    else
      runKeeping(rocsparse_spgemm_stage_nnz, counted, alpha, given.type);
    check(forward(rocsparse_spmat_set_nnz, c, Csr(counted).nnz));
  }

  void giveOffsets(const Offsets &kept) const {
    if (kept.bytes == 0) throw HIPSPARSE_STATUS_INVALID_VALUE;
    check(hipMemcpyAsync(Csr(c).offsets, kept.memory, kept.bytes, hipMemcpyDefault, stream()));
  }

  void computeValues(const void *alpha, const void *beta, hipDataType type) const {
    if (alpha == nullptr) throw HIPSPARSE_STATUS_INVALID_VALUE;
    check(forward(rocsparse_spgemm, handle, transA, transB, alpha, a, b, beta, c, c, type, rocsparse_spgemm_alg_default,
                  rocsparse_spgemm_stage_numeric, nullptr, someBuffer));
  }

  /// One pass makes both columns and values, unless the old values count.
  void fill(const void *alpha, const void *beta, hipDataType type) const {
    if (alpha == nullptr) throw HIPSPARSE_STATUS_INVALID_VALUE;
    if (isZero(beta, type)) return runKeeping(rocsparse_spgemm_stage_compute, c, alpha, type);
    run(rocsparse_spgemm_stage_symbolic, c);
    computeValues(alpha, beta, type);
  }

  [[nodiscard]] hipStream_t stream() const {
    hipStream_t current = nullptr;
    check(hipsparseGetStream(handle, &current));
    return current;
  }

  [[nodiscard]] bool isZero(const void *scalar, hipDataType type) const {
    if (scalar == nullptr) throw HIPSPARSE_STATUS_INVALID_VALUE;
    size_t size = type == HIP_R_64F || type == HIP_C_64F ? 8 : 4;
    if (type == HIP_C_32F || type == HIP_C_64F) size *= 2;
    hipsparsePointerMode_t mode{};
    check(hipsparseGetPointerMode(handle, &mode));
    char copy[16];
    const char *bytes = mode == HIPSPARSE_POINTER_MODE_HOST ? static_cast<const char *>(scalar) : copy;
    if (bytes == copy) check(hipMemcpyWithStream(copy, scalar, size, hipMemcpyDefault, stream()));
    return std::all_of(bytes, bytes + size, [](char byte) { return byte == 0; });
  }
};

} // namespace

PUBLIC hipsparseStatus_t hipsparseSpGEMM_createDescr(hipsparseSpGEMMDescr_t *descr) {
  if (descr == nullptr) return HIPSPARSE_STATUS_INVALID_VALUE;
  try {
    *descr = Descriptors::add(std::make_shared<Offsets>());
  } catch (const std::bad_alloc &) {
    return HIPSPARSE_STATUS_ALLOC_FAILED;
  }
  return HIPSPARSE_STATUS_SUCCESS;
}
PUBLIC hipsparseStatus_t hipsparseSpGEMM_destroyDescr(hipsparseSpGEMMDescr_t descr) {
  return descr == nullptr || Descriptors::remove(descr) != nullptr ? HIPSPARSE_STATUS_SUCCESS
                                                                   : HIPSPARSE_STATUS_INVALID_VALUE;
}

PUBLIC hipsparseStatus_t hipsparseSpGEMM_workEstimation(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                                        hipsparseOperation_t transB, const void *alpha,
                                                        hipsparseConstSpMatDescr_t a, hipsparseConstSpMatDescr_t b,
                                                        const void *beta, hipsparseSpMatDescr_t c, hipDataType type,
                                                        hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t descr,
                                                        size_t *size1, void *buffer1) {
  const Product product{handle, transA, transB, a, b, c};
  return withOffsets(descr, [&](Offsets &) { product.giveSize(size1); });
}
PUBLIC hipsparseStatus_t hipsparseSpGEMM_compute(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                                 hipsparseOperation_t transB, const void *alpha,
                                                 hipsparseConstSpMatDescr_t a, hipsparseConstSpMatDescr_t b,
                                                 const void *beta, hipsparseSpMatDescr_t c, hipDataType type,
                                                 hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t descr, size_t *size2,
                                                 void *buffer2) {
  const Product product{handle, transA, transB, a, b, c};
  return withOffsets(descr, [&](Offsets &offsets) {
    if (buffer2 == nullptr) return product.giveSize(size2);
    product.count(offsets, alpha);
  });
}
PUBLIC hipsparseStatus_t hipsparseSpGEMM_copy(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                              hipsparseOperation_t transB, const void *alpha,
                                              hipsparseConstSpMatDescr_t a, hipsparseConstSpMatDescr_t b,
                                              const void *beta, hipsparseSpMatDescr_t c, hipDataType type,
                                              hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t descr) {
  const Product product{handle, transA, transB, a, b, c};
  return withOffsets(descr, [&](Offsets &offsets) {
    product.giveOffsets(offsets);
    product.fill(alpha, beta, type);
  });
}

PUBLIC hipsparseStatus_t hipsparseSpGEMMreuse_workEstimation(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                                             hipsparseOperation_t transB, hipsparseConstSpMatDescr_t a,
                                                             hipsparseConstSpMatDescr_t b, hipsparseSpMatDescr_t c,
                                                             hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t descr,
                                                             size_t *size1, void *buffer1) {
  const Product product{handle, transA, transB, a, b, c};
  return withOffsets(descr, [&](Offsets &) { product.giveSize(size1); });
}
PUBLIC hipsparseStatus_t hipsparseSpGEMMreuse_nnz(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                                  hipsparseOperation_t transB, hipsparseConstSpMatDescr_t a,
                                                  hipsparseConstSpMatDescr_t b, hipsparseSpMatDescr_t c,
                                                  hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t descr, size_t *size2,
                                                  void *buffer2, size_t *size3, void *buffer3, size_t *size4,
                                                  void *buffer4) {
  const Product product{handle, transA, transB, a, b, c};
  return withOffsets(descr, [&](Offsets &offsets) {
    if (buffer4 != nullptr) return product.count(offsets);
    for (size_t *size : {size2, size3, size4}) product.giveSize(size);
  });
}
PUBLIC hipsparseStatus_t hipsparseSpGEMMreuse_copy(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                                   hipsparseOperation_t transB, hipsparseConstSpMatDescr_t a,
                                                   hipsparseConstSpMatDescr_t b, hipsparseSpMatDescr_t c,
                                                   hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t descr,
                                                   size_t *size5, void *buffer5) {
  const Product product{handle, transA, transB, a, b, c};
  return withOffsets(descr, [&](Offsets &offsets) {
    if (buffer5 == nullptr) return product.giveSize(size5);
    product.giveOffsets(offsets);
    product.run(rocsparse_spgemm_stage_symbolic, c);
  });
}
PUBLIC hipsparseStatus_t hipsparseSpGEMMreuse_compute(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                                      hipsparseOperation_t transB, const void *alpha,
                                                      hipsparseConstSpMatDescr_t a, hipsparseConstSpMatDescr_t b,
                                                      const void *beta, hipsparseSpMatDescr_t c, hipDataType type,
                                                      hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t descr) {
  if (beta == nullptr) return HIPSPARSE_STATUS_INVALID_VALUE;
  const Product product{handle, transA, transB, a, b, c};
  return withOffsets(descr, [&](Offsets &) { product.computeValues(alpha, beta, type); });
}
