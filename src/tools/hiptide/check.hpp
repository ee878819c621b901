#pragma once

#include "tools/common/text.hpp"

namespace hiptide {

/// Runs a program under the checker and reports what that finds. Gives the exit status.
int check(const Words &arguments);

} // namespace hiptide
