#include "libraries/solver/cpu/lapack.hpp"

#include "libraries/solver/cpu/lapack_call.hpp"

#include <algorithm>
#include <climits>
#include <cmath>
#include <cstring>
#include <utility>

/// Calls the routine of that name, or of those names for real and complex types, in the type of `step`.
#define LAPACK(names, ...)                                                                                             \
  [&] {                                                                                                                \
    static const LapackRoutine routine names;                                                                          \
    LapackCall::make(routine, step.type, __VA_ARGS__);                                                                 \
  }()

namespace hiptide::solver {
namespace {

using enum Family;
using blas::Number;

char letterOf(rocblas_operation trans) { return "NTC"[trans - rocblas_operation_none]; }
char letterOf(rocblas_fill uplo) { return "UL"[uplo - rocblas_fill_upper]; }
char letterOf(rocblas_diagonal diag) { return "NU"[diag - rocblas_diagonal_non_unit]; }
char letterOf(rocblas_side side) { return "LR"[side - rocblas_side_left]; }
char letterOf(rocblas_svect job) { return "ASON"[job - rocblas_svect_all]; }
char letterOf(rocblas_erange range) { return "AVI"[range - rocblas_erange_all]; }
char letterOf(rocblas_evect evect) { return evect == rocblas_evect_original ? 'V' : 'N'; }
int64_t numberOf(rocblas_eform form) { return form - rocblas_eform_ax + 1; }

/// LAPACK would follow a wrong pivot out of the matrix.
void checkPivots(const Problem &step) {
  const auto *pivots = reinterpret_cast<const int32_t *>(step.pivots.data);
  for (int64_t row = 0; row < step.n; ++row)
    if (pivots[row] < 1 || pivots[row] > step.n)
      throw std::invalid_argument("the pivot " + std::to_string(pivots[row]) + " is not in the range from 1 to " +
                                  std::to_string(step.n));
}

/// LAPACK has no LU without pivots. This one factors the left half, updates the right half, and factors that. It gives
/// the `info`. As in rocSOLVER, a zero on the diagonal does not divide its column.
int64_t factorWithoutPivots(const Problem &step, const Operand &a) {
  const int64_t m = a.rows, n = a.columns;
  if (m == 1 || n == 1) {
    if (firstZeroOnDiagonal(corner(a, 1, 1), 0) != 0) return 1;
    if (m > 1) LAPACK(("trsm"), 'R', 'U', 'N', 'N', m - 1, n, Number(1), Matrix{a}, Matrix{a.block(1, m - 1)});
    return 0;
  }
  const int64_t half = std::min(m, n) / 2;
  const Operand upper = a.block(0, half, half, n - half), rest = a.block(half, m - half, half, n - half);
  const int64_t firstInfo = factorWithoutPivots(step, corner(a, m, half));
  LAPACK(("trsm"), 'L', 'L', 'N', 'U', half, n - half, Number(1), Matrix{a}, Matrix{upper});
  LAPACK(("gemm"), 'N', 'N', m - half, n - half, half, Number(-1), Matrix{a.block(half, m - half)}, Matrix{upper},
         Number(1), Matrix{rest});
  const int64_t secondInfo = factorWithoutPivots(step, rest);
  return firstInfo != 0 || secondInfo == 0 ? firstInfo : half + secondInfo;
}

void factorByCholesky(const Problem &step) {
  LAPACK(("potrf"), letterOf(step.uplo), step.n, Matrix{step.a}, step.info);
  int32_t &info = integerOf(step.info, 0);
  for (int32_t index = 0; index < (info != 0 ? info : step.n); ++index)
    if (hasNonFinitePivot(step.a, 0, index)) info = index + 1;
}

template <class Real> bool isFiniteAs(const Operand &matrix) {
  const int64_t parts = sizeOf(matrix.type) / int64_t(sizeof(Real));
  int nonFinite = 0;
  for (int64_t column = 0; column < matrix.columns; ++column) {
    const Real *reals = reinterpret_cast<const Real *>(matrix.data) + column * matrix.step * parts;
    const int64_t end = std::min(matrix.rows, column + matrix.below + 1) * parts;
    for (int64_t index = std::max<int64_t>(column - matrix.above, 0) * parts; index < end; ++index)
      nonFinite |= int(!std::isfinite(reals[index]));
  }
  return nonFinite == 0;
}

bool isFinite(const Operand &matrix) {
  if (!matrix.isPresent()) return true;
  return realOf(matrix.type) == Type::Float ? isFiniteAs<float>(matrix) : isFiniteAs<double>(matrix);
}

/// Given a NaN or an infinity, LAPACK's iterations may print an error or never end. Here they fail to converge.
bool refusesNonFinite(const Problem &step) {
  if (step.is(gesvd) ? isFinite(step.a)
                     : isFinite(triangle(step.a, step.uplo)) && isFinite(triangle(step.b, step.uplo)))
    return false;
  constexpr int bitsOfNan = 0xff;
  for (const Operand *output : {&step.d, &step.u, &step.v})
    for (int64_t column = 0; output->isPresent() && column < output->columns; ++column)
      std::memset(output->block(0, 1, column).data, bitsOfNan, output->rows * sizeOf(output->type));
  integerOf(step.info, 0) = 1;
  if (step.count.isPresent()) integerOf(step.count, 0) = 0;
  if (step.countOnHost != nullptr) *step.countOnHost = 0;
  return true;
}

/// Divide and conquer is much the faster, but gives both kinds of vectors or none, and its workspace of 4 n² numbers
/// must be counted in 32 bits.
void findSingularValues(const Problem &step) {
  const int64_t m = step.m, n = step.n;
  const Matrix a{step.a}, u{step.u}, v{step.v};
  if (step.u.isPresent() && step.v.isPresent() && 5 * double(n) * double(n + 2) + 2 * double(m) * double(n) < INT_MAX)
    return LAPACK(("gesdd"), letterOf(step.left), m, n, a, step.d, u, v, Work::Numbers,
                  Scratch{Work::Reals, 5 * n * (n + 1) + 2 * m * n}, Scratch{Work::Integers, 8 * n}, step.info);
  LAPACK(("gesvd"), letterOf(step.left), letterOf(step.right), m, n, a, step.d, u, v, Work::Numbers,
         Scratch{Work::Reals, 5 * n}, step.info);
}

} // namespace

void *LapackEngine::allocate(size_t bytes) {
  const size_t rounded = (bytes + 63) / 64 * 64;
  if (bytes > sizeof(nearby) - nearbyUsed)
    return allocations.emplace_back(std::make_unique_for_overwrite<std::byte[]>(bytes)).get();
  return nearby + std::exchange(nearbyUsed, nearbyUsed + rounded);
}

void LapackEngine::move(const Move &move) {
  // An adjoint reads along rows, so it takes few of them at a time.
  const int64_t rows = move.to.rows, band = move.takesAdjoint ? 64 : rows;
  for (int64_t first = 0; first < rows; first += band)
    for (int64_t column = 0; column < move.to.columns; ++column)
      moveRows(move, 0, column, first, std::min(rows, first + band));
}

void LapackEngine::findZeroOnDiagonal(const Operand &matrix, const Operand &info) {
  integerOf(info, 0) = firstZeroOnDiagonal(matrix, 0);
}

bool LapackEngine::hasWhole(const Problem &problem) const { return problem.is(getri) && problem.pivots.isPresent(); }

void LapackEngine::findSomeEigenvalues(const Problem &step) {
  const int64_t n = step.n, most = step.erange == rocblas_erange_index ? step.iu - step.il + 1 : n;
  const Operand vectors = temporary(step.type, n, step.wantsEigenvectors() ? most : 1);
  const Operand failures = temporary(Type::Int32, n);
  const char job = letterOf(step.evect), range = letterOf(step.erange), uplo = letterOf(step.uplo);
  const Scratch reals{Work::Reals, 7 * n}, integers{Work::Integers, 5 * n};
  integerOf(step.count, 0) = 0;
  if (step.is(syevx))
    LAPACK(("syevx", "heevx"), job, range, uplo, n, Matrix{step.a}, step.vl, step.vu, step.il, step.iu, step.abstol,
           step.count, step.d, Matrix{vectors}, Work::Numbers, reals, integers, failures, step.info);
  else
    LAPACK(("sygvx", "hegvx"), numberOf(step.eform), job, range, uplo, n, Matrix{step.a}, Matrix{step.b}, step.vl,
           step.vu, step.il, step.iu, step.abstol, step.count, step.d, Matrix{vectors}, Work::Numbers, reals, integers,
           failures, step.info);
  const int found = integerOf(step.count, 0);
  if (step.countOnHost != nullptr) *step.countOnHost = found;
  if (!step.wantsEigenvectors()) return;
  move({corner(step.a, n, found), vectors});
  const int unconverged = integerOf(step.info, 0);
  if (step.failures.isPresent() && unconverged > 0 && unconverged <= n)
    move({corner(step.failures, found, 1), failures});
}

/// Whether the column after the last can be read.
bool LapackEngine::hasRoomAfter(const Operand &matrix) const {
  constexpr uintptr_t pageBytes = 4096;
  const uintptr_t last = reinterpret_cast<uintptr_t>(matrix.block(matrix.rows - 1, 1, matrix.columns - 1).data);
  return last / pageBytes == (last + (matrix.step + 1) * sizeOf(matrix.type)) / pageBytes ||
         std::ranges::any_of(allocations, [&](const auto &own) { return own.get() == matrix.data; });
}

// The complex `gemv` of OpenBLAS 0.3.21 reads one element past its x, which LAPACK often takes from a row or a column
// of a matrix that it writes. Such a matrix is copied if that might fault. The three plain factorizations take their x
// from before the diagonal, or use the transposed `gemv`. Its `hemv` also goes past y, for which `hetrd` uses tau.
void LapackEngine::run(const Problem &step) {
  if (!isComplex(step.type) || step.is(getrf, potrf, geqrf)) return callLapack(step);
  constexpr std::array matrices = {&Problem::a, &Problem::b, &Problem::x, &Problem::u, &Problem::v, &Problem::tau};
  Problem safe = step;
  for (const auto member : matrices) {
    const bool isInput = member == &Problem::a && step.is(getrs, potrs, trsm, getri, ormqr, ormtr);
    if (isInput || (member == &Problem::tau && !step.is(sytrd))) continue;
    if ((step.*member).isPresent() && !hasRoomAfter(step.*member)) safe.*member = copyOf(step.*member);
  }
  callLapack(safe);
  for (const auto member : matrices)
    if ((safe.*member).data != (step.*member).data) move({step.*member, safe.*member});
}

void LapackEngine::callLapack(const Problem &step) {
  if ((step.findsEigenvalues() || step.is(gesvd)) && refusesNonFinite(step)) return;
  if (step.is(getrs, getri)) checkPivots(step);
  const int64_t m = step.m, n = step.n, k = step.k, nrhs = step.nrhs;
  const Matrix a{step.a}, b{step.b};
  const Operand &info = step.info, &tau = step.tau;
  const char trans = letterOf(step.trans), uplo = letterOf(step.uplo), side = letterOf(step.side);
  constexpr Work work = Work::Numbers;
  integerOf(info, 0) = 0; // OpenBLAS's own routines do not always set it.
  switch (step.family) {
  case getrf:
    if (step.pivots.isPresent()) return LAPACK(("getrf"), m, n, a, step.pivots, info);
    integerOf(info, 0) = int32_t(factorWithoutPivots(step, step.a));
    return;
  case getrs: return LAPACK(("getrs"), trans, n, nrhs, a, step.pivots, b, info);
  case getri: move({step.x, step.a}); return LAPACK(("getri"), n, Matrix{step.x}, step.pivots, work, info);
  case trtri: return LAPACK(("trtri"), uplo, letterOf(step.diag), n, a, info);
  case trsm: return LAPACK(("trsm"), 'L', uplo, trans, letterOf(step.diag), n, nrhs, Number(1), a, b);
  case potrf: return factorByCholesky(step);
  case potrs: return LAPACK(("potrs"), uplo, n, nrhs, a, b, info);
  case potri: return LAPACK(("potri"), uplo, n, a, info);
  case sytrf: return LAPACK(("sytrf"), uplo, n, a, step.pivots, work, info);
  case geqrf: return LAPACK(("geqrf"), m, n, a, tau, work, info);
  case orgqr: return LAPACK(("orgqr", "ungqr"), m, n, k, a, tau, work, info);
  // For few reflections these two put ones on A's diagonal for a while, which another stream might see.
  case ormqr: return LAPACK(("ormqr", "unmqr"), side, trans, m, n, k, Matrix{copyOf(step.a)}, tau, b, work, info);
  case ormtr: return LAPACK(("ormtr", "unmtr"), side, uplo, trans, m, n, Matrix{copyOf(step.a)}, tau, b, work, info);
  case sytrd: return LAPACK(("sytrd", "hetrd"), uplo, n, a, step.d, step.e, tau, work, info);
  case orgtr: return LAPACK(("orgtr", "ungtr"), uplo, n, a, tau, work, info);
  case syev:
    return LAPACK(("syevd", "heevd"), letterOf(step.evect), uplo, n, a, step.d, work, Work::Reals, Work::Integers,
                  info);
  case sygv:
    return LAPACK(("sygvd", "hegvd"), numberOf(step.eform), letterOf(step.evect), uplo, n, a, b, step.d, work,
                  Work::Reals, Work::Integers, info);
  case syevx:
  case sygvx: return findSomeEigenvalues(step);
  case gebrd: return LAPACK(("gebrd"), m, n, a, step.d, step.e, tau, step.tauP, work, info);
  case orgbr: return LAPACK(("orgbr", "ungbr"), side == 'L' ? 'Q' : 'P', m, n, k, a, tau, work, info);
  case gesvd: return findSingularValues(step);
  default: throw std::logic_error("LAPACK has no such step");
  }
}

} // namespace hiptide::solver
