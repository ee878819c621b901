#include "runtime/core/memory_pool.hpp"

#include "runtime/core/context.hpp"

namespace hiptide {

void *MemoryPool::allocate(size_t bytes, const Stream &stream) {
  context.checkFault();
  const std::scoped_lock lock(mutex);
  const std::optional<FreeBlocks::Block> reused = reuse(bytes, stream);
  std::byte *start = reused ? reused->start : reserve(bytes);
  if (reused && reused->bytes > bytes) largerBlocks[start] = reused->bytes;
  count(hipMemPoolAttrUsedMemCurrent, hipMemPoolAttrUsedMemHigh, bytes);
  allocations().add(
      {.start = start, .bytes = bytes, .origin = Origin::Pool, .context = &context, .pool = shared_from_this()});
  return start;
}

std::optional<FreeBlocks::Block> MemoryPool::reuse(size_t bytes, const Stream &stream) {
  // As in ROCm, a block may be larger by an eighth.
  const size_t most = bytes + std::min(bytes / 8, SIZE_MAX - bytes);
  if (const auto own = freeBlocks.takeFreedBefore({stream.id, UINT64_MAX}, bytes, most)) return own;
  if (attributes[hipMemPoolReuseFollowEventDependencies] != 0)
    for (const Stream::Point &point : stream.followedPoints())
      if (const auto followed = freeBlocks.takeFreedBefore(point, bytes, most)) return followed;
  if (attributes[hipMemPoolReuseAllowOpportunistic] != 0) freeBlocks.findUnused();
  return freeBlocks.takeUnused(bytes, most);
}

std::byte *MemoryPool::reserve(size_t bytes) {
  // Blocks of sizes that are no longer asked for must not pile up between synchronizations.
  constexpr uint64_t slackBytes = uint64_t{16} << 20;
  const uint64_t keptBytes =
      std::max(attributes[hipMemPoolAttrReleaseThreshold], attributes[hipMemPoolAttrUsedMemHigh] + slackBytes);
  if (attributes[hipMemPoolAttrReservedMemCurrent] > keptBytes && !context.releaseWouldWait()) trimTo(keptBytes);
  const auto allocateWithinLimit = [&] {
    require(maxBytes == 0 || bytes <= maxBytes - attributes[hipMemPoolAttrReservedMemCurrent], hipErrorOutOfMemory);
    return context.device.allocate(MemoryKind::Device, bytes);
  };
  void *start = nullptr;
  try {
    start = allocateWithinLimit();
  } catch (const Error &) {
    freeBlocks.waitUntilUnused();
    trimTo(0);
    start = allocateWithinLimit();
  }
  count(hipMemPoolAttrReservedMemCurrent, hipMemPoolAttrReservedMemHigh, bytes);
  return static_cast<std::byte *>(start);
}

void MemoryPool::takeBack(const Allocation &allocation, Stream::Point freedAt,
                          std::vector<std::shared_ptr<Marker>> lastUses) {
  {
    const std::scoped_lock lock(mutex);
    attributes[hipMemPoolAttrUsedMemCurrent] -= allocation.bytes;
    const auto larger = largerBlocks.extract(allocation.start);
    freeBlocks.add({larger ? larger.mapped() : allocation.bytes, allocation.start}, freedAt, std::move(lastUses));
  }
  if (freedAt.streamId == 0) trim();
  context.watchPool(shared_from_this());
}

void MemoryPool::trim(std::optional<size_t> keptBytes) {
  const std::scoped_lock lock(mutex);
  if (keptBytes) return trimTo(*keptBytes);
  const uint64_t threshold = attributes[hipMemPoolAttrReleaseThreshold];
  if (attributes[hipMemPoolAttrReservedMemCurrent] > threshold && !context.releaseWouldWait()) trimTo(threshold);
}

bool MemoryPool::canShrink() {
  const std::scoped_lock lock(mutex);
  return !freeBlocks.isEmpty();
}

void MemoryPool::trimTo(size_t keptBytes) {
  uint64_t &reserved = attributes[hipMemPoolAttrReservedMemCurrent];
  freeBlocks.findUnused();
  while (reserved > keptBytes) {
    const std::optional<FreeBlocks::Block> block = freeBlocks.takeUnused(0, SIZE_MAX);
    if (!block) return;
    context.device.release(MemoryKind::Device, block->start, block->bytes);
    reserved -= block->bytes;
  }
}

void MemoryPool::count(hipMemPoolAttr current, hipMemPoolAttr highest, size_t bytes) {
  attributes[current] += bytes;
  attributes[highest] = std::max(attributes[highest], attributes[current]);
}

uint64_t MemoryPool::attribute(hipMemPoolAttr which) {
  const std::scoped_lock lock(mutex);
  return attributes.at(which);
}

void MemoryPool::setAttribute(hipMemPoolAttr which, uint64_t value) {
  const std::scoped_lock lock(mutex);
  attributes.at(which) = value;
}

} // namespace hiptide
