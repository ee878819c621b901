// One HIP device, as OpenMP uses it. Each host thread queues its work in its own stream.
#pragma once

#include "code_object/openmp_abi.hpp"
#include "libraries/openmp/compiler_abi.hpp"
#include "libraries/openmp/mappings.hpp"

#include <hip/hip_runtime_api.h>

#include <mutex>
#include <optional>
#include <span>
#include <unordered_map>

namespace hiptide::openmp {

/// What one link made.
struct Image {
  const void *code;
  std::span<const OffloadEntry> entries;
};

/// Makes a device the thread's current one, and puts the program's own choice back afterwards.
class CurrentDevice {
public:
  explicit CurrentDevice(int number);
  CurrentDevice(const CurrentDevice &) = delete;
  CurrentDevice &operator=(const CurrentDevice &) = delete;
  ~CurrentDevice();

private:
  int previous = 0;
};

struct Kernel {
  hipFunction_t function;
  KernelDescription description;
};

// These and the device's own functions act on the current device, and throw a `Failure`.
void queueCopy(void *to, const void *from, size_t bytes, hipMemcpyKind kind);
void waitForQueue(const char *doing);

class Device {
public:
  explicit Device(int number);

  void load(const Image &image, Devices devices, bool sharesMemory);
  void unload(const void *code);
  /// By the address that stands for its region on the host. Needs `mutex`.
  Kernel findKernel(const void *region);

  /// The memory is ready in the order of the thread's stream.
  void *allocate(size_t bytes);
  void release(void *memory, size_t bytes);

  const int number;
  bool isCpu = false;
  int computeUnits = 0;
  bool reachesHostMemory = false;
  /// As on an MI300A with XNACK, `map` clauses make no copies, though no unit requires shared memory.
  bool prefersHostMemory = false;

  std::mutex mutex; ///< For all that follows.
  Mappings mappings;
  uint64_t constructCount = 0;

private:
  struct Loaded {
    Image image;
    hipModule_t module;
  };
  struct Region {
    hipModule_t module;
    const char *name;
    std::optional<Kernel> kernel;
  };

  void addVariable(const OffloadEntry &entry, hipModule_t module, bool sharesMemory);

  hipMemPool_t pool = nullptr;
  std::vector<Loaded> loaded;
  std::unordered_map<const void *, Region> regions;
};

} // namespace hiptide::openmp
