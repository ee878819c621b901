// Where this code is on disk, so that the parts of an installed tree find each other after it has moved.
// The paths are absolute, with links resolved. Failures throw `std::runtime_error`.
#pragma once

#include <filesystem>

namespace hiptide {

std::filesystem::path executablePath();

/// The shared library that this function is linked into. The loader may know it by a relative name, so ask before
/// the program can change its working folder.
std::filesystem::path libraryPath();

} // namespace hiptide
