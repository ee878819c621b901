#pragma once

#include "libraries/blas/cpu/openblas.hpp"

namespace hiptide::blas {

/// A `gemm` of half, bfloat16 or 8-bit integers, on this thread. The scalars must be values.
void multiplyNarrow(const Problem &problem, const OpenblasRoutine &sgemm);

/// A short `dot` or `nrm2` of half or bfloat16, on this thread.
Number reduceNarrow(Problem problem, const OpenblasRoutine &ofFloats);

} // namespace hiptide::blas
