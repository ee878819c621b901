// What orders the accesses of different waves: barriers, and flags, which are atomic or volatile accesses.
//
// In a block, each wave has a clock that says up to which phase it has seen each other wave, and a flag passes that on.
// Between blocks it takes a fence before the flag. Clocks for a million blocks would be too large to pass on, so a
// fence makes a `Release`, which points to those that its wave had seen. That graph is only searched when two blocks
// have really touched one word.
//
// A block may also hold a lock for its scratch memory, and give it back after a barrier with no fence, as Kokkos does.
// That hands over the memory but not its contents: the next holder may overwrite them, and must not read them.
#pragma once

#include "runtime/check/stamp.hpp"

#include <array>
#include <atomic>
#include <deque>
#include <mutex>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace hiptide::check {

inline constexpr size_t maxWaves = 32;

/// For each wave of a block, its accesses with a phase below this.
struct WaveClock {
  static WaveClock upTo(uint16_t phase);
  void add(const WaveClock &other);
  std::array<uint16_t, maxWaves> phases{};
};

struct Release {
  uint64_t serial = 0; ///< 0 if this only joins others.
  unsigned waveSize = 0;
  WaveClock clock{};
  std::vector<const Release *> earlier{};
};

/// Why a flag carries a release.
enum class Channel : uint8_t { Fence, Handover };

/// The releases of all blocks, and those that each flag carries.
class ReleaseLog {
public:
  const Release *add(Release release);
  void publish(uintptr_t flag, const Release *release, Channel channel = Channel::Fence);
  const Release *carriedBy(uintptr_t flag, Channel channel = Channel::Fence);
  /// A launch starts. If all others so far are ordered before it, their releases are of no more use.
  void noteStart(uint64_t firstSerial, bool followsAll);

private:
  const Release *addLocked(Release release);

  std::atomic<bool> hasFlags = false;
  std::mutex mutex;
  std::deque<Release> releases;
  std::array<std::unordered_map<uintptr_t, const Release *>, 2> flags; ///< For each channel.
  uint64_t latestStarted = 0;
};

/// The releases that a wave or a block has seen.
class Seen {
public:
  void add(const Release *release);
  void takeFrom(Seen &other);
  /// One release that stands for all of them, or null.
  const Release *summary();
  bool covers(Stamp stamp);
  void clear();

private:
  std::vector<const Release *> roots;
  std::deque<const Release *> unsearched;
  std::unordered_set<const Release *> searched;
  std::unordered_map<uint64_t, Release> byBlock;
};

class BlockOrder {
public:
  BlockOrder(unsigned waveSize, unsigned waveCount) : waveSize(waveSize), waves(waveCount) {}

  void startBlock(uint64_t blockSerial);
  [[nodiscard]] uint16_t phaseOf(unsigned wave) const { return waves[wave].phase; }
  [[nodiscard]] uint16_t barrierPhase() const { return lastBarrier; }

  void noteAccess(unsigned wave) { waves[wave].hasNews = true; }
  void passBarrier();
  /// The lanes of the wave wait for each other.
  void meet(unsigned wave);
  [[nodiscard]] bool hasMetSince(Stamp stamp, unsigned wave) const;
  void fence(unsigned wave);
  /// Whether a flag that the wave writes would order anything for other blocks.
  [[nodiscard]] bool hasRelease(unsigned wave) const { return waves[wave].fenced != nullptr; }
  /// Before a write of a flag. In the block, only a kernel that `acquires` can notice it.
  void release(unsigned wave, uintptr_t flag, bool acquires, bool isGlobal);
  /// After a read of a flag.
  void acquire(unsigned wave, uintptr_t flag, bool isGlobal);

  /// After a compare-and-swap of constants in global memory.
  void tryLock(uintptr_t lock);
  [[nodiscard]] bool hasLocks() const { return !locks.empty(); }
  /// Before a write of a constant. Gives whether it is one to a lock of this block.
  bool unlock(uintptr_t lock);

  /// Whether an access to the word at `address` happens before the `later` one, which a wave of this block makes now.
  bool isOrdered(Stamp earlier, Stamp later, uintptr_t address);

private:
  struct Wave {
    uint16_t phase = 0;
    uint16_t lastMeeting = 0;
    bool hasNews = false; ///< It has made an access in this phase.
    WaveClock clock;
    const Release *fenced = nullptr;
    std::pair<uintptr_t, const Release *> published;
    Seen seen;
  };

  /// Ends the wave's phase, so that its clock covers all its accesses so far and none to come.
  const WaveClock &clockOf(unsigned wave);

  unsigned waveSize;
  std::vector<Wave> waves;
  uint64_t serial = 0;

  uint16_t lastBarrier = 0;
  bool usesFlags = false;
  bool hasFenced = false; ///< Since the last barrier.
  Seen seenByAll;
  std::unordered_map<uintptr_t, WaveClock> flags;
  std::unordered_set<uintptr_t> wordsAcquired;
  std::unordered_set<uintptr_t> locks;
  Seen formerHolders;
};

ReleaseLog &releaseLog();

} // namespace hiptide::check
