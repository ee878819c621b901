// Scans and reductions of the values in each run of equal keys, for the CPU. Both mark where runs start, and then scan
// the values together with the number of starts.
#pragma once

#include <hiptide/primitives/cpu/scan.hpp>

namespace hiptide {
namespace primitives {

/// There is a mark after the last key too.
template <class Keys, class Equal>
__global__ void __launch_bounds__(1) markRuns(Keys keys, Parts parts, Equal equal, bool *starts) {
  if (blockIdx.x == 0) {
    starts[0] = true;
    starts[parts.items] = true;
  }
  const Index end = parts.end(blockIdx.x);
  for (Index index = greater(1, parts.begin(blockIdx.x)); index < end; ++index) {
    ValueOf<Keys> before = keys[index - 1];
    ValueOf<Keys> key = keys[index];
    starts[index] = !equal(before, key);
  }
}

/// Of a range of items: the sum of those from its last start on, and how many starts it has.
template <class Sum> struct RunSum {
  Sum sum;
  Index starts;
};

template <class Sum, class Combine> struct CombineRuns {
  __device__ RunSum<Sum> operator()(RunSum<Sum> earlier, RunSum<Sum> later) {
    if (later.starts == 0) later.sum = combine(earlier.sum, later.sum);
    later.starts += earlier.starts;
    return later;
  }
  Combine combine;
};

/// `items` reads and writes a `RunSum`, and gets its `starts` here.
template <class Sum, class Keys, class Equal, class Items, class Combine, class Initial>
hipError_t scanRuns(const Call &call, Keys keys, Index count, Equal equal, Items items, Combine combine,
                    Initial initial) {
  Storage storage(call);
  items.starts = storage.take<bool>(count + 1);
  auto *const tileSums = takeTileSums<RunSum<Sum>>(storage, count);
  if (!storage.isUsable()) return storage.reportSize();
  const Parts parts = cut(count, call.coresFor(count, 1 << 15));
  if (const hipError_t error = call.launch(parts.count).run(markRuns<Keys, Equal>, keys, parts, equal, items.starts))
    return error;
  return scanItems(call, items, count, CombineRuns<Sum, Combine>{combine}, initial, tileSums);
}

template <class Sum, class Input, class Output> struct InclusiveRuns {
  __device__ RunSum<Sum> read(Index index) { return {readAs<Sum>(input, index), starts[index]}; }
  __device__ void write(Index index, const RunSum<Sum> &run) { output[index] = run.sum; }
  Input input;
  Output output;
  bool *starts;
};

template <class Sum, class Input, class Output, class Combine, class Initial> struct ExclusiveRuns {
  __device__ RunSum<Sum> read(Index index) {
    Sum sum = readAs<Sum>(input, index);
    if (starts[index]) sum = combine(static_cast<Sum>(initial()), sum);
    return {sum, starts[index]};
  }
  __device__ void write(Index index, const RunSum<Sum> &run) {
    output[index] = starts[index] ? static_cast<Sum>(initial()) : run.sum;
  }
  Input input;
  Output output;
  Combine combine;
  Initial initial;
  bool *starts;
};

template <class Sum, class Initial> struct InitialRun {
  __device__ RunSum<Sum> operator()() { return {static_cast<Sum>(initial()), 1}; }
  Initial initial;
};

/// The output may be the keys or the input.
template <class Sum, class Keys, class Input, class Output, class Equal, class Combine, class Initial>
hipError_t scanByKey(const Call &call, Keys keys, Input input, Output output, Index count, Equal equal, Combine combine,
                     Initial initial) {
  if constexpr (std::is_same<Initial, None>::value) {
    return scanRuns<Sum>(call, keys, count, equal, InclusiveRuns<Sum, Input, Output>{input, output, nullptr}, combine,
                         initial);
  } else {
    const ExclusiveRuns<Sum, Input, Output, Combine, Initial> items{input, output, combine, initial, nullptr};
    return scanRuns<Sum>(call, keys, count, equal, items, combine, InitialRun<Sum, Initial>{initial});
  }
}

template <class Sum, class Keys, class Input, class KeyOutput, class Output, class CountOutput> struct ReducedRuns {
  __device__ RunSum<Sum> read(Index index) { return {readAs<Sum>(input, index), starts[index]}; }
  __device__ void write(Index index, const RunSum<Sum> &run) {
    if (starts[index]) firstKeys[run.starts - 1] = readAs<ValueOf<Keys>>(keys, index);
    if (!starts[index + 1]) return;
    output[run.starts - 1] = run.sum;
    if (index == last) *runCount = run.starts;
  }
  Keys keys;
  Input input;
  KeyOutput firstKeys;
  Output output;
  CountOutput runCount;
  Index last;
  bool *starts;
};

template <class Output> __global__ void __launch_bounds__(1) writeZero(Output output) { *output = 0; }

template <class Sum, class Keys, class Input, class KeyOutput, class Output, class CountOutput, class Equal,
          class Combine>
hipError_t reduceByKey(const Call &call, Keys keys, Input input, KeyOutput firstKeys, Output output,
                       CountOutput runCount, Index count, Equal equal, Combine combine) {
  if (count == 0 && call.storage != nullptr) return call.launch(1).run(writeZero<CountOutput>, runCount);
  using Items = ReducedRuns<Sum, Keys, Input, KeyOutput, Output, CountOutput>;
  const Items items{keys, input, firstKeys, output, runCount, count - 1, nullptr};
  return scanRuns<Sum>(call, keys, count, equal, items, combine, None{});
}

} // namespace primitives
} // namespace hiptide
