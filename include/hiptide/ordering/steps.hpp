// What the plans for both devices share: the job as kernels see it, the workspace, and the launches.
#pragma once

#include <hiptide/ordering/job.hpp>
#include <hiptide/ordering/tuning.hpp>

#include <algorithm>
#include <utility>

namespace hiptide::HIPTIDE_ORDERING {

/// A plan goes through the same steps to count the bytes of its workspace and to launch its kernels.
class Steps {
public:
  /// These only count.
  explicit Steps(const Tuning &tuning) : tuning(tuning) {}
  Steps(const Tuning &tuning, void *workspace, hipStream_t stream)
      : tuning(tuning), launches(true), workspace(static_cast<char *>(workspace)), stream(stream) {}

  template <class Element> Element *take(size_t count) {
    const size_t offset = std::exchange(usedBytes, usedBytes + (count * sizeof(Element) + 7) / 8 * 8);
    return launches ? reinterpret_cast<Element *>(workspace + offset) : nullptr;
  }

  struct Grid {
    size_t rows;
    unsigned blocksPerRow;
    unsigned blockSize;
    size_t ldsBytes = 0;
    bool rowsTakeTurns = false;
  };

  template <class... Parameters> void start(void (*kernel)(Share, Parameters...), Grid grid, Parameters... arguments) {
    const size_t rowsAtOnce = std::max(1U, lesser(tuning.maxWorkItems / grid.blockSize, INT_MAX) / grid.blocksPerRow);
    for (size_t row = 0; launches && row < grid.rows && error == hipSuccess; row += rowsAtOnce) {
      const auto rows = static_cast<unsigned>(std::min(rowsAtOnce, grid.rows - row));
      Share share{row, rows, grid.blocksPerRow, grid.rowsTakeTurns};
      void *addresses[] = {&share, &arguments...};
      error = hipLaunchKernel(reinterpret_cast<const void *>(kernel), rows * grid.blocksPerRow, grid.blockSize,
                              addresses, grid.ldsBytes, stream);
    }
  }

  const Tuning &tuning;
  const bool launches = false;
  size_t usedBytes = 0;
  hipError_t error = hipSuccess;

private:
  char *workspace = nullptr;
  hipStream_t stream = nullptr;
};

/// For a job that is not empty.
template <class T, class Tie> struct Plan {
  using Bits = typename Format<T>::Bits;

  Plan(const Job<T> &job, Steps &steps)
      : steps(steps), tuning(steps.tuning), rows(job.rowCount()), length(job.rows.length), k(job.k),
        smallK(tuning.smallK / (rankWords<T, Tie> == 2 ? 1 : 2)), needsOrder(job.needsOrder),
        input{reinterpret_cast<const Bits *>(job.input), static_cast<const Tie *>(job.companions.source),
              job.rows.inner, length, job.largest ? 0 : -1},
        outputs{reinterpret_cast<Bits *>(job.values), job.companions, job.rows.inner, k} {}

  [[nodiscard]] bool hasSmallK() const { return k <= smallK && k <= length / 2; }

  /// Of an entry that holds the outputs in use.
  [[nodiscard]] size_t entryBytes() const {
    return (outputs.values != nullptr ? sizeof(Bits) : 0) + (outputs.companions.target != nullptr ? 4 : 0);
  }

  /// What docs/topk.md allows the workspace.
  [[nodiscard]] size_t allowedBytes() const {
    if (length <= 1024) return 0;
    return hasSmallK() ? rows * length * (sizeof(Bits) + 4 * tieWords<Tie>) / 31 : rows * length * 2 * entryBytes();
  }

  /// Dense rows of entries in the workspace.
  Results<T> takeEntries(size_t rowCount, unsigned count) {
    Bits *values = outputs.values != nullptr ? steps.take<Bits>(rowCount * count) : nullptr;
    unsigned *positions = outputs.companions.target != nullptr ? steps.take<unsigned>(rowCount * count) : nullptr;
    return {values, indicesAs(positions), 1, count};
  }

  Steps &steps;
  const Tuning &tuning;
  const size_t rows;
  const unsigned length, k, smallK;
  const bool needsOrder;
  const Array<T, Tie> input;
  const Results<T> outputs;
};

} // namespace hiptide::HIPTIDE_ORDERING
