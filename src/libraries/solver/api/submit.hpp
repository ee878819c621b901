#pragma once

#include "libraries/solver/core/problem.hpp"

namespace hiptide::solver {

/// Validates a routine's call, and puts its work in the handle's stream. A query only checks the enums and the sizes.
HIPTIDE_SHARED rocblas_status submit(rocblas_handle handle, Problem &problem, bool isQuery = false) noexcept;

/// For a routine that waits for its stream.
void refuseCapture(const char *name, hipStream_t stream);

} // namespace hiptide::solver
