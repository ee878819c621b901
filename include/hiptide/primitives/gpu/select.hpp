// Selection and partition for the GPU. Each wave sifts its stretch of the tile into LDS, with the chosen items at the
// front and the others at the back. It copies them out once all earlier tiles have been counted, and so have been read:
// the output may be the input.
#pragma once

#include <hiptide/primitives/gpu/tile_sums.hpp>

namespace hiptide {
namespace primitives {

template <class Item> using SelectTiling = Tiling<256, rowsFor(sizeof(Item), 32)>;

/// Gives how many items the wave has chosen.
template <class Tiles, class Input, class Test>
HIPTIDE_DEVICE unsigned siftStretch(Input &input, unsigned size, Test &test, ValueOf<Input> *stretch) {
  ValueOf<Input> items[Tiles::rows] = {};
  static_assert(Tiles::rows <= 32, "each row has a bit");
  unsigned chosenRows = 0;
  Tiles::forEachPlace(size, [&](unsigned row, unsigned place) {
    items[row] = readAs<ValueOf<Input>>(input, Tiles::first() + place);
    chosenRows |= unsigned{test(Tiles::first() + place, items[row])} << row;
  });
  unsigned chosen = 0;
#pragma unroll
  for (unsigned row = 0; row < Tiles::rows; ++row) {
    const bool isChosen = (chosenRows >> row & 1) != 0;
    const uint64_t choosers = lanesWhere(isChosen);
    const unsigned rank = chosen + __popcll(choosers & hiptide_detail::lanesBelow());
    stretch[isChosen ? rank : (Tiles::rows - row) * waveLanes - 1 - Tiles::lane() + rank] = items[row];
    chosen += __popcll(choosers);
  }
  return chosen;
}

template <class Tiles, class Input, class Output, class CountOutput, class Test, class Rejects>
__global__ void __launch_bounds__(Tiles::workItems)
    selectTiles(Input input, Output output, CountOutput chosenCount, Index count, Test test, Rejects rejects,
                TileSums<Index> tileSums) {
  __shared__ ValueOf<Input> tile[Tiles::items];
  __shared__ unsigned waveCounts[Tiles::groups];
  __shared__ Index beforeTile;
  ValueOf<Input> *const stretch = tile + Tiles::groupStart();
  const unsigned size = Tiles::size(count);
  const unsigned chosen = siftStretch<Tiles>(input, size, test, stretch);
  if (Tiles::lane() == 0) waveCounts[Tiles::group()] = chosen;
  __syncthreads();

  unsigned inTile = 0;
  unsigned beforeWave = 0;
#pragma unroll
  for (unsigned wave = 0; wave < Tiles::groups; ++wave) {
    if (wave == Tiles::group()) beforeWave = inTile;
    inTile += waveCounts[wave];
  }
  if (Tiles::group() == 0) {
    Plus plus;
    Index before = 0;
    if (blockIdx.x == 0)
      tileSums.start(inTile);
    else
      before = tileSums.sumBefore(inTile, plus);
    if (threadIdx.x == 0) beforeTile = before;
  }
  __syncthreads();

  const Index chosenBefore = beforeTile + beforeWave;
  if (blockIdx.x == gridDim.x - 1 && threadIdx.x == 0) *chosenCount = beforeTile + inTile;
  for (unsigned rank = Tiles::lane(); rank < chosen; rank += waveLanes) output[chosenBefore + rank] = stretch[rank];
  if constexpr (!std::is_same<Rejects, None>::value) {
    constexpr int length = Tiles::rows * waveLanes;
    const Index start = Tiles::first() + Tiles::groupStart();
    const auto rejected = static_cast<int>(lesser(count - start, length) - chosen);
    for (int rank = Tiles::lane(); rank < rejected; rank += waveLanes)
      rejects[start - chosenBefore + rank] = stretch[length - 1 - rank];
  }
}

template <class Tiles, class Input, class Output, class CountOutput, class Test, class Rejects>
hipError_t selectInTiles(const Call &call, Input input, Output output, CountOutput chosenCount, Index count, Test test,
                         Rejects rejects) {
  const Index tiles = greater(1, quotientRoundedUp(count, Tiles::items));
  Storage storage(call);
  const TileSums<Index> tileSums(storage, tiles);
  if (!storage.isUsable()) return storage.reportSize();
  if (const hipError_t error = tileSums.clear(call.stream)) return error;
  const auto kernel = selectTiles<Tiles, Input, Output, CountOutput, Test, Rejects>;
  return call.launch(tiles, Tiles::workItems).run(kernel, input, output, chosenCount, count, test, rejects, tileSums);
}

} // namespace primitives
} // namespace hiptide
