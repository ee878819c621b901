// Kernels that only move elements.
#pragma once

#include <hiptide/ordering/arrays.hpp>

namespace hiptide::HIPTIDE_ORDERING {

inline constexpr unsigned copyBlock = 256, rowsPerCopier = 8;

/// For outputs of the input's shape, in any order.
template <class T, class Tie>
__global__ void takeAll(Share share, Array<T, Tie> input, size_t count, Results<T> results) {
  const size_t at = share.block() * copyBlock + threadIdx.x;
  if (at >= count) return;
  if (results.values != nullptr) results.values[at] = input.values[at];
  if (results.companions.target != nullptr) results.companions.write(at, at, at / input.inner % input.length);
}

/// Copies rows along another axis than the last to dense ones. A work-item takes one position of several neighbouring
/// rows, and so uses whole sectors. Each such bundle counts as a row of the launch.
template <class T> __global__ void makeDense(Share share, Array<T, void> input, typename Format<T>::Bits *dense) {
  const unsigned position = share.part() * copyBlock + threadIdx.x;
  if (position >= input.length) return;
  const size_t bundles = (input.inner + rowsPerCopier - 1) / rowsPerCopier;
  const size_t outer = share.row() / bundles, first = share.row() % bundles * rowsPerCopier;
  const auto *line = input.values + (outer * input.length + position) * input.inner;
  typename Format<T>::Bits held[rowsPerCopier];
#pragma unroll
  for (unsigned each = 0; each < rowsPerCopier; ++each)
    held[each] = line[first + each < input.inner ? first + each : first];
#pragma unroll
  for (unsigned each = 0; each < rowsPerCopier; ++each)
    if (first + each < input.inner) dense[(outer * input.inner + first + each) * input.length + position] = held[each];
}

} // namespace hiptide::HIPTIDE_ORDERING
