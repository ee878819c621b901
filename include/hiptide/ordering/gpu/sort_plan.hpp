// Lays out and launches the passes of a merge sort or a radix sort.
//
// The passes write to two sets of rows in turn. Where the outputs can hold entries they serve as one of those.
#pragma once

#include <hiptide/ordering/gpu/merge_sort.hpp>
#include <hiptide/ordering/gpu/radix_sort.hpp>
#include <hiptide/ordering/steps.hpp>

namespace hiptide::HIPTIDE_ORDERING {

template <class T, class Tie> class SortPlan : Plan<T, Tie> {
  using Base = Plan<T, Tie>;
  using Base::input, Base::k, Base::length, Base::outputs, Base::rows, Base::steps, Base::tuning;

public:
  explicit SortPlan(const Base &plan) : Base(plan) {}

  [[nodiscard]] unsigned tileCapacity() const { return Base::smallK / 8 * itemsPerMember; }

  [[nodiscard]] bool usesRadix(unsigned count) const {
    // Its counts would not fit in the workspace beside a second set of rows, or beside a short row.
    if (tieWords<Tie> != 0 || !outputsHoldEntries() || count <= radixTileSize) return false;
    // The sort of the tiles costs about two merges. With little data, a radix sort's many launches cost most.
    const float launchFactor = rows * count < tuning.manyElements ? 1.5F : 1;
    return static_cast<float>(mergesFor(count) + 2) >= tuning.mergesPerRadixPass * launchFactor * sizeof(T);
  }

  /// Sorts the input, and keeps the first k of each row.
  void sortRows() {
    prepare(length);
    sort(Entries<T>::of(input));
  }

  /// `select(rows)` puts the k best there.
  template <class Select> void sortBest(Select select) {
    prepare(k);
    // One block sorts a row where it lies, so the rows must lie as the outputs do.
    const Results<T> best = passes == 1 && !isRadix ? outputsAsEntries() : targetBefore(passes);
    select(best);
    sort(Entries<T>::of(best));
  }

  [[nodiscard]] size_t bytesToSortBest() const {
    const size_t padding = 32;
    if (usesRadix(k))
      return rows * (k * Base::entryBytes() + (divideUp(k, radixTileSize) + 1) * radixBins * 4) + padding;
    return mergesFor(k) == 0 ? 0 : rows * k * Base::entryBytes() + padding;
  }

private:
  /// Items may be too small for a position. Only whole sorts have them.
  [[nodiscard]] bool outputsHoldEntries() const {
    return outputs.companions.target == nullptr || outputs.companions.unitBytes >= sizeof(unsigned);
  }

  [[nodiscard]] Results<T> outputsAsEntries() const {
    return {outputs.values, {nullptr, outputs.companions.target, outputs.companions.unitBytes, 1}, outputs.inner, k};
  }

  [[nodiscard]] unsigned mergesFor(unsigned count) const { return bitWidth(divideUp(count, tileCapacity()) - 1); }

  void prepare(unsigned count) {
    isRadix = count == k && usesRadix(count);
    passes = isRadix ? sizeof(T) : mergesFor(count) + 1;
    const bool followsSelection = count < length;
    if (passes > 1 || (isRadix && followsSelection)) odd = Base::takeEntries(rows, count);
    if (count == k && outputsHoldEntries())
      even = {outputs.values, indicesAs(static_cast<unsigned *>(outputs.companions.target)), 1, k};
    else if (passes > 2)
      even = Base::takeEntries(rows, count);
  }

  /// Where to write if so many passes are still to come.
  [[nodiscard]] Results<T> targetBefore(unsigned passesLeft) const {
    if (passesLeft == 0) return outputs;
    return passesLeft % 2 == 0 ? even : odd;
  }

  void sort(const Entries<T> &entries) {
    if constexpr (tieWords<Tie> == 0)
      if (isRadix) return sortByDigits(entries);
    sortByMerges(entries);
  }

  void sortByMerges(const Entries<T> &entries) {
    const unsigned count = entries.length, tileSize = divideUp(count, 1U << (passes - 1));
    const unsigned teamSize = divideUp(tileSize, itemsPerMember), largestBlock = greater(Base::smallK / 8, waveSize);
    // Along another axis, a block reads whole sectors only if it takes several rows.
    const unsigned leastTeams = std::min<size_t>(entries.inner, 8);
    const unsigned block = lesser(powerOfTwoAtLeast(greater(teamSize * leastTeams, 128)), largestBlock);
    const unsigned teams = block / teamSize;
    const auto sortTilesOf = [&](auto item) {
      using Item = decltype(item);
      const size_t ldsBytes = teams * TileOf<T, Tie, Item>::ldsBytes(teamSize);
      steps.start(sortTiles<T, Tie, Item>,
                  {(rows + teams - 1) / teams, divideUp(count, tileSize), block, ldsBytes, entries.inner != 1}, input,
                  entries, Tiling{rows, tileSize, teamSize, teams}, k, targetBefore(passes - 1));
    };
    if (length <= packedPositions)
      sortTilesOf(ShortRowItemOf<T, Tie>{});
    else
      sortTilesOf(ItemOf<T, Tie>{});

    const unsigned mergeBlock = std::clamp(largestBlock, 2 * waveSize, 256U);
    for (unsigned pass = 1; pass < passes; ++pass) {
      const unsigned span = tileSize << (pass - 1),
                     tilesPerRun = divideUp(lesser(k, 2 * span), mergeBlock * itemsPerMember);
      const Results<T> target = targetBefore(passes - 1 - pass);
      steps.start(mergeRuns<T, Tie>,
                  {rows, divideUp(count, 2 * span) * tilesPerRun, mergeBlock, TileOf<T, Tie>::ldsBytes(mergeBlock),
                   target.inner != 1},
                  input, Entries<T>::of(targetBefore(passes - pass)), span, tilesPerRun, k, target);
    }
  }

  void sortByDigits(Entries<T> entries) {
    // The kernels for items serve without them too. NVIDIA's assembler gives others too many registers for two blocks.
    const Array<T, Items> keys{input.values, nullptr, input.inner, length, input.flip};
    const unsigned tiles = divideUp(k, radixTileSize);
    DigitCounts counts{nullptr, nullptr, tiles, std::clamp(countsPerRound / powerOfTwoAtLeast(tiles), 1U, radixBins)};
    counts.ofTiles = steps.template take<unsigned>(rows * radixBins * tiles);
    counts.totals = steps.template take<unsigned>(rows * radixBins);
    for (unsigned pass = 0; pass < passes; ++pass) {
      const unsigned bit = Format<T>::padding + pass * radixBits;
      const Digit digit{Format<T>::words - 1 - static_cast<int>(bit / 32), bit % 32, radixBits};
      const Results<T> target = targetBefore(passes - 1 - pass);
      const Steps::Grid grid{rows, tiles, radixBlock, 0, entries.inner != 1 || target.inner != 1};
      steps.start(countTileDigits<T>, grid, keys, entries, digit, counts);
      steps.start(sumDigitCounts<DigitCounts>, {rows, radixBins / counts.digitsPerSum, radixBins}, counts);
      steps.start(placeByDigit<T>, grid, keys, entries, digit, counts, target);
      entries = Entries<T>::of(target);
    }
  }

  bool isRadix = false;
  unsigned passes = 0;
  Results<T> odd{}, even{};
};

} // namespace hiptide::HIPTIDE_ORDERING
