#include "runtime/api/pools.hpp"

#include "runtime/api/capture.hpp"
#include "runtime/core/inspector.hpp"
#include "runtime/core/lifetime.hpp"

using namespace hiptide;

namespace {

HandleTable<hipMemPool_t, MemoryPool> &pools() { return perProcess<HandleTable<hipMemPool_t, MemoryPool>>(); }

hipMemPool_t defaultPoolOf(Context &context) {
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  if (context.defaultPool == nullptr) context.defaultPool = createPool(context).handle;
  return context.defaultPool;
}

hipMemPool_t currentPoolOf(Context &context) {
  hipMemPool_t chosen = context.chosenPool;
  return pools().find(chosen) != nullptr ? chosen : defaultPoolOf(context);
}

void allocateFrom(hipMemPool_t pool, void **pointer, size_t bytes, hipStream_t stream) {
  required(pointer) = nullptr;
  MemoryPool &source = poolOf(pool);
  if (source.importedFile) throw Error(hipErrorInvalidValue, "an imported memory pool cannot allocate");
  if (bytes == 0) return;
  const bool wasCaptured = captured(stream, [&] {
    MemoryAllocation work = allocateForGraph(source.context, bytes);
    *pointer = work.parameters.dptr;
    return work;
  });
  if (wasCaptured) return;
  Stream &target = liveStreamOf(stream);
  *pointer = source.allocate(bytes, target);
  inspector().noteLifetime(*target.queue, *pointer, bytes, true);
  if (inspector().isAttached) target.noteSubmission();
}

/// The first three attributes are an `int` each, and the rest 64 bits.
bool isSwitch(hipMemPoolAttr attribute) {
  require(attribute >= hipMemPoolReuseFollowEventDependencies && attribute <= hipMemPoolAttrUsedMemHigh);
  return attribute < hipMemPoolAttrReleaseThreshold;
}

} // namespace

MemoryPool &hiptide::poolOf(hipMemPool_t handle) { return pools().get(handle, hipErrorInvalidValue); }

MemoryPool &hiptide::createPool(Context &context, size_t maxBytes) {
  const auto pool = std::make_shared<MemoryPool>(context, maxBytes);
  pool->handle = pools().add(pool);
  return *pool;
}

hipError_t hipMallocAsync(void **pointer, size_t bytes, hipStream_t stream) {
  return api(
      [&] { allocateFrom(currentPoolOf(streamOf(stream, hipErrorInvalidHandle).context), pointer, bytes, stream); });
}

hipError_t hipMallocFromPoolAsync(void **pointer, size_t bytes, hipMemPool_t pool, hipStream_t stream) {
  return api([&] {
    streamOf(stream, hipErrorInvalidHandle);
    allocateFrom(pool, pointer, bytes, stream);
  });
}

hipError_t hipFreeAsync(void *pointer, hipStream_t stream) {
  return api([&] {
    if (pointer == nullptr || captured(stream, [&] { return MemoryRelease{pointer}; })) return;
    Stream &target = liveStreamOf(stream);
    if (freeGraphMemory(pointer)) return;
    const std::shared_ptr<const Allocation> allocation = allocations().find(pointer);
    require(allocation && allocation->start == pointer &&
            (allocation->pool || allocation->origin == Origin::Allocated || allocation->origin == Origin::Imported));
    if (!allocation->pool) {
      target.synchronize();
      return release(*allocation);
    }
    target.submit([&](Queue &queue) { inspector().noteLifetime(queue, pointer, allocation->bytes, false); });
    require(allocations().remove(pointer));
    const std::shared_ptr<Marker> lastUse = target.mark(false);
    allocation->pool->takeBack(*allocation, target.latestPoint(), {lastUse});
  });
}

hipError_t hipMemPoolCreate(hipMemPool_t *pool, const hipMemPoolProps *properties) {
  return answer(pool, [&] {
    require(required(properties).allocType == hipMemAllocationTypePinned);
    const bool isExportable = isShareable(properties->handleTypes);
    MemoryPool &made = createPool(contextAt(properties->location), properties->maxSize);
    made.isExportable = isExportable;
    return made.handle;
  });
}

hipError_t hipMemPoolDestroy(hipMemPool_t pool) {
  return api([&] {
    require(pool != poolOf(pool).context.defaultPool);
    // It lives on until its last block has gone back.
    const std::shared_ptr<MemoryPool> removed = pools().remove(pool, hipErrorInvalidValue);
    removed->setAttribute(hipMemPoolAttrReleaseThreshold, 0);
    removed->trim();
    removed->context.watchPool(removed);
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

hipError_t hipMemPoolSetAccess(hipMemPool_t pool, const hipMemAccessDesc *accesses, size_t count) {
  return api([&] {
    MemoryPool &target = poolOf(pool);
    require(accesses != nullptr);
    require(count <= platform().contexts().size(), hipErrorInvalidDevice);
    for (const auto &[location, flags] : std::span(accesses, count)) {
      Context &user = contextAt(location, hipErrorInvalidDevice);
      const bool opens = checked(flags) != hipMemAccessFlagsProtNone;
      if (&user == &target.context) {
        require(opens, hipErrorInvalidDevice);
        continue;
      }
      require(!opens || user.device.canAccessPeer(target.context.device), hipErrorInvalidDevice);
      // A device opens all of a peer's memory or none.
      if (opens && user.device.abilities().needsPeerAccess && !user.hasPeerAccess(target.context))
        user.setPeerAccess(target.context, true);
      user.noteUseOfMemoryOf(target.context);
      target.peerAccess[user.ordinal] = flags;
    }
  });
}

hipError_t hipMemPoolGetAccess(hipMemAccessFlags *flags, hipMemPool_t pool, hipMemLocation *location) {
  return answer(flags, [&] {
    const MemoryPool &source = poolOf(pool);
    const Context &user = contextAt(required(location));
    return &user == &source.context ? hipMemAccessFlagsProtReadWrite : source.peerAccess[user.ordinal].load();
  });
}

hipError_t hipDeviceGetDefaultMemPool(hipMemPool_t *pool, int device) {
  return answer(pool, [&] { return defaultPoolOf(contextOf(device)); });
}
hipError_t hipDeviceGetMemPool(hipMemPool_t *pool, int device) {
  return answer(pool, [&] { return currentPoolOf(contextAt({hipMemLocationTypeDevice, device})); });
}

hipError_t hipDeviceSetMemPool(int device, hipMemPool_t pool) {
  return api([&] {
    Context &context = contextAt({hipMemLocationTypeDevice, device});
    require(&poolOf(pool).context == &context, hipErrorInvalidDevice);
    context.chosenPool = pool;
  });
}

hipError_t hipMemGetMemPool(hipMemPool_t *pool, hipMemLocation *location, hipMemAllocationType type) {
  return answer(pool, [&] {
    require(type == hipMemAllocationTypePinned);
    return currentPoolOf(contextAt(required(location)));
  });
}

hipError_t hipMemSetMemPool(hipMemLocation *location, hipMemAllocationType type, hipMemPool_t pool) {
  return api([&] {
    require(type == hipMemAllocationTypePinned);
    return hipDeviceSetMemPool(contextAt(required(location)).ordinal, pool);
  });
}
