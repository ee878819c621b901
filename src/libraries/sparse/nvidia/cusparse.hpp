#pragma once

#include "libraries/sparse/core/problem.hpp"
#include "libraries/sparse/nvidia/driver.hpp"

namespace hiptide::sparse {

/// Throws if cuSPARSE is absent.
void openCusparse();

/// A handle of cuSPARSE, for one GPU until it is reset.
class Cusparse {
public:
  explicit Cusparse(const native::Device &device);
  ~Cusparse();
  Cusparse(const Cusparse &) = delete;

  /// Whether `run` will take this `Product`. Our kernels take the others.
  static bool suitsProduct(const Operands &given);

  /// For the body of a native call. Gives false, with nothing written, if cuSPARSE cannot do the problem.
  bool run(const Problem &problem, void *cudaStream);

  const native::Device device;

private:
  std::mutex mutex;
  Pool pool;
  void *handle = nullptr;
};

} // namespace hiptide::sparse
