// rocSOLVER asks for more than LAPACK or cuSOLVER gives: results out of place, 64-bit pivots, matrices of any shape,
// and outputs that a singular matrix leaves alone. So a call is broken into steps that both libraries have, with copies
// between them. No step depends on what an earlier one found, so a GPU can queue them all at once, or capture them.
#pragma once

#include "libraries/solver/core/move.hpp"
#include "libraries/solver/core/problem.hpp"

namespace hiptide::solver {

/// Does each step, or queues it, for all items of one batch.
class Engine {
public:
  /// Memory for each item, which lasts as long as the engine. A spare column follows the last item.
  Operand temporary(Type type, int64_t rows, int64_t columns = 1);
  Operand copyOf(const Operand &operand);

  virtual void move(const Move &move) = 0;
  virtual void findZeroOnDiagonal(const Operand &matrix, const Operand &info) = 0;

  /// Whether `run` also takes this `getri`, which is out of place, or this `gels`, which is in place.
  [[nodiscard]] virtual bool hasWhole(const Problem &problem) const = 0;
  /// Takes a problem that is not empty, and whose integers have 32 bits. It has an `info`, and no `x`.
  ///   getrf, getrs, potrf, potrs, sytrf, geqrf, orgqr, ormqr, sytrd, orgtr, ormtr, orgbr, syev, sygv
  ///   potri, trtri  The matrix's other triangle may be spoilt.
  ///   trsm          From the left, with no factor.
  ///   syevx, sygvx  With a `count`, and perhaps also one on the host.
  ///   gebrd, gesvd  With no more columns than rows. `gesvd` gives V's adjoint, and puts no vectors in A.
  virtual void run(const Problem &step) = 0;

protected:
  explicit Engine(int64_t batch) : batch(batch) {}
  ~Engine() = default;
  virtual void *allocate(size_t bytes) = 0;

  const int64_t batch;
};

/// Takes any valid problem.
void solve(const Problem &problem, Engine &engine);

/// The two triangular systems of a `potrs`, or of a `getrs` with no pivots.
void solveWithTriangles(const Problem &problem, Engine &engine);

} // namespace hiptide::solver
