// Calls of rocSPARSE with hipSPARSE's arguments. The handles are the same, and so are most enumerations' values.
#pragma once

#include "libraries/native/failure.hpp"

#include <hipsparse/hipsparse.h>
#include <rocsparse/rocsparse.h>

#include <memory>
#include <type_traits>

/// Marks a definition that write_prototypes.py declares in the public header.
#define PUBLIC

namespace hiptide::sparse {

inline constexpr rocsparse_operation plain = rocsparse_operation_none;

/// rocSPARSE tells its stages apart by whether it has a buffer, but never touches one.
inline const char someBuffer[1] = {};

template <class Object> using Owned = std::unique_ptr<Object, rocsparse_status (*)(Object *)>;

inline hipsparseStatus_t statusOf(rocsparse_status status) {
  switch (status) {
  case rocsparse_status_success: return HIPSPARSE_STATUS_SUCCESS;
  case rocsparse_status_invalid_handle:
  case rocsparse_status_invalid_pointer:
  case rocsparse_status_invalid_size:
  case rocsparse_status_invalid_value: return HIPSPARSE_STATUS_INVALID_VALUE;
  case rocsparse_status_not_implemented: return HIPSPARSE_STATUS_NOT_SUPPORTED;
  case rocsparse_status_memory_error: return HIPSPARSE_STATUS_ALLOC_FAILED;
  case rocsparse_status_zero_pivot: return HIPSPARSE_STATUS_ZERO_PIVOT;
  case rocsparse_status_not_initialized: return HIPSPARSE_STATUS_NOT_INITIALIZED;
  default: return HIPSPARSE_STATUS_INTERNAL_ERROR;
  }
}

template <class Hip, class Roc> struct Twins {
  Hip hip;
  Roc roc;
};

/// The enumerations whose values differ.
template <class Hip> inline constexpr std::nullptr_t twins = nullptr;
template <>
inline constexpr Twins<hipsparseOperation_t, rocsparse_operation> twins<hipsparseOperation_t>[] = {
    {HIPSPARSE_OPERATION_NON_TRANSPOSE, rocsparse_operation_none},
    {HIPSPARSE_OPERATION_TRANSPOSE, rocsparse_operation_transpose},
    {HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE, rocsparse_operation_conjugate_transpose}};
template <>
inline constexpr Twins<hipsparseSolvePolicy_t, rocsparse_solve_policy> twins<hipsparseSolvePolicy_t>[] = {
    {HIPSPARSE_SOLVE_POLICY_NO_LEVEL, rocsparse_solve_policy_auto},
    {HIPSPARSE_SOLVE_POLICY_USE_LEVEL, rocsparse_solve_policy_auto}};
template <>
inline constexpr Twins<hipsparseOrder_t, rocsparse_order> twins<hipsparseOrder_t>[] = {
    {HIPSPARSE_ORDER_COL, rocsparse_order_column}, {HIPSPARSE_ORDER_ROW, rocsparse_order_row}};
template <>
inline constexpr Twins<hipsparseFormat_t, rocsparse_format> twins<hipsparseFormat_t>[] = {
    {HIPSPARSE_FORMAT_CSR, rocsparse_format_csr},
    {HIPSPARSE_FORMAT_CSC, rocsparse_format_csc},
    {HIPSPARSE_FORMAT_COO, rocsparse_format_coo},
    {HIPSPARSE_FORMAT_COO_AOS, rocsparse_format_coo_aos}};
template <>
inline constexpr Twins<hipDataType, rocsparse_datatype> twins<hipDataType>[] = {
    {HIP_R_32F, rocsparse_datatype_f32_r}, {HIP_R_64F, rocsparse_datatype_f64_r},
    {HIP_C_32F, rocsparse_datatype_f32_c}, {HIP_C_64F, rocsparse_datatype_f64_c},
    {HIP_R_16F, rocsparse_datatype_f16_r}, {HIP_R_16BF, rocsparse_datatype_bf16_r},
    {HIP_R_8I, rocsparse_datatype_i8_r},   {HIP_R_32I, rocsparse_datatype_i32_r}};
template <class Hip> inline constexpr bool hasTwins = !std::is_null_pointer_v<decltype(twins<Hip>)>;

/// Stands in for the place of a result of another type, and fills it once the call has returned.
template <class Hip, class Roc> class Translated {
public:
  explicit Translated(Hip *place) : place(place) {}
  Translated(const Translated &) = delete;
  ~Translated() {
    if (value == unset) return;
    if constexpr (hasTwins<Hip>) {
      for (const auto &[hip, roc] : twins<Hip>)
        if (roc == value) *place = hip;
    } else {
      *place = Hip(value);
    }
  }
  operator Roc *() { return place != nullptr ? &value : nullptr; }

private:
  const Roc unset = Roc(UINT8_MAX);
  Hip *place;
  Roc value = unset;
};

template <class To, class From> auto convert(From value) {
  using Pointee = std::remove_pointer_t<From>;
  if constexpr (hasTwins<From>) {
    for (const auto &[hip, roc] : twins<From>)
      if (hip == value) return roc;
    return To(UINT8_MAX); // Which rocSPARSE refuses.
  } else if constexpr (std::is_pointer_v<From> &&
                       (std::is_enum_v<Pointee> || (std::is_same_v<From, int *> && std::is_same_v<To, size_t *>))) {
    return Translated<Pointee, std::remove_pointer_t<To>>(value);
  } else if constexpr (std::is_class_v<From>) {
    return To(value.x, value.y);
  } else {
    return (To)value;
  }
}

template <class... Parameters, class... Arguments>
hipsparseStatus_t forward(rocsparse_status (*routine)(Parameters...), Arguments... arguments) {
  return statusOf(routine(convert<Parameters>(arguments)...));
}

/// For a query that rocSPARSE lacks. All of its queries give the same.
inline hipsparseStatus_t giveBufferSize(hipsparseHandle_t handle, int m, int n, int nnz, size_t *bufferSize) {
  return forward(rocsparse_coosort_buffer_size, handle, m, n, nnz, someBuffer, someBuffer, bufferSize);
}

inline hipsparseStatus_t refuseType(const char *name) {
  native::reportOnce(std::string(name) + ": only float, double and their complex forms are supported");
  return HIPSPARSE_STATUS_NOT_SUPPORTED;
}

/// While one lives, the handle takes its scalars from the host.
class HostScalars {
public:
  explicit HostScalars(hipsparseHandle_t handle) : handle(handle) {
    hipsparseGetPointerMode(handle, &before);
    if (before != HIPSPARSE_POINTER_MODE_HOST) hipsparseSetPointerMode(handle, HIPSPARSE_POINTER_MODE_HOST);
  }
  ~HostScalars() {
    if (before != HIPSPARSE_POINTER_MODE_HOST) hipsparseSetPointerMode(handle, before);
  }
  HostScalars(const HostScalars &) = delete;

private:
  hipsparseHandle_t handle;
  hipsparsePointerMode_t before = HIPSPARSE_POINTER_MODE_HOST;
};

} // namespace hiptide::sparse
