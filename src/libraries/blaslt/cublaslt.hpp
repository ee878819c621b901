#pragma once

#include "libraries/blaslt/descriptors.hpp"
#include "libraries/blaslt/problem.hpp"

#include <span>

namespace hiptide::blaslt {

/// A handle of cuBLASLt. Queued calls and graphs share it.
class CublasLt : public std::enable_shared_from_this<CublasLt> {
public:
  /// As much as NVIDIA recommends for any GPU.
  static constexpr size_t mostWorkspaceBytes = 32 << 20;

  explicit CublasLt(const native::Device &device);
  ~CublasLt();
  CublasLt(const CublasLt &) = delete;

  /// Gives false if cuBLASLt cannot do the problem, or would give it another meaning.
  bool enqueue(const Problem &problem, const Operation &operation, std::span<std::byte> workspace, hipStream_t stream);

private:
  native::Device device;
  void *handle = nullptr;
};

} // namespace hiptide::blaslt
