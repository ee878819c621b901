#pragma once

#include "libraries/blas/core/problem.hpp"

namespace hiptide::blas {

/// Validates a routine's call, and puts its work in the handle's stream.
HIPTIDE_SHARED rocblas_status submit(rocblas_handle handle, Problem &problem) noexcept;

} // namespace hiptide::blas
