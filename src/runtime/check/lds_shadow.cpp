#include "runtime/check/lds_shadow.hpp"

#include "runtime/core/arithmetic.hpp"

namespace hiptide::check {

void LdsShadow::startBlock(size_t first, size_t end, bool filters) {
  // The elements of a cluster may go on past the end, untouched.
  const size_t lineCount = divideUp(end, lineBytes) + Cluster::maxLines;
  if (lines.size() < lineCount || !exact) {
    lines.resize(lineCount);
    written.resize(lineCount);
    exact.emplace(roundUp(end, lineBytes), false);
  }
  std::fill(written.begin() + first / lineBytes, written.begin() + lineCount, 0);
  stale = {first, end};
  isFiltered = filters;
  passBarrier();
}

void LdsShadow::passBarrier() {
  firstTurn = ++turn;
  logged = 0;
  clustered = 0;
  isExact = !isFiltered;
}

size_t LdsShadow::countWritten(size_t offset, size_t end) const {
  size_t count = 0;
  everyLineOf(offset, end, [&](size_t line, uint64_t bits) {
    count += std::popcount(written[line] & bits);
    return true;
  });
  return count;
}

void LdsShadow::unwrite(size_t offset, size_t end) {
  everyLineOf(offset, end, [&](size_t line, uint64_t bits) {
    written[line] &= ~bits;
    return true;
  });
}

/// None of its accesses conflicts with another, so the judge hears nothing of them.
void LdsShadow::replayLog(const Viewpoint &view, Judge &judge) {
  const auto replay = [&](const Run &earlier) {
    Viewpoint itsView = view;
    itsView.own = earlier.stamp;
    exact->access(earlier, itsView, judge);
  };
  size_t next = 0;
  for (const Cluster &cluster : std::span(clusters).first(std::exchange(clustered, 0))) {
    for (; next < cluster.runsBefore; ++next) replay(log[next]);
    const size_t bytes = cluster.bytesEach;
    for (uint64_t left = cluster.lanes; left != 0; left &= left - 1) {
      const Stamp lane = std::countr_zero(left);
      replay({cluster.offset + cluster.elementOfLane[lane] * bytes, bytes, 1, cluster.stamp + (lane << itemShift),
              cluster.site});
    }
  }
  for (; next < logged; ++next) replay(log[next]);
  logged = 0;
}

void LdsShadow::accessExactly(const Run &run, const Viewpoint &view, Judge &judge) {
  if (const auto range = std::exchange(stale, std::nullopt)) exact->clear(range->first, range->second);
  replayLog(view, judge);
  isExact = true;
  exact->access(run, view, judge);
}

} // namespace hiptide::check
