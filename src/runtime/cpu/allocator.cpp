#include "runtime/cpu/allocator.hpp"

#include "runtime/core/allocations.hpp"
#include "runtime/core/arithmetic.hpp"
#include "runtime/core/inspector.hpp"
#include "runtime/core/lifetime.hpp"
#include "runtime/cpu/shared_pages.hpp"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <malloc.h>

namespace hiptide::cpu {
namespace {

constexpr size_t alignment = 256;
constexpr size_t smallPageBytes = 4096;
constexpr size_t hugePageBytes = size_t{2} << 20;
constexpr size_t largestSmallBytes = size_t{4} << 20;
constexpr size_t mostFreedBytes = size_t{32} << 20;
constexpr size_t arenaBytes = size_t{32} << 20;
constexpr size_t marginBytes = allocationSlackBytes;

/// What a block takes of an arena. The gap after it forgives a small overrun, and staggers the next.
size_t strideOf(size_t bytes, bool hasGap) {
  const size_t gap = bytes >= 4 * smallPageBytes ? 5 * alignment : alignment;
  return roundUp(bytes, alignment) + (hasGap ? gap : 0);
}

/// Whole pages go back to the system, which gives zeros at the next touch.
void makeZeros(std::byte *start, size_t bytes) {
  const auto address = reinterpret_cast<uintptr_t>(start);
  const size_t head = std::min(bytes, roundUp(address, pageBytes()) - address);
  size_t whole = (bytes - head) / pageBytes() * pageBytes();
  if (whole > 0) perProcess<SharedPages>().forget(start + head, whole);
  // The system keeps pages that the program has locked.
  if (whole > 0 && madvise(start + head, whole, MADV_DONTNEED) != 0) whole = 0;
  std::memset(start, 0, head);
  std::memset(start + head + whole, 0, bytes - head - whole);
}

/// The system would soon fill the gap in a huge page that is partly in use, so such a page must stay in small ones.
void allowHugePagesOnlyWhereFree(std::span<std::byte> gap, std::span<std::byte> freeAround) {
  std::byte *page = gap.data() - reinterpret_cast<uintptr_t>(gap.data()) % hugePageBytes;
  for (; page < gap.data() + gap.size(); page += hugePageBytes) {
    const bool isFree = page >= freeAround.data() && page + hugePageBytes <= freeAround.data() + freeAround.size();
    // The pages that neighbouring gaps share are still resident.
    if (isFree) makeZeros(page, hugePageBytes);
    madvise(page, hugePageBytes, isFree ? MADV_HUGEPAGE : MADV_NOHUGEPAGE);
  }
}

struct HugeRegion {
  Mapping mapping;
  std::byte *start;
};

/// `bytes` that start on a huge page, with a margin on both sides.
HugeRegion mapHugeRegion(size_t bytes) {
  // The tail gets small pages if a huge one would waste more than an eighth of the whole.
  const size_t hugeBytes = std::min(roundUp(bytes, hugePageBytes), (bytes + bytes / 8) / hugePageBytes * hugePageBytes);
  Mapping mapping(std::max(bytes, hugeBytes) + hugePageBytes + 2 * marginBytes);
  const auto address = reinterpret_cast<uintptr_t>(mapping.data());
  std::byte *start = mapping.data() + (roundUp(address + marginBytes, hugePageBytes) - address);
  madvise(start, hugeBytes, MADV_HUGEPAGE);
  return {std::move(mapping), start};
}

} // namespace

void *Allocator::allocate(size_t bytes) {
  return bytes <= largestSmallBytes ? allocateSmall(bytes) : allocateLarge(bytes);
}

/// Sixteen successive values differ both within a page and in the page's number.
size_t Allocator::nextStagger() { return staggers++ % 16 * (smallPageBytes + 5 * alignment); }

void *Allocator::allocateSmall(size_t bytes) {
  const bool isTiny = bytes < tinyBlockBytes;
  std::unique_lock lock(mutex);
  // The checker tells by the gap that an access has left its block.
  const bool hasGap = !isTiny || tinyWithGaps.size() < fewTinyBlocks || inspector().checksAccesses;
  const size_t stride = strideOf(bytes, hasGap);
  std::byte *used = freed.take(stride);
  std::byte *start = used != nullptr ? used : takeZeroed(stride);
  if (isTiny && hasGap) tinyWithGaps.insert(start);
  lock.unlock();
  return used != nullptr ? std::memset(start, 0, stride) : start;
}

std::byte *Allocator::takeZeroed(size_t bytes) {
  if (std::byte *start = zeroed.take(bytes)) return start;
  HugeRegion region = mapHugeRegion(arenaBytes);
  arenas.push_back(std::move(region.mapping));
  zeroed.add(region.start, arenaBytes);
  return zeroed.take(bytes);
}

void Allocator::cleanFreed() {
  freed.forEach([this](std::span<std::byte> range) {
    makeZeros(range.data(), range.size());
    const std::span<std::byte> freeAround = zeroed.add(range.data(), range.size());
    if (freeAround.size() >= pageBytes()) allowHugePagesOnlyWhereFree(range, freeAround);
  });
  freed = {};
}

void Allocator::trim() {
  const std::scoped_lock lock(mutex);
  cleanFreed();
  // The records of the freed blocks lay in the C library's heap, which by itself shrinks only from its end.
  malloc_trim(0);
}

void *Allocator::allocateLarge(size_t bytes) {
  const std::scoped_lock lock(mutex);
  const size_t stagger = nextStagger();
  HugeRegion region = mapHugeRegion(stagger + bytes);
  return large.emplace(region.start + stagger, std::move(region.mapping)).first->first;
}

void Allocator::release(void *start, size_t bytes) {
  const std::scoped_lock lock(mutex);
  if (bytes <= largestSmallBytes) {
    const bool hasGap = bytes >= tinyBlockBytes || tinyWithGaps.erase(start) > 0;
    freed.add(static_cast<std::byte *>(start), strideOf(bytes, hasGap));
    if (freed.totalBytes() > mostFreedBytes) cleanFreed();
    return;
  }
  const auto region = large.extract(start);
  perProcess<SharedPages>().forget(region.mapped().data(), region.mapped().size());
}

} // namespace hiptide::cpu
