#include "runtime/cpu/allocator.hpp"

#include "runtime/core/allocations.hpp"
#include "runtime/core/arithmetic.hpp"
#include "runtime/core/lifetime.hpp"
#include "runtime/cpu/shared_pages.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>

namespace hiptide::cpu {
namespace {

constexpr size_t alignment = 256;
constexpr size_t smallPageBytes = 4096;
constexpr size_t hugePageBytes = size_t{2} << 20;
constexpr size_t largestSmallBytes = size_t{1} << 20;
constexpr size_t arenaBytes = size_t{32} << 20;
constexpr size_t marginBytes = allocationSlackBytes;

/// Four classes for each doubling, so that at most a fifth is wasted.
size_t classOf(size_t bytes) { return roundUp(bytes, std::max(alignment, std::bit_floor(bytes) / 4)); }

struct HugeRegion {
  Mapping mapping;
  std::byte *start;
};

/// `bytes` that start on a huge page, with a margin on both sides.
HugeRegion mapHugeRegion(size_t bytes) {
  // A tail that would use little of its huge page gets small ones.
  const size_t hugeBytes = (bytes + hugePageBytes * 3 / 4) / hugePageBytes * hugePageBytes;
  Mapping mapping(std::max(bytes, hugeBytes) + hugePageBytes + 2 * marginBytes);
  const auto address = reinterpret_cast<uintptr_t>(mapping.data());
  std::byte *start = mapping.data() + (roundUp(address + marginBytes, hugePageBytes) - address);
  madvise(start, hugeBytes, MADV_HUGEPAGE);
  return {std::move(mapping), start};
}

} // namespace

void *Allocator::allocate(size_t bytes) {
  return bytes <= largestSmallBytes ? allocateSmall(classOf(bytes)) : allocateLarge(bytes);
}

/// Sixteen successive values differ both within a page and in the page's number.
size_t Allocator::nextStagger() { return staggers++ % 16 * (smallPageBytes + 5 * alignment); }

void *Allocator::allocateSmall(size_t classBytes) {
  std::unique_lock lock(mutex);
  if (std::vector<void *> &reusable = freeByClass[classBytes]; !reusable.empty()) {
    void *start = reusable.back();
    reusable.pop_back();
    lock.unlock();
    return std::memset(start, 0, classBytes);
  }
  const size_t stride = classBytes + (classBytes >= 4 * smallPageBytes ? 5 * alignment : alignment);
  if (arenaRoom < stride) {
    HugeRegion region = mapHugeRegion(arenaBytes);
    arenas.push_back(std::move(region.mapping));
    arenaNext = region.start;
    arenaRoom = arenaBytes;
  }
  arenaRoom -= stride;
  return std::exchange(arenaNext, arenaNext + stride);
}

void *Allocator::allocateLarge(size_t bytes) {
  const std::scoped_lock lock(mutex);
  const size_t stagger = nextStagger();
  HugeRegion region = mapHugeRegion(stagger + bytes);
  return large.emplace(region.start + stagger, std::move(region.mapping)).first->first;
}

void Allocator::release(void *start, size_t bytes) {
  const std::scoped_lock lock(mutex);
  if (bytes <= largestSmallBytes) return freeByClass[classOf(bytes)].push_back(start);
  const auto region = large.extract(start);
  perProcess<SharedPages>().forget(region.mapped().data(), region.mapped().size());
}

} // namespace hiptide::cpu
