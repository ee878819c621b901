// What the checker remembers of some memory: which bytes have been written, and for each 4-byte word the last write and
// two other accesses. Two are enough to find every race that barriers and launches alone decide.
//
// Most lines of 64 bytes are only ever touched whole, by neighbouring lanes. One stamp then stands for the 16 words,
// and the line is expanded only when that no longer holds. The details of an expanded KiB take 7.5 KiB, so they have a
// budget, past which the oldest are forgotten. That can hide a race, and never makes one up.
#pragma once

#include "runtime/check/line_detail.hpp"
#include "runtime/check/poison.hpp"
#include "runtime/check/stale_ranges.hpp"
#include "runtime/cpu/spin.hpp"

#include <list>
#include <optional>
#include <vector>

namespace hiptide::check {

class Shadow {
public:
  /// `isShared` if several threads may use it at once. With `poison`, others than kernels and copies may write it.
  Shadow(size_t bytes, bool isShared, bool startsWritten = true, std::optional<Poison> poison = {});
  Shadow(const Shadow &) = delete;
  Shadow &operator=(const Shadow &) = delete;
  ~Shadow();

  void access(const Run &run, const Viewpoint &viewpoint, Judge &judge);

  /// Whether these bytes are written, and a read or an atomic write of them in `current` would change nothing: two
  /// others stand for it. It takes no lock: if another thread is changing them, this access counts as the earlier.
  [[nodiscard]] bool isSettled(size_t offset, size_t end, StampRange current, Use use) const {
    for (size_t start = offset - offset % lineBytes; start < end; start += lineBytes) {
      const Page *page = pageAt(start);
      const size_t line = start / lineBytes % pageLines;
      const uint16_t words = wordsBetween(std::max(start, offset) - start, std::min(end - start, lineBytes));
      if (page == nullptr || page->settledIn(line) != markOf(current, use) || (~page->settledWords(line) & words) != 0)
        return false;
    }
    return true;
  }

  /// Forgets the accesses to these bytes, and to others near them.
  void clear(size_t offset, size_t end);

  // unwritten.cpp has these.

  [[nodiscard]] bool isWritten(size_t offset, size_t end) const {
    return startsWritten ||
           everyLineOf(offset, end, [&](size_t line, uint64_t bits) { return (~writtenOf(line) & bits) == 0; });
  }
  /// All bytes below it are written.
  size_t writtenPrefix();
  /// It first looks for what the host has written there.
  size_t countWritten(size_t offset, size_t end);
  /// A kernel has read these unwritten bytes, and gets the zeros that it would under no checker.
  void washLines(size_t offset, size_t end);
  /// The same for a harmless read. Afterwards, their lines look as if the host had written them.
  void washBytes(size_t offset, size_t end);

  struct StaleByte {
    size_t offset;
    const char *cause;
  };
  /// They count as unwritten again, and keep their values. Nothing else may be using the shadow.
  void markStale(size_t offset, size_t end, const char *cause);
  /// The first of these bytes that has been marked, and not written since.
  std::optional<StaleByte> findStale(size_t offset, size_t end);

  const size_t bytes;
  const std::optional<Poison> poison;

private:
  static constexpr size_t pageLines = 16;
  static constexpr size_t pageBytes = pageLines * lineBytes;

  struct Page {
    // An expanded line has other uses for its entries.
    Stamp &newest(size_t line) { return stamps[0][line]; }
    Stamp &settledIn(size_t line) { return stamps[1][line]; }
    uint16_t &settledWords(size_t line) { return sites[0][line]; }
    [[nodiscard]] Stamp settledIn(size_t line) const { return stamps[1][line]; }
    [[nodiscard]] uint16_t settledWords(size_t line) const { return sites[0][line]; }

    std::array<uint64_t, pageLines> written; ///< A bit for each byte.
    /// The last write and read of each line, as `Sweep::compact` gives them.
    std::array<std::array<Stamp, pageLines>, 2> stamps;
    std::array<std::array<uint16_t, pageLines>, 2> sites;
    uint16_t expanded; ///< A bit for each line, as are the next two.
    uint16_t washed;
    uint16_t changedByHost;
    uint8_t lines;
    cpu::SpinLock lock;
    LineDetail *details;
    std::list<Page *>::iterator amongDetailed;
  };
  class Details;

  /// Unlike any read's stamp.
  static constexpr Stamp markOf(StampRange current, Use use) {
    return current.first | useBits | static_cast<Stamp>(use);
  }

  [[nodiscard]] Page *pageAt(size_t offset) const { return pages[offset / pageBytes].load(std::memory_order_acquire); }
  Page &pageFor(size_t offset) {
    Page *known = pageAt(offset);
    return known != nullptr ? *known : makePage(offset / pageBytes);
  }
  [[nodiscard]] uint64_t writtenOf(size_t line) const {
    const Page *page = pageAt(line * lineBytes);
    return page != nullptr ? page->written[line % pageLines] : 0;
  }

  Page &makePage(size_t index);
  static bool accessCompact(Page &page, size_t line, const Sweep &sweep, const Viewpoint &view);
  void expand(Page &page, size_t line, const Viewpoint &view) const;
  bool isIntact(Page &page, size_t line);
  bool isChangedByHost(size_t line);
  bool mayMatchByChance(size_t line);
  void eachIntactLine(size_t offset, size_t end, auto visit);

  bool startsWritten;
  const bool isShared;
  std::vector<std::atomic<Page *>> pages;
  std::atomic<size_t> knownPrefix = 0;
  StaleRanges stale;
};

} // namespace hiptide::check
