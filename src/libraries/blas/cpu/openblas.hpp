// Calls of OpenBLAS on the calling thread alone.
#pragma once

#include "libraries/blas/core/problem.hpp"

#include <functional>
#include <string>

namespace hiptide::blas {

/// Throws if it is absent.
HIPTIDE_SHARED void openOpenblas();

/// Any function of the library, such as LAPACK's. Throws if it is absent.
HIPTIDE_SHARED void *openblasFunction(const std::string &name);

/// Runs `calls` when OpenBLAS has room for another caller. To keep all builds' threads out, a `WithoutOpenblasThreads`
/// must live too.
HIPTIDE_SHARED void enterOpenblas(bool withItsThreads, const std::function<void()> &calls);

/// How many threads can be in OpenBLAS at once. Any more wait for their turn.
int mostOpenblasCallers();

/// One routine, for problems that are like the given one but for their sizes and operands.
class OpenblasRoutine {
public:
  explicit OpenblasRoutine(const Problem &problem);
  [[nodiscard]] bool exists() const { return function != nullptr; }

  /// `trmm` works in place, on C.
  void operator()(const Problem &problem) const;
  /// For `iamax` and `iamin`, the index from 0.
  [[nodiscard]] Number reduce(const Problem &problem) const;

private:
  void *function = nullptr;
};

/// While any of these lives, OpenBLAS leaves its own threads asleep. The program may use the same copy of the library,
/// so its setting comes back afterwards.
class HIPTIDE_SHARED WithoutOpenblasThreads {
public:
  WithoutOpenblasThreads();
  ~WithoutOpenblasThreads();
  WithoutOpenblasThreads(const WithoutOpenblasThreads &) = delete;
};

} // namespace hiptide::blas
