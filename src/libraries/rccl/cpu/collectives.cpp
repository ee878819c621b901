#include "libraries/rccl/cpu/collectives.hpp"

#include "libraries/rccl/cpu/reduction.hpp"

#include <algorithm>
#include <cstring>

namespace hiptide::rccl {
namespace {

constexpr size_t blockBytes = 4 << 20;
constexpr size_t shortestSlice = 64 << 10;
/// While a rank would send no more than this in all, a second round costs more than it saves.
constexpr size_t mostInOneRound = 64 << 10;
static_assert(mostInOneRound <= shortestSlice);

const std::byte *inputOf(const Operation &operation) { return static_cast<const std::byte *>(operation.input); }
std::byte *outputOf(const Operation &operation) { return static_cast<std::byte *>(operation.output); }

void copy(void *to, const void *from, size_t bytes) {
  if (to != from) std::memmove(to, from, bytes);
}

uint64_t signatureOf(const Operation &operation) {
  uint64_t hash = static_cast<uint64_t>(operation.kind) + 1;
  const auto mix = [&hash](uint64_t value) { hash = (hash ^ value) * 0x9e3779b97f4a7c15; };
  mix(operation.bytes());
  mix(operation.peer);
  mix(operation.reduces() ? operation.type : 0);
  mix(operation.factor ? ncclNumOps : operation.reduction);
  return hash;
}

/// The API has matched them.
void copyToSelf(const Batch &batch, int rank) {
  auto receive = batch.begin();
  for (const Operation &send : batch) {
    if (send.kind != Kind::Send || send.peer != rank) continue;
    while (receive->kind != Kind::Receive || receive->peer != rank) ++receive;
    copy(receive++->output, send.input, send.bytes());
  }
}

} // namespace

/// Messages that travel together. Empty ones are left out.
class Collectives::Round {
public:
  explicit Round(const Collectives &owner) : Round(*owner.transport, Channel::Collectives, owner.signature) {}
  Round(Transport &transport, Channel channel, uint64_t signature)
      : transport(transport), channel(channel), signature(signature) {}

  void send(int peer, const void *data, size_t bytes) {
    if (bytes > 0) sends.push_back(transport.send(peer, data, {channel, bytes, signature}));
  }
  void receive(int peer, void *data, size_t bytes) {
    if (bytes > 0) receives.push_back(transport.receive(peer, data, {channel, bytes, signature}));
  }
  /// Receivers are the ones to notice that the ranks' calls differ.
  void wait() {
    for (const auto &message : receives) message->wait();
    for (const auto &message : sends) message->wait();
  }

private:
  Transport &transport;
  const Channel channel;
  const uint64_t signature;
  std::vector<std::unique_ptr<Message>> receives;
  std::vector<std::unique_ptr<Message>> sends;
};

void Collectives::run(const Batch &batch) {
  Round pairs(*transport, Channel::Sends, 0);
  for (const Operation &each : batch)
    if (each.kind == Kind::Receive && each.peer != rank) pairs.receive(each.peer, each.output, each.bytes());
  for (const Operation &each : batch)
    if (each.kind == Kind::Send && each.peer != rank) pairs.send(each.peer, each.input, each.bytes());
  copyToSelf(batch, rank);
  for (const Operation &each : batch)
    if (each.isCollective()) runCollective(each);
  pairs.wait();
}

std::vector<std::string> Collectives::gather(const std::vector<int> &members, const std::string &own) {
  const uint64_t ownLength = own.size();
  std::vector<uint64_t> lengths(members.size(), ownLength);
  Round first(*transport, Channel::Collectives, 0);
  for (size_t index = 0; index < members.size(); ++index) {
    if (members[index] == rank) continue;
    first.receive(members[index], &lengths[index], sizeof ownLength);
    first.send(members[index], &ownLength, sizeof ownLength);
  }
  first.wait();

  std::vector<std::string> all(members.size(), own);
  Round second(*transport, Channel::Collectives, 0);
  for (size_t index = 0; index < members.size(); ++index) {
    if (members[index] == rank) continue;
    all[index].resize(lengths[index]);
    second.receive(members[index], all[index].data(), lengths[index]);
    second.send(members[index], own.data(), ownLength);
  }
  second.wait();
  return all;
}

void Collectives::runCollective(const Operation &operation) {
  signature = signatureOf(operation);
  if (const std::optional<Factor> &factor = operation.factor) {
    const void *own = factor->onDevice != nullptr ? factor->onDevice : &factor->bits;
    factors.resize(size * sizeOf(operation.type));
    allGather(static_cast<const std::byte *>(own), factors.data(), sizeOf(operation.type));
  }
  switch (operation.kind) {
  case Kind::AllGather: return allGather(inputOf(operation), outputOf(operation), operation.bytes());
  case Kind::Broadcast: return broadcast(operation);
  case Kind::ReduceScatter: return reduceScatter(operation);
  default: return reduceForSomeOrAll(operation);
  }
}

void Collectives::allGather(const std::byte *own, std::byte *all, size_t bytes) {
  Round round(*this);
  for (const int peer : others()) round.receive(peer, all + peer * bytes, bytes);
  for (const int peer : others()) round.send(peer, own, bytes);
  copy(all + rank * bytes, own, bytes);
  round.wait();
}

void Collectives::broadcast(const Operation &operation) {
  const int root = operation.peer;
  const size_t bytes = operation.bytes();
  const size_t takers = size - 1;
  const bool isPassedOn = bytes * takers > mostInOneRound;
  const auto sliceOf = [&](int taker) {
    if (!isPassedOn) return Slice{0, bytes};
    const size_t index = taker < root ? taker : taker - 1;
    const size_t start = bytes / takers * index;
    return Slice{start, index + 1 == takers ? bytes - start : bytes / takers};
  };
  std::byte *output = outputOf(operation);
  Round fromRoot(*this);
  if (rank == root) {
    for (const int peer : others()) fromRoot.send(peer, inputOf(operation) + sliceOf(peer).start, sliceOf(peer).bytes);
    copy(output, operation.input, bytes);
    return fromRoot.wait();
  }
  const Slice own = sliceOf(rank);
  fromRoot.receive(root, output + own.start, own.bytes);
  fromRoot.wait();
  if (!isPassedOn) return;
  Round amongTakers(*this);
  for (const int peer : others()) {
    if (peer == root) continue;
    amongTakers.receive(peer, output + sliceOf(peer).start, sliceOf(peer).bytes);
    amongTakers.send(peer, output + own.start, own.bytes);
  }
  amongTakers.wait();
}

void Collectives::reduceForSomeOrAll(const Operation &operation) {
  const auto wantsResult = [&](int each) { return operation.kind == Kind::AllReduce || each == operation.peer; };
  const size_t bytes = operation.bytes();
  std::byte *output = outputOf(operation);
  if (bytes * (size - 1) <= mostInOneRound)
    return reduceSlices(operation, [&](int owner) { return Slice{0, wantsResult(owner) ? bytes : 0}; }, output);

  for (size_t start = 0; start < bytes; start += longestSlice() * size) {
    const size_t elements = std::min(longestSlice() * size, bytes - start) / sizeOf(operation.type);
    const auto startOf = [&](int owner) { return start + elements * owner / size * sizeOf(operation.type); };
    const auto sliceOf = [&](int owner) { return Slice{startOf(owner), startOf(owner + 1) - startOf(owner)}; };
    std::byte *result = wantsResult(rank) ? output + startOf(rank) : scratchOf(rank);
    reduceSlices(operation, sliceOf, result);
    Round results(*this);
    for (const int peer : others()) {
      if (wantsResult(rank)) results.receive(peer, output + startOf(peer), sliceOf(peer).bytes);
      if (wantsResult(peer)) results.send(peer, result, sliceOf(rank).bytes);
    }
    results.wait();
  }
}

void Collectives::reduceScatter(const Operation &operation) {
  const size_t bytes = operation.bytes();
  for (size_t start = 0; start < bytes; start += longestSlice()) {
    const auto sliceOf = [&](int owner) {
      return Slice{owner * bytes + start, std::min(longestSlice(), bytes - start)};
    };
    reduceSlices(operation, sliceOf, outputOf(operation) + start);
  }
}

/// Sends each rank its slice of the input, and reduces this rank's.
void Collectives::reduceSlices(const Operation &operation, const Slices &sliceOf, std::byte *result) {
  const Slice own = sliceOf(rank);
  std::vector<const std::byte *> inputs(size, inputOf(operation) + own.start);
  Round round(*this);
  for (const int peer : others()) {
    inputs[peer] = scratchOf(peer);
    round.receive(peer, scratchOf(peer), own.bytes);
  }
  for (const int peer : others()) round.send(peer, inputOf(operation) + sliceOf(peer).start, sliceOf(peer).bytes);
  round.wait();
  reduce({.type = operation.type,
          .op = operation.reduction,
          .inputs = inputs,
          .factors = operation.factor ? factors.data() : nullptr,
          .output = result,
          .count = own.bytes / sizeOf(operation.type)});
}

std::byte *Collectives::scratchOf(int peer) {
  if (!scratch) scratch = std::make_unique_for_overwrite<std::byte[]>(longestSlice() * size);
  return scratch.get() + peer * longestSlice();
}

size_t Collectives::longestSlice() const {
  return std::max<size_t>(blockBytes / size / shortestSlice, 1) * shortestSlice;
}

/// Each rank starts with another, so that they do not all turn to the same one first.
std::vector<int> Collectives::others() const {
  std::vector<int> peers;
  for (int step = 1; step < size; ++step) peers.push_back((rank + step) % size);
  return peers;
}

} // namespace hiptide::rccl
