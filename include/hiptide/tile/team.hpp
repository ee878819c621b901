// The work-items of a block, and how they divide an operation.
#pragma once

#include <hiptide/tile/numbers.hpp>

namespace hiptide::tiles::detail {

struct Team {
  HIPTIDE_DEVICE static unsigned size() { return blockDim.x * blockDim.y * blockDim.z; }
  HIPTIDE_DEVICE static unsigned thread() {
    return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  }
  HIPTIDE_DEVICE static unsigned lane() { return thread() % warpSize; }
  HIPTIDE_DEVICE static unsigned wave() { return thread() / warpSize; }
  HIPTIDE_DEVICE static unsigned waves() { return (size() + warpSize - 1) / warpSize; }

  /// For what needs doing once, and is the same in all lanes. With `thread() == 0` the optimizer would join that test
  /// with those around it, and what follows would then seem to differ between the lanes.
  HIPTIDE_DEVICE static bool isFirstWave() { return wave() == 0; }

  /// Deals the numbers below `Count` out to the work-items.
  template <unsigned Count, class Body> HIPTIDE_DEVICE static void deal(Body body) {
    for (unsigned first = 0; first < Count; first += size())
      if (Count % size() == 0 || first + thread() < Count) [[clang::always_inline]]
        body(first + thread());
  }

  /// The same, for work that is too rare or too long to be worth unrolling.
  template <class Body> HIPTIDE_DEVICE static void dealInLoop(unsigned count, Body body) {
#pragma nounroll
    for (unsigned first = 0; first < count; first += size())
      if (count % size() == 0 || first + thread() < count) [[clang::always_inline]]
        body(first + thread());
  }

  /// Calls `use(number, fetch(number))`. Several fetches come before their uses, so that a GPU waits for them together.
  template <unsigned Count, class Fetch, class Use> HIPTIDE_DEVICE static void dealInBatches(Fetch fetch, Use use) {
    constexpr unsigned batch = Count >= 8 * 64 ? 8 : (Count + 63) / 64;
    // Each wave takes one stretch, so that a CPU walks memory in order.
    const unsigned stride = size() % warpSize == 0 ? warpSize : size();
    const unsigned start = thread() / stride * stride * batch + thread() % stride;
    unsigned first = 0;
    for (; first + batch * size() <= Count; first += batch * size()) {
      decltype(fetch(0)) held[batch];
#pragma unroll
      for (unsigned turn = 0; turn < batch; ++turn) [[clang::always_inline]]
        held[turn] = fetch(first + start + turn * stride);
#pragma unroll
      for (unsigned turn = 0; turn < batch; ++turn) [[clang::always_inline]]
        use(first + start + turn * stride, held[turn]);
    }
    if (first == Count) return;
    const auto exists = [&](unsigned turn) __attribute__((always_inline)) {
      return first + turn * size() + (Count % size() == 0 ? 0 : thread()) < Count;
    };
    decltype(fetch(0)) held[batch] = {};
#pragma unroll
    for (unsigned turn = 0; turn < batch; ++turn)
      if (exists(turn)) [[clang::always_inline]]
        held[turn] = fetch(first + turn * size() + thread());
#pragma unroll
    for (unsigned turn = 0; turn < batch; ++turn)
      if (exists(turn)) [[clang::always_inline]]
        use(first + turn * size() + thread(), held[turn]);
  }
};

template <class T> HIPTIDE_DEVICE T fromLane(T value, unsigned lane) {
  const BitsOf<T> bits = bitsOf(value);
  BitsOf<T> result = __hiptide_permute(static_cast<unsigned>(bits), lane);
  if constexpr (sizeof(T) == 8) result |= Word{__hiptide_permute(bits >> 32, lane)} << 32;
  return __builtin_bit_cast(T, result);
}

/// All lanes of a wave add to one place. An atomic for each would have a GPU's lanes wait for each other.
template <class T> HIPTIDE_DEVICE void addAsWave(T *place, T term) {
#pragma unroll
  for (unsigned distance = warpSize / 2; distance > 0; distance /= 2)
    if (distance < Team::size()) term += fromLane(term, Team::lane() ^ distance);
  if (Team::lane() == 0) addAtomically(place, term);
}

} // namespace hiptide::tiles::detail
