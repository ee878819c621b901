// Temporary memory on a device, which is taken and given back in the order of a stream. In a capture, the graph owns
// it.
#pragma once

#include "libraries/native/call.hpp"
#include "libraries/native/relaxed_capture.hpp"

namespace hiptide::native {

/// As a handle of rocBLAS does, it keeps its memory for later calls until it is destroyed.
class WorkspacePool {
public:
  explicit WorkspacePool(const Device &device);
  ~WorkspacePool();
  WorkspacePool(const WorkspacePool &) = delete;

private:
  friend class Workspace;
  Device device;
  hipMemPool_t pool = nullptr;
};

/// The memory of one call. It serves the work that is queued while this lives.
class Workspace {
public:
  Workspace(const WorkspacePool &pool, hipStream_t stream) : pool(pool.pool), stream(stream) {}
  ~Workspace();
  Workspace(const Workspace &) = delete;

  /// Aligned to 256 bytes.
  void *allocate(size_t bytes);

private:
  RelaxedCapture despiteOtherStreams;
  hipMemPool_t pool;
  hipStream_t stream;
  std::vector<void *> allocations;
  std::byte *spare = nullptr;
  size_t spareBytes = 0;
};

} // namespace hiptide::native
