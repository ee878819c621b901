#include "libraries/rccl/meeting/meeting.hpp"

#include "libraries/rccl/core/error.hpp"
#include "libraries/rccl/core/threads.hpp"
#include "support/environment.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <deque>
#include <fstream>
#include <map>
#include <poll.h>
#include <sys/random.h>
#include <sys/stat.h>

namespace hiptide::rccl {
namespace {

using Secret = std::array<char, 16>;

/// Its last byte is the version of this file's protocol.
constexpr uint64_t idMark = 0x48697074'69646501;

struct Id {
  uint64_t mark;
  uint64_t network;
  Secret secret;
  Address address;
};
static_assert(sizeof(Id) <= sizeof(ncclUniqueId));

struct Hello {
  Secret secret;
  int rank;
  int size;
};

/// The same for processes that share a loopback interface.
uint64_t networkOfThisProcess() {
  std::string boot;
  std::ifstream("/proc/sys/kernel/random/boot_id") >> boot;
  struct stat space{};
  stat("/proc/self/ns/net", &space);
  return std::hash<std::string>()(boot) ^ space.st_ino;
}

/// Its time does not tell how much of a guess is right.
bool areSame(const Secret &left, const Secret &right) {
  char differences = 0;
  for (size_t index = 0; index < left.size(); ++index) differences |= left[index] ^ right[index];
  return differences == 0;
}

/// `poll` reports the socket only once it has so many bytes, or is closed.
void setReadableFrom(const FileDescriptor &socket, int bytes) {
  setsockopt(socket.get(), SOL_SOCKET, SO_RCVLOWAT, &bytes, sizeof bytes);
}

class Host {
public:
  Host(FileDescriptor listener, Secret secret) : listener(std::move(listener)), secret(secret) {}

  void serve() noexcept {
    try {
      const std::string objection = admitAll();
      stopListening();
      patience.deadline = std::chrono::steady_clock::now() + timeAllowed;
      for (const auto &[rank, connection] : ranks) sendBytes(connection, framed(objection), patience);
      while (objection.empty()) serveRound();
    } catch (const std::exception &) {
      // This is how every meeting ends.
      stopListening();
    }
    for (const auto &[rank, connection] : ranks) shutdown(connection.get(), SHUT_RDWR);
  }

private:
  /// Closing would not do, as a forked process may have the socket too.
  void stopListening() const { shutdown(listener.get(), SHUT_RDWR); }

  /// Gives what is wrong with the ranks, if anything.
  std::string admitAll() {
    while (ranks.empty() || std::ssize(ranks) < size) {
      std::vector<pollfd> watched;
      for (const FileDescriptor &each : strangers) watched.push_back({each.get(), POLLIN, 0});
      for (const auto &[rank, connection] : ranks) watched.push_back({connection.get(), POLLRDHUP, 0});
      watched.push_back({listener.get(), POLLIN, 0});
      poll(watched.data(), watched.size(), -1);
      const auto ready = std::ranges::find_if(watched, [](const pollfd &each) { return each.revents != 0; });
      if (ready == watched.end()) continue;
      if (const ptrdiff_t index = ready - watched.begin(); index < std::ssize(strangers)) {
        FileDescriptor caller = std::move(strangers[index]);
        strangers.erase(strangers.begin() + index);
        if (std::string objection = admit(std::move(caller)); !objection.empty()) return objection;
      } else {
        require(ready->fd == listener.get(), "a rank has left");
        acceptStranger();
      }
    }
    return "";
  }

  void acceptStranger() {
    // A rank says hello at once, so the oldest of many is none.
    constexpr size_t mostStrangers = 256;
    FileDescriptor caller(accept4(listener.get(), nullptr, nullptr, SOCK_NONBLOCK | SOCK_CLOEXEC));
    const bool lacksFiles = !caller && (errno == EMFILE || errno == ENFILE);
    require(!lacksFiles || !strangers.empty(), "too many files are open");
    if (lacksFiles || strangers.size() == mostStrangers) strangers.pop_front();
    if (!caller) return;
    setReadableFrom(caller, sizeof(Hello));
    strangers.push_back(std::move(caller));
  }

  std::string admit(FileDescriptor caller) {
    Hello hello{};
    if (recv(caller.get(), &hello, sizeof hello, 0) != sizeof hello || !areSame(hello.secret, secret)) return "";
    setReadableFrom(caller, 1);
    std::string objection;
    if (ranks.empty()) size = hello.size;
    if (hello.size != size)
      objection =
          "one rank says that there are " + std::to_string(size) + " ranks, and another " + std::to_string(hello.size);
    if (ranks.contains(hello.rank)) objection = "two callers say that they are rank " + std::to_string(hello.rank);
    ranks.emplace(hello.rank, std::move(caller));
    return objection;
  }

  void serveRound() {
    std::string all;
    for (const auto &[rank, connection] : ranks) all += framed(receiveFrame(connection, patience));
    for (const auto &[rank, connection] : ranks) sendBytes(connection, all, patience);
  }

  const FileDescriptor listener;
  const Secret secret;
  const std::chrono::seconds timeAllowed = timeout();
  Patience patience;
  std::deque<FileDescriptor> strangers;
  std::multimap<int, FileDescriptor> ranks;
  int size = 0;
};

} // namespace

std::string randomBytes() {
  std::string bytes(sizeof(Secret), 0);
  if (getentropy(bytes.data(), bytes.size()) != 0) throwSystemError("get", "random bytes");
  return bytes;
}

ncclUniqueId hostMeeting() {
  require(environment("NCCL_COMM_ID").empty(),
          "NCCL_COMM_ID is not supported, as such an id would hold no secret: unset it, and pass one id to all ranks",
          ncclInvalidUsage);
  FileDescriptor listener = listenAt(Address::chosen());
  Id id{.mark = idMark, .network = networkOfThisProcess(), .secret = {}, .address = Address::of(listener)};
  std::ranges::copy(randomBytes(), id.secret.begin());
  startThread([host = std::make_shared<Host>(std::move(listener), id.secret)] { host->serve(); });
  ncclUniqueId opaque{};
  std::memcpy(&opaque, &id, sizeof id);
  return opaque;
}

Meeting::Meeting(const ncclUniqueId &opaque, int rank, int size, const std::atomic<bool> &isAborted)
    : size(size), patience{std::chrono::steady_clock::now() + timeout(), &isAborted} {
  Id id{};
  std::memcpy(&id, &opaque, sizeof id);
  require(id.mark == idMark, "the id is not from this library's ncclGetUniqueId");
  require(!id.address.isLoopback() || id.network == networkOfThisProcess(),
          "the id was made on another host, which listens only on loopback: set NCCL_SOCKET_IFNAME there",
          ncclInvalidUsage);
  connection = connectTo(id.address, patience);
  const Hello hello{id.secret, rank, size};
  sendBytes(connection, {reinterpret_cast<const char *>(&hello), sizeof hello}, patience);
  if (const std::string objection = receiveFrame(connection, patience); !objection.empty())
    throw Error(ncclInvalidUsage, objection);
}

std::vector<std::string> Meeting::gather(const std::string &own) const {
  sendBytes(connection, framed(own), patience);
  std::vector<std::string> all(size);
  for (std::string &each : all) each = receiveFrame(connection, patience);
  return all;
}

} // namespace hiptide::rccl
