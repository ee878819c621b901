#pragma once

#include "runtime/check/line_detail.hpp"

namespace hiptide::check {

/// The access of a wave whose lanes are scattered over 64 neighbouring elements, as in a sorting network or an FFT.
struct Cluster {
  static constexpr size_t maxLines = 8;

  size_t offset = 0; ///< Of the first element, which starts a line.
  uint64_t lanes = 0;
  Stamp stamp = 0; ///< Lane 0's, of a plain read or write.
  uint16_t site = 0;
  uint16_t bytesEach = 0;
  uint32_t runsBefore = 0; ///< In the log.
  std::array<uint8_t, 64> elementOfLane{};

  /// Fills in `elementOfLane`, where the first element is at `start` and each has `1 << shift` bytes. Gives a bit for
  /// each element that the `lanes` touch, or 0 if one of them has the address of none.
  uint64_t findElements(const std::array<uint64_t, 64> &addresses, uintptr_t start, unsigned shift);
};

/// The bytes of one line, as bits, for the elements that the lowest bits of `elements` name.
template <size_t bytes> uint64_t bytesOfElements(uint64_t elements) {
  static constexpr auto ofEight = [] {
    std::array<uint64_t, 256> table{};
    for (size_t set = 0; set < table.size(); ++set)
      for (size_t element = 0; element < 8; ++element)
        if ((set >> element & 1) != 0) table[set] |= bitsBetween(element * bytes, (element + 1) * bytes);
    return table;
  }();
  uint64_t bits = 0;
  for (size_t first = 0; first * bytes < lineBytes; first += 8)
    bits |= ofEight[elements >> first & 0xff] << first * bytes;
  return bits;
}

} // namespace hiptide::check
