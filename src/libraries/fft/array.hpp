// Where the numbers of a batch of transforms lie.
#pragma once

#include <array>
#include <cstddef>

namespace hiptide::fft {

inline constexpr unsigned maxRank = 3;
inline constexpr unsigned batchAxis = maxRank;
/// A value for each axis, the fastest-varying first, and then one for the batch. An unused axis has the extent 1.
using Axes = std::array<size_t, maxRank + 1>;

struct Layout {
  Axes extents{};
  Axes strides{};       ///< In elements.
  size_t partBytes = 0; ///< Of a real number.
  bool isComplex = false;
  bool isPlanar = false;

  bool operator==(const Layout &) const = default;

  /// In one buffer.
  [[nodiscard]] size_t elementBytes() const { return isComplex && !isPlanar ? 2 * partBytes : partBytes; }
  [[nodiscard]] size_t count() const { return extents[0] * extents[1] * extents[2] * extents[batchAxis]; }
  /// From the start of the first element to the end of the last.
  [[nodiscard]] size_t spanBytes() const {
    size_t last = 0;
    for (unsigned axis = 0; axis <= batchAxis; ++axis) last += (extents[axis] - 1) * strides[axis];
    return (last + 1) * elementBytes();
  }
};

/// The second is null, unless it holds the imaginary parts of a planar array.
using Buffers = std::array<std::byte *, 2>;

struct Array {
  Layout layout;
  Buffers buffers;
};

} // namespace hiptide::fft
