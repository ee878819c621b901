// Follows one thread as it runs some blocks of a checked kernel.
#pragma once

#include "runtime/check/address_space.hpp"
#include "runtime/check/block_order.hpp"
#include "runtime/check/timeline.hpp"

namespace hiptide::check {

class Watcher final : private CheckFrame, private Judge {
public:
  Watcher(const Turn &turn, const cpu::LoadedKernel &code, const Dispatch &original);

  bool run(uint64_t firstBlock, uint64_t blockCount);

private:
  /// What the kernel has shown of one wave at one site.
  struct Shown {
    uint16_t index;
    const CheckSite &site;
    uint64_t active;
    uint64_t heads;
    int64_t stride;
    uintptr_t origin;
  };
  struct SkippedBarrier {
    uint64_t lanes = 0;
    uint16_t site = 0;
  };

  static void receive(CheckFrame *frame, uint32_t site, uint64_t active, uint64_t heads, int64_t stride,
                      uint64_t origin);
  void handle(const Shown &shown);
  void startBlock();

  void eachRun(const Shown &shown, auto visit);
  void accessAll(const Shown &shown);
  void access(const Shown &shown, unsigned lane, unsigned lanes, uintptr_t address, size_t bytes);
  bool aim(const Shown &shown, unsigned lane, uintptr_t address, size_t bytes);
  void findUnwritten(const Shown &shown, Shadow &shadow, const Run &run, unsigned lane, uintptr_t address);
  [[nodiscard]] bool isFlag(const CheckSite &site, bool isGlobal) const;
  [[nodiscard]] Viewpoint viewpointFor(Target::Space space) const;
  void judge(const Conflict &conflict) override;

  void passBarrier();
  void noteBarrier(const Shown &shown);
  void findSkippedBarrier(const Shown &shown);
  void findInactiveSource(const Shown &shown);
  void findWrongMask(const Shown &shown);
  void reportOverrun(const Shown &shown);

  [[nodiscard]] uint64_t valueOf(unsigned lane) const;
  [[nodiscard]] Stamp stampOfLane(unsigned lane, Use use = Use::Read) const;
  [[nodiscard]] findings::Place placeOf(uint16_t site, unsigned lane, std::string action = "") const;
  /// Whether a finding of this kind at this site is the first.
  bool isFirst(findings::Kind kind, uint16_t site);

  const Turn &turn;
  const CheckedKernel &kernel;
  const cpu::LoadedKernel &code;
  Dispatch dispatch;
  AddressSpace space;
  const bool checksAll;
  const unsigned workItems;
  const Viewpoint ofLaunch;

  std::vector<Target> targets; ///< For each site, what it has touched last.
  std::vector<CheckedRange> knownRanges;
  std::vector<uint16_t> reportedKinds;

  uint64_t currentBlock = UINT64_MAX;
  uint64_t serial = 0;
  BlockOrder order;
  uint32_t wavesAtBarrier = 0;
  std::optional<uint16_t> barrierSite; ///< Where those are, if all are at one.
  bool wavesAreTogether = true;        ///< All have come from one barrier of the code.
  std::array<SkippedBarrier, maxWaves> skipped{};
  Shadow *ldsShadow = nullptr;
  DependencyJudge dependencies;
  const Target *judged = nullptr;
  std::pair<const void *, const void *> lastRace;
  bool isDoomed = false;
};

} // namespace hiptide::check
