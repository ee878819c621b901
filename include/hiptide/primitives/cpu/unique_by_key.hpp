// Keeps the first key of each run and its value, as a selection of pairs.
#pragma once

#include <hiptide/primitives/cpu/select.hpp>

namespace hiptide {
namespace primitives {

template <class Key, class Value> struct Pair {
  Key key;
  Value value;
};

template <class Keys, class Values> struct PairInput {
  using value_type = Pair<ValueOf<Keys>, ValueOf<Values>>;
  using reference = value_type;
  using pointer = void;
  using difference_type = Index;
  using iterator_category = std::random_access_iterator_tag;

  __device__ value_type operator[](Index index) {
    return {readAs<ValueOf<Keys>>(keys, index), readAs<ValueOf<Values>>(values, index)};
  }

  Keys keys;
  Values values;
};

template <class Keys, class Values> struct PairOutput {
  struct Place {
    template <class Key, class Value> __device__ void operator=(const Pair<Key, Value> &pair) {
      output.keys[index] = pair.key;
      output.values[index] = pair.value;
    }
    PairOutput &output;
    Index index;
  };

  __device__ Place operator[](Index index) { return {*this, index}; }

  Keys keys;
  Values values;
};

template <class Keys, class Equal> struct KeyRunTest {
  template <class Item> __device__ bool operator()(Index index, Item &item) { return test(index, item.key); }
  RunTest<Keys, Equal> test;
};

template <class Keys, class Values, class KeyOutput, class ValueOutput, class CountOutput, class Equal>
hipError_t uniqueByKey(const Call &call, Keys keys, Values values, KeyOutput keptKeys, ValueOutput keptValues,
                       CountOutput keptCount, Index count, Equal equal) {
  return selectInParts(call, PairInput<Keys, Values>{keys, values},
                       PairOutput<KeyOutput, ValueOutput>{keptKeys, keptValues}, keptCount, count,
                       KeyRunTest<Keys, Equal>{{keys, equal}}, None());
}

} // namespace primitives
} // namespace hiptide
