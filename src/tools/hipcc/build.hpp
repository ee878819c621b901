#pragma once

#include "tools/hipcc/runner.hpp"
#include "tools/hipcc/toolchain.hpp"

namespace hiptide::hipcc {

/// Compiles each HIP source, then has Clang compile the other sources and link.
void build(const CommandLine &line, const Toolchain &toolchain, Echo echo);

} // namespace hiptide::hipcc
