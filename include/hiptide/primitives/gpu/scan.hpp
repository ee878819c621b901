// A scan for the GPU, which reads and writes each item once. Within a tile, each work-item adds up a run of neighbours,
// learns the sum of all before its run, and goes through the run again. The output may be the input.
#pragma once

#include <hiptide/primitives/gpu/tile_sums.hpp>

namespace hiptide {
namespace primitives {

/// Runs of odd length start in different banks of LDS.
template <class Sum> using ScanTiling = Tiling<256, rowsFor(sizeof(Sum), 30) | 1>;

/// For the first wave. Turns the sum of each wave into the sum of all before it, where there is one.
template <class Tiles, class Sum, class Combine, class Initial>
HIPTIDE_DEVICE void findWaveStarts(Sum *waveSums, TileSums<Sum> &tileSums, Combine &combine, Initial &initial) {
  constexpr bool isInclusive = std::is_same<Initial, None>::value;
  const unsigned wave = Tiles::lane() % Tiles::groups;
  const Sum upToWave = scanWave(waveSums[wave], combine, 0);
  Sum own = valueInLane(upToWave, Tiles::groups - 1);
  Sum start = valueInLane(upToWave, hiptide_detail::upSource(1, waveLanes));
  Sum beforeTile = own;
  if (blockIdx.x != 0) {
    beforeTile = tileSums.sumBefore(own, combine);
  } else if constexpr (isInclusive) {
    tileSums.start(own);
  } else {
    beforeTile = initial();
    tileSums.start(combine(beforeTile, own));
  }
  synchronizeWave();
  if (Tiles::lane() >= Tiles::groups) return;
  if (wave == 0)
    start = beforeTile;
  else if (!isInclusive || blockIdx.x != 0)
    start = combine(beforeTile, start);
  waveSums[wave] = start;
}

/// An inclusive scan has `None` for its `Initial`.
template <class Tiles, class Sum, class Input, class Output, class Combine, class Initial>
__global__ void __launch_bounds__(Tiles::workItems)
    scanTiles(Input input, Output output, Index count, Combine combine, Initial initial, TileSums<Sum> tileSums) {
  constexpr bool isInclusive = std::is_same<Initial, None>::value;
  __shared__ Sum tile[Tiles::items];
  __shared__ Sum waveSums[Tiles::groups];
  const Index first = Tiles::first();
  const unsigned size = Tiles::size(count);
  // No result depends on the places past the end, but `combine` must be able to take them.
  if (size < Tiles::items) {
    const Sum filler = readAs<Sum>(input, first);
    Tiles::forEachPlace(Tiles::items, [&](unsigned, unsigned place) { tile[place] = filler; });
  }
  Tiles::forEachPlace(size, [&](unsigned, unsigned place) { tile[place] = readAs<Sum>(input, first + place); });
  synchronizeWave();

  Sum *const run = tile + threadIdx.x * Tiles::rows;
  Sum sum = run[0];
#pragma unroll
  for (unsigned index = 1; index < Tiles::rows; ++index) sum = combine(sum, run[index]);
  sum = scanWave(sum, combine);
  if (Tiles::lane() == waveLanes - 1) waveSums[Tiles::group()] = sum;
  sum = valueInLane(sum, hiptide_detail::upSource(1, waveLanes));
  __syncthreads();
  if (Tiles::group() == 0) findWaveStarts<Tiles>(waveSums, tileSums, combine, initial);
  __syncthreads();

  const bool waveHasStart = !isInclusive || blockIdx.x != 0 || Tiles::group() != 0;
  if (Tiles::lane() == 0)
    sum = waveSums[Tiles::group()];
  else if (waveHasStart)
    sum = combine(waveSums[Tiles::group()], sum);
#pragma unroll
  for (unsigned index = 0; index < Tiles::rows; ++index) {
    Sum next = run[index];
    if (index != 0 || waveHasStart || Tiles::lane() != 0) next = combine(sum, next);
    run[index] = isInclusive ? next : sum;
    sum = next;
  }
  synchronizeWave();
  Tiles::forEachPlace(size, [&](unsigned, unsigned place) { output[first + place] = tile[place]; });
}

template <class Tiles, class Sum, class Input, class Output, class Combine, class Initial>
hipError_t scanInTiles(const Call &call, Input input, Output output, Index count, Combine combine, Initial initial) {
  const Index tiles = quotientRoundedUp(count, Tiles::items);
  Storage storage(call);
  const TileSums<Sum> tileSums(storage, tiles);
  if (!storage.isUsable()) return storage.reportSize();
  if (count == 0) return hipSuccess;
  if (const hipError_t error = tileSums.clear(call.stream)) return error;
  const auto kernel = scanTiles<Tiles, Sum, Input, Output, Combine, Initial>;
  return call.launch(tiles, Tiles::workItems).run(kernel, input, output, count, combine, initial, tileSums);
}

} // namespace primitives
} // namespace hiptide
