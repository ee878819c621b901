#pragma once

#include "runtime/core/address_index.hpp"

#include <cstddef>
#include <span>

namespace hiptide::cpu {

/// Ranges of addresses. Neighbours merge, and a request is cut from the smallest range that holds it.
class FreeRanges {
public:
  /// Gives the range that it has become part of.
  std::span<std::byte> add(std::byte *start, size_t bytes) {
    Range range{reinterpret_cast<uintptr_t>(start), bytes};
    if (const Range *after = byStart.firstAfter(range.start); after != nullptr && after->start == range.end())
      range.bytes += remove(*after).bytes;
    if (const Range *before = byStart.lastUpTo(range.start); before != nullptr && before->end() == range.start) {
      const Range removed = remove(*before);
      range = {removed.start, removed.bytes + range.bytes};
    }
    byStart.insert(range);
    bySize.obtain(range.bytes).insert(range);
    total += range.bytes;
    return range.span();
  }

  /// Null if no range is large enough.
  std::byte *take(size_t bytes) {
    const auto alike = bySize.lower_bound(bytes);
    if (alike == bySize.end()) return nullptr;
    const std::span<std::byte> found = remove(*alike->second.firstAfter(0)).span();
    if (found.size() > bytes) add(found.data() + bytes, found.size() - bytes);
    return found.data();
  }

  [[nodiscard]] size_t totalBytes() const { return total; }

  void forEach(auto visit) const {
    byStart.forEach([&](const Range &range) { visit(range.span()); });
  }

private:
  struct Range {
    uintptr_t start;
    size_t bytes;

    [[nodiscard]] uintptr_t end() const { return start + bytes; }
    [[nodiscard]] std::span<std::byte> span() const { return {reinterpret_cast<std::byte *>(start), bytes}; }
  };

  Range remove(Range range) {
    byStart.erase(range.start);
    const auto alike = bySize.find(range.bytes);
    alike->second.erase(range.start);
    if (alike->second.size() == 0) bySize.removeEmpty(alike);
    total -= range.bytes;
    return range;
  }

  AddressIndex<Range> byStart;
  RecyclingMap<AddressIndex<Range>> bySize;
  size_t total = 0;
};

} // namespace hiptide::cpu
