// One wave finds a few of the best of a short row, with no barrier and no atomic.
//
// 1. Each lane finds its own best. The k-th best of those is a floor that k elements reach, and seldom many more.
// 2. The wave reads the row again, from the cache, and lists what reaches the floor. It goes in order, so once it has k
//    an element that only equals the floor cannot win.
// 3. Each listed element counts the better ones, which gives its place.
//
// If the list fills up first, step 3 cuts it down to k and raises the floor, and step 2 goes on.
#pragma once

#include <hiptide/ordering/arrays.hpp>
#include <hiptide/ordering/block.hpp>

namespace hiptide::HIPTIDE_ORDERING {

inline constexpr unsigned maxShortRowResults = waveSize / 2;

template <class T, class Tie> class ShortRow {
  using Bits = typename Format<T>::Bits;
  using Wide = typename Format<T>::Wide;
  using Score = ScoreOf<T, Tie>;
  using Ranked = RankOf<T, Tie>;
  static constexpr int words = rankWords<T, Tie>;
  static constexpr unsigned linesAtOnce = 4, batchSize = linesAtOnce * waveSize;
  static constexpr unsigned cutBeyond = 2 * waveSize, capacity = cutBeyond + batchSize;

public:
  /// One for each wave, in LDS.
  struct List {
    Wide values[capacity];
    unsigned positions[capacity];
    int ranks[words][capacity];
  };

  HIPTIDE_DEVICE ShortRow(const Array<T, Tie> &row, unsigned k, List &list) : row(row), k(k), list(list) {}

  /// Calls `write(place, position, value)` for each of the k best.
  template <class Write> HIPTIDE_DEVICE void select(Write write) {
    Score own = Score::worst();
    for (unsigned start = 0; start < row.length;)
      start = read(start, [&](unsigned, Bits, const Score &score, uint64_t) { own = better(own, score); });
    floor = floorAmongLanes(own);

    for (unsigned start = 0;;) {
      while (start < row.length && count <= cutBeyond)
        start = read(start, [&](auto... line) __attribute__((always_inline)) { append(line...); });
      const bool isLast = start >= row.length;
      forBest([&](unsigned place, unsigned position, Bits value) {
        if (isLast) return write(place, position, value);
        list.values[place] = value;
        list.positions[place] = position;
      });
      if (isLast) return;
      count = k;
      floor = row.scoreAt(list.positions[k - 1] * row.inner);
    }
  }

private:
  /// Calls `visit(start, bits, score, lanes)` for some lines in order, and gives where the next starts. A line has an
  /// element for each of `lanes`, and the worst score in the others.
  template <class Visit> [[nodiscard]] HIPTIDE_DEVICE unsigned read(unsigned start, Visit visit) const {
    if (row.inner == 1 && row.length - start >= batchSize) {
      readLines<linesAtOnce>(start + batchSize, visit);
      return start + batchSize;
    }
    Bits bits = 0;
    Score score = Score::worst();
    if (const size_t position = size_t{start} + laneIndex(); position < row.length) {
      bits = row.values[position * row.inner];
      score = row.scoreOf(bits, position * row.inner);
    }
    visit(start, bits, score, firstLanes(lesser(row.length - start, waveSize)));
    return start + waveSize;
  }

  /// All loads come before the first visit, so that they overlap.
  template <unsigned Lines, class Visit> HIPTIDE_DEVICE void readLines(unsigned end, Visit &visit) const {
    const size_t offset = size_t{end - waveSize} + laneIndex();
    const Bits bits = row.values[offset];
    if constexpr (Lines > 1) readLines<Lines - 1>(end - waveSize, visit);
    visit(end - waveSize, bits, row.scoreOf(bits, offset), firstLanes(waveSize));
  }

  static HIPTIDE_DEVICE uint64_t firstLanes(unsigned count) { return ~uint64_t{0} >> (64 - count); }

  /// The k-th best of the lanes' scores or one a little worse, as quickselect finds it.
  [[nodiscard]] HIPTIDE_DEVICE Score floorAmongLanes(const Score &own) const {
    const unsigned fewEnough = k + k / 4;
    for (uint64_t open = firstLanes(waveSize);;) {
      const unsigned middle = (__builtin_ctzll(open) + 63 - __builtin_clzll(open)) / 2;
      const Score pivot = own.inLane(middle + __builtin_ctzll(open >> middle));
      const uint64_t below = __ballot(pivot.beats(own));
      if (waveSize - __builtin_popcountll(below) < k) {
        open &= below;
        continue;
      }
      const uint64_t above = __ballot(own.beats(pivot));
      if (static_cast<unsigned>(__builtin_popcountll(above)) < fewEnough) return pivot;
      open &= above;
    }
  }

  /// Few reach the floor, so they go one at a time, which spares a CPU its scatters.
  HIPTIDE_DEVICE void append(unsigned start, Bits bits, const Score &score, uint64_t lanes) {
    const auto take = [&](uint64_t &left) __attribute__((always_inline)) {
      const unsigned lane = __builtin_ctzll(left);
      left &= left - 1;
      list.values[count] = __shfl(Wide{bits}, static_cast<int>(lane));
      list.positions[count++] = start + lane;
    };
    if (count < k)
      for (lanes &= ~__ballot(floor.beats(score)); lanes != 0 && count < k;) take(lanes);
    if (lanes != 0)
      for (lanes &= __ballot(score.beats(floor)); lanes != 0;) take(lanes);
  }

  template <class Visit> HIPTIDE_DEVICE void forBest(Visit visit) const {
    __hiptide_wave_barrier();
    const unsigned chunks = divideUp(count, waveSize);
    for (unsigned chunk = 0; chunk < chunks; ++chunk) {
      if (const unsigned entry = chunk * waveSize + laneIndex(); entry < count) {
        const unsigned position = list.positions[entry];
        const Ranked rank = row.scoreOf(list.values[entry], position * row.inner).at(position);
#pragma unroll
        for (int index = 0; index < words; ++index) list.ranks[index][entry] = rank.word[index];
      }
    }
    __hiptide_wave_barrier();
    for (unsigned chunk = 0; chunk < chunks; ++chunk) {
      if (const unsigned entry = chunk * waveSize + laneIndex(); entry < count) {
        const Ranked own = rankAt(entry);
        const Bits value = list.values[entry];
        unsigned place = 0;
        for (unsigned other = 0; other < count; ++other) place += rankAt(other).beats(own) ? 1 : 0;
        if (place < k) visit(place, own.position(), value);
      }
    }
    __hiptide_wave_barrier();
  }

  [[nodiscard]] HIPTIDE_DEVICE Ranked rankAt(unsigned entry) const {
    Ranked rank;
#pragma unroll
    for (int index = 0; index < words; ++index) rank.word[index] = list.ranks[index][entry];
    return rank;
  }

  const Array<T, Tie> row;
  const unsigned k;
  List &list;
  Score floor;
  unsigned count = 0;
};

/// Each wave takes a row, and needs a `List` in LDS.
template <class T, class Tie>
__global__ void selectInShortRows(Share share, Array<T, Tie> input, size_t rows, Results<T> results) {
  const size_t row = (share.firstRow + blockIdx.x) * waveCount() + waveIndex();
  if (row >= rows) return;
  auto *lists = reinterpret_cast<typename ShortRow<T, Tie>::List *>(dynamicLds());
  ShortRow<T, Tie>(input.from(row), results.length, lists[waveIndex()])
      .select(
          [&](unsigned place, unsigned position, auto value) { results.write(input, row, place, position, &value); });
}

} // namespace hiptide::HIPTIDE_ORDERING
