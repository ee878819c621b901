// A team of a block's work-items sorts ranks, best first, with a merge sort whose cost does not depend on the data.
//
// Each member sorts nine items in its registers. Then, in each round, all put their items in LDS, and each finds by
// bisection where its nine of the merged run begin, and takes them one by one. As nine is odd, neighbouring members
// store to different banks.
//
// The second run of a pair lies in reverse, and the merge works inwards from both ends. A run that is used up then
// shows the other's worst item, so taking an item needs no look at a run's length:
//
//     9 7 4 | 1 2 8      ->      9 8 7 4 2 1
#pragma once

#include <hiptide/ordering/gpu/block.hpp>
#include <hiptide/ordering/rank.hpp>

namespace hiptide::HIPTIDE_ORDERING {

inline constexpr unsigned itemsPerMember = 9;

/// A rank in the form that is quickest to move and compare.
template <int Words> struct SortItem {
  Rank<Words> words;

  static HIPTIDE_DEVICE SortItem of(const Rank<Words> &rank) { return {rank}; }
  [[nodiscard]] HIPTIDE_DEVICE Rank<Words> rank() const { return words; }
  [[nodiscard]] HIPTIDE_DEVICE bool beats(const SortItem &other) const { return words.beats(other.words); }
  static HIPTIDE_DEVICE SortItem choose(bool condition, SortItem ifTrue, SortItem ifFalse) {
    return {pick(condition, ifTrue.words, ifFalse.words)};
  }
};

/// The word of a position is always negative, so it compares the same without its sign.
template <> struct SortItem<2> {
  int64_t words;

  static HIPTIDE_DEVICE SortItem of(const Rank<2> &rank) {
    const uint64_t high = static_cast<uint32_t>(rank.word[0]);
    return {static_cast<int64_t>(high << 32 | static_cast<uint32_t>(rank.word[1]))};
  }
  [[nodiscard]] HIPTIDE_DEVICE Rank<2> rank() const {
    return {{static_cast<int>(words >> 32), static_cast<int>(words)}};
  }
  [[nodiscard]] HIPTIDE_DEVICE bool beats(const SortItem &other) const { return words > other.words; }
  static HIPTIDE_DEVICE SortItem choose(bool condition, SortItem ifTrue, SortItem ifFalse) {
    return {condition ? ifTrue.words : ifFalse.words};
  }
};

/// Half as large, and twice as quick to sort: a key of up to 16 bits above a position below `packedPositions`.
struct PackedItem {
  static constexpr int low = 0xffff;
  int halves;

  static HIPTIDE_DEVICE PackedItem of(const Rank<2> &rank) { return {(rank.word[0] & ~low) | (rank.word[1] & low)}; }
  [[nodiscard]] HIPTIDE_DEVICE Rank<2> rank() const { return {{halves & ~low, halves | ~low}}; }
  [[nodiscard]] HIPTIDE_DEVICE bool beats(const PackedItem &other) const { return halves > other.halves; }
  static HIPTIDE_DEVICE PackedItem choose(bool condition, PackedItem ifTrue, PackedItem ifFalse) {
    return {condition ? ifTrue.halves : ifFalse.halves};
  }
};
inline constexpr unsigned packedPositions = PackedItem::low + 1;

/// All teams of a block have the same size. The work-items that are left over only come to the barriers.
struct Team {
  unsigned index;
  unsigned size;
  unsigned member;
  bool takesPart;

  static HIPTIDE_DEVICE Team alone(unsigned size) { return {0, size, threadIdx.x, threadIdx.x < size}; }

  /// Of LDS, in members' shares. It is odd, for teams whose members take turns along the block.
  static constexpr unsigned roomFor(unsigned size) { return size | 1; }
};

template <int Words, class Item> class TeamSort {
public:
  /// A member's items. Stored as one element, they cannot overlap another lane's, and so need no barriers between them.
  struct Hand {
    Item items[itemsPerMember];
  };

  HIPTIDE_DEVICE explicit TeamSort(const Team &team) : team(team) {}

  /// Stands for an element that does not exist.
  static HIPTIDE_DEVICE Item filler() { return Item::of(Rank<Words>::worst()); }

  /// Afterwards each member has its nine in turn, as far as the `wanted` best go.
  HIPTIDE_DEVICE void sort(unsigned wanted) {
    sortOwn();
#pragma nounroll
    for (unsigned span = 1; span < team.size; span *= 2) {
      const unsigned leader = team.member & -(2 * span), end = lesser(leader + 2 * span, team.size);
      const unsigned before = (team.member - leader) * itemsPerMember;
      const bool isSecond = (team.member & span) != 0;
      __syncthreads();
      store(isSecond ? end - 1 - (team.member - leader - span) : team.member, isSecond);
      __syncthreads();
      if (before >= wanted) {
#pragma unroll
        for (Item &item : items) item = filler();
      } else if (team.takesPart && leader + span < end) {
        takeMerged(itemsAt(leader), span * itemsPerMember, (end - leader) * itemsPerMember, before);
      }
    }
  }

protected:
  [[nodiscard]] HIPTIDE_DEVICE Hand &handAt(unsigned member) const {
    return reinterpret_cast<Hand *>(dynamicLds())[team.index * Team::roomFor(team.size) + member];
  }
  [[nodiscard]] HIPTIDE_DEVICE Item *itemsAt(unsigned member) const {
    return reinterpret_cast<Item *>(&handAt(member));
  }

  HIPTIDE_DEVICE void store(unsigned member, bool inReverse) const {
    if (!team.takesPart) return;
    Hand &hand = handAt(member);
#pragma unroll
    for (unsigned item = 0; item < itemsPerMember; ++item)
      hand.items[item] = Item::choose(inReverse, items[itemsPerMember - 1 - item], items[item]);
  }

  /// Takes the nine that have `before` better ones in a pair of runs, of `count` items in all.
  HIPTIDE_DEVICE void takeMerged(const Item *runs, unsigned firstCount, unsigned count, unsigned before) {
    // The distance between the two runs' next items.
    const unsigned gap = count - 1 - before;
    unsigned low = before - lesser(before, count - firstCount), high = lesser(before, firstCount);
#pragma nounroll
    while (low < high) {
      const unsigned middle = (low + high) / 2;
      const bool firstWins = runs[middle].beats(runs[middle + gap + 1]);
      low = firstWins ? middle + 1 : low;
      high = firstWins ? high : middle;
    }
    Item first = runs[low], second = runs[low + gap];
#pragma unroll
    for (unsigned item = 0; item < itemsPerMember; ++item) {
      const bool firstWins = first.beats(second);
      items[item] = Item::choose(firstWins, first, second);
      if (item + 1 == itemsPerMember) break;
      const Item next = runs[firstWins ? low + 1 : low + gap - item - 1];
      low += firstWins ? 1 : 0;
      first = Item::choose(firstWins, next, first);
      second = Item::choose(firstWins, second, next);
    }
  }

  const Team team;
  Item items[itemsPerMember];

private:
  /// The shortest network for nine.
  HIPTIDE_DEVICE void sortOwn() {
    orderPairs<0, 3, 1, 7, 2, 5, 4, 8>();
    orderPairs<0, 7, 2, 4, 3, 8, 5, 6>();
    orderPairs<0, 2, 1, 3, 4, 5, 7, 8>();
    orderPairs<1, 4, 3, 6, 5, 7>();
    orderPairs<0, 1, 2, 4, 3, 5, 6, 8>();
    orderPairs<2, 3, 4, 5, 6, 7>();
    orderPairs<1, 2, 3, 4, 5, 6>();
  }

  template <unsigned Low, unsigned High, unsigned... Others> HIPTIDE_DEVICE void orderPairs() {
    const Item low = items[Low], high = items[High];
    items[Low] = Item::choose(high.beats(low), high, low);
    items[High] = Item::choose(high.beats(low), low, high);
    if constexpr (sizeof...(Others) != 0) orderPairs<Others...>();
  }
};

} // namespace hiptide::HIPTIDE_ORDERING
