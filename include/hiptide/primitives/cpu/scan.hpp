// A scan for the CPU. First all cores add up the tiles before the last part, which is quick as nothing is written. Then
// each scans one part, starting from the sum of the tiles before it.
//
// Sums start afresh in each tile, and are then added to the sum of the earlier tiles. So a long scan of floats is as
// accurate as a GPU's, and is the same on any number of cores. The output may be the input.
#pragma once

#include <hiptide/primitives/cpu/parts.hpp>

namespace hiptide {
namespace primitives {

constexpr Index scanTileLength = 1024;
/// So many tiles are added up side by side, as each sum must wait for its last addition.
constexpr Index tilesAtOnce = 4;

/// With so little work for an item, the loop's own branch would cost as much again.
template <class Work> HIPTIDE_DEVICE void forEachUnrolled(Index begin, Index end, Work work) {
  constexpr Index itemsInRound = 8;
  Index index = begin;
  for (; index + itemsInRound <= end; index += itemsInRound) {
#pragma unroll
    for (Index offset = 0; offset < itemsInRound; ++offset) work(index + offset);
  }
  for (; index < end; ++index) work(index);
}

/// `items` has `read(index)` and `write(index, sum)`. An inclusive scan has `None` for its `Initial`: it starts from
/// its first item, and its tiles begin after that.
template <class Sum, class Items, class Combine, class Initial> struct Scan {
  static constexpr bool isInclusive = std::is_same<Initial, None>::value;
  static constexpr Index skipped = isInclusive ? 1 : 0;

  __device__ Sum read(Index index) { return items.read(skipped + index); }

  __device__ void start() {
    if constexpr (isInclusive) {
      sums[0] = items.read(0);
      items.write(0, sums[0]);
    } else {
      sums[0] = initial();
    }
  }

  __device__ void addUpTiles(Index begin) {
    const auto readTile = [&](Index tile, Index offset) { return read(begin + tile * scanTileLength + offset); };
    Sum found[tilesAtOnce] = {readTile(0, 0), readTile(1, 0), readTile(2, 0), readTile(3, 0)};
    for (Index offset = 1; offset < scanTileLength; ++offset) {
#pragma unroll
      for (Index tile = 0; tile < tilesAtOnce; ++tile) found[tile] = combine(found[tile], readTile(tile, offset));
    }
#pragma unroll
    for (Index tile = 0; tile < tilesAtOnce; ++tile) sums[1 + begin / scanTileLength + tile] = found[tile];
  }

  /// Gives the sum up to the end of the tile.
  __device__ Sum scanTile(Index begin, Index end, Sum before) {
    if constexpr (std::is_integral<Sum>::value) {
      // Integers do not round, so they can do without the sum of the tile alone.
      forEachUnrolled(begin, end, [&](Index index) {
        Sum next = combine(before, read(index));
        items.write(skipped + index, isInclusive ? next : before);
        before = next;
      });
      return before;
    } else {
      Sum sum = read(begin);
      Sum result = before;
      if constexpr (isInclusive) result = combine(before, sum);
      items.write(skipped + begin, result);
      forEachUnrolled(begin + 1, end, [&](Index index) {
        Sum next = combine(sum, read(index));
        result = combine(before, isInclusive ? next : sum);
        items.write(skipped + index, result);
        sum = next;
      });
      return combine(before, sum);
    }
  }

  Items items;
  Combine combine;
  Initial initial;
  Sum *sums; ///< The starting value, and then the sum of each tile.
};

template <class Scan> __global__ void __launch_bounds__(1) addUpParts(Scan scan, Parts parts) {
  if (blockIdx.x == 0) scan.start();
  for (Index begin = parts.begin(blockIdx.x); begin < parts.end(blockIdx.x); begin += tilesAtOnce * scanTileLength)
    scan.addUpTiles(begin);
}

template <class Scan> __global__ void __launch_bounds__(1) scanParts(Scan scan, Parts parts) {
  const Index first = parts.begin(blockIdx.x);
  const Index end = parts.end(blockIdx.x);
  if (first == end) return;
  auto before = scan.sums[0];
  for (Index tile = 0; tile < first / scanTileLength; ++tile) before = scan.combine(before, scan.sums[1 + tile]);
  for (Index begin = first; begin < end; begin += scanTileLength)
    before = scan.scanTile(begin, lesser(begin + scanTileLength, end), before);
}

template <class Sum> Sum *takeTileSums(Storage &storage, Index count) {
  return storage.take<Sum>(1 + count / scanTileLength);
}

template <class Sum, class Items, class Combine, class Initial>
hipError_t scanItems(const Call &call, Items items, Index count, Combine combine, Initial initial, Sum *tileSums) {
  using Job = Scan<Sum, Items, Combine, Initial>;
  if (count == 0) return hipSuccess;
  constexpr Index unit = tilesAtOnce * scanTileLength;
  const Index cores = call.coresFor(count, 1 << 15);
  const Parts parts = cut(count - Job::skipped, cores, unit);
  const Index beforeLastPart = lesser((cores - 1) * parts.length, parts.items / unit * unit);
  const Job job{items, combine, initial, tileSums};
  const Launch launch = call.launch(cores);
  if (const hipError_t error = launch.run(addUpParts<Job>, job, cut(beforeLastPart, cores, unit))) return error;
  return launch.run(scanParts<Job>, job, parts);
}

/// An initial value, which a `Source` may hold in device memory.
template <class Value, class Source = Value> struct InitialValue {
  __device__ Value operator()() { return source; }
  Source source;
};

template <class Sum, class Input, class Output> struct PlainItems {
  __device__ Sum read(Index index) { return readAs<Sum>(input, index); }
  __device__ void write(Index index, const Sum &sum) { output[index] = sum; }
  Input input;
  Output output;
};

template <class Sum, class Input, class Output, class Combine, class Initial>
hipError_t scanInParts(const Call &call, Input input, Output output, Index count, Combine combine, Initial initial) {
  Storage storage(call);
  Sum *const tileSums = takeTileSums<Sum>(storage, count);
  if (!storage.isUsable()) return storage.reportSize();
  return scanItems(call, PlainItems<Sum, Input, Output>{input, output}, count, combine, initial, tileSums);
}

} // namespace primitives
} // namespace hiptide
