// Loops without branches, which the compiler makes vector code, deal with the words whose stamps are plainly ordered.
// They leave the rest to `WordAccess`.
#include "runtime/check/line_detail.hpp"

#include "runtime/check/vector_units.hpp"

namespace hiptide::check {
namespace {

bool isSettled(const LineDetail &line, size_t word, const Viewpoint &view, Use use) {
  const Stamp first = line.stamps[1][word];
  const Stamp second = line.stamps[2][word];
  return static_cast<int>(line.stamps[0][word] < view.horizon) & view.current.holds(first) &
         view.current.holds(second) & (((first ^ second) & view.groupBits) != 0) & (useOf(first) == use) &
         (useOf(second) == use) & ((first & second & allBytes) == allBytes);
}

/// Whether the second of two reads, neither ordered before this one, says less about later writes than this one would.
bool isRedundant(Stamp first, Stamp second, const Viewpoint &view) {
  return ((((first ^ second) & view.groupBits) == 0) & (((first ^ view.own) & view.groupBits) != 0)) |
         (static_cast<int>(!view.current.holds(first)) & !view.current.holds(second));
}

/// These two give the words that they have not dealt with.
HIPTIDE_FOR_EACH_VECTOR_UNIT uint16_t sweepReads(LineDetail &__restrict line, uint64_t words, const Sweep &sweep,
                                                 const Viewpoint &view, uint16_t &settled) {
  uint64_t found = 0;
#pragma clang loop vectorize(assume_safety) vectorize_width(8) interleave_count(1) unroll(disable)
  for (size_t word = 0; word < lineWords; ++word) {
    const Stamp first = line.stamps[1][word];
    const Stamp second = line.stamps[2][word];
    const bool firstIsPast = view.isPlainlyOrdered(first);
    const bool secondIsPast = view.isPlainlyOrdered(second);
    const bool isPlain = (words >> word & 1) & view.isPlainlyOrdered(line.stamps[0][word]) &
                         (firstIsPast | ((first & useBits) == 0)) & (secondIsPast | ((second & useBits) == 0));
    const bool takesFirst = isPlain & firstIsPast;
    const bool takesSecond =
        isPlain & !firstIsPast & (static_cast<int>(secondIsPast) | isRedundant(first, second, view));
    line.stamps[1][word] = takesFirst ? sweep.stampAt(word) : first;
    line.stamps[2][word] = takesSecond ? sweep.stampAt(word) : second;
    line.sites[1][word] = takesFirst ? sweep.site : line.sites[1][word];
    line.sites[2][word] = takesSecond ? sweep.site : line.sites[2][word];
    found |= (uint64_t{isPlain} | uint64_t{isSettled(line, word, view, Use::Read)} << lineWords) << word;
  }
  settled = found >> lineWords;
  return words & ~found;
}

HIPTIDE_FOR_EACH_VECTOR_UNIT uint16_t sweepWrites(LineDetail &__restrict line, uint64_t words, const Sweep &sweep,
                                                  const Viewpoint &view) {
  uint64_t done = 0;
#pragma clang loop vectorize(assume_safety) vectorize_width(8) interleave_count(1) unroll(disable)
  for (size_t word = 0; word < lineWords; ++word) {
    const bool isPlain = (words >> word & 1) & view.isPlainlyOrdered(line.stamps[0][word]) &
                         view.isPlainlyOrdered(line.stamps[1][word]) & view.isPlainlyOrdered(line.stamps[2][word]);
    line.stamps[0][word] = isPlain ? sweep.stampAt(word) : line.stamps[0][word];
    line.sites[0][word] = isPlain ? sweep.site : line.sites[0][word];
    done |= uint64_t{isPlain} << word;
  }
  return words & ~done;
}

/// One word of a run, by all the rules.
class WordAccess {
public:
  WordAccess(LineDetail &line, size_t word, size_t start, const Run &run, const Viewpoint &view)
      : line(line), word(word), start(start), run(run), view(view),
        own(run.stampAt(std::max(start, run.offset)) | bytesOfWord(start, run.offset, run.end())) {}

  void apply(Judge &judge) {
    if (useOf(own) == Use::Read && std::max({at(0), at(1), at(2)}) < view.horizon) {
      at(1) = own;
      siteAt(1) = run.site;
      return;
    }
    for (size_t slot = 0; slot < LineDetail::slots; ++slot) compareWith(slot, judge);

    if (useOf(own) == Use::Write)
      recordWrite();
    else
      recordBeside(own, run.site);
  }

private:
  Stamp &at(size_t slot) { return line.stamps[slot][word]; }
  uint16_t &siteAt(size_t slot) { return line.sites[slot][word]; }

  void compareWith(size_t slot, Judge &judge) {
    const Stamp old = at(slot);
    const Stamp shared = old & own & allBytes;
    if (shared == 0 || view.isPlainlyOrdered(old) || (!writes(useOf(old)) && !writes(useOf(own))) ||
        (isAtomic(useOf(old)) && isAtomic(useOf(own))))
      return;
    const size_t offset = start + std::countr_zero(shared);
    judge.judge({old, siteAt(slot), run.stampAt(offset), run.site, offset, shared});
    // Whatever comes later and races with that access also races with this write.
    if (useOf(own) == Use::Write && slot != 0 && shared == (old & allBytes)) at(slot) = 0;
  }

  void recordWrite() {
    if ((at(0) & ~own & allBytes) != 0 && at(0) >= view.horizon) recordBeside(at(0), siteAt(0));
    at(0) = own;
    siteAt(0) = run.site;
  }

  void recordBeside(Stamp stamp, uint16_t site) {
    const auto addsNothing = [&](Stamp old) {
      return old < view.horizon ||
             (view.isPlainlyOrdered(old) && (old & ~stamp & allBytes) == 0 && useOf(old) <= useOf(stamp));
    };
    const bool isUnlikeBoth =
        useOf(stamp) > std::max(useOf(at(1)), useOf(at(2))) || (stamp & ~(at(1) | at(2)) & allBytes) != 0;
    size_t slot = 1;
    if (!addsNothing(at(1))) {
      const bool replacesSecond = addsNothing(at(2)) || isUnlikeBoth || isRedundant(at(1), at(2), view);
      if (!replacesSecond) return;
      slot = 2;
    }
    at(slot) = stamp;
    siteAt(slot) = site;
  }

  LineDetail &line;
  size_t word;
  size_t start;
  const Run &run;
  const Viewpoint &view;
  Stamp own;
};

} // namespace

void LineDetail::reset(const Sweep &write, const Sweep &read) {
  for (size_t word = 0; word < lineWords; ++word) {
    stamps[0][word] = write.stampAt(word);
    stamps[1][word] = read.stampAt(word);
  }
  stamps[2] = {};
  sites[0].fill(write.site);
  sites[1].fill(read.site);
}

uint16_t LineDetail::access(size_t start, uint16_t words, const Run &run, const Sweep *sweep, const Viewpoint &view,
                            Judge &judge) {
  const bool isRead = useOf(run.stamp) == Use::Read;
  uint16_t settled = 0;
  uint16_t left = words;
  if (sweep != nullptr && !std::has_single_bit(words))
    left = isRead ? sweepReads(*this, words, *sweep, view, settled) : sweepWrites(*this, words, *sweep, view);
  settled &= words & ~left;
  for (; left != 0; left &= left - 1) {
    const size_t word = std::countr_zero(left);
    WordAccess(*this, word, start + word * wordBytes, run, view).apply(judge);
    if (isSettled(*this, word, view, useOf(run.stamp))) settled |= 1U << word;
  }
  return settled;
}

} // namespace hiptide::check
