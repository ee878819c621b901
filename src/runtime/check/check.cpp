#include "runtime/check/check.hpp"

#include "runtime/check/checked_queue.hpp"
#include "runtime/check/regions.hpp"
#include "runtime/check/reporter.hpp"
#include "runtime/core/lifetime.hpp"
#include "runtime/core/platform.hpp"
#include "runtime/core/settings.hpp"

namespace hiptide::check {
namespace {

class Checker final : public cpu::Instrument {
public:
  std::unique_ptr<Queue> wrap(std::unique_ptr<Queue> queue) override {
    return makeCheckedQueue(std::move(queue), [this](const Executable &executable) -> const CheckedKernel & {
      const std::scoped_lock lock(mutex);
      return *byExecutable.at(&executable);
    });
  }

  void noteLoaded(const cpu::LoadedKernel &kernel, const KernelImage &image) override {
    const std::scoped_lock lock(mutex);
    byExecutable[&kernel] = &kernels.emplace_back(kernel, image);
  }

  void retire(void *start, size_t bytes, const std::function<void()> &release) override {
    regions().quarantine(start, bytes, release);
  }

private:
  std::mutex mutex;
  std::deque<CheckedKernel> kernels;
  std::map<const Executable *, const CheckedKernel *> byExecutable;
};

/// Before the program's own static objects, as `__managed__` variables are listed by those.
[[gnu::constructor]] void watchAllocations() {
  if (checksAccesses(parseCheckMode(environment(findings::modeVariable)).value_or(CheckMode::None)))
    Allocations::observer = &regions();
}

/// After the program's own static objects, which may free memory.
[[gnu::destructor]] void reportLeaksAtExit() {
  const Platform *open = Platform::ifOpen();
  if (Allocations::observer != nullptr && open != nullptr && !open->isInherited() &&
      !environment(findings::leaksVariable).empty())
    regions().reportLeaks();
}

} // namespace

cpu::Instrument *openInstrument() {
  if (settings().check == CheckMode::None) return nullptr;
  send({.kind = findings::Kind::Started});
  if (settings().check == CheckMode::Order)
    return &openShuffler(parseNumber(environment(findings::seedVariable)).value_or(0));
  return &perProcess<Checker>();
}

} // namespace hiptide::check
