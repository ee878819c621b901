// A stable merge sort that keeps only the first k of each run. Teams sort tiles of the rows in LDS, and each later
// launch merges pairs of runs.
#pragma once

#include <hiptide/ordering/gpu/tiles.hpp>

namespace hiptide::HIPTIDE_ORDERING {

struct Tiling {
  size_t rows;
  unsigned tileSize;
  unsigned teamSize;
  /// Each team of a block takes the same tile of another row.
  unsigned teams;
};

template <class T, class Tie, class Item>
__global__ void sortTiles(Share share, Array<T, Tie> input, Entries<T> entries, Tiling tiling, unsigned k,
                          Results<T> results) {
  // Neighbouring work-items take neighbours in memory.
  const bool isStrided = entries.inner != 1;
  const unsigned divisor = isStrided ? tiling.teams : tiling.teamSize;
  const unsigned quotient = threadIdx.x / divisor, remainder = threadIdx.x % divisor;
  Team team{isStrided ? remainder : quotient, tiling.teamSize, isStrided ? quotient : remainder, false};
  const size_t firstRow = share.row() * tiling.teams;
  team.takesPart = threadIdx.x < tiling.teams * tiling.teamSize && firstRow + team.index < tiling.rows;
  const size_t row = team.takesPart ? firstRow + team.index : firstRow;

  const unsigned start = share.part() * tiling.tileSize;
  const unsigned count = lesser(tiling.tileSize, entries.length - start);
  TileOf<T, Tie, Item> tile(team, {input.from(row), entries.from(row)});
  tile.readFirst(count, [&](unsigned place) { return start + place; });
  tile.sort(k);
  tile.write(results.rowFor(input, row), start, lesser(k, count));
}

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

/// In the rows of `runs`, each `span` entries start with a sorted run of at most k. Each block makes one tile of a
/// merged run, and has at least two waves.
template <class T, class Tie>
__global__ void mergeRuns(Share share, Array<T, Tie> input, Entries<T> runs, unsigned span, unsigned tilesPerRun,
                          unsigned k, Results<T> results) {
  __shared__ unsigned splits[2];
  const size_t row = share.row();
  runs.inner = 1;
  const Source<T, Tie> source{input.from(row), runs.from(row)};
  const unsigned first = share.part() / tilesPerRun * 2 * span, second = first + span;
  const auto countFrom = [&](unsigned start) {
    return lesser(lesser(k, span), runs.length - lesser(start, runs.length));
  };
  const unsigned firstCount = countFrom(first), secondCount = countFrom(second);
  const unsigned tileSize = blockDim.x * itemsPerMember, begin = share.part() % tilesPerRun * tileSize;
  const unsigned end = lesser(begin + tileSize, lesser(k, firstCount + secondCount));
  if (begin >= end) return;

  if (const unsigned wave = waveIndex(); wave < 2) {
    const unsigned split = findSplit(wave == 0 ? begin : end, firstCount, secondCount, [&](unsigned a, unsigned b) {
      unsigned tags[] = {first + a, second + b};
      typename Format<T>::Bits bits[2] = {};
      source.read(tags, bits);
      return source.rankOf(tags[0], bits[0]).beats(source.rankOf(tags[1], bits[1]));
    });
    if (laneIndex() == 0) splits[wave] = split;
  }
  __syncthreads();
  const unsigned fromFirst = splits[1] - splits[0], fromSecond = end - begin - fromFirst;
  const unsigned firstStart = first + splits[0], secondStart = second + (begin - splits[0]);
  const auto isSecond = [&](unsigned slot) { return slot >= tileSize - fromSecond; };
  TileOf<T, Tie> tile(Team::alone(blockDim.x), source);
  tile.read([&](unsigned slot) { return slot < fromFirst || isSecond(slot); },
            [&](unsigned slot) {
              if (isSecond(slot)) return secondStart + (tileSize - 1 - slot);
              return slot < fromFirst ? firstStart + slot : first;
            });
  tile.merge(tileSize - fromSecond);
  tile.write(results.rowFor(input, row), first + begin, end - begin);
}

} // namespace hiptide::HIPTIDE_ORDERING
