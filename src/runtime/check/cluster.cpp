#include "runtime/check/cluster.hpp"

#include "runtime/check/vector_units.hpp"

namespace hiptide::check {
namespace {

HIPTIDE_FOR_EACH_VECTOR_UNIT uint64_t elementsAt(const uint64_t *__restrict addresses, uint64_t lanes, uint64_t start,
                                                 unsigned shift, uint8_t *__restrict elementOfLane) {
  uint64_t elements = 0;
  uint64_t allDistances = 0;
#pragma clang loop vectorize_width(8) interleave_count(1)
  for (uint64_t lane = 0; lane < 64; ++lane) {
    const uint64_t distance = addresses[lane] - start;
    const bool isActive = (lanes & uint64_t{1} << lane) != 0;
    allDistances |= isActive ? distance : 0;
    elements |= isActive ? uint64_t{1} << (distance >> shift) % 64 : 0;
    elementOfLane[lane] = distance >> shift;
  }
  return (allDistances & ~(uint64_t{63} << shift)) == 0 ? elements : 0;
}

} // namespace

uint64_t Cluster::findElements(const std::array<uint64_t, 64> &addresses, uintptr_t start, unsigned shift) {
  return elementsAt(addresses.data(), lanes, start, shift, elementOfLane.data());
}

} // namespace hiptide::check
