#pragma once

#include "reference/fault.hpp"

#include <map>

namespace hiptide::random_kernels {

struct Reference {
  std::vector<unsigned long long> memory; ///< After the launch, laid out by `globalLayout`.
  std::optional<Fault> fault;             ///< Points into the program. If it is set, `memory` is empty.
  /// For each `If` that ran, whether its condition was ever false and ever true.
  std::map<const Statement *, std::array<bool, 2>> outcomes = {};
};

/// Runs the program's launch, and checks on the way that the language allows only this result.
Reference interpret(const Program &program);

} // namespace hiptide::random_kernels
