#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <unordered_map>

namespace hiptide::native {

/// A number that is no other handle of this library, past or present.
uintptr_t newHandleValue();

/// The objects that a program knows by handles of the pointer type `Handle`. A null, stale or foreign handle is
/// recognized without being followed.
template <class Handle, class Object> class Handles {
public:
  static Handle add(std::shared_ptr<Object> object, Handle handle = reinterpret_cast<Handle>(newHandleValue())) {
    const std::scoped_lock lock(table().mutex);
    table().objects.emplace(handle, std::move(object));
    return handle;
  }

  /// Null for an unknown handle.
  static std::shared_ptr<Object> find(Handle handle) {
    const std::scoped_lock lock(table().mutex);
    const auto entry = table().objects.find(handle);
    return entry != table().objects.end() ? entry->second : nullptr;
  }

  /// Likewise.
  static std::shared_ptr<Object> remove(Handle handle) {
    const std::scoped_lock lock(table().mutex);
    const auto node = table().objects.extract(handle);
    return node.empty() ? nullptr : std::move(node.mapped());
  }

private:
  struct Table {
    std::mutex mutex;
    std::unordered_map<Handle, std::shared_ptr<Object>> objects;
  };
  /// Never destroyed, as the destructors of static objects may still use handles.
  static Table &table() {
    static auto *const one = new Table;
    return *one;
  }
};

} // namespace hiptide::native
