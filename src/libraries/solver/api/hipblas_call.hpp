// What the definitions that are made from hipblas.txt use.
#pragma once

#include "libraries/solver/api/submit.hpp"

#include <hipblas/hipblas.h>

#include <string_view>

namespace hiptide::solver {

class HipblasCall : public Problem {
public:
  using Problem::Problem;

  void set(hipblasOperation_t given) { trans = rocblas_operation(given); }
  /// `*place` becomes minus the position of the first bad argument among `names`, or else 0.
  void reportBadArgument(int *place, const char *names);
  hipblasStatus_t submit(hipblasHandle_t handle);

private:
  [[nodiscard]] bool isBad(std::string_view parameter) const;
  [[nodiscard]] int positionOfBadArgument() const;

  int *badArgument = nullptr;
  const char *parameters = nullptr;
};

} // namespace hiptide::solver
