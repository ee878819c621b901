#include "runtime/core/kernel_cache.hpp"

#include "code_object/compiler_command.hpp"
#include "runtime/core/cache_folder.hpp"
#include "runtime/core/lifetime.hpp"
#include "runtime/core/log.hpp"
#include "runtime/core/settings.hpp"
#include "support/files.hpp"
#include "support/own_path.hpp"
#include "support/process.hpp"
#include "support/temporary_folder.hpp"
#include "tracing/recorder.hpp"

namespace hiptide {
namespace {

namespace fs = std::filesystem;

struct LibraryFolder {
  LibraryFolder() {
    try {
      path = libraryPath().parent_path();
    } catch (const std::runtime_error &cause) {
      report(cause.what());
    }
  }
  fs::path path;
};

/// The loader may know the library by a relative name, so ask before the program can change its working folder.
[[gnu::constructor]] void rememberLibraryFolder() { libraryFolder(); }

struct CompilerId {
  CompilerId() try : line(readFile(libraryFolder() / compilerIdPath)) {
  } catch (const std::system_error &cause) {
    throw CompilerMissing(std::string("the kernel compiler is missing: ") + cause.what());
  }
  std::string line;
};

std::vector<std::string> optionsFor(const CompileRequest &request) {
  const auto &[x, y, z] = request.block;
  std::vector<std::string> options{"--kernel=" + request.kernel, "--target=" + request.device.compilerTarget,
                                   "--block=" + std::to_string(x) + ',' + std::to_string(y) + ',' + std::to_string(z)};
  if (settings().wholeWaves) options.emplace_back("--whole-waves");
  for (const uint32_t offset : request.foreignPointers)
    options.push_back(std::string(foreignPointerOption) + std::to_string(offset));
  return options;
}

Digest keyOf(const CompileRequest &request) {
  std::string key =
      perProcess<CompilerId>().line + '\0' + request.codeObjectDigest.hex() + request.device.targetIdentity;
  for (const std::string &option : optionsFor(request)) key += '\0' + option;
  return Digest::of(key);
}

std::string entryName(const CompileRequest &request) {
  return keyOf(request).hex() + (request.device.isHost ? ".so" : ".ptx");
}

void compile(const CompileRequest &request, const fs::path &output) {
  const tracing::Scope traced(tracing::Kind::Compilation, request.kernel);
  const fs::path compiler = libraryFolder() / compilerPath;
  const std::string failure = "cannot compile kernel " + demangled(request.kernel) + ": the kernel compiler ";
  if (!fs::exists(compiler)) throw CompilerMissing(failure + "is missing: " + compiler.string());
  std::vector<std::string> command = optionsFor(request);
  command.insert(command.begin(), {compiler, "compile"});
  command.insert(command.end(), {"-o", output, "-"});

  ProcessResult result = runProcess(command, {.input = request.codeObjectBytes});
  while (result.errors.ends_with('\n')) result.errors.pop_back();
  // The output appears whole or not at all, which tells even if the program has taken the exit status from us.
  if (result.exitCode.value_or(0) == 0 && !result.signal && fs::exists(output)) {
    if (!result.errors.empty()) report(result.errors);
    return;
  }
  const std::string message = failure + (result.succeeded() ? "wrote nothing" : result.describeEnd()) +
                              (result.errors.empty() ? "" : ":\n" + result.errors);
  if (result.exitCode == static_cast<int>(CompilerExit::Refused)) throw KernelRefused(message);
  throw Error(hipErrorNoBinaryForGpu, message);
}

/// Gives false if another process has trimmed the entry away just now.
bool useEntry(const std::optional<fs::path> &entry, const UseFile &use) try {
  if (entry) use(*entry);
  return entry.has_value();
} catch (const std::runtime_error &) {
  if (fs::exists(*entry)) throw;
  return false;
}

} // namespace

const fs::path &libraryFolder() { return perProcess<LibraryFolder>().path; }

bool useCachedKernel(const CompileRequest &request, const UseFile &use) {
  return useEntry(perProcess<CacheFolder>().find(entryName(request)), use);
}

bool useCompiledKernel(const CompileRequest &request, const UseFile &use) try {
  if (useCachedKernel(request, use)) return true;
  const CacheFolder &cache = perProcess<CacheFolder>();
  const CacheFolder::EntryLock lock = cache.lock(keyOf(request));
  if (useCachedKernel(request, use)) return true;

  if (settings().logLevel >= 3) trace("compiling " + demangled(request.kernel) + ' ' + optionsFor(request)[2]);
  const TemporaryFolder scratch;
  const fs::path output = scratch.path() / entryName(request);
  compile(request, output);
  if (useEntry(cache.store(entryName(request), readFile(output)), use)) return true;
  use(output);
  return false;
} catch (const std::system_error &cause) {
  throw Error(hipErrorNoBinaryForGpu, "cannot compile kernel " + demangled(request.kernel) + ": " + cause.what());
}

} // namespace hiptide
