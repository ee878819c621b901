// A reduction for the CPU. Each lane of a block folds a column of the block's chunk, so that the loop is one of
// vectors. The order of the operations depends only on the count, so floats give the same sum on any number of cores.
#pragma once

#include <hiptide/primitives/cpu/parts.hpp>

namespace hiptide {
namespace primitives {

constexpr unsigned reductionColumns = 64;

template <class Sum, class Input, class Combine>
__global__ void __launch_bounds__(reductionColumns)
    reduceColumns(Input input, Parts chunks, Combine combine, Sum *sums) {
  const Index column = threadIdx.x;
  const Index end = chunks.end(blockIdx.x);
  Index row = chunks.begin(blockIdx.x);
  if (row + column >= end) return;
  Sum sum = readAs<Sum>(input, row + column);
  for (row += reductionColumns; row + reductionColumns <= end; row += reductionColumns)
    sum = combine(sum, readAs<Sum>(input, row + column));
  if (row + column < end) sum = combine(sum, readAs<Sum>(input, row + column));
  sums[Index{blockIdx.x} * reductionColumns + column] = sum;
}

/// Adds up in pairs, which keeps rounding errors small. `initial` is the result for no items.
template <bool AddsInitial, class Sum, class Output, class Combine>
__global__ void __launch_bounds__(1) reducePairs(Sum *sums, Index count, Combine combine, Sum initial, Output output) {
  if (count == 0) {
    *output = initial;
    return;
  }
  for (Index distance = 1; distance < count; distance *= 2)
    for (Index left = 0; left + distance < count; left += 2 * distance)
      sums[left] = combine(sums[left], sums[left + distance]);
  Sum total = sums[0];
  if constexpr (AddsInitial) total = combine(initial, total);
  *output = total;
}

/// `combine` must be commutative.
template <class Sum, bool AddsInitial = true, class Input, class Output, class Combine>
hipError_t reduce(const Call &call, Input input, Output output, Index count, Combine combine, Sum initial) {
  constexpr Index usualChunks = 64;
  constexpr Index shortestChunk = 1 << 13;
  constexpr Index longestChunk = 1 << 16;
  const Index chunkCount =
      greater(lesser(quotientRoundedUp(count, shortestChunk), usualChunks), quotientRoundedUp(count, longestChunk));
  Storage storage(call);
  Sum *const sums = storage.take<Sum>(chunkCount * reductionColumns);
  if (!storage.isUsable()) return storage.reportSize();

  Index sumCount = 0;
  if (count > 0) {
    const Parts chunks = cut(count, chunkCount, reductionColumns);
    sumCount = count / chunks.length * reductionColumns + lesser(count % chunks.length, reductionColumns);
    const Launch launch = call.launch(chunks.count, reductionColumns);
    if (const hipError_t error = launch.run(reduceColumns<Sum, Input, Combine>, input, chunks, combine, sums))
      return error;
  }
  return call.launch(1).run(reducePairs<AddsInitial, Sum, Output, Combine>, sums, sumCount, combine, initial, output);
}

} // namespace primitives
} // namespace hiptide
