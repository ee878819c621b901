#pragma once

#include "libraries/blas/core/problem.hpp"
#include "libraries/native/call.hpp"

#include <memory>
#include <mutex>

namespace hiptide::blas {

/// Throws if it is absent.
void openCublas();

/// Any function of the library. Throws if it is absent.
HIPTIDE_SHARED void *cublasFunction(const std::string &name);

/// A handle of cuBLAS. Queued calls and graphs share it.
class Cublas : public std::enable_shared_from_this<Cublas> {
public:
  explicit Cublas(const native::Device &device);
  ~Cublas();
  Cublas(const Cublas &) = delete;

  /// Gives false if cuBLAS cannot do the problem, or only with so many calls that our kernels are faster.
  bool enqueue(const Problem &problem, hipStream_t stream, rocblas_math_mode mode);

  const native::Device device;

private:
  /// Gives false if only our kernels can treat a zero as rocBLAS does.
  bool bringFactorsToHost(Problem &problem, hipStream_t stream) const;
  void enqueueCalls(const Problem &problem, void *function, bool takesBatch, hipStream_t stream,
                    rocblas_math_mode mode);
  void enqueueEachOfList(Problem problem, void *function, hipStream_t stream, rocblas_math_mode mode);

  std::mutex mutex; ///< Guards the handle's settings.
  void *handle = nullptr;
};

} // namespace hiptide::blas
