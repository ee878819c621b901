// Arrays, and the textures and surfaces that kernels see them through. An array is device memory with no padding.
#pragma once

#include "runtime/core/allocations.hpp"

#include <hip/texture_types.h>

namespace hiptide {

/// The most elements along one axis, by the kind of resource.
inline constexpr int maxLinearTextureWidth = 1 << 28;
inline constexpr int maxImageSide = 16384;
inline constexpr int maxImageDepth = 8192;

/// Refuses any format but 1, 2 or 4 equal channels of 8, 16 or 32 bits.
size_t elementBytesOf(const hipChannelFormatDesc &format);
hipChannelFormatDesc channelsOf(hipArray_Format format, unsigned count);

struct Array {
  std::shared_ptr<const Allocation> memory;
  hipChannelFormatDesc format;
  hipExtent extent; ///< As it was asked for, with 0 for an axis that it lacks.
  unsigned flags;
  bool isMipmapLevel;

  [[nodiscard]] size_t rowBytes() const { return extent.width * elementBytesOf(format); }
  [[nodiscard]] size_t rows() const { return std::max<size_t>(extent.height, 1); }
  [[nodiscard]] size_t slices() const { return std::max<size_t>(extent.depth, 1); }
};

bool isArray(const void *handle);
const Array &arrayOf(hipArray_const_t handle);

/// The same copy with each array replaced by its memory, and so with every width in bytes.
hipMemcpy3DParms withoutArrays(hipMemcpy3DParms copy);

/// For a device's reset, which frees the memory itself.
void forgetArrays(const Context &context);
void forgetImages(const Context &context);

} // namespace hiptide
