#pragma once

#include <string>
#include <string_view>

namespace hiptide::hipcc {

/// Clang reads a source twice, so it says most things twice. Gives the text of `later` without the diagnostics, with
/// their source lines and notes, that `earlier` already holds.
std::string withoutRepeats(std::string_view later, std::string_view earlier);

} // namespace hiptide::hipcc
