// Any problem on any device, in steps: 8-bit floats are widened, rocBLAS multiplies, and a kernel does the epilogue.
// Beside the product, the other steps only pass once over the matrices.
#pragma once

#include "libraries/blaslt/problem.hpp"
#include "libraries/native/workspace.hpp"

#include <rocblas/internal/rocblas-types.h>

#include <mutex>

namespace hiptide::blaslt {

class Steps {
public:
  explicit Steps(const native::Device &device) : pool(device) {}
  ~Steps();
  Steps(const Steps &) = delete;

  void enqueueProduct(const Problem &problem, hipStream_t stream);
  void enqueueTransform(const Problem &problem, hipStream_t stream);

private:
  /// Uses the problem's sizes, alpha, A, B, beta, C and D, which must be by columns.
  void multiply(const Problem &problem, hipStream_t stream);

  native::WorkspacePool pool;
  std::mutex mutex; ///< Guards the handle and its stream.
  rocblas_handle handle = nullptr;
};

} // namespace hiptide::blaslt
