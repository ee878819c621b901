// Runs the steps of a build, and makes sure that an interrupted or failed one leaves no temporary file behind.
#pragma once

#include "support/process.hpp"
#include "support/temporary_folder.hpp"
#include "tools/common/text.hpp"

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

/// Takes over the signals that end a process, so there is one for each process.
class Runner {
public:
  explicit Runner(Echo echo);

  [[nodiscard]] bool isDryRun() const { return echo == Echo::CommandsInstead; }
  /// A new path that ends in `name`.
  std::string temporaryFile(const std::string &name);

  /// Shares our standard streams with the step. Throws `StepFailed`.
  void run(const Words &command);
  /// Leaves it to the caller to print the step's standard error and to `check` the result.
  ProcessResult runCapturingErrors(const Words &command);
  static void check(const Words &command, const ProcessResult &result);

private:
  ProcessResult execute(Words command, bool captureErrors);

  Echo echo;
  TemporaryFolder folder{"hipcc"};
  unsigned fileCount = 0;
};

} // namespace hiptide::hipcc
