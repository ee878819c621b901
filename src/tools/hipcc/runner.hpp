// Runs the steps of a build, and makes sure that an interrupted or failed one leaves no temporary file behind.
#pragma once

#include "support/process.hpp"
#include "support/temporary_folder.hpp"
#include "tools/common/text.hpp"

#include <functional>

namespace hiptide::hipcc {

/// A step failed and has said why.
struct StepFailed {
  int exitCode;
};

/// Thrown in place of dying at once, so that destructors run first.
struct Interrupted {
  int signal;
};

enum class Echo : uint8_t {
  Nothing,
  Commands,        ///< HIPCC_VERBOSE
  CommandsInstead, ///< -###
};

/// A command that has started. It gets the signals that would end us, and is killed if nobody waits for it.
class Step {
public:
  /// The step of a dry run, which succeeds.
  Step() = default;
  Step(const Words &command, bool captureErrors);
  Step(const Step &) = delete;
  Step &operator=(const Step &) = delete;
  ~Step();

  /// Hands the captured standard error to `report`. Throws `StepFailed` and `Interrupted`.
  void finish(const std::function<void(const std::string &)> &report = {});

private:
  std::string program;
  std::optional<Process> process;
};

/// Takes over the signals that end a process, so there is one for each process.
class Runner {
public:
  explicit Runner(Echo echo);

  [[nodiscard]] bool isDryRun() const { return echo == Echo::CommandsInstead; }
  /// A new path that ends in `name`.
  std::string temporaryFile(const std::string &name);

  /// At most two steps run at once. They share our standard streams, apart from what is captured.
  Step start(Words command, bool captureErrors);
  void run(const Words &command) { start(command, false).finish(); }

private:
  Echo echo;
  TemporaryFolder folder{"hipcc"};
  unsigned fileCount = 0;
};

} // namespace hiptide::hipcc
