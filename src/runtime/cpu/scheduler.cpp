#include "runtime/cpu/scheduler.hpp"

#include "runtime/core/log.hpp"
#include "runtime/cpu/block_runner.hpp"
#include "runtime/cpu/fault_signals.hpp"
#include "runtime/cpu/floating_point.hpp"
#include "runtime/cpu/machine.hpp"
#include "runtime/cpu/transfer.hpp"

#include <pthread.h>
#include <thread>

namespace hiptide::cpu {
namespace {

constexpr unsigned programSeatNumber = 0;
constexpr Ability anything{};
constexpr Ability allButKernels{.kernels = false};
/// How far a waiting thread follows waits from queue to queue in search of work.
constexpr int maxHelpDepth = 4;
/// Work that has begun goes before the most urgent stream's.
constexpr int priorityOfPieces = -2;

/// Where this thread runs a native call or a piece of one.
thread_local unsigned currentSeat = programSeatNumber;
/// The queue whose native call this thread runs, outside any parallel loop.
thread_local PacketQueue *callingQueue = nullptr;

/// Whether this thread of the program's is running packets while it waits.
thread_local bool isHelping = false;

/// Gives whether `now` differs from `remembered`, which takes its value.
bool changed(uint64_t &remembered, uint64_t now) { return std::exchange(remembered, now) != now; }

/// False on a small stack, or on one that the program has made for itself.
bool hasStackForKernels() {
  thread_local uintptr_t lowest = 0;
  thread_local size_t size = 0;
  if (pthread_attr_t attributes; lowest == 0 && pthread_getattr_np(pthread_self(), &attributes) == 0) {
    void *start = nullptr;
    pthread_attr_getstack(&attributes, &start, &size);
    pthread_attr_destroy(&attributes);
    lowest = reinterpret_cast<uintptr_t>(start);
  }
  const size_t room = reinterpret_cast<uintptr_t>(__builtin_frame_address(0)) - lowest;
  return room >= helperStackBytes && room < size;
}

/// Gives whether a block stalled.
bool runBlocks(const Job &job, BlockRange range) {
  if (const auto *kernel = std::get_if<KernelJob>(&job))
    return kernel->runner ? kernel->runner->run(*kernel->kernel, kernel->dispatch, range)
                          : kernel->kernel->run(kernel->dispatch, range.first, range.count);
  if (const auto *copy = std::get_if<Copy>(&job)) transfer(*copy, range.first, range.count);
  if (const auto *fill = std::get_if<Fill>(&job)) transfer(*fill, range.first, range.count);
  if (const auto *pieces = std::get_if<Pieces>(&job)) {
    const DefaultFloatingPoint floatingPoint;
    for (uint64_t piece = range.first; piece < range.first + range.count; ++piece) pieces->run(pieces->data, piece);
  }
  return false;
}

bool isCooperative(const Job &job) {
  const auto *kernel = std::get_if<KernelJob>(&job);
  return kernel != nullptr && kernel->dispatch.gridState != nullptr;
}

} // namespace

Scheduler::Scheduler() : seats(usableCoreCount()), sleepingWorkers(seats - 1) {}

Scheduler &Scheduler::instance() {
  // Never destroyed: its threads run until the process ends.
  static auto *const scheduler = new Scheduler;
  return *scheduler;
}

// Queues

PacketQueue &Scheduler::takeQueue(std::vector<PacketQueue *> &spare, int priority) {
  const std::scoped_lock lock(mutex);
  if (spare.empty()) spare.push_back(&queues.add(seats));
  PacketQueue &queue = *spare.back();
  spare.pop_back();
  queue.priority = priority;
  return queue;
}

PacketQueue &Scheduler::acquireQueue(int priority) { return takeQueue(freeQueues, priority); }

void Scheduler::releaseQueue(PacketQueue &queue) {
  const std::scoped_lock lock(mutex);
  freeQueues.push_back(&queue);
}

/// The most urgent queue with work. Among equals, the first after `previous`.
Scheduler::Pick Scheduler::pick(const Ability &ability, PacketQueue *previous) {
  const unsigned first = previous != nullptr ? previous->index + 1 : 0;
  // The difference wraps round, so those before `first` come last.
  const auto rank = [first](const PacketQueue &queue) { return std::pair(queue.priority.load(), queue.index - first); };
  Pick best;
  queues.forEachActive([&](PacketQueue &queue) {
    if (!queue.canClaim(ability)) return;
    if (best.queue != nullptr) ++best.others;
    if (best.queue == nullptr || rank(queue) < rank(*best.queue)) best.queue = &queue;
  });
  return best;
}

bool Scheduler::allIdle() const {
  bool idle = true;
  queues.forEachActive(
      [&](const PacketQueue &queue) { idle = idle && queue.retiredCount() >= queue.submittedCount(); });
  return idle;
}

/// It changes while the program keeps submitting.
uint64_t Scheduler::totalSubmitted() const {
  uint64_t total = 0;
  queues.forEachActive([&](const PacketQueue &queue) { total += queue.submittedCount(); });
  return total;
}

// Running packets

/// Gives false when a spare should go: its block stalled too and is through, or nothing is stalled any more.
bool Scheduler::run(PacketQueue &queue, const Claim &claim, unsigned seat, Role role) {
  Packet &packet = *claim.packet;
  if (claim.isFirst) {
    if (isCooperative(packet.job))
      for (uint64_t block = 1 + searchingThreads + sleepingWorkers; block < packet.blocks; ++block) callSpare();
    if (const uint64_t wanted = packet.blocks - 1 + claim.couldAlsoStart; wanted > 0) advertise(wanted, packet.isWide);
  }
  if (std::holds_alternative<std::function<void()>>(packet.job)) {
    runHostFunction(queue, packet);
    return true;
  }
  if (isWaitingCall(packet.job)) {
    runWaitingCalls(queue, packet);
    return true;
  }
  currentSeat = seat;
  if (auto *native = std::get_if<NativeJob>(&packet.job)) {
    runNativeCall(queue, *native);
    queue.leave(packet);
    return role == Role::Regular;
  }
  const auto runAndStay = [&](BlockRange range) {
    const bool stalled = runBlocks(packet.job, range);
    return role == Role::Regular || (!stalled && stalls.current > 0);
  };
  bool stay = true;
  if (!packet.dealer) stay = runAndStay({.first = 0, .count = 1});
  while (packet.dealer && stay) {
    const BlockRange range = packet.dealer->take(seat);
    if (range.count == 0) break;
    stay = runAndStay(range);
  }
  queue.leave(packet);
  return stay;
}

/// A host function may block, so it gets a thread of its own and no seat.
void Scheduler::runHostFunction(PacketQueue &queue, Packet &packet) {
  const auto task = [this, &queue, &packet] {
    std::exchange(std::get<std::function<void()>>(packet.job), nullptr)();
    queue.leave(packet);
    offerLeftOvers();
  };
  if (!extraThreads.run(task)) task();
}

// Native calls

/// Calls that follow each other stay on one thread, which saves two hand-overs for each.
void Scheduler::runWaitingCalls(PacketQueue &queue, Packet &first) {
  const auto task = [this, &queue, &first] {
    Claim claim{.packet = &first};
    for (; claim && isWaitingCall(claim.packet->job); claim = queue.claim(allButKernels)) {
      runNativeCall(queue, std::get<NativeJob>(claim.packet->job));
      queue.leave(*claim.packet);
    }
    if (claim) run(queue, claim, programSeatNumber);
    offerLeftOvers();
  };
  if (!extraThreads.run(task)) task();
}

void Scheduler::runNativeCall(PacketQueue &queue, NativeJob &job) {
  // It ends here, not under the queue's lock: it may be the last owner of a library's plan.
  const std::shared_ptr<const NativeCall> call = std::move(job.call);
  if (*job.deviceFault != hipSuccess) return;
  std::unique_lock turn(lending, std::defer_lock);
  if (call->hasOwnThreads) {
    turn.lock();
    coresAreLent = true;
  }
  const DefaultFloatingPoint floatingPoint;
  callingQueue = &queue;
  if (!call->run({})) failDevice(*job.deviceFault, hipErrorLaunchFailure, std::string(call->name) + " has failed");
  callingQueue = nullptr;
  if (call->hasOwnThreads) coresAreLent = false;
}

void Scheduler::runPieces(uint64_t count, Pieces pieces) {
  if (count <= 1 || seats == 1) {
    runBlocks(pieces, {.first = 0, .count = count});
    return;
  }
  PacketQueue &queue = takeQueue(freeQueuesForPieces, priorityOfPieces);
  const auto describe = [&](Packet &packet) {
    packet.blocks = count;
    packet.isWide = true;
    packet.job = pieces;
  };
  const Goal end{.queue = &queue, .end = queue.trySubmit(describe), .own = nullptr};
  QueueSet::activate(queue);
  PacketQueue *const caller = std::exchange(callingQueue, nullptr);
  if (caller != nullptr) caller->pieces = &queue;
  if (const Claim claim = queue.claim(anything)) run(queue, claim, currentSeat);
  for (Spin spin; !end.isMet() && spin.elapsed() < spinTime;) spin.pauseUntil([&] { return end.isMet(); });
  if (!end.isMet()) queue.sleepUntil(end);
  if (caller != nullptr) caller->pieces = nullptr;
  callingQueue = caller;
  const std::scoped_lock lock(mutex);
  freeQueuesForPieces.push_back(&queue);
}

// The program's threads

bool Scheduler::takeProgramSeat() {
  uint64_t state = programSeat.load(std::memory_order_relaxed);
  return state % 2 == 0 && programSeat.compare_exchange_strong(state, state + 1);
}

void Scheduler::leaveProgramSeat() {
  programSeat.store(programSeat.load(std::memory_order_relaxed) + 1, std::memory_order_release);
}

/// Runs one packet that `goal` needs. Any other might be waiting for this very thread to go on.
bool Scheduler::help(const Goal &goal, Ability ability, int depth) {
  if (PacketQueue *pieces = goal.queue->pieces.load())
    if (const Claim claim = pieces->claim({.kernels = ability.kernels})) return run(*pieces, claim, programSeatNumber);
  ability.first = goal.own ? goal.end - 1 : 0;
  ability.end = goal.end;
  if (const Claim claim = goal.queue->claim(ability)) return run(*goal.queue, claim, programSeatNumber);
  const std::optional<Goal> blocker = goal.queue->blocker(goal.end);
  return blocker && depth < maxHelpDepth && help(*blocker, ability, depth + 1);
}

void Scheduler::wait(std::span<const Goal> goals) {
  const auto allMet = [&] {
    while (!goals.empty() && goals.front().isMet()) goals = goals.subspan(1);
    return goals.empty();
  };
  if (allMet()) return;
  // What the handler has interrupted may be the very work that it would wait for.
  if (isHelping)
    throw Error(hipErrorIllegalState, "a signal handler cannot wait for the device while its thread is doing so");
  isHelping = true;

  const bool seated = hasStackForKernels() && threadTakesFaultSignals() && takeProgramSeat();
  const Ability ability{.kernels = seated, .deepStack = false};
  for (Spin spin; !allMet();) {
    const uint64_t calls = wideCalls.load();
    if (std::ranges::any_of(goals, [&](const Goal &goal) { return help(goal, ability); })) {
      spin = {};
      continue;
    }
    const bool seatIsWanted =
        spin.elapsed() > 2 * lookInterval && searchingThreads == 0 && pick(anything).queue != nullptr;
    if (seatIsWanted || coresAreLent || spin.elapsed() > (seated ? spinTime : spinTimeBeforeYield)) break;
    spin.pauseUntil([&] { return allMet() || wideCalls.load(std::memory_order_relaxed) != calls; });
  }
  if (seated) leaveProgramSeat();
  isHelping = false;
  if (goals.empty()) return offerLeftOvers();

  ++sleepingWaiters;
  if (pick(anything).queue != nullptr) wake(seats);
  for (const Goal &goal : goals) goal.queue->sleepUntil(goal);
  --sleepingWaiters;
}

/// For a thread that has completed packets and does not look for more.
void Scheduler::offerLeftOvers() {
  if (sleepingWorkers == 0 && sleepingWaiters == 0) return;
  if (searchingThreads > 0) return;
  if (const Pick found = pick(anything); found.queue != nullptr) wake(found.others + 1);
}

// Workers

/// Sees to it that `threads` are looking for work, as far as seats are free.
void Scheduler::wake(uint64_t threads) {
  if (searchingThreads >= threads || coresAreLent) return;
  if (sleepingWorkers > 0) {
    std::unique_lock lock(mutex);
    unsigned calls = 0;
    while (sleepingWorkers > 0 && searchingThreads < threads) {
      const bool allStartedAreAwake = sleepingWorkers == seats - 1 - startedWorkers;
      if (allStartedAreAwake) {
        if (!startThread("hiptide-worker", [this, seat = startedWorkers + 1] { work(seat); })) break;
        ++startedWorkers;
      }
      --sleepingWorkers;
      ++searchingThreads;
      ++calls;
    }
    workerCalls += calls;
    lock.unlock();
    while (calls-- > 0) workerCalled.notify_one();
  }
  if (searchingThreads < threads && sleepingWaiters > 0) callStandIn();
}

void Scheduler::work(unsigned seat) {
  for (std::unique_lock lock(mutex);; ++sleepingWorkers) {
    workerCalled.wait(lock, [this] { return workerCalls > 0; });
    --workerCalls;
    lock.unlock();
    serveUntilIdle(seat);
    lock.lock();
  }
}

/// The caller counts as searching on entry, and no longer on return.
void Scheduler::serveUntilIdle(unsigned seat) {
  PacketQueue *served = nullptr;
  std::pair<PacketQueue *, uint64_t> previous;
  uint64_t submitted = 0;
  bool eager = true;
  for (Spin spin; !coresAreLent;) {
    const uint64_t calls = wideCalls.load();
    const Pick found = pick(anything, served);
    const std::pair sighting{found.queue, found.queue != nullptr ? found.queue->startedCount() : 0};
    // A small packet gets until the next look for its submitter to wait for it, and so run it without a hand-over.
    if (found.queue != nullptr && (eager || sighting == previous)) {
      --searchingThreads;
      if (found.others > 0) advertise(found.others, false);
      served = found.queue;
      serve(*served, seat);
      ++searchingThreads;
      eager = true;
      spin = {};
      continue;
    }
    previous = sighting;
    if (seat == programSeatNumber && allIdle()) break;
    if (spin.elapsed() > spinTime) {
      // While the program keeps launching, the last thread to search stays up. Otherwise launches would keep waking it.
      const bool isBusy = changed(submitted, totalSubmitted());
      if (found.queue == nullptr && (!isBusy || searchingThreads > 1)) break;
      spin = {};
    }
    if (spin.elapsed() > spinTimeBeforeYield) sched_yield();
    eager = spin.pauseUntil([&] { return wideCalls.load(std::memory_order_relaxed) != calls; });
  }
  --searchingThreads;
}

void Scheduler::serve(PacketQueue &queue, unsigned seat) {
  for (int packets = 0; packets < packetsPerTurn; ++packets) {
    const Claim claim = queue.claim(anything);
    if (!claim) return;
    const bool isWide = claim.packet->isWide;
    run(queue, claim, seat);
    if (isWide) return;
  }
}

// Extra threads

void Scheduler::callStandIn() {
  if (!takeProgramSeat()) return;
  ++searchingThreads;
  const bool called = extraThreads.run([this] {
    serveUntilIdle(programSeatNumber);
    leaveProgramSeat();
    offerLeftOvers();
  });
  if (called) return;
  --searchingThreads;
  leaveProgramSeat();
}

void Scheduler::serveWithoutSeat(const Ability &ability, Role role) {
  while (PacketQueue *queue = pick(ability, lastQueueOfExtras).queue) {
    lastQueueOfExtras = queue;
    if (const Claim claim = queue->claim(ability); claim && !run(*queue, claim, programSeatNumber, role)) break;
  }
  offerLeftOvers();
}

void Scheduler::callCopyEngine() {
  if (copyEngineIsBusy.exchange(true)) return;
  const bool called = extraThreads.run([this] {
    serveWithoutSeat(allButKernels, Role::Regular);
    copyEngineIsBusy = false;
  });
  if (!called) copyEngineIsBusy = false;
}

bool Scheduler::callSpare() {
  const unsigned limit = std::max(maxSpareThreads, maxBlocksPerComputeUnit * seats);
  if (spares++ >= limit) {
    --spares;
    static std::atomic_flag hasWarned;
    if (!hasWarned.test_and_set())
      report(std::to_string(limit + seats) +
             " blocks are waiting for others, and no more can start until one of them ends");
    return true;
  }
  const bool called = extraThreads.run([this] {
    serveWithoutSeat(anything, Role::Spare);
    --spares;
  });
  if (!called) --spares;
  return called;
}

// The monitor

void Scheduler::wakeMonitor() {
  std::unique_lock lock(mutex);
  if (!monitorHasStarted && !startThread("hiptide-monitor", [this] { monitor(); }))
    throw Error(hipErrorOperatingSystem, "the system refuses to start a thread for the CPU device");
  monitorHasStarted = true;
  monitorIsAwake = true;
  lock.unlock();
  monitorCalled.notify_one();
}

void Scheduler::monitor() {
  for (;;) {
    watchUntilIdle();
    stalls.areHopeless = false;
    std::unique_lock lock(mutex);
    // A submitter that still sees the monitor awake has published its packet before this look at the queues.
    monitorIsAwake = false;
    if (!allIdle()) monitorIsAwake = true;
    monitorCalled.wait(lock, [this] { return monitorIsAwake.load(); });
  }
}

void Scheduler::watchUntilIdle() {
  uint64_t submitted = 0;
  uint64_t seatState = 0;
  uint64_t endedStalls = 0;
  unsigned stuckTicks = 0;
  bool workWasWaiting = false;
  Clock::time_point lastHope = Clock::now();
  while (changed(submitted, totalSubmitted()) || !allIdle()) {
    queues.deactivateIdle();
    const Pick found = pick(anything);
    const bool seatIsUnused = !changed(seatState, programSeat) && seatState % 2 == 0;
    const bool isStuck = !changed(endedStalls, stalls.ended) && stalls.current > spares;
    const bool workIsWaiting = found.queue != nullptr && !coresAreLent;
    stuckTicks = workIsWaiting && isStuck ? stuckTicks + 1 : 0;
    if (!workIsWaiting || !isStuck) lastHope = Clock::now();
    const bool needsCopyEngine = workIsWaiting && !copyEngineIsBusy && pick(allButKernels).queue != nullptr;

    if (workIsWaiting) wake(found.others + 1);
    if (workIsWaiting && workWasWaiting && searchingThreads == 0) {
      if (seatIsUnused)
        callStandIn();
      else if (needsCopyEngine)
        callCopyEngine();
      else if (stuckTicks > 1 + spares / sparesPerExtraTick) {
        if (callSpare()) lastHope = Clock::now();
        stalls.areHopeless = Clock::now() - lastHope > patienceWithoutThreads;
        stuckTicks = 0;
      }
    }
    if (stalls.current == 0) stalls.areHopeless = false;
    workWasWaiting = workIsWaiting;
    const bool mayActSoon = workIsWaiting && (seatState % 2 == 0 || needsCopyEngine || isStuck);
    std::this_thread::sleep_for(mayActSoon ? urgentTick : calmTick);
  }
}

} // namespace hiptide::cpu
