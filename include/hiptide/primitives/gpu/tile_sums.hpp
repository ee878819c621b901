// Gives each tile the sum of those before it, within one launch: Merrill and Garland's decoupled look-back.
//
// A block posts the sum of its own tile as soon as it has that. It then adds up the posts of earlier tiles, back to the
// nearest that has a total from the start, and posts its own total. Blocks start in order, so all that it waits for
// run.
#pragma once

#include <hiptide/primitives/gpu/tiling.hpp>

namespace hiptide {
namespace primitives {

template <class Sum> class TileSums {
public:
  TileSums(Storage &storage, Index tiles) : tiles(tiles), words(storage.take<uint64_t>(tiles * pieces)) {}

  hipError_t clear(hipStream_t stream) const {
    if (tiles == 1) return hipSuccess;
    return hipMemsetAsync(words, 0, static_cast<size_t>(tiles) * pieces * sizeof(uint64_t), stream);
  }

  /// For one wave of the first block.
  __device__ void start(Sum total) { write(Stage::Total, total); }

  /// For one wave of each later block.
  template <class Combine> __device__ Sum sumBefore(Sum own, Combine &combine) {
    write(Stage::OwnSum, own);
    Sum sum = own;
    bool isComplete = false;
    for (Index end = blockIdx.x; !isComplete; end -= waveLanes) {
      Sum earlier = sumOfWindow(end, combine, isComplete);
      if (end != blockIdx.x) earlier = combine(earlier, sum);
      sum = earlier;
    }
    write(Stage::Total, combine(sum, own));
    return sum;
  }

private:
  enum class Stage : unsigned { Missing, OwnSum, Total };
  /// Each word has four bytes of the sum, and the stage that they are of.
  static constexpr unsigned pieces = (sizeof(Sum) + 3) / 4;

  __device__ void write(Stage stage, Sum sum) {
    if (hiptide_detail::laneId() != 0) return;
    unsigned bits[pieces] = {};
    __builtin_memcpy(bits, __builtin_addressof(sum), sizeof(Sum));
#pragma unroll
    for (unsigned piece = 0; piece < pieces; ++piece)
      post(words[Index{blockIdx.x} * pieces + piece], static_cast<uint64_t>(stage) << 32 | bits[piece]);
  }

  __device__ Stage read(Index tile, Sum &sum) {
    unsigned bits[pieces];
    Stage stage = Stage::Missing;
#pragma unroll
    for (unsigned piece = 0; piece < pieces; ++piece) {
      const uint64_t word = peek(words[tile * pieces + piece]);
      const auto found = static_cast<Stage>(word >> 32);
      stage = piece == 0 || found == stage ? found : Stage::Missing;
      bits[piece] = static_cast<unsigned>(word);
    }
    __builtin_memcpy(static_cast<void *>(__builtin_addressof(sum)), bits, sizeof(Sum));
    return stage;
  }

  /// Adds up a tile for each lane before `end`, or only from the last of them that has a total.
  template <class Combine> __device__ Sum sumOfWindow(Index end, Combine &combine, bool &isComplete) {
    const Index tile = greater(0, end - waveLanes + hiptide_detail::laneId());
    Sum sum;
    uint64_t totals = 0;
    uint64_t missing = 0;
    do {
      const Stage stage = read(tile, sum);
      totals = lanesWhere(stage == Stage::Total);
      missing = lanesWhere(stage == Stage::Missing);
    } while (missing > totals); // A missing post comes after the last total.
    isComplete = totals != 0;
    return valueInLane(scanWave(sum, combine, 63 - __builtin_clzll(totals | 1)), waveLanes - 1);
  }

  Index tiles;
  uint64_t *words;
};

} // namespace primitives
} // namespace hiptide
