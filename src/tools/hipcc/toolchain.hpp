// The programs that hipcc runs, and the options that turn a stock Clang into a HIP compiler.
#pragma once

#include "tools/common/installation.hpp"
#include "tools/hipcc/command_line.hpp"
#include "tools/hipcc/target.hpp"

namespace hiptide::hipcc {

/// What `hiptide-compiler lower` needs to know beside the bitcode.
struct LoweringOptions {
  std::string targetId;
  unsigned optimization = 3;
  bool debugInfo = false;
};

class Toolchain {
public:
  Toolchain(Installation installation, const CommandLine &line) : installation(std::move(installation)), line(line) {}

  /// The start of every Clang command. The user's options follow it, so they win.
  [[nodiscard]] Words clang() const;
  [[nodiscard]] static Words architectureOptions(const std::string &targetId);
  [[nodiscard]] Words hipModeOptions(const Target &target) const;
  /// What makes `source` see CUDA's headers and macros, if it is to.
  [[nodiscard]] Words dialectOptions(const Argument &source) const;
  [[nodiscard]] std::filesystem::path cudaHeaderFolder() const { return installation.libraryFolder() / "hiptide/cuda"; }
  [[nodiscard]] std::filesystem::path preamble() const {
    return installation.includeFolder() / "hip/detail/preamble.h";
  }
  [[nodiscard]] std::string privateFile(const std::string &name) const {
    return installation.libraryFolder() / "hiptide" / name;
  }
  /// What any compiler needs to use the runtime's API.
  [[nodiscard]] Words apiOptions() const;
  /// They let the link, and then the program, find our libraries.
  [[nodiscard]] Words libraryFolderOptions() const;
  [[nodiscard]] Words runtimeLinkOptions() const;
  [[nodiscard]] Words lower(const LoweringOptions &options, const Words &bitcodeFiles, const std::string &output) const;
  /// For the containers of OpenMP's device code, which name their own target and options.
  [[nodiscard]] Words lowerOffloaded(const Words &files, const std::string &output) const;
  [[nodiscard]] Words amdAssembly(const LoweringOptions &options, const std::string &bitcodeFile,
                                  const std::string &output) const;
  [[nodiscard]] Words outline(const std::string &bitcodeFile, const std::string &output) const;

private:
  Installation installation;
  const CommandLine &line;
};

} // namespace hiptide::hipcc
