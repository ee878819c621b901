#pragma once

#include "libraries/sparse/core/operands.hpp"

#include <hip/hip_runtime_api.h>

namespace hiptide::sparse {

/// Queues one of core/steps.hpp as a kernel.
void launchStep(const Operands &given, hipStream_t stream);

} // namespace hiptide::sparse
