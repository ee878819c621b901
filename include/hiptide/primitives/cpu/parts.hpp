// The plan of the CPU's device-wide algorithms.
//
// A GPU's algorithms move small tiles through LDS, with barriers, and pass sums from block to block. A CPU is better
// served by a few long parts, each with one work-item that runs an ordinary loop. Such kernels also compile quickly.
#pragma once

#include <hiptide/primitives/call.hpp>

namespace hiptide {
namespace primitives {

/// A range of `items`, cut into `count` parts. The last parts may be short or empty.
struct Parts {
  __device__ Index begin(Index part) const { return lesser(part * length, items); }
  __device__ Index end(Index part) const { return begin(part + 1); }

  Index items;
  Index count;
  Index length;
};

/// The length of each part but the last is a multiple of `unit`.
inline Parts cut(Index items, Index count, Index unit = 1) {
  return {items, count, quotientRoundedUp(items, count * unit) * unit};
}

} // namespace primitives
} // namespace hiptide
