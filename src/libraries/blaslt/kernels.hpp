#pragma once

#include "libraries/blaslt/problem.hpp"

namespace hiptide::blaslt {

/// Makes D from the bare product, which may be absent, or be D itself. `unrounded` gets D's values too, if it is
/// present.
void launchEpilogue(const Epilogue &epilogue, const View &product, const View &unrounded, hipStream_t stream);

/// Adds up each row of one matrix.
void launchSums(const View &matrix, int64_t rows, int64_t columns, const View &sums, hipStream_t stream);

} // namespace hiptide::blaslt
