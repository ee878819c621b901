// A recorded launch. It runs nearly as a plain one does, and keeps no derivatives: only snapshots of what it reads, how
// it has used each array, and for each block a sum of what that wrote.
#pragma once

#include <hiptide/tile/tape/history.hpp>

namespace hiptide::tiles::detail {

/// What the recorded launch and its replay both have for each block.
struct BlockRecords {
  float *sums;
  char *journal;
  unsigned journalBytes;
  unsigned blocksAcross;

  HIPTIDE_DEVICE unsigned blockNumber(GridPart part) const {
    return (blockIdx.z * gridDim.y + blockIdx.y) * blocksAcross + part.firstBlock + blockIdx.x;
  }

  /// The block's first barrier must follow.
  template <size_t Count> HIPTIDE_DEVICE Use *start(unsigned block) const {
    __shared__ Use uses[Count];
    Team::deal<sizeof uses / 4>([&](unsigned word) { reinterpret_cast<unsigned *>(uses)[word] = 0; });
    if (Team::isFirstWave()) blockNotes() = {0, 0, 0, journalBytes, journal + size_t{block} * journalBytes};
    return uses;
  }
};

inline BlockRecords recordsOf(const RecordedLaunch &launch) {
  return {addressIn<float>(launch.sums), addressIn(launch.journal), launch.journalBytes, blocksAcross(launch.grid)};
}

struct Recording {
  BlockRecords records;
  Use *uses;
  Facts *facts;
  unsigned *neededJournalBytes;
};

template <class Kernel, class... Arguments>
__global__ void recordedTileKernel(GridPart part, Recording recording, Kernel kernel, Arguments... arguments) {
  constexpr size_t count = std::max<size_t>(sizeof...(Arguments), 1);
  const unsigned number = recording.records.blockNumber(part);
  Use *const uses = recording.records.start<count>(number);
  {
    Block block(part, Mode::Recorded);
    runKernel<Mode::Recorded>(block, uses, recording.facts, std::index_sequence_for<Arguments...>(), kernel,
                              arguments...);
    if (block.demand.journalBytes > recording.records.journalBytes && Team::thread() == 0)
      atomicMax(recording.neededJournalBytes, block.demand.journalBytes);
  }
  auto *const kept = reinterpret_cast<unsigned *>(recording.uses + number * count);
  Team::deal<count * sizeof(Use) / 4>([&](unsigned word) { kept[word] = reinterpret_cast<unsigned *>(uses)[word]; });
  if (Team::thread() == 0) recording.records.sums[number] = blockNotes().sum;
}

class Recorder {
public:
  Recorder(const TapeDevice &device, History &history, RecordedLaunch launch)
      : device_(device), history_(history), launch_(std::move(launch)), members_(launch_.members),
        arguments_(launch_.call.size() - 1), blocks_(static_cast<unsigned>(blockCount(launch_.grid))),
        cores_(coresOf(device.stream)) {
    const std::scoped_lock lock(launch_.kernel->mutex);
    facts_ = launch_.kernel->facts;
    facts_.resize(arguments_);
    launch_.journalBytes = launch_.kernel->journalBytes;
  }

  void record() && {
    // A launch that will be refused leaves the history as it was.
    tileBytesFor(launch_.grid, launch_.kernel->recorded);
    addArrays();
    addAllocations();
    history_.beforeStep(members_);
    takeSnapshots();
    bind();
    while (!run()) restore();
    noteUses();
    history_.afterStep(members_);
    for (Member &member : members_)
      if (member.hasGradient() && (member.use.flags & Use::wasStoredByWorkItems))
        member.after = history_.contents.current(*member.tensor);
    device_.wait();
    history_.events.emplace_back(std::move(launch_));
  }

private:
  void addArrays() {
    for (size_t position = 0; position < arguments_; ++position) {
      Argument &argument = launch_.call[position];
      if (argument.isBareArray) argument.tensor = history_.standIn(argument.tensor);
      const bool isFollowed = argument.tensor && argument.tensor->holdsReals && !argument.isDetached;
      const bool mayWrite = argument.tensor && argument.mayWrite && !(facts_[position].flags & Facts::neverWrites);
      members_.push_back({argument.tensor, isFollowed, mayWrite});
    }
  }

  /// The replay must find what the pointers point to as it is now, and must not write there again.
  void addAllocations() {
    for (size_t position = 0; position < launch_.call.size(); ++position)
      launch_.call[position].forEachPointer([&](char *pointer, size_t at) {
        history_.noteUnfollowedPointer(pointer);
        const size_t member = memberHolding(pointer);
        if (member == members_.size()) return;
        members_[member].mayWrite |= launch_.call[position].mayWrite;
        members_[member].mayHideReals |= !launch_.call[position].pointsToIntegers;
        launch_.pointers.push_back({position, at, member});
      });
  }

  /// Gives the number of members if the pointer is into no allocation.
  size_t memberHolding(char *pointer) {
    const auto address = reinterpret_cast<uintptr_t>(pointer);
    const auto allocationAt = [](char *inside) -> std::shared_ptr<TensorState> {
      if (attributesOf(inside).type == hipMemoryTypeUnregistered) return nullptr;
      hipDeviceptr_t start = nullptr;
      size_t bytes = 0;
      check(hipMemGetAddressRange(&start, &bytes, inside), "examining a kernel's argument");
      return stateFor<char>(borrowed(start), bytes);
    };
    std::shared_ptr<TensorState> allocation = allocationAt(pointer);
    // It may be the end of a range.
    if (!allocation) allocation = allocationAt(reinterpret_cast<char *>(address - 1));
    if (!allocation) return members_.size();
    allocation->mayChangeUnseen = true;
    allocation->isBorrowed = true;
    allocation->rawPointers = 1;
    allocation = history_.standIn(allocation);
    for (size_t member = arguments_; member < members_.size(); ++member)
      if (members_[member].tensor == allocation) return member;
    members_.push_back({allocation});
    return members_.size() - 1;
  }

  void takeSnapshots() {
    for (size_t position = 0; position < members_.size(); ++position) {
      const bool mayRead = position >= arguments_ || !(facts_[position].flags & Facts::neverReads);
      if (members_[position].tensor && mayRead)
        members_[position].before = history_.contents.current(*members_[position].tensor);
    }
    for (const Member &member : members_)
      if (member.mayWrite) history_.beforeWrite(member);
  }

  bool areSameArray(size_t first, size_t second) const {
    const Argument &a = launch_.call[first], &b = launch_.call[second];
    return a.tensor && b.tensor && a.tensor->data.get() == b.tensor->data.get() && a.bytes.size() == b.bytes.size() &&
           a.tensor->bytes() == b.tensor->bytes() && std::equal(a.shape, a.shape + 4, b.shape) &&
           members_[first].isFollowed == members_[second].isFollowed;
  }

  void bind() {
    for (size_t position = 0; position < arguments_; ++position) {
      const Member &member = members_[position];
      if (!member.tensor) continue;
      Binding &binding = launch_.call[position].binding();
      binding.gradient = member.hasGradient() ? member.tensor->gradient.get() : nullptr;
      binding.broken = member.broken;
      while (!areSameArray(binding.use, position)) ++binding.use;
    }
  }

  size_t bitmapBytes(size_t position) const {
    const Member &member = members_[position];
    const auto writesIt = [&](const Member &other) { return other.mayWrite && other.overlaps(member); };
    const bool matters = member.isFollowed && blocks_ > 2 &&
                         (member.hasGradient() || std::any_of(members_.begin(), members_.end(), writesIt));
    return matters ? roundedUp(member.tensor->count, 64) / 8 : 0;
  }

  /// Gives false if the journal was too small.
  bool run() {
    const size_t usesPerBlock = std::max<size_t>(arguments_, 1);
    const size_t factsAt = arguments_ * sizeof(TotalUse), neededAt = factsAt + arguments_ * sizeof(Facts);
    const size_t reportBytes = neededAt + sizeof(Word);
    size_t bytes = reportBytes;
    for (size_t position = 0; position < arguments_; ++position) bytes += bitmapBytes(position);
    const Buffer report = device_.zeros(bytes), uses = device_.workspace->take(blocks_ * usesPerBlock * sizeof(Use));
    launch_.sums = device_.kept->take(blocks_ * sizeof(float));
    if (launch_.journalBytes != 0) launch_.journal = device_.kept->take(size_t{blocks_} * launch_.journalBytes);

    Recording recording{recordsOf(launch_), addressIn<Use>(uses), addressIn<Facts>(report, factsAt),
                        addressIn<unsigned>(report, neededAt)};
    launchWithCoreCopies(launch_.grid, launch_.kernel->recorded, &recording, launch_.call, facts_.data(), cores_);
    survey(recording.uses, addressIn<TotalUse>(report), addressIn(report, reportBytes));

    const std::vector<char> found = device_.read(addressIn(report), reportBytes);
    for (size_t position = 0; position < arguments_; ++position) {
      std::memcpy(&facts_[position], &found[factsAt + position * sizeof(Facts)], sizeof(Facts));
      if (members_[position].tensor)
        std::memcpy(&members_[position].use, &found[launch_.call[position].binding().use * sizeof(TotalUse)],
                    sizeof(TotalUse));
    }
    unsigned needed = 0;
    std::memcpy(&needed, &found[neededAt], sizeof needed);
    if (needed >= 1U << 31) throw Error(hipErrorOutOfMemory, "a recorded block fetches less than 2 GiB of old values");
    launch_.journalBytes = std::max(launch_.journalBytes, needed);
    const std::scoped_lock lock(launch_.kernel->mutex);
    launch_.kernel->facts = facts_;
    launch_.kernel->journalBytes = launch_.journalBytes;
    return needed == 0;
  }

  void survey(const Use *uses, TotalUse *totals, char *bitmaps) const {
    constexpr unsigned mostPaintingBlocks = 128;
    for (size_t first = 0; first < arguments_; first += Survey::mostArguments) {
      const auto count = static_cast<unsigned>(std::min<size_t>(arguments_ - first, Survey::mostArguments));
      Survey part{uses + first, totals + first, blocks_, static_cast<unsigned>(arguments_), cores_ != 0, {}};
      for (unsigned each = 0; each < count; ++each) {
        const size_t bytes = bitmapBytes(first + each);
        if (bytes != 0) part.canvases[each].bits = reinterpret_cast<Word *>(std::exchange(bitmaps, bitmaps + bytes));
        std::copy_n(launch_.call[first + each].shape, 4, part.canvases[each].shape);
      }
      launchHelper(device_.helpers.compareNeighbours, {helperBlocksFor(blocks_), count}, device_.stream, part);
      if (blocks_ > 2)
        launchHelper(device_.helpers.paintBoxes, {std::min(blocks_ / 16 + 1, mostPaintingBlocks), count},
                     device_.stream, part);
    }
  }

  void restore() {
    for (const Member &member : members_)
      if (member.mayWrite)
        device_.copy(member.tensor->data.get(), history_.contents.open(*member.before).get(), member.tensor->bytes());
  }

  void noteUses() {
    for (size_t position = 0; position < members_.size(); ++position) {
      Member &member = members_[position];
      if (position >= arguments_) member.use.flags = Use::wasRead | (member.mayWrite ? Use::wasStored : 0U);
      // With another name for it that does write, it has been noted there.
      if (!member.mayWrite) member.use.flags &= ~unsigned{Use::wasWritten | Use::wasStoredByWorkItems};
      if (!(member.use.flags & Use::wasRead)) member.before = nullptr;
    }
  }

  const TapeDevice &device_;
  History &history_;
  RecordedLaunch launch_;
  std::vector<Member> &members_;
  size_t arguments_;
  unsigned blocks_, cores_;
  std::vector<Facts> facts_;
};

} // namespace hiptide::tiles::detail
