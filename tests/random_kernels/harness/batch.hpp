// Builds cases with hipcc, many to a program, and runs them.
#pragma once

#include "generator/generator.hpp"

#include <filesystem>
#include <span>

namespace hiptide::random_kernels {

struct Configuration {
  std::string hipcc;
  std::vector<std::string> flags;
  unsigned idleShapes = 0;
};

struct Verdict {
  enum class Kind : uint8_t { Right, Wrong, Stopped, NotBuilt };
  Kind kind = Kind::Right;
  std::string message;
};

/// Writes a program that prints "ok" or "WRONG" for each case. Gives hipcc's complaint if it fails.
std::optional<std::string> buildBatch(std::span<const Case> cases, const Configuration &configuration,
                                      const std::filesystem::path &program);

/// One verdict for each case.
std::vector<Verdict> runBatch(std::span<const Case> cases, const Configuration &configuration);

/// A whole HIP program that runs the case and lists its wrong elements.
std::string reproducer(const Case &test, const Configuration &configuration);

} // namespace hiptide::random_kernels
