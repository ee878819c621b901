#pragma once

#include "libraries/blas/core/problem.hpp"

namespace hiptide::blas {

enum class Need : uint8_t { Nothing, ZeroResults, Work };

/// Throws rocBLAS's status for bad arguments, so that no native library sees any. Also completes the problem: it
/// describes the operands, reads the scalars that are on the host, and drops the inputs that a zero makes needless.
Need validate(Problem &problem, rocblas_pointer_mode mode);

} // namespace hiptide::blas
