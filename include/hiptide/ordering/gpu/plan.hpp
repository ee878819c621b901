// Chooses how a GPU does a job, and launches its kernels.
#pragma once

#include <hiptide/ordering/gpu/block_select.hpp>
#include <hiptide/ordering/gpu/few_best.hpp>
#include <hiptide/ordering/gpu/grid_select_plan.hpp>
#include <hiptide/ordering/gpu/sort_plan.hpp>

namespace hiptide::HIPTIDE_ORDERING {

template <class T, class Tie> class GpuPlan : Plan<T, Tie> {
  using Base = Plan<T, Tie>;
  using Base::input, Base::k, Base::length, Base::outputs, Base::rows, Base::steps, Base::tuning;

public:
  using Base::Base;

  void walk() {
    if (k == length && !Base::needsOrder) return copyAll();
    if (const unsigned teamSize = teamForFewBest(); teamSize != 0) return takeOneByOne(teamSize);
    SortPlan<T, Tie> sorter(*this);
    if (length <= sorter.tileCapacity() && prefersSort()) return sorter.sortRows();
    if (Base::hasSmallK() && suitsOneBlock()) return selectInBlocks();

    const bool sortsNearlyAll = k > length - length / 4 && !sorter.usesRadix(length);
    if (k == length || sortsNearlyAll) return sorter.sortRows();
    GridSelectPlan<T, Tie> selector(*this);
    const size_t allowed = Base::allowedBytes();
    if (selector.fitInto(allowed - std::min(allowed, sorter.bytesToSortBest()))) {
      if (!Base::needsOrder) return selector.select(outputs);
      return sorter.sortBest([&](const Results<T> &best) { selector.select(best); });
    }
    if (Base::hasSmallK()) return selectInBlocks();
    sorter.sortRows();
  }

private:
  /// It leaves room for the static part, and for what the compiler adds.
  static constexpr size_t mostLdsBytes = 56 << 10;

  void copyAll() {
    steps.start(takeAll<T, Tie>, {(rows * length + copyBlock - 1) / copyBlock, 1, copyBlock}, input, rows * length,
                outputs);
  }

  /// 0 if another way is faster.
  [[nodiscard]] unsigned teamForFewBest() const {
    if (k > tuning.mostFewBest || k > greater(1, length / 8)) return 0;
    // Along another axis, a wave reads whole sectors only if it takes several rows.
    const unsigned largest = waveSize / powerOfTwoAtLeast(std::min<size_t>(input.inner, 8));
    unsigned size = lesser(greater(1U << bitWidth(length - 1) / 2 >> 1, powerOfTwoAtLeast(k)), largest);
    while (size < largest && size * 8 < length && rows * size < tuning.workItemsToFill) size *= 2;
    const bool isBusy = rows * size >= tuning.workItemsToFill / 2;
    const bool suits = isBusy ? length / size <= 1024 : length / size <= 128 && k <= tuning.mostFewBest / 2;
    return suits && k <= size ? size : 0;
  }

  void takeOneByOne(unsigned teamSize) {
    constexpr unsigned block = 128, width = 4;
    const bool hasWholeUnits = input.inner == 1 && length % width == 0 &&
                               reinterpret_cast<uintptr_t>(input.values) % alignof(Neighbours<T, width>) == 0;
    steps.start(hasWholeUnits ? takeFewBest<T, Tie, width> : takeFewBest<T, Tie, 1>,
                {(rows * teamSize + block - 1) / block, 1, block}, input, rows, teamSize, outputs);
  }

  [[nodiscard]] bool prefersSort() const {
    const size_t perResult = tuning.sortedLengthPerResult + (length <= tuning.longestCheapSort ? 1 : 0);
    return !Base::hasSmallK() || length <= tuning.longestSortedRow || length <= k * perResult;
  }

  [[nodiscard]] Levels<T, Tie> chooseLevels() const {
    const unsigned longestKept = tuning.longestWithoutMaxima / (rows >= tuning.manyRows ? 4 : 1);
    Levels<T, Tie> levels{input, rows, nullptr, nullptr, 0};
    while (levels.lengthOf(levels.top) > longestKept &&
           levels.lengthOf(levels.top) / groupSize >= size_t{k} * tuning.leastGroupsPerResult)
      ++levels.top;
    return levels;
  }

  /// At the level that has the most.
  [[nodiscard]] unsigned candidatesOf(const Levels<T, Tie> &levels) const {
    return greater(levels.lengthOf(levels.top), levels.top > 0 ? k * groupSize : 0);
  }

  [[nodiscard]] bool suitsOneBlock() const {
    const size_t most = tuning.mostCandidatesForBlock;
    return candidatesOf(chooseLevels()) <= most + most * rows / tuning.rowsForBlocks;
  }

  void selectInBlocks() {
    Levels<T, Tie> levels = chooseLevels();
    levels.values = steps.template take<typename Base::Bits>(levels.startOf(levels.top + 1));
    if constexpr (tieWords<Tie> != 0) levels.ties = steps.template take<Tie>(levels.startOf(levels.top + 1));
    for (unsigned level = 1; steps.launches && level <= levels.top; ++level)
      findMaxima(steps, levels.arrayOf(level - 1), rows, groupSize, levels.maximaOf(level));

    const unsigned capacity = lesser(divideUp(2 * k, waveSize) * waveSize, Base::smallK / 8 * itemsPerMember);
    const bool mostlySorts = capacity > maxCountedBy(tuning.largestBlock) && candidatesOf(levels) <= 4 * capacity;
    // Fewer waves have less to tell each other, but must fill the GPU. A multiprocessor holds two blocks of half the
    // largest size, and only one of that size, which also sorts more slowly.
    const unsigned largest =
        tuning.largestBlock / (rows * tuning.largestBlock > tuning.workItemsToFill || mostlySorts ? 2 : 1);
    const auto toFill = static_cast<unsigned>(std::min<size_t>(tuning.workItemsToFill / rows, tuning.largestBlock));
    const unsigned wanted = greater(toFill - toFill / 4, candidatesOf(levels) / 64);
    const unsigned useful = std::min({wanted, divideUp(candidatesOf(levels), membersPerLane), largest});
    const unsigned least =
        capacity <= maxCountedBy(waveSize) ? waveSize : greater(divideUp(capacity, itemsPerMember), 2 * waveSize);
    const unsigned block = powerOfTwoAtLeast(greater(useful, least));
    const size_t ldsBytes = selectionLdsBytes<T, Tie>(capacity, block);
    if constexpr (std::is_void_v<Tie>) {
      const size_t rowBytes = size_t{length} * sizeof(T);
      if (input.inner != 1 && levels.top == 0 && rowBytes <= tuning.mostStagedBytes &&
          ldsBytes + rowBytes <= mostLdsBytes)
        return steps.start(selectInStagedRow<T>, {rows, 1, block, ldsBytes + rowBytes}, input, capacity, outputs);
    }
    steps.start(length <= packedPositions ? selectInBlock<T, Tie, ShortRowItemOf<T, Tie>>
                                          : selectInBlock<T, Tie, ItemOf<T, Tie>>,
                {rows, 1, block, ldsBytes}, levels, capacity, outputs);
  }
};

} // namespace hiptide::HIPTIDE_ORDERING
