// HIP's function and variable qualifiers. Outside HIP mode they vanish, so that any C or C++ compiler can read a header
// that it shares with kernels.
#pragma once

// Unless it sees this, rocThrust undefines the qualifiers, expecting the API header to define them again.
#define HIP_INCLUDE_HIP_AMD_DETAIL_HOST_DEFINES_H

#ifdef __HIP__

#ifndef __CLANG_HIP_RUNTIME_WRAPPER_INCLUDED__
#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
#define __managed__ __attribute__((managed))
#endif

// With these, hipcc's plugin accepts what Clang alone refuses.
#if __has_attribute(__hiptide_guide_for_both_sides)
#undef __host__
#undef __device__
#define __host__ __attribute__((host, __hiptide_guide_for_both_sides))
#define __device__ __attribute__((device, __hiptide_guide_for_both_sides))
#ifdef HIPTIDE_CUDA
#undef __shared__
#define __shared__ __attribute__((shared, __hiptide_never_constructed))
#endif
#endif

#ifndef __forceinline__
#define __forceinline__ inline __attribute__((always_inline))
#endif

#define HIPTIDE_BOUND_THREADS(threads) __attribute__((amdgpu_flat_work_group_size(1, threads)))
#define HIPTIDE_BOUND_WAVES(threads, waves) HIPTIDE_BOUND_THREADS(threads) __attribute__((amdgpu_waves_per_eu(waves)))
#define HIPTIDE_THIRD(first, second, third, ...) third
#define __launch_bounds__(...) HIPTIDE_THIRD(__VA_ARGS__, HIPTIDE_BOUND_WAVES, HIPTIDE_BOUND_THREADS, )(__VA_ARGS__)

#else

#ifndef __device__
#define __host__
#define __device__
#define __global__
#define __shared__
#define __constant__
#endif

#ifndef __forceinline__
#define __forceinline__ inline
#endif

// `__noinline__` stays undefined: the standard library spells an attribute so. In HIP mode it is a keyword.

#endif

#ifndef __align__
#define __align__(bytes) __attribute__((aligned(bytes)))
#endif

#define HIPTIDE_DEVICE __device__ inline __attribute__((always_inline))
#define HIPTIDE_HOST_DEVICE __host__ __device__ inline __attribute__((always_inline))

// After a function's parameters: makes it win over the one of the same signature in Clang's own headers.
#define HIPTIDE_PREFERRED __attribute__((enable_if(true, "")))

// As the first thing in a block: keeps its products and sums from becoming fused multiply-adds.
#ifdef __clang__
#define HIPTIDE_NEVER_FUSE _Pragma("clang fp contract(off)")
#else
#define HIPTIDE_NEVER_FUSE
#endif

// The headers build as C++11, where a constexpr function cannot assign.
#if defined(__cplusplus) && __cplusplus >= 201402L
#define HIPTIDE_CONSTEXPR14 constexpr
#else
#define HIPTIDE_CONSTEXPR14
#endif
