// Memory for the CPU device.
//
// Kernels stream through several arrays at once, so arrays lie on huge pages, and their starts are staggered: equal
// offsets would make them compete for the same cache sets. Many GPU programs get away with reading a little past an
// array or with relying on fresh memory being zero. So nothing lies in the program's heap or at the edge of a mapping,
// and every allocation starts as zeros.
#pragma once

#include "runtime/core/mapping.hpp"

#include <mutex>
#include <unordered_map>
#include <vector>

namespace hiptide::cpu {

class Allocator {
public:
  /// Aligned to 256. Throws `hipErrorOutOfMemory`.
  void *allocate(size_t bytes);
  void release(void *start, size_t bytes);

private:
  void *allocateSmall(size_t classBytes);
  void *allocateLarge(size_t bytes);
  size_t nextStagger();

  std::mutex mutex;
  size_t staggers = 0;
  std::unordered_map<void *, Mapping> large;
  std::vector<Mapping> arenas;
  std::byte *arenaNext = nullptr;
  size_t arenaRoom = 0;
  std::unordered_map<size_t, std::vector<void *>> freeByClass;
};

} // namespace hiptide::cpu
