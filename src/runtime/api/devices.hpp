// What the entry points of devices share with those of contexts.
#pragma once

#include "runtime/core/context.hpp"

namespace hiptide {

hipCtx_t contextHandleOf(int device);
void resetDevice(Context &context);
void setDeviceFlags(Context &context, unsigned flags);

} // namespace hiptide
