// What the checker remembers of some memory: which bytes have been written, and for each 4-byte word the last write and
// two other accesses. Two are enough to find every race that barriers and launches alone decide.
//
// Most lines of 64 bytes are only ever touched whole, by neighbouring lanes. One stamp then stands for the 16 words,
// and the line is expanded only when that no longer holds. At worst, a KiB of memory takes 8152 bytes.
#pragma once

#include "runtime/check/line_detail.hpp"
#include "runtime/cpu/spin.hpp"

#include <vector>

namespace hiptide::check {

class Shadow {
public:
  /// `isShared` if several threads may use it at once.
  Shadow(size_t bytes, bool startsWritten, bool isShared);
  Shadow(const Shadow &) = delete;
  Shadow &operator=(const Shadow &) = delete;
  ~Shadow();

  void access(const Run &run, const Viewpoint &viewpoint, Judge &judge);

  [[nodiscard]] bool isWritten(size_t offset, size_t end) const {
    return startsWritten || everyLine(offset, end, [](const Page &page, size_t line, size_t first, size_t last) {
             return (~page.written[line] & bitsBetween(first, last)) == 0;
           });
  }

  /// Whether these bytes are written, and a read of them in `current` would change nothing: two others stand for it. It
  /// takes no lock: if another thread is changing them, this read counts as the earlier.
  [[nodiscard]] bool isSettled(size_t offset, size_t end, StampRange current) const {
    return everyLine(offset, end, [current](const Page &page, size_t line, size_t first, size_t last) {
      return page.settledIn(line) == markOf(current) && (~page.settledWords(line) & wordsBetween(first, last)) == 0;
    });
  }

  [[nodiscard]] size_t countWritten(size_t offset, size_t end) const;
  /// Makes these bytes, and others near them, as they were at first.
  void clear(size_t offset, size_t end);

  const size_t bytes;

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
    uint16_t expanded; ///< A bit for each line.
    cpu::SpinLock lock;
    LineDetail *details;
  };

  /// Unlike any read's stamp.
  static constexpr Stamp markOf(StampRange current) { return current.first | useBits; }

  bool everyLine(size_t offset, size_t end, auto holds) const {
    for (size_t start = offset - offset % lineBytes; start < end; start += lineBytes) {
      const Page *page = pages[start / pageBytes].load(std::memory_order_acquire);
      if (page == nullptr || !holds(*page, start / lineBytes % pageLines, std::max(start, offset) - start,
                                    std::min(end - start, lineBytes)))
        return false;
    }
    return true;
  }

  Page &makePage(size_t index);
  [[nodiscard]] size_t linesOfPage(size_t index) const;
  static bool accessCompact(Page &page, size_t line, const Sweep &sweep, const Viewpoint &view);
  void expand(Page &page, size_t start);

  const bool startsWritten;
  const bool isShared;
  std::vector<std::atomic<Page *>> pages;
};

} // namespace hiptide::check
