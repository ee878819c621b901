#pragma once

#include <hip/hip_runtime.h>

#include <span>
#include <stdexcept>
#include <sys/mman.h>
#include <vector>

namespace hiptide {

/// Addresses that fault when touched, apart from the parts that are opened for kernels.
class Reservation {
public:
  explicit Reservation(size_t bytes)
      : bytes(bytes), start(static_cast<char *>(
                          mmap(nullptr, bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0))) {
    if (start == MAP_FAILED) throw std::runtime_error("cannot reserve addresses");
  }
  Reservation(const Reservation &) = delete;
  Reservation &operator=(const Reservation &) = delete;
  ~Reservation() {
    for (void *part : opened) (void)hipHostUnregister(part);
    munmap(start, bytes);
  }

  /// `offset` and `size` are multiples of `granule`.
  char *open(size_t offset, size_t size) {
    char *part = start + offset;
    if (mprotect(part, size, PROT_READ | PROT_WRITE) != 0 || hipHostRegister(part, size, 0) != hipSuccess)
      throw std::runtime_error("cannot open memory for kernels");
    opened.push_back(part);
    return part;
  }

  /// A multiple of every page size.
  static constexpr size_t granule = 64 * 1024;

private:
  size_t bytes;
  char *start;
  std::vector<void *> opened;
};

enum class Fence { Before, After };

/// An array that directly follows, or is directly followed by, memory that faults.
template <class T> class FencedArray {
public:
  FencedArray(size_t count, Fence fence) : reservation(3 * Reservation::granule) {
    char *open = reservation.open(Reservation::granule, Reservation::granule);
    elements = {reinterpret_cast<T *>(fence == Fence::Before ? open : open + Reservation::granule - count * sizeof(T)),
                count};
  }

  std::span<T> elements;

private:
  Reservation reservation;
};

} // namespace hiptide
