// Allocation and registration, and questions about their ranges.
#include "runtime/api/capture.hpp"
#include "runtime/core/arithmetic.hpp"
#include "runtime/core/memory_pool.hpp"
#include "runtime/core/program.hpp"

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

/// ROCm lets a program register an address again, as one does that has freed the memory there without unregistering it.
/// The new registration takes the place of the old, whose pages may have gone. Gives the size that serves for both.
size_t dropEarlierRegistration(void *start, size_t bytes) {
  const std::shared_ptr<const Allocation> earlier = allocations().find(start);
  if (!earlier || earlier->origin != Origin::Registered || earlier->start != start || isCudaProgram()) return bytes;
  release(*earlier);
  return isMappedOnHost(start, earlier->bytes) ? std::max(bytes, earlier->bytes) : bytes;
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
    registerHostMemory(currentContext(), pointer, dropEarlierRegistration(pointer, bytes), flags);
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
