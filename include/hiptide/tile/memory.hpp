// Device memory as the host's side of this library holds it, and the errors of getting it.
#pragma once

#include <hip/hip_runtime.h>
#include <hiptide/unrecorded_work.hpp>

#include <algorithm>
#include <map>
#include <memory>
#include <mutex>
#include <stdexcept>
#include <string>
#include <utility>

namespace hiptide::tiles {

/// What the host's side of this library throws.
class Error : public std::runtime_error {
public:
  Error(hipError_t code, const std::string &message) : std::runtime_error(message), code_(code) {}
  hipError_t code() const { return code_; }

private:
  hipError_t code_;
};

namespace detail {

inline void check(hipError_t code, const char *action) {
  if (code == hipErrorLaunchFailure)
    throw Error(code, "a kernel broke a rule or an assertion, which is named on standard error");
  if (code != hipSuccess) throw Error(code, std::string(action) + ": " + hipGetErrorString(code));
}

inline hipPointerAttribute_t attributesOf(const void *memory) {
  hipPointerAttribute_t attributes{};
  check(hipPointerGetAttributes(&attributes, memory), "examining a pointer");
  return attributes;
}

using Buffer = std::shared_ptr<void>;

inline Buffer allocate(size_t bytes) {
  void *memory = nullptr;
  check(hipMalloc(&memory, bytes), "allocating device memory");
  return {memory, [](void *each) { static_cast<void>(hipFree(each)); }};
}

inline Buffer borrowed(const void *memory) {
  return {const_cast<void *>(memory), [](void *) {}};
}

template <class T = char> T *addressIn(const Buffer &buffer, size_t bytes = 0) {
  return reinterpret_cast<T *>(static_cast<char *>(buffer.get()) + bytes);
}

constexpr size_t roundedUp(size_t count, size_t unit) { return (count + unit - 1) / unit * unit; }

/// Training asks for the same buffers in each round, and allocating them would take longer than filling them.
class Pool : public std::enable_shared_from_this<Pool> {
public:
  Buffer take(size_t bytes) {
    const size_t size = roundedUp(std::max<size_t>(bytes, 1), 256);
    const Buffer memory = find(size);
    return {memory.get(), [pool = shared_from_this(), memory, size](void *) { pool->putBack(memory, size); }};
  }

  /// Frees what nobody has taken since the last call.
  void trim() {
    const std::scoped_lock lock(mutex_);
    older_ = std::exchange(idle_, {});
  }

  size_t takenBytes() const {
    const std::scoped_lock lock(mutex_);
    return taken_;
  }

  size_t heldBytes() const {
    const std::scoped_lock lock(mutex_);
    size_t bytes = taken_;
    for (const auto *list : {&idle_, &older_})
      for (const auto &each : *list) bytes += each.first;
    return bytes;
  }

private:
  Buffer find(size_t size) {
    const std::scoped_lock lock(mutex_);
    Buffer memory;
    for (auto *list : {&idle_, &older_})
      if (const auto found = list->find(size); !memory && found != list->end())
        memory = std::move(list->extract(found).mapped());
    if (!memory) memory = allocate(size);
    taken_ += size;
    return memory;
  }

  void putBack(const Buffer &memory, size_t size) {
    const std::scoped_lock lock(mutex_);
    idle_.emplace(size, memory);
    taken_ -= size;
  }

  mutable std::mutex mutex_;
  std::multimap<size_t, Buffer> idle_, older_;
  size_t taken_ = 0;
};

/// What some memory held at one moment. It is no more than a name for that memory until something is about to change
/// it.
struct Snapshot {
  std::shared_ptr<Pool> pool;
  size_t bytes;
  Buffer whole;
  bool isLive = true;
  /// In place of `whole`: a later snapshot, and the chunks in which this one differs (tape/contents.hpp).
  std::shared_ptr<Snapshot> later{};
  Buffer patch{};
  unsigned patchChunks = 0;
  std::weak_ptr<void> rebuilt{};

  void makeCopy(hipStream_t stream) {
    if (!isLive) return;
    const Buffer copy = pool->take(bytes);
    const unrecorded::KnownWork known;
    check(hipMemcpyAsync(copy.get(), whole.get(), bytes, hipMemcpyDefault, stream), "keeping a tensor for a tape");
    whole = copy;
    isLive = false;
  }
};

} // namespace detail
} // namespace hiptide::tiles
