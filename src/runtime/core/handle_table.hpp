#pragma once

#include "runtime/core/error.hpp"

#include <atomic>
#include <memory>
#include <mutex>
#include <shared_mutex>
#include <unordered_map>
#include <vector>

namespace hiptide {

/// A number that no other handle of any kind has had, so that a stale or foreign one is always recognized.
inline uintptr_t nextHandleValue() {
  static std::atomic<uintptr_t> next = 0x10000;
  return next += 16;
}

/// Owns the objects that a program knows by handles of type `Handle`.
template <class Handle, class Object> class HandleTable {
public:
  Handle add(std::shared_ptr<Object> object) {
    const auto handle = reinterpret_cast<Handle>(nextHandleValue());
    const std::scoped_lock lock(mutex);
    objects.emplace(handle, std::move(object));
    return handle;
  }

  /// Null for an unknown handle. The object lives until its handle is removed.
  Object *find(Handle handle) const {
    const std::shared_lock lock(mutex);
    const auto entry = objects.find(handle);
    return entry != objects.end() ? entry->second.get() : nullptr;
  }

  Object &get(Handle handle, hipError_t ifUnknown) const {
    Object *object = find(handle);
    require(object != nullptr, ifUnknown);
    return *object;
  }

  std::shared_ptr<Object> remove(Handle handle, hipError_t ifUnknown) {
    const std::scoped_lock lock(mutex);
    const auto node = objects.extract(handle);
    require(!node.empty(), ifUnknown);
    return node.mapped();
  }

  void removeIf(auto condition) {
    const std::scoped_lock lock(mutex);
    std::erase_if(objects, [&](const auto &entry) { return condition(*entry.second); });
  }

  void forEach(auto visit) const {
    const std::shared_lock lock(mutex);
    for (const auto &entry : objects) visit(*entry.second);
  }

private:
  mutable std::shared_mutex mutex;
  std::unordered_map<Handle, std::shared_ptr<Object>> objects;
};

} // namespace hiptide
