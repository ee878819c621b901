#pragma once

#include "harness/batch.hpp"

namespace hiptide::random_kernels {

/// The smallest case that it finds, in at most `builds` runs of hipcc, that still fails in the given way.
Case shrink(Case failing, Verdict::Kind failure, const Configuration &configuration, unsigned builds);

} // namespace hiptide::random_kernels
