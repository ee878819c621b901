#include "libraries/solver/core/steps.hpp"

#include <algorithm>
#include <utility>

namespace hiptide::solver {
namespace {

using enum Family;

class Steps {
public:
  Steps(const Problem &problem, Engine &engine) : problem(problem), engine(engine) {}

  void takeAll() {
    for (const Operand *zero : {&problem.residual, &problem.sweeps, &problem.failures}) clear(*zero);
    if (problem.isEmpty()) return finishEmpty();
    const Operand givenPivots = narrow(problem.pivots), givenInfo = narrow(problem.info);
    if (!canFail()) clear(std::exchange(problem.info, {}));
    if (!problem.info.isPresent()) problem.info = engine.temporary(Type::Int32, 1);
    dispatch();
    if (givenPivots.type == Type::Int64 && givenPivots.isWritten) engine.move({givenPivots, problem.pivots});
    if (givenInfo.type == Type::Int64) engine.move({givenInfo, problem.info});
  }

private:
  [[nodiscard]] bool canFail() const {
    return !problem.is(getrs, potrs, geqrf, gelqf, orgqr, ormqr, sytrd, orgtr, ormtr, gebrd, orgbr);
  }

  void clear(const Operand &operand) {
    if (operand.isPresent()) engine.move({operand});
  }

  /// Puts 32-bit integers in the place of 64-bit ones, and gives what was there.
  Operand narrow(Operand &integers) {
    const Operand given = integers;
    if (given.type != Type::Int64) return given;
    integers = engine.temporary(Type::Int32, given.rows);
    if (!given.isWritten) engine.move({integers, given});
    return given;
  }

  Operand adjointOf(const Operand &matrix) {
    const Operand adjoint = engine.temporary(matrix.type, matrix.columns, matrix.rows);
    engine.move({.to = adjoint, .from = matrix, .takesAdjoint = true});
    return adjoint;
  }

  /// A step on `a`, whose `info` is of no interest.
  Problem stepOn(Family family, const Operand &a) {
    Problem step = problem;
    step.family = family;
    step.a = a;
    step.m = a.rows;
    step.n = a.columns;
    step.b = step.x = {};
    if (!unreadInfo.isPresent()) unreadInfo = engine.temporary(Type::Int32, 1);
    step.info = unreadInfo;
    return step;
  }

  void deliverUnlessSingular(const Operand &result, const Operand &place) {
    engine.move({.to = place, .from = result, .unless = problem.info});
  }
  [[nodiscard]] const Operand &placeOfSolution() const { return problem.x.isPresent() ? problem.x : problem.b; }

  void finishEmpty() {
    clear(problem.info);
    clear(problem.count);
    if (problem.countOnHost != nullptr) *problem.countOnHost = 0;
    if (problem.is(gels)) clear(placeOfSolution());
  }

  void dispatch() {
    switch (problem.family) {
    case gesv: return factorAndSolve(getrf, getrs);
    case posv: return factorAndSolve(potrf, potrs);
    case getri: return invert();
    case potri:
    case trtri: return invertTriangle();
    case gels: return solveLeastSquares();
    case orgqr:
    case orgbr:
    case orgtr: return formReflections();
    case ormtr: return problem.tau.isPresent() ? engine.run(problem) : void();
    case gelqf:
    case gebrd:
    case sytrd: return reduce();
    case syevx:
    case sygvx: return findSomeEigenvalues();
    case gesvd: return findSingularValues();
    default:
      if (problem.is(syev) && !problem.a.isWritten) problem.a = engine.copyOf(problem.a);
      return engine.run(problem);
    }
  }

  void factorAndSolve(Family factoring, Family solving) {
    Problem factor = problem;
    factor.family = factoring;
    factor.b = factor.x = {};
    engine.run(factor);
    Problem system = stepOn(solving, problem.a);
    system.b = engine.copyOf(problem.b);
    engine.run(system);
    deliverUnlessSingular(system.b, placeOfSolution());
  }

  void invert() {
    const bool isInPlace = !problem.x.isPresent();
    if (isInPlace) problem.x = engine.temporary(problem.type, problem.n, problem.n);
    if (engine.hasWhole(problem)) {
      engine.run(problem);
    } else {
      engine.findZeroOnDiagonal(problem.a, problem.info);
      engine.move({.to = problem.x, .setsUnitDiagonal = true});
      Problem system = stepOn(getrs, problem.a);
      system.b = problem.x;
      system.nrhs = problem.n;
      problem.pivots.isPresent() ? engine.run(system) : solveWithTriangles(system, engine);
    }
    if (isInPlace) deliverUnlessSingular(problem.x, problem.a);
  }

  void invertTriangle() {
    const bool isUnit = problem.diag == rocblas_diagonal_unit;
    isUnit ? clear(problem.info) : engine.findZeroOnDiagonal(problem.a, problem.info);
    const Problem step = stepOn(problem.family, engine.copyOf(problem.a));
    engine.run(step);
    Operand place = triangle(problem.a, problem.uplo);
    if (isUnit) (problem.uplo == rocblas_fill_upper ? place.below : place.above) = -1;
    deliverUnlessSingular(step.a, place);
  }

  /// With F = QR for the taller of A and its adjoint, the system is either F X = B, or F' X = B of least norm.
  void solveLeastSquares() {
    if (!problem.x.isPresent() && engine.hasWhole(problem)) return engine.run(problem);
    const bool isWide = problem.m < problem.n;
    Problem factor = stepOn(geqrf, isWide ? adjointOf(problem.a) : problem.a);
    const int64_t longer = factor.m, shorter = factor.n, nrhs = problem.nrhs;
    factor.tau = engine.temporary(problem.type, shorter);
    engine.run(factor);
    if (isWide) engine.move({.to = problem.a, .from = factor.a, .takesAdjoint = true});

    Problem reflect = factor;
    reflect.family = ormqr;
    reflect.b = engine.temporary(problem.type, longer, nrhs);
    reflect.n = nrhs;
    reflect.k = shorter;
    Problem substitute = stepOn(trsm, corner(factor.a, shorter, shorter));
    substitute.b = corner(reflect.b, shorter, nrhs);
    engine.findZeroOnDiagonal(substitute.a, problem.info);

    const bool isOverdetermined = (problem.trans == rocblas_operation_none) != isWide;
    reflect.trans = isOverdetermined ? adjointFor(problem.type) : rocblas_operation_none;
    substitute.trans = isOverdetermined ? rocblas_operation_none : adjointFor(problem.type);
    if (!isOverdetermined) clear(reflect.b);
    engine.move({isOverdetermined ? reflect.b : substitute.b, problem.b});
    engine.run(isOverdetermined ? reflect : substitute);
    engine.run(isOverdetermined ? substitute : reflect);
    deliverUnlessSingular(reflect.b, placeOfSolution());
  }

  void formReflections() {
    problem.tau.isPresent() ? engine.run(problem) : engine.move({.to = problem.a, .setsUnitDiagonal = true});
  }

  /// The reflections of a matrix's rows are those of its adjoint's columns.
  void reduce() {
    if (!problem.e.isPresent() && !problem.is(gelqf)) problem.e = engine.temporary(realOf(problem.type), 1);
    if (!problem.tau.isPresent()) problem.tau = engine.temporary(problem.type, 1);
    if (!problem.is(gelqf) && problem.m >= problem.n) return engine.run(problem);
    Problem step = stepOn(problem.is(gelqf) ? geqrf : gebrd, adjointOf(problem.a));
    if (problem.is(gebrd)) std::swap(step.tau, step.tauP);
    engine.run(step);
    engine.move({.to = problem.a, .from = step.a, .takesAdjoint = true});
  }

  void findSomeEigenvalues() {
    if (!problem.count.isPresent()) problem.count = engine.temporary(Type::Int32, 1);
    const Operand vectors = std::exchange(problem.x, {});
    engine.run(problem);
    if (vectors.isPresent()) engine.move({.to = vectors, .from = problem.a, .columnLimit = problem.count});
  }

  /// If A = U S V', then A' = V S U'.
  void findSingularValues() {
    struct Output {
      rocblas_svect job;
      Operand place;
      bool takesAdjoint = false;
    };
    const int64_t shorter = problem.shorterSide();
    Output left{problem.left, problem.u}, right{problem.right, problem.v, problem.givesPlainV};
    if (left.job == rocblas_svect_overwrite) left.place = corner(problem.a, problem.m, shorter);
    if (right.job == rocblas_svect_overwrite) right.place = corner(problem.a, shorter, problem.n);

    Operand tall = problem.a;
    if (problem.m < problem.n) {
      tall = adjointOf(problem.a);
      std::swap(left, right);
      left.takesAdjoint = !left.takesAdjoint;
      right.takesAdjoint = !right.takesAdjoint;
    } else if (problem.hasRank) {
      tall = engine.copyOf(problem.a);
    }

    Problem step = stepOn(gesvd, tall);
    step.info = problem.info;
    const auto roomFor = [&](const Output &output, int64_t rows, int64_t columns) {
      const bool suits = !output.takesAdjoint && output.job != rocblas_svect_overwrite && !problem.hasRank;
      return suits || !output.place.isPresent() ? output.place : engine.temporary(problem.type, rows, columns);
    };
    step.u = roomFor(left, step.m, left.job == rocblas_svect_all ? step.m : shorter);
    step.v = roomFor(right, shorter, shorter);
    step.left = left.job == rocblas_svect_overwrite ? rocblas_svect_singular : left.job;
    step.right = right.job == rocblas_svect_overwrite ? rocblas_svect_singular : right.job;
    if (problem.hasRank) step.d = engine.temporary(problem.d.type, shorter);
    engine.run(step);

    if (step.d.data != problem.d.data) engine.move({problem.d, step.d});
    if (step.u.data != left.place.data) engine.move({left.place, step.u, left.takesAdjoint});
    if (step.v.data != right.place.data) engine.move({right.place, step.v, right.takesAdjoint});
  }

  Problem problem;
  Engine &engine;
  Operand unreadInfo;
};

} // namespace

Operand Engine::temporary(Type type, int64_t rows, int64_t columns) {
  ptrdiff_t bytes = 0;
  if (__builtin_mul_overflow(rows * columns, batch * sizeOf(type), &bytes)) throw std::bad_alloc();
  Operand room = corner(array(allocate(size_t(bytes) + rows * sizeOf(type)), rows, rows * columns), rows, columns);
  room.type = type;
  room.isWritten = true;
  return room;
}

Operand Engine::copyOf(const Operand &operand) {
  const Operand copy = temporary(operand.type, operand.rows, operand.columns);
  move({copy, operand});
  return copy;
}

void solve(const Problem &problem, Engine &engine) { Steps(problem, engine).takeAll(); }

void solveWithTriangles(const Problem &problem, Engine &engine) {
  Problem forward = problem, backward = problem;
  forward.family = backward.family = Family::trsm;
  if (problem.is(Family::potrs)) {
    (problem.uplo == rocblas_fill_upper ? forward : backward).trans = adjointFor(problem.type);
  } else {
    forward.uplo = rocblas_fill_lower;
    forward.diag = rocblas_diagonal_unit;
    backward.uplo = rocblas_fill_upper;
  }
  engine.run(forward);
  engine.run(backward);
}

} // namespace hiptide::solver
