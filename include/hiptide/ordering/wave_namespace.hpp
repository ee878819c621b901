// The code depends on the wave size, so its names do too. A program may then link files that were built for both.
#pragma once

#include <hip/hip_runtime.h>

#if HIPTIDE_WAVE_SIZE == 32
#define HIPTIDE_ORDERING ordering32
#define HIPTIDE_ORDERING_CALLS calls32
#else
#define HIPTIDE_ORDERING ordering64
#define HIPTIDE_ORDERING_CALLS calls64
#endif

namespace hiptide {
namespace HIPTIDE_ORDERING {}
namespace ordering = HIPTIDE_ORDERING;
} // namespace hiptide
