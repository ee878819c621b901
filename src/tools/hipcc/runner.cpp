#include "tools/hipcc/runner.hpp"

#include "support/files.hpp"
#include "tools/hipcc/words.hpp"

#include <array>
#include <atomic>
#include <csignal>
#include <iostream>

namespace hiptide::hipcc {
namespace {

/// Linux allows at least twice this for the arguments and the environment together.
constexpr size_t maxCommandBytes = 64 * 1024;

std::atomic<int> receivedSignal;
std::array<std::atomic<pid_t>, 2> runningSteps;

void passOnSignal(int signal) {
  receivedSignal = signal;
  for (const pid_t step : runningSteps)
    if (step > 0) kill(step, signal);
}

void replaceRunningStep(pid_t old, pid_t step) {
  for (std::atomic<pid_t> &slot : runningSteps)
    if (pid_t expected = old; slot.compare_exchange_strong(expected, step)) return;
}

} // namespace

Step::Step(const Words &command, bool captureErrors) : program(command[0]) {
  process.emplace(command,
                  ProcessOptions{.input = std::nullopt, .captureOutput = false, .captureErrors = captureErrors});
  replaceRunningStep(0, process->id());
  if (receivedSignal) passOnSignal(receivedSignal);
}

Step::~Step() {
  if (process) replaceRunningStep(process->id(), 0);
}

void Step::finish(const std::function<void(const std::string &)> &report) {
  if (!process) return;
  const pid_t id = process->id();
  const ProcessResult result = process->wait();
  replaceRunningStep(id, 0);
  if (receivedSignal) throw Interrupted{receivedSignal};
  if (report) report(result.errors);
  if (!result.exitCode) throw std::runtime_error(program + " " + result.describeEnd());
  if (!result.succeeded()) throw StepFailed{*result.exitCode};
}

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

Step Runner::start(Words command, bool captureErrors) {
  const std::string text = joinWords(command);
  if (isDryRun()) {
    std::cerr << text << '\n';
    return {};
  }
  if (echo == Echo::Commands) std::cout << "hipcc-cmd: " << text << std::endl;
  // Only Clang reads response files, and its commands are the ones that start with the driver mode.
  if (text.size() > maxCommandBytes && command[1].starts_with("--driver-mode=")) {
    const std::string file = temporaryFile("arguments");
    writeFileAtomically(file, joinWords({command.begin() + 2, command.end()}));
    command = {command[0], command[1], "@" + file};
  }
  return {command, captureErrors};
}

} // namespace hiptide::hipcc
