#pragma once

#include "libraries/fft/array.hpp"

#include <hip/hip_runtime_api.h>

namespace hiptide::fft {

/// Queues `to = from * scale`. The two differ only in strides and in being planar, and are either apart or the same.
void repack(const Array &to, const Array &from, double scale, hipStream_t stream);

} // namespace hiptide::fft
