// Reductions and scans over a tile or a coalesced group. The operation need not be commutative.
#pragma once

#include <hip/detail/wave_groups.h>

namespace cooperative_groups {

#define HIPTIDE_COMBINER(name, expression)                                                                             \
  template <class Value> struct name {                                                                                 \
    HIPTIDE_DEVICE Value operator()(Value lhs, Value rhs) const { return expression; }                                 \
  };
HIPTIDE_COMBINER(plus, lhs + rhs)
HIPTIDE_COMBINER(less, (rhs < lhs ? rhs : lhs))
HIPTIDE_COMBINER(greater, (lhs < rhs ? rhs : lhs))
HIPTIDE_COMBINER(bit_and, (lhs & rhs))
HIPTIDE_COMBINER(bit_or, lhs | rhs)
HIPTIDE_COMBINER(bit_xor, lhs ^ rhs)
#undef HIPTIDE_COMBINER

template <unsigned Size, class Parent, class Value, class Combine>
HIPTIDE_DEVICE Value reduce(const thread_block_tile<Size, Parent> &tile, Value value, Combine combine) {
  // The last tile of a block may be short.
  if (thread_block::size() % Size != 0)
    return hiptide_detail::reduceLanes(tile.lanes() & hiptide_detail::activeLanes(), value, combine);
  return hiptide_detail::reduceAligned<Size>(value, combine);
}

template <class Value, class Combine>
HIPTIDE_DEVICE Value reduce(const coalesced_group &group, Value value, Combine combine) {
  return hiptide_detail::reduceLanes(group.lanes(), value, combine);
}

template <unsigned Size, class Parent, class Value, class Combine = plus<Value>>
HIPTIDE_DEVICE Value inclusive_scan(const thread_block_tile<Size, Parent> &tile, Value value, Combine combine = {}) {
#pragma unroll
  for (unsigned distance = 1; distance < Size; distance *= 2) {
    const Value earlier = tile.shfl_up(value, distance);
    if (tile.thread_rank() >= distance) value = combine(earlier, value);
  }
  return value;
}

template <class Value, class Combine = plus<Value>>
HIPTIDE_DEVICE Value inclusive_scan(const coalesced_group &group, Value value, Combine combine = {}) {
  return hiptide_detail::scanLanes(group.lanes(), value, combine);
}

/// The first thread gets `Value{}`.
template <class Group, class Value, class Combine = plus<Value>>
HIPTIDE_DEVICE Value exclusive_scan(const Group &group, Value value, Combine combine = {}) {
  const Value earlier = group.shfl_up(inclusive_scan(group, value, combine), 1);
  return group.thread_rank() == 0 ? Value{} : earlier;
}

} // namespace cooperative_groups
