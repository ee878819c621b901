// What Hiptide's own device-wide algorithms share, on both kinds of device.
#pragma once

#include <hiptide/native_call.h>
#include <hiptide/primitives/launch.hpp>

#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <iterator>
#include <type_traits>

namespace hiptide {
namespace primitives {

using Index = ptrdiff_t;
template <class Iterator> using ValueOf = std::remove_cv_t<typename std::iterator_traits<Iterator>::value_type>;

/// Stands for an argument that a call does not have.
struct None {};

HIPTIDE_HOST_DEVICE Index lesser(Index first, Index second) { return second < first ? second : first; }
HIPTIDE_HOST_DEVICE Index greater(Index first, Index second) { return first < second ? second : first; }
HIPTIDE_HOST_DEVICE Index quotientRoundedUp(Index total, Index size) { return (total + size - 1) / size; }

/// One call of an algorithm, which only asks for the size of the temporary storage if that is null.
struct Call {
  Call(void *storage, size_t &storageBytes, hipStream_t stream)
      : storage(storage), storageBytes(storageBytes), stream(stream) {
    const char *const choice = std::getenv("HIPTIDE_GPU_ALGORITHMS");
    if (choice != nullptr && std::strcmp(choice, "1") == 0) return;
    hiptideNativeDevice device{};
    if (hiptideGetNativeDevice(stream, &device) == hipSuccess && device.isCpu != 0) cores = device.threads;
  }

  /// Otherwise it is one for a GPU's algorithms.
  bool isForCpu() const { return cores != 0; }

  /// How many cores are worth waking, if each should get at least `least` items.
  Index coresFor(Index items, Index least) const { return greater(1, lesser(items / least, cores)); }

  Launch launch(Index blocks, unsigned workItems = 1) const {
    return {dim3(static_cast<unsigned>(blocks)), dim3(workItems), 0, stream};
  }

  void *storage;
  size_t &storageBytes;
  hipStream_t stream;
  Index cores = 0;
};

/// Lays out arrays in a call's temporary storage.
class Storage {
public:
  explicit Storage(const Call &call) : call(call) {}

  template <class T> T *take(Index count) {
    const uintptr_t start = roundedUp(reinterpret_cast<uintptr_t>(call.storage)) + used;
    used += roundedUp(static_cast<size_t>(count) * sizeof(T));
    return reinterpret_cast<T *>(start);
  }

  bool isUsable() const { return call.storage != nullptr && call.storageBytes >= needed(); }

  /// Ends a call whose storage is not usable.
  hipError_t reportSize() const {
    if (call.storage != nullptr) return hipErrorInvalidValue;
    call.storageBytes = needed();
    return hipSuccess;
  }

private:
  static constexpr size_t alignment = 256;
  static size_t roundedUp(size_t bytes) { return (bytes + alignment - 1) / alignment * alignment; }
  size_t needed() const { return used + alignment; }

  const Call &call;
  size_t used = 0;
};

/// Goes through the value type, as an iterator may give a proxy.
template <class Result, class Iterator> HIPTIDE_DEVICE Result readAs(Iterator &items, Index index) {
  ValueOf<Iterator> item = items[index];
  return static_cast<Result>(item);
}

} // namespace primitives
} // namespace hiptide
