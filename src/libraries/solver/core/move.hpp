// The work on elements that goes with the native libraries' calls, for host and device.
#pragma once

#include "libraries/blas/core/operand.hpp"

namespace hiptide::solver {

/// Sets what `to` stores, in each item of a batch. Integers may change their width.
struct Move {
  blas::Operand to;
  blas::Operand from{}; ///< Without it, the elements become zero.
  bool takesAdjoint = false;
  bool setsUnitDiagonal = false; ///< Only without `from`.
  blas::Operand unless{};        ///< An `info`. An item whose number is not zero is left alone.
  blas::Operand columnLimit{};   ///< How many columns to set in each item.
};

HIPTIDE_HOST_DEVICE int32_t &integerOf(const blas::Operand &numbers, int64_t item) {
  return *reinterpret_cast<int32_t *>(numbers.startOf(item));
}

template <class To, class From = To>
HIPTIDE_HOST_DEVICE void moveRowsAs(const Move &move, int64_t item, int64_t column, int64_t first, int64_t end) {
  To *to = reinterpret_cast<To *>(move.to.startOf(item)) + column * move.to.step;
  if (!move.from.isPresent()) {
    for (int64_t row = first; row < end; ++row) to[row] = To(0);
    if (move.setsUnitDiagonal && column >= first && column < end) to[column] = To(1);
    return;
  }
  const From *from = reinterpret_cast<const From *>(move.from.startOf(item));
  const int64_t step = move.from.step;
  if (move.takesAdjoint)
    for (int64_t row = first; row < end; ++row) to[row] = To(blas::conjugate(from[column + row * step]));
  else
    for (int64_t row = first; row < end; ++row) to[row] = To(from[row + column * step]);
}

/// Does the rows from `first` up to `end` of one column.
HIPTIDE_HOST_DEVICE void moveRows(const Move &move, int64_t item, int64_t column, int64_t first, int64_t end) {
  using blas::Type;
  if (move.unless.isPresent() && integerOf(move.unless, item) != 0) return;
  if (move.columnLimit.isPresent() && column >= integerOf(move.columnLimit, item)) return;
  if (first < column - move.to.above) first = column - move.to.above;
  if (end > column + move.to.below + 1) end = column + move.to.below + 1;
  if (move.from.type == Type::Int64) return moveRowsAs<int32_t, int64_t>(move, item, column, first, end);
  switch (move.to.type) {
  case Type::Int32: return moveRowsAs<int32_t>(move, item, column, first, end);
  case Type::Int64: return moveRowsAs<int64_t, int32_t>(move, item, column, first, end);
  case Type::Float: return moveRowsAs<float>(move, item, column, first, end);
  case Type::Double: return moveRowsAs<double>(move, item, column, first, end);
  case Type::FloatComplex: return moveRowsAs<rocblas_float_complex>(move, item, column, first, end);
  default: return moveRowsAs<rocblas_double_complex>(move, item, column, first, end);
  }
}

/// The place, from 1, of the first zero on a square matrix's diagonal, or else 0.
HIPTIDE_HOST_DEVICE int32_t firstZeroOnDiagonal(const blas::Operand &matrix, int64_t item) {
  for (int64_t index = 0; index < matrix.rows; ++index)
    if (blas::load<blas::Number>(matrix.type, matrix.startOf(item), index * (matrix.step + 1)) == 0)
      return int32_t(index + 1);
  return 0;
}

/// Whether a Cholesky factor has a NaN or an infinity at this place of its diagonal. rocSOLVER fails at such a pivot,
/// where OpenBLAS goes on.
HIPTIDE_HOST_DEVICE bool hasNonFinitePivot(const blas::Operand &factor, int64_t item, int64_t index) {
  return !__builtin_isfinite(blas::load<blas::Number>(factor.type, factor.startOf(item), index * (factor.step + 1)).x);
}

} // namespace hiptide::solver
