#include "tools/hipcc/runner.hpp"

#include "support/files.hpp"
#include "tools/hipcc/words.hpp"

#include <csignal>
#include <iostream>

namespace hiptide::hipcc {
namespace {

/// Linux allows at least twice this for the arguments and the environment together.
constexpr size_t maxCommandBytes = 64 * 1024;

volatile sig_atomic_t receivedSignal = 0;
volatile sig_atomic_t runningStep = 0;

void passOnSignal(int signal) {
  receivedSignal = signal;
  if (runningStep > 0) kill(runningStep, signal);
}

} // namespace

Runner::Runner(Echo echo) : echo(echo) {
  std::signal(SIGCHLD, SIG_DFL);
  for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM})
    if (std::signal(signal, passOnSignal) == SIG_IGN) std::signal(signal, SIG_IGN);
  // What the steps themselves leave behind then goes away with our folder.
  setenv("TMPDIR", folder.path().c_str(), 1);
}

std::string Runner::temporaryFile(const std::string &name) {
  const std::filesystem::path own = folder.path() / std::to_string(fileCount++);
  std::filesystem::create_directory(own);
  return own / name;
}

void Runner::run(const Words &command) { check(command, execute(command, false)); }

ProcessResult Runner::runCapturingErrors(const Words &command) { return execute(command, true); }

void Runner::check(const Words &command, const ProcessResult &result) {
  if (!result.exitCode) throw std::runtime_error(command[0] + " " + result.describeEnd());
  if (!result.succeeded()) throw StepFailed{*result.exitCode};
}

ProcessResult Runner::execute(Words command, bool captureErrors) {
  const std::string text = joinWords(command);
  if (isDryRun()) {
    std::cerr << text << '\n';
    return {.exitCode = 0, .signal = {}, .output = {}, .errors = {}};
  }
  if (echo == Echo::Commands) std::cout << "hipcc-cmd: " << text << std::endl;
  // Only Clang reads response files, and its commands are the ones that start with the driver mode.
  if (text.size() > maxCommandBytes && command[1].starts_with("--driver-mode=")) {
    const std::string file = temporaryFile("arguments");
    writeFileAtomically(file, joinWords({command.begin() + 2, command.end()}));
    command = {command[0], command[1], "@" + file};
  }

  Process step(command, {.input = std::nullopt, .captureOutput = false, .captureErrors = captureErrors});
  runningStep = step.id();
  if (receivedSignal) kill(step.id(), receivedSignal);
  ProcessResult result = step.wait();
  runningStep = 0;
  if (receivedSignal) throw Interrupted{receivedSignal};
  return result;
}

} // namespace hiptide::hipcc
