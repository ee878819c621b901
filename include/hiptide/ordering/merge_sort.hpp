// A stable merge sort that keeps only the first k of each run. Blocks sort tiles of a row in LDS, and each later launch
// merges pairs of runs.
//
// Runs hold only the outputs that are in use. Values alone stay stable by their places in the runs, and positions alone
// fetch their values from the input.
#pragma once

#include <hiptide/ordering/arrays.hpp>
#include <hiptide/ordering/block_sort.hpp>

namespace hiptide::HIPTIDE_ORDERING {

/// Needs `rankWords * tileSize` words of LDS.
template <class T, class Tie>
__global__ void sortTiles(Share share, Array<T, Tie> input, unsigned tileSize, unsigned k, Results<T> results) {
  const Array<T, Tie> row = input.from(share.row());
  const unsigned start = share.part() * tileSize;
  const unsigned count = lesser(tileSize, row.length - start);
  const BlockSort<rankWords<T, Tie>> tile(tileSize, count);
  tile.fill([&](unsigned place) { return row.rankAt(start + place); });
  tile.sort();
  tile.forBest(lesser(k, count), [&](unsigned place, unsigned position) {
    results.write(input, share.row(), start + place, position, row.values + position * row.inner);
  });
}

/// Rows as long as the input's, in which each `span` elements have been replaced by a sorted run of at most k.
template <class T> struct Runs {
  const typename Format<T>::Bits *values; ///< One of these may be null.
  const unsigned *positions;
  unsigned span;
};

/// How many of the first `taken` merged elements come from the first of two runs. Each lane tries another answer.
template <class FirstWins>
HIPTIDE_DEVICE unsigned findSplit(unsigned taken, unsigned firstCount, unsigned secondCount, FirstWins firstWins) {
  unsigned low = taken - lesser(taken, secondCount), high = lesser(taken, firstCount);
  while (low < high) {
    const unsigned step = divideUp(high - low, waveSize);
    const unsigned probe = low + laneIndex() * step;
    const unsigned wins = __builtin_popcountll(__ballot(probe < high && firstWins(probe, taken - 1 - probe)));
    high = lesser(high, low + wins * step);
    if (wins > 0) low += (wins - 1) * step + 1;
  }
  return low;
}

/// Each block makes one tile of a merged run. `tileSize` is a power of two. Needs `rankWords * tileSize` words of LDS.
template <class T, class Tie>
__global__ void mergeRuns(Share share, Array<T, Tie> input, Runs<T> runs, unsigned tileSize, unsigned tilesPerRun,
                          unsigned k, Results<T> results) {
  const Array<T, Tie> row = input.from(share.row());
  const size_t rowStart = share.row() * row.length;
  const auto positionAt = [&](unsigned place) { return runs.positions ? runs.positions[rowStart + place] : 0; };
  const auto valueAt = [&](unsigned place) {
    return runs.values ? runs.values + rowStart + place : row.values + positionAt(place) * row.inner;
  };
  const auto rankAt = [&](unsigned place) {
    return row.scoreOf(*valueAt(place), positionAt(place) * row.inner).at(place);
  };

  const unsigned first = share.part() / tilesPerRun * 2 * runs.span, second = first + runs.span;
  const auto countFrom = [&](unsigned start) {
    return lesser(lesser(k, runs.span), row.length - lesser(start, row.length));
  };
  const unsigned firstCount = countFrom(first), secondCount = countFrom(second);
  const unsigned begin = share.part() % tilesPerRun * tileSize;
  const unsigned end = lesser(begin + tileSize, lesser(k, firstCount + secondCount));
  if (begin >= end) return;

  unsigned firstBegin = 0, firstEnd = 0;
#pragma nounroll
  for (unsigned side = 0; side < 2; ++side) {
    firstBegin = firstEnd;
    firstEnd = findSplit(side == 0 ? begin : end, firstCount, secondCount,
                         [&](unsigned a, unsigned b) { return rankAt(first + a).beats(rankAt(second + b)); });
  }
  const unsigned fromFirst = firstEnd - firstBegin, fromSecond = end - begin - fromFirst;

  // The first run's part goes at the front, and the second's at the back in reverse.
  const BlockSort<rankWords<T, Tie>> tile(tileSize, tileSize);
  tile.fill([&](unsigned place) {
    const unsigned fromBack = tileSize - 1 - place;
    if (place >= fromFirst && fromBack >= fromSecond) return RankOf<T, Tie>::worst();
    return rankAt(place < fromFirst ? first + firstBegin + place : second + (begin - firstBegin) + fromBack);
  });
  tile.merge();
  tile.forBest(end - begin, [&](unsigned place, unsigned source) {
    results.write(input, share.row(), first + begin + place, positionAt(source), valueAt(source));
  });
}

} // namespace hiptide::HIPTIDE_ORDERING
