#include "runtime/core/memory_pool.hpp"

#include "runtime/core/context.hpp"

namespace hiptide {

void *MemoryPool::allocate(size_t bytes, const Stream &stream) {
  context.checkFault();
  const std::scoped_lock lock(mutex);
  std::byte *start = reuse(bytes, stream);
  if (start == nullptr) start = reserve(bytes);
  count(hipMemPoolAttrUsedMemCurrent, hipMemPoolAttrUsedMemHigh, bytes);
  allocations().add(
      {.start = start, .bytes = bytes, .origin = Origin::Pool, .context = &context, .pool = shared_from_this()});
  return start;
}

std::byte *MemoryPool::reuse(size_t bytes, const Stream &stream) {
  for (auto [block, end] = freeBlocks.equal_range(bytes); block != end; ++block)
    if (block->second.streamId == stream.id ||
        (attributes[hipMemPoolReuseAllowOpportunistic] != 0 && block->second.isUnused()))
      return freeBlocks.extract(block).mapped().start;
  return nullptr;
}

std::byte *MemoryPool::reserve(size_t bytes) {
  // Blocks of sizes that are no longer asked for must not pile up between synchronizations.
  trimTo(std::max(attributes[hipMemPoolAttrReleaseThreshold], 2 * attributes[hipMemPoolAttrUsedMemHigh]));
  const auto allocateWithinLimit = [&] {
    require(maxBytes == 0 || bytes <= maxBytes - attributes[hipMemPoolAttrReservedMemCurrent], hipErrorOutOfMemory);
    return context.device.allocate(MemoryKind::Device, bytes);
  };
  void *start = nullptr;
  try {
    start = allocateWithinLimit();
  } catch (const Error &) {
    for (const auto &[size, block] : freeBlocks)
      if (block.freed) block.freed->wait();
    trimTo(0);
    start = allocateWithinLimit();
  }
  count(hipMemPoolAttrReservedMemCurrent, hipMemPoolAttrReservedMemHigh, bytes);
  return static_cast<std::byte *>(start);
}

void MemoryPool::takeBack(const Allocation &allocation, Stream *stream) {
  FreeBlock block{allocation.start, stream != nullptr ? stream->id : 0,
                  stream != nullptr ? stream->mark(false) : nullptr};
  {
    const std::scoped_lock lock(mutex);
    attributes[hipMemPoolAttrUsedMemCurrent] -= allocation.bytes;
    freeBlocks.emplace(allocation.bytes, std::move(block));
  }
  if (stream == nullptr) trim();
  context.watchPool(shared_from_this());
}

void MemoryPool::trim(std::optional<size_t> keptBytes) {
  const std::scoped_lock lock(mutex);
  trimTo(keptBytes.value_or(attributes[hipMemPoolAttrReleaseThreshold]));
}

bool MemoryPool::canShrink() {
  const std::scoped_lock lock(mutex);
  return !freeBlocks.empty();
}

void MemoryPool::trimTo(size_t keptBytes) {
  uint64_t &reserved = attributes[hipMemPoolAttrReservedMemCurrent];
  for (auto block = freeBlocks.begin(); block != freeBlocks.end() && reserved > keptBytes;) {
    if (!block->second.isUnused()) {
      ++block;
      continue;
    }
    context.device.release(MemoryKind::Device, block->second.start, block->first);
    reserved -= block->first;
    block = freeBlocks.erase(block);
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
