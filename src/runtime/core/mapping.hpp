#pragma once

#include "runtime/core/error.hpp"

#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <sys/mman.h>
#include <unistd.h>
#include <utility>

namespace hiptide {

inline size_t pageBytes() { return static_cast<size_t>(getpagesize()); }

/// On Linux, `MS_ASYNC` does nothing but fail on a gap.
inline bool isMappedOnHost(const void *start, size_t bytes) {
  const auto address = reinterpret_cast<uintptr_t>(start), intoPage = address % pageBytes();
  return msync(reinterpret_cast<void *>(address - intoPage), intoPage + bytes, MS_ASYNC) == 0 || errno != ENOMEM;
}

/// Owns zeroed pages, which cost nothing until they are touched.
class Mapping {
public:
  Mapping() = default;
  explicit Mapping(size_t bytes, int protection = PROT_READ | PROT_WRITE, void *preferredStart = nullptr)
      : start(mmap(preferredStart, bytes, protection, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)), bytes(bytes) {
    require(start != MAP_FAILED, hipErrorOutOfMemory);
  }
  Mapping(Mapping &&other) noexcept : start(other.start), bytes(std::exchange(other.bytes, 0)) {}
  Mapping &operator=(Mapping &&other) noexcept {
    std::swap(start, other.start);
    std::swap(bytes, other.bytes);
    return *this;
  }
  ~Mapping() {
    if (bytes > 0) munmap(start, bytes);
  }

  [[nodiscard]] std::byte *data() const { return static_cast<std::byte *>(start); }
  [[nodiscard]] size_t size() const { return bytes; }

private:
  void *start = nullptr;
  size_t bytes = 0;
};

} // namespace hiptide
