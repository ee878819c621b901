// Memory for the CPU device.
//
// Kernels stream through several arrays at once, so arrays lie on huge pages, and their starts are staggered: equal
// offsets would make them compete for the same cache sets. Many GPU programs get away with reading a little past an
// array or with relying on fresh memory being zero. So nothing lies in the program's heap or at the edge of a mapping,
// and every allocation starts as zeros. General allocators give none of that.
//
// A large block is a mapping of its own. Smaller ones are cut from arenas, and a freed one is kept for reuse until
// enough have gathered to be worth giving their pages back to the system.
#pragma once

#include "runtime/core/mapping.hpp"
#include "runtime/cpu/free_ranges.hpp"

#include <mutex>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace hiptide::cpu {

class Allocator {
public:
  /// Aligned to 256. Throws `hipErrorOutOfMemory`.
  void *allocate(size_t bytes);
  void release(void *start, size_t bytes);
  /// Gives all free pages back to the system.
  void trim();

private:
  void *allocateSmall(size_t bytes);
  std::byte *takeZeroed(size_t bytes);
  void cleanFreed();
  void *allocateLarge(size_t bytes);
  size_t nextStagger();

  std::mutex mutex;
  size_t staggers = 0;
  std::unordered_map<void *, Mapping> large;
  std::vector<Mapping> arenas;
  std::unordered_set<void *> tinyWithGaps;
  FreeRanges freed; ///< Still resident, with the content of their last use.
  FreeRanges zeroed;
};

} // namespace hiptide::cpu
