// Where the reports go.
#pragma once

#include "tools/rocprof/profile.hpp"

#include <llvm/ADT/STLFunctionalExtras.h>
#include <llvm/Support/raw_ostream.h>

namespace hiptide::rocprof {

/// What the names of a process's files start with. Processes with the same one share their files.
std::string outputPrefix(const Options &options, const TracedProcess &process);

/// Throws now, rather than after a long run, if the files could not be written.
void checkOutput(const Options &options);

/// A set of files with one prefix. Each appears whole or not at all.
struct OutputFiles {
  void write(const std::string &suffix, llvm::function_ref<void(llvm::raw_ostream &)> print);

  std::string prefix;
  Words written{};
};

} // namespace hiptide::rocprof
