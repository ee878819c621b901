// Where a tool such as the checker gets between the core and a CPU device.
#pragma once

#include "runtime/cpu/block_dealer.hpp"
#include "runtime/cpu/kernel_runner.hpp"

namespace hiptide {

/// Runs the blocks of one launch in the kernel's place. It is destroyed when the launch is complete.
class BlockRunner {
public:
  virtual ~BlockRunner() = default;
  /// Several threads may call it at once. Gives what `LoadedKernel::run` does.
  virtual bool run(const cpu::LoadedKernel &kernel, const Dispatch &dispatch, cpu::BlockRange blocks) = 0;
};

namespace cpu {

class Instrument {
public:
  virtual ~Instrument() = default;
  virtual std::unique_ptr<Queue> wrap(std::unique_ptr<Queue> queue) = 0;
  virtual void noteLoaded(const LoadedKernel & /*kernel*/, const KernelImage & /*image*/) {}
  /// Calls `release` once the memory may be used again.
  virtual void retire(void * /*start*/, size_t /*bytes*/, const std::function<void()> &release) { release(); }
};

} // namespace cpu
} // namespace hiptide
