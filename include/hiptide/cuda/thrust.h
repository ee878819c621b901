// hipcc reads this first in CUDA source that includes rocThrust, which would choose NVIDIA's back end by these macros.
#pragma once

#pragma push_macro("__CUDACC__")
#pragma push_macro("__CUDA_ARCH__")
#undef __CUDACC__
#undef __CUDA_ARCH__
#include <thrust/detail/config.h>
#pragma pop_macro("__CUDA_ARCH__")
#pragma pop_macro("__CUDACC__")
