// How kernels read rows and write results. `Tie` is the type of the given indices, or `void` if there are none.
// It is `Items` if there are none, but items go with the keys.
#pragma once

#include <hiptide/ordering/numbers.hpp>
#include <hiptide/ordering/rank.hpp>

#include <cstddef>

namespace hiptide::HIPTIDE_ORDERING {

struct Items {};

template <class Tie> inline constexpr int tieWords = sizeof(Tie) / sizeof(int);
template <> inline constexpr int tieWords<Items> = 0;
template <> inline constexpr int tieWords<void> = 0;

template <class T, class Tie> inline constexpr int rankWords = Format<T>::words + tieWords<Tie> + 1;
template <class T, class Tie> using RankOf = Rank<rankWords<T, Tie>>;
/// A rank without its position.
template <class T, class Tie> using ScoreOf = Rank<rankWords<T, Tie> - 1>;

HIPTIDE_DEVICE size_t startOfRow(size_t row, unsigned length, size_t inner) {
  if (__builtin_expect(inner == 1, true)) return row * length;
  return row / inner * length * inner + row % inner;
}

/// Rows of elements, each `inner` elements from the one before.
template <class T, class Tie> struct Array {
  using Bits = typename Format<T>::Bits;

  const Bits *values;
  const Tie *ties;
  size_t inner;
  unsigned length;
  int flip;

  /// The same array, starting at one of its rows.
  [[nodiscard]] HIPTIDE_DEVICE Array from(size_t row) const {
    Array moved = *this;
    const size_t start = startOfRow(row, length, inner);
    moved.values += start;
    if constexpr (tieWords<Tie> != 0) moved.ties += start;
    return moved;
  }

  [[nodiscard]] HIPTIDE_DEVICE ScoreOf<T, Tie> scoreOf(Bits bits, [[maybe_unused]] size_t offset) const {
    ScoreOf<T, Tie> score;
    Format<T>::encode(bits, flip, score.word);
    if constexpr (tieWords<Tie> != 0) Format<Tie>::encode(ties[offset], -1, score.word + Format<T>::words);
    return score;
  }
  [[nodiscard]] HIPTIDE_DEVICE ScoreOf<T, Tie> scoreAt(size_t offset) const { return scoreOf(values[offset], offset); }
  [[nodiscard]] HIPTIDE_DEVICE RankOf<T, Tie> rankAt(unsigned position) const {
    return scoreAt(position * inner).at(position);
  }
};

/// What goes out beside each value: its position, or what another array holds at that position.
struct Companions {
  const void *source; ///< Null for positions.
  void *target;       ///< Null if they are left out.
  unsigned unitBytes; ///< 1, 2, 4 or 8.
  unsigned units;     ///< In each companion.

  HIPTIDE_DEVICE void write(size_t to, size_t from, unsigned position) const {
    if (source == nullptr) {
      if (unitBytes == 4) static_cast<uint32_t *>(target)[to] = position;
      if (unitBytes == 8) static_cast<uint64_t *>(target)[to] = position;
      return;
    }
    if (unitBytes == 1) copy<uint8_t>(to, from);
    if (unitBytes == 2) copy<uint16_t>(to, from);
    if (unitBytes == 4) copy<uint32_t>(to, from);
    if (unitBytes == 8) copy<uint64_t>(to, from);
  }

private:
  template <class Unit> HIPTIDE_DEVICE void copy(size_t to, size_t from) const {
#pragma nounroll
    for (unsigned unit = 0; unit < units; ++unit)
      static_cast<Unit *>(target)[to * units + unit] = static_cast<const Unit *>(source)[from * units + unit];
  }
};

/// Where rows of results go: the caller's outputs, or the workspace.
template <class T> struct Results {
  using Bits = typename Format<T>::Bits;

  Bits *values; ///< Null if they are left out.
  Companions companions;
  size_t inner;
  unsigned length;

  /// One row of the results.
  struct Row {
    /// Writes the element that was at `position` of its row of the input.
    HIPTIDE_DEVICE void write(unsigned place, unsigned position, Bits value) const {
      const size_t to = start + place * inner;
      if (values != nullptr) values[to] = value;
      if (companions.target != nullptr) companions.write(to, inputStart + position * inputInner, position);
    }

    Bits *values;
    Companions companions;
    size_t start, inner, inputStart, inputInner;
  };

  template <class Tie> [[nodiscard]] HIPTIDE_DEVICE Row rowFor(const Array<T, Tie> &input, size_t row) const {
    // Loops that copy companions may let lanes meet, and on NVIDIA the whole kernel then takes a slower form.
    Companions known = companions;
    if constexpr (std::is_void_v<Tie>) known.source = nullptr;
    return {values,     known, startOfRow(row, length, inner), inner, startOfRow(row, input.length, input.inner),
            input.inner};
  }
};

/// Rows that a step reads: the input, or results of an earlier step, which hold only the outputs that are in use.
/// Entries that tie lie in the order of their positions.
template <class T> struct Entries {
  using Bits = typename Format<T>::Bits;

  const Bits *values;        ///< If null, the input has them.
  const unsigned *positions; ///< If null, an entry's place is its position, or else none is wanted.
  unsigned positionWords;    ///< 2 in an array of 64-bit indices.
  size_t inner;
  unsigned length;

  template <class Tie> static Entries of(const Array<T, Tie> &input) {
    return {input.values, nullptr, 1, input.inner, input.length};
  }
  static Entries of(const Results<T> &results) {
    const Companions &positions = results.companions;
    return {results.values, static_cast<const unsigned *>(positions.target), positions.unitBytes / 4, results.inner,
            results.length};
  }

  [[nodiscard]] HIPTIDE_DEVICE Entries from(size_t row) const {
    Entries moved = *this;
    const size_t start = startOfRow(row, length, inner);
    if (values != nullptr) moved.values += start;
    if (positions != nullptr) moved.positions += start * positionWords;
    return moved;
  }
};

/// A launch gives each row the same number of blocks, and may cover only some of the rows.
struct Share {
  size_t firstRow;
  unsigned rows;
  unsigned blocksPerRow;
  /// Rows that share cache lines should be read at the same time.
  bool rowsTakeTurns;

  [[nodiscard]] HIPTIDE_DEVICE size_t row() const {
    return firstRow + (rowsTakeTurns ? blockIdx.x % rows : blockIdx.x / blocksPerRow);
  }
  [[nodiscard]] HIPTIDE_DEVICE unsigned part() const {
    return rowsTakeTurns ? blockIdx.x / rows : blockIdx.x % blocksPerRow;
  }
  /// For a launch with one block for each row.
  [[nodiscard]] HIPTIDE_DEVICE size_t block() const { return firstRow + blockIdx.x; }
};

} // namespace hiptide::HIPTIDE_ORDERING
