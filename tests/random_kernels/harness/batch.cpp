#include "harness/batch.hpp"

#include "harness/printer.hpp"
#include "model/pattern.hpp"
#include "support/files.hpp"
#include "support/process.hpp"
#include "support/temporary_folder.hpp"

#include <algorithm>
#include <sstream>

namespace hiptide::random_kernels {
namespace {

void printArrays(std::ostream &text, const Function &kernel) {
  const std::vector<size_t> starts = globalLayout(kernel);
  text << "const GlobalArray arrays[] = {\n";
  for (size_t i = 0; i < kernel.variables.size(); ++i) {
    const Variable &variable = kernel.variables[i];
    if (!variable.isParameter || !variable.storage) continue;
    text << "  {\"a" << i << "\", " << starts[i] << ", " << starts[i] + variable.storageBytes() << ", "
         << variable.storage->first << ", " << variable.type.pointee->bytes() << std::hex << ", 0x"
         << variable.storage->patternMask << ", 0x" << variable.storage->patternBits << std::dec << "},\n";
  }
  text << "  {nullptr, " << starts.back() << "}};\n";
}

std::string source(std::span<const Case> cases, const Configuration &configuration, bool withExpectedMemory) {
  const std::filesystem::path folder = RANDOM_KERNELS_SOURCE_DIR;
  std::ostringstream text;
  std::ostringstream table;
  text << readFile(folder / "model/pattern.hpp") << readFile(folder / "harness/prelude.hip");
  for (size_t i = 0; i < cases.size(); ++i) {
    const auto &[program, expected] = cases[i];
    const std::string name = "seed" + std::to_string(program.seed) + "_" + std::to_string(i);
    text << "\nnamespace " << name << " {\n" << print(program, configuration.idleShapes);
    printArrays(text, program.functions[0]);
    text << "const u64 expected[] = {";
    for (size_t word = 0; withExpectedMemory && word < expected.size(); ++word) text << expected[word] << "U,";
    text << "0};\n}\n";
    table << "  {" << name << "::launch, " << name << "::arrays, " << hashWords(expected.data(), expected.size())
          << "U, " << (withExpectedMemory ? name + "::expected" : "nullptr") << "},\n";
  }
  text << "\nconst Case cases[] = {\n"
       << table.str() << "};\n"
       << "int main(int argc, char **argv) { return runCases(cases, " << cases.size() << ", argc, argv); }\n";
  return text.str();
}

/// A fault ends the program, so it is started again after each.
std::vector<Verdict> runAll(const std::filesystem::path &program, size_t count) {
  const std::string cache = "HIPTIDE_CACHE_DIR=" + (program.parent_path() / "cache").string();
  std::vector<Verdict> verdicts;
  while (verdicts.size() < count) {
    const ProcessResult run = runProcess({"env", cache, program, std::to_string(verdicts.size())});
    std::istringstream lines(run.output);
    for (std::string line; verdicts.size() < count && std::getline(lines, line);)
      verdicts.push_back(line == "ok" ? Verdict{} : Verdict{.kind = Verdict::Kind::Wrong, .message = "wrong result"});
    if (verdicts.size() < count)
      verdicts.push_back(
          {.kind = Verdict::Kind::Stopped, .message = "the program " + run.describeEnd() + "\n" + run.errors});
  }
  return verdicts;
}

} // namespace

std::optional<std::string> buildBatch(std::span<const Case> cases, const Configuration &configuration,
                                      const std::filesystem::path &program) {
  const TemporaryFolder folder("random-kernels");
  writeFileAtomically(folder.path() / "kernels.hip", source(cases, configuration, false));
  std::vector<std::string> command{configuration.hipcc, "-w", folder.path() / "kernels.hip", "-o", program};
  command.insert(command.end(), configuration.flags.begin(), configuration.flags.end());
  command.insert(command.end(), {"-Xarch_host", "-O0"});
  const ProcessResult build = runProcess(command);
  if (build.succeeded()) return std::nullopt;
  return "hipcc " + build.describeEnd() + "\n" + build.errors;
}

std::vector<Verdict> runBatch(std::span<const Case> cases, const Configuration &configuration) {
  if (cases.empty()) return {};
  const TemporaryFolder folder("random-kernels");
  const std::filesystem::path program = folder.path() / "kernels";
  const std::optional<std::string> failure = buildBatch(cases, configuration, program);
  if (!failure) return runAll(program, cases.size());
  if (cases.size() == 1) return {{.kind = Verdict::Kind::NotBuilt, .message = *failure}};

  std::vector<Verdict> verdicts = runBatch(cases.first(cases.size() / 2), configuration);
  std::ranges::move(runBatch(cases.subspan(cases.size() / 2), configuration), std::back_inserter(verdicts));
  return verdicts;
}

std::string reproducer(const Case &test, const Configuration &configuration) {
  std::string flags;
  for (const std::string &flag : configuration.flags) flags += " " + flag;
  return "// Build with: hipcc -w" + flags + "\n" + source({&test, 1}, configuration, true);
}

} // namespace hiptide::random_kernels
