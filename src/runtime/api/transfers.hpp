// From the API's ways to describe a copy or a fill to the core's one.
#pragma once

#include "runtime/core/transfers.hpp"

#include <hip/driver_types.h>

namespace hiptide {

hipMemcpy3DParms linearCopy(void *to, const void *from, size_t bytes, hipMemcpyKind kind);
hipMemcpy3DParms copyToSymbol(const void *symbol, const void *from, size_t bytes, size_t offset, hipMemcpyKind kind);
hipMemcpy3DParms copyFromSymbol(void *to, const void *symbol, size_t bytes, size_t offset, hipMemcpyKind kind);

/// Queues or captures it.
void submitCopy(const hipMemcpy3DParms &copy, hipStream_t stream, Calling calling);

Copy describeCopy(const hipMemcpy3DParms &copy);
/// `extent.width` counts bytes.
Fill describeFill(const hipPitchedPtr &to, const hipExtent &extent, uint32_t value, uint32_t valueBytes);

} // namespace hiptide
