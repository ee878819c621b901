// The count behind include/hiptide/reading_work.h.
#pragma once

#include <atomic>
#include <cstdint>

namespace hiptide {

inline std::atomic<uint64_t> readingWork = 0;
inline thread_local bool isReadingWorkExempt = false;

inline void noteReadingWork() {
  if (!isReadingWorkExempt) readingWork.fetch_add(1, std::memory_order_relaxed);
}

} // namespace hiptide
