#pragma once

#include "libraries/sparse/core/problem.hpp"

namespace hiptide::sparse {

/// For what cuSPARSE cannot do: copies the problem's arrays to the host, calls `work`, and copies the results back.
void stageOnHost(Problem problem, void *cudaStream, const std::function<void(Problem &)> &work);

} // namespace hiptide::sparse
