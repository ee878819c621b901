// Messages between the ranks of a communicator. Gloo's module knows nothing else of this library.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace hiptide::rccl {

/// Gives what each rank has passed, in their order. All ranks call it equally often.
using Gather = std::function<std::vector<std::string>(const std::string &own)>;

/// Between two ranks, the messages of a channel keep their order, and do not hold up those of the other.
enum class Channel : uint8_t { Collectives, Sends };

/// Sender and receiver must agree on the bytes and the signature.
struct Label {
  Channel channel = Channel::Collectives;
  uint64_t bytes = 0;
  uint64_t signature = 0; ///< Of the call that the message is part of.
};

struct [[gnu::visibility("default")]] LostRank : std::runtime_error {
  using runtime_error::runtime_error;

  static LostRank gone(int rank) {
    return LostRank("rank " + std::to_string(rank) + " has ended, failed or left the communicator");
  }
  static LostRank silent(int rank) {
    return LostRank("rank " + std::to_string(rank) + " has not made the matching call within HIPTIDE_RCCL_TIMEOUT");
  }
};

struct [[gnu::visibility("default")]] Disagreement : std::runtime_error {
  Disagreement(int sender, uint64_t sent, int receiver, uint64_t expected)
      : runtime_error("ranks " + std::to_string(sender) + " and " + std::to_string(receiver) +
                      " differ in their calls, or in a count, type, operator or root: a message of " +
                      std::to_string(sent) + " bytes has met one of " + std::to_string(expected)) {}
};

/// It travels by itself. Once it is destroyed, its memory is left alone.
class Message {
public:
  virtual ~Message() = default;
  /// Returns when a received message is in its memory, or a sent one no longer needs it.
  virtual void wait() = 0;
};

/// One rank's end, for one thread at a time. `peer` is never the rank itself.
class Transport {
public:
  virtual ~Transport() = default;
  virtual std::unique_ptr<Message> send(int peer, const void *data, Label label) = 0;
  virtual std::unique_ptr<Message> receive(int peer, void *data, Label label) = 0;
  /// For any thread. Fails this rank's messages, and those that other ranks have for it.
  virtual void close() = 0;
};

struct NetworkRank {
  int rank;
  int size;
  std::string address; ///< This host's, in numbers.
  std::string nonce;   ///< Random bytes, equally many on each rank.
  std::chrono::seconds timeout;
  Gather gather;
};

/// The one function of Gloo's module, whose name is `hiptideConnectWithGloo`.
using ConnectWithGloo = void(const NetworkRank &self, std::shared_ptr<Transport> &transport);

} // namespace hiptide::rccl
