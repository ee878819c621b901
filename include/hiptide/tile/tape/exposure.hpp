// Once the program holds the address of a tensor with a gradient, a kernel or copy of its own may carry that tensor's
// numbers into any other memory whose address it holds. A recorded launch would take them for constants.
//
// The runtime says whether such work has run at all (`Watch::mayHaveLeaked`). Until then, the tape takes a checksum of
// all exposed memory that it knows of. From then on, exposed memory is in doubt unless a checksum vouches for it. So
// memory that is borrowed only afterwards is in doubt, as nobody knows what it held before.
#pragma once

#include <hiptide/tile/tape/device.hpp>

namespace hiptide::tiles::detail {

class Exposure {
public:
  Exposure(const TapeDevice &device, const unrecorded::Watch &watch) : device_(device), watch_(watch) {}

  bool isInDoubt(const TensorState &tensor) const {
    if (tensor.rawPointers == 0 || tensor.count == 0) return false;
    if (watch_.mayHaveLeaked()) return !isVouchedFor(tensor);
    // The runtime does not see the host use the CPU device's memory.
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

  /// What it holds has been judged.
  void vouchFor(const std::shared_ptr<TensorState> &tensor) {
    const auto known = checksums_.find(tensor);
    if (known != checksums_.end() && isUpToDate(*tensor, known->second)) return;
    checksums_.insert_or_assign(tensor,
                                Checksum{tensor->elements(), knownChangesOf(*tensor), device_.checksumOf(*tensor)});
  }

  template <class NeedsIt> void vouchForAll(NeedsIt needsIt) {
    std::vector<std::shared_ptr<TensorState>> exposed;
    {
      const std::scoped_lock lock(exposedTensors().mutex);
      for (const auto &each : exposedTensors().all) exposed.push_back(each.second.lock());
    }
    for (const std::shared_ptr<TensorState> &tensor : exposed)
      if (tensor && needsIt(tensor) && isOnThisDevice(*tensor)) vouchFor(tensor);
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

  bool isVouchedFor(const TensorState &tensor) const {
    const Word sum = device_.checksumOf(tensor);
    const auto vouches = [&](const auto &each) {
      const Checksum &checksum = each.second;
      if (!checksum.elements.covers(tensor.elements())) return false;
      if (tensor.elements().covers(checksum.elements)) return checksum.sum == sum;
      const std::shared_ptr<TensorState> owner = each.first.lock();
      return owner && device_.checksumOf(*owner) == checksum.sum;
    };
    return tensor.writtenChecksum == sum || std::any_of(checksums_.begin(), checksums_.end(), vouches);
  }

  const TapeDevice &device_;
  const unrecorded::Watch &watch_;
  bool hasExposedResult_ = false;
  std::map<std::weak_ptr<TensorState>, Checksum, std::owner_less<>> checksums_;
};

} // namespace hiptide::tiles::detail
