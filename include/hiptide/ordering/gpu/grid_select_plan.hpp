// Lays out and launches the steps of grid_select.hpp.
#pragma once

#include <hiptide/ordering/gpu/copies.hpp>
#include <hiptide/ordering/gpu/grid_select.hpp>
#include <hiptide/ordering/steps.hpp>

namespace hiptide::HIPTIDE_ORDERING {

template <class T, class Tie>
void findMaxima(Steps &steps, Array<T, Tie> source, size_t rows, unsigned size, Maxima<T, Tie> maxima) {
  constexpr unsigned block = 2 * waveSize;
  if (source.inner == 1)
    steps.start(findGroupMaxima<T, Tie>, {rows, divideUp(source.length, block * groupSize), block}, source, size,
                maxima);
  else
    steps.start(findStridedMaxima<T, Tie>, {(rows * maxima.length + block - 1) / block, 1, block}, source, rows, size,
                maxima);
}

template <class T, class Tie> class GridSelectPlan : Plan<T, Tie> {
  using Base = Plan<T, Tie>;
  using Base::input, Base::k, Base::length, Base::rows, Base::steps, Base::tuning;
  using Selection = GridSelection<T, Tie>;

public:
  explicit GridSelectPlan(const Base &plan) : Base(plan) {}

  /// Chooses the fastest form that needs at most so much workspace. Gives whether there is one.
  bool fitInto(size_t bytes) {
    const bool groupsPay = rows * length >= tuning.leastElementsForGroups && k <= length / listedGroupSize / 3;
    for (const Form each : {Form::Groups, Form::DenseCopy, Form::Plain}) {
      if (each == Form::Groups && !groupsPay) continue;
      if (each == Form::DenseCopy && (input.inner == 1 || !std::is_void_v<Tie> || Base::hasSmallK())) continue;
      for (const unsigned bits : {maxDigitBits, 8U}) {
        form = each;
        digitBits = bits;
        Steps counting(tuning);
        launch(counting, {});
        if (counting.usedBytes <= bytes) return true;
      }
    }
    return false;
  }

  void select(const Results<T> &best) const { launch(steps, best); }

private:
  /// What the steps read: the best groups, a dense copy of rows along another axis than the last, or the input.
  enum class Form { Groups, DenseCopy, Plain };

  Array<T, Tie> denseCopy(Steps &steps) const {
    auto *dense = steps.take<typename Base::Bits>(rows * length);
    const size_t bundles = rows / input.inner * ((input.inner + rowsPerCopier - 1) / rowsPerCopier);
    if constexpr (std::is_void_v<Tie>)
      steps.start(makeDense<T>, {bundles, divideUp(length, copyBlock), copyBlock, 0, true}, input, dense);
    return {dense, nullptr, 1, length, input.flip};
  }

  void launch(Steps &steps, const Results<T> &best) const {
    const size_t binsEach = rows * digitCount() << digitBits, bins = form == Form::Groups ? 2 * binsEach : binsEach;
    auto *histograms = steps.take<unsigned>(bins);
    steps.start(clearWords<unsigned>, {(bins + gridSelectBlock - 1) / gridSelectBlock, 1, gridSelectBlock}, histograms,
                bins);
    if (form != Form::Groups)
      return selectAmong(steps, form == Form::DenseCopy ? denseCopy(steps) : input, nullptr, histograms, best, length);

    Maxima<T, Tie> maxima{nullptr, nullptr, divideUp(length, listedGroupSize)};
    maxima.values = steps.take<typename Base::Bits>(rows * maxima.length);
    if constexpr (tieWords<Tie> != 0) maxima.ties = steps.take<Tie>(rows * maxima.length);
    auto *groups = steps.take<unsigned>(rows * k);
    findMaxima(steps, input, rows, listedGroupSize, maxima);
    selectAmong(steps, maxima.asArray(input.flip), nullptr, histograms, {nullptr, indicesAs(groups), 1, k},
                maxima.length);
    selectAmong(steps, input, groups, steps.launches ? histograms + binsEach : nullptr, best, k * listedGroupSize);
  }

  void selectAmong(Steps &steps, const Array<T, Tie> &array, const unsigned *groups, unsigned *histograms,
                   const Results<T> &best, unsigned candidates) const {
    const unsigned rounds = divideUp(candidates, candidatesPerRound);
    const auto blocksToFill = static_cast<unsigned>((tuning.workItemsToFill / gridSelectBlock + rows - 1) / rows);
    const unsigned roundsPerBlock = divideUp(rounds, greater(blocksToFill, 1)),
                   blocks = divideUp(rounds, roundsPerBlock);
    Selection selection{array,        groups,          k,          candidates, roundsPerBlock * candidatesPerRound,
                        digitCount(), 1U << digitBits, histograms, nullptr,    nullptr};
    selection.bounds = steps.take<Bounds<ScoreOf<T, Tie>>>(rows * selection.steps);
    selection.counts = steps.take<uint2>(rows * blocks);

    const Steps::Grid grid{rows, blocks, gridSelectBlock, 0, array.inner != 1};
    Digit previous{};
    unsigned step = 0;
    forEachDigit([&](Digit digit) {
      steps.start(countOpenDigits<T, Tie>, grid, selection, step++, previous, digit);
      previous = digit;
    });
    steps.start(countSelected<T, Tie>, grid, selection, previous);
    steps.start(writeSelected<T, Tie>, grid, selection, best);
  }

  /// From the top down.
  template <class Visit> void forEachDigit(Visit visit) const {
    for (int word = 0; word < rankWords<T, Tie> - 1; ++word) {
      const unsigned lowest = word == 0 ? Format<T>::padding : 0;
      for (unsigned top = 32; top > lowest;) {
        const unsigned bits = lesser(digitBits, top - lowest);
        top -= bits;
        visit(Digit{word, top, bits});
      }
    }
  }

  [[nodiscard]] unsigned digitCount() const {
    unsigned count = 0;
    forEachDigit([&](Digit) { ++count; });
    return count;
  }

  Form form = Form::Plain;
  unsigned digitBits = maxDigitBits;
};

} // namespace hiptide::HIPTIDE_ORDERING
