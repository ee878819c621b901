// hipBLAS, in terms of rocBLAS. The two have the same numbers for most enums, and the same layouts for all types.
#include "libraries/blas/api/hipblas_status.hpp"
#include "libraries/blas/api/parameters.hpp"

#include <hipblas/hipblas.h>
#include <rocblas/rocblas.h>

#include <type_traits>

namespace {

using hiptide::blas::hipblasStatusOf;

constexpr bool isIn(int value, int first, int last) { return value >= first && value <= last; }

template <class Other> bool isNamed(Other) { return true; }
bool isNamed(hipblasOperation_t value) { return isIn(value, HIPBLAS_OP_N, HIPBLAS_OP_C); }
bool isNamed(hipblasFillMode_t value) { return isIn(value, HIPBLAS_FILL_MODE_UPPER, HIPBLAS_FILL_MODE_FULL); }
bool isNamed(hipblasDiagType_t value) { return isIn(value, HIPBLAS_DIAG_NON_UNIT, HIPBLAS_DIAG_UNIT); }
bool isNamed(hipblasSideMode_t value) { return isIn(value, HIPBLAS_SIDE_LEFT, HIPBLAS_SIDE_BOTH); }
bool isNamed(hipblasPointerMode_t value) { return isIn(value, HIPBLAS_POINTER_MODE_HOST, HIPBLAS_POINTER_MODE_DEVICE); }
bool isNamed(hipblasAtomicsMode_t value) { return isIn(value, HIPBLAS_ATOMICS_NOT_ALLOWED, HIPBLAS_ATOMICS_ALLOWED); }
bool isNamed(hipblasComputeType_t value) { return isIn(value, HIPBLAS_COMPUTE_16F, HIPBLAS_COMPUTE_32I_PEDANTIC); }
bool isNamed(hipblasGemmAlgo_t value) { return value == HIPBLAS_GEMM_DEFAULT; }

template <class To, class From> To convert(From value) {
  if constexpr (std::is_pointer_v<To>)
    return reinterpret_cast<To>(value);
  else
    return To(value);
}

template <> rocblas_datatype convert(hipDataType type) {
  switch (type) {
  case HIP_R_16F: return rocblas_datatype_f16_r;
  case HIP_R_16BF: return rocblas_datatype_bf16_r;
  case HIP_R_32F: return rocblas_datatype_f32_r;
  case HIP_R_64F: return rocblas_datatype_f64_r;
  case HIP_C_32F: return rocblas_datatype_f32_c;
  case HIP_C_64F: return rocblas_datatype_f64_c;
  case HIP_R_8I: return rocblas_datatype_i8_r;
  case HIP_R_32I: return rocblas_datatype_i32_r;
  default: return rocblas_datatype_invalid;
  }
}

template <class... Parameters, class... Arguments>
hipblasStatus_t forward(rocblas_status (&function)(Parameters...), Arguments... arguments) {
  if (!(isNamed(arguments) && ...)) return HIPBLAS_STATUS_INVALID_ENUM;
  return hipblasStatusOf(function(convert<Parameters>(arguments)...));
}

/// The fast and pedantic variants only allow or forbid short cuts, and none is taken.
hipDataType arithmeticOf(hipblasComputeType_t compute, hipDataType output) {
  if (compute <= HIPBLAS_COMPUTE_16F_PEDANTIC) return HIP_R_16F;
  if (compute <= HIPBLAS_COMPUTE_32F_FAST_TF32) return output == HIP_C_32F ? HIP_C_32F : HIP_R_32F;
  if (compute <= HIPBLAS_COMPUTE_64F_PEDANTIC) return output == HIP_C_64F ? HIP_C_64F : HIP_R_64F;
  return HIP_R_32I;
}

constexpr hipblasGemmFlags_t flags = HIPBLAS_GEMM_FLAGS_NONE; ///< For the functions that have no such parameter.

} // namespace

#define ARGUMENTS(kind, ...) HIPTIDE_BLAS_##kind(ONE_ARGUMENT, __VA_ARGS__)
#define ONE_ARGUMENT(T, name, part) , name##part

#define HIPTIDE_BLAS_BY_LIBRARY(hip, roc) hip
#define HIPTIDE_BLAS_ROWS HIPTIDE_BLAS_SHARED_ROUTINES
#define HIPTIDE_BLAS_EMIT(hipName, rocName, LIST, family, conjugates, T, S)                                            \
  extern "C" hipblasStatus_t hipName(hipblasHandle_t handle LIST(PARAMETERS, T, S)) {                                  \
    return forward(rocName, handle LIST(ARGUMENTS, T, S));                                                             \
  }
#include "libraries/blas/api/each_form.inc"

// rocBLAS's `gemm_ex` writes to a D, which here is C.
#define HIPTIDE_BLAS_BY_LIBRARY(hip, roc) hip
#define HIPTIDE_BLAS_ROWS HIPTIDE_BLAS_HIPBLAS_ROUTINES
#define HIPTIDE_BLAS_EMIT(hipName, rocName, LIST, family, conjugates, T, S)                                            \
  extern "C" hipblasStatus_t hipName(hipblasHandle_t handle LIST(PARAMETERS, T, S)) {                                  \
    if (!isNamed(compute) || !isNamed(algorithm)) return HIPBLAS_STATUS_INVALID_ENUM;                                  \
    return forward(HIPTIDE_BLAS_ROC_NAME(rocblas_gemm, _ex), handle, transA, transB, m, n, k,                          \
                   alpha ARGUMENTS(ANY, , a) ARGUMENTS(ANY, , b), beta ARGUMENTS(ANY, , c), (void *)c,                 \
                   cType ARGUMENTS(STEPS, c) ARGUMENTS(BATCH, batch), arithmeticOf(compute, cType),                    \
                   rocblas_gemm_algo_standard, 0, flags);                                                              \
  }
#include "libraries/blas/api/each_form.inc"

hipblasStatus_t hipblasCreate(hipblasHandle_t *handle) {
  if (handle == nullptr) return HIPBLAS_STATUS_HANDLE_IS_NULLPTR;
  rocblas_handle made = nullptr;
  const hipblasStatus_t status = hipblasStatusOf(rocblas_create_handle(&made));
  *handle = made;
  return status;
}

hipblasStatus_t hipblasDestroy(hipblasHandle_t handle) { return forward(rocblas_destroy_handle, handle); }

#define SETTING(Name, name, Value)                                                                                     \
  hipblasStatus_t hipblasSet##Name(hipblasHandle_t handle, Value value) {                                              \
    return forward(rocblas_set_##name, handle, value);                                                                 \
  }                                                                                                                    \
  hipblasStatus_t hipblasGet##Name(hipblasHandle_t handle, Value *value) {                                             \
    return forward(rocblas_get_##name, handle, value);                                                                 \
  }
SETTING(Stream, stream, hipStream_t)
SETTING(PointerMode, pointer_mode, hipblasPointerMode_t)
SETTING(AtomicsMode, atomics_mode, hipblasAtomicsMode_t)

hipblasStatus_t hipblasSetMathMode(hipblasHandle_t handle, hipblasMath_t mode) {
  if (!isIn(mode, HIPBLAS_DEFAULT_MATH, HIPBLAS_TENSOR_OP_MATH)) return HIPBLAS_STATUS_INVALID_ENUM;
  const bool allowsTf32 = mode == HIPBLAS_XF32_XDL_MATH || mode == HIPBLAS_TF32_TENSOR_OP_MATH;
  return forward(rocblas_set_math_mode, handle, allowsTf32 ? rocblas_xf32_xdl_math_op : rocblas_default_math);
}

hipblasStatus_t hipblasGetMathMode(hipblasHandle_t handle, hipblasMath_t *mode) {
  return forward(rocblas_get_math_mode, handle, mode);
}

hipblasStatus_t hipblasSetWorkspace(hipblasHandle_t handle, void *workspace, size_t bytes) {
  return forward(rocblas_set_workspace, handle, workspace, bytes);
}

#define TRANSFERS(Direction, direction)                                                                                \
  hipblasStatus_t Direction##Vector(int n, int bytes, const void *from, int fromInc, void *to, int toInc) {            \
    return hipblasStatusOf(direction##_vector(n, bytes, from, fromInc, to, toInc));                                    \
  }                                                                                                                    \
  hipblasStatus_t Direction##VectorAsync(int n, int bytes, const void *from, int fromInc, void *to, int toInc,         \
                                         hipStream_t stream) {                                                         \
    return hipblasStatusOf(direction##_vector_async(n, bytes, from, fromInc, to, toInc, stream));                      \
  }                                                                                                                    \
  hipblasStatus_t Direction##Matrix(int rows, int columns, int bytes, const void *from, int fromLd, void *to,          \
                                    int toLd) {                                                                        \
    return hipblasStatusOf(direction##_matrix(rows, columns, bytes, from, fromLd, to, toLd));                          \
  }                                                                                                                    \
  hipblasStatus_t Direction##MatrixAsync(int rows, int columns, int bytes, const void *from, int fromLd, void *to,     \
                                         int toLd, hipStream_t stream) {                                               \
    return hipblasStatusOf(direction##_matrix_async(rows, columns, bytes, from, fromLd, to, toLd, stream));            \
  }
TRANSFERS(hipblasSet, rocblas_set)
TRANSFERS(hipblasGet, rocblas_get)

const char *hipblasStatusToString(hipblasStatus_t status) {
#define NAME(name)                                                                                                     \
  case HIPBLAS_STATUS_##name: return "HIPBLAS_STATUS_" #name;
  switch (status) {
    // clang-format off
    NAME(SUCCESS) NAME(NOT_INITIALIZED) NAME(ALLOC_FAILED) NAME(INVALID_VALUE) NAME(MAPPING_ERROR) NAME(EXECUTION_FAILED)
    NAME(INTERNAL_ERROR) NAME(NOT_SUPPORTED) NAME(ARCH_MISMATCH) NAME(HANDLE_IS_NULLPTR) NAME(INVALID_ENUM) NAME(UNKNOWN)
    // clang-format on
  }
  return "<undefined hipblasStatus_t value>";
}
