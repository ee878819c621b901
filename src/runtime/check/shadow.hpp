// What the checker remembers of some memory: for each 4-byte word, which bytes have been written, the last write, and
// two other accesses. Two are enough to find every race that barriers and launches alone decide. That takes 31 bytes.
#pragma once

#include "runtime/check/stamp.hpp"

#include <atomic>
#include <cstddef>
#include <vector>

namespace hiptide::check {

/// Neighbouring lanes that touch neighbouring bytes.
struct Run {
  size_t offset = 0;
  size_t bytesEach = 0;
  unsigned lanes = 1;
  Stamp stamp = 0; ///< The first lane's, with no bytes.
  uint16_t site = 0;
  /// For a write: the values and their destination, if they are known. Writers that agree on the value do not race.
  const std::byte *values = nullptr;
  std::byte *memory = nullptr;

  [[nodiscard]] size_t end() const { return offset + bytesEach * lanes; }
};

/// An access that the shadow holds, and the run's access to the same byte.
struct Conflict {
  Stamp earlier = 0;
  uint16_t earlierSite = 0;
  Stamp later = 0;
  uint16_t laterSite = 0;
  size_t offset = 0;
};

class Judge {
public:
  /// Decides what the `Viewpoint` cannot, and reports the two accesses if they race.
  virtual void judge(const Conflict &conflict) = 0;

protected:
  ~Judge() = default;
};

class Shadow {
public:
  /// `isShared` if several threads may use it at once.
  Shadow(size_t bytes, bool startsWritten, bool isShared);
  Shadow(const Shadow &) = delete;
  Shadow &operator=(const Shadow &) = delete;
  ~Shadow();

  void access(const Run &run, const Viewpoint &viewpoint, Judge &judge);

  /// True only if all of these bytes have been written. It may be false for ones beside them.
  bool isSurelyWritten(size_t offset, size_t end);
  [[nodiscard]] size_t countWritten(size_t offset, size_t end);
  void forgetWritten(size_t offset, size_t end);

  const size_t bytes;

private:
  class Page;
  class PagePool;

  Page &pageAt(size_t offset);
  Page &makePage(size_t index);

  const bool startsWritten;
  const bool isShared;
  std::vector<std::atomic<Page *>> pages;
};

} // namespace hiptide::check
