// Cuts one item into smaller problems that can run at the same time.
#pragma once

#include "libraries/blas/core/problem.hpp"

#include <optional>

namespace hiptide::blas {

struct Range {
  int64_t first, count;
};

/// Not for the routines that update a triangle. Gives nothing for an empty piece. A problem that cannot be cut is all
/// in piece 0.
std::optional<Problem> pieceOf(const Problem &problem, int64_t index, int64_t pieces);

/// The columns of a triangular C that give each piece the same area.
Range columnsOfTriangle(const Problem &problem, int64_t index, int64_t pieces);

/// A block of C, and what it needs of A and B, for a product that sums over k. A `syrk` has its A in B too.
Problem blockOfProduct(const Problem &problem, Range rows, Range columns);

} // namespace hiptide::blas
