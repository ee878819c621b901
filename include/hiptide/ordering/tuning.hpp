// The choices that change only the speed. bench/topk measures them.
#pragma once

#include <hiptide/ordering/group_maxima.hpp>

#include <algorithm>
#include <atomic>

namespace hiptide::HIPTIDE_ORDERING {

/// None of the first four depends on the device, so neither does the size of a workspace.
struct Tuning {
  /// The ranks of two words that a block holds in LDS. It holds half as many longer ones. A power of two.
  unsigned capacity = 4096;
  /// A row up to this long is read twice by one block, rather than shrunk to group maxima by a launch of its own.
  unsigned longestWithoutMaxima = 4096;
  /// With this many rows a launch costs little beside the work, and rows of a quarter of that length are shrunk too.
  size_t manyRows = 512;
  /// No row is shrunk that would have fewer groups than this many times k.
  unsigned leastGroupsPerResult = 2;

  /// How many work-items keep the whole device busy.
  size_t workItemsToFill = 0;
  unsigned largestBlock = waveSize;
  unsigned maximaBlock = waveSize;
  unsigned shortRowsPerBlock = 1;
  /// In one launch.
  unsigned maxWorkItems = UINT_MAX;

  /// A core runs the waves of a block in turns, so more than one would only add barriers.
  static Tuning forCpu() { return {}; }

  static Tuning forGpu(unsigned multiprocessors) {
    Tuning tuning;
    tuning.workItemsToFill = size_t{multiprocessors} * 32 * waveSize;
    tuning.largestBlock = maxBlockSize;
    tuning.maximaBlock = 2 * waveSize;
    tuning.shortRowsPerBlock = 2;
    return tuning;
  }

  /// A lone wave would keep a few long rows waiting for memory.
  [[nodiscard]] bool suitsOneWave(size_t rows, unsigned length) const {
    return length <= 16 * waveSize || rows * 8 * waveSize >= workItemsToFill;
  }

  [[nodiscard]] bool shrinks(size_t rows, unsigned length, unsigned k) const {
    return length > longestWithoutMaxima / (rows >= manyRows ? 4 : 1) && length / groupSize >= leastGroupsPerResult * k;
  }

  /// Each of `blocks` blocks has work for `useful` work-items, and holds `ranks` in LDS.
  [[nodiscard]] unsigned blockSize(size_t blocks, unsigned useful, unsigned ranks) const {
    // Fewer waves have less to tell each other, but LDS must not be what leaves a multiprocessor empty.
    const auto toFill = static_cast<unsigned>(std::min<size_t>(workItemsToFill / blocks, maxBlockSize));
    const unsigned wanted = std::min(useful, std::max(toFill - toFill / 4, ranks / 8));
    return std::clamp(powerOfTwoAtLeast(wanted), waveSize, largestBlock);
  }
};

inline hipError_t findTuning(Tuning &tuning) {
  // Asking the runtime takes about as long as a launch. These are counts of multiprocessors, and -1 for a CPU.
  static std::atomic<int> known[64];
  int device = 0;
  if (const hipError_t error = hipGetDevice(&device)) return error;
  std::atomic<int> spare{0};
  std::atomic<int> &entry = static_cast<size_t>(device) < std::size(known) ? known[device] : spare;
  if (entry == 0) {
    hipDeviceProp_t properties;
    if (const hipError_t error = hipGetDeviceProperties(&properties, device)) return error;
    entry = properties.directManagedMemAccessFromHost != 0 ? -1 : properties.multiProcessorCount;
  }
  tuning = entry < 0 ? Tuning::forCpu() : Tuning::forGpu(entry);
  return hipSuccess;
}

} // namespace hiptide::HIPTIDE_ORDERING
