#include "runtime/check/check.hpp"

#include "runtime/check/checked_queue.hpp"
#include "runtime/check/regions.hpp"
#include "runtime/check/reporter.hpp"
#include "runtime/core/kernel_cache.hpp"
#include "runtime/core/platform.hpp"
#include "runtime/core/settings.hpp"

namespace hiptide::check {
namespace {

class Checker final : public Tool {
public:
  using Tool::Tool;

  std::optional<std::string> substitute(std::string_view bytes, const CodeObject &object) override {
    if (object.sourceIr.empty()) return std::nullopt;
    return prepareForChecking(bytes, object.digest);
  }

  std::unique_ptr<Queue> wrap(std::unique_ptr<Queue> queue) override {
    return makeCheckedQueue(std::move(queue), [this](const Executable &executable) -> const CheckedKernel & {
      const std::scoped_lock lock(mutex);
      return *byExecutable.at(&executable);
    });
  }

  std::shared_ptr<Marker> branch(Queue &queue, std::span<const std::shared_ptr<Marker>> after,
                                 const std::function<void()> &add) override {
    return addBranch(queue, after, add);
  }
  void noteLifetime(Queue &queue, void *start, size_t bytes, bool begins) override {
    addLifetimeChange(queue, start, bytes, begins);
  }
  void noteWaitOnMemory(Queue &queue) override { addHiddenWait(queue); }

  void noteLoaded(const Executable &executable, const KernelImage &image) override {
    const std::scoped_lock lock(mutex);
    byExecutable[&executable] = &kernels.emplace_back(static_cast<const cpu::LoadedKernel &>(executable), image);
  }

  void noteAdded(const Allocation &allocation) override { regions().noteAdded(allocation); }
  void noteRemoved(const Allocation &allocation) override { regions().noteRemoved(allocation); }
  void retire(void *start, size_t bytes, const std::function<void()> &release) override {
    regions().quarantine(start, bytes, release);
  }

private:
  std::mutex mutex;
  std::deque<CheckedKernel> kernels;
  std::map<const Executable *, const CheckedKernel *> byExecutable;
};

/// Before the program's own static objects, as `__managed__` variables are listed by those.
[[gnu::constructor]] void attach() {
  const CheckMode mode = parseCheckMode(environment(findings::modeVariable)).value_or(CheckMode::None);
  if (mode == CheckMode::Order)
    attachedInspector = &makeShuffler(parseNumber(environment(findings::seedVariable)).value_or(0));
  else if (mode != CheckMode::None)
    attachedInspector = new Checker(mode);
}

/// After the program's own static objects, which may free memory.
[[gnu::destructor]] void reportLeaksAtExit() {
  const Platform *open = Platform::ifOpen();
  if (reportsLeaks() && open != nullptr && !open->isInherited()) regions().reportLeaks();
}

} // namespace

bool reportsLeaks() { return inspector().checksAccesses && !environment(findings::leaksVariable).empty(); }

Tool::Tool(CheckMode mode) : mode(mode) {
  isAttached = true;
  checksAccesses = hiptide::checksAccesses(mode);
  followsOrder = checksOrder(mode);
}

void Tool::start() { send({.kind = findings::Kind::Started}); }

void Tool::noteIncomplete(const std::string &reason) {
  findings::append({.kind = findings::Kind::Incomplete, .explanation = reason});
}

std::vector<std::string> Tool::compilerOptions() const {
  return {"--check=" + std::string(checkModeNames[static_cast<size_t>(mode)])};
}

} // namespace hiptide::check
