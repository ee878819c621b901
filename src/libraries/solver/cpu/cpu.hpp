#pragma once

#include "libraries/solver/core/problem.hpp"

namespace hiptide::solver {

void enqueueOnCpu(const Problem &problem, const native::Device &device, hipStream_t stream);

} // namespace hiptide::solver
