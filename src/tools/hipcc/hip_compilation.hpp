#pragma once

#include "tools/hipcc/runner.hpp"
#include "tools/hipcc/toolchain.hpp"

namespace hiptide::hipcc {

/// Takes one HIP source to the stage that `line` asks for. Gives the outputs, which for a link are its inputs.
Words compileHipSource(const Argument &source, const CommandLine &line, const Toolchain &toolchain, Runner &runner);

} // namespace hiptide::hipcc
