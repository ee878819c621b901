// The items of a batch are dealt out to the device's workers. A factorization cannot be cut into independent pieces, so
// a large one has OpenBLAS's own threads, while the workers sleep.
#include "libraries/solver/cpu/cpu.hpp"

#include "libraries/blas/core/native_routines.hpp"
#include "libraries/blas/cpu/openblas.hpp"
#include "libraries/solver/cpu/lapack.hpp"

#include <algorithm>

namespace hiptide::solver {
namespace {

// As `costOf` counts.
constexpr double leastCostOfGroup = 1 << 17;   ///< Some tens of microseconds, which are worth another worker.
constexpr double leastCostOfThreads = 1 << 24; ///< OpenBLAS's threads spin for long afterwards.

/// The workspace for eigenvectors, 2 n² + 6 n + 1 numbers, must be counted in 32 bits.
constexpr int64_t largestOrderWithEigenvectors = 32766;

/// Roughly the multiply-adds of one item.
double costOf(const Problem &problem) {
  constexpr double costOfCall = 2000;
  const int64_t depth = problem.is(Family::getrs, Family::potrs) ? 0 : std::max(problem.shorterSide(), problem.k);
  return costOfCall + double(problem.m) * double(problem.n) * double(depth + problem.nrhs);
}

/// What the lists hold is known only when the call's turn has come.
void checkLists(const Problem &problem) {
  for (const auto member : Problem::operands)
    for (int64_t item = 0; (problem.*member).isList && item < problem.batch; ++item)
      if ((problem.*member).startOf(item) == nullptr)
        throw std::invalid_argument("item " + std::to_string(item) + " of a batch has a null pointer");
}

void noteLateAccesses(const Problem &problem, const native::Run &run) {
  for (int64_t index = 0; index < problem.batch; ++index) {
    Problem item = problem.item(index);
    const bool hasOpenCount = problem.erange == rocblas_erange_value && problem.x.isPresent();
    if (hasOpenCount) item.x.columns = integerOf(item.count, 0);
    for (const auto member : Problem::operands)
      if ((problem.*member).isList || (member == &Problem::x && hasOpenCount)) run.note(accessOf(item.*member, 1));
  }
}

void solveItems(const Problem &problem, int64_t first, int64_t end, bool withThreads) {
  blas::enterOpenblas(withThreads, [&] {
    for (int64_t item = first; item < end; ++item) {
      LapackEngine engine;
      solve(problem.item(item), engine);
    }
  });
}

void shareItems(const Problem &problem, const native::Device &device) {
  const blas::WithoutOpenblasThreads alone;
  const int64_t group = int64_t(leastCostOfGroup / costOf(problem)) + 1;
  if (problem.batch <= group) return solveItems(problem, 0, problem.batch, false);
  device.parallelFor((problem.batch + group - 1) / group, [&](size_t index) {
    const int64_t first = int64_t(index) * group;
    solveItems(problem, first, std::min(problem.batch, first + group), false);
  });
}

} // namespace

void enqueueOnCpu(const Problem &problem, const native::Device &device, hipStream_t stream) {
  blas::openOpenblas();
  if (problem.is(Family::syev, Family::sygv) && problem.wantsEigenvectors() &&
      problem.n > largestOrderWithEigenvectors) {
    native::reportOnce(std::string(problem.name) + ": the CPU finds all eigenvectors up to the order " +
                       std::to_string(largestOrderWithEigenvectors));
    throw rocblas_status_not_implemented;
  }
  const bool withThreads = problem.batch < device.threads && costOf(problem) >= leastCostOfThreads;
  const auto body = [=](const native::Run &run) {
    checkLists(problem);
    withThreads ? solveItems(problem, 0, problem.batch, true) : shareItems(problem, device);
    if (run.isChecked()) noteLateAccesses(problem, run);
  };
  native::enqueue(device, stream,
                  {.name = problem.name, .accesses = accessesOf(problem), .hasOwnThreads = withThreads, .body = body});
}

} // namespace hiptide::solver
