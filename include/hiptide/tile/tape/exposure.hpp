// Once the program holds the address of a tensor with a gradient, a kernel or copy of its own may carry that tensor's
// numbers into any other memory whose address it holds. A recorded launch would take them for constants.
//
// The runtime counts such work. After any that may have read the numbers (`Watch::mayHaveLeaked`), exposed memory is in
// doubt unless nothing at all can have written it. Its bytes prove nothing: a second pass writes the same ones again.
//
// The runtime does not see the host use the CPU device's memory, which HIP does not allow. Checksums show most of that.
#pragma once

#include <hiptide/tile/tape/device.hpp>

namespace hiptide::tiles::detail {

class Exposure {
public:
  Exposure(const TapeDevice &device, const unrecorded::Watch &watch) : device_(device), watch_(watch) {}

  bool mayHaveBeenFilled(const TensorState &tensor) const {
    if (tensor.rawPointers == 0 || tensor.count == 0 || !watch_.mayHaveLeaked()) return false;
    const unsigned long long now = hiptideCountWritingWork();
    const bool isJudged = now == judgedAt_ && unrecorded::isCovered(tensor.elements(), judged_);
    return tensor.isOpenToHost() || !(now == allTrustedAt_ || now == tensor.writtenAt || isJudged);
  }

  /// A step has ended.
  void advance(bool isFirst) {
    const unsigned long long now = hiptideCountWritingWork();
    if (isFirst || !watch_.mayHaveLeaked()) allTrustedAt_ = now;
    if (std::exchange(judgedAt_, now) != now) judged_.clear();
  }

  /// Any doubt of what it held before that step is in the history.
  void noteJudged(const TensorState &tensor) {
    if (tensor.rawPointers != 0 && judged_.count(tensor.elements()) == 0) judged_.insert(tensor.elements());
  }

  bool isInDoubt(const TensorState &tensor) const {
    if (tensor.rawPointers == 0 || tensor.count == 0) return false;
    if (mayHaveBeenFilled(tensor)) return true;
    const auto showsChange = [&](const auto &each) {
      const std::shared_ptr<TensorState> owner = each.first.lock();
      return owner && owner->elements().overlaps(tensor.elements()) && isUpToDate(*owner, each.second) &&
             device_.checksumOf(*owner) != each.second.sum;
    };
    return hasExposedResult_ && std::any_of(checksums_.begin(), checksums_.end(), showsChange);
  }

  /// By a recorded step.
  void noteWritten(const TensorState &tensor) {
    if (tensor.gradient && tensor.rawPointers != 0) hasExposedResult_ = true;
    for (auto each = checksums_.begin(); each != checksums_.end();)
      each = each->second.elements.overlaps(tensor.elements()) ? checksums_.erase(each) : std::next(each);
  }

  void takeChecksum(const std::shared_ptr<TensorState> &tensor) {
    const auto known = checksums_.find(tensor);
    if (known != checksums_.end() && isUpToDate(*tensor, known->second)) return;
    checksums_.insert_or_assign(tensor,
                                Checksum{tensor->elements(), knownChangesOf(*tensor), device_.checksumOf(*tensor)});
  }

  template <class NeedsIt> void takeChecksums(NeedsIt needsIt) {
    if (!hasExposedResult_) return;
    std::vector<std::shared_ptr<TensorState>> exposed;
    {
      const std::scoped_lock lock(exposedTensors().mutex);
      for (const auto &each : exposedTensors().all) exposed.push_back(each.second.lock());
    }
    for (const std::shared_ptr<TensorState> &tensor : exposed)
      if (tensor && needsIt(tensor) && isOnThisDevice(*tensor)) takeChecksum(tensor);
  }

private:
  struct Checksum {
    unrecorded::Range elements;
    size_t knownChanges;
    Word sum;
  };

  /// Those that the library has made.
  static size_t knownChangesOf(const TensorState &tensor) { return tensor.writes + tensor.launches; }

  static bool isUpToDate(const TensorState &tensor, const Checksum &checksum) {
    return knownChangesOf(tensor) == checksum.knownChanges;
  }

  static bool isOnThisDevice(const TensorState &tensor) {
    int device = 0;
    check(hipGetDevice(&device), "finding the device");
    const hipPointerAttribute_t memory = attributesOf(tensor.data.get());
    return memory.type != hipMemoryTypeUnregistered && memory.device == device;
  }

  const TapeDevice &device_;
  const unrecorded::Watch &watch_;
  /// Counts of writing work.
  unsigned long long allTrustedAt_ = hiptideCountWritingWork(), judgedAt_ = allTrustedAt_;
  unrecorded::Ranges judged_;
  bool hasExposedResult_ = false;
  std::map<std::weak_ptr<TensorState>, Checksum, std::owner_less<>> checksums_;
};

} // namespace hiptide::tiles::detail
