#pragma once

#include <rccl/rccl.h>

#include <cstddef>
#include <span>

namespace hiptide::rccl {

/// Values are combined in the order of the ranks. Floats narrower than `float` are rounded once, at the end.
struct Reduction {
  ncclDataType_t type;
  ncclRedOp_t op;
  std::span<const std::byte *const> inputs; ///< One for each rank.
  const std::byte *factors;                 ///< Null, or one value for each rank.
  std::byte *output;                        ///< It may be one of the inputs.
  size_t count;
};

void reduce(const Reduction &reduction);

} // namespace hiptide::rccl
