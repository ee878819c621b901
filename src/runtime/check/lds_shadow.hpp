// What the checker remembers of the LDS of the block that a thread runs.
//
// Between two barriers, waves seldom touch each other's bytes, and a few bit masks for each line show that they have
// not. So accesses only go through those, and into a log. At the first that may conflict, the log is replayed into a
// `Shadow`, which knows who did what, and which takes the accesses up to the next barrier.
#pragma once

#include "runtime/check/shadow.hpp"

namespace hiptide::check {

/// The access of a wave whose lanes are scattered over 64 neighbouring elements, as in a sorting network or an FFT.
struct Cluster {
  static constexpr size_t maxLines = 8;

  size_t offset = 0; ///< Of the first element, which starts a line.
  uint64_t lanes = 0;
  Stamp stamp = 0; ///< Lane 0's, of a plain read or write.
  uint16_t site = 0;
  uint16_t bytesEach = 0;
  uint32_t runsBefore = 0; ///< In the log.
  std::array<uint8_t, 64> elementOfLane{};
};

/// The bytes of one line, as bits, for the elements that the lowest bits of `elements` name.
template <size_t bytes> uint64_t bytesOfElements(uint64_t elements) {
  static constexpr auto ofEight = [] {
    std::array<uint64_t, 256> table{};
    for (size_t set = 0; set < table.size(); ++set)
      for (size_t element = 0; element < 8; ++element)
        if ((set >> element & 1) != 0) table[set] |= bitsBetween(element * bytes, (element + 1) * bytes);
    return table;
  }();
  uint64_t bits = 0;
  for (size_t first = 0; first * bytes < lineBytes; first += 8)
    bits |= ofEight[elements >> first & 0xff] << first * bytes;
  return bits;
}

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
  template <size_t bytes> bool admitCluster(uint64_t elements) {
    Cluster &cluster = clusters[clustered];
    const bool isWrite = writes(useOf(cluster.stamp));
    const size_t sort = isWrite ? 2 : 0;
    Line *const spanned = &lines[cluster.offset / lineBytes];
    uint64_t *const writtenBits = &written[cluster.offset / lineBytes];
    const uint64_t now = turn;
    std::array<uint64_t, bytes> touched{};
    uint64_t faults = 0;
    for (size_t index = 0; index < bytes; ++index) {
      Line &line = spanned[index];
      if (line.turn != now) line.startTurn(now, line.turn < firstTurn);
      touched[index] = bytesOfElements<bytes>(elements >> index * lineBytes / bytes);
      faults |= touched[index] & (line.barred[sort] | (isWrite ? 0 : ~writtenBits[index]));
    }
    if (faults != 0) return false;

    uint64_t fresh = 0;
    for (size_t index = 0; index < bytes; ++index) {
      fresh |= touched[index] & ~spanned[index].own[sort];
      spanned[index].own[sort] |= touched[index];
      writtenBits[index] |= touched[index];
    }
    cluster.bytesEach = bytes;
    cluster.runsBefore = logged;
    clustered += fresh != 0 ? 1 : 0;
    return true;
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
