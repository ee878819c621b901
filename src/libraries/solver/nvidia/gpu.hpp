#pragma once

#include "libraries/native/workspace.hpp"
#include "libraries/solver/nvidia/libraries.hpp"

namespace hiptide::solver {

/// What a handle keeps on one GPU.
class Gpu {
public:
  explicit Gpu(const native::Device &device) : libraries(std::make_shared<Libraries>(device)), pool(device) {}

  void enqueue(const Problem &problem, hipStream_t stream) const;

private:
  std::shared_ptr<Libraries> libraries;
  native::WorkspacePool pool;
};

} // namespace hiptide::solver
