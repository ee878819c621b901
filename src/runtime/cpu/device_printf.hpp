#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace hiptide::cpu {

/// What one launch can print under `-mprintf-kind=buffered`, as on AMD: 4 MiB less a header.
inline constexpr size_t printfBufferBytes = (size_t{4} << 20) - 8;

struct PrintedText {
  std::string text;
  size_t recordBytes; ///< What the call takes of that buffer.
};

/// What a kernel's `printf` writes. `arguments` are promoted, each at its natural alignment. A conversion that is
/// unknown or has no argument left is written as it stands, and `%n` stores nothing.
PrintedText formatDevicePrintf(std::string_view format, std::span<const std::byte> arguments);

} // namespace hiptide::cpu
