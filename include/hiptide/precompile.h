// Fills the kernel cache ahead of time.
#pragma once

#include <hip/hip_runtime_api.h>

#ifdef __cplusplus
extern "C" {
#endif

/// Puts one variant of `function`, for the current device, in the kernel cache without running it. The block 0,0,0
/// stands for any shape, and 0,1,1 for any of one dimension: launches use those where the compiler is not installed.
/// Gives `hipErrorOperatingSystem` if the cache cannot keep the variant.
HIP_PUBLIC_API hipError_t hiptideFuncPrecompile(hipFunction_t function, unsigned blockX, unsigned blockY,
                                                unsigned blockZ);

#ifdef __cplusplus
}
#endif
