// What the definitions that are made from rocsolver.txt use.
#pragma once

#include "libraries/solver/api/submit.hpp"

#include <rocsolver/rocsolver.h>

namespace hiptide::solver {

struct RocsolverCall : Problem {
  using Problem::Problem;

  void set(rocblas_operation given) { trans = given; }
  void set(rocblas_fill given) { uplo = given; }
  void set(rocblas_side given) { side = given; }
  rocblas_status submit(rocblas_handle handle) { return solver::submit(handle, *this); }
};

/// Says that the routine is not implemented.
rocblas_status refuse(const char *name) noexcept;

} // namespace hiptide::solver
