#pragma once

#include "tools/hipcc/runner.hpp"
#include "tools/hipcc/toolchain.hpp"

namespace hiptide::hipcc {

/// Takes one HIP source to the stage that `line` asks for. Gives the output, which for a link is a temporary object.
std::string compileHipSource(const Argument &source, const CommandLine &line, const Toolchain &toolchain,
                             Runner &runner);

} // namespace hiptide::hipcc
