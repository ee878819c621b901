// hipcc --hipstdpar includes this first. The standard algorithms that are called with `std::execution::par_unseq` then
// run on the device, through Thrust.
#pragma once

#if __cplusplus < 201703L
#error "--hipstdpar needs C++17 or later"
#endif
#if !__has_include(<thrust/execution_policy.h>)
#error "--hipstdpar needs Thrust, and this Hiptide was built without it; see docs/primitives.md"
#endif

#include <hiptide/stdpar/algorithms.hpp>
#ifdef __HIPSTDPAR_INTERPOSE_ALLOC__
#include <hiptide/stdpar/allocation.hpp>
#endif

/// Tells the compiler that this unit holds all of the host's code too.
extern "C" __attribute__((device, used)) inline void __hiptide_stdpar_unit() {}
