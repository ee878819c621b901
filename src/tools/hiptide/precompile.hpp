#pragma once

#include "tools/common/text.hpp"

namespace hiptide {

/// `hiptide precompile`: puts the kernels of programs and libraries in the cache without running them.
void precompile(const Words &arguments);

} // namespace hiptide
