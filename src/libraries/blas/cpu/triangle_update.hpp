#pragma once

#include "libraries/blas/cpu/openblas.hpp"
#include "libraries/blas/cpu/pieces.hpp"

namespace hiptide::blas {

/// Does some columns of a `syrk`, `syr2k`, `syrkx` or `gemmt`, on this thread. The scalars must be values.
/// `own` is the problem's routine, and is not used for the last two.
void updateTriangle(const Problem &problem, Range columns, const OpenblasRoutine &own, const OpenblasRoutine &gemm);

} // namespace hiptide::blas
