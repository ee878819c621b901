// The tree that this tool belongs to. It is found from the tool's own path, so the tree can be moved.
#pragma once

#include <filesystem>
#include <string>

namespace hiptide {

struct Installation {
  std::filesystem::path prefix;

  static Installation ofThisTool();

  [[nodiscard]] std::filesystem::path includeFolder() const { return prefix / "include"; }
  [[nodiscard]] std::filesystem::path libraryFolder() const { return prefix / "lib"; }
  /// Holds `clang` and `clang++`, which are hipcc under the names that build systems look for.
  [[nodiscard]] std::filesystem::path clangFolder() const { return prefix / "llvm" / "bin"; }
  [[nodiscard]] std::filesystem::path compiler() const;
};

/// The system's Clang 22. Throws `std::runtime_error` if it is not installed.
std::string clangPath();

/// The same for flang 22.
std::string flangPath();

/// The HIP release that we behave like, such as "7.1.0-hiptide".
std::string hipVersion();
std::string hiptideVersion();

} // namespace hiptide
