// A stable radix sort for the CPU, from the lowest digit up. In each pass every core counts the digits in its part, and
// then moves its records to their places.
//
// The number of passes is always even. The first reads all of the input before the output is written, so these two may
// be the same arrays.
#pragma once

#include <hiptide/primitives/cpu/parts.hpp>
#include <hiptide/primitives/key_order.hpp>
#include <hiptide/primitives/records.hpp>

namespace hiptide {
namespace primitives {

template <class Keys, class Codec>
HIPTIDE_DEVICE void countRange(Keys &keys, Index begin, Index end, Digit<Codec> digit, Index *counts) {
#pragma unroll 4
  for (Index index = begin; index < end; ++index) ++counts[digit.of(readAs<ValueOf<Keys>>(keys, index))];
}

template <class Source, class Target, class Codec>
HIPTIDE_DEVICE void placeRange(Source &source, Target &target, Index begin, Index end, Digit<Codec> digit,
                               Index *nextPlaces) {
#pragma unroll 4
  for (Index index = begin; index < end; ++index) {
    const typename Source::Key key = source.keys[index];
    target.set(nextPlaces[digit.of(key)]++, key, source, index);
  }
}

template <class Keys, class Codec>
__global__ void __launch_bounds__(1) countDigits(Keys keys, Parts parts, Digit<Codec> digit, Index *allCounts) {
  Index counts[digitValues] = {};
  countRange(keys, parts.begin(blockIdx.x), parts.end(blockIdx.x), digit, counts);
  for (Index value = 0; value < digitValues; ++value) allCounts[value * parts.count + blockIdx.x] = counts[value];
}

template <class Source, class Target, class Codec>
__global__ void __launch_bounds__(1)
    placeByDigit(Source source, Target target, Parts parts, Digit<Codec> digit, const Index *allCounts) {
  Index nextPlaces[digitValues];
  Index earlier = 0;
  for (Index value = 0; value < digitValues; ++value) {
    for (Index part = 0; part < parts.count; ++part) {
      if (part == blockIdx.x) nextPlaces[value] = earlier;
      earlier += allCounts[value * parts.count + part];
    }
  }
  placeRange(source, target, parts.begin(blockIdx.x), parts.end(blockIdx.x), digit, nextPlaces);
}

template <class Source, class Target, class Codec>
hipError_t sortByDigit(const Call &call, Source source, Target target, Parts parts, Digit<Codec> digit, Index *counts) {
  const Launch launch = call.launch(parts.count);
  if (const hipError_t error = launch.run(countDigits<decltype(source.keys), Codec>, source.keys, parts, digit, counts))
    return error;
  return launch.run(placeByDigit<Source, Target, Codec>, source, target, parts, digit, counts);
}

template <class Codec, class Input, class Spare, class Output>
hipError_t sortInParts(const Call &call, Storage &storage, Input input, Spare spare, Output output, Index count,
                       KeyOrder order) {
  const Parts parts = cut(count, call.coresFor(count, 1 << 13));
  Index *const counts = storage.take<Index>(parts.count * digitValues);
  if (!storage.isUsable()) return storage.reportSize();
  if (!order.suits<typename Input::Key>()) return hipErrorInvalidValue;
  if (count == 0) return hipSuccess;

  for (Index pass = 0; pass < order.passes(); ++pass) {
    const Digit<Codec> digit = order.digit<Codec>(pass);
    hipError_t error = hipSuccess;
    if (pass == 0)
      error = sortByDigit(call, input, spare, parts, digit, counts);
    else if (pass % 2 == 0)
      error = sortByDigit(call, output, spare, parts, digit, counts);
    else
      error = sortByDigit(call, spare, output, parts, digit, counts);
    if (error != hipSuccess) return error;
  }
  return hipSuccess;
}

} // namespace primitives
} // namespace hiptide
