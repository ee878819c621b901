// Sorts one tile by one digit, stably, from registers into LDS.
//
// Each group of 32 lanes counts its digits, and a scan turns the counts into the place of each group's first key with
// each digit. The group then goes through its rows in order. Lanes with the same digit find each other by setting their
// bits in one word of LDS, which takes a third of the instructions that votes would. They take neighbouring places, and
// the last of them moves the count on.
#pragma once

#include <hiptide/primitives/gpu/tiling.hpp>
#include <hiptide/primitives/key_order.hpp>
#include <hiptide/primitives/records.hpp>

namespace hiptide {
namespace primitives {

/// Half of a wave of 64 is a group too, so that a set of lanes is one word.
constexpr unsigned rankingLanes = 32;

template <class Source>
using SortTiling =
    Tiling<digitValues,
           rowsFor(sizeof(typename Source::Key) + (Source::hasValues ? sizeof(typename Source::Value) : 0), 24),
           rankingLanes>;

/// For a block with a work-item for each digit. Gives each the sum of the numbers of those before it.
template <class Number>
HIPTIDE_DEVICE Number sumOfLowerDigits(Number own, Number (&waveSums)[digitValues / waveLanes]) {
  Plus plus;
  Number sum = scanWave(own, plus);
  if (threadIdx.x % waveLanes == waveLanes - 1) waveSums[threadIdx.x / waveLanes] = sum;
  __syncthreads();
#pragma unroll
  for (unsigned wave = 0; wave < digitValues / waveLanes; ++wave) {
    const Number waveSum = waveSums[wave];
    sum += wave < threadIdx.x / waveLanes ? waveSum : 0;
  }
  return sum - own;
}

template <class Tiles, class Key, class Value, class Codec> struct TileSort {
  static_assert(Tiles::workItems == digitValues, "each work-item looks after one digit");
  static constexpr bool hasValues = !std::is_empty<Value>::value;

  /// The part that is in LDS.
  struct Shared {
    __device__ Records<Key *, Value *> sorted() { return {keys, values}; }

    Key keys[Tiles::items];
    Value values[hasValues ? Tiles::items : 1];
    unsigned counts[Tiles::groups][digitValues];
    unsigned lanesWith[Tiles::groups][digitValues];
    unsigned waveSums[digitValues / waveLanes];
    /// Read back from here, these keep the compiler from holding each key's digit in a register between the steps.
    Digit<Codec> digit;
    unsigned size;
    bool hasOneDigit;
  };

  __device__ TileSort(Shared &shared, unsigned size) : shared(shared), size(size) {}

  template <class Source> HIPTIDE_DEVICE void read(Source source, Index first) {
    Tiles::forEachPlace(size, [&](unsigned row, unsigned place) {
      keys[row] = readAs<Key>(source.keys, first + place);
      if constexpr (hasValues) values[row] = readAs<Value>(source.values, first + place);
    });
  }

  /// Gives how many keys have this work-item's digit. Those past the end count as the highest.
  HIPTIDE_DEVICE unsigned count(Digit<Codec> digit) {
    if (threadIdx.x == 0) {
      shared.digit = digit;
      shared.size = size;
      shared.hasOneDigit = false;
    }
    const int ownRows = rowsBelow(size);
    unsigned *const counts = shared.counts[Tiles::group()];
#pragma unroll
    for (unsigned value = 0; value < digitValues; value += rankingLanes) {
      counts[value + Tiles::lane()] = 0;
      shared.lanesWith[Tiles::group()][value + Tiles::lane()] = 0;
    }
    synchronizeWave();
#pragma unroll
    for (unsigned row = 0; row < Tiles::rows; ++row) atomicAdd(&counts[digitIn(row, ownRows, digit)], 1);
    __syncthreads();
    unsigned total = 0;
#pragma unroll
    for (unsigned group = 0; group < Tiles::groups; ++group) total += shared.counts[group][threadIdx.x];
    return total;
  }

  /// Takes what `count` gave, and gives the first place of this work-item's digit.
  HIPTIDE_DEVICE unsigned plan(unsigned total) {
    if (total == Tiles::items) shared.hasOneDigit = true;
    const unsigned start = sumOfLowerDigits(total, shared.waveSums);
    unsigned next = start;
#pragma unroll
    for (unsigned group = 0; group < Tiles::groups; ++group) {
      const unsigned inGroup = shared.counts[group][threadIdx.x];
      shared.counts[group][threadIdx.x] = next;
      next += inGroup;
    }
    __syncthreads();
    return start;
  }

  /// Other waves can read the sorted tile after a barrier.
  HIPTIDE_DEVICE void place() {
    // The high digits of small numbers are all alike, and their lanes would take turns at one word.
    if (shared.hasOneDigit) return Tiles::forEachPlace(Tiles::items, [&](unsigned row, unsigned to) { put(row, to); });
    const Digit<Codec> digit = shared.digit;
    const int ownRows = rowsBelow(shared.size);
    unsigned *const nextPlaces = shared.counts[Tiles::group()];
    unsigned *const lanesWith = shared.lanesWith[Tiles::group()];
#pragma unroll
    for (unsigned row = 0; row < Tiles::rows; ++row) {
      const unsigned value = digitIn(row, ownRows, digit);
      atomicOr(&lanesWith[value], 1U << Tiles::lane());
      synchronizeWave();
      const unsigned same = lanesWith[value];
      const unsigned place = nextPlaces[value] + __popc(same & ((1U << Tiles::lane()) - 1));
      synchronizeWave();
      if (same >> Tiles::lane() == 1) {
        nextPlaces[value] = place + 1;
        lanesWith[value] = 0;
      }
      put(row, place);
      synchronizeWave();
    }
  }

private:
  HIPTIDE_DEVICE void put(unsigned row, unsigned place) {
    shared.keys[place] = keys[row];
    if constexpr (hasValues) shared.values[place] = values[row];
  }

  HIPTIDE_DEVICE static int rowsBelow(unsigned size) {
    return static_cast<int>(size + rankingLanes - 1 - Tiles::place(0)) / int{rankingLanes};
  }

  HIPTIDE_DEVICE unsigned digitIn(int row, int ownRows, Digit<Codec> digit) {
    const auto value = static_cast<unsigned>(digit.of(keys[row]));
    return row < ownRows ? value : digitValues - 1;
  }

  Shared &shared;
  unsigned size;
  Key keys[Tiles::rows] = {};
  Value values[hasValues ? Tiles::rows : 1] = {};
};

} // namespace primitives
} // namespace hiptide
