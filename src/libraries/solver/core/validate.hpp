// rocSOLVER's checks, in its order: enums, sizes, and then pointers. Each throws the status.
#pragma once

#include "libraries/solver/core/problem.hpp"

namespace hiptide::solver {

/// Checks all but the pointers, and gives each operand its shape and type.
void validateSizes(Problem &problem);

/// Also drops the operands that the call does not use.
void validatePointers(Problem &problem);

} // namespace hiptide::solver
