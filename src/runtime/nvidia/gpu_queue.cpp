#include "runtime/nvidia/gpu_queue.hpp"

#include "code_object/launch_abi.hpp"
#include "runtime/core/lifetime.hpp"
#include "runtime/nvidia/gpu_kernel.hpp"

#include <algorithm>
#include <set>
#include <thread>
#include <unordered_map>
#include <utility>

namespace hiptide::nvidia {
namespace {

/// The driver takes rows that lie further apart only one at a time.
constexpr size_t largestPitch = INT32_MAX;

/// The driver's own waits spin. This one adds at most a sixteenth to the time that it waits, or a millisecond.
void sleepUntil(auto isDone) {
  using namespace std::chrono;
  const steady_clock::time_point start = steady_clock::now();
  while (!isDone()) std::this_thread::sleep_for(std::clamp<nanoseconds>((steady_clock::now() - start) / 16, 1us, 1ms));
}

class GpuMarker final : public Marker {
public:
  GpuMarker(Gpu &gpu, bool timed) : gpu(gpu), event(gpu.takeEvent(timed)) {}
  GpuMarker(const GpuMarker &) = delete;
  GpuMarker &operator=(const GpuMarker &) = delete;
  ~GpuMarker() override { gpu.returnEvent(event); }

  bool isDone() override { return gpu.isOver(driver.queryEvent(event.handle)); }
  void wait() override {
    if (gpu.waitsSleep) return sleepUntilDone();
    gpu.isOver(driver.finishEvent(event.handle));
  }
  void sleepUntilDone() override {
    sleepUntil([this] { return isDone(); });
    gpu.isOver(driver.finishEvent(event.handle));
  }

  double millisecondsSince(Marker &earlier) override {
    gpu.enter();
    float milliseconds = 0;
    gpu.check(driver.elapsedTime(&milliseconds, static_cast<GpuMarker &>(earlier).event.handle, event.handle),
              "time two events");
    return milliseconds;
  }

  Gpu &gpu;
  const Gpu::Event event;
};

constexpr unsigned nonBlocking = 1;

/// The driver's least urgent priority is 0.
int driverPriority(int priority) { return priority - 1; }

StreamHandle createStream(Gpu &gpu, int priority) {
  gpu.enter();
  StreamHandle stream = nullptr;
  gpu.check(driver.createStream(&stream, nonBlocking, driverPriority(priority)), "create a stream");
  return stream;
}

/// The driver hands out multiprocessors in small groups. These are the groups that hold any of `units`.
std::vector<Multiprocessors> groupsHolding(Gpu &gpu, std::span<const unsigned> units) {
  constexpr int ofMultiprocessors = 1;
  constexpr unsigned withoutClusters = 1;
  constexpr unsigned smallestGroup = 2;
  Multiprocessors all;
  gpu.check(driver.allMultiprocessors(gpu.handle, &all, ofMultiprocessors), "list the multiprocessors");
  unsigned count = gpu.multiprocessors / smallestGroup;
  std::vector<Multiprocessors> groups(count);
  gpu.check(driver.split(groups.data(), &count, &all, nullptr, withoutClusters, smallestGroup), "divide the GPU");
  std::set<unsigned> indices;
  for (const unsigned unit : units) indices.insert(unit * count / gpu.multiprocessors);
  std::vector<Multiprocessors> chosen;
  for (const unsigned index : indices) chosen.push_back(groups[index]);
  return chosen;
}

void forEachRow(const Box &box, auto visit) {
  for (size_t slice = 0; slice < box.depth; ++slice)
    for (size_t row = 0; row < box.height; ++row)
      visit([&](const Rows &rows) { return rows.start + slice * rows.slicePitch + row * rows.pitch; });
}

BoxSide sideOf(const Rows &rows, const Box &box) {
  return {.start = rows.start,
          .pitch = rows.pitch,
          .rowsPerSlice = box.depth > 1 ? rows.slicePitch / rows.pitch : box.height};
}

/// A copy of a native call's name that is never freed.
const std::string &lastingName(const char *name) {
  struct Names {
    std::mutex mutex;
    std::unordered_map<const char *, std::string> byAddress;
  };
  Names &names = perProcess<Names>();
  const std::scoped_lock lock(names.mutex);
  return names.byAddress.try_emplace(name, name).first->second;
}

} // namespace

GpuQueue::GpuQueue(Gpu &gpu, int priority) : gpu(gpu), stream(createStream(gpu, priority)) {}

GpuQueue::~GpuQueue() {
  // After a fault, a thread may yet write to it.
  if (signal && *signal->onHost == lastSignalValue) gpu.returnSignal(*signal);
  gpu.cleanUp([&] {
    if (staging && driver.finishStream(stream) == Result::Success) gpu.returnStaging(*staging);
    driver.destroyStream(stream);
    if (partition != nullptr) driver.destroyPartition(partition);
    if (scratch != nullptr) driver.release(scratch);
  });
}

void GpuQueue::launch(const Launch &launch) {
  gpu.enter();
  if (launch.cooperative || launch.arguments.size() > maxParameterBytes) return launchWithScratch(launch);
  // A parameter cannot be empty.
  constexpr std::byte filler{};
  static_cast<const GpuKernel &>(*launch.executable)
      .launch(stream, launch, launch.arguments.empty() ? &filler : launch.arguments.data(), nullptr);
}

void GpuQueue::launchWithScratch(const Launch &launch) {
  std::vector<std::byte> content(gridStateBytes);
  content.insert(content.end(), launch.arguments.begin(), launch.arguments.end());
  content.emplace_back();
  const std::scoped_lock lock(scratchMutex);
  if (content.size() > scratchBytes) {
    if (scratch != nullptr) {
      finish();
      driver.release(std::exchange(scratch, nullptr));
    }
    scratchBytes = 0;
    gpu.check(driver.allocate(&scratch, content.size() + maxParameterBytes), "allocate memory");
    scratchBytes = content.size() + maxParameterBytes;
  }
  gpu.check(driver.copy(scratch, content.data(), content.size(), stream), "copy a kernel's arguments");
  const std::byte *address = static_cast<std::byte *>(scratch) + gridStateBytes;
  const void *arguments = &content[gridStateBytes];
  if (launch.arguments.size() > maxParameterBytes) arguments = static_cast<const void *>(&address);
  static_cast<const GpuKernel &>(*launch.executable)
      .launch(stream, launch, arguments, launch.cooperative ? scratch : nullptr);
}

void GpuQueue::copy(const Copy &copy) {
  gpu.enter();
  const Box &box = copy.box;
  if (copy.staged && box.bytes() != box.width) return copyThroughStaging(copy);
  if (box.bytes() == box.width || std::max(copy.to.pitch, copy.from.pitch) > largestPitch)
    return forEachRow(
        box, [&](auto rowOf) { gpu.check(driver.copy(rowOf(copy.to), rowOf(copy.from), box.width, stream), "copy"); });
  const BoxCopy request{.from = sideOf(copy.from, box),
                        .to = sideOf(copy.to, box),
                        .width = box.width,
                        .height = box.height,
                        .depth = box.depth};
  gpu.check(driver.copyBox(&request, stream), "copy");
}

// The driver takes pageable memory at once only if it is one row. So the rows go up as one, and are spread there.
void GpuQueue::copyThroughStaging(const Copy &copy) {
  const Box &box = copy.box;
  std::vector<std::byte> packed;
  packed.reserve(box.bytes());
  forEachRow(box, [&](auto rowOf) { packed.insert(packed.end(), rowOf(copy.from), rowOf(copy.from) + box.width); });
  const std::scoped_lock lock(stagingMutex);
  if (!staging) staging = gpu.takeStaging();
  gpu.check(driver.copy(staging->start, packed.data(), packed.size(), stream), "copy");
  this->copy({.to = copy.to, .from = {staging->start, box.width, box.width * box.height}, .box = box});
}

void GpuQueue::fillRows(std::byte *start, size_t pitch, size_t rows, const Fill &fill) {
  const size_t count = fill.box.width / fill.valueBytes;
  const char *action = "fill memory";
  switch (fill.valueBytes) {
  case 1: return gpu.check(driver.fill8(start, pitch, fill.value, count, rows, stream), action);
  case 2: return gpu.check(driver.fill16(start, pitch, fill.value, count, rows, stream), action);
  default: return gpu.check(driver.fill32(start, pitch, fill.value, count, rows, stream), action);
  }
}

void GpuQueue::fill(const Fill &fill) {
  gpu.enter();
  if (fill.box.height == 1 || fill.to.pitch > largestPitch)
    return forEachRow(fill.box, [&](auto rowOf) { fillRows(rowOf(fill.to), fill.box.width, 1, fill); });
  for (size_t slice = 0; slice < fill.box.depth; ++slice)
    fillRows(fill.to.start + slice * fill.to.slicePitch, fill.to.pitch, fill.box.height, fill);
}

void GpuQueue::callNative(const NativeLaunch &launch) {
  if (!gpu.enterIfAlive()) throw Error(hipErrorDeinitialized);
  gpu.noteLaunch(&lastingName(launch.call->name));
  if (launch.call->run({.cudaStream = stream, .noteAccess = nullptr, .checker = nullptr})) return;
  // The cause may be an earlier kernel's fault, which the query finds.
  isIdle();
  throw Error(gpu.fault() != hipSuccess ? gpu.fault() : hipErrorLaunchFailure);
}

// Unlike the driver's host functions, its callbacks also run after a fault.
void GpuQueue::call(std::function<void()> function) {
  struct Callback {
    Gpu &gpu;
    std::function<void()> function;
  };
  const auto runOnce = [](StreamHandle /*stream*/, Result status, void *given) {
    const std::unique_ptr<Callback> callback(static_cast<Callback *>(given));
    callback->gpu.noteFault(status);
    callback->function();
  };
  gpu.enter();
  auto owned = std::make_unique<Callback>(gpu, std::move(function));
  gpu.check(driver.callHost(stream, runOnce, owned.get(), 0), "queue a host function");
  std::ignore = owned.release();
}

// The callbacks of all streams share one thread. So this one only starts another, which lets the stream go on.
void GpuQueue::callBlocking(std::function<void()> function) {
  constexpr unsigned hasReached = 0;
  gpu.enter();
  const std::scoped_lock lock(signalMutex);
  if (!signal) {
    signal = gpu.takeSignal();
    lastSignalValue = *signal->onHost;
  }
  const uint32_t value = ++lastSignalValue;
  call([word = signal->onHost, value, function = std::move(function)] {
    const auto task = [word, value, function] {
      function();
      *word = value;
    };
    try {
      std::thread(task).detach();
    } catch (const std::system_error &) {
      task();
    }
  });
  gpu.check(driver.awaitWord(stream, signal->onDevice, value, hasReached), "make a stream wait");
}

std::shared_ptr<Marker> GpuQueue::mark(bool timed) {
  gpu.enter();
  auto marker = std::make_shared<GpuMarker>(gpu, timed);
  gpu.check(driver.recordEvent(marker->event.handle, stream), "record an event");
  return marker;
}

void GpuQueue::waitFor(std::shared_ptr<Marker> marker) {
  if (const auto *own = dynamic_cast<const GpuMarker *>(marker.get())) {
    gpu.enter();
    gpu.check(driver.awaitEvent(stream, own->event.handle, 0), "make a stream wait");
  } else if (!marker->isDone()) {
    callBlocking([marker = std::move(marker)] { marker->wait(); });
  }
}

void GpuQueue::limitComputeUnits(std::span<const unsigned> units) {
  constexpr unsigned withDefaultStream = 1;
  if (driver.createStreamIn == nullptr)
    throw Error(hipErrorInsufficientDriver, "a mask of compute units needs NVIDIA's driver 555 (CUDA 12.5) or later");
  gpu.enter();
  std::vector<Multiprocessors> groups = groupsHolding(gpu, units);
  const char *action = "keep a stream to some multiprocessors";
  SelectionHandle selection = nullptr;
  StreamHandle limited = nullptr;
  gpu.check(driver.select(&selection, groups.data(), groups.size()), action);
  gpu.check(driver.createPartition(&partition, selection, gpu.handle, withDefaultStream), action);
  gpu.check(driver.createStreamIn(&limited, partition, nonBlocking, driverPriority(0)), action);
  driver.destroyStream(std::exchange(stream, limited));
}

bool GpuQueue::isIdle() {
  gpu.enter();
  return gpu.isOver(driver.queryStream(stream));
}

void GpuQueue::finish() {
  if (gpu.waitsSleep) sleepUntil([this] { return isIdle(); });
  gpu.enter();
  gpu.isOver(driver.finishStream(stream));
}

} // namespace hiptide::nvidia
