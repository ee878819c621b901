// A stable radix sort for the GPU, from the lowest digit up, after Adinets and Merrill's Onesweep.
//
// One kernel counts all digits of all keys. Each pass then reads and writes the records once: a block sorts its tile in
// LDS, and for each digit looks back at the posts of earlier tiles, as in tile_sums.hpp, to learn where its keys go.
#pragma once

#include <hiptide/primitives/gpu/sort_tile.hpp>

namespace hiptide {
namespace primitives {

template <class Key, class Codec> struct AllDigits {
  static constexpr unsigned most = sizeof(Key) + sizeof(Key) % 2;

  explicit AllDigits(KeyOrder order) : count(static_cast<unsigned>(order.passes())) {
    for (unsigned pass = 0; pass < count; ++pass) digits[pass] = order.digit<Codec>(pass);
  }

  unsigned count;
  Digit<Codec> digits[most] = {};
};

using CountingTiles = Tiling<digitValues, 8>;

template <class Tiles, class Keys, class Digits>
__global__ void __launch_bounds__(digitValues) countAllDigits(Keys keys, Index count, Digits all, uint64_t *totals) {
  __shared__ unsigned counts[Digits::most][digitValues];
  for (unsigned pass = 0; pass < Digits::most; ++pass) counts[pass][threadIdx.x] = 0;
  __syncthreads();
  for (Index first = Tiles::first(); first < count; first += Index{gridDim.x} * Tiles::items) {
    const auto size = static_cast<unsigned>(lesser(count - first, Tiles::items));
    ValueOf<Keys> own[Tiles::rows] = {};
    Tiles::forEachPlace(size,
                        [&](unsigned row, unsigned place) { own[row] = readAs<ValueOf<Keys>>(keys, first + place); });
    for (unsigned pass = 0; pass < all.count; ++pass) {
      const auto digit = all.digits[pass];
      Tiles::forEachPlace(size, [&](unsigned row, unsigned) { atomicAdd(&counts[pass][digit.of(own[row])], 1); });
    }
  }
  __syncthreads();
  for (unsigned pass = 0; pass < all.count; ++pass)
    __hip_atomic_fetch_add(&totals[pass * digitValues + threadIdx.x], counts[pass][threadIdx.x], __ATOMIC_RELAXED,
                           __HIP_MEMORY_SCOPE_AGENT);
}

/// A word for each tile and digit. Its highest byte is a stage that grows with each pass, so no pass need clear it.
struct DigitPosts {
  static constexpr unsigned stageShift = 56;

  __device__ uint64_t ownStage() const { return uint64_t{2 * pass + 1} << stageShift; }
  __device__ uint64_t totalStage() const { return uint64_t{2 * pass + 2} << stageShift; }
  __device__ uint64_t &wordOf(Index tile) const { return words[tile * digitValues + threadIdx.x]; }

  __device__ void postOwn(unsigned keys) const { post(wordOf(blockIdx.x), ownStage() + keys); }
  __device__ void postEnd(uint64_t place) const { post(wordOf(blockIdx.x), totalStage() + place); }

  /// Where the keys of the earlier tiles with this work-item's digit end.
  __device__ uint64_t endOfEarlier() const {
    uint64_t sum = 0;
    Index tile = Index{blockIdx.x} - 1;
    for (bool isComplete = false; lanesWhere(!isComplete) != 0;) {
      const uint64_t word = peek(wordOf(tile));
      if (isComplete || word < ownStage()) continue;
      sum += word;
      isComplete = word >= totalStage();
      tile -= isComplete ? 0 : 1;
    }
    return sum % (uint64_t{1} << stageShift);
  }

  uint64_t *words;
  unsigned pass;
};

template <class Tiles, class Source, class Target, class Codec>
__global__ void __launch_bounds__(digitValues)
    sortTilesByDigit(Source source, Target target, Index count, Digit<Codec> digit, const uint64_t *totals,
                     DigitPosts posts) {
  using Sort = TileSort<Tiles, typename Source::Key, typename Source::Value, Codec>;
  __shared__ typename Sort::Shared shared;
  __shared__ uint64_t waveSums[digitValues / waveLanes];
  __shared__ Index distances[digitValues];
  const unsigned size = Tiles::size(count);
  Sort sort(shared, size);
  sort.read(source, Tiles::first());
  const unsigned own = sort.count(digit);
  uint64_t start = 0;
  if (blockIdx.x == 0) {
    start = sumOfLowerDigits(totals[threadIdx.x], waveSums);
    posts.postEnd(start + own);
  } else {
    posts.postOwn(own);
  }
  const unsigned startInTile = sort.plan(own);
  sort.place();
  if (blockIdx.x != 0) {
    start = posts.endOfEarlier();
    posts.postEnd(start + own);
  }
  distances[threadIdx.x] = static_cast<Index>(start) - startInTile;
  __syncthreads();
  auto sorted = shared.sorted();
  Tiling<Tiles::workItems, Tiles::rows, Tiles::workItems>::forEachPlace(size, [&](unsigned, unsigned place) {
    const typename Source::Key key = shared.keys[place];
    target.set(distances[digit.of(key)] + place, key, sorted, place);
  });
}

/// All passes over a range that fits one tile.
template <class Tiles, class Source, class Target, class Codec>
__global__ void __launch_bounds__(digitValues)
    sortOneTile(Source source, Target target, unsigned size, AllDigits<typename Source::Key, Codec> all) {
  using Sort = TileSort<Tiles, typename Source::Key, typename Source::Value, Codec>;
  __shared__ typename Sort::Shared shared;
  auto sorted = shared.sorted();
  for (unsigned place = threadIdx.x; place < size; place += digitValues) sorted.copy(place, source, place);
  __syncthreads();
  for (unsigned pass = 0; pass < all.count; ++pass) {
    Sort sort(shared, size);
    sort.read(sorted, 0);
    sort.plan(sort.count(all.digits[pass]));
    sort.place();
    __syncthreads();
  }
  for (unsigned place = threadIdx.x; place < size; place += digitValues) target.copy(place, sorted, place);
}

template <class Tiles, class Codec, class Input, class Spare, class Output>
hipError_t sortInTiles(const Call &call, Storage &storage, Input input, Spare spare, Output output, Index count,
                       KeyOrder order) {
  using Digits = AllDigits<typename Input::Key, Codec>;
  const Index tiles = quotientRoundedUp(count, Tiles::items);
  const Index wordCount = (Digits::most + tiles) * digitValues;
  uint64_t *const totals = storage.take<uint64_t>(wordCount);
  if (!storage.isUsable()) return storage.reportSize();
  if (!order.suits<typename Input::Key>()) return hipErrorInvalidValue;
  if (count == 0) return hipSuccess;
  const Digits all(order);
  const Launch launch = call.launch(tiles, digitValues);
  if (tiles == 1)
    return launch.run(sortOneTile<Tiles, Input, Output, Codec>, input, output, static_cast<unsigned>(count), all);

  hipError_t error = hipMemsetAsync(totals, 0, static_cast<size_t>(wordCount) * sizeof(uint64_t), call.stream);
  if (error != hipSuccess) return error;
  constexpr Index mostCountingBlocks = 1024;
  const auto countAll = countAllDigits<CountingTiles, decltype(input.keys), Digits>;
  error = call.launch(lesser(tiles, mostCountingBlocks), digitValues).run(countAll, input.keys, count, all, totals);
  for (unsigned pass = 0; pass < all.count && error == hipSuccess; ++pass) {
    const auto run = [&](auto source, auto target) {
      const DigitPosts posts{totals + Digits::most * digitValues, pass};
      const auto kernel = sortTilesByDigit<Tiles, decltype(source), decltype(target), Codec>;
      return launch.run(kernel, source, target, count, all.digits[pass], totals + pass * digitValues, posts);
    };
    const bool endsInOutput = (all.count - pass) % 2 == 1;
    if (pass == 0)
      error = endsInOutput ? run(input, output) : run(input, spare);
    else
      error = endsInOutput ? run(spare, output) : run(output, spare);
  }
  return error;
}

} // namespace primitives
} // namespace hiptide
