#pragma once

#include "runtime/core/stream.hpp"

namespace hiptide {

/// Throws unless the stream's device can make the call's accesses.
void check(const NativeCall &call, const Stream &stream);
void callNative(Stream &stream, std::shared_ptr<const NativeCall> call);

} // namespace hiptide
