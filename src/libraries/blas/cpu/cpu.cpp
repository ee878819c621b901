// OpenBLAS's own threads spin for many milliseconds after each call, which would take the cores from the next kernel.
// So they stay asleep: a batch is dealt out to the device's workers, and a large item is cut into pieces for them.
#include "libraries/blas/cpu/cpu.hpp"

#include "libraries/blas/core/native_routines.hpp"
#include "libraries/blas/cpu/narrow_types.hpp"
#include "libraries/blas/cpu/special_values.hpp"
#include "libraries/blas/cpu/triangle_update.hpp"

#include <algorithm>
#include <climits>
#include <cmath>
#include <cstring>
#include <numeric>

namespace hiptide::blas {
namespace {

using enum Family;

/// Work of about ten microseconds, as `Problem::cost` counts. Less is not worth another thread.
constexpr double leastCost = 1 << 19;
/// Reductions are cut at fixed places, so that their sums do not depend on the number of cores.
constexpr int64_t reductionLength = 1 << 15;

/// OpenBLAS computes the narrow types as float.
OpenblasRoutine routineFor(Problem problem, Family family) {
  problem.family = family;
  if (family == gemm) problem.conjugates = false;
  if (!isOfBlas(problem.type())) problem.a.type = Type::Float;
  return OpenblasRoutine(problem);
}

/// OpenBLAS has a complex `syr2`, which is no part of BLAS, and starts in the wrong place if it is to go backwards.
bool suitsOpenblas(const Problem &problem) {
  if (problem.is(syr2) && isComplex(problem.type()) && !problem.conjugates)
    return problem.x.step > 0 && problem.y.step > 0;
  return !problem.is(dgmm, geam) && (isOfBlas(problem.type()) || problem.is(gemm, dot, nrm2));
}

/// To `asum` and to a real factor, adjacent complex numbers are twice as many real ones. OpenBLAS 0.3.21 sums them
/// wrongly with AVX-512, and takes the factor for a complex one.
Problem withPartsAsReals(Problem problem) {
  // Only a reduction is sure to be cut into pieces whose lengths fit in 32 bits.
  const bool treatsPartsAlike =
      problem.is(asum) || (problem.is(scal) && !isComplex(problem.alpha.type) && problem.n <= INT_MAX / 2);
  if (!treatsPartsAlike || !isComplex(problem.type()) || problem.x.step != 1) return problem;
  problem.x.type = realOf(problem.x.type);
  problem.x.rows = problem.n *= 2;
  problem.x.stride *= 2;
  return problem;
}

Problem asSum(Problem problem) {
  problem.family = asum;
  return withPartsAsReals(problem);
}

/// How well an element suits `iamax` or `iamin`. A NaN suits least.
double rankOf(const Problem &problem, int64_t index) {
  const double magnitude = magnitudeOf(load<Number>(problem.x.type, problem.x.data, problem.x.indexOf(index)));
  if (std::isnan(magnitude)) return -INFINITY;
  return problem.is(iamin) ? -magnitude : magnitude;
}

bool startsWithNan(const Problem &problem) {
  return std::isnan(magnitudeOf(load<Number>(problem.x.type, problem.x.data)));
}

/// The complex `gemv` of OpenBLAS 0.3.21 reads one element too many when two rows are left over, and `trsv` and `hemv`
/// call it on their blocks.
bool readsPastX(const Problem &problem) {
  if (!isComplex(problem.type()) || problem.x.data == nullptr) return false;
  if (problem.is(gemv)) return problem.transA == rocblas_operation_none && problem.m % 4 == 2;
  return problem.is(trsv) || (problem.is(symv) && problem.conjugates);
}

/// Its `zhemv` does so with y, if the order is odd.
bool readsPastY(const Problem &problem) {
  return problem.is(symv) && problem.conjugates && problem.type() == Type::DoubleComplex;
}

/// While this lives, a vector is replaced by a copy that has room for one more element.
class PaddedVector {
public:
  explicit PaddedVector(Operand &vector) : given(vector), size(sizeOf(vector.type)), copy((vector.rows + 1) * size) {
    for (int64_t index = 0; index < given.rows; ++index) std::memcpy(&copy[index * size], givenAt(index), size);
    vector.data = copy.data();
    vector.step = 1;
  }
  PaddedVector(const PaddedVector &) = delete;
  ~PaddedVector() {
    if (!given.isWritten) return;
    for (int64_t index = 0; index < given.rows; ++index) std::memcpy(givenAt(index), &copy[index * size], size);
  }

private:
  [[nodiscard]] std::byte *givenAt(int64_t index) const { return given.data + given.indexOf(index) * size; }

  const Operand given;
  const int64_t size;
  std::vector<std::byte> copy;
};

/// What the lists hold is known only when the call's turn has come.
void checkLists(const Problem &problem, const native::Run &run) {
  for (int64_t item = 0; item < problem.batch; ++item) {
    for (const auto member : Problem::operands)
      if ((problem.*member).data != nullptr && (problem.*member).startOf(item) == nullptr)
        throw std::invalid_argument("item " + std::to_string(item) + " of a batch has a null pointer");
    if (run.isChecked())
      for (const native::Access &access : accessesOf(problem.item(item))) run.note(access);
  }
}

class CpuCall {
public:
  CpuCall(const Problem &problem, const native::Device &device)
      : device(device), own(routineFor(problem, problem.is(gemmt, syrkx) ? gemm : problem.family)),
        product(problem.updatesTriangle() ? routineFor(problem, gemm) : own),
        sum(problem.is(iamax, iamin) ? routineFor(asSum(problem), asum) : own) {}

  [[nodiscard]] bool isPossible() const { return own.exists() && product.exists(); }

  void run(Problem problem, const native::Run &run) const {
    if (problem.form == Form::Batched) checkLists(problem, run);

    for (Scalar *scalar : {&problem.alpha, &problem.beta}) *scalar = {.value = scalar->read(), .type = scalar->type};
    const WithoutOpenblasThreads alone;
    if (problem.isReduction()) return reduce(problem);
    if (problem.is(scal) && problem.alpha.isKnownToBe(1)) return;
    avoidBetaOfNan(problem);
    if (problem.sumsOverK() && problem.alpha.isKnownToBe(0)) {
      if (problem.beta.isKnownToBe(1)) return;
      problem.k = 0; // Some of OpenBLAS's kernels would let a NaN in A through.
    }
    compute(problem);
  }

private:
  /// Some of OpenBLAS's kernels take a factor of NaN for zero. So the output is cleared, and then scaled by infinity.
  void avoidBetaOfNan(Problem &problem) const {
    if (problem.is(rot) || !std::isnan(magnitudeOf(problem.beta.value))) return;
    Problem clearing = problem;
    clearing.alpha.value = clearing.beta.value = 0;
    if (problem.sumsOverK()) clearing.k = 0;
    compute(clearing);
    problem.beta.value = INFINITY;
  }

  /// The place from 0 of the greatest or least magnitude. OpenBLAS gives any place if there is a NaN.
  [[nodiscard]] int64_t findExtreme(const Problem &piece) const {
    if (!std::isnan(sum.reduce(asSum(piece)).x)) return int64_t(own.reduce(piece).x);
    int64_t best = 0;
    for (int64_t index = 1; index < piece.n; ++index)
      if (rankOf(piece, index) > rankOf(piece, best)) best = index;
    return best;
  }

  /// Runs `task(0)` to `task(count - 1)`, in groups that are worth a thread.
  void share(int64_t count, double costOfEach, auto task) const {
    const auto group = int64_t(std::ceil(leastCost / costOfEach));
    const auto runGroup = [&](size_t index) {
      for (int64_t each = int64_t(index) * group; each < std::min(count, int64_t(index + 1) * group); ++each)
        task(each);
    };
    if (count <= group)
      runGroup(0);
    else
      device.parallelFor((count + group - 1) / group, runGroup);
  }

  /// Items are cut only as far as it takes to give each thread the same number of pieces.
  void compute(const Problem &problem) const {
    const int64_t threads = std::min<int64_t>(device.threads, mostOpenblasCallers());
    const int64_t wanted = problem.batch >= 4 * threads ? 1 : threads / std::gcd(threads, problem.batch);
    const auto pieces = int64_t(std::clamp(problem.cost() / leastCost, 1.0, double(wanted)));
    share(problem.batch * pieces, problem.cost() / double(pieces), [&](int64_t task) {
      const Problem item = problem.item(task / pieces);
      if (item.updatesTriangle())
        return updateTriangle(item, columnsOfTriangle(item, task % pieces, pieces), own, product);
      if (pieces == 1) return computePiece(item);
      if (const std::optional<Problem> piece = pieceOf(item, task % pieces, pieces)) computePiece(*piece);
    });
  }

  void computePiece(const Problem &piece) const {
    if (!isOfBlas(piece.type())) return multiplyNarrow(piece, own);
    if (hasSpecialValues(piece)) return computePlainly(piece);
    if (piece.is(trmm) && piece.b.data != piece.c.data)
      for (int64_t column = 0; column < piece.n; ++column)
        std::memcpy(piece.c.block(0, 1, column).data, piece.b.block(0, 1, column).data, piece.m * sizeOf(piece.type()));
    if (readsPastX(piece) || readsPastY(piece)) return computeWithPadding(piece);
    own(piece);
  }

  void computeWithPadding(Problem piece) const {
    std::optional<PaddedVector> x, y;
    if (readsPastX(piece)) x.emplace(piece.x);
    if (readsPastY(piece)) y.emplace(piece.y);
    own(piece);
  }

  void reduce(const Problem &problem) const {
    const int64_t pieces = (problem.n + reductionLength - 1) / reductionLength;
    // For `iamax` and `iamin`, a part is a place from 1 and its rank.
    std::vector<Number> parts(problem.batch * pieces);
    share(problem.batch * pieces, problem.cost() / double(pieces), [&](int64_t task) {
      Problem piece = problem.item(task / pieces);
      const int64_t first = task % pieces * reductionLength;
      piece.n = std::min(reductionLength, problem.n - first);
      piece.x = piece.x.block(first, piece.n);
      if (piece.is(dot)) piece.y = piece.y.block(first, piece.n);
      if (piece.is(iamax, iamin) && first == 0 && startsWithNan(piece)) {
        parts[task] = {1, INFINITY}; // As in rocBLAS, nothing displaces it.
      } else if (piece.is(iamax, iamin)) {
        const int64_t index = findExtreme(piece);
        parts[task] = {double(first + index + 1), rankOf(piece, index)};
      } else {
        parts[task] = isOfBlas(piece.type()) ? own.reduce(piece) : reduceNarrow(piece, own);
      }
    });

    const auto combine = [&](Number total, Number next) -> Number {
      if (problem.is(iamax, iamin)) return next.y > total.y ? next : total;
      // `hypot` would let an infinity hide a NaN.
      if (problem.is(nrm2) && !std::isnan(total.x + next.x)) return std::hypot(total.x, next.x);
      return total + next;
    };
    for (int64_t item = 0; item < problem.batch; ++item) {
      const Number *first = &parts[item * pieces];
      store(problem.result.type, problem.result.data, item,
            std::accumulate(first + 1, first + pieces, *first, combine));
    }
  }

  native::Device device;
  OpenblasRoutine own, product, sum;
};

} // namespace

bool enqueueOnCpu(const Problem &given, const native::Device &device, hipStream_t stream) {
  if (!suitsOpenblas(given)) return false;
  const Problem problem = withPartsAsReals(given);
  const CpuCall call(problem, device);
  if (!call.isPossible()) return false;
  native::enqueue(device, stream,
                  {.name = problem.name,
                   .accesses = accessesOf(problem),
                   .body = [call, problem](const native::Run &run) { call.run(problem, run); }});
  return true;
}

} // namespace hiptide::blas
