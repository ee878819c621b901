#include "runtime/check/block_order.hpp"

#include "runtime/check/shadow_memory.hpp"
#include "runtime/core/lifetime.hpp"

#include <algorithm>

namespace hiptide::check {
namespace {

/// With its list and its share of the table of flags.
constexpr size_t releaseBytes = sizeof(Release) + 64;

uint16_t phaseAfter(uint16_t phase) { return phase == lastPhase ? phase : phase + 1; }

} // namespace

WaveClock WaveClock::upTo(uint16_t phase) {
  WaveClock clock;
  clock.phases.fill(phase);
  return clock;
}

void WaveClock::add(const WaveClock &other) {
  for (size_t wave = 0; wave < maxWaves; ++wave) phases[wave] = std::max(phases[wave], other.phases[wave]);
}

ReleaseLog &releaseLog() { return perProcess<ReleaseLog>(); }

const Release *ReleaseLog::addLocked(Release release) {
  charge(releaseBytes);
  std::erase(release.earlier, nullptr);
  return &releases.emplace_back(std::move(release));
}

const Release *ReleaseLog::add(Release release) {
  const std::scoped_lock lock(mutex);
  return addLocked(std::move(release));
}

void ReleaseLog::publish(uintptr_t flag, const Release *release, Channel channel) {
  const std::scoped_lock lock(mutex);
  const Release *&carried = flags[static_cast<size_t>(channel)][flag];
  if (carried != release) carried = carried == nullptr ? release : addLocked({.earlier = {release, carried}});
  hasFlags = true;
}

const Release *ReleaseLog::carriedBy(uintptr_t flag, Channel channel) {
  if (!hasFlags) return nullptr;
  const std::scoped_lock lock(mutex);
  const auto &carried = flags[static_cast<size_t>(channel)];
  const auto found = carried.find(flag);
  return found != carried.end() ? found->second : nullptr;
}

void ReleaseLog::noteStart(uint64_t firstSerial, bool followsAll) {
  const std::scoped_lock lock(mutex);
  if (firstSerial <= latestStarted) return;
  latestStarted = firstSerial;
  if (!followsAll || releases.empty()) return;
  charge(-releases.size() * releaseBytes);
  releases = {};
  flags = {};
  hasFlags = false;
}

void Seen::add(const Release *release) {
  if (release == nullptr || (!roots.empty() && roots.back() == release)) return;
  roots.push_back(release);
  unsearched.push_front(release);
}

void Seen::takeFrom(Seen &other) {
  for (const Release *root : other.roots) add(root);
  other.clear();
}

const Release *Seen::summary() {
  if (roots.size() > 1) roots = {releaseLog().add({.earlier = {roots.rbegin(), roots.rend()}})};
  return roots.empty() ? nullptr : roots.front();
}

/// The nearest first, as a block mostly reads what the one that it has waited for wrote.
bool Seen::covers(Stamp stamp) {
  const auto isCovered = [&] {
    const auto found = byBlock.find(serialOf(stamp));
    // An atomic may be the very flag, which comes after its fence.
    return found != byBlock.end() &&
           (isAtomic(useOf(stamp)) ||
            check::phaseOf(stamp) < found->second.clock.phases[itemOf(stamp) / found->second.waveSize]);
  };
  if (isCovered()) return true;
  while (!unsearched.empty()) {
    const Release &release = *unsearched.front();
    unsearched.pop_front();
    if (!searched.insert(&release).second) continue;
    unsearched.insert(unsearched.end(), release.earlier.begin(), release.earlier.end());
    if (release.serial == 0) continue;
    Release &ofBlock = byBlock[release.serial];
    ofBlock.waveSize = release.waveSize;
    ofBlock.clock.add(release.clock);
    if (release.serial == serialOf(stamp) && isCovered()) return true;
  }
  return false;
}

void Seen::clear() {
  if (!roots.empty()) *this = {};
}

void BlockOrder::startBlock(uint64_t blockSerial) {
  serial = blockSerial;
  lastBarrier = 0;
  for (Wave &wave : waves) {
    wave.phase = 0;
    wave.hasNews = false;
  }
  if (!std::exchange(usesFlags, false)) return;
  for (Wave &wave : waves) {
    wave.clock = {};
    wave.fenced = nullptr;
    wave.lastMeeting = 0;
    wave.published = {};
    wave.seen.clear();
  }
  hasFenced = false;
  seenByAll.clear();
  flags.clear();
  wordsAcquired.clear();
  locks.clear();
  formerHolders.clear();
}

void BlockOrder::passBarrier() {
  lastBarrier = phaseAfter(usesFlags ? std::ranges::max(waves, {}, &Wave::phase).phase : lastBarrier);
  for (Wave &wave : waves) {
    wave.phase = lastBarrier;
    wave.hasNews = false;
  }
  if (!usesFlags) return;
  flags.clear();
  for (Wave &wave : waves) seenByAll.takeFrom(wave.seen);
  if (!std::exchange(hasFenced, false)) return;
  // Programs often have each work-item fence, and one of them raise the flag after a barrier.
  const Release *release = releaseLog().add({serial, waveSize, WaveClock::upTo(lastBarrier), {seenByAll.summary()}});
  for (Wave &wave : waves) wave.fenced = release;
}

const WaveClock &BlockOrder::clockOf(unsigned index) {
  Wave &wave = waves[index];
  usesFlags = true;
  if (std::exchange(wave.hasNews, false)) wave.phase = phaseAfter(wave.phase);
  wave.clock.add(WaveClock::upTo(lastBarrier));
  wave.clock.phases[index] = wave.phase;
  return wave.clock;
}

void BlockOrder::meet(unsigned index) { waves[index].lastMeeting = clockOf(index).phases[index]; }

bool BlockOrder::hasMetSince(Stamp stamp, unsigned index) const {
  return check::phaseOf(stamp) < waves[index].lastMeeting || check::phaseOf(stamp) == lastPhase;
}

void BlockOrder::fence(unsigned index) {
  Wave &wave = waves[index];
  hasFenced = true;
  Release release{serial, waveSize, clockOf(index), {wave.seen.summary(), seenByAll.summary()}};
  std::erase(release.earlier, nullptr);
  // A loop that polls may fence in each round.
  if (wave.fenced == nullptr || wave.fenced->clock.phases != release.clock.phases ||
      wave.fenced->earlier != release.earlier)
    wave.fenced = releaseLog().add(std::move(release));
}

void BlockOrder::release(unsigned index, uintptr_t flag, bool acquires, bool isGlobal) {
  Wave &wave = waves[index];
  if (acquires && waves.size() > 1) {
    flags[flag].add(clockOf(index));
    if (!isGlobal) seenByAll.takeFrom(wave.seen);
  }
  if (!isGlobal || wave.fenced == nullptr || wave.published == std::pair(flag, wave.fenced)) return;
  wave.published = {flag, wave.fenced};
  releaseLog().publish(flag, wave.fenced);
}

void BlockOrder::acquire(unsigned index, uintptr_t flag, bool isGlobal) {
  usesFlags = true;
  if (const auto found = flags.find(flag); found != flags.end()) waves[index].clock.add(found->second);
  if (!isGlobal) return;
  wordsAcquired.insert(flag / sizeof(uint64_t));
  waves[index].seen.add(releaseLog().carriedBy(flag));
}

void BlockOrder::tryLock(uintptr_t lock) {
  usesFlags = true;
  locks.insert(lock);
  formerHolders.add(releaseLog().carriedBy(lock, Channel::Handover));
}

bool BlockOrder::unlock(uintptr_t lock) {
  if (locks.erase(lock) == 0) return false;
  if (lastBarrier != 0)
    releaseLog().publish(lock, releaseLog().add({serial, waveSize, WaveClock::upTo(lastBarrier)}), Channel::Handover);
  return true;
}

bool BlockOrder::isOrdered(Stamp earlier, Stamp later, uintptr_t address) {
  Wave &wave = waves[itemOf(later) / waveSize];
  if (serialOf(earlier) == serial)
    return check::phaseOf(earlier) < std::max(lastBarrier, wave.clock.phases[itemOf(earlier) / waveSize]) ||
           (wave.phase == lastPhase) || check::phaseOf(earlier) == lastPhase;
  // The last block to count itself in may reset the counter.
  if (isAtomic(useOf(earlier)) && wordsAcquired.contains(address / sizeof(uint64_t))) return true;
  return check::phaseOf(earlier) == lastPhase || seenByAll.covers(earlier) || wave.seen.covers(earlier) ||
         (useOf(later) == Use::Write && formerHolders.covers(earlier));
}

} // namespace hiptide::check
