#pragma once

#include "tools/common/text.hpp"

namespace hiptide {

/// `hiptide disasm`: compiles a program's kernels as a launch would, and shows the code or the reasons for its speed.
void disasm(const Words &arguments);

} // namespace hiptide
