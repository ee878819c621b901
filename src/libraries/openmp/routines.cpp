// The `omp_target_*` routines. Device addresses are HIP's, so they may be passed either way.
#include "libraries/openmp/dependences.hpp"
#include "libraries/openmp/failure.hpp"
#include "libraries/openmp/program.hpp"

#include <climits>
#include <cstring>

namespace hiptide::openmp {
namespace {

constexpr int failed = -1;

/// Runs `work` with the device current and locked, or gives `onHost`.
template <class Result, class Work> Result withDevice(int number, Result onHost, Result onFailure, const Work &work) {
  return runOrGive(onFailure, [&]() -> Result {
    Device *device = findDevice(number);
    if (!device) return onHost;
    const CurrentDevice current(number);
    const std::scoped_lock lock(device->mutex);
    return work(*device);
  });
}

/// A box within two arrays, whose last axis is contiguous.
struct Box {
  size_t elementBytes;
  int axes;
  const size_t *volume;
  const size_t *toOffsets;
  const size_t *fromOffsets;
  const size_t *toExtents;
  const size_t *fromExtents;
};

class Copier {
public:
  Copier(int toDevice, int fromDevice) {
    const Device *to = findDevice(toDevice);
    const Device *from = findDevice(fromDevice);
    if (to || from) current.emplace((to ? to : from)->number);
  }

  void copy(char *to, const char *from, size_t bytes) {
    if (current)
      queueCopy(to, from, bytes, hipMemcpyDefault);
    else
      std::memmove(to, from, bytes);
  }

  /// The indices count elements of the axes before `axis`.
  void copyBox(char *to, const char *from, const Box &box, int axis = 0, size_t toIndex = 0, size_t fromIndex = 0) {
    toIndex = toIndex * box.toExtents[axis] + box.toOffsets[axis];
    fromIndex = fromIndex * box.fromExtents[axis] + box.fromOffsets[axis];
    if (axis + 1 == box.axes)
      return copy(to + toIndex * box.elementBytes, from + fromIndex * box.elementBytes,
                  box.volume[axis] * box.elementBytes);
    for (size_t step = 0; step < box.volume[axis]; ++step)
      copyBox(to, from, box, axis + 1, toIndex + step, fromIndex + step);
  }

  int finish() {
    if (current) waitForQueue("omp_target_memcpy");
    return 0;
  }

private:
  std::optional<CurrentDevice> current;
};

void waitForObjects(int count, Dependence **objects) {
  for (int index = 0; index < count; ++index) waitFor(objects[index], int(objects[index][-1].address));
}

template <class Allocate> void *allocateOn(int number, size_t bytes, const Allocate &allocate) {
  return runOrGive<void *>(nullptr, [&]() -> void * {
    if (bytes == 0) return nullptr;
    if (!findDevice(number)) return std::malloc(bytes);
    const CurrentDevice current(number);
    void *memory = nullptr;
    return allocate(&memory) == hipSuccess ? memory : nullptr;
  });
}

void freeOn(int number, void *memory, hipError_t (*release)(void *)) {
  runOrExit(nullptr, [&] {
    if (!findDevice(number)) return std::free(memory);
    require(release(memory), "omp_target_free");
  });
}

} // namespace

#pragma GCC visibility push(default)
extern "C" {

void *omp_target_alloc(size_t bytes, int number) {
  return allocateOn(number, bytes, [&](void **memory) { return hipMalloc(memory, bytes); });
}
void omp_target_free(void *memory, int number) { freeOn(number, memory, hipFree); }

// libomp's allocators for the `llvm_omp_target_*_mem_space` spaces look these up.
void *llvm_omp_target_alloc_device(size_t bytes, int number) { return omp_target_alloc(bytes, number); }
void *llvm_omp_target_alloc_host(size_t bytes, int number) {
  return allocateOn(number, bytes, [&](void **memory) { return hipHostMalloc(memory, bytes, 0); });
}
void *llvm_omp_target_alloc_shared(size_t bytes, int number) {
  return allocateOn(number, bytes, [&](void **memory) { return hipMallocManaged(memory, bytes, hipMemAttachGlobal); });
}
void llvm_omp_target_free_device(void *memory, int number) { freeOn(number, memory, hipFree); }
void llvm_omp_target_free_host(void *memory, int number) { freeOn(number, memory, hipHostFree); }
void llvm_omp_target_free_shared(void *memory, int number) { freeOn(number, memory, hipFree); }

void *omp_get_mapped_ptr(const void *pointer, int number) {
  void *same = const_cast<void *>(pointer);
  return withDevice<void *>(number, same, nullptr, [&](Device &device) -> void * {
    Mapping *mapping = device.mappings.findHolding(pointer, 0);
    if (!mapping) return sharesMemory(device) ? same : nullptr;
    mapping->mayMove = false;
    return mapping->translate(pointer);
  });
}

int omp_target_is_present(const void *pointer, int number) {
  return pointer &&
         withDevice(number, true, false, [&](Device &device) { return device.mappings.findHolding(pointer, 0); });
}

int omp_target_is_accessible(const void *pointer, size_t /*bytes*/, int number) {
  return pointer && withDevice(number, true, false, [&](Device &device) {
           hipPointerAttribute_t attributes{};
           return device.reachesHostMemory || (hipPointerGetAttributes(&attributes, pointer) == hipSuccess &&
                                               attributes.type != hipMemoryTypeUnregistered);
         });
}

int omp_target_associate_ptr(const void *host, const void *memory, size_t bytes, size_t offset, int number) {
  if (!host || !memory || bytes == 0) return failed;
  char *start = static_cast<char *>(const_cast<void *>(host));
  char *address = static_cast<char *>(const_cast<void *>(memory)) + offset;
  return withDevice(number, failed, failed, [&](Device &device) {
    if (const Mapping *old = device.mappings.findOverlapping(host, bytes))
      return old->host == start && old->bytes == bytes && old->device == address ? 0 : failed;
    device.mappings.add({.host = start, .bytes = bytes, .base = start, .device = address, .isPermanent = true});
    return 0;
  });
}

int omp_target_disassociate_ptr(const void *host, int number) {
  return withDevice(number, failed, failed, [&](Device &device) {
    Mapping *mapping = device.mappings.findHolding(host, 0);
    if (!mapping || mapping->host != host || !mapping->isPermanent || mapping->holds > 0) return failed;
    device.mappings.remove(*mapping);
    return 0;
  });
}

int omp_target_memcpy(char *to, const char *from, size_t bytes, size_t toOffset, size_t fromOffset, int toDevice,
                      int fromDevice) {
  if (bytes == 0) return 0;
  if (!to || !from) return failed;
  return runOrGive(failed, [&] {
    Copier copier(toDevice, fromDevice);
    copier.copy(to + toOffset, from + fromOffset, bytes);
    return copier.finish();
  });
}

int omp_target_memcpy_rect(char *to, const char *from, size_t elementBytes, int axes, const size_t *volume,
                           const size_t *toOffsets, const size_t *fromOffsets, const size_t *toExtents,
                           const size_t *fromExtents, int toDevice, int fromDevice) {
  // That asks how many axes are supported.
  if (!to && !from) return INT_MAX;
  if (!to || !from || axes < 1 || !volume || !toOffsets || !fromOffsets || !toExtents || !fromExtents) return failed;
  return runOrGive(failed, [&] {
    Copier copier(toDevice, fromDevice);
    copier.copyBox(to, from, {elementBytes, axes, volume, toOffsets, fromOffsets, toExtents, fromExtents});
    return copier.finish();
  });
}

void *omp_target_memset(void *memory, int value, size_t bytes, int number) {
  return runOrExit(nullptr, [&] {
    if (!findDevice(number)) return std::memset(memory, value, bytes);
    const CurrentDevice current(number);
    require(hipMemsetAsync(memory, value, bytes, hipStreamPerThread), "omp_target_memset");
    waitForQueue("omp_target_memset");
    return memory;
  });
}

int omp_target_memcpy_async(char *to, const char *from, size_t bytes, size_t toOffset, size_t fromOffset, int toDevice,
                            int fromDevice, int count, Dependence **objects) {
  waitForObjects(count, objects);
  return omp_target_memcpy(to, from, bytes, toOffset, fromOffset, toDevice, fromDevice);
}

int omp_target_memcpy_rect_async(char *to, const char *from, size_t elementBytes, int axes, const size_t *volume,
                                 const size_t *toOffsets, const size_t *fromOffsets, const size_t *toExtents,
                                 const size_t *fromExtents, int toDevice, int fromDevice, int count,
                                 Dependence **objects) {
  waitForObjects(count, objects);
  return omp_target_memcpy_rect(to, from, elementBytes, axes, volume, toOffsets, fromOffsets, toExtents, fromExtents,
                                toDevice, fromDevice);
}

void *omp_target_memset_async(void *memory, int value, size_t bytes, int number, int count, Dependence **objects) {
  waitForObjects(count, objects);
  return omp_target_memset(memory, value, bytes, number);
}

} // extern "C"
#pragma GCC visibility pop

} // namespace hiptide::openmp
