#include "runtime/check/shadow.hpp"

#include "runtime/check/reporter.hpp"
#include "runtime/core/arithmetic.hpp"
#include "runtime/core/lifetime.hpp"

#include <cstring>
#include <map>
#include <mutex>
#include <sys/mman.h>

namespace hiptide::check {
namespace {

/// Blocks of a few sizes, cut from huge pages of the system: faulting small ones in would take most of a short run.
class BlockPool {
public:
  void *take(size_t size) {
    charge(size);
    const std::scoped_lock lock(mutex);
    if (std::vector<void *> &unused = unusedBySize[size]; !unused.empty()) {
      void *block = unused.back();
      unused.pop_back();
      return block;
    }
    if (room < size) {
      next = static_cast<std::byte *>(std::aligned_alloc(hugePageBytes, room = 8 * hugePageBytes));
      if (next == nullptr) stop("the system has no more memory for the checker");
      madvise(next, room, MADV_HUGEPAGE);
    }
    room -= size;
    return std::exchange(next, next + size);
  }

  void give(void *block, size_t size) {
    charge(-size);
    const std::scoped_lock lock(mutex);
    unusedBySize[size].push_back(block);
  }

private:
  static constexpr size_t hugePageBytes = 2 << 20;

  std::mutex mutex;
  std::map<size_t, std::vector<void *>> unusedBySize;
  std::byte *next = nullptr;
  size_t room = 0;
};

} // namespace

Shadow::Shadow(size_t bytes, bool startsWritten, bool isShared)
    : bytes(bytes), startsWritten(startsWritten), isShared(isShared), pages(divideUp(bytes, pageBytes)) {}

Shadow::~Shadow() {
  for (size_t index = 0; index < pages.size(); ++index) {
    Page *page = pages[index];
    if (page == nullptr) continue;
    if (page->details != nullptr) perProcess<BlockPool>().give(page->details, linesOfPage(index) * sizeof(LineDetail));
    perProcess<BlockPool>().give(page, sizeof(Page));
  }
}

size_t Shadow::linesOfPage(size_t index) const {
  return std::min(pageLines, divideUp(bytes - index * pageBytes, lineBytes));
}

[[gnu::noinline]] Shadow::Page &Shadow::makePage(size_t index) {
  static_assert(sizeof(Page *) + sizeof(Page) + pageLines * sizeof(LineDetail) <= 8 * pageBytes);
  Page *made = new (perProcess<BlockPool>().take(sizeof(Page))) Page{};
  if (startsWritten) made->written.fill(~uint64_t{0});
  Page *other = nullptr;
  if (pages[index].compare_exchange_strong(other, made)) return *made;
  perProcess<BlockPool>().give(made, sizeof(Page));
  return *other;
}

/// For an access to the whole line. Gives false if the line's words must be looked at.
bool Shadow::accessCompact(Page &page, size_t line, const Sweep &sweep, const Viewpoint &view) {
  const bool isWrite = useOf(sweep.stamp) == Use::Write;
  if ((page.expanded >> line & 1) != 0
          ? !isWrite || page.newest(line) >= view.horizon
          : !view.isPlainlyOrdered(page.stamps[0][line]) || !view.isPlainlyOrdered(page.stamps[1][line]))
    return false;
  if (isWrite) {
    page.stamps[1][line] = 0;
    page.expanded &= ~(1U << line);
  }
  page.stamps[isWrite ? 0 : 1][line] = sweep.compact();
  page.sites[isWrite ? 0 : 1][line] = sweep.site;
  return true;
}

void Shadow::expand(Page &page, size_t start) {
  if (page.details == nullptr)
    page.details =
        static_cast<LineDetail *>(perProcess<BlockPool>().take(linesOfPage(start / pageBytes) * sizeof(LineDetail)));
  const size_t line = start / lineBytes % pageLines;
  page.details[line].reset(Sweep::from(page.stamps[0][line], page.sites[0][line]),
                           Sweep::from(page.stamps[1][line], page.sites[1][line]));
  page.newest(line) = std::max(page.stamps[0][line], page.stamps[1][line]);
  page.settledIn(line) = 0;
  page.expanded |= 1U << line;
}

void Shadow::access(const Run &run, const Viewpoint &view, Judge &judge) {
  const Use use = useOf(run.stamp);
  const bool sweeps = (run.offset | run.end()) % wordBytes == 0 && !isAtomic(use) &&
                      (run.lanes == 1 || (std::has_single_bit(run.bytesEach) && run.bytesEach <= lineBytes &&
                                          (run.offset & (run.bytesEach - 1)) == 0));
  const unsigned shift = std::countr_zero(run.lanes == 1 ? lineBytes : run.bytesEach);
  for (size_t offset = run.offset, end = 0; offset < run.end(); offset = end) {
    end = std::min(run.end(), (offset / pageBytes + 1) * pageBytes);
    Page *known = pages[offset / pageBytes].load(std::memory_order_acquire);
    Page &page = known != nullptr ? *known : makePage(offset / pageBytes);
    if (isShared) page.lock.lock();
    for (size_t start = offset - offset % lineBytes; start < end; start += lineBytes) {
      const size_t line = start / lineBytes % pageLines;
      const size_t first = std::max(start, offset) - start;
      const size_t last = std::min(end - start, lineBytes);
      const int64_t lanesBefore = run.lanes == 1 ? 0 : static_cast<int64_t>(start - run.offset) >> shift;
      const Sweep sweep{(run.stamp | allBytes) + (lanesBefore << itemShift), shift, run.site};
      if (writes(use) && run.givesValues) page.written[line] |= bitsBetween(first, last);
      if (sweeps && last - first == lineBytes && accessCompact(page, line, sweep, view)) continue;

      if ((page.expanded >> line & 1) == 0) expand(page, start);
      if (use != Use::Read || page.settledIn(line) != markOf(view.current)) page.settledWords(line) = 0;
      page.settledIn(line) = markOf(view.current);
      page.newest(line) = std::max(page.newest(line), run.stamp);

      const uint16_t settled =
          page.details[line].access(start, wordsBetween(first, last), run, sweeps ? &sweep : nullptr, view, judge);
      const uint64_t whole = bitsBetween(first - first % wordBytes, roundUp(last, wordBytes));
      if ((~page.written[line] & whole) == 0) page.settledWords(line) |= settled;
    }
    if (!isShared) continue;
    // The next writer compares with this value, and may come before the kernel has stored it.
    if (run.values != nullptr)
      std::memcpy(run.memory + (offset - run.offset), run.values + (offset - run.offset), end - offset);
    page.lock.unlock();
  }
}

size_t Shadow::countWritten(size_t offset, size_t end) const {
  size_t count = 0;
  for (size_t next = 0; offset < end; offset = next) {
    next = std::min(end, (offset / lineBytes + 1) * lineBytes);
    everyLine(offset, next, [&](const Page &page, size_t line, size_t first, size_t last) {
      count += std::popcount(page.written[line] & bitsBetween(first, last));
      return true;
    });
  }
  return count;
}

void Shadow::clear(size_t offset, size_t end) {
  for (size_t index = offset / pageBytes; index * pageBytes < end; ++index) {
    Page *page = pages[index].load(std::memory_order_relaxed);
    if (page == nullptr) continue;
    page->written = {};
    page->stamps = {};
    page->expanded = 0;
  }
}

} // namespace hiptide::check
