// How rocprof gets a GPU's times, tried with a made-up device.
#include "runtime/core/marker_clock.hpp"

#include <gtest/gtest.h>

#include <list>

namespace hiptide {
namespace {

constexpr int64_t second = 1'000'000'000;

struct FakeMarker final : Marker {
  FakeMarker(int64_t time, bool done) : time(time), done(done) {}

  bool isDone() override { return done; }
  void wait() override { done = true; }
  double millisecondsSince(Marker &earlier) override {
    if (hasFaulted) throw std::runtime_error("fault");
    return static_cast<float>(static_cast<double>(time - static_cast<FakeMarker &>(earlier).time) / 1e6);
  }

  int64_t time;
  bool done;
  bool hasFaulted = false;
};

class MarkerClockTest : public testing::Test {
protected:
  /// `asked` is on the host's clock and counts from `origin`. `start` is on the device's.
  const tracing::Span &add(int64_t asked, int64_t start, bool done = true, uint32_t stream = 0) {
    tracing::Record &record = records.emplace_back(tracing::Record{.stream = stream, .created = origin + asked});
    latest = std::make_shared<FakeMarker>(start + duration, done);
    clock.add(record, std::make_shared<FakeMarker>(start, done), latest);
    return record.span;
  }

  static constexpr int64_t duration = 2000;
  const int64_t origin = tracing::now() - second;
  std::list<tracing::Record> records;
  std::shared_ptr<FakeMarker> latest;
  MarkerClock clock;
};

TEST_F(MarkerClockTest, TheWorkThatWaitedLeastPlacesAllOfIt) {
  const tracing::Span &delayed = add(0, 7'009'000);
  const tracing::Span &prompt = add(20'000, 7'020'000);
  clock.collect();
  EXPECT_EQ(prompt.start, origin + 20'000);
  EXPECT_EQ(delayed.start, origin + 9000);
  EXPECT_EQ(delayed.end, delayed.start + duration);
}

TEST_F(MarkerClockTest, ABusyStreamHoldsBackOnlyItsOwnRecords) {
  const tracing::Span &busy = add(0, 50'000, /*done=*/false, 1);
  const tracing::Span &other = add(1000, 1000, /*done=*/true, 2);
  clock.collect();
  EXPECT_EQ(busy.end, 0);
  EXPECT_EQ(other.start, origin + 1000);
  clock.finish();
  EXPECT_EQ(busy.start, origin + 50'000);
}

TEST_F(MarkerClockTest, FollowsADeviceWhoseClockDrifts) {
  add(0, 0);
  clock.collect();
  const tracing::Span &slow = add(500'000, 400'000);
  clock.collect();
  EXPECT_EQ(slow.start, origin + 500'000);
  const tracing::Span &fast = add(600'000, 100'000 * second);
  clock.collect();
  EXPECT_LE(fast.end, tracing::now());
  EXPECT_EQ(fast.end - fast.start, duration);
}

TEST_F(MarkerClockTest, AFaultLeavesTheRecordUnfinishedAndAResetStartsAfresh) {
  const tracing::Span &failed = add(0, 0);
  latest->hasFaulted = true;
  clock.finish();
  EXPECT_EQ(failed.end, 0);
  const tracing::Span &later = add(3000, 5 * second);
  clock.collect();
  EXPECT_EQ(later.start, origin + 3000);
}

} // namespace
} // namespace hiptide
