// Keys, and the values that a sort moves along with them.
#pragma once

#include <hiptide/primitives/call.hpp>

namespace hiptide {
namespace primitives {

/// The libraries give values of an empty type to a sort of keys alone.
template <class Keys, class Values> struct Records {
  using Key = ValueOf<Keys>;
  using Value = ValueOf<Values>;
  static constexpr bool hasValues = !std::is_empty<Value>::value;

  /// `key` is the one that `source` has at `from`.
  template <class Source> __device__ void set(Index to, const typename Source::Key &key, Source &source, Index from) {
    keys[to] = key;
    if constexpr (Source::hasValues) values[to] = readAs<typename Source::Value>(source.values, from);
  }

  template <class Source> __device__ void copy(Index to, Source &source, Index from) {
    set(to, readAs<typename Source::Key>(source.keys, from), source, from);
  }

  Keys keys;
  Values values;
};

template <class Keys, class Values> Records<Keys, Values> records(Keys keys, Values values) { return {keys, values}; }

template <class Source> using ArraysLike = Records<typename Source::Key *, typename Source::Value *>;

template <class Source> ArraysLike<Source> takeRecords(Storage &storage, Index count) {
  auto *const keys = storage.take<typename Source::Key>(count);
  auto *const values = storage.take<typename Source::Value>(Source::hasValues ? count : 0);
  return {keys, values};
}

} // namespace primitives
} // namespace hiptide
