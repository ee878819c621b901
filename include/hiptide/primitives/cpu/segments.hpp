// Reductions and sorts of many segments, for the CPU. One core takes a whole segment.
#pragma once

#include <hiptide/primitives/cpu/radix_sort.hpp>

namespace hiptide {
namespace primitives {

template <class Begins, class Ends> struct Segments {
  __device__ Index begin(Index segment) { return readAs<Index>(begins, segment); }
  __device__ Index end(Index segment) { return readAs<Index>(ends, segment); }

  /// Segments differ in length, so there are many more parts than cores.
  Parts parts(const Call &call) const { return cut(count, lesser(count, 64 * call.cores)); }

  Begins begins;
  Ends ends;
  Index count;
};

template <class Begins, class Ends> Segments<Begins, Ends> segments(Begins begins, Ends ends, Index count) {
  return {begins, ends, count};
}

/// Keeps the order of the items. Sums start afresh in each tile, so that floats stay accurate.
template <class Sum, class Input, class Combine>
HIPTIDE_DEVICE Sum reduceRange(Input &input, Index begin, Index end, Combine &combine) {
  constexpr Index tileLength = 1024;
  const auto reduceTile = [&](Index first) {
    Sum sum = readAs<Sum>(input, first);
    for (Index index = first + 1; index < lesser(first + tileLength, end); ++index)
      sum = combine(sum, readAs<Sum>(input, index));
    return sum;
  };
  Sum sum = reduceTile(begin);
  for (Index first = begin + tileLength; first < end; first += tileLength) sum = combine(sum, reduceTile(first));
  return sum;
}

/// `finish(sum, begin)` may change a segment's sum before it meets the initial value.
template <class Sum, class Input, class Output, class Segments, class Combine, class Finish>
__global__ void __launch_bounds__(1) reduceEach(Input input, Output output, Segments segments, Parts parts,
                                                Combine combine, Sum initial, Finish finish) {
  for (Index segment = parts.begin(blockIdx.x); segment < parts.end(blockIdx.x); ++segment) {
    const Index begin = segments.begin(segment);
    const Index end = segments.end(segment);
    Sum result = initial;
    if (begin < end) result = combine(initial, finish(reduceRange<Sum>(input, begin, end, combine), begin));
    output[segment] = result;
  }
}

template <class Sum, class Input, class Output, class Segments, class Combine, class Finish>
hipError_t reduceSegments(const Call &call, Input input, Output output, Segments segments, Combine combine, Sum initial,
                          Finish finish) {
  const Storage storage(call);
  if (!storage.isUsable()) return storage.reportSize();
  if (segments.count <= 0) return hipSuccess;
  const Parts parts = segments.parts(call);
  const auto kernel = reduceEach<Sum, Input, Output, Segments, Combine, Finish>;
  return call.launch(parts.count).run(kernel, input, output, segments, parts, combine, initial, finish);
}

/// Up to this length, counting the lesser keys of each key is quicker than passes over all digit values.
constexpr Index shortSegment = 128;

template <class Codec, class Arrays>
HIPTIDE_DEVICE void sortShortRange(Arrays source, Arrays target, Index begin, Index end, KeyOrder order) {
  uint64_t ranks[shortSegment];
  const Index length = end - begin;
  for (Index index = 0; index < length; ++index) ranks[index] = 0;
  for (Index pass = order.passes() - 1; pass >= 0; --pass) {
    const Digit<Codec> digit = order.digit<Codec>(pass);
    for (Index index = 0; index < length; ++index)
      ranks[index] = ranks[index] << digit.width | digit.of(source.keys[begin + index]);
  }
  for (Index index = 0; index < length; ++index) {
    Index place = begin;
    for (Index other = 0; other < index; ++other) place += ranks[other] <= ranks[index];
    for (Index other = index + 1; other < length; ++other) place += ranks[other] < ranks[index];
    target.copy(place, source, begin + index);
  }
}

template <class Codec, class Arrays>
HIPTIDE_DEVICE void sortRangeByDigit(Arrays source, Arrays target, Index begin, Index end, Digit<Codec> digit) {
  Index places[digitValues] = {};
  countRange(source.keys, begin, end, digit, places);
  Index earlier = begin;
  for (Index &place : places) {
    const Index count = place;
    place = earlier;
    earlier += count;
  }
  placeRange(source, target, begin, end, digit, places);
}

template <class Codec, class Arrays, class Segments>
__global__ void __launch_bounds__(1)
    sortEach(Arrays input, Arrays spare, Arrays output, Segments segments, Parts parts, KeyOrder order) {
  for (Index segment = parts.begin(blockIdx.x); segment < parts.end(blockIdx.x); ++segment) {
    const Index begin = segments.begin(segment);
    const Index end = segments.end(segment);
    if (end - begin <= shortSegment) {
      sortShortRange<Codec>(input, spare, begin, end, order);
      for (Index index = begin; index < end; ++index) output.copy(index, spare, index);
      continue;
    }
    Arrays source = input;
    for (Index pass = 0; pass < order.passes(); ++pass) {
      const Arrays target = pass % 2 == 0 ? spare : output;
      sortRangeByDigit(source, target, begin, end, order.digit<Codec>(pass));
      source = target;
    }
  }
}

/// `storage` may already hold `spare`. The output may be the input.
template <class Codec, class Arrays, class Segments>
hipError_t sortSegments(const Call &call, const Storage &storage, Arrays input, Arrays spare, Arrays output,
                        Segments segments, KeyOrder order) {
  if (!storage.isUsable()) return storage.reportSize();
  if (!order.suits<typename Arrays::Key>()) return hipErrorInvalidValue;
  if (segments.count <= 0) return hipSuccess;
  const Parts parts = segments.parts(call);
  return call.launch(parts.count).run(sortEach<Codec, Arrays, Segments>, input, spare, output, segments, parts, order);
}

} // namespace primitives
} // namespace hiptide
