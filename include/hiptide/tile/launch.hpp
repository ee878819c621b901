// Launching a tile kernel: a lambda or function object whose first parameter is a `Block &`.
#pragma once

#include <hiptide/tile/core_copies.hpp>

namespace hiptide::tiles {
namespace detail {

template <size_t Count> struct FactsOfArguments {
  Facts each[Count + 1];
};

/// Only a kernel that adds tiles to arrays fills these.
template <class Kernel, class... Arguments> __device__ FactsOfArguments<sizeof...(Arguments)> reportedFacts;

template <class Kernel, class... Arguments>
__global__ void tileKernel(GridPart part, Kernel kernel, Arguments... arguments) {
  Block block(part, Mode::Plain);
  runKernel<Mode::Plain>(block, nullptr, reportedFacts<Kernel, Arguments...>.each,
                         std::index_sequence_for<Arguments...>(), kernel, arguments...);
}

/// The host can read the CPU device's memory, and need not wait for the launch that writes these.
inline std::vector<Facts> readFacts(const void *symbol, size_t count) {
  void *address = nullptr;
  check(hipGetSymbolAddress(&address, symbol), "finding a tile kernel");
  const auto *reported = static_cast<const Facts *>(address);
  std::vector<Facts> facts(count);
  for (size_t position = 0; position < count; ++position)
    facts[position] = {__atomic_load_n(&reported[position].flags, __ATOMIC_RELAXED),
                       __atomic_load_n(&reported[position].addedByTiles, __ATOMIC_RELAXED)};
  return facts;
}

inline void launchUnrecorded(const Grid &grid, const void *function, const void *factsSymbol, Call call) {
  hipStreamCaptureStatus capture = hipStreamCaptureStatusNone;
  check(hipStreamIsCapturing(grid.stream, &capture), "launching a tile kernel");
  std::vector<unrecorded::Access> accesses;
  bool mayUseCopies = false, hasPointers = false;
  for (const Argument &argument : call) {
    argument.forEachPointer([&](const char *pointer, size_t) {
      hasPointers = true;
      if (!argument.pointsToIntegers) accesses.push_back({unrecorded::Range::of(pointer, 1), false});
    });
    if (!argument.tensor || argument.isDetached) continue;
    if (argument.tensor->holdsReals)
      accesses.push_back({argument.tensor->elements(), argument.mayWrite, argument.tensor->rawPointers != 0});
    if (!argument.mayWrite) continue;
    // A graph may run at any time.
    if (capture != hipStreamCaptureStatusNone) argument.tensor->allowUnseenChanges();
    argument.tensor->beforeChange();
    ++argument.tensor->launches;
    mayUseCopies |= argument.addCopies && !argument.tensor->mayChangeUnseen;
  }
  // What it does through pointers is as hidden as in any other kernel.
  std::optional<unrecorded::KnownWork> known;
  if (!hasPointers) known.emplace();
  const unsigned cores = mayUseCopies && blockCount(grid) > 1 ? coresOf(grid.stream) : 0;
  if (cores != 0)
    launchWithCoreCopies(grid, function, nullptr, call, readFacts(factsSymbol, call.size() - 1).data(), cores);
  else
    launchInParts(grid, function, nullptr, call);
  unrecorded::noteWork(accesses.data(), accesses.size());
}

} // namespace detail

/// Runs `kernel(block, arguments...)` in each work-item, with an `Array` in place of each `Tensor`.
template <class Kernel, class... Arguments>
void launch(const Grid &grid, Kernel kernel, const Arguments &...arguments) {
  using detail::ForDevice;
  detail::launchUnrecorded(grid, reinterpret_cast<const void *>(detail::tileKernel<Kernel, ForDevice<Arguments>...>),
                           &detail::reportedFacts<Kernel, ForDevice<Arguments>...>,
                           detail::callOf(std::index_sequence_for<Arguments...>(), kernel, arguments...));
}

} // namespace hiptide::tiles
