// A run of whole words goes through loops without branches, which the compiler makes vector code. They deal with the
// words whose stamps are plainly ordered, and leave the rest to `accessWord`.
#include "runtime/check/shadow.hpp"

#include "runtime/check/reporter.hpp"
#include "runtime/core/arithmetic.hpp"
#include "runtime/core/lifetime.hpp"
#include "runtime/cpu/spin.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <mutex>
#include <sys/mman.h>

#ifdef __x86_64__
#define HIPTIDE_FOR_EACH_VECTOR_UNIT [[gnu::target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")]]
#else
#define HIPTIDE_FOR_EACH_VECTOR_UNIT
#endif

namespace hiptide::check {
namespace {

constexpr size_t wordBytes = 4;
constexpr size_t pageWords = 256;
constexpr size_t pageBytes = pageWords * wordBytes;
constexpr size_t slots = 3;

/// Some words of a page. Slot 0 is the last write, and the others lie `pitch` entries apart.
struct Words {
  Stamp *stamps;
  uint16_t *sites;
  uint8_t *written;
  size_t pitch;
  size_t count;
};

/// A run over whole words: word `n` is touched by work-item `(start + 4 * n) >> shift` of the run.
struct Sweep {
  Stamp stamp;
  uint64_t start;
  unsigned shift;
  uint16_t site;
  [[nodiscard]] Stamp stampAt(size_t word) const { return stamp + ((start + word * wordBytes) >> shift << itemShift); }
};

/// Whether one more read would change nothing: two others stand for it already.
bool isSettled(Stamp write, Stamp first, Stamp second, const Viewpoint &view) {
  return static_cast<int>(view.isPlainlyOrdered(write)) & view.current.holds(first) & view.current.holds(second) &
         (((first ^ second) & view.groupBits) != 0) & (((first | second) & useBits) == 0) &
         ((first & second & allBytes) == allBytes);
}

/// Whether the second of two reads, neither ordered before this one, says less about later writes than this one would.
bool isRedundant(Stamp first, Stamp second, const Viewpoint &view) {
  return ((((first ^ second) & view.groupBits) == 0) & (((first ^ view.own) & view.groupBits) != 0)) |
         (static_cast<int>(!view.current.holds(first)) & !view.current.holds(second));
}

HIPTIDE_FOR_EACH_VECTOR_UNIT bool areSettled(const Words &words, const Viewpoint &viewpoint) {
  const Viewpoint view = viewpoint;
  uint64_t open = 0;
  for (size_t word = 0; word < words.count; ++word)
    open |= !isSettled(words.stamps[word], words.stamps[words.pitch + word], words.stamps[2 * words.pitch + word], view);
  return open == 0;
}

/// These two give whether they have dealt with every word.
HIPTIDE_FOR_EACH_VECTOR_UNIT bool sweepReads(const Words &given, const Sweep &run, const Viewpoint &viewpoint) {
  const Viewpoint view = viewpoint;
  const Sweep sweep = run;
  const auto [stamps, sites, written, pitch, count] = given;
  uint64_t left = 0;
#pragma clang loop vectorize(assume_safety) vectorize_width(16) interleave_count(1)
  for (size_t word = 0; word < count; ++word) {
    const Stamp first = stamps[pitch + word];
    const Stamp second = stamps[2 * pitch + word];
    const bool firstIsPast = view.isPlainlyOrdered(first);
    const bool secondIsPast = view.isPlainlyOrdered(second);
    const bool isPlain = static_cast<int>(view.isPlainlyOrdered(stamps[word])) & (firstIsPast | ((first & useBits) == 0)) &
                         (secondIsPast | ((second & useBits) == 0));
    const bool takesFirst = isPlain & firstIsPast;
    const bool takesSecond = isPlain & !firstIsPast & (static_cast<int>(secondIsPast) | isRedundant(first, second, view));
    if (takesFirst) stamps[pitch + word] = sweep.stampAt(word), sites[pitch + word] = sweep.site;
    if (takesSecond) stamps[2 * pitch + word] = sweep.stampAt(word), sites[2 * pitch + word] = sweep.site;
    left |= !isPlain;
  }
  return left == 0;
}

HIPTIDE_FOR_EACH_VECTOR_UNIT bool sweepWrites(const Words &given, const Sweep &run, const Viewpoint &viewpoint) {
  const Viewpoint view = viewpoint;
  const Sweep sweep = run;
  const auto [stamps, sites, written, pitch, count] = given;
  uint64_t left = 0;
#pragma clang loop vectorize(assume_safety) vectorize_width(16) interleave_count(1)
  for (size_t word = 0; word < count; ++word) {
    const bool isPlain = static_cast<int>(view.isPlainlyOrdered(stamps[word])) & view.isPlainlyOrdered(stamps[pitch + word]) &
                         view.isPlainlyOrdered(stamps[2 * pitch + word]);
    if (isPlain) stamps[word] = sweep.stampAt(word), sites[word] = sweep.site, written[word] = allBytes;
    left |= !isPlain;
  }
  return left == 0;
}

constexpr Stamp bytesOf(size_t wordStart, size_t offset, size_t end) {
  const size_t first = std::max(offset, wordStart) - wordStart;
  const size_t last = std::min(end, wordStart + wordBytes) - wordStart;
  return (Stamp{1} << last) - (Stamp{1} << first);
}

/// One word of a run, by all the rules.
class WordAccess {
public:
  WordAccess(const Words &words, size_t word, size_t start, const Run &run, const Viewpoint &view)
      : stamps(words.stamps + word), sites(words.sites + word), written(words.written[word]), pitch(words.pitch),
        start(start), run(run), view(view), own(stampAt(std::max(start, run.offset)) | bytesOf(start, run.offset, run.end())) {}

  void apply(Judge &judge) {
    if (!repeatsAnotherWrite())
      for (size_t slot = 0; slot < slots; ++slot) compareWith(slot, judge);
    if (writes(useOf(own))) written |= own & allBytes;
    if (useOf(own) == Use::Write)
      recordWrite();
    else
      recordBeside(own, run.site);
  }

private:
  Stamp &at(size_t slot) { return stamps[slot * pitch]; }

  [[nodiscard]] Stamp stampAt(size_t offset) const {
    return run.lanes == 1 ? run.stamp : run.stamp + ((offset - run.offset) / run.bytesEach << itemShift);
  }

  bool repeatsAnotherWrite() {
    if (run.values == nullptr || view.isPlainlyOrdered(at(0)) || !view.current.holds(at(0)) || (own & ~at(0) & allBytes) != 0)
      return false;
    const size_t first = std::max(start, run.offset) - run.offset;
    return std::memcmp(run.values + first, run.memory + first, std::popcount(own & allBytes)) == 0;
  }

  void compareWith(size_t slot, Judge &judge) {
    const Stamp old = at(slot);
    const Stamp shared = old & own & allBytes;
    if (shared == 0 || view.isPlainlyOrdered(old) || (!writes(useOf(old)) && !writes(useOf(own))) ||
        (isAtomic(useOf(old)) && isAtomic(useOf(own))))
      return;
    const size_t offset = start + std::countr_zero(shared);
    judge.judge({old, sites[slot * pitch], stampAt(offset), run.site, offset});
    // Whatever comes later and races with that access also races with this write.
    if (useOf(own) == Use::Write && slot != 0 && shared == (old & allBytes)) at(slot) = 0;
  }

  void recordWrite() {
    if ((at(0) & ~own & allBytes) != 0 && at(0) >= view.horizon) recordBeside(at(0), sites[0]);
    at(0) = own;
    sites[0] = run.site;
  }

  void recordBeside(Stamp stamp, uint16_t site) {
    const auto addsNothing = [&](Stamp old) {
      return old < view.horizon || (view.isPlainlyOrdered(old) && (old & ~stamp & allBytes) == 0 && useOf(old) <= useOf(stamp));
    };
    const bool isUnlikeBoth = useOf(stamp) > std::max(useOf(at(1)), useOf(at(2))) || (stamp & ~(at(1) | at(2)) & allBytes) != 0;
    const size_t slot = addsNothing(at(1)) ? 1 : addsNothing(at(2)) || isUnlikeBoth || isRedundant(at(1), at(2), view) ? 2 : 0;
    if (slot == 0) return;
    at(slot) = stamp;
    sites[slot * pitch] = site;
  }

  Stamp *stamps;
  uint16_t *sites;
  uint8_t &written;
  size_t pitch;
  size_t start;
  const Run &run;
  const Viewpoint &view;
  Stamp own;
};

} // namespace

/// A header, and then the arrays. All zeros is a page that nothing has touched.
class alignas(64) Shadow::Page {
public:
  static constexpr size_t sizeFor(size_t words) {
    return roundUp(sizeof(Page) + words * (slots * (sizeof(Stamp) + sizeof(uint16_t)) + 1), alignof(Page));
  }
  explicit Page(size_t words) : words(words) {}

  Words slice(size_t first, size_t count) {
    auto *stamps = reinterpret_cast<Stamp *>(this + 1);
    auto *sites = reinterpret_cast<uint16_t *>(stamps + slots * words);
    return {stamps + first, sites + first, reinterpret_cast<uint8_t *>(sites + slots * words) + first, words, count};
  }

  const size_t words;
  cpu::SpinLock lock;
};

/// Whole pages come from huge pages of the system, as faulting small ones in would take most of a short run.
class Shadow::PagePool {
public:
  void *take(size_t words) {
    const size_t size = Page::sizeFor(words);
    charge(size);
    return std::memset(words == pageWords ? takeWhole(size) : allocate(alignof(Page), size), 0, size);
  }

  void give(Page *page) {
    charge(-Page::sizeFor(page->words));
    if (page->words != pageWords) return std::free(page);
    const std::scoped_lock lock(mutex);
    unused.push_back(page);
  }

private:
  static void *allocate(size_t alignment, size_t size) {
    void *start = std::aligned_alloc(alignment, size);
    if (start == nullptr) stop("the system has no more memory for the checker");
    return start;
  }

  void *takeWhole(size_t size) {
    constexpr size_t hugePageBytes = 2 << 20;
    const std::scoped_lock lock(mutex);
    if (unused.empty()) {
      auto *arena = static_cast<std::byte *>(allocate(hugePageBytes, 8 * hugePageBytes));
      madvise(arena, 8 * hugePageBytes, MADV_HUGEPAGE);
      for (size_t index = 8 * hugePageBytes / size; index-- > 0;) unused.push_back(arena + index * size);
    }
    void *page = unused.back();
    unused.pop_back();
    return page;
  }

  std::mutex mutex;
  std::vector<void *> unused;
};

Shadow::Shadow(size_t bytes, bool startsWritten, bool isShared)
    : bytes(bytes), startsWritten(startsWritten), isShared(isShared), pages(roundUp(bytes, pageBytes) / pageBytes) {}

Shadow::~Shadow() {
  for (Page *page : pages)
    if (page != nullptr) perProcess<PagePool>().give(page);
}

Shadow::Page &Shadow::pageAt(size_t offset) {
  Page *page = pages[offset / pageBytes].load(std::memory_order_acquire);
  return page != nullptr ? *page : makePage(offset / pageBytes);
}

[[gnu::noinline]] Shadow::Page &Shadow::makePage(size_t index) {
  const size_t words = std::min(pageWords, roundUp(bytes - index * pageBytes, wordBytes) / wordBytes);
  Page *made = new (perProcess<PagePool>().take(words)) Page(words);
  Page *other = nullptr;
  if (pages[index].compare_exchange_strong(other, made)) return *made;
  perProcess<PagePool>().give(made);
  return *other;
}

void Shadow::access(const Run &run, const Viewpoint &view, Judge &judge) {
  const Use use = useOf(run.stamp);
  const bool sweeps = (run.offset | run.end()) % wordBytes == 0 && !isAtomic(use) &&
                      (run.lanes == 1 || std::has_single_bit(run.bytesEach));
  for (size_t offset = run.offset, end = 0; offset < run.end(); offset = end) {
    end = std::min(run.end(), (offset / pageBytes + 1) * pageBytes);
    Page &page = pageAt(offset);
    const size_t start = offset - offset % wordBytes;
    const Words words = page.slice(offset % pageBytes / wordBytes, (end - start + wordBytes - 1) / wordBytes);
    // With no lock: if another thread is changing these stamps, this read counts as the earlier.
    if (use == Use::Read && isSettled(words.stamps[0], words.stamps[words.pitch], words.stamps[2 * words.pitch], view) &&
        (words.count == 1 || areSettled(words, view)))
      continue;

    if (isShared) page.lock.lock();
    const Sweep sweep{run.stamp | allBytes, offset - run.offset,
                      static_cast<unsigned>(run.lanes == 1 ? 63 : std::countr_zero(run.bytesEach)), run.site};
    if (!sweeps || words.count < 4 || !(use == Use::Read ? sweepReads : sweepWrites)(words, sweep, view))
      for (size_t word = 0; word < words.count; ++word) WordAccess(words, word, start + word * wordBytes, run, view).apply(judge);
    if (!isShared) continue;
    // The next writer compares with this value, and may come before the kernel has stored it.
    if (run.values != nullptr) std::memcpy(run.memory + (offset - run.offset), run.values + (offset - run.offset), end - offset);
    page.lock.unlock();
  }
}

bool Shadow::isSurelyWritten(size_t offset, size_t end) {
  if (startsWritten) return true;
  for (; offset < end; offset = (offset / pageBytes + 1) * pageBytes) {
    const uint8_t *written = pageAt(offset).slice(0, 0).written;
    const size_t first = offset % pageBytes / wordBytes;
    const size_t count = std::min(pageWords - first, (end + wordBytes - 1) / wordBytes - offset / wordBytes);
    static constexpr auto whole = [] {
      std::array<uint8_t, pageWords> marks{};
      marks.fill(allBytes);
      return marks;
    }();
    if (count == 1 ? written[first] != allBytes : std::memcmp(written + first, whole.data(), count) != 0) return false;
  }
  return true;
}

size_t Shadow::countWritten(size_t offset, size_t end) {
  size_t count = 0;
  for (size_t start = offset - offset % wordBytes; start < end; start += wordBytes)
    count += std::popcount(*pageAt(start).slice(start % pageBytes / wordBytes, 1).written & bytesOf(start, offset, end));
  return count;
}

void Shadow::forgetWritten(size_t offset, size_t end) {
  for (size_t index = offset / pageBytes; index * pageBytes < end; ++index)
    if (Page *page = pages[index].load(std::memory_order_relaxed)) std::memset(page->slice(0, 0).written, 0, page->words);
}

} // namespace hiptide::check
