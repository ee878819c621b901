// The platform macros that portable HIP code tests.
#pragma once

// Hiptide is the AMD platform on every device, NVIDIA's included.
#ifndef __HIP_PLATFORM_AMD__
#define __HIP_PLATFORM_AMD__ 1
#endif

#if defined(__HIP__) && !defined(__HIPCC__)
#define __HIPCC__ 1
#endif

#define HIP_PUBLIC_API __attribute__((visibility("default")))

#ifdef __cplusplus
#define HIPTIDE_DEFAULT(value) = value
#else
#define HIPTIDE_DEFAULT(value)
#endif
