#include "runtime/check/stale_ranges.hpp"

#include "runtime/check/line_detail.hpp"

namespace hiptide::check {

void StaleRanges::add(size_t offset, size_t end, const char *cause) {
  const std::scoped_lock lock(mutex);
  for (auto old = byEnd.upper_bound(offset); old != byEnd.end() && old->second.start < end;) {
    if (old->second.start < offset) byEnd.emplace(offset, old->second);
    old->second.start = end;
    old = old->first <= end ? byEnd.erase(old) : std::next(old);
  }
  byEnd.emplace(end, Range{offset, cause});
  hasAny = true;
}

uint64_t StaleRanges::bitsOf(size_t line) {
  if (!hasAny) return 0;
  const size_t start = line * lineBytes;
  const std::scoped_lock lock(mutex);
  uint64_t bits = 0;
  for (auto range = byEnd.upper_bound(start); range != byEnd.end() && range->second.start < start + lineBytes; ++range)
    bits |= bitsBetween(std::max(range->second.start, start) - start, std::min(range->first - start, lineBytes));
  return bits;
}

const char *StaleRanges::causeAt(size_t offset) {
  const std::scoped_lock lock(mutex);
  return byEnd.upper_bound(offset)->second.cause;
}

} // namespace hiptide::check
