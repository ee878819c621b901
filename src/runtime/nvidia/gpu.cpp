#include "runtime/nvidia/gpu.hpp"

#include "runtime/core/log.hpp"
#include "runtime/core/queue.hpp"
#include "runtime/core/settings.hpp"
#include "runtime/core/signal_frames.hpp"

#include <cstdlib>

namespace hiptide::nvidia {
namespace {

constexpr unsigned stackLimit = 0;
/// The driver reserves this for every thread that the GPU can hold: 2 GiB on an H100.
constexpr size_t recursionStackBytes = size_t{8} << 10;

hipError_t faultOf(Result result) {
  switch (result) {
  case Result::IllegalAddress:
  case Result::StackError:
  case Result::MisalignedAddress:
  case Result::InvalidAddressSpace: return hipErrorIllegalAddress;
  case Result::IllegalInstruction:
  case Result::InvalidProgramCounter:
  case Result::Assert:
  case Result::LaunchFailed: return hipErrorLaunchFailure;
  case Result::LaunchTimeout: return hipErrorLaunchTimeOut;
  case Result::UncorrectableMemory: return hipErrorECCNotCorrectable;
  default: return hipSuccess;
  }
}

} // namespace

Gpu::Gpu(int handle)
    : handle(handle),
      computeCapability(attribute(Attribute::CapabilityMajor) * 10 + attribute(Attribute::CapabilityMinor)),
      multiprocessors(attribute(Attribute::Multiprocessors)), maxSharedBytes(attribute(Attribute::MaxSharedBytes)),
      reachesPageableMemory(attribute(Attribute::PageableMemoryAccess) != 0),
      isAlwaysWide(environment("HIPTIDE_ALWAYS_WIDE") == "1") {}

int Gpu::attribute(Attribute which) const {
  int value = 0;
  nvidia::check(driver.attribute(&value, which, handle), "describe a GPU");
  return value;
}

ContextHandle Gpu::enter() {
  ContextHandle current = context.load();
  if (current == nullptr) [[unlikely]] {
    const std::scoped_lock lock(mutex);
    current = context.load();
    if (current == nullptr) {
      check(driver.retainContext(&current, handle), "open the GPU");
      if (life == 0) finishAtExit();
      // The driver unmaps its page of small blocks when the last is freed, and mapping one takes some 40 microseconds.
      // Thrust would pay that in each call, so one block stays for as long as the context.
      void *kept = nullptr;
      if (driver.setContext(current) == Result::Success) driver.allocate(&kept, 1);
    }
    context = current;
  }
  if (const Result result = driver.setContext(current); result != Result::Deinitialized) check(result, "use the GPU");
  return current;
}

/// What kernels have printed appears only at a synchronization, which must come before the driver's own exit handler.
void Gpu::finishAtExit() {
  on_exit(
      [](int /*status*/, void *given) {
        if (isInSignalHandler()) return;
        Gpu &gpu = *static_cast<Gpu *>(given);
        gpu.cleanUp([&] { gpu.noteFault(driver.finishContext()); });
      },
      this);
}

bool Gpu::noteFault(Result result) {
  const hipError_t code = faultOf(result);
  if (code == hipSuccess) return false;
  hipError_t none = hipSuccess;
  if (!stickyFault.compare_exchange_strong(none, code)) return true;
  const std::string *kernel = latestKernel.load(std::memory_order_acquire);
  report((kernel != nullptr ? "kernel " + demangled(*kernel) + ", or one launched before it," : "a kernel") +
         " failed on the NVIDIA GPU: " + describe(result));
  if (result == Result::IllegalAddress && !reachesPageableMemory)
    report(std::string("this GPU's driver gives kernels no access to memory from malloc or new") +
           (settings().wantsXnack ? ", so HSA_XNACK=1 has no effect" : "") +
           ". If the kernel uses such memory, take it from hipMalloc, hipHostMalloc or hipMallocManaged");
  return true;
}

void Gpu::check(Result result, const char *action) {
  if (result == Result::Success) [[likely]]
    return;
  if (noteFault(result)) throw Error(fault());
  nvidia::check(result, action);
}

bool Gpu::isOver(Result result) {
  if (result == Result::NotReady) return false;
  if (result != Result::Deinitialized && !noteFault(result)) nvidia::check(result, "wait for the GPU");
  return true;
}

Gpu::Event Gpu::takeEvent(bool timed) {
  constexpr unsigned withoutTiming = 2;
  const std::scoped_lock lock(mutex);
  Event event{.timed = timed, .life = life};
  std::vector<EventHandle> &spare = spareEvents[timed ? 1 : 0];
  if (spare.empty()) {
    check(driver.createEvent(&event.handle, timed ? 0 : withoutTiming), "create an event");
  } else {
    event.handle = spare.back();
    spare.pop_back();
  }
  return event;
}

void Gpu::returnEvent(const Event &event) {
  const std::scoped_lock lock(mutex);
  if (event.life == life) spareEvents[event.timed ? 1 : 0].push_back(event.handle);
}

Gpu::Signal Gpu::takeSignal() {
  const std::scoped_lock lock(mutex);
  if (spareSignals.empty()) {
    constexpr size_t pageBytes = 4096;
    struct alignas(pageBytes) Page : std::array<std::atomic<uint32_t>, pageBytes / sizeof(uint32_t)> {};
    // It is never freed, as a thread may write to it even after a reset.
    Page &page = *new Page();
    void *onDevice = nullptr;
    check(driver.pin(&page, sizeof page, mappedForAllGpus), "pin host memory");
    check(driver.pinnedAddress(&onDevice, &page, 0), "map host memory");
    for (size_t index = 0; index < page.size(); ++index)
      spareSignals.push_back({&page[index], static_cast<uint32_t *>(onDevice) + index});
  }
  const Signal signal = spareSignals.back();
  spareSignals.pop_back();
  return signal;
}

void Gpu::returnSignal(const Signal &signal) {
  const std::scoped_lock lock(mutex);
  spareSignals.push_back(signal);
}

Gpu::Staging Gpu::takeStaging() {
  const std::scoped_lock lock(mutex);
  if (spareStagings.empty()) {
    void *start = nullptr;
    check(driver.allocate(&start, largestStagedBytes), "allocate memory");
    return {static_cast<std::byte *>(start), life};
  }
  const Staging staging = spareStagings.back();
  spareStagings.pop_back();
  return staging;
}

void Gpu::returnStaging(const Staging &staging) {
  const std::scoped_lock lock(mutex);
  if (staging.life == life) spareStagings.push_back(staging);
}

void Gpu::reserveStack(size_t bytes) {
  enter();
  size_t reserved = 0;
  check(driver.getLimit(&reserved, stackLimit), "tell the stack size");
  if (reserved < bytes) check(driver.setLimit(stackLimit, bytes), "enlarge the stack");
}

void Gpu::setStackBytes(size_t bytes) {
  constexpr size_t largestStackBytes = size_t{128} << 10;
  require(bytes <= largestStackBytes);
  // A thread may hold two lanes.
  reserveStack(2 * bytes);
  requestedStackBytes = bytes;
}

void Gpu::allowRecursion(size_t privateBytes) { reserveStack(recursionStackBytes + 2 * privateBytes); }

void Gpu::reset() {
  const std::scoped_lock lock(mutex);
  ++life;
  spareEvents = {};
  spareSignals.clear();
  spareStagings.clear();
  requestedStackBytes = defaultStackBytes;
  if (context.exchange(nullptr) != nullptr) {
    driver.releaseContext(handle);
    nvidia::check(driver.resetContext(handle), "reset the GPU's context");
  }
  stickyFault = hipSuccess;
}

} // namespace hiptide::nvidia
