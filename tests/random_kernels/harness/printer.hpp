#pragma once

#include "model/program.hpp"

namespace hiptide::random_kernels {

/// The program's functions as HIP, with a host function `void launch(char *memory)` that starts its kernel.
/// With `idleShapes`, that function first launches the kernel with so many other block shapes, which do nothing.
std::string print(const Program &program, unsigned idleShapes);

} // namespace hiptide::random_kernels
