// The attributes of pointers. A caller gives no size with the place for a value, so each has exactly the width that
// ROCm 7 stores, or in a CUDA program the one that CUDA does.
#include "runtime/api/arrays.hpp"
#include "runtime/api/devices.hpp"
#include "runtime/api/entry.hpp"
#include "runtime/core/memory_pool.hpp"
#include "runtime/core/program.hpp"

#include <cstring>

using namespace hiptide;

namespace {

hipMemoryType memoryTypeOf(MemoryKind kind) {
  if (kind == MemoryKind::Device) return hipMemoryTypeDevice;
  return kind == MemoryKind::Managed ? hipMemoryTypeManaged : hipMemoryTypeHost;
}

/// `allocation` is null for memory that HIP does not know.
hipPointerAttribute_t attributesOf(const Allocation *allocation, const void *pointer) {
  if (allocation == nullptr) return {hipMemoryTypeUnregistered, hipInvalidDeviceId, nullptr, nullptr, 0, 0};
  const bool onDevice = allocation->kind == MemoryKind::Device;
  const bool managed = allocation->kind == MemoryKind::Managed;
  return {.type = memoryTypeOf(allocation->kind),
          .device = allocation->context != nullptr ? allocation->context->ordinal : 0,
          .devicePointer = const_cast<void *>(pointer),
          .hostPointer = onDevice ? nullptr : const_cast<void *>(pointer),
          .isManaged = managed ? 1 : 0,
          .allocationFlags = allocation->flags};
}

template <class T> void store(void *place, T value) {
  std::memcpy(place, static_cast<const void *>(&value), sizeof(T));
}

void storeNumber(void *place, uint64_t number) {
  if (isCudaProgram()) return store(place, number);
  store(place, static_cast<uint32_t>(number));
}

/// Memory that HIP does not know gets zeros. Gives false, and stores nothing, for an attribute that no memory has.
bool storeAttribute(void *place, hipPointer_attribute attribute, const Allocation *known, const void *pointer) {
  const Allocation none;
  const Allocation &allocation = known != nullptr ? *known : none;
  const hipPointerAttribute_t all = attributesOf(known, pointer);
  const bool isExportable = all.type == hipMemoryTypeDevice && allocation.origin == Origin::Allocated;
  switch (attribute) {
  case HIP_POINTER_ATTRIBUTE_CONTEXT: store(place, known != nullptr ? contextHandleOf(all.device) : nullptr); break;
  case HIP_POINTER_ATTRIBUTE_MEMORY_TYPE: store(place, all.type); break;
  case HIP_POINTER_ATTRIBUTE_DEVICE_POINTER: store(place, all.devicePointer); break;
  case HIP_POINTER_ATTRIBUTE_HOST_POINTER: store(place, all.hostPointer); break;
  case HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS: store(place, std::atomic_ref(allocation.transfersWait).load()); break;
  case HIP_POINTER_ATTRIBUTE_BUFFER_ID: storeNumber(place, allocation.id); break;
  case HIP_POINTER_ATTRIBUTE_IS_MANAGED: store(place, all.isManaged != 0); break;
  case HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL: store(place, all.device); break;
  case HIP_POINTER_ATTRIBUTE_IS_LEGACY_HIP_IPC_CAPABLE: store(place, isExportable ? 1 : 0); break;
  case HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR: store(place, allocation.start); break;
  case HIP_POINTER_ATTRIBUTE_RANGE_SIZE:
    if (allocation.bytes > UINT32_MAX && !isCudaProgram())
      throw Error(hipErrorInvalidValue, "HIP_POINTER_ATTRIBUTE_RANGE_SIZE has 32 bits, too few for " +
                                            std::to_string(allocation.bytes) + " bytes: call hipMemGetAddressRange");
    storeNumber(place, allocation.bytes);
    break;
  case HIP_POINTER_ATTRIBUTE_MAPPED: store(place, known != nullptr); break;
  case HIP_POINTER_ATTRIBUTE_ACCESS_FLAGS: store(place, allocation.flags); break;
  case HIP_POINTER_ATTRIBUTE_MEMPOOL_HANDLE: store(place, allocation.pool ? allocation.pool->handle : nullptr); break;
  default: return false;
  }
  return true;
}

} // namespace

hipError_t hipPointerGetAttributes(hipPointerAttribute_t *attributes, const void *pointer) {
  return answer(attributes, [&] { return attributesOf(allocations().find(pointer).get(), pointer); });
}

hipError_t hipPointerGetAttribute(void *value, hipPointer_attribute attribute, hipDeviceptr_t pointer) {
  return api([&] {
    require(value != nullptr && pointer != nullptr);
    require(attribute >= HIP_POINTER_ATTRIBUTE_CONTEXT && attribute <= HIP_POINTER_ATTRIBUTE_MEMPOOL_HANDLE);
    if (attribute == HIP_POINTER_ATTRIBUTE_MEMORY_TYPE && isArray(pointer)) return store(value, hipMemoryTypeArray);
    const std::shared_ptr<const Allocation> allocation = allocations().find(pointer);
    const bool isStored = storeAttribute(value, attribute, allocation.get(), pointer);
    require(allocation != nullptr);
    require(isStored, hipErrorNotSupported);
    require(attribute != HIP_POINTER_ATTRIBUTE_HOST_POINTER || allocation->kind != MemoryKind::Device);
  });
}

// Neither unknown memory nor an unknown attribute is an error here.
hipError_t hipDrvPointerGetAttributes(unsigned count, hipPointer_attribute *attributes, void **values,
                                      hipDeviceptr_t pointer) {
  return api([&] {
    require(count > 0 && attributes != nullptr && values != nullptr && pointer != nullptr);
    const std::shared_ptr<const Allocation> allocation = allocations().find(pointer);
    for (unsigned index = 0; index < count; ++index) {
      require(values[index] != nullptr);
      storeAttribute(values[index], attributes[index], allocation.get(), pointer);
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
