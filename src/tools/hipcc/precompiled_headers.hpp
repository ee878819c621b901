// Every pass starts with Clang's HIP headers and much of the C++ library, which take a second to parse. They are
// precompiled into the kernel cache, for each set of the options that can change their meaning.
//
// Projects give each target its own -D and -I, so those are left out. The headers serve a source only if none of its
// macros is a word in them, and none of its folders has a namesake of one.
#pragma once

#include "tools/hipcc/command_line.hpp"
#include "tools/hipcc/runner.hpp"

namespace hiptide::hipcc {

class PrecompiledHeaders {
public:
  /// Nothing if an option might change the headers in a way that is not known here.
  static std::optional<PrecompiledHeaders> forSource(const Argument &source, const CommandLine &line);

  /// Takes one or two of Clang's commands, made from `commonLine`. Gives for each the options that use its headers, or
  /// none.
  std::vector<Words> obtain(std::vector<Words> passes, Runner &runner) const;

  /// Whether Clang has failed because it cannot use them, as when another process has just trimmed the cache.
  static bool areBlamedIn(std::string_view messages);

  /// With only the options that shape the headers.
  CommandLine commonLine;

private:
  bool take(const Argument &option);

  Words macros;
  Words plainFolders; ///< Those of `-I`.
  Words folders;      ///< The others.
  bool hasOwnPrelude = false;
  bool startsWithRuntimeHeader = false;
};

} // namespace hiptide::hipcc
