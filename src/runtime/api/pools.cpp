#include "runtime/api/capture.hpp"
#include "runtime/core/lifetime.hpp"
#include "runtime/core/memory_pool.hpp"

using namespace hiptide;

namespace {

HandleTable<hipMemPool_t, MemoryPool> &pools() { return perProcess<HandleTable<hipMemPool_t, MemoryPool>>(); }
MemoryPool &poolOf(hipMemPool_t handle) { return pools().get(handle, hipErrorInvalidValue); }

hipMemPool_t createPool(Context &context, size_t maxBytes) {
  const auto pool = std::make_shared<MemoryPool>(context, maxBytes);
  return pool->handle = pools().add(pool);
}

hipMemPool_t defaultPoolOf(Context &context) {
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  if (context.defaultPool == nullptr) context.defaultPool = createPool(context, 0);
  return context.defaultPool;
}

hipMemPool_t currentPoolOf(Context &context) {
  hipMemPool_t chosen = context.chosenPool;
  return pools().find(chosen) != nullptr ? chosen : defaultPoolOf(context);
}

void allocateFrom(hipMemPool_t pool, void **pointer, size_t bytes, hipStream_t stream) {
  required(pointer) = nullptr;
  MemoryPool &source = poolOf(pool);
  if (bytes == 0) return;
  const bool wasCaptured = captured(stream, [&] {
    MemoryAllocation work = allocateForGraph(source.context, bytes);
    *pointer = work.parameters.dptr;
    return work;
  });
  if (!wasCaptured) *pointer = source.allocate(bytes, liveStreamOf(stream));
}

/// The first three attributes are an `int` each, and the rest 64 bits.
bool isSwitch(hipMemPoolAttr attribute) {
  require(attribute >= hipMemPoolReuseFollowEventDependencies && attribute <= hipMemPoolAttrUsedMemHigh);
  return attribute < hipMemPoolAttrReleaseThreshold;
}

} // namespace

hipError_t hipMallocAsync(void **pointer, size_t bytes, hipStream_t stream) {
  return api([&] { allocateFrom(currentPoolOf(streamOf(stream).context), pointer, bytes, stream); });
}

hipError_t hipMallocFromPoolAsync(void **pointer, size_t bytes, hipMemPool_t pool, hipStream_t stream) {
  return api([&] { allocateFrom(pool, pointer, bytes, stream); });
}

hipError_t hipFreeAsync(void *pointer, hipStream_t stream) {
  return api([&] {
    if (pointer == nullptr || captured(stream, [&] { return MemoryRelease{pointer}; })) return;
    Stream &target = liveStreamOf(stream);
    if (freeGraphMemory(pointer)) return;
    const std::shared_ptr<const Allocation> allocation = allocations().find(pointer);
    require(allocation && allocation->start == pointer &&
            (allocation->pool || allocation->origin == Origin::Allocated));
    if (!allocation->pool) {
      target.synchronize();
      return release(*allocation);
    }
    require(allocations().remove(pointer));
    allocation->pool->takeBack(*allocation, &target);
  });
}

hipError_t hipMemPoolCreate(hipMemPool_t *pool, const hipMemPoolProps *properties) {
  return answer(pool, [&] {
    const hipMemLocation location = required(properties).location;
    require(properties->allocType == hipMemAllocationTypePinned && location.type == hipMemLocationTypeDevice);
    require(static_cast<size_t>(location.id) < platform().contexts().size());
    if (properties->handleTypes != hipMemHandleTypeNone)
      throw Error(hipErrorNotSupported, "a memory pool cannot be shared between processes");
    return createPool(contextOf(location.id), properties->maxSize);
  });
}

hipError_t hipMemPoolDestroy(hipMemPool_t pool) {
  return api([&] {
    require(pool != poolOf(pool).context.defaultPool);
    // It lives on until its last block has gone back.
    const std::shared_ptr<MemoryPool> removed = pools().remove(pool, hipErrorInvalidValue);
    removed->setAttribute(hipMemPoolAttrReleaseThreshold, 0);
    removed->trim();
  });
}

hipError_t hipMemPoolTrimTo(hipMemPool_t pool, size_t bytesToKeep) {
  return api([&] { poolOf(pool).trim(bytesToKeep); });
}

hipError_t hipMemPoolGetAttribute(hipMemPool_t pool, hipMemPoolAttr attribute, void *value) {
  return api([&] {
    if (isSwitch(attribute))
      required(static_cast<int *>(value)) = static_cast<int>(poolOf(pool).attribute(attribute));
    else
      required(static_cast<uint64_t *>(value)) = poolOf(pool).attribute(attribute);
  });
}

hipError_t hipMemPoolSetAttribute(hipMemPool_t pool, hipMemPoolAttr attribute, void *value) {
  return api([&] {
    const uint64_t number =
        isSwitch(attribute) ? required(static_cast<int *>(value)) : required(static_cast<uint64_t *>(value));
    // Of the counters, only a high-water mark can be set, and only back to zero.
    const bool isHighWaterMark = attribute == hipMemPoolAttrReservedMemHigh || attribute == hipMemPoolAttrUsedMemHigh;
    require(attribute <= hipMemPoolAttrReleaseThreshold || (isHighWaterMark && number == 0));
    poolOf(pool).setAttribute(attribute, number);
  });
}

hipError_t hipDeviceGetDefaultMemPool(hipMemPool_t *pool, int device) {
  return answer(pool, [&] { return defaultPoolOf(contextOf(device)); });
}
hipError_t hipDeviceGetMemPool(hipMemPool_t *pool, int device) {
  return answer(pool, [&] { return currentPoolOf(contextOf(device)); });
}

hipError_t hipDeviceSetMemPool(int device, hipMemPool_t pool) {
  return api([&] {
    require(&poolOf(pool).context == &contextOf(device), hipErrorInvalidDevice);
    contextOf(device).chosenPool = pool;
  });
}
