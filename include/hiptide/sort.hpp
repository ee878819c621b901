// Stable sorts of each row of an array. NaN ranks above everything, and the two zeros are equal. See docs/topk.md.
#pragma once

#include <hiptide/ordering/plan.hpp>

namespace hiptide {

/// Outputs have the input's shape, and either may be null.
template <class T, class Index = int> struct Sort {
  const T *input = nullptr;
  Rows rows;
  T *values = nullptr;
  Index *indices = nullptr;
  bool descending = false;
};

/// Gives only the positions of the elements in sorted order.
template <class T, class Index = int> struct Argsort {
  const T *input = nullptr;
  Rows rows;
  Index *indices = nullptr;
  bool descending = false;
};

/// Moves each item, of any trivially copyable type, along with its key. Either output may be null.
template <class Key, class Item> struct SortByKey {
  const Key *keys = nullptr;
  const Item *items = nullptr;
  Rows rows;
  Key *sortedKeys = nullptr;
  Item *sortedItems = nullptr;
  bool descending = false;
};

namespace HIPTIDE_ORDERING {

template <class T, class Index> Job<T> jobOf(const Sort<T, Index> &call) {
  return {call.input, call.rows, call.rows.length, call.descending, call.values, indicesAs(call.indices)};
}

template <class T, class Index> Job<T> jobOf(const Argsort<T, Index> &call) {
  return {call.input, call.rows, call.rows.length, call.descending, nullptr, indicesAs(call.indices)};
}

template <class Key, class Item> Job<Key> jobOf(const SortByKey<Key, Item> &call) {
  static_assert(std::is_trivially_copyable_v<Item>, "the items of a sort by key are copied as bytes");
  constexpr unsigned unit = lesser(alignof(Item), 8);
  const Companions items{call.items, call.sortedItems, unit, sizeof(Item) / unit};
  return {call.keys, call.rows, call.rows.length, call.descending, call.sortedKeys, items};
}

} // namespace HIPTIDE_ORDERING

inline namespace HIPTIDE_ORDERING_CALLS {

/// `call` is a `Sort`, an `Argsort` or a `SortByKey`. Of its pointers, only which are null matters.
template <class Call> Outcome sortWorkspaceSize(const Call &call, size_t *bytes) {
  return ordering::measure<void>(ordering::jobOf(call), bytes);
}

// These queue the work on `stream`, and allocate nothing. A call that is refused writes nothing.

template <class T, class Index>
Outcome sort(const Sort<T, Index> &call, void *workspace, size_t workspaceBytes, hipStream_t stream = nullptr) {
  return ordering::run<void>(ordering::jobOf(call), workspace, workspaceBytes, stream);
}

template <class T, class Index>
Outcome argsort(const Argsort<T, Index> &call, void *workspace, size_t workspaceBytes, hipStream_t stream = nullptr) {
  return ordering::run<void>(ordering::jobOf(call), workspace, workspaceBytes, stream);
}

template <class Key, class Item>
Outcome sortByKey(const SortByKey<Key, Item> &call, void *workspace, size_t workspaceBytes,
                  hipStream_t stream = nullptr) {
  const ordering::Job<Key> job = ordering::jobOf(call);
  if (call.items == nullptr && call.sortedItems != nullptr && !job.isEmpty())
    return ordering::refuse("the items are null");
  return ordering::run<ordering::Items>(job, workspace, workspaceBytes, stream);
}

} // namespace HIPTIDE_ORDERING_CALLS
} // namespace hiptide
