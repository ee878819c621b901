// Puts CUB's arguments in the terms of Hiptide's own algorithms.
#pragma once

#include <hiptide/primitives/algorithms.hpp>

CUB_NAMESPACE_BEGIN
namespace own_calls {

namespace own = hiptide::primitives;

template <class T> constexpr bool isGiven = !std::is_same<T, NullType>::value;

template <class Value, class Initial> auto initialValueOf(Initial initial) {
  if constexpr (isGiven<Initial>)
    return own::InitialValue<Value, Initial>{initial};
  else
    return own::None{};
}

/// ArgMin and ArgMax count from the start of a segment.
template <class Input> struct WithinSegment {
  template <class Sum> __device__ Sum operator()(Sum sum, ptrdiff_t /*begin*/) const { return sum; }
};
template <class Input, class Offset, class Value> struct WithinSegment<ArgIndexInputIterator<Input, Offset, Value>> {
  template <class Sum> __device__ Sum operator()(Sum sum, ptrdiff_t begin) const {
    sum.key -= begin;
    return sum;
  }
};

template <class Input, class Flags, class Predicate, class Equal>
auto chosenTest(Input input, Flags flags, Predicate predicate, Equal equal) {
  if constexpr (isGiven<Predicate>)
    return own::ItemTest<Predicate>{predicate};
  else if constexpr (isGiven<own::ValueOf<Flags>>)
    return own::FlagTest<Flags>{flags};
  else
    return own::startsRun(input, equal);
}

template <bool KeepsRejects, class Input, class Flags, class Output, class CountOutput, class Predicate, class Equal>
hipError_t selectIf(const own::Call &call, Input input, Flags flags, Output output, CountOutput chosenCount,
                    ptrdiff_t count, Predicate predicate, Equal equal) {
  const auto test = chosenTest(input, flags, predicate, equal);
  if constexpr (KeepsRejects)
    return own::select(call, input, output, chosenCount, count, test, own::backwardsFrom(output + count));
  else
    return own::select(call, input, output, chosenCount, count, test);
}

struct KeyCodec {
  template <class Key> HIPTIDE_DEVICE static unsigned bits(const Key &key, unsigned shift, unsigned width) {
    typename Traits<Key>::UnsignedBits word;
    __builtin_memcpy(&word, &key, sizeof(word));
    return ShiftDigitExtractor<Key>(shift, width).Digit(Traits<Key>::TwiddleIn(word));
  }
};

/// Calls `sort(storage, input, spare, output)`. The output is the current buffers if these may be overwritten, and else
/// the alternate ones.
template <class Key, class Value, class Sort>
hipError_t sortBuffers(const own::Call &call, DoubleBuffer<Key> &keys, DoubleBuffer<Value> &values, ptrdiff_t count,
                       bool mayOverwrite, Sort sort) {
  using Arrays = own::Records<Key *, Value *>;
  const Arrays current{keys.Current(), values.Current()};
  const Arrays alternate{keys.Alternate(), values.Alternate()};
  own::Storage storage(call);
  if (mayOverwrite) return sort(storage, current, alternate, current);
  const Arrays spare = own::takeRecords<Arrays>(storage, count);
  return sort(storage, current, spare, alternate);
}

template <class Key, class Value>
hipError_t radixSort(const own::Call &call, DoubleBuffer<Key> &keys, DoubleBuffer<Value> &values, ptrdiff_t count,
                     bool mayOverwrite, own::KeyOrder order) {
  order.allowsOddPasses = !call.isForCpu();
  const bool endsInAlternate = mayOverwrite && order.passes() % 2 != 0;
  const hipError_t error = sortBuffers(
      call, keys, values, count, mayOverwrite, [&](own::Storage &storage, auto input, auto spare, auto output) {
        if (endsInAlternate) std::swap(spare, output);
        return own::radixSort<KeyCodec>(call, storage, input, spare, output, count, order);
      });
  if (endsInAlternate && call.storage != nullptr && error == hipSuccess) {
    keys.selector ^= 1;
    values.selector ^= 1;
  }
  return error;
}

template <class Key, class Value, class Segments>
hipError_t sortSegments(const own::Call &call, DoubleBuffer<Key> &keys, DoubleBuffer<Value> &values, ptrdiff_t count,
                        bool mayOverwrite, own::KeyOrder order, Segments segments) {
  return sortBuffers(call, keys, values, count, mayOverwrite, [&](own::Storage &storage, auto... arrays) {
    return own::sortSegments<KeyCodec>(call, storage, arrays..., segments, order);
  });
}

} // namespace own_calls
CUB_NAMESPACE_END
