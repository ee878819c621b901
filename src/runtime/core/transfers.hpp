// Copies and fills: their checks, and ROCm's rules for when the host waits.
#pragma once

#include "runtime/core/stream.hpp"

namespace hiptide {

/// What the call's name promises. A blocking call may return early, and an asynchronous one may wait.
enum class Calling : uint8_t { Blocking, Async, FromGraph };

/// Unlike a queue, these take an empty box, and do nothing.
void check(const Copy &copy);
void check(const Fill &fill);
/// Likewise for a library's access, which a device of `context`'s kind must be able to make.
void check(const hiptideNativeAccess &access, const Context &context);
void transfer(Stream &stream, Copy copy, Calling calling);
void transfer(Stream &stream, Fill fill, Calling calling);

} // namespace hiptide
