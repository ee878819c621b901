// Gives trace records the host's times for the markers around their work.
//
// A device tells only the time between two markers, so each is measured from one whose time is already known. Two facts
// keep that chain on the host's clock: no work starts before it is asked for, and none ends after it is seen to be
// done.
#pragma once

#include "runtime/core/queue.hpp"
#include "tracing/format.hpp"

#include <deque>
#include <map>
#include <mutex>
#include <vector>

namespace hiptide {

class MarkerClock {
public:
  void add(tracing::Record &record, std::shared_ptr<Marker> before, std::shared_ptr<Marker> after);
  /// Completes the records of the work that is done, without waiting. After a fault they stay unfinished.
  void collect() noexcept;
  /// Waits for all work, collects it and forgets every marker.
  void finish() noexcept;

private:
  struct Work {
    tracing::Record *record;
    std::shared_ptr<Marker> before;
    std::shared_ptr<Marker> after;
  };

  std::vector<Work> takeDone(bool waits);
  void stamp(const std::vector<Work> &batch);

  std::mutex mutex;
  std::map<uint32_t, std::deque<Work>> byStream;
  std::shared_ptr<Marker> reference;
  int64_t referenceTime = 0;
};

} // namespace hiptide
