#pragma once

#include "runtime/core/queue.hpp"
#include "runtime/nvidia/gpu.hpp"

#include <optional>

namespace hiptide::nvidia {

/// A CUDA stream that waits for no other by itself.
class GpuQueue final : public Queue {
public:
  GpuQueue(Gpu &gpu, int priority);
  GpuQueue(const GpuQueue &) = delete;
  GpuQueue &operator=(const GpuQueue &) = delete;
  ~GpuQueue() override;

  void launch(const Launch &launch) override;
  void copy(const Copy &copy) override;
  void fill(const Fill &fill) override;
  void callNative(const NativeLaunch &launch) override;
  void call(std::function<void()> function) override;
  void callBlocking(std::function<void()> function) override;
  std::shared_ptr<Marker> mark(bool timed) override;
  void waitFor(std::shared_ptr<Marker> marker) override;
  void limitComputeUnits(std::span<const unsigned> units) override;
  bool isIdle() override;
  void finish() override;

private:
  void launchWithScratch(const Launch &launch);
  void copyThroughStaging(const Copy &copy);
  void fillRows(std::byte *start, size_t pitch, size_t rows, const Fill &fill);

  Gpu &gpu;
  PartitionHandle partition = nullptr; ///< Null if the stream has the whole GPU.
  /// Device memory for a launch's grid state and large arguments. The stream's order lets all launches share it.
  void *scratch = nullptr;
  size_t scratchBytes = 0;
  std::mutex scratchMutex;
  std::optional<Gpu::Staging> staging;
  std::mutex stagingMutex;
  /// Counts the blocking functions that have returned.
  std::optional<Gpu::Signal> signal;
  uint32_t lastSignalValue = 0;
  std::mutex signalMutex;

public:
  StreamHandle stream;
};

} // namespace hiptide::nvidia
