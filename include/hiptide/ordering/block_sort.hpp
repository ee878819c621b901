// Sorts ranks in LDS, best first, with a bitonic network. Its cost does not depend on the data.
//
// The ranks lie in chunks of one for each lane. Steps within a chunk are shuffles, and steps between chunks touch
// neighbouring words, so a CPU does both with whole vectors. Between chunks the better rank always goes to the lower
// place. The chunks that would fill a count up to a power of two therefore never change, and need not exist.
#pragma once

#include <hiptide/ordering/block.hpp>
#include <hiptide/ordering/rank.hpp>

namespace hiptide::HIPTIDE_ORDERING {

template <int Words> class BlockSort {
public:
  /// Uses the first `Words * capacity` words of the dynamic LDS. `capacity` is a multiple of the wave size.
  HIPTIDE_DEVICE BlockSort(unsigned capacity, unsigned count)
      : capacity(capacity), count(count), chunks(divideUp(count, waveSize)) {}

  /// Calls `rankAt(place)` once for each place below the count, in the work-item that then stores the rank there.
  template <class RankAt> HIPTIDE_DEVICE void fill(RankAt rankAt) const {
    for (unsigned chunk = waveIndex(); chunk < chunks; chunk += waveCount()) {
      const unsigned place = placeIn(chunk);
      Rank<Words> rank = Rank<Words>::worst();
      if (place < count) rank = rankAt(place);
      store(place, rank);
    }
  }

  HIPTIDE_DEVICE void sort() const {
    for (unsigned span = 1;; span *= 2) {
      if (span > 1) exchangeChunks<true>(span / 2);
      for (unsigned distance = span / 4; distance > 0; distance /= 2) exchangeChunks<false>(distance);
      finishChunks(span == 1 ? 2 : waveSize);
      if (span >= chunks) return;
    }
  }

  /// Sorts ranks that first fall and then rise. The count is a power of two, and at least the wave size.
  HIPTIDE_DEVICE void merge() const {
    syncBlock();
    for (unsigned distance = chunks / 2; distance > 0; distance /= 2) exchangeChunks<false>(distance);
    finishChunks(waveSize);
  }

  /// Calls `visit(place, position)` for the `wanted` best.
  template <class Visit> HIPTIDE_DEVICE void forBest(unsigned wanted, Visit visit) const {
    for (unsigned chunk = waveIndex(); chunk * waveSize < wanted; chunk += waveCount())
      if (const unsigned place = placeIn(chunk); place < wanted) visit(place, load(place).position());
  }

private:
  static HIPTIDE_DEVICE unsigned placeIn(unsigned chunk) { return chunk * waveSize + laneIndex(); }

  [[nodiscard]] HIPTIDE_DEVICE Rank<Words> load(unsigned place) const {
    Rank<Words> rank;
#pragma unroll
    for (int index = 0; index < Words; ++index) rank.word[index] = dynamicLds()[index * capacity + place];
    return rank;
  }

  HIPTIDE_DEVICE void store(unsigned place, const Rank<Words> &rank) const {
#pragma unroll
    for (int index = 0; index < Words; ++index) dynamicLds()[index * capacity + place] = rank.word[index];
  }

  /// Pairs chunks that are `distance` apart, or each run of `distance` chunks with the mirror image of the next.
  template <bool Mirrored> HIPTIDE_DEVICE void exchangeChunks(unsigned distance) const {
    for (unsigned pair = waveIndex();; pair += waveCount()) {
      const unsigned low = pair + (pair & -distance);
      const unsigned high = low ^ (Mirrored ? 2 * distance - 1 : distance);
      if (low >= chunks) break;
      if (high >= chunks) continue;
      const unsigned highPlace = Mirrored ? high * waveSize + (waveSize - 1 - laneIndex()) : placeIn(high);
      const Rank<Words> a = load(placeIn(low)), b = load(highPlace);
      store(placeIn(low), better(a, b));
      store(highPlace, worse(a, b));
    }
    syncBlock();
  }

  /// Sorts each chunk, whose runs of `firstSize` lanes are bitonic.
  HIPTIDE_DEVICE void finishChunks(unsigned firstSize) const {
    for (unsigned chunk = waveIndex(); chunk < chunks; chunk += waveCount()) {
      Rank<Words> rank = load(placeIn(chunk));
#pragma nounroll
      for (unsigned size = firstSize; size <= waveSize && size / 2 < count; size *= 2)
        rank = mergeLanes<waveSize / 2>(rank, size);
      store(placeIn(chunk), rank);
    }
    syncBlock();
  }

  /// Sorts bitonic runs of `size` lanes, the first of them best first and the others in turns.
  template <unsigned Distance> static HIPTIDE_DEVICE Rank<Words> mergeLanes(Rank<Words> own, unsigned size) {
    if (Distance < size) {
      const Rank<Words> other = own.inLane(laneIndex() ^ Distance);
      const bool wantsBetter = ((laneIndex() & Distance) == 0) == ((laneIndex() & size) == 0);
      own = pick(own.beats(other) == wantsBetter, own, other);
    }
    if constexpr (Distance > 1) return mergeLanes<Distance / 2>(own, size);
    return own;
  }

  unsigned capacity, count, chunks;
};

} // namespace hiptide::HIPTIDE_ORDERING
