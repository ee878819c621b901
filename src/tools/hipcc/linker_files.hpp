#pragma once

#include "tools/hipcc/command_line.hpp"

#include <filesystem>

namespace hiptide::hipcc {

/// Where Clang puts the device code that an object brings to the link.
inline constexpr std::string_view offloadingSection = ".llvm.offloading";

/// Every file that the command may name for the linker, with `-l` resolved to an archive if there is one.
std::vector<std::filesystem::path> linkerFiles(const CommandLine &line);

} // namespace hiptide::hipcc
