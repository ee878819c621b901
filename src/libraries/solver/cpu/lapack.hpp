#pragma once

#include "libraries/solver/core/steps.hpp"

#include <memory>

namespace hiptide::solver {

/// Does the steps of one item at once, on this thread.
class LapackEngine final : public Engine {
public:
  LapackEngine() : Engine(1) {}

  void move(const Move &move) override;
  void findZeroOnDiagonal(const Operand &matrix, const Operand &info) override;
  [[nodiscard]] bool hasWhole(const Problem &problem) const override;
  void run(const Problem &step) override;

private:
  void *allocate(size_t bytes) override;
  [[nodiscard]] bool hasRoomAfter(const Operand &matrix) const;
  void callLapack(const Problem &step);
  void findSomeEigenvalues(const Problem &step);

  alignas(64) std::byte nearby[2048]; ///< Spares small items the heap.
  size_t nearbyUsed = 0;
  std::vector<std::unique_ptr<std::byte[]>> allocations;
};

} // namespace hiptide::solver
