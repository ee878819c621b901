// Elements whose type and layout are known only at run time, for host and device.
#pragma once

#include "libraries/blas/core/numbers.hpp"

#include <hip/detail/fp8_format.h>
#include <hip/hip_bfloat16.h>
#include <hip/library_types.h>

#include <cstdint>

namespace hiptide::blaslt {

/// A matrix for each item of a batch. A vector or a scalar is one whose rows or columns repeat, with a step of zero.
struct View {
  void *data = nullptr; ///< Null if the call has no use for it.
  hipDataType type = HIP_R_32F;
  int64_t rowStep = 0, columnStep = 0, stride = 0;

  [[nodiscard]] HIPTIDE_HOST_DEVICE bool isPresent() const { return data != nullptr; }
  [[nodiscard]] HIPTIDE_HOST_DEVICE int64_t indexOf(int64_t item, int64_t row, int64_t column) const {
    return item * stride + row * rowStep + column * columnStep;
  }
  [[nodiscard]] bool isByColumns() const { return rowStep == 1; }
  [[nodiscard]] bool isScalar() const { return rowStep == 0 && columnStep == 0; }
  [[nodiscard]] View transposed() const { return {data, type, columnStep, rowStep, stride}; }
};

HIPTIDE_HOST_DEVICE bool isFnuz(hipDataType type) { return type == HIP_R_8F_E4M3_FNUZ || type == HIP_R_8F_E5M2_FNUZ; }
HIPTIDE_HOST_DEVICE bool isFp8(hipDataType type) {
  return type == HIP_R_8F_E4M3 || type == HIP_R_8F_E5M2 || isFnuz(type);
}

/// 0 for a type that is not supported.
inline int64_t sizeOf(hipDataType type) {
  switch (type) {
  case HIP_R_64F: return 8;
  case HIP_R_32F:
  case HIP_R_32I: return 4;
  case HIP_R_16F:
  case HIP_R_16BF: return 2;
  default: return type == HIP_R_8I || isFp8(type) ? 1 : 0;
  }
}

/// Not for 8-bit floats.
inline blas::Type blasTypeOf(hipDataType type) {
  switch (type) {
  case HIP_R_64F: return blas::Type::Double;
  case HIP_R_32I: return blas::Type::Int32;
  case HIP_R_16F: return blas::Type::Half;
  case HIP_R_16BF: return blas::Type::Bfloat;
  case HIP_R_8I: return blas::Type::Int8;
  default: return blas::Type::Float;
  }
}

HIPTIDE_HOST_DEVICE hiptide_detail::Fp8Format formatOf(hipDataType type) {
  if (isFnuz(type)) return hiptide_detail::Fp8Format(type == HIP_R_8F_E4M3_FNUZ ? __HIP_E4M3_FNUZ : __HIP_E5M2_FNUZ);
  return hiptide_detail::Fp8Format(type == HIP_R_8F_E4M3 ? __HIP_E4M3 : __HIP_E5M2);
}

template <class Real> HIPTIDE_HOST_DEVICE Real load(hipDataType type, const void *data, int64_t index = 0) {
  switch (type) {
  case HIP_R_64F: return Real(static_cast<const double *>(data)[index]);
  case HIP_R_32F: return static_cast<const float *>(data)[index];
  case HIP_R_32I: return Real(static_cast<const int32_t *>(data)[index]);
  case HIP_R_16F: return float(static_cast<const _Float16 *>(data)[index]);
  case HIP_R_16BF: return float(static_cast<const hip_bfloat16 *>(data)[index]);
  case HIP_R_8I: return static_cast<const int8_t *>(data)[index];
  default: return formatOf(type).decode(static_cast<const uint8_t *>(data)[index]);
  }
}

} // namespace hiptide::blaslt
