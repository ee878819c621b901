#include "tools/hiptide/check.hpp"

#include "code_object/check_abi.hpp"
#include "support/files.hpp"
#include "support/temporary_folder.hpp"
#include "tools/common/option.hpp"
#include "tools/common/supervised.hpp"
#include "tools/hiptide/check_reports.hpp"
#include "tools/hiptide/suppressions.hpp"

#include <charconv>
#include <fstream>
#include <future>
#include <iostream>
#include <set>

namespace hiptide {
namespace {

using findings::Finding;
using findings::Kind;

constexpr int statusOnFinding = 66;

struct CheckOptions {
  CheckMode mode = CheckMode::All;
  bool reportsLeaks = false;
  std::optional<uint64_t> seed;
  std::optional<uint64_t> shadowLimit;
  std::optional<std::string> jsonFile;
  std::optional<std::string> sarifFile;
  Suppressions suppressions;
  Words command;
};

uint64_t parseCount(const std::string &option, const std::string &text, std::string_view units) {
  const size_t unit = text.empty() ? 0 : units.find(text.back()) + 1;
  const char *end = text.data() + text.size() - (unit > 0 ? 1 : 0);
  uint64_t count = 0;
  const auto [stop, error] = std::from_chars(text.data(), end, count);
  if (error != std::errc{} || stop != end || count > UINT64_MAX >> (10 * unit))
    throw std::runtime_error(option + " takes " + (units.empty() ? "a number" : "a size such as 4G") + ", not '" +
                             text + "'");
  return count << (10 * unit);
}

/// Now, rather than after a long run.
std::string writablePath(const std::string &path) {
  if (path.empty()) throw std::runtime_error("a report needs a file name");
  const std::filesystem::path folder = std::filesystem::absolute(path).parent_path();
  if (std::filesystem::is_directory(path)) throw std::runtime_error(path + " is a folder");
  if (access(std::filesystem::exists(path) ? path.c_str() : folder.c_str(), W_OK) != 0) throwSystemError("write", path);
  return path;
}

CheckOptions parseCheckOptions(const Words &arguments) {
  CheckOptions options;
  auto word = arguments.begin();
  for (; word != arguments.end() && word->starts_with('-') && *word != "--"; ++word) {
    const Option option(word, arguments);
    if (*word == "--bounds")
      options.mode = CheckMode::Bounds;
    else if (*word == "--leaks")
      options.reportsLeaks = true;
    else if (option.name == "--shuffle")
      options.seed = parseCount(option.name, option.value(), "");
    else if (option.name == "--max-shadow")
      options.shadowLimit = parseCount(option.name, option.value(), "KMG");
    else if (option.name == "--json")
      options.jsonFile = writablePath(option.value());
    else if (option.name == "--sarif")
      options.sarifFile = writablePath(option.value());
    else if (option.name == "--suppressions")
      options.suppressions.read(option.value());
    else
      throw std::runtime_error("unknown option '" + *word + "'; try --help");
  }
  options.command = {word != arguments.end() && *word == "--" ? std::next(word) : word, arguments.end()};
  if (options.command.empty()) throw std::runtime_error("check needs a program to run; try --help");
  if (options.seed && (options.mode != CheckMode::All || options.reportsLeaks || options.jsonFile || options.sarifFile))
    throw std::runtime_error(
        "--shuffle checks nothing itself, so it does not go with --bounds, --leaks, --json or --sarif");
  if (options.seed) options.mode = CheckMode::Order;
  return options;
}

void prepareEnvironment(const CheckOptions &options, const std::string &findingsFile) {
  const auto setNumber = [](const char *name, std::optional<uint64_t> number) {
    setVariable(name, number ? std::to_string(*number).c_str() : nullptr);
  };
  setVariable(findings::modeVariable, checkModeNames[static_cast<size_t>(options.mode)].begin());
  setVariable(findings::fileVariable, findingsFile.c_str());
  setVariable(findings::leaksVariable, options.reportsLeaks ? "1" : nullptr);
  setNumber(findings::seedVariable, options.seed);
  setNumber(findings::shadowLimitVariable, options.shadowLimit);
  const std::string devices = environmentValue("HIPTIDE_DEVICES");
  if (!devices.starts_with("cpu:") || devices.find(',') != std::string::npos) setVariable("HIPTIDE_DEVICES", "cpu");
}

/// Folds the findings of all processes, and prints each as it comes.
class Collector {
public:
  Collector(std::string file, const Suppressions &suppressions) : file(std::move(file)), suppressions(suppressions) {}

  void readNew() {
    std::ifstream in(file);
    in.seekg(position);
    while (const std::optional<Finding> finding = findings::decode(in)) {
      position = in.tellg();
      take(*finding);
    }
  }

  /// A read that races with the write has found nothing written only because of the order that they ran in.
  void finish() {
    readNew();
    for (const Finding &finding : uninitialized)
      if (!racingLines.contains(identityOf(finding.places.front()))) accept(finding);
  }

  CheckResults results;
  bool hasStarted = false;

private:
  static std::string identityOf(const findings::Place &place) {
    return place.line != 0        ? place.file + ':' + std::to_string(place.line)
           : place.kernel.empty() ? place.action
                                  : place.kernel;
  }

  void take(const Finding &finding) {
    if (finding.kind == Kind::DataRace || finding.kind == Kind::MissingDependency)
      for (const findings::Place &place : finding.places) racingLines.insert(identityOf(place));
    if (finding.kind == Kind::Started)
      hasStarted = true;
    else if (finding.kind == Kind::Incomplete)
      results.whyStopped = finding.explanation;
    else if (finding.kind == Kind::Uninitialized)
      uninitialized.push_back(finding);
    else
      accept(finding);
  }

  void accept(const Finding &finding) {
    std::set<std::string> identity;
    for (const findings::Place &place : finding.places) identity.insert(identityOf(place));
    // The line after a barrier is only where the skipping came to light.
    if (finding.kind == Kind::DivergentBarrier) identity = {identityOf(finding.places.front())};
    if (finding.kind == Kind::Leak)
      identity = {finding.memory.name.substr(0, finding.memory.name.find(" allocation")),
                  std::to_string(finding.memory.bytes)};
    const bool isSuppressed = suppressions.matches(finding);
    if (!seen.emplace(finding.kind, isSuppressed, identity).second) return;
    if (isSuppressed) {
      ++results.suppressed;
      return;
    }
    results.findings.push_back(finding);
    std::cerr << asText(finding);
  }

  const std::string file;
  const Suppressions &suppressions;
  std::streampos position = 0;
  std::set<std::tuple<Kind, bool, std::set<std::string>>> seen;
  std::vector<Finding> uninitialized;
  std::set<std::string> racingLines;
};

void say(const std::string &message) { std::cerr << "hiptide check: " + message + '\n'; }

} // namespace

int check(const Words &arguments) {
  const CheckOptions options = parseCheckOptions(arguments);
  const TemporaryFolder folder;
  const std::string findingsFile = std::filesystem::absolute(folder.path()) / "findings";
  writeFileAtomically(findingsFile, "");
  prepareEnvironment(options, findingsFile);

  Collector collector(findingsFile, options.suppressions);
  std::future<ProcessResult> running = std::async(std::launch::async, runSupervised, options.command);
  while (running.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) collector.readNew();
  const ProcessResult end = running.get();
  collector.finish();

  CheckResults &results = collector.results;
  results.programStatus = shellStatusOf(end);
  if (!end.succeeded() && !results.whyStopped) say(options.command.front() + ' ' + end.describeEnd());
  if (!collector.hasStarted)
    results.whyStopped = "nothing was checked: " + options.command.front() + " opened no device through this Hiptide";
  if (options.jsonFile) writeFileAtomically(*options.jsonFile, asJson(results));
  if (options.sarifFile) writeFileAtomically(*options.sarifFile, asSarif(results));

  const size_t count = results.findings.size();
  if (results.whyStopped) say("error: " + *results.whyStopped);
  if (options.mode != CheckMode::Order && (count > 0 || !results.whyStopped))
    say((count == 0   ? "no findings"
         : count == 1 ? "1 finding"
                      : std::to_string(count) + " findings") +
        (results.suppressed > 0 ? ", and " + std::to_string(results.suppressed) + " suppressed" : ""));
  return count > 0 ? statusOnFinding : results.whyStopped ? std::max(results.programStatus, 1) : results.programStatus;
}

} // namespace hiptide
