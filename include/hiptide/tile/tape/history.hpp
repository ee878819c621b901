// What has happened on a tape since its reset: the launches, and what became of their tensors in between.
//
// A gradient is wrong if it flows back into elements that something else than a recorded launch has made. There are
// four signs of that:
//
//   - A tensor with a gradient holds other bytes than its last launch left, or an unrecorded one may have written it.
//   - Unrecorded work has reported that it derived the elements from a tensor with a gradient (unrecorded_work.hpp).
//   - The program has asked for the address of a recorded tensor, and holds that of another. Anything may have run.
//   - Its own work may have read a tensor with a gradient, and may then have written this one
//   (exposure.hpp).
//
// None is an error until a gradient gets there: the next launch may overwrite the elements, or the loss ignore them.
#pragma once

#include <hiptide/tile/tape/contents.hpp>
#include <hiptide/tile/tape/exposure.hpp>

#include <functional>
#include <variant>

namespace hiptide::tiles::detail {

using Tensors = std::vector<std::shared_ptr<TensorState>>;

/// Memory that a recorded step has used: a tensor, or the allocation behind a pointer.
struct Member {
  std::shared_ptr<TensorState> tensor;
  /// Whether the tape follows gradients through it.
  bool isFollowed = false;
  bool mayWrite = false;
  /// The kernel reaches it through a pointer, which may be to reals.
  bool mayHideReals = false;
  Fault broken = noFault;
  std::shared_ptr<Snapshot> before{}, after{};
  TotalUse use{};

  bool hasGradient() const { return isFollowed && tensor->gradient; }
  bool overlaps(const Member &other) const {
    return tensor && other.tensor && tensor->elements().overlaps(other.tensor->elements());
  }
};

/// What is known of a kernel, for all tapes.
struct KernelMemory {
  const void *recorded, *replayed;
  std::mutex mutex{};
  std::vector<Facts> facts{};
  /// The most that it has needed so far.
  Room room{};
  /// How often the slots for its replays have had to be doubled.
  unsigned doublings = 0;
  unsigned journalBytes = 0;
};

struct RecordedLaunch {
  /// A pointer among an argument's bytes, and the member that it points into.
  struct Pointer {
    size_t argument, at, member;
  };

  KernelMemory *kernel;
  Grid grid;
  Call call;
  /// One for each argument, which has no tensor unless that is an array, and then those of the pointers.
  std::vector<Member> members{};
  std::vector<Pointer> pointers{};
  Buffer sums{}, journal{};
  unsigned journalBytes = 0;
};

struct CustomStep {
  /// The inputs, and then the outputs, which are those that it may write.
  std::vector<Member> members;
  std::function<void(const Tensors &)> backward;
};

struct WriteByHost {
  const TensorState *tensor;
};

/// Unrecorded work has written the tensor here, or may have.
struct UnrecordedChange {
  const TensorState *tensor;
};

class History {
public:
  using Event = std::variant<RecordedLaunch, CustomStep, WriteByHost, UnrecordedChange>;

  struct Seen {
    const void *gradient;
    size_t writes, rawPointers;
    bool wasWritten = false;
    Fault broken = noFault;
    /// If it has a gradient: what its last recorded step left.
    std::shared_ptr<Snapshot> left{};
    size_t launchesWhenLeft = 0;
  };

  explicit History(const TapeDevice &device) : contents(device), device_(device) {}

  Contents contents;
  std::map<std::shared_ptr<TensorState>, Seen> seen;
  std::vector<Event> events;
  /// A kernel could reach a tensor with a gradient through an argument that the tape does not follow.
  bool hasHiddenTensor = false;
  bool hasPointerInDoubt = false;
  /// Called for each member before its step runs.
  std::function<void(const std::shared_ptr<TensorState> &)> onUse;

  ~History() {
    // The oldest first: a snapshot holds the later ones, and a long chain would otherwise be freed by recursion.
    for (Event &event : events) event = WriteByHost{};
  }

  /// The same one for the same memory, which has no tensor of its own.
  const std::shared_ptr<TensorState> &standIn(const std::shared_ptr<TensorState> &tensor) {
    return standIns_.try_emplace({tensor->elements(), tensor->holdsReals ? tensor->elementBytes : 0}, tensor)
        .first->second;
  }

  void noteUnfollowedPointer(const void *pointer) {
    const auto range = unrecorded::Range::of(pointer, 1);
    hasHiddenTensor |= unrecorded::hasGradient(range) || watch_.isDerived(range);
  }

  void beforeStep(std::vector<Member> &members) {
    contents.distrust();
    for (const Member &member : members) {
      if (member.mayHideReals && !events.empty()) hasPointerInDoubt |= exposure_.isInDoubt(*member.tensor);
      if (member.isFollowed) add(member.tensor);
      if (member.tensor && onUse) onUse(member.tensor);
    }
    for (auto &[tensor, known] : seen) {
      if (!isAmong(*tensor, members) || std::exchange(known.writes, tensor->writes) == tensor->writes) continue;
      events.emplace_back(WriteByHost{tensor.get()});
      known.left = nullptr;
      known.broken = noFault;
    }
    for (const auto &[tensor, known] : seen)
      if (isAmong(*tensor, members) && hasChanged(*tensor, known)) events.emplace_back(UnrecordedChange{tensor.get()});
    for (const Member &member : members) {
      if (!member.isFollowed || !isSuspect(member.tensor)) continue;
      if (member.tensor->gradient)
        events.emplace_back(UnrecordedChange{member.tensor.get()});
      else
        seen.at(member.tensor).broken = readFromUnrecordedWork;
    }
    for (Member &member : members)
      for (const auto &[tensor, known] : seen)
        if (member.isFollowed && known.broken && tensor->elements().overlaps(member.tensor->elements()))
          member.broken = known.broken;
  }

  /// Comes after all snapshots of the step have been taken. Those that nothing else needs then cost no copy.
  void beforeWrite(const Member &member) {
    contents.forget(member.tensor->elements());
    if (member.isFollowed) seen.at(member.tensor).left = nullptr;
    member.tensor->beforeChange(device_.stream, device_.kept.get());
  }

  void afterStep(std::vector<Member> &members) {
    for (const Member &member : members) {
      if (member.tensor && (member.use.flags & Use::wasWritten)) exposure_.noteWritten(*member.tensor);
      if (!member.isFollowed || !(member.use.flags & Use::wasWritten)) continue;
      Seen &known = seen.at(member.tensor);
      known.wasWritten = true;
      if (!member.tensor->gradient && (member.use.flags & Use::gotActiveValue)) known.broken = readFromUnmarkedArray;
    }
    for (auto &[tensor, known] : seen)
      if (tensor->gradient && isAmong(*tensor, members)) {
        known.left = contents.current(*tensor);
        known.launchesWhenLeft = tensor->launches;
      }
    for (const Member &member : members)
      if (member.tensor) contents.shrink(*member.tensor);
    noteJudged(members);
  }

  bool hasChanged(const TensorState &tensor, const Seen &known) {
    if (!known.left || known.writes != tensor.writes) return false;
    return known.launchesWhenLeft != tensor.launches || contents.findCurrent(tensor) != known.left;
  }

private:
  void noteJudged(const std::vector<Member> &members) {
    exposure_.advance(events.empty());
    for (const Member &member : members) {
      if (member.isFollowed || member.mayHideReals) exposure_.noteJudged(*member.tensor);
      if (member.hasGradient()) watch_.forget(member.tensor->elements());
    }
    // A snapshot that a step has left does their job.
    exposure_.takeChecksums([&](const auto &tensor) { return seen.count(tensor) == 0 || !seen.at(tensor).left; });
  }

  static bool isAmong(const TensorState &tensor, const std::vector<Member> &members) {
    return std::any_of(members.begin(), members.end(), [&](const Member &member) {
      return member.isFollowed && tensor.elements().overlaps(member.tensor->elements());
    });
  }

  /// Borrowed tensors may overlap. A path through both is whole only if their gradients overlap in the same way.
  void add(const std::shared_ptr<TensorState> &tensor) {
    if (seen.count(tensor) != 0) return;
    const auto addressOf = [](const Buffer &start) { return reinterpret_cast<intptr_t>(start.get()); };
    const auto size = static_cast<intptr_t>(tensor->elementBytes);
    for (const auto &[other, known] : seen) {
      if (!tensor->elements().overlaps(other->elements())) continue;
      const intptr_t distance = (addressOf(tensor->data) - addressOf(other->data)) / size;
      const intptr_t expected = addressOf(other->gradient) + distance * std::max<intptr_t>(size, sizeof(float));
      if (addressOf(tensor->gradient) != (other->gradient ? expected : 0) ||
          other->elementBytes != tensor->elementBytes)
        throw Error(hipErrorInvalidValue, "two tensors on this tape share their elements, but not their gradients");
    }
    seen.emplace(tensor, Seen{tensor->gradient.get(), tensor->writes, tensor->rawPointers});
  }

  /// Whether it shows any sign but the first.
  bool isSuspect(const std::shared_ptr<TensorState> &tensor) const {
    const unrecorded::Range elements = tensor->elements();
    if (watch_.isDerived(elements) || (!events.empty() && exposure_.mayHaveBeenFilled(*tensor))) return true;
    if (isLeftByTape(elements)) return false;
    bool hasAnotherEscaped = false;
    for (const auto &[other, known] : seen)
      if (!other->elements().overlaps(elements))
        hasAnotherEscaped |= other->gradient && other->rawPointers != known.rawPointers;
    const bool isBareAlias = !tensor->gradient && unrecorded::hasGradient(elements);
    return (hasAnotherEscaped && tensor->rawPointers != 0) || isBareAlias ||
           (!events.empty() && exposure_.isInDoubt(*tensor));
  }

  /// Whether snapshots of recorded steps cover all of it.
  bool isLeftByTape(unrecorded::Range elements) const {
    unrecorded::Ranges left;
    for (const auto &[other, known] : seen)
      if (known.left && other->elements().overlaps(elements)) left.insert(other->elements());
    return unrecorded::isCovered(elements, left);
  }

  const TapeDevice &device_;
  unrecorded::Watch watch_;
  Exposure exposure_{device_, watch_};
  std::map<std::pair<unrecorded::Range, size_t>, std::shared_ptr<TensorState>> standIns_;
};

} // namespace hiptide::tiles::detail
