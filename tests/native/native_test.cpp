// Native libraries: opening them, and their calls in streams and graphs.
#include "libraries/native/call.hpp"
#include "libraries/native/handles.hpp"
#include "libraries/native/library.hpp"

#include <gmock/gmock.h>

#include <atomic>
#include <cfenv>
#include <cstring>
#include <latch>
#include <thread>

#define OK(call) EXPECT_EQ(call, hipSuccess)

using namespace hiptide::native;
using namespace std::chrono_literals;
using testing::HasSubstr;
using NativeRun = hiptide::native::Run; // GoogleTest has a `Run` too.

namespace {

hipError_t failureOf(auto action) {
  try {
    action();
    return hipSuccess;
  } catch (const Failure &failure) {
    return failure.code;
  }
}

TEST(Library, OpensTheFirstFileThatIsThere) {
  const Library library({.title = "libm", .files = {"libabsent.so", "libm.so.6"}, .package = "libc6"});
  double (*squareRoot)(double) = library.function("sqrt");
  EXPECT_EQ(squareRoot(9), 3);
  EXPECT_EQ(library.optionalFunction("absent").address, nullptr);
  testing::internal::CaptureStderr();
  EXPECT_EQ(failureOf([&] { return library.function("absent"); }), hipErrorSharedObjectInitFailed);
  EXPECT_THAT(testing::internal::GetCapturedStderr(), HasSubstr("no function absent): install libc6"));
}

TEST(Library, NamesThePackageOnce) {
  setenv("CHOSEN_FILE", "libchosen.so", 1);
  const auto open = [] {
    return Library({.title = "Sums", .files = {"libm.so.6"}, .package = "libsums1", .variable = "CHOSEN_FILE"});
  };
  testing::internal::CaptureStderr();
  EXPECT_EQ(failureOf(open), hipErrorSharedObjectInitFailed);
  EXPECT_EQ(failureOf(open), hipErrorSharedObjectInitFailed);
  EXPECT_THAT(testing::internal::GetCapturedStderr(),
              testing::MatchesRegex("hiptide: Sums cannot be used .libchosen.so[^\n]*install libsums1[^\n]*\n"));
}

TEST(Handles, RecognizeStaleOnes) {
  using Table = Handles<void *, int>;
  void *handle = Table::add(std::make_shared<int>(5));
  EXPECT_GT(reinterpret_cast<intptr_t>(handle), 0);
  EXPECT_EQ(*Table::find(handle), 5);
  EXPECT_EQ(*Table::remove(handle), 5);
  EXPECT_NE(Table::add(std::make_shared<int>(6)), handle);
  EXPECT_EQ(Table::find(handle), nullptr);
  EXPECT_EQ(Table::remove(nullptr), nullptr);
}

class Calls : public testing::Test {
protected:
  Calls() {
    OK(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
    OK(hipMalloc(&words, 2 * sizeof(int)));
  }
  ~Calls() override {
    OK(hipStreamDestroy(stream));
    OK(hipFree(words));
  }

  /// The first word to the second, by the C library or by NVIDIA's driver.
  Call copy(std::shared_ptr<void> kept = nullptr) const {
    return {.name = "copy",
            .accesses = {reads(words, sizeof(int)), writes(words + 1, sizeof(int))},
            .body = [words = words, kept = std::move(kept)](const NativeRun &run) {
              if (run.cudaStream == nullptr) return void(std::memcpy(words + 1, words, sizeof(int)));
              static const Library driver({.title = "CUDA", .files = {"libcuda.so.1"}, .package = ""});
              int (*copyAsync)(void *, const void *, size_t, void *) = driver.function("cuMemcpyAsync");
              EXPECT_EQ(copyAsync(words + 1, words, sizeof(int), run.cudaStream), 0);
            }};
  }
  void setFirst(int value) const { OK(hipMemsetD32Async(words, value, 1, stream)); }
  [[nodiscard]] int second() const {
    int value = 0;
    OK(hipMemcpyAsync(&value, words + 1, sizeof value, hipMemcpyDeviceToHost, stream));
    OK(hipStreamSynchronize(stream));
    return value;
  }

  const Device device = Device::of();
  hipStream_t stream = nullptr;
  int *words = nullptr;
};

TEST_F(Calls, KeepTheirPlaceInTheStream) {
  OK(hipLaunchHostFunc(stream, [](void *) { std::this_thread::sleep_for(20ms); }, nullptr));
  setFirst(1);
  // A thread that has not used the device yet.
  std::thread([&] { enqueue(device, stream, copy()); }).join();
  setFirst(2);
  EXPECT_EQ(second(), 1);
}

TEST_F(Calls, AreCapturedWithWhatTheyOwn) {
  auto plan = std::make_shared<int>();
  const std::weak_ptr watched = plan;
  setFirst(0);
  enqueue(device, stream, copy());
  setFirst(1);
  hipGraph_t graph = nullptr;
  OK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
  enqueue(device, stream, copy(std::move(plan)));
  OK(hipStreamEndCapture(stream, &graph));
  EXPECT_EQ(second(), 0);

  hipGraphNode_t node = nullptr;
  size_t count = 1;
  hipGraphNodeType type{};
  hipKernelNodeParams parameters{};
  OK(hipGraphGetNodes(graph, &node, &count));
  OK(hipGraphNodeGetType(node, &type));
  EXPECT_EQ(type, hipGraphNodeTypeKernel);
  EXPECT_EQ(hipGraphKernelNodeGetParams(node, &parameters), hipErrorInvalidDeviceFunction);

  hipGraphExec_t executable = nullptr;
  OK(hipGraphInstantiate(&executable, graph, nullptr, nullptr, 0));
  OK(hipGraphDestroy(graph));
  for (const int value : {5, 6}) {
    setFirst(value);
    OK(hipGraphLaunch(executable, stream));
    EXPECT_EQ(second(), value);
  }
  EXPECT_FALSE(watched.expired());
  OK(hipGraphExecDestroy(executable));
  EXPECT_TRUE(watched.expired());
}

TEST_F(Calls, AreRefusedWithoutRunning) {
  const auto kept = std::make_shared<int>();
  Call tooLong{.name = "tooLong",
               .accesses = {writes(words, sizeof(int), 2, 2 * sizeof(int))},
               .body = [kept](const NativeRun &) { ADD_FAILURE(); }};
  EXPECT_EQ(failureOf([&] { enqueue(device, stream, std::move(tooLong)); }), hipErrorInvalidValue);
  EXPECT_EQ(failureOf([&] { enqueue(device, reinterpret_cast<hipStream_t>(words), copy(kept)); }),
            hipErrorContextIsDestroyed);
  Device another = device;
  ++another.ordinal;
  EXPECT_EQ(failureOf([&] { enqueue(another, stream, copy(kept)); }), hipErrorInvalidDevice);
  EXPECT_EQ(kept.use_count(), 1);
}

TEST(Failing, ThrowsOnAGpuAndFailsTheCpuDevice) {
  const Device device = Device::of();
  const Call call{.name = "failing", .body = [](const NativeRun &) { throw std::range_error("too far"); }};
  if (device.isCpu != 0) {
    testing::internal::CaptureStderr();
    enqueue(device, nullptr, call);
    EXPECT_EQ(hipDeviceSynchronize(), hipErrorLaunchFailure);
    EXPECT_THAT(testing::internal::GetCapturedStderr(), HasSubstr("failing: too far"));
  } else {
    EXPECT_THROW(enqueue(device, nullptr, call), std::range_error);
  }
  EXPECT_TRUE(device.enter());
  OK(hipDeviceReset());
  EXPECT_FALSE(device.enter());
  EXPECT_TRUE(Device::of().enter());
}

class OnTheCpu : public testing::Test {
protected:
  void SetUp() override {
    if (device.isCpu == 0) GTEST_SKIP() << "this is about the CPU device's threads";
  }

  void inManyStreams(const Call &call) const {
    std::vector<hipStream_t> streams(2 * device.threads + 1);
    for (hipStream_t &stream : streams) OK(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
    for (int round = 0; round < rounds; ++round)
      for (hipStream_t stream : streams) enqueue(device, stream, call);
    OK(hipDeviceSynchronize());
    for (hipStream_t stream : streams) OK(hipStreamDestroy(stream));
  }

  /// Gives how many threads are here at once.
  unsigned stayAWhile() {
    const unsigned together = ++present;
    std::this_thread::sleep_for(200us);
    --present;
    ++visits;
    return together;
  }

  static constexpr int rounds = 4;
  const Device device = Device::of();
  std::atomic<unsigned> present = 0;
  std::atomic<unsigned> visits = 0;
};

TEST_F(OnTheCpu, NestedLoopsOfManyStreamsUseNoMoreThreadsThanCores) {
  const auto inner = [&](size_t) { EXPECT_LE(stayAWhile(), device.threads); };
  const auto outer = [&](size_t) { device.parallelFor(5, inner); };
  inManyStreams({.name = "loops", .body = [&](const NativeRun &) { device.parallelFor(3, outer); }});
  EXPECT_EQ(visits, (2 * device.threads + 1) * rounds * 3 * 5);
}

TEST_F(OnTheCpu, ALoopUsesEveryCore) {
  const auto meet = [&](size_t) {
    const auto deadline = std::chrono::steady_clock::now() + 20s;
    for (++present; present < device.threads && std::chrono::steady_clock::now() < deadline;) std::this_thread::yield();
    EXPECT_EQ(present, device.threads);
  };
  enqueue(device, nullptr,
          {.name = "meet", .body = [&](const NativeRun &) { device.parallelFor(device.threads, meet); }});
  OK(hipDeviceSynchronize());
}

TEST_F(OnTheCpu, ALoopPassesOnAnException) {
  const auto piece = [&](size_t index) {
    ++visits;
    if (index == 3) throw std::bad_alloc();
  };
  EXPECT_THROW(device.parallelFor(10, piece), std::bad_alloc);
  EXPECT_EQ(visits, 10);
}

TEST_F(OnTheCpu, CallsWithTheirOwnThreadsTakeTurns) {
  inManyStreams(
      {.name = "alone", .hasOwnThreads = true, .body = [&](const NativeRun &) { EXPECT_EQ(stayAWhile(), 1); }});
  EXPECT_EQ(visits, (2 * device.threads + 1) * rounds);
}

TEST_F(OnTheCpu, MoreCallsThanCoresMayWaitForEachOther) {
  std::vector<hipStream_t> streams(2 * device.threads + 1);
  std::latch meeting(std::ssize(streams));
  size_t turns = 0;
  const auto takeTurn = [&] {
    ++turns;
    return [&](const NativeRun &) { meeting.arrive_and_wait(); };
  };
  for (hipStream_t &each : streams) {
    OK(hipStreamCreate(&each));
    enqueue(device, each, {.name = "meet", .takeTurn = takeTurn});
  }
  EXPECT_EQ(turns, streams.size());
  OK(hipDeviceSynchronize());
  EXPECT_TRUE(meeting.try_wait());
  for (hipStream_t each : streams) OK(hipStreamDestroy(each));
}

TEST_F(OnTheCpu, TheProgramsRoundingModeDoesNotApply) {
  std::fesetround(FE_UPWARD);
  const auto body = [](const NativeRun &) {
    const volatile float tiny = 1e-30F;
    EXPECT_EQ(1 + tiny, 1);
  };
  enqueue(device, nullptr, {.name = "rounding", .body = body});
  OK(hipDeviceSynchronize());
  std::fesetround(FE_TONEAREST);
}

} // namespace
