#include "libraries/hiprtc/linker.hpp"

#include "code_object/architecture.hpp"
#include "code_object/compiler_command.hpp"
#include "support/files.hpp"
#include "support/process.hpp"
#include "support/temporary_folder.hpp"

#include <cstdio>

namespace hiptide::rtc {
namespace {

/// A link has no log.
[[noreturn]] void fail(hiprtcResult result, const std::string &cause) {
  std::fprintf(stderr, "hiprtc: %s\n", cause.c_str());
  throw Failure(result);
}

} // namespace

void Linker::add(hiprtcJITInputType type, std::string bitcode) {
  if (type != HIPRTC_JIT_INPUT_LLVM_BITCODE || !bitcode.starts_with("BC\xc0\xde"))
    fail(HIPRTC_ERROR_INVALID_INPUT,
         "only HIPRTC_JIT_INPUT_LLVM_BITCODE can be linked, such as hiprtcGetBitcode gives");
  inputs.push_back(std::move(bitcode));
}

void Linker::addFile(hiprtcJITInputType type, const std::filesystem::path &path) try {
  if (!std::filesystem::is_regular_file(path)) fail(HIPRTC_ERROR_INVALID_INPUT, path.string() + " is not a file");
  add(type, readFile(path));
} catch (const std::system_error &cause) {
  fail(HIPRTC_ERROR_INVALID_INPUT, cause.what());
}

void Linker::link() try {
  if (inputs.empty()) fail(HIPRTC_ERROR_LINKING, "there is nothing to link");
  const TemporaryFolder folder;
  const std::filesystem::path output = folder.path() / "code";
  const std::string architecture = deviceArchitecture().value_or(std::string(defaultArchitecture));
  std::vector<std::string> command{
      libraryFolder() / compilerPath, "lower", "--arch=" + architecture, "-O3", "-o", output};
  for (size_t index = 0; index < inputs.size(); ++index)
    writeFileAtomically(command.emplace_back(folder.path() / ("input" + std::to_string(index) + ".bc")), inputs[index]);
  const ProcessResult result = runProcess(command);
  if (!std::filesystem::exists(output))
    fail(HIPRTC_ERROR_LINKING, "the linker " + result.describeEnd() + ":\n" + result.errors);
  code = readFile(output);
} catch (const std::system_error &cause) {
  fail(HIPRTC_ERROR_LINKING, cause.what());
}

} // namespace hiptide::rtc
