// Moves a tile of a row between global memory and a team's sort.
#pragma once

#include <hiptide/ordering/arrays.hpp>
#include <hiptide/ordering/gpu/block_sort.hpp>

namespace hiptide::HIPTIDE_ORDERING {

/// One row of entries, with its row of the input. An entry's tag is its position if that is kept, and else its place.
template <class T, class Tie> struct Source {
  using Bits = typename Format<T>::Bits;

  Array<T, Tie> input;
  Entries<T> entries;

  /// `tags` starts with the places to read. No load waits for another unless it must.
  template <unsigned Count> HIPTIDE_DEVICE void read(unsigned (&tags)[Count], Bits (&bits)[Count]) const {
    if (entries.values != nullptr) {
#pragma unroll
      for (unsigned each = 0; each < Count; ++each) bits[each] = entries.values[tags[each] * entries.inner];
    }
    if (entries.positions != nullptr) {
#pragma unroll
      for (unsigned &tag : tags) tag = entries.positions[tag * (entries.inner * entries.positionWords)];
    }
    if (entries.values == nullptr) {
#pragma unroll
      for (unsigned each = 0; each < Count; ++each) bits[each] = input.values[tags[each] * input.inner];
    }
  }

  [[nodiscard]] HIPTIDE_DEVICE RankOf<T, Tie> rankOf(unsigned tag, Bits bits) const {
    return input.scoreOf(bits, tag * input.inner).at(tag);
  }

  [[nodiscard]] HIPTIDE_DEVICE Bits bitsOf(const RankOf<T, Tie> &rank, bool exists) const {
    const Bits decoded = Format<T>::decode(rank.word, input.flip);
    if (__builtin_expect(!(exists & Format<T>::sharesKey(decoded)), true)) return decoded;
    const bool isPosition = entries.positions != nullptr;
    return (isPosition ? input.values : entries.values)[rank.position() * (isPosition ? input.inner : entries.inner)];
  }
};

template <class T, class Tie> using ItemOf = SortItem<rankWords<T, Tie>>;
/// For rows of at most `packedPositions` elements.
template <class T, class Tie>
using ShortRowItemOf = std::conditional_t<sizeof(T) <= 2 && tieWords<Tie> == 0, PackedItem, ItemOf<T, Tie>>;

template <class T, class Tie, class Item = ItemOf<T, Tie>> class TileOf : public TeamSort<rankWords<T, Tie>, Item> {
  using Sort = TeamSort<rankWords<T, Tie>, Item>;
  using Bits = typename Format<T>::Bits;
  using Sort::items;
  using Sort::team;

public:
  static constexpr size_t ldsBytes(unsigned teamSize) { return Team::roomFor(teamSize) * sizeof(typename Sort::Hand); }

  HIPTIDE_DEVICE TileOf(const Team &team, const Source<T, Tie> &source) : Sort(team), source(source) {}

  /// For each slot that `exists`, reads the entry at `placeOf(slot)`. That must be a place for the other slots too.
  template <class Exists, class PlaceOf> HIPTIDE_DEVICE void read(Exists exists, PlaceOf placeOf) {
    unsigned tags[itemsPerMember];
    Bits bits[itemsPerMember] = {};
#pragma unroll
    for (unsigned item = 0; item < itemsPerMember; ++item) tags[item] = placeOf(slotOf(item));
    source.read(tags, bits);
#pragma unroll
    for (unsigned item = 0; item < itemsPerMember; ++item)
      items[item] = Item::choose(exists(slotOf(item)), Item::of(source.rankOf(tags[item], bits[item])), Sort::filler());
  }

  template <class PlaceOf> HIPTIDE_DEVICE void readFirst(unsigned count, PlaceOf placeOf) {
    read([&](unsigned slot) { return slot < count; }, [&](unsigned slot) { return placeOf(lesser(slot, count - 1)); });
  }

  /// For a team of the whole block. Sorts what was read: a run in `firstCount` slots, and then another in reverse.
  HIPTIDE_DEVICE void merge(unsigned firstCount) {
#pragma unroll
    for (unsigned item = 0; item < itemsPerMember; ++item) Sort::itemsAt(0)[slotOf(item)] = items[item];
    __syncthreads();
    Sort::takeMerged(Sort::itemsAt(0), firstCount, team.size * itemsPerMember, team.member * itemsPerMember);
  }

  /// Writes the best `count`, from the place `start` on. The block reads all before it writes, so the target may be
  /// the source.
  HIPTIDE_DEVICE void write(const typename Results<T>::Row &target, unsigned start, unsigned count) {
    using Wide = typename Format<T>::Wide;
    const unsigned first = team.member * itemsPerMember;
    if (target.values != nullptr && team.takesPart && first < count) {
      // The bits of each value take the place of its key.
#pragma unroll
      for (unsigned item = 0; item < itemsPerMember; ++item) {
        RankOf<T, Tie> rank = items[item].rank();
        const Wide bits = Wide{source.bitsOf(rank, first + item < count)} << Format<T>::padding;
        __builtin_memcpy(rank.word, &bits, sizeof(bits));
        items[item] = Item::of(rank);
      }
    }
    __syncthreads();
    Sort::store(team.member, false);
    __syncthreads();
#pragma nounroll
    for (unsigned place = team.takesPart ? team.member : count; place < count; place += team.size) {
      const RankOf<T, Tie> rank = Sort::itemsAt(0)[place].rank();
      Wide bits = 0;
      __builtin_memcpy(&bits, rank.word, sizeof(bits));
      target.write(start + place, rank.position(), static_cast<Bits>(bits >> Format<T>::padding));
    }
  }

private:
  /// The members take turns.
  [[nodiscard]] HIPTIDE_DEVICE unsigned slotOf(unsigned item) const { return item * team.size + team.member; }

  const Source<T, Tie> source;
};

} // namespace hiptide::HIPTIDE_ORDERING
