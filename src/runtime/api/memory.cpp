// Allocation, and questions about pointers.
#include "runtime/api/arrays.hpp"
#include "runtime/api/capture.hpp"
#include "runtime/core/arithmetic.hpp"
#include "runtime/core/memory_pool.hpp"

using namespace hiptide;

namespace {

constexpr size_t pitchAlignment = 256;

void allocateTo(void **pointer, MemoryKind kind, size_t bytes, unsigned flags = 0) {
  required(pointer) = nullptr;
  refuseDuringCapture();
  Context &context = currentContext();
  if (bytes > 0) *pointer = allocate(context, kind, bytes, flags);
}

void allocatePinned(void **pointer, size_t bytes, unsigned flags) {
  constexpr unsigned coherence = hipHostMallocCoherent | hipHostMallocNonCoherent;
  constexpr unsigned known = hipHostMallocPortable | hipHostMallocMapped | hipHostMallocWriteCombined |
                             hipHostMallocNumaUser | hipHostMallocUncached | coherence;
  require((flags & ~known) == 0 && (flags & coherence) != coherence);
  allocateTo(pointer, MemoryKind::Pinned, bytes, flags);
}

void allocatePitched(void **pointer, size_t *pitch, size_t width, size_t height) {
  require(width <= SIZE_MAX - pitchAlignment, hipErrorOutOfMemory);
  required(pitch) = roundUp(width, pitchAlignment);
  allocateTo(pointer, MemoryKind::Device, checkedSize(*pitch, height, 0, hipErrorOutOfMemory));
}

std::shared_ptr<const Allocation> holding(const void *pointer, hipError_t ifUnknown = hipErrorInvalidValue) {
  std::shared_ptr<const Allocation> allocation = allocations().find(pointer);
  require(allocation != nullptr, ifUnknown);
  return allocation;
}

void freeMemory(void *pointer, bool hostOnly) {
  if (pointer == nullptr) return;
  refuseDuringCapture();
  if (freeGraphMemory(pointer)) return;
  const std::shared_ptr<const Allocation> allocation = holding(pointer);
  require(allocation->start == pointer &&
          (allocation->origin == Origin::Allocated || allocation->origin == Origin::Pool ||
           allocation->origin == Origin::Imported));
  require(!hostOnly || allocation->kind != MemoryKind::Device);
  release(*allocation);
  allocation->context->checkFault();
}

hipMemoryType memoryTypeOf(MemoryKind kind) {
  if (kind == MemoryKind::Device) return hipMemoryTypeDevice;
  return kind == MemoryKind::Managed ? hipMemoryTypeManaged : hipMemoryTypeHost;
}

hipPointerAttribute_t attributesOf(const Allocation &allocation, const void *pointer) {
  const bool onDevice = allocation.kind == MemoryKind::Device;
  const bool managed = allocation.kind == MemoryKind::Managed;
  return {.type = memoryTypeOf(allocation.kind),
          .device = allocation.context != nullptr ? allocation.context->ordinal : 0,
          .devicePointer = const_cast<void *>(pointer),
          .hostPointer = onDevice ? nullptr : const_cast<void *>(pointer),
          .isManaged = managed ? 1 : 0,
          .allocationFlags = allocation.flags};
}

void storeAttribute(void *value, hipPointer_attribute attribute, const Allocation &allocation, const void *pointer) {
  const hipPointerAttribute_t all = attributesOf(allocation, pointer);
  const auto store = [value]<class T>(T result) { *static_cast<T *>(value) = result; };
  switch (attribute) {
  case HIP_POINTER_ATTRIBUTE_MEMORY_TYPE: return store(all.type);
  case HIP_POINTER_ATTRIBUTE_DEVICE_POINTER: return store(all.devicePointer);
  case HIP_POINTER_ATTRIBUTE_HOST_POINTER: require(all.hostPointer != nullptr); return store(all.hostPointer);
  case HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS: return store(std::atomic_ref(allocation.transfersWait).load());
  case HIP_POINTER_ATTRIBUTE_BUFFER_ID: return store(static_cast<uint32_t>(allocation.id));
  case HIP_POINTER_ATTRIBUTE_IS_MANAGED: return store(all.isManaged != 0);
  case HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL: return store(all.device);
  case HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR: return store(allocation.start);
  case HIP_POINTER_ATTRIBUTE_RANGE_SIZE: return store(allocation.bytes);
  case HIP_POINTER_ATTRIBUTE_MAPPED: return store(true);
  case HIP_POINTER_ATTRIBUTE_ACCESS_FLAGS: return store(allocation.flags);
  case HIP_POINTER_ATTRIBUTE_MEMPOOL_HANDLE: return store(allocation.pool ? allocation.pool->handle : nullptr);
  default:
    require(attribute >= HIP_POINTER_ATTRIBUTE_CONTEXT && attribute <= HIP_POINTER_ATTRIBUTE_MEMPOOL_HANDLE);
    throw Error(hipErrorNotSupported);
  }
}

} // namespace

hipError_t hipMalloc(void **pointer, size_t bytes) {
  return api([&] { allocateTo(pointer, MemoryKind::Device, bytes); });
}

hipError_t hipExtMallocWithFlags(void **pointer, size_t bytes, unsigned flags) {
  return api([&] {
    require(flags <= hipDeviceMallocContiguous && (flags != hipMallocSignalMemory || bytes == sizeof(uint64_t)));
    allocateTo(pointer, flags == hipMallocSignalMemory ? MemoryKind::Pinned : MemoryKind::Device, bytes, flags);
  });
}

hipError_t hipMallocPitch(void **pointer, size_t *pitch, size_t width, size_t height) {
  return api([&] { allocatePitched(pointer, pitch, width, height); });
}

hipError_t hipMemAllocPitch(hipDeviceptr_t *pointer, size_t *pitch, size_t width, size_t height,
                            unsigned elementBytes) {
  return api([&] {
    require(width > 0 && height > 0 && (elementBytes == 4 || elementBytes == 8 || elementBytes == 16));
    allocatePitched(pointer, pitch, width, height);
  });
}

hipError_t hipMalloc3D(hipPitchedPtr *pointer, hipExtent extent) {
  return api([&] {
    required(pointer) = {.ptr = nullptr, .pitch = 0, .xsize = extent.width, .ysize = extent.height};
    allocatePitched(&pointer->ptr, &pointer->pitch, extent.width,
                    checkedSize(extent.height, extent.depth, 0, hipErrorOutOfMemory));
  });
}

hipError_t hipMallocManaged(void **pointer, size_t bytes, unsigned flags) {
  return api([&] {
    require(bytes > 0 && (flags == hipMemAttachGlobal || flags == hipMemAttachHost));
    allocateTo(pointer, MemoryKind::Managed, bytes, flags);
  });
}

hipError_t hipHostMalloc(void **pointer, size_t bytes, unsigned flags) {
  return api([&] { allocatePinned(pointer, bytes, flags); });
}
hipError_t hipHostAlloc(void **pointer, size_t bytes, unsigned flags) {
  return api([&] { allocatePinned(pointer, bytes, flags); });
}
hipError_t hipExtHostAlloc(void **pointer, size_t bytes, unsigned flags) {
  return api([&] { allocatePinned(pointer, bytes, flags); });
}
hipError_t hipMallocHost(void **pointer, size_t bytes) {
  return api([&] { allocatePinned(pointer, bytes, 0); });
}
hipError_t hipMemAllocHost(void **pointer, size_t bytes) {
  return api([&] { allocatePinned(pointer, bytes, 0); });
}
hipError_t hipFree(void *pointer) {
  return api([&] { freeMemory(pointer, false); });
}
hipError_t hipHostFree(void *pointer) {
  return api([&] { freeMemory(pointer, true); });
}
hipError_t hipFreeHost(void *pointer) {
  return api([&] { freeMemory(pointer, true); });
}

hipError_t hipHostRegister(void *pointer, size_t bytes, unsigned flags) {
  return api([&] {
    require(pointer != nullptr && bytes > 0 && bytes <= INTPTR_MAX &&
            (flags & ~hipExtHostRegisterUncached) < 2 * hipHostRegisterReadOnly);
    require(isMappedOnHost(pointer, bytes));
    registerHostMemory(currentContext(), pointer, bytes, flags);
  });
}

hipError_t hipHostUnregister(void *pointer) {
  return api([&] {
    require(pointer != nullptr);
    const std::shared_ptr<const Allocation> allocation = holding(pointer, hipErrorHostMemoryNotRegistered);
    require(allocation->origin == Origin::Registered && allocation->start == pointer, hipErrorHostMemoryNotRegistered);
    release(*allocation);
  });
}

hipError_t hipMemGetInfo(size_t *freeBytes, size_t *totalBytes) {
  return api([&] {
    Device &device = currentContext().device;
    if (freeBytes != nullptr) *freeBytes = device.freeMemoryBytes();
    if (totalBytes != nullptr) *totalBytes = device.info().totalMemoryBytes;
  });
}

hipError_t hipHostGetDevicePointer(void **devicePointer, void *hostPointer, unsigned flags) {
  return answer(devicePointer, [&] {
    require(flags == 0 && holding(hostPointer)->kind != MemoryKind::Device);
    return hostPointer;
  });
}

hipError_t hipHostGetFlags(unsigned *flags, void *pointer) {
  return answer(flags, [&] {
    const std::shared_ptr<const Allocation> allocation = holding(pointer);
    require(allocation->kind == MemoryKind::Pinned);
    return allocation->flags;
  });
}

hipError_t hipMemPtrGetInfo(void *pointer, size_t *bytes) {
  return answer(bytes, [&] { return holding(pointer)->bytes; });
}

hipError_t hipMemGetAddressRange(hipDeviceptr_t *start, size_t *bytes, hipDeviceptr_t pointer) {
  return api([&] {
    const std::shared_ptr<const Allocation> allocation = holding(pointer, hipErrorNotFound);
    if (start != nullptr) *start = allocation->start;
    if (bytes != nullptr) *bytes = allocation->bytes;
  });
}

hipError_t hipPointerGetAttributes(hipPointerAttribute_t *attributes, const void *pointer) {
  return answer(attributes, [&]() -> hipPointerAttribute_t {
    if (const std::shared_ptr<const Allocation> allocation = allocations().find(pointer))
      return attributesOf(*allocation, pointer);
    return {hipMemoryTypeUnregistered, hipInvalidDeviceId, nullptr, nullptr, 0, 0};
  });
}

hipError_t hipPointerGetAttribute(void *value, hipPointer_attribute attribute, hipDeviceptr_t pointer) {
  return api([&] {
    require(value != nullptr);
    if (attribute == HIP_POINTER_ATTRIBUTE_MEMORY_TYPE && isArray(pointer))
      *static_cast<hipMemoryType *>(value) = hipMemoryTypeArray;
    else
      storeAttribute(value, attribute, *holding(pointer), pointer);
  });
}

// An attribute that the pointer does not have is no error here, and its value is left alone.
hipError_t hipDrvPointerGetAttributes(unsigned count, hipPointer_attribute *attributes, void **values,
                                      hipDeviceptr_t pointer) {
  return api([&] {
    require(count > 0 && attributes != nullptr && values != nullptr && pointer != nullptr);
    const std::shared_ptr<const Allocation> allocation = allocations().find(pointer);
    for (unsigned index = 0; index < count; ++index) {
      require(values[index] != nullptr);
      if (!allocation && attributes[index] == HIP_POINTER_ATTRIBUTE_MEMORY_TYPE)
        *static_cast<hipMemoryType *>(values[index]) = hipMemoryTypeUnregistered;
      try {
        if (allocation) storeAttribute(values[index], attributes[index], *allocation, pointer);
      } catch (const Error &) {
        continue;
      }
    }
  });
}

hipError_t hipPointerSetAttribute(const void *value, hipPointer_attribute attribute, hipDeviceptr_t pointer) {
  return api([&] {
    require(value != nullptr && pointer != nullptr && attribute == HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS);
    const std::shared_ptr<const Allocation> allocation = allocations().findToChange(pointer);
    require(allocation != nullptr, hipErrorInvalidDevicePointer);
    std::atomic_ref(allocation->transfersWait) = *static_cast<const unsigned char *>(value) != 0;
  });
}
