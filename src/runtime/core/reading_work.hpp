// The counts behind include/hiptide/reading_work.h.
#pragma once

#include <atomic>
#include <cstdint>

namespace hiptide {

inline std::atomic<uint64_t> readingWork = 0;
inline std::atomic<uint64_t> writingWork = 0;
inline thread_local bool isReadingWorkExempt = false;

inline void noteWorkOnDevice(bool reads = true, bool writes = true) {
  if (isReadingWorkExempt) return;
  if (reads) readingWork.fetch_add(1, std::memory_order_relaxed);
  if (writes) writingWork.fetch_add(1, std::memory_order_relaxed);
}

} // namespace hiptide
