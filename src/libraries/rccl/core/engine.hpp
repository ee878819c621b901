// One rank of a connected communicator: `cpu/` or `nvidia/` does the work.
#pragma once

#include "libraries/rccl/core/operation.hpp"
#include "libraries/rccl/core/transport.hpp"

namespace hiptide::rccl {

/// What a rank brings to the making of a communicator.
struct Joiner {
  int rank;
  int size;
  native::Device device;
  Gather gather;
  std::string address; ///< Where other processes can reach this one. Empty if all ranks are known to be in it.
};

class Engine : public std::enable_shared_from_this<Engine> {
public:
  /// It may wait for other ranks, so it gets a thread of its own. It gives null to a rank that takes no part.
  using Maker = std::function<std::shared_ptr<Engine>()>;

  Engine(int rank, int size) : rank(rank), size(size) {}
  virtual ~Engine() = default;

  /// Throws if it cannot do this.
  virtual void check(const Operation &operation) = 0;
  /// A rank's batches run in the order of these calls, whatever their streams.
  virtual native::Body takeTurn(std::shared_ptr<const Batch> batch) = 0;
  virtual Maker split(int color, int key) = 0;
  /// How the work in the streams has gone so far.
  virtual ncclResult_t state() = 0;
  /// Waits for all queued work.
  virtual void finalize() = 0;
  virtual void destroy() = 0;
  virtual void abort() = 0;

  const int rank;
  const int size;
};

} // namespace hiptide::rccl
