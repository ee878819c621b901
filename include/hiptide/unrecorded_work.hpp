// A tape knows the derivatives only of what it has recorded. If other work, such as `tiles::launch` or `topk`, makes
// numbers from a tensor that has a gradient, a recorded launch would take them for constants, and the gradient would be
// wrong. So such work reports the memory that it reads and writes, and each recording tape keeps what is *derived*.
//
// The program's own kernels and copies report nothing. If one has run while the program held the address of a tensor
// with a gradient, its numbers may have *leaked* into any memory whose address the program holds.
#pragma once

#include <hiptide/reading_work.h>

#include <algorithm>
#include <cstdint>
#include <mutex>
#include <set>
#include <utility>
#include <vector>

namespace hiptide::unrecorded {

struct Range {
  uintptr_t begin, end;

  static Range of(const void *start, size_t bytes) {
    const auto address = reinterpret_cast<uintptr_t>(start);
    return {address, address + (start != nullptr ? bytes : 0)};
  }
  bool overlaps(Range other) const { return std::max(begin, other.begin) < std::min(end, other.end); }
  bool covers(Range other) const { return begin <= other.begin && other.end <= end; }
  bool operator<(Range other) const { return begin != other.begin ? begin < other.begin : end < other.end; }
};

using Ranges = std::multiset<Range>;

inline bool overlapsAny(Range range, const Ranges &others) {
  return std::any_of(others.begin(), others.end(), [&](Range other) { return range.overlaps(other); });
}

/// Whether the others together cover it.
inline bool isCovered(Range range, const Ranges &others) {
  for (const Range other : others)
    if (other.begin <= range.begin) range.begin = std::max(range.begin, other.end);
  return range.begin >= range.end;
}

/// What a recording tape knows.
struct Watched {
  Ranges derived;
  unsigned long long readingWorkAtStart = hiptideCountReadingWork();

  void forget(Range range) {
    for (auto each = derived.begin(); each != derived.end();)
      each = range.covers(*each) ? derived.erase(each) : std::next(each);
  }
};

struct Registry {
  std::mutex mutex;
  Ranges withGradients;
  /// Of those, how many the program has the address of, and how many of these the host can read with no call.
  size_t exposed = 0, openToHost = 0;
  std::set<Watched *> tapes;

  bool mayHaveLeaked(const Watched &tape) const {
    return openToHost != 0 || (exposed != 0 && hiptideCountReadingWork() != tape.readingWorkAtStart);
  }
};

/// The whole process has one. It is never destroyed, as static tensors use it until they are.
__attribute__((visibility("default"))) inline Registry &registry() {
  static auto *const one = new Registry;
  return *one;
}

/// While this lives, the elements in the range have a gradient.
class HasGradient {
public:
  explicit HasGradient(Range range) {
    const std::scoped_lock lock(registry().mutex);
    entry_ = registry().withGradients.insert(range);
  }
  ~HasGradient() {
    const std::scoped_lock lock(registry().mutex);
    registry().withGradients.erase(entry_);
    registry().exposed -= isExposed_ ? 1 : 0;
    registry().openToHost -= isOpenToHost_ ? 1 : 0;
  }
  HasGradient(const HasGradient &) = delete;

  /// The program has their address.
  void expose(bool isOpenToHost) {
    const std::scoped_lock lock(registry().mutex);
    if (std::exchange(isExposed_, true)) return;
    isOpenToHost_ = isOpenToHost;
    ++registry().exposed;
    registry().openToHost += isOpenToHost ? 1 : 0;
  }

private:
  Ranges::iterator entry_;
  bool isExposed_ = false, isOpenToHost_ = false;
};

/// While this lives, the thread's kernels and copies leak nothing: the library knows what they do.
class KnownWork {
public:
  KnownWork() = default;
  ~KnownWork() { hiptideExemptReadingWork(before_); }
  KnownWork(const KnownWork &) = delete;

private:
  int before_ = hiptideExemptReadingWork(1);
};

inline bool hasGradient(Range range) {
  const std::scoped_lock lock(registry().mutex);
  return overlapsAny(range, registry().withGradients);
}

/// Collects the memory that is derived while it lives.
class Watch {
public:
  Watch() {
    const std::scoped_lock lock(registry().mutex);
    registry().tapes.insert(&watched_);
  }
  ~Watch() {
    const std::scoped_lock lock(registry().mutex);
    registry().tapes.erase(&watched_);
  }
  Watch(const Watch &) = delete;

  bool isDerived(Range range) const {
    const std::scoped_lock lock(registry().mutex);
    return overlapsAny(range, watched_.derived);
  }

  void forget(Range range) {
    const std::scoped_lock lock(registry().mutex);
    watched_.forget(range);
  }

  bool mayHaveLeaked() const {
    const std::scoped_lock lock(registry().mutex);
    return registry().mayHaveLeaked(watched_);
  }

private:
  Watched watched_;
};

struct Access {
  Range range;
  bool isWritten;
  bool isExposed = true;
};

/// What the work writes may depend on any of its other accesses.
inline void noteWork(const Access *accesses, size_t count) {
  const std::scoped_lock lock(registry().mutex);
  for (Watched *tape : registry().tapes) {
    Ranges *const derived = &tape->derived;
    const bool mayHaveLeaked = registry().mayHaveLeaked(*tape);
    std::vector<bool> isSource(count);
    for (size_t index = 0; index < count; ++index) {
      const Range range = accesses[index].range;
      isSource[index] = overlapsAny(range, registry().withGradients) || overlapsAny(range, *derived) ||
                        (mayHaveLeaked && accesses[index].isExposed && range.begin != range.end);
    }
    const auto sources = std::count(isSource.begin(), isSource.end(), true);
    for (size_t index = 0; index < count; ++index) {
      const bool hasOtherSource = sources > (isSource[index] ? 1 : 0);
      if (accesses[index].isWritten && hasOtherSource && derived->count(accesses[index].range) == 0)
        derived->insert(accesses[index].range);
    }
  }
}

/// The range now holds constants.
inline void noteConstants(Range range) {
  const std::scoped_lock lock(registry().mutex);
  for (Watched *tape : registry().tapes) tape->forget(range);
}

} // namespace hiptide::unrecorded
