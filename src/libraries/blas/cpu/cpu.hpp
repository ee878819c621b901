#pragma once

#include "libraries/blas/core/problem.hpp"
#include "libraries/native/call.hpp"

namespace hiptide::blas {

/// Gives false if OpenBLAS cannot do the problem.
bool enqueueOnCpu(const Problem &problem, const native::Device &device, hipStream_t stream);

} // namespace hiptide::blas
