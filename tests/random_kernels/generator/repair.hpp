#pragma once

#include "generator/random.hpp"
#include "reference/fault.hpp"

namespace hiptide::random_kernels {

/// Changes the program as a programmer would to avoid `fault`. If nothing else helps, it removes the statement.
void repair(Program &program, const Fault &fault, Random &random);

} // namespace hiptide::random_kernels
