// The part of `Watcher` that decides whether two accesses to one byte are a fault.
#include "runtime/check/reporter.hpp"
#include "runtime/check/watcher.hpp"

#include <cstring>

namespace hiptide::check {
namespace {

/// Of one event. A longer write that differs only later passes.
constexpr size_t maxSuspects = 1 << 16;

const char *explainRace(bool isInOneBlock) {
  return isInOneBlock ? "They are in different waves of one block, with no barrier between."
                      : "They are in different blocks, and no fence and atomic order them.";
}

bool onlyWrites(const CheckSite &site) { return site.is(CheckSite::Writes) && !site.is(CheckSite::Reads); }

/// The bytes that the two accesses share, of which the first is at `address`.
uint32_t contestedValue(const Conflict &conflict, uintptr_t address) {
  uint32_t value = 0;
  std::memcpy(&value, reinterpret_cast<const void *>(address), std::popcount(conflict.bytes));
  return value;
}

} // namespace

void Watcher::judge(const Conflict &conflict) {
  const bool isOwn = turn.operation.has(serialOf(conflict.earlier));
  const Operation *earlier = isOwn ? &turn.operation : dependencies.unordered(conflict.earlier);
  if (earlier == nullptr) return;
  const uintptr_t address = judgedBase + conflict.offset;
  const unsigned ofWave = itemOf(conflict.later) / kernel.waveSize;
  if (serialOf(conflict.earlier) == serial && itemOf(conflict.earlier) / kernel.waveSize == ofWave)
    return judgeLanes(conflict, address);
  // The search for an order can be long, and is in vain for a pair that is known to race.
  if (lastRace == std::pair(turn.operation.keyOf(conflict.laterSite), earlier->keyOf(conflict.earlierSite))) return;
  // A mark does not say whether its read came before the fence.
  if (conflict.isSteadyRead && kernel.acquires && earlier->kernel->fences) return;
  if (!isOwn || !onlyWrites(sites[conflict.earlierSite]) || !onlyWrites(sites[conflict.laterSite]))
    return reportUnlessOrdered(conflict, *earlier, address);
  if (suspects.size() < maxSuspects) suspects.push_back({conflict, address});
  isStoring = true;
}

void Watcher::reportUnlessOrdered(const Conflict &conflict, const Operation &earlier, uintptr_t address) {
  const bool isOwn = &earlier == &turn.operation;
  const std::pair places{turn.operation.keyOf(conflict.laterSite), earlier.keyOf(conflict.earlierSite)};
  if (places == lastRace || order.isOrdered(conflict.earlier, conflict.later, address)) return;
  if (isNew(isOwn ? findings::Kind::DataRace : findings::Kind::MissingDependency, places.first, places.second))
    dependencies.report(conflict, earlier, memoryAt(conflict.laterSite, address),
                        isOwn ? explainRace(serialOf(conflict.earlier) == serial)
                              : dependencies.explainMissing(earlier));
  lastRace = places;
}

/// Right before the kernel makes its write.
[[gnu::noinline]] void Watcher::rememberSuspectWords() {
  uint64_t awaited = serial;
  for (Suspect &suspect : suspects) {
    const uint64_t other = serialOf(suspect.conflict.earlier);
    if (other != serial && std::exchange(awaited, other) != other && !pendingStore.await(other))
      return suspects.clear();
    suspect.before = contestedValue(suspect.conflict, suspect.address);
  }
}

/// At the next event, by when it has.
[[gnu::noinline]] void Watcher::finishStore() {
  isStoring = false;
  isAnnounced = false;
  pendingStore.finish();
  for (const Suspect &suspect : suspects)
    if (contestedValue(suspect.conflict, suspect.address) != suspect.before)
      reportUnlessOrdered(suspect.conflict, turn.operation, suspect.address);
  suspects.clear();
}

/// Both accesses are by one wave, between the same barriers.
void Watcher::judgeLanes(const Conflict &conflict, uintptr_t address) {
  const unsigned earlierItem = turn.operation.itemAt(conflict.earlier, conflict.earlierSite, conflict.offset);
  const unsigned laterItem = itemOf(conflict.later);
  if (!checksLanes || earlierItem == laterItem) return;
  // Where all lanes store one value, each has its own write to read.
  bool &isShared = states[conflict.earlierSite].lanesShareWrites;
  isShared |= conflict.earlierSite == conflict.laterSite && onlyWrites(sites[conflict.laterSite]);
  const bool hasMet = order.hasMetSince(conflict.earlier, wave);
  const bool needsWideWave = earlierItem / 32 != laterItem / 32;
  if (isShared || (hasMet && !needsWideWave)) return;

  std::string explanation = hasMet ? "Only their wave orders them." : "Only lockstep orders them: add __syncwarp().";
  if (needsWideWave) explanation += " With 32 lanes, they are in different waves.";
  const findings::Kind kind = hasMet ? findings::Kind::WaveSize : findings::Kind::Lockstep;
  if (claim(kind, &sites[conflict.laterSite], &sites[conflict.earlierSite]))
    send(
        {kind, explanation, memoryAt(conflict.laterSite, address), placesOf(conflict, turn.operation, turn.operation)});
}

findings::Memory Watcher::memoryAt(uint16_t site, uintptr_t address) const {
  const Target &last = states[site].target;
  return (last.holds(address, 1) ? last : space.resolve(sites[site], address, 1, 0).target).describe(address);
}

} // namespace hiptide::check
