// Where the elements of a routine's vectors and matrices lie, for host and device.
#pragma once

#include "libraries/blas/core/numbers.hpp"

#include <cstddef>

namespace hiptide::blas {

enum class Storage : uint8_t { Vector, Dense, Band, Packed };
/// What stands across the diagonal from a stored element, where nothing is stored.
enum class Mirror : uint8_t { Zero, Same, Conjugate };

/// A matrix in column-major order, or a vector as one column; and the like for each item of a batch.
struct Operand {
  static constexpr int64_t allDiagonals = int64_t{1} << 61;

  std::byte *data = nullptr; ///< The lowest address, or with `isList` that of the pointers. Null if it is not needed.
  int64_t step = 1;          ///< The increment or the leading dimension.
  int64_t stride = 0;        ///< From item to item.
  int64_t rows = 0;
  int64_t columns = 1;
  int64_t below = allDiagonals; ///< How many diagonals below the main one are stored.
  int64_t above = allDiagonals;
  Type type = Type::Absent;
  Storage storage = Storage::Vector;
  Mirror mirror = Mirror::Zero;
  bool hasUnitDiagonal = false;
  bool isList = false;
  bool isWritten = false;

  [[nodiscard]] HIPTIDE_HOST_DEVICE bool isPresent() const { return type != Type::Absent; }

  [[nodiscard]] HIPTIDE_HOST_DEVICE std::byte *startOf(int64_t item) const {
    return isList ? reinterpret_cast<std::byte *const *>(data)[item] : data + item * stride * sizeOf(type);
  }

  [[nodiscard]] HIPTIDE_HOST_DEVICE bool stores(int64_t row, int64_t column) const {
    return row - column <= below && column - row <= above;
  }

  [[nodiscard]] HIPTIDE_HOST_DEVICE int64_t indexOf(int64_t row, int64_t column = 0) const {
    if (storage == Storage::Dense) return row + column * step;
    if (storage == Storage::Vector) return (step < 0 ? row - (rows - 1) : row) * step;
    if (storage == Storage::Band) return above + row - column + column * step;
    return row + (column * (below == 0 ? column + 1 : 2 * rows - column - 1) >> 1);
  }

  /// Part of one dense matrix or vector.
  [[nodiscard]] Operand block(int64_t row, int64_t height, int64_t column = 0, int64_t width = 1) const {
    Operand part = *this;
    part.data += indexOf(step < 0 ? row + height - 1 : row, column) * sizeOf(type);
    part.rows = height;
    part.columns = width;
    return part;
  }
};

/// alpha or beta. The routines that have none multiply by one.
struct Scalar {
  const void *address = nullptr; ///< In the device's memory. Otherwise `value` has it.
  Number value = 1;
  Type type = Type::Absent;

  [[nodiscard]] HIPTIDE_HOST_DEVICE Number read() const {
    return address != nullptr ? load<Number>(type, address) : value;
  }
  [[nodiscard]] bool isKnownToBe(Number number) const { return address == nullptr && value == number; }
};

} // namespace hiptide::blas
