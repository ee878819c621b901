#pragma once

#include "model/program.hpp"

namespace hiptide::random_kernels {

/// A program with one right answer, and the global memory that is that answer.
struct Case {
  Program program;
  std::vector<unsigned long long> expected;
};

/// The same seed and wave size always give the same case.
Case generate(uint64_t seed, unsigned waveSize);

} // namespace hiptide::random_kernels
