// Puts rocPRIM's arguments in the terms of Hiptide's own algorithms.
#pragma once

#include <hiptide/primitives/algorithms.hpp>

#include <rocprim/detail/match_result_type.hpp>
#include <rocprim/detail/radix_sort.hpp>
#include <rocprim/types.hpp>

namespace rocprim {
namespace detail {

namespace own = hiptide::primitives;

template <class Input, class Combine> using SumOf = typename match_result_type<own::ValueOf<Input>, Combine>::type;

template <bool AddsInitial, class Input, class Output, class Combine, class Initial>
hipError_t ownReduce(const own::Call &call, Input input, Output output, size_t count, Combine combine,
                     Initial initial) {
  using Sum = SumOf<Input, Combine>;
  return own::reduce<Sum, AddsInitial>(call, input, output, count, combine, static_cast<Sum>(initial));
}

template <bool IsExclusive, class Initial> auto initialValueOf(Initial initial) {
  if constexpr (IsExclusive)
    return own::InitialValue<input_type_t<Initial>, Initial>{initial};
  else
    return own::None{};
}

template <class Differ> struct SameUnless {
  template <class Item> __device__ bool operator()(Item &first, Item &second) { return !differ(first, second); }
  Differ differ;
};

/// The arguments that a kind of selection does not use have the type `empty_type`.
template <class Input, class Flags, class Differ, class Predicate>
auto chosenTest(Input input, Flags flags, Differ differ, Predicate predicate) {
  if constexpr (!std::is_same<Predicate, empty_type>::value)
    return own::ItemTest<Predicate>{predicate};
  else if constexpr (!std::is_same<Differ, empty_type>::value)
    return own::startsRun(input, SameUnless<Differ>{differ});
  else
    return own::FlagTest<Flags>{flags};
}

template <bool DropsRejects, class Input, class Flags, class Output, class CountOutput, class Differ, class Predicate>
hipError_t ownSelect(const own::Call &call, Input input, Flags flags, Output output, CountOutput chosenCount,
                     size_t count, Differ differ, Predicate predicate) {
  const auto test = chosenTest(input, flags, differ, predicate);
  if constexpr (DropsRejects)
    return own::select(call, input, output, chosenCount, count, test);
  else
    return own::select(call, input, output, chosenCount, count, test, own::backwardsFrom(output + count));
}

struct KeyCodec {
  template <class Key> HIPTIDE_DEVICE static unsigned bits(const Key &key, unsigned shift, unsigned width) {
    return radix_key_codec<Key>::extract_digit(radix_key_codec<Key>::encode(key), shift, width);
  }
};

/// A sort of double buffers has its input in `current` too, and leaves its result there.
template <class Input, class Arrays, class Output>
hipError_t ownRadixSort(const own::Call &call, Input input, Arrays current, Output output, size_t count,
                        own::KeyOrder order, bool &isResultInOutput) {
  own::Storage storage(call);
  isResultInOutput = current.keys == nullptr;
  if (!isResultInOutput) return own::radixSort<KeyCodec>(call, storage, current, output, current, count, order);
  const Arrays spare = own::takeRecords<Input>(storage, count);
  return own::radixSort<KeyCodec>(call, storage, input, spare, output, count, order);
}

} // namespace detail
} // namespace rocprim
