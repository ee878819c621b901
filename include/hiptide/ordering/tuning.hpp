// The choices that change only the speed. bench/topk measures them.
#pragma once

#include <hiptide/ordering/numbers.hpp>

#include <atomic>
#include <climits>
#include <iterator>

namespace hiptide::HIPTIDE_ORDERING {

/// Only `cores` depends on the device, and the size of a workspace does not depend on it.
struct Tuning {
  /// Of a CPU, and 0 for a GPU.
  unsigned cores = 0;
  /// Up to this k, a block holds the results in LDS, and a core in private memory. It is half as much for ranks of more
  /// than two words. A power of two, and at most 4096.
  unsigned smallK = 4096;
  /// In one launch.
  unsigned maxWorkItems = UINT_MAX;

  // For a GPU.

  /// How many work-items keep a large GPU busy.
  size_t workItemsToFill = size_t{1} << 17;
  unsigned largestBlock = 1024;
  /// Teams take up to so many results one by one, or half as many if they leave the GPU idle.
  unsigned mostFewBest = 16;
  /// A row up to this long is sorted rather than searched.
  unsigned longestSortedRow = 256;
  /// So is any that fits in LDS and is at most so many times k.
  unsigned sortedLengthPerResult = 3;
  /// Up to this length, it may be k longer.
  unsigned longestCheapSort = 1024;
  /// A row up to this long is read twice by one block, rather than shrunk to group maxima by a launch of its own.
  unsigned longestWithoutMaxima = 4096;
  /// With this many rows a launch costs little beside the work, and rows of a quarter of that length are shrunk too.
  size_t manyRows = 512;
  /// No row is shrunk that would have fewer groups than this many times k.
  unsigned leastGroupsPerResult = 2;
  /// One block looks through at most so many candidates, and as many again for each `rowsForBlocks` rows.
  unsigned mostCandidatesForBlock = 32768;
  size_t rowsForBlocks = 64;
  /// A block copies a row along another axis than the last to LDS if it has at most so many bytes, which is below 64
  /// KiB.
  unsigned mostStagedBytes = 16384;
  /// From so many elements on, it pays to select among group maxima first.
  size_t leastElementsForGroups = size_t{1} << 22;
  /// A radix sort's pass over one byte of the keys costs as much as so many rounds of merges.
  float mergesPerRadixPass = 1.25F;
  /// With fewer elements than this to sort, it costs half as much again.
  size_t manyElements = size_t{1} << 21;

  // For a CPU.

  /// A core takes at least so many elements.
  unsigned leastElementsPerCore = 16384;
  /// A result costs about as much as sampling so many elements.
  float elementsPerResult = 60;
  /// What a core can read and still find in its own cache.
  size_t cachedBytes = size_t{512} << 10;
  /// With so many rows, each lane may take one.
  size_t rowsForLanes = 256;
  /// Along the last axis, only if they are at most this long.
  unsigned longestRowForLane = 64;
};

inline hipError_t findTuning(Tuning &tuning, hipStream_t stream) {
  // Asking the runtime takes about as long as a launch. These are counts of cores, and -1 for a GPU.
  static std::atomic<int> known[64];
  int device = 0;
  if (const hipError_t error = hipStreamGetDevice(stream, &device)) return error;
  std::atomic<int> spare{0};
  std::atomic<int> &entry = static_cast<size_t>(device) < std::size(known) ? known[device] : spare;
  if (entry == 0) {
    hipDeviceProp_t properties;
    if (const hipError_t error = hipGetDeviceProperties(&properties, device)) return error;
    entry = properties.directManagedMemAccessFromHost != 0 ? properties.multiProcessorCount : -1;
  }
  tuning.cores = entry < 0 ? 0 : entry.load();
  return hipSuccess;
}

} // namespace hiptide::HIPTIDE_ORDERING
