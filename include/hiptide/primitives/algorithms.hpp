// All of Hiptide's own device-wide algorithms. cpu/parts.hpp and gpu/tiling.hpp say why each device has some.
//
// The three below serve both devices, but a GPU only for types that fit its tiles.
#pragma once

#include <hiptide/primitives/cpu/merge.hpp>
#include <hiptide/primitives/cpu/merge_sort.hpp>
#include <hiptide/primitives/cpu/radix_sort.hpp>
#include <hiptide/primitives/cpu/reduce.hpp>
#include <hiptide/primitives/cpu/runs.hpp>
#include <hiptide/primitives/cpu/scan.hpp>
#include <hiptide/primitives/cpu/segments.hpp>
#include <hiptide/primitives/cpu/select.hpp>
#include <hiptide/primitives/cpu/unique_by_key.hpp>
#include <hiptide/primitives/gpu/radix_sort.hpp>
#include <hiptide/primitives/gpu/scan.hpp>
#include <hiptide/primitives/gpu/select.hpp>

namespace hiptide {
namespace primitives {

template <class Sum, class Input, class Output, class Combine, class Initial>
hipError_t scan(const Call &call, Input input, Output output, Index count, Combine combine, Initial initial) {
  if (count < 0) return hipErrorInvalidValue;
  if constexpr (fitTiles<Sum>) {
    if (!call.isForCpu()) return scanInTiles<ScanTiling<Sum>, Sum>(call, input, output, count, combine, initial);
  }
  return scanInParts<Sum>(call, input, output, count, combine, initial);
}

template <class Input, class Output, class CountOutput, class Test, class Rejects = None>
hipError_t select(const Call &call, Input input, Output output, CountOutput chosenCount, Index count, Test test,
                  Rejects rejects = {}) {
  if (count < 0) return hipErrorInvalidValue;
  if constexpr (fitTiles<ValueOf<Input>>) {
    using Tiles = SelectTiling<ValueOf<Input>>;
    if (!call.isForCpu()) return selectInTiles<Tiles>(call, input, output, chosenCount, count, test, rejects);
  }
  return selectInParts(call, input, output, chosenCount, count, test, rejects);
}

/// `storage` may already hold `spare`, which the sort overwrites.
template <class Codec, class Input, class Spare, class Output>
hipError_t radixSort(const Call &call, Storage &storage, Input input, Spare spare, Output output, Index count,
                     KeyOrder order) {
  if (count < 0) return hipErrorInvalidValue;
  if constexpr (fitTiles<typename Input::Key, typename Input::Value>) {
    if (!call.isForCpu())
      return sortInTiles<SortTiling<Input>, Codec>(call, storage, input, spare, output, count, order);
  }
  return sortInParts<Codec>(call, storage, input, spare, output, count, order);
}

} // namespace primitives
} // namespace hiptide
