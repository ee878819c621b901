#pragma once

#include <atomic>
#include <cstdint>
#include <map>
#include <mutex>

namespace hiptide::check {

/// The bytes of one allocation that the program has ever marked as out of date, each with its latest cause.
class StaleRanges {
public:
  void add(size_t offset, size_t end, const char *cause);
  [[nodiscard]] bool isEmpty() const { return !hasAny; }
  /// A bit for each of the line's bytes that is marked.
  uint64_t bitsOf(size_t line);
  /// Of a byte that is marked.
  const char *causeAt(size_t offset);

private:
  struct Range {
    size_t start;
    const char *cause;
  };

  std::atomic<bool> hasAny = false;
  std::mutex mutex;
  std::map<size_t, Range> byEnd;
};

} // namespace hiptide::check
