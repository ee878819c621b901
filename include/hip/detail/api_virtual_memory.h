// Addresses and memory, reserved apart and then mapped to each other. Part of hip_runtime_api.h.
#pragma once

#include <hip/detail/api_errors.h>
#include <hip/driver_types.h>

typedef struct ihipMemGenericAllocationHandle *hipMemGenericAllocationHandle_t;

typedef struct hipMemAllocationProp {
  hipMemAllocationType type;
  union {
    hipMemAllocationHandleType requestedHandleType;
    hipMemAllocationHandleType requestedHandleTypes;
  };
  hipMemLocation location;
  void *win32HandleMetaData;
  struct {
    unsigned char compressionType, gpuDirectRDMACapable;
    unsigned short usage;
  } allocFlags;
} hipMemAllocationProp;

typedef enum hipMemAllocationGranularity_flags {
  hipMemAllocationGranularityMinimum,
  hipMemAllocationGranularityRecommended
} hipMemAllocationGranularity_flags;

#pragma GCC visibility push(default)
#ifdef __cplusplus
extern "C" {
#endif

hipError_t hipMemGetAllocationGranularity(size_t *bytes, const hipMemAllocationProp *properties,
                                          hipMemAllocationGranularity_flags which);
hipError_t hipMemAddressReserve(void **start, size_t bytes, size_t alignment, void *wanted, unsigned long long flags);
hipError_t hipMemAddressFree(void *start, size_t bytes);
hipError_t hipMemCreate(hipMemGenericAllocationHandle_t *memory, size_t bytes, const hipMemAllocationProp *properties,
                        unsigned long long flags);
hipError_t hipMemRetainAllocationHandle(hipMemGenericAllocationHandle_t *memory, void *address);
hipError_t hipMemRelease(hipMemGenericAllocationHandle_t memory);
hipError_t hipMemGetAllocationPropertiesFromHandle(hipMemAllocationProp *properties,
                                                   hipMemGenericAllocationHandle_t memory);
hipError_t hipMemMap(void *start, size_t bytes, size_t offset, hipMemGenericAllocationHandle_t memory,
                     unsigned long long flags);
hipError_t hipMemUnmap(void *start, size_t bytes);
hipError_t hipMemSetAccess(void *start, size_t bytes, const hipMemAccessDesc *accesses, size_t count);
hipError_t hipMemGetAccess(unsigned long long *flags, const hipMemLocation *location, void *address);
/// A shareable handle is a file descriptor. This stores an `int`, and the next takes it or its address.
hipError_t hipMemExportToShareableHandle(void *shareable, hipMemGenericAllocationHandle_t memory,
                                         hipMemAllocationHandleType type, unsigned long long flags);
hipError_t hipMemImportFromShareableHandle(hipMemGenericAllocationHandle_t *memory, void *shareable,
                                           hipMemAllocationHandleType type);

#ifdef __cplusplus
}
#endif
#pragma GCC visibility pop
