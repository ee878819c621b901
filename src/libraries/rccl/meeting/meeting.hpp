// How ranks that know only an id find each other.
//
// Making an id starts a thread, the host, which listens on a port. The id holds that address and a random secret.
// 1. Each rank connects, and says the secret, its rank and how many there are. Any other connection is dropped.
// 2. When all have come, the host stops listening and tells them so, or tells them what is wrong.
// 3. In each round every rank sends a string and gets those of all. With these an engine makes its own connections.
// 4. When any rank hangs up, having finished or died, the host hangs up on all.
#pragma once

#include "libraries/rccl/core/transport.hpp"
#include "libraries/rccl/meeting/socket.hpp"

#include <rccl/rccl.h>

namespace hiptide::rccl {

/// Each rank has a connection to every other.
inline constexpr int maxRanks = 1024;

std::string randomBytes();

ncclUniqueId hostMeeting();

class Meeting {
public:
  /// Returns when all ranks have come.
  Meeting(const ncclUniqueId &id, int rank, int size, const std::atomic<bool> &isAborted);

  [[nodiscard]] std::vector<std::string> gather(const std::string &own) const;
  /// The one with which this process reaches the host.
  [[nodiscard]] std::string address() const { return Address::of(connection).host(); }

private:
  const int size;
  const Patience patience;
  FileDescriptor connection;
};

} // namespace hiptide::rccl
