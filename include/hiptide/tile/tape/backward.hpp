// The host's side of `backward`: it gives each replay the memory that its launch saw, and enough room.
#pragma once

#include <hiptide/tile/tape/replay.hpp>

namespace hiptide::tiles::detail {

inline void throwIfFaulty(unsigned faults) {
  const auto refuse = [&](Fault fault, const char *message) {
    if (faults & fault) throw Error(hipErrorNotSupported, message);
  };
  refuse(madePlain, "a value that needs a gradient became a plain number or an integer: by a cast, a variable of plain "
                    "type, a pointer, or a function with no derivative. Keep it a Value, or detach() it");
  refuse(sharedByBlocks,
         "an element's gradient depends on the order of the blocks: several may all read it, all add to "
         "it or all write the same number, but no more than that in one launch");
  refuse(ranDifferently,
         "a recorded kernel wrote other numbers when backward ran it again. It may depend only on its arguments and on "
         "what they point to: not on the order of the blocks, the clock, or a device variable that changes");
  refuse(readFromUnmarkedArray, "a gradient's path goes through an array that has no gradient. Call require_gradient() "
                                "on it, or detach() what is written to it");
  refuse(readFromUnrecordedWork,
         "a gradient's path may go through unrecorded work: a launch, topk, sort, or whatever had the address of a "
         "tensor with a gradient. Record that work, or detach() the tensor that it reads or writes. Managed and "
         "host memory count as open to such work at any time");
  refuse(oldValueOfAtomic,
         "a gradient's path goes through the old values from tile_atomic_fetch_add, which have no derivative");
}

/// Opens snapshots, and holds the last one of each tensor, from which the one before it is cheap to rebuild.
class OpenSnapshots {
public:
  explicit OpenSnapshots(const Contents &contents) : contents_(contents) {}

  Buffer operator()(const Member &member, Snapshot &snapshot) {
    return recent_[member.tensor.get()] = contents_.open(snapshot);
  }

private:
  const Contents &contents_;
  std::map<const TensorState *, Buffer> recent_;
};

/// On the CPU a replay adds to gradients with no atomics, and another thread's tape may have the same tensors.
__attribute__((visibility("default"))) inline std::mutex &plainAdditions() {
  static std::mutex mutex;
  return mutex;
}

class Replayer {
public:
  Replayer(const TapeDevice &device, OpenSnapshots &open, const RecordedLaunch &launch)
      : device_(device), open_(open), launch_(launch), members_(launch.members), call_(launch.call),
        blocks_(static_cast<unsigned>(blockCount(launch.grid))), cores_(coresOf(device.stream)),
        staged_(members_.size()) {}

  void run() {
    const auto matters = [](const Member &each) { return (each.hasGradient() || each.broken) && each.use.flags != 0; };
    if (std::none_of(members_.begin(), members_.end(), matters)) return;
    formGroups();
    const Buffer isDone = device_.zeros(blocks_);
    std::unique_lock turn(plainAdditions(), std::defer_lock);
    if (cores_ != 0) turn.lock();
    KernelMemory &kernel = *launch_.kernel;
    for (std::unique_lock lock(kernel.mutex);;) {
      const Room room = kernel.room;
      const unsigned doublings = kernel.doublings;
      lock.unlock();
      const ReplayReport report = attempt(room, doublings, addressIn(isDone));
      throwIfFaulty(report.faults);
      if (!report.lacksRoom && !report.lacksSlot) return;
      lock.lock();
      kernel.room = grown(kernel.room, report.needed);
      if (report.lacksSlot && !isOverBudget_) kernel.doublings = doublings + 1;
    }
  }

private:
  /// Members whose memory overlaps, and how they were used together.
  struct Group {
    std::vector<size_t> members;
    unrecorded::Range range;
    unsigned flags = 0;
    unsigned allocations = 0;

    bool has(unsigned some) const { return (flags & some) != 0; }
    bool isMixed() const { return __builtin_popcount(flags & (Use::wasRead | Use::wasWritten)) > 1; }
    bool needsMarks() const {
      return has(Use::wasStoredByWorkItems) || (has(Use::isShared) && (has(Use::wasStored) || isMixed()));
    }
  };

  /// Borrowed tensors may have one gradient between them.
  bool sharesGradient(const Member &member) const {
    const auto rangeOf = [](const Member &each) {
      return unrecorded::Range::of(each.tensor->gradient.get(), each.tensor->gradientBytes());
    };
    return std::any_of(members_.begin(), members_.end(), [&](const Member &other) {
      return other.hasGradient() && !other.overlaps(member) && rangeOf(other).overlaps(rangeOf(member));
    });
  }

  static Room grown(Room room, Room needed) {
    // Ids have 31 bits, and count eight bytes each.
    constexpr unsigned mostLines = 1U << 25;
    if (std::max({needed.steps, needed.rows, needed.inbox}) > mostLines)
      throw Error(hipErrorOutOfMemory,
                  "one block's derivatives take more than 2 GiB: give its work to more blocks or launches");
    return {std::max(room.steps, needed.steps), std::max(room.rows, needed.rows), std::max(room.inbox, needed.inbox),
            std::max(room.narrow, needed.narrow)};
  }

  bool isArray(size_t position) const { return position + 1 < call_.size(); }

  void formGroups() {
    std::multimap<unrecorded::Range, size_t> sorted;
    for (size_t position = 0; position < members_.size(); ++position)
      if (members_[position].tensor) sorted.emplace(members_[position].tensor->elements(), position);
    for (const auto &[range, position] : sorted) {
      // A pointer to the end of one allocation may have been taken for one to the start of the next.
      const bool adjoins = !groups_.empty() && !isArray(position) && groups_.back().allocations != 0 &&
                           groups_.back().range.end == range.begin;
      if (!adjoins && (groups_.empty() || !groups_.back().range.overlaps(range))) groups_.push_back({{}, range});
      Group &group = groups_.back();
      // Only the boxes of one array have been compared.
      for (const size_t other : group.members)
        if (!isArray(position) || !isArray(other) || call_[position].binding().use != call_[other].binding().use)
          group.flags |= Use::isShared;
      group.members.push_back(position);
      group.allocations += !isArray(position);
      group.range.end = std::max(group.range.end, range.end);
      group.flags |= members_[position].use.flags;
    }
  }

  /// A replay reads snapshots. If it reads back what it writes, it gets a copy of them.
  void stage(const Group &group) {
    const bool needsCopy = (group.has(Use::wasRead) && group.has(Use::wasWritten)) || group.allocations > 1;
    const uintptr_t first = group.range.begin / 256 * 256;
    const Buffer copy = needsCopy ? hold(device_.workspace->take(group.range.end - first)) : nullptr;
    for (const size_t position : group.members) {
      const Member &member = members_[position];
      const Buffer before = member.before ? hold(open_(member, *member.before)) : member.tensor->data;
      staged_[position] = needsCopy ? addressIn(copy, member.tensor->elements().begin - first) : addressIn(before);
      if (needsCopy && member.before) device_.copy(staged_[position], before.get(), member.tensor->bytes());
      if (!isArray(position)) continue;
      Binding &binding = call_[position].binding();
      binding.data = staged_[position];
      binding.options = needsCopy ? 0U : Binding::dropsWrites;
      if (member.after) binding.last = hold(open_(member, *member.after)).get();
      // What another block has written is no constant either.
      if (member.isFollowed && !member.broken && group.has(Use::isShared) && group.has(Use::gotActiveValue))
        binding.broken = readFromUnmarkedArray;
    }
  }

  void movePointers() {
    for (const auto [argument, at, member] : launch_.pointers) {
      char *pointer = nullptr;
      std::memcpy(static_cast<void *>(&pointer), &launch_.call[argument].bytes[at], sizeof pointer);
      pointer = staged_[member] + (pointer - addressIn(members_[member].tensor->data));
      std::memcpy(&call_[argument].bytes[at], static_cast<void *>(&pointer), sizeof pointer);
    }
  }

  /// Marks last through all attempts, as a block that is done stays so.
  void bindGradients(const Group &group, Replay &replay) {
    Buffer &marks = marks_[&group];
    for (const size_t position : group.members) {
      const Member &member = members_[position];
      if (!member.hasGradient()) continue;
      const TensorState &tensor = *member.tensor;
      Binding &binding = call_[position].binding();
      binding.gradient = tensor.gradient.get();
      binding.copyBytes = 0;
      if (group.isMixed() || group.needsMarks()) {
        binding.options |= Binding::ordersWorkItems;
        replay.hasOrderedRows = true;
      }
      if (group.needsMarks()) {
        if (!marks) marks = device_.zeros((group.range.end - group.range.begin) / tensor.elementBytes * sizeof(Word));
        binding.marks = addressIn<Word>(marks) + (tensor.elements().begin - group.range.begin) / tensor.elementBytes;
      } else if (cores_ != 0 && !group.has(Use::isShared) && !sharesGradient(member)) {
        binding.options |= Binding::ownsGradient;
      } else if (!group.has(Use::wasWritten) && repaysCopies(member.use.loaded, tensor.count, cores_)) {
        binding.options |= Binding::ownsGradient;
        binding.copyBytes = roundedUp(tensor.gradientBytes(), 2 * lineBytes);
        binding.gradient = hold(device_.zeros(replay.slotCount * binding.copyBytes)).get();
      }
    }
  }

  void addCopiesOfGradients(const CoreTable &cores) {
    for (size_t position = 0; isArray(position); ++position) {
      if (!members_[position].hasGradient() || call_[position].binding().copyBytes == 0) continue;
      const TensorState &tensor = *members_[position].tensor;
      const Binding &binding = call_[position].binding();
      const void *kernel =
          tensor.elementBytes == sizeof(double) ? device_.helpers.addDoubles : device_.helpers.addFloats;
      launchHelper(kernel, helperBlocksFor(tensor.count), device_.stream, tensor.gradient.get(), binding.gradient,
                   tensor.count, binding.copyBytes, cores, false);
    }
  }

  /// The occupancy is a first guess, as it goes by an AMD GPU's LDS.
  unsigned gpuSlots(size_t slotBytes, unsigned doublings) {
    int device = 0, processors = 0, each = 0;
    const void *kernel = launch_.kernel->replayed;
    check(hipGetDevice(&device), "finding the device");
    check(hipDeviceGetAttribute(&processors, hipDeviceAttributeMultiprocessorCount, device), "examining the device");
    check(hipOccupancyMaxActiveBlocksPerMultiprocessor(&each, kernel, static_cast<int>(launch_.grid.block_size),
                                                       tileBytesFor(launch_.grid, kernel)),
          "examining a tile kernel");
    // With some to spare, the slot that a block is due has been given back well before.
    const size_t resident = static_cast<size_t>(processors) * std::max(each, 1) << doublings;
    isOverBudget_ = device_.budget / slotBytes <= resident;
    const size_t slots = std::min({size_t{blocks_}, resident + resident / 8 + 1, device_.budget / slotBytes});
    return static_cast<unsigned>(std::max<size_t>(slots, 1));
  }

  ReplayReport attempt(Room room, unsigned doublings, char *isDone) {
    held_.clear();
    const size_t slotBytes = (size_t{room.steps} + room.rows + room.inbox + room.narrow) * lineBytes;
    // The thread that waits for the launch may run blocks too.
    const unsigned slots =
        cores_ != 0 ? (cores_ + 1) << doublings : gpuSlots(std::max<size_t>(slotBytes, 1), doublings);
    const size_t tableAt = roundedUp(sizeof(ReplayReport), 2 * lineBytes);
    const Buffer control =
        device_.zeros(tableAt + (cores_ != 0 ? CoreTable::bytesFor(slots) : blocks_ * sizeof(unsigned)));
    Replay replay{recordsOf(launch_),
                  addressIn<ReplayReport>(control),
                  isDone,
                  device_.logsOf(slots * slotBytes),
                  slots,
                  room,
                  {},
                  addressIn<unsigned>(control, tableAt),
                  false};
    if (cores_ != 0) replay.cores = {addressIn<Word>(control, tableAt), slots};
    for (const Group &group : groups_) {
      stage(group);
      bindGradients(group, replay);
    }
    movePointers();
    launchInParts(launch_.grid, launch_.kernel->replayed, &replay, call_);
    addCopiesOfGradients(replay.cores);
    return device_.read(replay.report, 1)[0];
  }

  Buffer hold(Buffer buffer) { return held_.emplace_back(std::move(buffer)); }

  const TapeDevice &device_;
  OpenSnapshots &open_;
  const RecordedLaunch &launch_;
  const std::vector<Member> &members_;
  Call call_;
  unsigned blocks_, cores_;
  bool isOverBudget_ = false;
  std::vector<Group> groups_;
  std::vector<char *> staged_;
  std::map<const Group *, Buffer> marks_;
  std::vector<Buffer> held_;
};

/// The user's function gets the inputs with their gradients, and the outputs with copies of theirs. The outputs' own
/// are cleared first, as an input may be among them.
inline void undoCustomStep(const TapeDevice &device, OpenSnapshots &open, const CustomStep &step) {
  const auto hasGradient = [&](const Member &each) { return each.mayWrite && device.hasAnyGradient(*each.tensor); };
  for (const Member &member : step.members)
    if (!member.mayWrite && member.broken && std::any_of(step.members.begin(), step.members.end(), hasGradient))
      throwIfFaulty(member.broken);
  Tensors given;
  for (const Member &member : step.members) {
    const TensorState &tensor = *member.tensor;
    const Buffer data = open(member, member.mayWrite ? *member.after : *member.before);
    given.push_back(std::make_shared<TensorState>(data, tensor.count, tensor.elementBytes, tensor.holdsReals));
    given.back()->gradient = tensor.gradient;
    if (!member.mayWrite || !tensor.holdsReals) continue;
    given.back()->gradient = device.zeros(tensor.gradientBytes());
    if (tensor.gradient) device.copy(given.back()->gradient.get(), tensor.gradient.get(), tensor.gradientBytes());
    device.clearGradient(tensor);
  }
  device.wait();
  step.backward(given);
  check(hipDeviceSynchronize(), "waiting for a backward step");
}

inline void walkBack(const TapeDevice &device, const History &history) {
  OpenSnapshots open(history.contents);
  for (auto event = history.events.rbegin(); event != history.events.rend(); ++event) {
    if (const auto *launch = std::get_if<RecordedLaunch>(&*event))
      Replayer(device, open, *launch).run();
    else if (const auto *step = std::get_if<CustomStep>(&*event))
      undoCustomStep(device, open, *step);
    else if (const auto *write = std::get_if<WriteByHost>(&*event))
      device.clearGradient(*write->tensor);
    else if (device.hasAnyGradient(*std::get<UnrecordedChange>(*event).tensor))
      throwIfFaulty(readFromUnrecordedWork);
  }
  device.wait();
}

} // namespace hiptide::tiles::detail
