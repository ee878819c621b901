// Shrinks each row to the best element of each group of 32 neighbours, as fast as memory can be read.
//
// A wave reads 8 lines, in each of which a lane has four neighbours and keeps the best. Reducing a line across the 8
// lanes of a group would take three shuffles. But after the first, half of the lanes would only repeat the others, so
// they take another line instead:
//
//     line 0:  a0 a1 a2 a3
//     line 1:  b0 b1 b2 b3      ->      max(a0,a1)  max(b0,b1)  max(a2,a3)  max(b2,b3)
//
// That makes about one shuffle for each line, and leaves each lane with the best of one group.
#pragma once

#include <hiptide/ordering/arrays.hpp>
#include <hiptide/ordering/block.hpp>

namespace hiptide::HIPTIDE_ORDERING {

inline constexpr unsigned groupSize = 32;
inline constexpr unsigned membersPerLane = 4, lanesPerGroup = groupSize / membersPerLane;
/// The elements that one wave reads.
inline constexpr unsigned stretchSize = groupSize * waveSize;

/// Level 0 is the input, and each other level has the maxima of the one below. Those lie one after another.
template <class T, class Tie> struct Levels {
  Array<T, Tie> input;
  size_t rows;
  typename Format<T>::Bits *values;
  Tie *ties;
  unsigned top;

  [[nodiscard]] constexpr unsigned lengthOf(unsigned level) const {
    return ((input.length - 1) >> (bitWidth(groupSize - 1) * level)) + 1;
  }

  [[nodiscard]] constexpr size_t startOf(unsigned level) const {
    size_t start = 0;
#pragma nounroll
    for (unsigned below = 1; below < level; ++below) start += rows * lengthOf(below);
    return start;
  }

  [[nodiscard]] HIPTIDE_DEVICE Array<T, Tie> rowOf(unsigned level, size_t row) const {
    if (level == 0) return input.from(row);
    const size_t start = startOf(level) + row * lengthOf(level);
    Array<T, Tie> maxima{values + start, nullptr, 1, lengthOf(level), input.flip};
    if constexpr (tieWords<Tie> != 0) maxima.ties = ties + start;
    return maxima;
  }
};

/// What a GPU needs to read a lane's members at once.
template <class T> inline constexpr size_t membersAlignment = lesser(membersPerLane * sizeof(T), 16);

/// Lane `i` gets the best that its run of `Lines` lanes holds of line `i % Lines`.
template <unsigned Lines, size_t Alignment, class T, class Tie>
HIPTIDE_DEVICE ScoreOf<T, Tie> foldLines(const Array<T, Tie> &row, size_t start) {
  if constexpr (Lines == 1) {
    struct alignas(Alignment) Members {
      typename Format<T>::Bits bits[membersPerLane];
    };
    const size_t first = start + size_t{laneIndex()} * membersPerLane;
    const Members members = *reinterpret_cast<const Members *>(row.values + first);
    ScoreOf<T, Tie> best = ScoreOf<T, Tie>::worst();
#pragma unroll
    for (unsigned member = 0; member < membersPerLane; ++member)
      best = better(best, row.scoreOf(members.bits[member], first + member));
    return best;
  } else {
    constexpr unsigned half = Lines / 2;
    const ScoreOf<T, Tie> first = foldLines<half, Alignment>(row, start);
    const ScoreOf<T, Tie> second = foldLines<half, Alignment>(row, start + size_t{half} * membersPerLane * waveSize);
    const bool keepsFirst = (laneIndex() & half) == 0;
    return better(pick(keepsFirst, first, second), pick(keepsFirst, second, first).inLane(laneIndex() ^ half));
  }
}

/// Lane `i` gets the best of group `i`.
template <class T, class Tie> HIPTIDE_DEVICE ScoreOf<T, Tie> foldStretch(const Array<T, Tie> &row, size_t start) {
  constexpr unsigned groupsInLine = waveSize / lanesPerGroup;
  const ScoreOf<T, Tie> best = reinterpret_cast<uintptr_t>(row.values) % membersAlignment<T> == 0
                                   ? foldLines<lanesPerGroup, membersAlignment<T>>(row, start)
                                   : foldLines<lanesPerGroup, sizeof(T)>(row, start);
  return best.inLane(laneIndex() / groupsInLine + laneIndex() % groupsInLine * lanesPerGroup);
}

/// Makes the top level.
template <class T, class Tie> __global__ void findGroupMaxima(Share share, Levels<T, Tie> levels) {
  const Array<T, Tie> row = levels.rowOf(levels.top - 1, share.row());
  const unsigned groups = divideUp(row.length, groupSize);
  const unsigned stretch = share.part() * waveCount() + waveIndex();
  const auto write = [&](unsigned group, const ScoreOf<T, Tie> &best) {
    const size_t to = levels.startOf(levels.top) + share.row() * groups + group;
    levels.values[to] = Format<T>::decode(best.word, row.flip);
    if constexpr (tieWords<Tie> != 0)
      levels.ties[to] = static_cast<Tie>(Format<Tie>::decode(best.word + Format<T>::words, -1));
  };

  if (row.inner == 1 && stretch < row.length / stretchSize) {
    write(stretch * waveSize + laneIndex(), foldStretch(row, size_t{stretch} * stretchSize));
  } else if (const unsigned group = stretch * waveSize + laneIndex(); group < groups) {
    ScoreOf<T, Tie> best = ScoreOf<T, Tie>::worst();
#pragma nounroll
    for (unsigned member = 0; member < groupSize; ++member)
      best = better(best, row.scoreAt(lesser(group * groupSize + member, row.length - 1) * row.inner));
    write(group, best);
  }
}

} // namespace hiptide::HIPTIDE_ORDERING
