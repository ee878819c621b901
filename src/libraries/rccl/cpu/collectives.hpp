// Operations as rounds of messages.
//
// Gloo's own collectives would not do: they have no reduce-scatter, cannot be interrupted, and take as many rounds as
// there are ranks. Here every rank talks to every other at once.
// - A reduction works through its buffers in blocks, so that its scratch memory is bounded. Each rank gets all ranks'
//   values of one slice of the block, reduces them, and sends the result to those who want it.
// - A short one takes a single round: whoever wants the result gets all values.
// - In a long broadcast the root sends each rank one slice, which that rank passes on to the others.
#pragma once

#include "libraries/rccl/core/operation.hpp"
#include "libraries/rccl/core/transport.hpp"

namespace hiptide::rccl {

class Collectives {
public:
  Collectives(std::shared_ptr<Transport> transport, int rank, int size)
      : transport(std::move(transport)), rank(rank), size(size) {}

  /// Sends and receives travel meanwhile, and the collectives run one after the other.
  void run(const Batch &batch);
  /// A `Gather` among some ranks, this one included.
  std::vector<std::string> gather(const std::vector<int> &members, const std::string &own);

  const std::shared_ptr<Transport> transport;

private:
  class Round;
  struct Slice {
    size_t start;
    size_t bytes;
  };
  using Slices = std::function<Slice(int owner)>;

  void runCollective(const Operation &operation);
  void allGather(const std::byte *own, std::byte *all, size_t bytes);
  void broadcast(const Operation &operation);
  void reduceForSomeOrAll(const Operation &operation);
  void reduceScatter(const Operation &operation);
  void reduceSlices(const Operation &operation, const Slices &sliceOf, std::byte *result);
  std::byte *scratchOf(int peer);
  [[nodiscard]] size_t longestSlice() const;
  [[nodiscard]] std::vector<int> others() const;

  const int rank;
  const int size;
  uint64_t signature = 0; ///< Of the collective in progress, as is the next.
  std::vector<std::byte> factors;
  std::unique_ptr<std::byte[]> scratch;
};

} // namespace hiptide::rccl
