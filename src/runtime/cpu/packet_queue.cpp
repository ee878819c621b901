#include "runtime/cpu/packet_queue.hpp"

#include <climits>
#include <linux/futex.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace hiptide::cpu {
namespace {

/// Payloads up to the size of kernel arguments stay with their slot, so that a launch soon stops allocating.
constexpr size_t keptPayloadBytes = 4096 + gridStateBytes;

/// `std::atomic::wait` would yield and spin first, which the callers have done already.
void futex(std::atomic<uint32_t> &word, int operation, uint32_t value) {
  syscall(SYS_futex, &word, operation, value, nullptr, nullptr, 0);
}

bool suits(const Packet &packet, uint64_t number, const Ability &ability) {
  if (number < ability.first || number >= ability.end) return false;
  if (const auto *job = std::get_if<KernelJob>(&packet.job))
    return ability.kernels && (ability.deepStack || !job->kernel->needsDeepStack());
  if (std::holds_alternative<NativeJob>(packet.job) || std::holds_alternative<Pieces>(packet.job))
    return ability.kernels || isWaitingCall(packet.job);
  const auto *awaited = std::get_if<Goal>(&packet.job);
  return awaited == nullptr || awaited->isMet();
}

} // namespace

std::byte *Packet::reserve(size_t bytes) {
  if (bytes <= smallPayload.size()) return smallPayload.data();
  if (largePayload.size() < bytes) largePayload.resize(bytes);
  return largePayload.data();
}

void Packet::clear() {
  job = std::monostate();
  stamp = nullptr;
  span = nullptr;
  if (largePayload.size() > keptPayloadBytes) largePayload = std::vector<std::byte>();
}

bool PacketQueue::mayHaveWork() const {
  if (open.load(std::memory_order_relaxed)) return true;
  const uint64_t next = startedCount();
  return next < submittedCount() && (retiredCount() >= next || next < anyOrderEnd.load(std::memory_order_relaxed));
}

Packet *PacketQueue::claimable(const Ability &ability) {
  const uint64_t next = startedCount();
  if (open.load(std::memory_order_relaxed)) {
    Packet &packet = at(next - 1);
    if (!packet.dealer->isEmpty())
      return packet.threads < packet.maxThreads && suits(packet, next - 1, ability) ? &packet : nullptr;
    open.store(false, std::memory_order_relaxed);
  }
  if (next == submittedCount()) return nullptr;
  Packet &packet = at(next);
  return (!packet.barrier || retiredCount() == next) && suits(packet, next, ability) ? &packet : nullptr;
}

bool PacketQueue::canClaim(const Ability &ability) {
  if (!mayHaveWork()) return false;
  const std::scoped_lock lock(runLock);
  return claimable(ability) != nullptr;
}

Claim PacketQueue::claim(const Ability &ability) {
  if (!mayHaveWork()) return {};
  const std::scoped_lock lock(runLock);
  Packet *packet = claimable(ability);
  if (packet == nullptr) return {};
  noteAcquire(&submitted);
  noteAcquire(&retired);
  ++packet->threads;
  if (open.load(std::memory_order_relaxed)) return {.packet = packet};
  start(*packet);
  const uint64_t next = startedCount();
  const bool overlaps = next < submittedCount() && !at(next).barrier;
  return {.packet = packet, .isFirst = true, .couldAlsoStart = overlaps ? submittedCount() - next : 0};
}

void PacketQueue::start(Packet &packet) {
  // The program may have installed a handler before it launched. One look serves all that is waiting.
  if (startedCount() >= guardedEnd && std::holds_alternative<KernelJob>(packet.job)) {
    guardedEnd = submittedCount();
    catchFaultSignals();
  }
  packet.isComplete = false;
  if (packet.span != nullptr) packet.span->start = tracing::now();
  started.store(startedCount() + 1, std::memory_order_relaxed);
  if (packet.blocks == 1) return;
  if (spareDealers.empty()) spareDealers.push_back(std::make_unique<BlockDealer>(seats));
  packet.dealer = std::move(spareDealers.back());
  spareDealers.pop_back();
  packet.dealer->reset(packet.blocks, packet.inOrder);
  open.store(true, std::memory_order_relaxed);
}

void PacketQueue::leave(Packet &packet) {
  std::unique_lock lock(runLock);
  // The thread that completes the packet frees what the others have used.
  noteAcquire(&retired);
  noteRelease(&retired);
  if (open.load(std::memory_order_relaxed) && &packet == &at(startedCount() - 1)) {
    if (!packet.dealer->isEmpty()) {
      --packet.threads;
      return;
    }
    open.store(false, std::memory_order_relaxed);
  }
  if (--packet.threads > 0) return;
  complete(packet);
  if (retiredCount() < wakeAt) return;
  wakeAt = std::numeric_limits<uint64_t>::max();
  ++wakeUps;
  lock.unlock();
  futex(wakeUps, FUTEX_WAKE_PRIVATE, INT_MAX);
}

void PacketQueue::complete(Packet &packet) {
  packet.isComplete = true;
  if (packet.span != nullptr) packet.span->end = tracing::now();
  if (packet.dealer) spareDealers.push_back(std::move(packet.dealer));
  if (packet.stamp) packet.stamp->store(Clock::now());
  packet.clear();
  noteRelease(&retired);
  uint64_t number = retiredCount();
  while (number < startedCount() && at(number).isComplete) ++number;
  retired.store(number, std::memory_order_release);
}

std::optional<Goal> PacketQueue::blocker(uint64_t end) {
  if (!mayHaveWork()) return std::nullopt;
  const std::scoped_lock lock(runLock);
  const Goal *awaited = startedCount() < end ? std::get_if<Goal>(&at(startedCount()).job) : nullptr;
  return awaited != nullptr ? std::optional(*awaited) : std::nullopt;
}

void PacketQueue::sleepUntil(const Goal &goal) {
  for (std::unique_lock lock(runLock); !goal.isMet(); lock.lock()) {
    wakeAt = std::min(wakeAt, goal.own ? 0 : goal.end);
    const uint32_t seen = wakeUps.load();
    lock.unlock();
    futex(wakeUps, FUTEX_WAIT_PRIVATE, seen);
  }
}

} // namespace hiptide::cpu
