#include "runtime/cpu/threads.hpp"

#include "runtime/cpu/fault_signals.hpp"
#include "runtime/cpu/last_thread.hpp"
#include "runtime/cpu/machine.hpp"
#include "runtime/cpu/tuning.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <csignal>
#include <memory>
#include <pthread.h>
#include <sys/mman.h>
#include <sys/resource.h>

namespace hiptide::cpu {
namespace {

/// Kernels have large frames, which would step over a guard of one page.
constexpr size_t stackGuardBytes = size_t{4} << 20;
constexpr size_t signalStackBytes = size_t{256} << 10;

std::atomic<bool> anyThreadHasStarted = false;

/// Under `ulimit -v`, a thread for each block of a cooperative launch may take a quarter of the address space.
size_t stackBytes() {
  rlimit limit{};
  getrlimit(RLIMIT_AS, &limit);
  const size_t share = limit.rlim_cur / 4 / (size_t{maxBlocksPerComputeUnit} * usableCoreCount());
  return std::clamp(std::bit_floor(share), smallestStackBytes, workerStackBytes);
}

/// The last thread must leave the process room for small allocations.
bool hasRoomForThread() {
  constexpr size_t headroomBytes = size_t{8} << 20;
  const size_t bytes = 2 * stackBytes() + headroomBytes;
  void *probe = mmap(nullptr, bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  return probe != MAP_FAILED && munmap(probe, bytes) == 0;
}

struct ThreadStart {
  const char *name;
  std::function<void()> body;
};

void *threadMain(void *argument) {
  const std::unique_ptr<ThreadStart> start(static_cast<ThreadStart *>(argument));
  const OwnThread counted;
  pthread_setname_np(pthread_self(), start->name);
  // The thread that started this one may be bound to one core.
  useAllowedCores();
  // The handler of a stack overflow needs a stack of its own. This one is at the far end of the thread's.
  std::array<std::byte, signalStackBytes> signalStack;
  const stack_t stack{.ss_sp = signalStack.data(), .ss_flags = 0, .ss_size = signalStackBytes};
  stack_t earlier{};
  sigaltstack(&stack, &earlier);
  start->body();
  // AddressSanitizer takes down the signal stack of a thread that ends, and must find its own.
  sigaltstack(&earlier, nullptr);
  return nullptr;
}

} // namespace

bool hasStartedThreads() { return anyThreadHasStarted; }

bool startThread(const char *name, std::function<void()> body) {
  anyThreadHasStarted = true;
  if (!hasRoomForThread()) return false;
  sigset_t blocked;
  sigfillset(&blocked);
  for (const int signal : faultSignals) sigdelset(&blocked, signal);
  sigdelset(&blocked, SIGPROF);

  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
  pthread_attr_setstacksize(&attributes, stackBytes());
  pthread_attr_setguardsize(&attributes, std::min(stackGuardBytes, stackBytes()));
  pthread_attr_setsigmask_np(&attributes, &blocked);
  auto start = std::make_unique<ThreadStart>(ThreadStart{name, std::move(body)});
  pthread_t thread{};
  const bool started = pthread_create(&thread, &attributes, threadMain, start.get()) == 0;
  pthread_attr_destroy(&attributes);
  if (started) std::ignore = start.release();
  return started;
}

bool ThreadCache::run(std::function<void()> task) {
  std::unique_lock lock(mutex);
  if (idleThreads > 0)
    --idleThreads;
  else if (!startThread("hiptide-extra", [this] { serve(); }))
    return false;
  tasks.push_back(std::move(task));
  lock.unlock();
  taskArrived.notify_one();
  return true;
}

void ThreadCache::serve() {
  for (std::unique_lock lock(mutex);; ++idleThreads) {
    taskArrived.wait(lock, [this] { return !tasks.empty(); });
    std::function<void()> task = std::move(tasks.front());
    tasks.pop_front();
    lock.unlock();
    task();
    task = nullptr;
    lock.lock();
  }
}

} // namespace hiptide::cpu
