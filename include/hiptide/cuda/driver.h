// What CUDA's driver API has beyond a renaming of HIP's. The generated <cuda.h> reads this before it defines each name
// that is not yet a macro.
#pragma once

#include <hip/hip_runtime.h>
#include <hiptide/cuda/program_mark.h>

#define CUDA_VERSION 12080

typedef uint32_t cuuint32_t;
typedef uint64_t cuuint64_t;

// Programs overload functions on the statuses of the two APIs, so the types must differ.
typedef int CUresult;
#define CUresult CUresult

// In CUDA source, hipDeviceptr_t is an integer like CUdeviceptr. These functions take `void *` in HIP.
#define cuIpcCloseMemHandle(pointer) hipIpcCloseMemHandle((void *)(pointer))
#define cuIpcGetMemHandle(handle, pointer) hipIpcGetMemHandle(handle, (void *)(pointer))
#define cuIpcOpenMemHandle(result, ...) hipIpcOpenMemHandle((void **)(result), __VA_ARGS__)
#define cuMemAddressFree(pointer, bytes) hipMemAddressFree((void *)(pointer), bytes)
#define cuMemAddressReserve(result, bytes, alignment, wanted, flags)                                                   \
  hipMemAddressReserve((void **)(result), bytes, alignment, (void *)(wanted), flags)
#define cuMemAdvise(pointer, ...) hipMemAdvise((void *)(pointer), __VA_ARGS__)
#define cuMemAlloc(result, bytes) hipMalloc((void **)(result), bytes)
#define cuMemAllocAsync(result, ...) hipMallocAsync((void **)(result), __VA_ARGS__)
#define cuMemAllocFromPoolAsync(result, ...) hipMallocFromPoolAsync((void **)(result), __VA_ARGS__)
#define cuMemAllocManaged(result, ...) hipMallocManaged((void **)(result), __VA_ARGS__)
#define cuMemFree(pointer) hipFree((void *)(pointer))
#define cuMemFreeAsync(pointer, stream) hipFreeAsync((void *)(pointer), stream)
#define cuMemGetAccess(flags, location, pointer) hipMemGetAccess(flags, location, (void *)(pointer))
#define cuMemHostGetDevicePointer(result, ...) hipHostGetDevicePointer((void **)(result), __VA_ARGS__)
#define cuMemMap(pointer, ...) hipMemMap((void *)(pointer), __VA_ARGS__)
#define cuMemPoolExportPointer(data, pointer) hipMemPoolExportPointer(data, (void *)(pointer))
#define cuMemPoolImportPointer(result, ...) hipMemPoolImportPointer((void **)(result), __VA_ARGS__)
#define cuMemPrefetchAsync(pointer, ...) hipMemPrefetchAsync((void *)(pointer), __VA_ARGS__)
#define cuMemRangeGetAttribute(value, size, which, pointer, bytes)                                                     \
  hipMemRangeGetAttribute(value, size, which, (void *)(pointer), bytes)
#define cuMemSetAccess(pointer, ...) hipMemSetAccess((void *)(pointer), __VA_ARGS__)
#define cuMemUnmap(pointer, bytes) hipMemUnmap((void *)(pointer), bytes)
#define cuMemcpy(to, from, bytes) hipMemcpy((void *)(to), (void *)(from), bytes, hipMemcpyDefault)
#define cuMemcpyAsync(to, from, bytes, stream)                                                                         \
  hipMemcpyAsync((void *)(to), (void *)(from), bytes, hipMemcpyDefault, stream)
#define cuStreamAttachMemAsync(stream, pointer, ...) hipStreamAttachMemAsync(stream, (void *)(pointer), __VA_ARGS__)
#define cuStreamWaitValue32(stream, pointer, ...) hipStreamWaitValue32(stream, (void *)(pointer), __VA_ARGS__, ~0U)
#define cuStreamWaitValue64(stream, pointer, ...) hipStreamWaitValue64(stream, (void *)(pointer), __VA_ARGS__, ~0ULL)
#define cuStreamWriteValue32(stream, pointer, ...) hipStreamWriteValue32(stream, (void *)(pointer), __VA_ARGS__)
#define cuStreamWriteValue64(stream, pointer, ...) hipStreamWriteValue64(stream, (void *)(pointer), __VA_ARGS__)

/// CUDA 13's cuCtxCreate takes one. It has no members here, as none of their features exists.
typedef struct CUctxCreateParams {
  char unused;
} CUctxCreateParams;

#ifdef __cplusplus
extern "C++" {

inline hipError_t hipDrvGetErrorName(CUresult error, const char **name) {
  return hipDrvGetErrorName(static_cast<hipError_t>(error), name);
}
inline hipError_t hipDrvGetErrorString(CUresult error, const char **text) {
  return hipDrvGetErrorString(static_cast<hipError_t>(error), text);
}
inline hipError_t hipCtxCreate(hipCtx_t *context, const CUctxCreateParams *, unsigned flags, hipDevice_t device) {
  return hipCtxCreate(context, flags, device);
}

/// Gives the largest block that fits with the LDS that `ldsBytesFor` asks for it.
inline hipError_t hipModuleOccupancyMaxPotentialBlockSize(int *gridSize, int *blockSize, hipFunction_t function,
                                                          size_t (*ldsBytesFor)(int), size_t ldsBytes, int limit) {
  hipError_t result = hipModuleOccupancyMaxPotentialBlockSize(gridSize, blockSize, function, 0, limit);
  for (int size = *blockSize; result == hipSuccess && size > 0; size -= 32) {
    result = hipModuleOccupancyMaxPotentialBlockSize(gridSize, blockSize, function,
                                                     ldsBytesFor ? ldsBytesFor(size) : ldsBytes, size);
    if (*gridSize > 0) break;
  }
  return result;
}
}
#endif
