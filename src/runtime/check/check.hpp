// The runtime's side of `hiptide check`. docs/checking.md has the rules that it applies.
//
// Kernels show their accesses to a `Watcher`, which finds the memory's `Region` and its `Shadow`. The shadow remembers
// who touched each word last, as a `Stamp`. Two accesses race if neither happens before the other: the `Timeline`
// decides that between launches and copies, and `BlockOrder` within and between blocks.
#pragma once

#include "code_object/check_mode.hpp"
#include "runtime/core/inspector.hpp"

namespace hiptide::check {

/// What every mode of checking does.
class Tool : public Inspector {
public:
  explicit Tool(CheckMode mode);

  void start() override;
  void noteIncomplete(const std::string &reason) override;
  [[nodiscard]] std::vector<std::string> compilerOptions() const override;

  const CheckMode mode;
};

/// That of the tool, which there must be.
inline CheckMode attachedMode() { return static_cast<const Tool &>(inspector()).mode; }

bool reportsLeaks();

/// For the mode that changes the order of blocks, waves and kernels.
Tool &makeShuffler(uint64_t seed);

} // namespace hiptide::check
