#include "runtime/cpu/cpu_device.hpp"

#include "runtime/core/arithmetic.hpp"
#include "runtime/core/lifetime.hpp"
#include "runtime/cpu/allocator.hpp"
#include "runtime/cpu/cpu_queue.hpp"
#include "runtime/cpu/instrument.hpp"
#include "runtime/cpu/machine.hpp"
#include "runtime/cpu/shared_pages.hpp"

#include <cstring>

namespace hiptide {
namespace cpu {
namespace {

class CpuDevice final : public Device {
public:
  CpuDevice(DeviceInfo description, Instrument *instrument)
      : description(std::move(description)), instrument(instrument) {}

  [[nodiscard]] const DeviceInfo &info() const override { return description; }

  std::unique_ptr<Queue> createQueue(int priority) override {
    auto queue = std::make_unique<CpuQueue>(priority, stickyFault);
    return instrument != nullptr ? instrument->wrap(std::move(queue)) : std::move(queue);
  }

  void finish(std::span<Queue *const> queues) override {
    if (instrument != nullptr) return Device::finish(queues);
    std::vector<Goal> goals;
    for (Queue *queue : queues)
      if (!queue->isIdle()) goals.push_back(static_cast<CpuQueue *>(queue)->allWork());
    Scheduler::instance().wait(goals);
  }

  std::unique_ptr<Executable> load(const KernelImage &image) override {
    auto kernel = std::make_unique<LoadedKernel>(image, stickyFault);
    if (instrument != nullptr) instrument->noteLoaded(*kernel, image);
    return kernel;
  }

  /// The core applies the limits on threads and LDS.
  int residentBlocks(const Executable & /*executable*/, uint32_t /*threads*/, uint32_t /*dynamicLdsBytes*/) override {
    return maxBlocksPerComputeUnit;
  }

  void *allocate(MemoryKind kind, size_t bytes) override {
    // The system would promise more than it has, and kill the process later.
    require(bytes <= unallocatedBytes(), hipErrorOutOfMemory);
    const bool isModelled = kind == MemoryKind::Managed && migration != nullptr;
    if (isModelled) catchFaultSignals();
    void *start = isModelled ? migration->allocate(bytes) : allocator.allocate(bytes);
    allocatedBytes += bytes;
    return start;
  }

  void release(MemoryKind kind, void *start, size_t bytes) override {
    if (kind == MemoryKind::Managed && migration != nullptr)
      migration->release(start);
    else if (instrument != nullptr)
      instrument->retire(start, bytes, [=, this] { allocator.release(start, bytes); });
    else
      allocator.release(start, bytes);
    allocatedBytes -= bytes;
  }

  /// Counts from what was available before the first allocation, as pages are not taken until they are touched.
  size_t freeMemoryBytes() override {
    static const size_t available = std::min(availableMemoryBytes(), description.totalMemoryBytes);
    return available - std::min(available, allocatedBytes.load());
  }

  void prefetch(Queue &queue, const void *start, size_t bytes, bool toHost) override {
    if (migration == nullptr) return;
    queue.finish();
    migration->prefetch(start, bytes, toHost ? MigrationModel::Side::Host : MigrationModel::Side::Device);
  }

  const SharedFile &share(void *start, size_t bytes) override { return perProcess<SharedPages>().share(start, bytes); }

  [[nodiscard]] decltype(hiptideNativeDevice::parallelFor) parallelFor() const override {
    return [](size_t count, void (*run)(void *, size_t), void *data) {
      Scheduler::instance().runPieces(count, {run, data});
    };
  }

  // Kernels reach all of the process's memory as it is.
  void pin(void * /*start*/, size_t /*bytes*/) override {}
  void unpin(void * /*start*/) override {}
  [[nodiscard]] bool canAccessPeer(const Device &peer) const override { return peer.info().isHost; }
  void setPeerAccess(Device & /*peer*/, bool /*enabled*/) override {}

  size_t limit(unsigned which) override { return limits.at(which); }

  /// The printf buffer and the heap have no bound here, so any request for them is met.
  void setLimit(unsigned which, size_t bytes) override {
    constexpr size_t lanes = 64;
    require(which != 0 || bytes <= workerStackBytes / lanes);
    limits.at(which) = bytes;
  }

  hipError_t fault() override { return stickyFault.load(std::memory_order_relaxed); }
  void reset() override { stickyFault = hipSuccess; }

private:
  [[nodiscard]] size_t unallocatedBytes() const {
    return description.totalMemoryBytes - std::min(description.totalMemoryBytes, allocatedBytes.load());
  }

  const DeviceInfo description;
  Instrument *const instrument;
  Allocator allocator;
  MigrationModel *const migration = MigrationModel::ifEnabled();
  std::atomic<size_t> allocatedBytes = 0;
  std::array<std::atomic<size_t>, 3> limits{size_t{1} << 10, size_t{1} << 20, size_t{8} << 20};
  std::atomic<hipError_t> stickyFault = hipSuccess;
};

} // namespace
} // namespace cpu

std::vector<std::unique_ptr<Device>> openCpuDevices(unsigned count, cpu::Instrument *instrument) {
  DeviceInfo info = cpu::describeMachine();
  std::vector<std::unique_ptr<Device>> devices;
  for (unsigned index = 0; index < count; ++index) {
    const std::string identity = Digest::of("CPU " + std::to_string(index)).hex();
    identity.copy(info.uuid.data(), info.uuid.size());
    info.pciBus = static_cast<int>(index);
    devices.push_back(std::make_unique<cpu::CpuDevice>(info, instrument));
  }
  return devices;
}

} // namespace hiptide
