// One call of any solver routine, or one step of it. The fields have LAPACK's names for their parameters.
#pragma once

#include "libraries/blas/core/operand.hpp"
#include "libraries/native/call.hpp"

#include <rocsolver/rocsolver-extra-types.h>

#include <array>

namespace hiptide::solver {

using blas::Operand;
using blas::Type;

// clang-format off
/// A family has the name of its member for real types.
enum class Family : uint8_t {
  getrf, getrs, getri, gesv, trtri, trsm,
  potrf, potrs, potri, posv, sytrf,
  geqrf, gelqf, orgqr, ormqr, gels,
  sytrd, orgtr, ormtr, syev, syevx, sygv, sygvx,
  gebrd, orgbr, gesvd
};
// clang-format on

struct Problem {
  HIPTIDE_SHARED Problem(const char *name, Family family, Type type);

  const char *name;
  Family family;
  Type type;

  int64_t m = 0, n = 0, k = 0, nrhs = 0, batch = 1;
  rocblas_operation trans = rocblas_operation_none;
  rocblas_fill uplo = rocblas_fill_upper;
  rocblas_diagonal diag = rocblas_diagonal_non_unit;
  rocblas_side side = rocblas_side_left; ///< For `orgbr`, left is Q and right is P.
  rocblas_evect evect = rocblas_evect_none;
  rocblas_eform eform = rocblas_eform_ax;
  rocblas_erange erange = rocblas_erange_all;
  rocblas_svect left = rocblas_svect_none, right = rocblas_svect_none;
  double vl = 0, vu = 0, abstol = 0;
  int64_t il = 0, iu = 0;

  // These are checked, and change nothing.
  rocblas_esort esort = rocblas_esort_ascending;
  rocblas_workmode workMode = rocblas_outofplace;
  rocblas_storev storev = rocblas_column_wise;
  int64_t maxSweeps = 1;

  bool isJacobi = false;    ///< It stands for one of Jacobi's methods.
  bool givesPlainV = false; ///< `gesvd` gives V, and not its adjoint.
  bool hasRank = false;     ///< `gesvd` gives only `k` singular values, and keeps A.
  bool hasCountOnHost = false;
  int *countOnHost = nullptr;

  // A vector is a matrix of one column. A routine lacks the operands that it has no parameters for.
  Operand a, b;
  Operand x;    ///< The solution, the inverse or the eigenvectors, if they do not take the place of A or B.
  Operand u, v; ///< Singular vectors.
  Operand d, e; ///< Eigenvalues or singular values, or two diagonals.
  Operand pivots, tau, tauP, failures;
  Operand info, count, residual, sweeps; ///< One number for each item.

  static constexpr std::array operands = {&Problem::a,     &Problem::b,        &Problem::x,        &Problem::u,
                                          &Problem::v,     &Problem::d,        &Problem::e,        &Problem::pivots,
                                          &Problem::tau,   &Problem::tauP,     &Problem::failures, &Problem::info,
                                          &Problem::count, &Problem::residual, &Problem::sweeps};

  template <class... Families> [[nodiscard]] bool is(Families... any) const { return ((family == any) || ...); }
  [[nodiscard]] bool findsEigenvalues() const { return family >= Family::syev && family <= Family::sygvx; }
  [[nodiscard]] bool wantsEigenvectors() const { return evect == rocblas_evect_original; }
  [[nodiscard]] int64_t shorterSide() const { return m < n ? m : n; }
  /// There is nothing to factor or to solve.
  [[nodiscard]] bool isEmpty() const;
  /// One item of the batch. The host must be able to read any lists of pointers.
  [[nodiscard]] Problem item(int64_t index) const;
};

/// Stands for the stride of items that follow each other with no gap.
inline constexpr int64_t packedStride = INT64_MIN;

// What the APIs make of their arguments. `validate` adds the shape, and the type of floating-point elements.
HIPTIDE_SHARED Operand array(const void *data, int64_t leading = 0, int64_t stride = packedStride);
HIPTIDE_SHARED Operand array(const int32_t *data, int64_t leading = 0, int64_t stride = packedStride);
HIPTIDE_SHARED Operand array(const int64_t *data, int64_t leading = 0, int64_t stride = packedStride);
HIPTIDE_SHARED Operand list(const void *pointers, int64_t leading);
template <class T> Operand arrayUnlessNull(const T *data, int64_t leading, int64_t stride = packedStride) {
  return data != nullptr ? array(data, leading, stride) : Operand();
}

/// The upper left part of a matrix.
Operand corner(Operand matrix, int64_t rows, int64_t columns);
Operand triangle(Operand matrix, rocblas_fill uplo);
/// The transpose for real types, and the conjugate transpose for complex ones.
rocblas_operation adjointFor(Type type);

/// The memory that is known before the call runs: all but what lists point to.
std::vector<native::Access> accessesOf(const Problem &problem);

} // namespace hiptide::solver
