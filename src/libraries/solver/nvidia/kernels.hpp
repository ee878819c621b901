#pragma once

#include "libraries/solver/core/move.hpp"

namespace hiptide::solver {

void launchMove(const Move &move, int64_t batch, hipStream_t stream);
void launchSearchOfDiagonal(const blas::Operand &matrix, const blas::Operand &info, int64_t batch, hipStream_t stream);
/// Writes the address of each item.
void launchListing(const blas::Operand &operand, void **pointers, int64_t batch, hipStream_t stream);

} // namespace hiptide::solver
