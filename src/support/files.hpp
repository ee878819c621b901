// Whole files. Failures throw `std::system_error` with the path in the message.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace hiptide {

std::string readFile(const std::filesystem::path &path);

/// Readers see the old file or the whole new one, even if this process is killed. A kill can leave a file named
/// `.hiptide-partial-*` in the same folder. The umask applies to `mode`. A device or pipe, such as /dev/null, is
/// written in place.
void writeFileAtomically(const std::filesystem::path &path, std::string_view bytes, unsigned mode = 0666);

} // namespace hiptide
