#include "libraries/solver/core/validate.hpp"

#include "libraries/blas/core/status.hpp"

#include <algorithm>
#include <climits>

namespace hiptide::solver {
namespace {

using enum Family;
using blas::require;

void requireIn(int value, int first, int last) {
  require(value >= first && value <= last, rocblas_status_invalid_value);
}
void requireSize(bool condition) { require(condition, rocblas_status_invalid_size); }

void checkEnums(const Problem &problem) {
  requireIn(problem.trans, rocblas_operation_none, rocblas_operation_conjugate_transpose);
  requireIn(problem.uplo, rocblas_fill_upper, rocblas_fill_lower);
  requireIn(problem.diag, rocblas_diagonal_non_unit, rocblas_diagonal_unit);
  requireIn(problem.side, rocblas_side_left, rocblas_side_right);
  requireIn(problem.storev, rocblas_column_wise, rocblas_row_wise);
  requireIn(problem.eform, rocblas_eform_ax, rocblas_eform_bax);
  requireIn(problem.erange, rocblas_erange_all, rocblas_erange_index);
  requireIn(problem.esort, rocblas_esort_none, rocblas_esort_ascending);
  requireIn(problem.left, rocblas_svect_all, rocblas_svect_none);
  requireIn(problem.right, rocblas_svect_all, rocblas_svect_none);
  require(problem.wantsEigenvectors() || problem.evect == rocblas_evect_none, rocblas_status_invalid_value);
  const int overwrites = int(problem.left == rocblas_svect_overwrite) + int(problem.right == rocblas_svect_overwrite);
  requireIn(overwrites, 0, problem.isJacobi ? 0 : 1);
  require(problem.is(getrs) || problem.trans == rocblas_operation_none || problem.trans == adjointFor(problem.type),
          rocblas_status_invalid_value);
}

void checkExtents(const Problem &problem) {
  const int64_t m = problem.m, n = problem.n, k = problem.k;
  const bool isLeft = problem.side == rocblas_side_left;
  requireSize(std::min({m, n, k, problem.nrhs, problem.batch}) >= 0 && problem.maxSweeps > 0);
  if (problem.is(orgqr)) requireSize(k <= n && n <= m);
  if (problem.is(ormqr)) requireSize(k <= (isLeft ? m : n));
  if (problem.is(orgbr)) requireSize(isLeft ? n <= m && n >= std::min(m, k) : m <= n && m >= std::min(n, k));
  if (problem.hasRank) requireSize(k <= problem.shorterSide() && (k > 0 || problem.isEmpty()));
  if (problem.erange == rocblas_erange_value) requireSize(problem.vl < problem.vu);
  if (problem.erange == rocblas_erange_index)
    requireSize(problem.il >= 1 && problem.iu >= 0 && problem.iu <= n && (n == 0 || problem.il <= problem.iu));
  require(std::max({m, n, problem.nrhs, problem.batch}) <= INT_MAX, rocblas_status_not_implemented);
}

enum class Use : uint8_t { Read, Written };

/// Gives operands their shapes, and checks their leading dimensions.
class Shaper {
public:
  explicit Shaper(Problem &problem) : problem(problem) {}

  void shapeAll() const {
    const int64_t m = problem.m, n = problem.n, shorter = problem.shorterSide();
    const int64_t offDiagonal = std::max<int64_t>(shorter - 1, 0);
    for (Operand *number : {&problem.info, &problem.count, &problem.sweeps, &problem.residual})
      vector(*number, problem.batch > 0 ? 1 : 0, Use::Written, realOf(problem.type));
    vector(problem.pivots, shorter, problem.is(getrs, getri) ? Use::Read : Use::Written);
    vector(problem.d, problem.hasRank ? problem.k : shorter, Use::Written, realOf(problem.type));
    vector(problem.e, problem.findsEigenvalues() ? n : offDiagonal, Use::Written, realOf(problem.type));
    vector(problem.tauP, shorter, Use::Written);
    vector(problem.failures, n, Use::Written);
    if (problem.is(ormqr, ormtr)) return shapeProduct();

    const bool keepsA = problem.is(getrs, potrs) || (problem.is(getri) && problem.x.isPresent()) || problem.hasRank ||
                        (problem.is(syev) && problem.isJacobi && !problem.wantsEigenvectors());
    matrix(problem.a, m, n, keepsA ? Use::Read : Use::Written);
    switch (problem.family) {
    case getrs:
    case gesv:
    case potrs:
    case posv:
    case gels: return shapeSystem();
    case getri: return matrix(problem.x, n, n, Use::Written);
    case orgqr: return vector(problem.tau, problem.k, Use::Read);
    case orgbr: return vector(problem.tau, std::min(problem.side == rocblas_side_left ? m : n, problem.k), Use::Read);
    case orgtr: return vector(problem.tau, offDiagonal, Use::Read);
    case sytrd: return vector(problem.tau, offDiagonal, Use::Written);
    case gesvd: return shapeSingularVectors();
    case syevx:
    case sygv:
    case sygvx: return shapeEigenproblem();
    default: return vector(problem.tau, shorter, Use::Written);
    }
  }

private:
  void matrix(Operand &operand, int64_t rows, int64_t columns, Use use) const {
    if (!operand.isPresent()) return;
    requireSize(operand.step >= rows);
    require(operand.step <= INT_MAX, rocblas_status_not_implemented);
    operand.rows = rows;
    operand.columns = columns;
    operand.isWritten = use == Use::Written;
    if (operand.type == Type::Unknown) operand.type = problem.type;
    if (operand.stride == packedStride) operand.stride = operand.step * columns;
  }

  void vector(Operand &operand, int64_t length, Use use, Type floating = Type::Unknown) const {
    if (operand.type == Type::Unknown) operand.type = floating;
    operand.step = length;
    matrix(operand, length, 1, use);
  }

  void shapeProduct() const {
    const int64_t order = problem.side == rocblas_side_left ? problem.m : problem.n;
    matrix(problem.a, order, problem.is(ormqr) ? problem.k : order, Use::Read);
    vector(problem.tau, problem.is(ormqr) ? problem.k : std::max<int64_t>(order - 1, 0), Use::Read);
    matrix(problem.b, problem.m, problem.n, Use::Written);
  }

  void shapeSystem() const {
    if (problem.x.data != nullptr && problem.x.data == problem.b.data) problem.x = {};
    if (!problem.x.isPresent()) return matrix(problem.b, std::max(problem.m, problem.n), problem.nrhs, Use::Written);
    matrix(problem.b, problem.m, problem.nrhs, Use::Read);
    matrix(problem.x, problem.n, problem.nrhs, Use::Written);
  }

  void shapeEigenproblem() const {
    const int64_t n = problem.n;
    matrix(problem.b, n, n, Use::Written);
    if (!problem.wantsEigenvectors()) problem.x = {};
    matrix(problem.x, n, problem.erange == rocblas_erange_index ? problem.iu - problem.il + 1 : n, Use::Written);
  }

  void shapeSingularVectors() const {
    const auto countOf = [&](rocblas_svect job, Operand &vectors, int64_t length) {
      requireSize(vectors.step >= 1);
      if (job == rocblas_svect_none || job == rocblas_svect_overwrite) vectors = {};
      if (problem.hasRank) return problem.k;
      return job == rocblas_svect_all ? length : problem.shorterSide();
    };
    const int64_t lefts = countOf(problem.left, problem.u, problem.m);
    const int64_t rights = countOf(problem.right, problem.v, problem.n);
    matrix(problem.u, problem.m, lefts, Use::Written);
    if (problem.givesPlainV)
      matrix(problem.v, problem.n, rights, Use::Written);
    else
      matrix(problem.v, rights, problem.n, Use::Written);
  }

  Problem &problem;
};

} // namespace

void validateSizes(Problem &problem) {
  if (!problem.is(getrf, geqrf, gelqf, orgqr, ormqr, gels, ormtr, gebrd, orgbr, gesvd)) problem.m = problem.n;
  if (problem.storev == rocblas_row_wise) problem.side = rocblas_side_right;
  if (problem.sweeps.isPresent()) problem.isJacobi = true;
  checkEnums(problem);
  checkExtents(problem);
  Shaper(problem).shapeAll();
}

void validatePointers(Problem &problem) {
  require(!problem.hasCountOnHost || problem.countOnHost != nullptr, rocblas_status_invalid_pointer);
  for (const auto member : Problem::operands) {
    Operand &operand = problem.*member;
    if (operand.rows == 0 || operand.columns == 0) operand = {};
    require(!operand.isPresent() || operand.data != nullptr, rocblas_status_invalid_pointer);
  }
  // It is only a workspace of the drivers.
  if (!problem.is(Family::gebrd, Family::sytrd)) problem.e = {};
}

} // namespace hiptide::solver
