// Two ways for a block to multiply matrices: in registers, and with the matrix instructions.
#pragma once

#include <hiptide/tile/shape.hpp>
#include <hiptide/tile/team.hpp>

#include <hip/detail/matrix_products.h>

namespace hiptide::tiles::detail {

template <class T, unsigned Down, unsigned Across> struct Matrix {
  static constexpr unsigned down = Down, across = Across;
  T *data;

  HIPTIDE_DEVICE T &operator()(unsigned row, unsigned column) const { return data[row * Down + column * Across]; }
  HIPTIDE_DEVICE Matrix from(unsigned row, unsigned column) const { return {&(*this)(row, column)}; }
};

constexpr unsigned patchRowsFor(unsigned m, unsigned n) {
  if (m % 8 == 0 && m * n >= 2048) return 8;
  return m % 4 == 0 && m * n >= 256 ? 4 : 1;
}

/// Calls `finish(top, left, forEachSum)` for each patch of the product of `a`, which is M by K, and `b`.
/// `forEachSum(body)` calls `body(sum, down, across)`, counting from there. Each element sums its terms in order.
template <class Sum, unsigned M, unsigned N, unsigned K, class A, class B, class Finish>
HIPTIDE_DEVICE void multiplyInRegisters(A a, B b, Finish finish) {
  // A work-item keeps a patch of sums in registers, so that each element that it reads serves several. Neighbours take
  // neighbouring columns, and a wave shares its reads of `a`. Small products get small patches, which leave work for
  // more of the block.
  constexpr unsigned patchRows = patchRowsFor(M, N);
  constexpr unsigned patchColumns = N % 64 == 0 && M * N >= 4096 ? 64 / warpSize : 1;
  constexpr unsigned patchesAcross = N / patchColumns;
  Team::dealInLoop(M / patchRows * patchesAcross, [&](unsigned patch) {
    const unsigned top = patch / patchesAcross * patchRows, left = patch % patchesAcross;
    // Each access is then a constant distance from one of a few addresses.
    const A rows = a.from(top, 0);
    const B columns = b.from(0, left);
    Sum sums[patchRows * patchColumns] = {};
    const auto forEachSum = [&](auto body) __attribute__((always_inline)) {
      forEachAxis<patchRows * patchColumns>([&](auto each) {
        [[clang::always_inline]] body(sums[each], each / patchColumns, each % patchColumns * patchesAcross);
      });
    };
    for (unsigned term = 0; term < K; ++term)
      forEachSum(
          [&](Sum &sum, unsigned i, unsigned j) { sum += plain<Sum>(rows(i, term)) * plain<Sum>(columns(term, j)); });
    [[clang::always_inline]] finish(top, left, forEachSum);
  });
}

constexpr unsigned instructionSide = 16;

/// The bits of 16-bit reals that are `Step` apart.
template <unsigned Count, unsigned Step, class T> HIPTIDE_DEVICE auto neighbours(const T *first) {
  hiptide_detail::LaneShare<unsigned short, Count> terms;
  if (Step == 1 && reinterpret_cast<uintptr_t>(first) % sizeof terms == 0)
    __builtin_memcpy(&terms, __builtin_assume_aligned(first, sizeof terms), sizeof terms);
  else
    forEachAxis<Count>([&](auto term) { terms.elements[term] = bitsOf(first[term * Step]); });
  return terms;
}

/// The same for 16-bit reals, with whole waves, and with extents that are multiples of `instructionSide`.
template <unsigned M, unsigned N, unsigned K, class A, class B, class Finish>
HIPTIDE_DEVICE void multiplyWithInstructions(A a, B b, Finish finish) {
  using namespace hiptide_detail;
  using T = std::decay_t<decltype(a(0, 0))>;
  constexpr unsigned side = instructionSide;
  // A lane holds so many neighbouring terms of a row of `a` and of a column of `b`, and so many rows of a column of
  // sums.
  constexpr unsigned held = side * side / warpSize;
  constexpr MatrixType type = std::is_same_v<T, __half> ? MatrixType::Half : MatrixType::Bfloat;
  using Instruction =
      MatrixProduct<warpSize == 64 ? MatrixLayout::Mfma : MatrixLayout::Gfx12, type, type, side, side, side>;
  // A wave takes a patch of squares, so that each factor serves several.
  constexpr unsigned down = M % (2 * side) == 0 ? 2 : 1, across = N % (2 * side) == 0 && M * N >= 4096 ? 2 : 1;
  constexpr unsigned patchesAcross = N / (across * side), patches = M / (down * side) * patchesAcross;

  const unsigned line = Team::lane() % side, part = Team::lane() / side * held;
#pragma nounroll
  for (unsigned patch = Team::wave(); patch < patches; patch += Team::waves()) {
    const unsigned top = patch / patchesAcross * down * side, left = patch % patchesAcross * across * side;
    const A rows = a.from(top + line, part);
    // The squares of a patch take turns along its rows, so a lane's columns are neighbours, and are moved together.
    const B columns = b.from(part, left + line * across);
    LaneShare<float, held> sums[down * across] = {};
    for (unsigned term = 0; term < K; term += side) {
      LaneShare<unsigned short, held> second[across];
      if constexpr (B::down == 1) {
        forEachAxis<across>([&](auto column) { second[column] = neighbours<held, 1>(&columns(term, column)); });
      } else {
        forEachAxis<held>([&](auto row) {
          const auto pair = neighbours<across, B::across>(&columns(term + row, 0));
          forEachAxis<across>([&](auto column) { second[column].elements[row] = pair.elements[column]; });
        });
      }
      forEachAxis<down * across>([&](auto each) {
        const auto first = neighbours<held, A::across>(&rows(each / across * side, term));
        sums[each] = Instruction::add(first, second[each % across], sums[each]);
      });
    }
    [[clang::always_inline]] finish(top + part, left + line * across, [&](auto body) __attribute__((always_inline)) {
      forEachAxis<down * across * held>([&](auto each) {
        constexpr unsigned column = each % across, row = each / across % held, band = each / across / held;
        [[clang::always_inline]] body(sums[band * across + column].elements[row], band * side + row, column);
      });
    });
  }
}

} // namespace hiptide::tiles::detail
