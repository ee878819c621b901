// What the checker remembers of the LDS of the block that a thread runs.
//
// Between two barriers, waves seldom touch each other's bytes, and a few bit masks for each line show that they have
// not. So accesses only go through those, and into a log. At the first that may conflict, the log is replayed into a
// `Shadow`, which knows who did what, and which takes the accesses up to the next barrier.
#pragma once

#include "runtime/check/cluster.hpp"
#include "runtime/check/shadow.hpp"

namespace hiptide::check {

class LdsShadow {
public:
  /// LDS lies between these offsets. Unless `filters`, the `Shadow` sees every access.
  void startBlock(size_t first, size_t end, bool filters);
  void passBarrier();

  [[nodiscard]] bool isWritten(size_t offset, size_t end) const {
    return everyLineOf(offset, end, [&](size_t line, uint64_t bits) { return (~written[line] & bits) == 0; });
  }
  [[nodiscard]] size_t countWritten(size_t offset, size_t end) const;
  void unwrite(size_t offset, size_t end);

  /// `actor` is the same for the accesses of one wave in one phase.
  void enter(Stamp actor) {
    if (std::exchange(lastActor, actor) != actor) ++turn;
  }

  /// Gives false if the run must also be passed to `accessExactly`.
  [[gnu::always_inline]] bool admit(const Run &run) {
    const Use use = useOf(run.stamp);
    const size_t sort = use == Use::Read ? 0 : static_cast<size_t>(use) - 1;
    const uint64_t now = turn;
    uint64_t clashes = 0;
    uint64_t fresh = 0;
    everyLineOf(run.offset, run.end(), [&](size_t index, uint64_t bits) {
      Line &line = lines[index];
      if (line.turn != now) line.startTurn(now, line.turn < firstTurn);
      clashes |= bits & line.barred[sort];
      fresh |= bits & ~line.own[sort];
      line.own[sort] |= bits;
      if (writes(use)) written[index] |= bits;
      return true;
    });
    if (clashes != 0 || isExact || use == Use::AtomicRead || logged == log.size()) return false;
    log[logged] = run;
    logged += fresh != 0 ? 1 : 0;
    return true;
  }
  /// Where to describe the next cluster, or null if runs must be passed one by one.
  Cluster *draftCluster() { return isExact || clustered == clusters.size() ? nullptr : &clusters[clustered]; }
  /// `elements` has a bit for each that the draft touches. Gives false if it may conflict or reads unwritten bytes,
  /// and its runs must then be passed one by one.
  template <size_t bytes, Use use> [[gnu::always_inline]] bool admitCluster(uint64_t elements) {
    constexpr size_t sort = writes(use) ? 2 : 0;
    Cluster &cluster = clusters[clustered];
    Line *const spanned = &lines[cluster.offset / lineBytes];
    uint64_t *const writtenBits = &written[cluster.offset / lineBytes];
    const uint64_t now = turn;
    const uint64_t first = firstTurn;
    uint64_t faults = 0;
    uint64_t fresh = 0;
    for (size_t index = 0; index < bytes; ++index) {
      Line &line = spanned[index];
      if (line.turn != now) line.startTurn(now, line.turn < first);
      const uint64_t bits = bytesOfElements<bytes>(elements >> index * lineBytes / bytes);
      if (writes(use)) writtenBits[index] |= bits;
      faults |= bits & (line.barred[sort] | ~writtenBits[index]);
      fresh |= bits & ~line.own[sort];
      line.own[sort] |= bits;
    }
    isExact = faults != 0;
    cluster.bytesEach = bytes;
    cluster.runsBefore = logged;
    clustered += fresh != 0 && !isExact ? 1 : 0;
    return !isExact;
  }
  void accessExactly(const Run &run, const Viewpoint &view, Judge &judge);

private:
  /// Its arrays are for reads, atomic writes and writes.
  struct alignas(64) Line {
    void startTurn(uint64_t next, bool isAfterBarrier) {
      const uint64_t kept = isAfterBarrier ? 0 : ~uint64_t{0};
      barred[0] = (barred[0] | own[1] | own[2]) & kept;
      barred[1] = (barred[1] | own[0] | own[2]) & kept;
      barred[2] = (barred[2] | own[0] | own[1] | own[2]) & kept;
      own = {};
      turn = next;
    }

    uint64_t turn = 0;
    std::array<uint64_t, 3> own{};    ///< The bytes touched in that turn.
    std::array<uint64_t, 3> barred{}; ///< Those where an earlier turn conflicts.
  };

  void replayLog(const Viewpoint &view, Judge &judge);

  std::vector<uint64_t> written;
  std::vector<Line> lines;
  uint64_t turn = 0;      ///< Grows whenever the actor changes.
  uint64_t firstTurn = 0; ///< Since the last barrier.
  Stamp lastActor = 0;
  std::vector<Run> log = std::vector<Run>(1 << 14);
  size_t logged = 0;
  std::vector<Cluster> clusters = std::vector<Cluster>(1 << 11); ///< The rest of the log.
  size_t clustered = 0;

  std::optional<Shadow> exact;
  bool isFiltered = true;
  bool isExact = false;
  std::optional<std::pair<size_t, size_t>> stale; ///< What `exact` may hold of an earlier block.
};

} // namespace hiptide::check
