#include "runtime/cpu/transfer.hpp"

#include "runtime/core/arithmetic.hpp"
#include "runtime/cpu/tuning.hpp"

#include <algorithm>
#include <cstring>

namespace hiptide::cpu {
namespace {

struct Position {
  size_t x, y, z;
  [[nodiscard]] std::byte *in(const Rows &rows) const { return rows.start + z * rows.slicePitch + y * rows.pitch + x; }
};

/// Calls `visit(position, bytes)` for each part of a row in the given pieces of `box`.
void forEachRun(const Box &box, uint64_t firstPiece, uint64_t count, auto visit) {
  const size_t begin = firstPiece * transferPieceBytes;
  const size_t row = begin / box.width;
  Position at{begin % box.width, row % box.height, row / box.height};
  for (size_t left = std::min(box.bytes() - begin, count * transferPieceBytes); left > 0; at.x = 0) {
    const size_t bytes = std::min(left, box.width - at.x);
    visit(at, bytes);
    left -= bytes;
    if (++at.y == box.height) at = {0, 0, at.z + 1};
  }
}

/// Pieces of one row that overlaps itself would overwrite each other's source.
bool overlaps(const Copy &copy) {
  const auto [low, high] = std::minmax(copy.to.start, copy.from.start);
  return copy.box.bytes() == copy.box.width && low + copy.box.width > high;
}

void repeat(std::byte *to, size_t bytes, uint32_t pattern) {
  const size_t whole = bytes / sizeof pattern * sizeof pattern;
  for (size_t offset = 0; offset < whole; offset += sizeof pattern) std::memcpy(to + offset, &pattern, sizeof pattern);
  std::memcpy(to + whole, &pattern, bytes - whole);
}

} // namespace

uint64_t pieceCount(const Copy &copy) { return overlaps(copy) ? 1 : divideUp(copy.box.bytes(), transferPieceBytes); }
uint64_t pieceCount(const Fill &fill) { return divideUp(fill.box.bytes(), transferPieceBytes); }

void transfer(const Copy &copy, uint64_t firstPiece, uint64_t count) {
  if (overlaps(copy)) count = divideUp(copy.box.bytes(), transferPieceBytes);
  forEachRun(copy.box, firstPiece, count,
             [&](const Position &at, size_t bytes) { std::memmove(at.in(copy.to), at.in(copy.from), bytes); });
}

void transfer(const Fill &fill, uint64_t firstPiece, uint64_t count) {
  const uint32_t pattern = fill.valueBytes == 2 ? (fill.value & 0xffff) * 0x10001 : fill.value;
  forEachRun(fill.box, firstPiece, count, [&](const Position &at, size_t bytes) {
    if (fill.valueBytes == 1)
      std::memset(at.in(fill.to), static_cast<int>(fill.value), bytes);
    else
      repeat(at.in(fill.to), bytes, pattern);
  });
}

} // namespace hiptide::cpu
