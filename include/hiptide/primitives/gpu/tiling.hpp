// The plan of the GPU's scan, selection and radix sort.
//
// The libraries' kernels were tuned for much slower memory, and hold their items in registers. These keep a large tile
// in LDS, and seldom cross lanes, which costs most where NVIDIA's warps stand in for 64 lanes. Each wave of a block has
// one stretch of the tile, which it reads in rows.
#pragma once

#include <hiptide/primitives/call.hpp>

namespace hiptide {
namespace primitives {

constexpr unsigned waveLanes = 1U << HIPTIDE_LOG_WAVE_SIZE;

/// Whether LDS can hold whole tiles of each type, with no constructor run.
template <class... Items>
constexpr bool fitTiles = ((std::is_trivially_copyable<Items>::value &&
                            std::is_trivially_default_constructible<Items>::value && sizeof(Items) <= 16) &&
                           ...);

/// Each group of `Lanes` work-items has `Rows` neighbouring rows.
template <unsigned WorkItems, unsigned Rows, unsigned Lanes = waveLanes> struct Tiling {
  static constexpr unsigned workItems = WorkItems;
  static constexpr unsigned rows = Rows;
  static constexpr unsigned lanes = Lanes;
  static constexpr unsigned groups = WorkItems / Lanes;
  static constexpr unsigned items = WorkItems * Rows;

  HIPTIDE_DEVICE static unsigned group() { return threadIdx.x / Lanes; }
  HIPTIDE_DEVICE static unsigned lane() { return threadIdx.x % Lanes; }
  HIPTIDE_DEVICE static unsigned groupStart() { return group() * Lanes * Rows; }
  HIPTIDE_DEVICE static unsigned place(unsigned row) { return groupStart() + lane() + row * Lanes; }

  /// The block's tile of a range of `count` items.
  HIPTIDE_DEVICE static Index first() { return Index{blockIdx.x} * items; }
  HIPTIDE_DEVICE static unsigned size(Index count) { return static_cast<unsigned>(lesser(count - first(), items)); }

  /// Calls `work(row, place)` for this work-item's places below `size`. In a full tile no test keeps the loads apart.
  template <class Work> HIPTIDE_DEVICE static void forEachPlace(unsigned size, Work work) {
    if (size == items) {
#pragma unroll
      for (unsigned row = 0; row < Rows; ++row) work(row, place(row));
    } else {
#pragma unroll
      for (unsigned row = 0; row < Rows; ++row)
        if (place(row) < size) work(row, place(row));
    }
  }
};

/// How many items of a size take as much room as `words` of four bytes.
constexpr unsigned rowsFor(size_t itemBytes, unsigned words) {
  return static_cast<unsigned>(itemBytes <= 4 ? words : 4 * words / itemBytes);
}

HIPTIDE_DEVICE void synchronizeWave() { hiptide_detail::synchronizeAmong(hiptide_detail::wholeWave()); }
HIPTIDE_DEVICE uint64_t lanesWhere(bool vote) { return hiptide_detail::voteAmong(hiptide_detail::wholeWave(), vote); }

template <class T> HIPTIDE_DEVICE T valueInLane(T value, int lane) {
  return hiptide_detail::readLaneAmong(hiptide_detail::wholeWave(), value, lane);
}

/// Gives each lane from `firstLane` on the sum of the values from that lane to its own.
template <class Sum, class Combine> HIPTIDE_DEVICE Sum scanWave(Sum sum, Combine &combine, int firstLane = 0) {
#pragma unroll
  for (int distance = 1; distance < int{waveLanes}; distance *= 2) {
    Sum earlier = valueInLane(sum, hiptide_detail::upSource(distance, waveLanes));
    if (hiptide_detail::laneId() - distance >= firstLane) sum = combine(earlier, sum);
  }
  return sum;
}

struct Plus {
  template <class Number> __device__ Number operator()(Number first, Number second) const { return first + second; }
};

// Blocks tell each other all that they must in single words, so they need no fence.
HIPTIDE_DEVICE void post(uint64_t &word, uint64_t value) {
  __hip_atomic_store(&word, value, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
}
HIPTIDE_DEVICE uint64_t peek(uint64_t &word) {
  return __hip_atomic_load(&word, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
}

} // namespace primitives
} // namespace hiptide
