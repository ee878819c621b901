#pragma once

#include <string>

namespace hiptide {

/// Writes `hiptide: MESSAGE` to standard error.
void report(const std::string &message);

/// Writes a line of the trace that `AMD_LOG_LEVEL` asks for.
void trace(const std::string &line);

std::string demangled(const std::string &name);
std::string hex(const void *address);

} // namespace hiptide
