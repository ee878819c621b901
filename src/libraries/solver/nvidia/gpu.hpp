#pragma once

#include "libraries/solver/nvidia/libraries.hpp"

namespace hiptide::solver {

/// What a handle keeps on one GPU.
class Gpu {
public:
  explicit Gpu(const native::Device &device);
  ~Gpu();
  Gpu(const Gpu &) = delete;

  [[nodiscard]] bool isOn(const native::Device &device) const;
  void enqueue(const Problem &problem, hipStream_t stream) const;

private:
  std::shared_ptr<Libraries> libraries;
  hipMemPool_t pool = nullptr; ///< Of workspaces. As a handle of rocBLAS does, it keeps its memory to the end.
};

} // namespace hiptide::solver
