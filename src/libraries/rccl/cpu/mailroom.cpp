#include "libraries/rccl/cpu/mailroom.hpp"

#include "libraries/rccl/core/threads.hpp"

#include <condition_variable>
#include <cstring>
#include <deque>
#include <map>
#include <mutex>

namespace hiptide::rccl {
namespace {

class Letter;

struct Route {
  int sender;
  int receiver;
  Channel channel;
  auto operator<=>(const Route &) const = default;
};

struct Mailroom {
  explicit Mailroom(int size) : changes(size), hasLeft(size) {}

  const std::chrono::seconds timeAllowed = timeout();
  std::vector<std::condition_variable> changes; ///< For each rank.
  std::mutex mutex;                             ///< Guards the rest, and the letters.
  std::vector<bool> hasLeft;
  std::map<Route, std::deque<Letter *>> unmatched; ///< Those of a route are all sends or all receives.
};

class Letter final : public Message {
public:
  Letter(Mailroom &room, Route route, bool isSend, void *data, Label label)
      : room(room), route(route), isSend(isSend), data(data), label(label) {
    std::unique_lock lock(room.mutex);
    std::deque<Letter *> &waiting = room.unmatched[route];
    if (waiting.empty() || waiting.front()->isSend == isSend || isOrphan()) {
      waiting.push_back(this);
      return;
    }
    Letter &other = *waiting.front();
    waiting.pop_front();
    other.state = State::Copying;
    lock.unlock();
    failure = isSend ? deliver(*this, other) : deliver(other, *this);
    lock.lock();
    other.failure = failure;
    state = other.state = State::Done;
    lock.unlock();
    room.changes[peer()].notify_all();
  }

  ~Letter() override {
    std::unique_lock lock(room.mutex);
    room.changes[owner()].wait(lock, [this] { return state != State::Copying; });
    if (state == State::Unmatched) std::erase(room.unmatched[route], this);
  }

  void wait() override {
    const auto isSettled = [this] { return state == State::Done || (state == State::Unmatched && isOrphan()); };
    std::unique_lock lock(room.mutex);
    if (!room.changes[owner()].wait_for(lock, room.timeAllowed, isSettled)) throw LostRank::silent(peer());
    if (state != State::Done) throw LostRank::gone(peer());
    if (failure) std::rethrow_exception(failure);
  }

private:
  enum class State : uint8_t { Unmatched, Copying, Done };

  static std::exception_ptr deliver(const Letter &from, const Letter &to) {
    if (from.label.bytes != to.label.bytes || from.label.signature != to.label.signature)
      return std::make_exception_ptr(Disagreement(from.owner(), from.label.bytes, to.owner(), to.label.bytes));
    std::memmove(to.data, from.data, to.label.bytes);
    return nullptr;
  }

  [[nodiscard]] int owner() const { return isSend ? route.sender : route.receiver; }
  [[nodiscard]] int peer() const { return isSend ? route.receiver : route.sender; }
  [[nodiscard]] bool isOrphan() const { return room.hasLeft[route.sender] || room.hasLeft[route.receiver]; }

  Mailroom &room;
  const Route route;
  const bool isSend;
  void *const data;
  const Label label;
  State state = State::Unmatched;
  std::exception_ptr failure;
};

class MailroomEnd final : public Transport {
public:
  MailroomEnd(std::shared_ptr<Mailroom> room, int rank) : room(std::move(room)), rank(rank) {}
  ~MailroomEnd() override { close(); }

  std::unique_ptr<Message> send(int peer, const void *data, Label label) override {
    return std::make_unique<Letter>(*room, Route{rank, peer, label.channel}, true, const_cast<void *>(data), label);
  }

  std::unique_ptr<Message> receive(int peer, void *data, Label label) override {
    return std::make_unique<Letter>(*room, Route{peer, rank, label.channel}, false, data, label);
  }

  void close() override {
    const std::scoped_lock lock(room->mutex);
    room->hasLeft[rank] = true;
    for (std::condition_variable &change : room->changes) change.notify_all();
  }

private:
  const std::shared_ptr<Mailroom> room;
  const int rank;
};

} // namespace

std::shared_ptr<Transport> enterMailroom(const std::string &name, int rank, int size) {
  static std::mutex mutex;
  static auto &rooms = *new std::map<std::string, std::weak_ptr<Mailroom>>;
  const std::scoped_lock lock(mutex);
  std::erase_if(rooms, [](const auto &entry) { return entry.second.expired(); });
  std::shared_ptr<Mailroom> room = rooms[name].lock();
  if (!room) rooms[name] = room = std::make_shared<Mailroom>(size);
  return std::make_shared<MailroomEnd>(room, rank);
}

} // namespace hiptide::rccl
