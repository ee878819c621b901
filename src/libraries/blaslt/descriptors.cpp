// The table of each descriptor's attributes, and the functions that make, set and get them.
#include "libraries/blaslt/descriptors.hpp"

#include <cstring>
#include <span>

namespace hiptide::blaslt {
namespace {

using blas::require;
using Field = std::span<std::byte>;

#define FIELD(attribute, member)                                                                                       \
  case attribute: return std::as_writable_bytes(std::span(&descriptor.member, 1));

Field fieldOf(Layout &descriptor, hipblasLtMatrixLayoutAttribute_t attribute) {
  switch (attribute) {
    FIELD(HIPBLASLT_MATRIX_LAYOUT_BATCH_COUNT, batch)
    FIELD(HIPBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, stride)
    FIELD(HIPBLASLT_MATRIX_LAYOUT_TYPE, type)
    FIELD(HIPBLASLT_MATRIX_LAYOUT_ORDER, order)
    FIELD(HIPBLASLT_MATRIX_LAYOUT_ROWS, rows)
    FIELD(HIPBLASLT_MATRIX_LAYOUT_COLS, columns)
    FIELD(HIPBLASLT_MATRIX_LAYOUT_LD, leading)
  default: return {};
  }
}

Field fieldOf(Operation &descriptor, hipblasLtMatmulDescAttributes_t attribute) {
  switch (attribute) {
    FIELD(HIPBLASLT_MATMUL_DESC_TRANSA, transA)
    FIELD(HIPBLASLT_MATMUL_DESC_TRANSB, transB)
    FIELD(HIPBLASLT_MATMUL_DESC_EPILOGUE, epilogue)
    FIELD(HIPBLASLT_MATMUL_DESC_BIAS_POINTER, bias)
    FIELD(HIPBLASLT_MATMUL_DESC_BIAS_DATA_TYPE, biasType)
    FIELD(HIPBLASLT_MATMUL_DESC_A_SCALE_POINTER, scaleA)
    FIELD(HIPBLASLT_MATMUL_DESC_B_SCALE_POINTER, scaleB)
    FIELD(HIPBLASLT_MATMUL_DESC_C_SCALE_POINTER, scaleC)
    FIELD(HIPBLASLT_MATMUL_DESC_D_SCALE_POINTER, scaleD)
    FIELD(HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_POINTER, scaleAux)
    FIELD(HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER, aux)
    FIELD(HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD, auxLeading)
    FIELD(HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE, auxStride)
    FIELD(HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE, auxType)
    FIELD(HIPBLASLT_MATMUL_DESC_POINTER_MODE, pointerMode)
    FIELD(HIPBLASLT_MATMUL_DESC_AMAX_D_POINTER, amax)
    FIELD(HIPBLASLT_MATMUL_DESC_A_SCALE_MODE, scaleModeA)
    FIELD(HIPBLASLT_MATMUL_DESC_B_SCALE_MODE, scaleModeB)
    FIELD(HIPTIDE_MATMUL_DESC_COMPUTE_TYPE, compute)
    FIELD(HIPTIDE_MATMUL_DESC_SCALE_TYPE, scaleType)
    FIELD(HIPTIDE_MATMUL_DESC_FAST_ACCUM, sumsFast)
  default: return {};
  }
}

Field fieldOf(Operation &descriptor, hipblasLtMatrixTransformDescAttributes_t attribute) {
  switch (attribute) {
    FIELD(HIPBLASLT_MATRIX_TRANSFORM_DESC_SCALE_TYPE, scaleType)
    FIELD(HIPBLASLT_MATRIX_TRANSFORM_DESC_POINTER_MODE, pointerMode)
    FIELD(HIPBLASLT_MATRIX_TRANSFORM_DESC_TRANSA, transA)
    FIELD(HIPBLASLT_MATRIX_TRANSFORM_DESC_TRANSB, transB)
  default: return {};
  }
}

Field fieldOf(Preference &descriptor, hipblasLtMatmulPreferenceAttributes_t attribute) {
  switch (attribute) {
    FIELD(HIPBLASLT_MATMUL_PREF_SEARCH_MODE, searchMode)
    FIELD(HIPBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, workspaceBytes)
    FIELD(HIPTIDE_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES, alignmentA)
    FIELD(HIPTIDE_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES, alignmentB)
    FIELD(HIPTIDE_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES, alignmentC)
    FIELD(HIPTIDE_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES, alignmentD)
  default: return {};
  }
}

template <class Handle, class Descriptor> hipblasStatus_t create(Handle *handle, const Descriptor &descriptor) {
  return api([&] {
    require(handle != nullptr, rocblas_status_invalid_pointer);
    *handle = native::Handles<Handle, Descriptor>::add(std::make_shared<Descriptor>(descriptor));
  });
}

template <class Descriptor, class Handle> hipblasStatus_t destroy(Handle handle) {
  return native::Handles<Handle, Descriptor>::remove(handle) ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_INVALID_VALUE;
}

void set(Field field, const void *value, size_t bytes) {
  require(!field.empty() && value != nullptr && bytes >= field.size(), rocblas_status_invalid_value);
  std::memcpy(field.data(), value, field.size());
}

/// With no bytes, it only gives the size.
void get(Field field, void *value, size_t bytes, size_t *written) {
  require(!field.empty(), rocblas_status_invalid_value);
  if (written != nullptr) *written = field.size();
  if (bytes == 0 && written != nullptr) return;
  require(value != nullptr && bytes >= field.size(), rocblas_status_invalid_value);
  std::memcpy(value, field.data(), field.size());
}

} // namespace
} // namespace hiptide::blaslt

using namespace hiptide::blaslt;

#define FUNCTIONS(Name, Attribute, Descriptor)                                                                         \
  hipblasStatus_t Name##Destroy(Name##_t handle) { return destroy<Descriptor>(handle); }                               \
  hipblasStatus_t Name##SetAttribute(Name##_t handle, Attribute attribute, const void *value, size_t bytes) {          \
    return api([&] { set(fieldOf(*find<Descriptor>(handle), attribute), value, bytes); });                             \
  }                                                                                                                    \
  hipblasStatus_t Name##GetAttribute(Name##_t handle, Attribute attribute, void *value, size_t bytes,                  \
                                     size_t *written) {                                                                \
    return api([&] { get(fieldOf(*find<Descriptor>(handle), attribute), value, bytes, written); });                    \
  }
FUNCTIONS(hipblasLtMatrixLayout, hipblasLtMatrixLayoutAttribute_t, Layout)
FUNCTIONS(hipblasLtMatmulDesc, hipblasLtMatmulDescAttributes_t, Operation)
FUNCTIONS(hipblasLtMatmulPreference, hipblasLtMatmulPreferenceAttributes_t, Preference)
FUNCTIONS(hipblasLtMatrixTransformDesc, hipblasLtMatrixTransformDescAttributes_t, Operation)

hipblasStatus_t hipblasLtMatrixLayoutCreate(hipblasLtMatrixLayout_t *layout, hipDataType type, uint64_t rows,
                                            uint64_t columns, int64_t ld) {
  return create(layout, Layout{type, int64_t(rows), int64_t(columns), ld});
}

hipblasStatus_t hipblasLtMatmulDescCreate(hipblasLtMatmulDesc_t *matmul, hipblasComputeType_t computeType,
                                          hipDataType scaleType) {
  return create(matmul, Operation{computeType, scaleType});
}

hipblasStatus_t hipblasLtMatmulPreferenceCreate(hipblasLtMatmulPreference_t *preference) {
  return create(preference, Preference());
}

hipblasStatus_t hipblasLtMatrixTransformDescCreate(hipblasLtMatrixTransformDesc_t *transform, hipDataType scaleType) {
  return create(transform, Operation{HIPBLAS_COMPUTE_32F, scaleType});
}
