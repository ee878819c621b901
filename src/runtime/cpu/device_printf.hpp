#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace hiptide::cpu {

/// What a kernel's `printf` writes. `arguments` are promoted, each at its natural alignment. A conversion that is
/// unknown or has no argument left is written as it stands, and `%n` stores nothing.
std::string formatDevicePrintf(std::string_view format, std::span<const std::byte> arguments);

} // namespace hiptide::cpu
