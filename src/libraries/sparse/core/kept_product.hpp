#pragma once

namespace hiptide::sparse {

/// An algorithm of `rocsparse_spgemm` for hipSPARSE, whose callers have the values ready when the entries are counted.
/// cuSPARSE cannot count without multiplying, so the count may keep its product for the stage that would compute it.
inline constexpr int keepsProduct = 1;

} // namespace hiptide::sparse
