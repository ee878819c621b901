// One block finds the k best of a row, where k fits in LDS.
//
// The k best elements lie in the k groups with the best maxima, whatever the data. So a long row comes with levels of
// group maxima, each 32 times shorter than the one below, and the block walks down them. At each level it looks only
// into the groups that it kept from the level above:
//
//     2^26 elements, k = 100:    2048 maxima  ->  3200 maxima  ->  3200 maxima  ->  3200 elements  ->  sort about 100
//
// At each level it needs a floor: a rank that at least k candidates reach, and few enough to fit in LDS. The floor of
// the level above is reached by k, and seldom by many more. Otherwise a histogram of the candidates raises it, and then
// a histogram of one bin, and so on. Each of those settles at least 7 bits of a rank, which bounds the cost.
#pragma once

#include <hiptide/ordering/gpu/candidates.hpp>
#include <hiptide/ordering/gpu/tiles.hpp>

namespace hiptide::HIPTIDE_ORDERING {

inline constexpr unsigned binsPerWorkItem = 4;

template <class T, class Tie> class Selection {
  static constexpr int words = rankWords<T, Tie>;
  using Ranked = Rank<words>;

public:
  /// What the waves tell each other.
  struct Shared {
    unsigned collected;
    Ranked least, greatest; ///< Of each word by itself.
    int reachedByAll;       ///< The greatest first word that each work-item has a candidate to reach.
    BlockSum sum;
    unsigned bin, before, through;
  };

  HIPTIDE_DEVICE Selection(Shared &shared, unsigned k, unsigned capacity)
      : shared(shared), k(k), capacity(capacity), floor(Ranked::worst()) {}

  /// Lists the positions of the k best candidates and of some more in LDS, in any order. Gives their number.
  HIPTIDE_DEVICE unsigned keepBest(const Candidates<T, Tie> &candidates, unsigned list, bool areElements) {
    // Each group too many is 32 more to look through, but an element too many costs only as much as 16 more looks.
    const unsigned spare = greater(k / 4 + 8, areElements && !candidates.areListed ? candidates.row.length / 16 : 0);
    const unsigned fewEnough = lesser(k + spare, capacity);
    bool mayFit = candidates.areListed || candidates.row.length <= fewEnough;
    Ranked ceiling = Ranked::filled(INT_MAX);
    unsigned aboveCeiling = 0;
    while (true) {
      if (mayFit)
        if (const unsigned count = collect(candidates, list); count <= capacity) return count;
      mayFit = narrow(candidates, ceiling, aboveCeiling) <= fewEnough;
    }
  }

  /// Turns the floor for groups into one for their members.
  HIPTIDE_DEVICE void descend() {
    const unsigned group = lesser(floor.position(), INT_MAX / groupSize);
    floor.word[words - 1] = static_cast<int>(~(group * groupSize + groupSize - 1));
  }

private:
  /// Counts the candidates that reach the floor, and lists them if all fit.
  [[nodiscard]] HIPTIDE_DEVICE unsigned collect(const Candidates<T, Tie> &candidates, unsigned list) const {
    if (threadIdx.x == 0) shared.collected = 0;
    syncBlock();
    candidates.forEachBatch([&](const auto &batch) {
      bool reach[membersPerLane];
      unsigned count = 0;
#pragma unroll
      for (unsigned member = 0; member < membersPerLane; ++member)
        count += reach[member] = batch.exist[member] & !floor.beats(batch.ranks[member]);
      if (count == 0) return;
      unsigned place = atomicAdd(&shared.collected, count);
      if (place + count > capacity) return;
#pragma unroll
      for (unsigned member = 0; member < membersPerLane; ++member)
        if (reach[member]) dynamicLds()[list + place++] = static_cast<int>(batch.ranks[member].position());
    });
    syncBlock();
    const unsigned count = shared.collected;
    syncBlock();
    return count;
  }

  /// The k-th best lies between the floor and the ceiling. Brings them closer, and gives how many reach the new floor.
  HIPTIDE_DEVICE unsigned narrow(const Candidates<T, Tie> &candidates, Ranked &ceiling, unsigned &aboveCeiling) {
    const auto isOpen = [&](const Ranked &rank, bool exists) {
      const bool isBelow = floor.beats(rank), isAbove = rank.beats(ceiling);
      return exists & !isBelow & !isAbove;
    };
    const unsigned binCount = binsPerWorkItem * blockDim.x;
    int *bins = dynamicLds() + 2 * capacity;
#pragma unroll
    for (unsigned bin = 0; bin < binsPerWorkItem; ++bin) bins[bin * blockDim.x + threadIdx.x] = 0;
    measure(candidates, isOpen);
    Ranked least = shared.least;
    if (aboveCeiling + blockDim.x >= k) {
      // Those candidates are enough, so the many below them need no bins.
      Ranked raised = Ranked::worst();
      least.word[0] = max(least.word[0], shared.reachedByAll);
      raised.word[0] = least.word[0];
      floor = better(floor, raised);
    }

    // The bins divide the range of the first word in which the open candidates differ, from the top down.
    const Ranked greatest = shared.greatest;
    int split = words - 1;
#pragma unroll
    for (int index = words - 2; index >= 0; --index) split = least.word[index] != greatest.word[index] ? index : split;
    const auto splitWordOf = [&](const Ranked &rank) {
      unsigned word = rank.word[0];
#pragma unroll
      for (int index = 1; index < words; ++index) word = index == split ? rank.word[index] : word;
      return word;
    };
    const unsigned top = splitWordOf(greatest), range = top - splitWordOf(least);
    const unsigned shift = bitWidth(range / binCount);
    candidates.forEach([&](const Ranked &rank, bool exists) {
      if (isOpen(rank, exists)) atomicAdd(&bins[(top - splitWordOf(rank)) >> shift], 1);
    });
    syncBlock();
    findBin(bins, k - aboveCeiling);

    const auto bound = [&](unsigned belowTop, int rest) {
      Ranked rank;
#pragma unroll
      for (int index = 0; index < words; ++index) {
        const int fromSplit = index == split ? static_cast<int>(top - belowTop) : rest;
        rank.word[index] = index < split ? least.word[index] : fromSplit;
      }
      return rank;
    };
    ceiling = worse(ceiling, bound(shared.bin << shift, INT_MAX));
    floor = better(floor, bound(lesser(((shared.bin + 1) << shift) - 1, range), INT_MIN));
    const unsigned reaching = aboveCeiling + shared.through;
    aboveCeiling += shared.before;
    return reaching;
  }

  /// Sets `least`, `greatest` and `reachedByAll`.
  template <class IsOpen> HIPTIDE_DEVICE void measure(const Candidates<T, Tie> &candidates, IsOpen isOpen) const {
    Ranked least = Ranked::filled(INT_MAX), greatest = Ranked::worst();
    if (threadIdx.x == 0) {
      shared.least = least;
      shared.greatest = greatest;
      shared.reachedByAll = INT_MAX;
    }
    syncBlock();
    candidates.forEach([&](const Ranked &rank, bool exists) {
      const bool counts = isOpen(rank, exists);
#pragma unroll
      for (int index = 0; index < words; ++index) {
        least.word[index] = min(least.word[index], counts ? rank.word[index] : INT_MAX);
        greatest.word[index] = max(greatest.word[index], counts ? rank.word[index] : INT_MIN);
      }
    });
#pragma unroll
    for (int index = 0; index < words; ++index) {
      atomicMin(&shared.least.word[index], least.word[index]);
      atomicMax(&shared.greatest.word[index], greatest.word[index]);
    }
    atomicMin(&shared.reachedByAll, greatest.word[0]);
    syncBlock();
  }

  /// Sets the `bin` in which the running total reaches `wanted`, and the totals `before` and `through` it.
  HIPTIDE_DEVICE void findBin(const int *bins, unsigned wanted) const {
    const unsigned first = threadIdx.x * binsPerWorkItem;
    unsigned own = 0;
#pragma unroll
    for (unsigned bin = 0; bin < binsPerWorkItem; ++bin) own += bins[first + bin];
    const unsigned through = shared.sum.of(own).before + own;
    if (const uint64_t owner = __ballot(through - own < wanted && wanted <= through); owner != 0) {
      const int lane = __builtin_ctzll(owner);
      unsigned bin = __shfl(first, lane), before = __shfl(through - own, lane);
      while (before + bins[bin] < wanted) before += bins[bin++];
      shared.bin = bin;
      shared.before = before;
      shared.through = before + bins[bin];
    }
    syncBlock();
  }

  Shared &shared;
  unsigned k, capacity;
  Ranked floor;
};

/// Up to so many candidates, each finds its place by counting the better ones.
constexpr unsigned maxCountedBy(unsigned blockSize) { return greater(128, blockSize * 3 / 8); }

template <class T, class Tie> constexpr size_t selectionLdsBytes(unsigned capacity, unsigned blockSize) {
  const unsigned forSelection = (2 * capacity + binsPerWorkItem * blockSize) * sizeof(int);
  const unsigned counted = maxCountedBy(blockSize);
  const unsigned forCounting = counted * sizeof(int) + lesser(capacity, counted) * sizeof(RankOf<T, Tie>);
  const unsigned forSorting = TileOf<T, Tie>::ldsBytes(divideUp(capacity, itemsPerMember));
  return divideUp(greater(greater(forSelection, forCounting), forSorting), 8) * size_t{8};
}

/// `listed` reads the first `maxCountedBy` words of LDS.
template <class Item, class T, class Tie, class Listed>
HIPTIDE_DEVICE void writeByCounting(const Array<T, Tie> &row, unsigned count, Listed listed, unsigned k,
                                    const typename Results<T>::Row &target) {
  auto *items = reinterpret_cast<Item *>(dynamicLds() + maxCountedBy(blockDim.x));
#pragma nounroll
  for (unsigned entry = threadIdx.x; entry < count; entry += blockDim.x)
    items[entry] = Item::of(row.rankAt(listed(entry)));
  syncBlock();
#pragma nounroll
  for (unsigned entry = threadIdx.x; entry < count; entry += blockDim.x) {
    const Item own = items[entry];
    const unsigned position = own.rank().position();
    const auto bits = row.values[position * row.inner];
    unsigned place = 0;
    for (unsigned other = 0; other < count; ++other) place += items[other].beats(own) ? 1 : 0;
    if (place < k) target.write(place, position, bits);
  }
}

/// The block has a work-item for each `itemsPerMember` of the capacity, and several waves if one could not count that
/// many.
template <class Item, class T, class Tie>
HIPTIDE_DEVICE void selectInRow(const Levels<T, Tie> &levels, size_t row, unsigned capacity, unsigned k,
                                const typename Results<T>::Row &target) {
  __shared__ typename Selection<T, Tie>::Shared shared;

  // The levels take turns with two lists.
  const auto listOf = [&](unsigned level) { return level % 2 * capacity; };
  Selection<T, Tie> selection(shared, k, capacity);
  unsigned count = divideUp(levels.lengthOf(levels.top), groupSize);
  for (unsigned level = levels.top + 1; level-- > 0; selection.descend())
    count = selection.keepBest({levels.arrayOf(level).from(row), count, level < levels.top, listOf(level + 1)},
                               listOf(level), level == 0);

  const Array<T, Tie> input = levels.input.from(row);
  const auto listed = [&](unsigned place) { return static_cast<unsigned>(dynamicLds()[listOf(0) + place]); };
  if (isLoneWave() || count <= maxCountedBy(blockDim.x)) return writeByCounting<Item>(input, count, listed, k, target);
  const Team team = Team::alone(divideUp(count, itemsPerMember));
  TileOf<T, Tie, Item> tile(team, {input, {input.values, nullptr, 1, input.inner, input.length}});
  tile.readFirst(count, listed);
  tile.sort(k);
  tile.write(target, 0, k);
}

template <class T, class Tie, class Item>
__global__ void selectInBlock(Share share, Levels<T, Tie> levels, unsigned capacity, Results<T> results) {
  selectInRow<Item>(levels, share.block(), capacity, results.length, results.rowFor(levels.input, share.block()));
}

/// Along another axis than the last, each element costs a whole sector each time that it is read. So the block first
/// copies its row behind the selection's LDS.
template <class T>
__global__ void selectInStagedRow(Share share, Array<T, void> input, unsigned capacity, Results<T> results) {
  using Bits = typename Format<T>::Bits;
  constexpr unsigned loadsAtOnce = 8;
  const Array<T, void> row = input.from(share.block());
  auto *staged =
      reinterpret_cast<Bits *>(dynamicLds() + selectionLdsBytes<T, void>(capacity, blockDim.x) / sizeof(int));
#pragma nounroll
  for (unsigned start = 0; start < row.length; start += loadsAtOnce * blockDim.x) {
    const auto positionOf = [&](unsigned each) { return start + each * blockDim.x + threadIdx.x; };
    Bits held[loadsAtOnce];
#pragma unroll
    for (unsigned each = 0; each < loadsAtOnce; ++each)
      held[each] = row.values[lesser(positionOf(each), row.length - 1) * row.inner];
#pragma unroll
    for (unsigned each = 0; each < loadsAtOnce; ++each)
      if (positionOf(each) < row.length) staged[positionOf(each)] = held[each];
  }
  syncBlock();
  const Levels<T, void> levels{{staged, nullptr, 1, row.length, row.flip}, 1, nullptr, nullptr, 0};
  selectInRow<ShortRowItemOf<T, void>>(levels, 0, capacity, results.length, results.rowFor(input, share.block()));
}

} // namespace hiptide::HIPTIDE_ORDERING
