// What a program says of a product before it makes one. Any value can be set, and is checked when it is used.
#pragma once

#include "libraries/blas/api/hipblas_status.hpp"
#include "libraries/blas/core/status.hpp"
#include "libraries/native/handles.hpp"

#include <hipblaslt/hipblaslt.h>

namespace hiptide::blaslt {

struct Layout {
  hipDataType type;
  int64_t rows, columns, leading;
  int32_t order = HIPBLASLT_ORDER_COL;
  int32_t batch = 1;
  int64_t stride = 0;
};

/// Also of a transform, which has only some of the attributes.
struct Operation {
  int32_t compute;
  hipDataType scaleType;
  int32_t transA = HIPBLAS_OP_N, transB = HIPBLAS_OP_N;
  int32_t pointerMode = HIPBLASLT_POINTER_MODE_HOST;
  uint32_t epilogue = HIPBLASLT_EPILOGUE_DEFAULT;
  void *bias = nullptr, *aux = nullptr, *amax = nullptr;
  hipDataType biasType = HIPBLASLT_DATATYPE_INVALID, auxType = HIPBLASLT_DATATYPE_INVALID;
  int64_t auxLeading = 0, auxStride = 0;
  void *scaleA = nullptr, *scaleB = nullptr, *scaleC = nullptr, *scaleD = nullptr, *scaleAux = nullptr;
  int32_t scaleModeA = HIPBLASLT_MATMUL_MATRIX_SCALE_SCALAR_32F, scaleModeB = HIPBLASLT_MATMUL_MATRIX_SCALE_SCALAR_32F;
  int8_t sumsFast = 0;
};

struct Preference {
  uint64_t workspaceBytes = 0;
  // Each call has an algorithm that suits its own arrays, so these change nothing.
  uint32_t searchMode = 0;
  uint32_t alignmentA = 256, alignmentB = 256, alignmentC = 256, alignmentD = 256;
};

/// Throws for a descriptor that is not alive.
template <class Descriptor, class Handle> std::shared_ptr<Descriptor> find(Handle handle) {
  auto found = native::Handles<Handle, Descriptor>::find(handle);
  blas::require(found != nullptr, rocblas_status_invalid_handle);
  return found;
}

/// Inside the library a failure is a thrown status of rocBLAS.
hipblasStatus_t api(auto body) noexcept { return blas::hipblasStatusOf(blas::api(body)); }

} // namespace hiptide::blaslt
