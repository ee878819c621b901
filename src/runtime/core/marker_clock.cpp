#include "runtime/core/marker_clock.hpp"

#include <algorithm>
#include <cmath>

namespace hiptide {
namespace {

int64_t nanosecondsBetween(Marker &earlier, Marker &later) {
  return std::llround(later.millisecondsSince(earlier) * 1e6);
}

} // namespace

void MarkerClock::add(tracing::Record &record, std::shared_ptr<Marker> before, std::shared_ptr<Marker> after) {
  const std::scoped_lock lock(mutex);
  byStream[record.stream].push_back({&record, std::move(before), std::move(after)});
}

std::vector<MarkerClock::Work> MarkerClock::takeDone(bool waits) {
  std::vector<Work> done;
  for (auto &[stream, queued] : byStream) {
    // Threads that share a stream may add their work in another order than that of its markers.
    const auto end = std::ranges::find_if(queued, [&](const Work &work) {
      if (waits) work.after->wait();
      return !work.after->isDone();
    });
    std::move(queued.begin(), end, std::back_inserter(done));
    queued.erase(queued.begin(), end);
  }
  std::erase_if(byStream, [](const auto &entry) { return entry.second.empty(); });
  return done;
}

void MarkerClock::stamp(const std::vector<Work> &batch) {
  if (batch.empty()) return;
  const int64_t seen = tracing::now();
  // Without a reference, the first fact alone places the batch.
  std::shared_ptr<Marker> previous = reference ? reference : batch.front().before;
  int64_t time = reference ? referenceTime : 0;
  int64_t leastShift = INT64_MIN;
  int64_t mostShift = INT64_MAX;
  std::vector<tracing::Span> spans;
  for (const Work &work : batch) {
    // Short steps keep the precision, as a driver gives its times as floats.
    time += nanosecondsBetween(*previous, *work.before);
    previous = work.before;
    spans.push_back({time, time + nanosecondsBetween(*work.before, *work.after)});
    leastShift = std::max(leastShift, work.record->created - time);
    mostShift = std::min(mostShift, seen - spans.back().end);
  }
  const int64_t shift = std::max(leastShift, std::min<int64_t>(0, mostShift));
  for (size_t index = 0; index < batch.size(); ++index)
    batch[index].record->span = {spans[index].start + shift, spans[index].end + shift};
  reference = previous;
  referenceTime = time + shift;
}

void MarkerClock::collect() noexcept try {
  const std::scoped_lock lock(mutex);
  stamp(takeDone(false));
} catch (const std::exception &) {
  // The device has reported its fault.
}

void MarkerClock::finish() noexcept {
  const std::scoped_lock lock(mutex);
  try {
    stamp(takeDone(true));
  } catch (const std::exception &) {
    // Likewise.
  }
  byStream.clear();
  reference = nullptr;
}

} // namespace hiptide
