// A stable merge sort for the CPU. Each pass merges pairs of sorted runs from one temporary array to the other, and
// each core writes an equal part of the result, even if that lies within one merge. The output may be the input.
#pragma once

#include <hiptide/primitives/cpu/merge.hpp>

namespace hiptide {
namespace primitives {

template <class Source, class Target>
__global__ void __launch_bounds__(1) copyRecords(Source source, Target target, Parts parts) {
  const Index end = parts.end(blockIdx.x);
  for (Index index = parts.begin(blockIdx.x); index < end; ++index) target.copy(index, source, index);
}

/// Arithmetic in place of a branch, which would be mispredicted half of the time. `takesSecond` is 0 or 1.
HIPTIDE_DEVICE Index pick(Index first, Index second, Index takesSecond) {
  return first + ((second - first) & -takesSecond);
}

/// Two runs of one length. Each end makes half of the result, so no run can give out, and the two ends overlap in time.
template <class Arrays, class Less>
HIPTIDE_DEVICE void mergeFromBothEnds(Arrays source, Arrays target, Index begin, Index length, Less &less) {
  Index left = begin;
  Index right = begin + length;
  Index lastLeft = right - 1;
  Index lastRight = lastLeft + length;
  for (Index step = 0; step < length; ++step) {
    const Index takesRight = less(source.keys[right], source.keys[left]) ? 1 : 0;
    const Index takesLastLeft = less(source.keys[lastRight], source.keys[lastLeft]) ? 1 : 0;
    target.copy(begin + step, source, pick(left, right, takesRight));
    target.copy(begin + 2 * length - 1 - step, source, pick(lastRight, lastLeft, takesLastLeft));
    right += takesRight;
    left += 1 - takesRight;
    lastLeft -= takesLastLeft;
    lastRight -= 1 - takesLastLeft;
  }
}

/// Writes the places from `place` to `stop` of the merge of [begin, middle) and [middle, end).
template <class Arrays, class Less>
HIPTIDE_DEVICE void mergePiece(Arrays source, Arrays target, Index begin, Index middle, Index end, Index place,
                               Index stop, Less &less) {
  Index left = leastFor(greater(begin, place - (end - middle)), lesser(place, middle), [&](Index guess) {
    return bool(less(source.keys[middle + place - 1 - guess], source.keys[guess]));
  });
  Index right = middle + (place - left);
  for (; place < stop && left < middle && right < end; ++place) {
    const Index takesRight = less(source.keys[right], source.keys[left]) ? 1 : 0;
    target.copy(place, source, pick(left, right, takesRight));
    right += takesRight;
    left += 1 - takesRight;
  }
  for (Index rest = left < middle ? left : right; place < stop; ++place) target.copy(place, source, rest++);
}

template <class Arrays, class Less>
__global__ void __launch_bounds__(1) mergeRuns(Arrays source, Arrays target, Parts parts, Index runLength, Less less) {
  const Index first = parts.begin(blockIdx.x);
  const Index last = parts.end(blockIdx.x);
  for (Index begin = first & -(2 * runLength); begin < last; begin += 2 * runLength) {
    const Index middle = lesser(begin + runLength, parts.items);
    const Index end = lesser(middle + runLength, parts.items);
    if (first <= begin && begin + 2 * runLength <= last)
      mergeFromBothEnds(source, target, begin, runLength, less);
    else
      mergePiece(source, target, begin, middle, end, greater(begin, first), lesser(end, last), less);
  }
}

template <class KeyInput, class ValueInput, class KeyOutput, class ValueOutput, class Less>
hipError_t mergeSort(const Call &call, KeyInput keys, ValueInput values, KeyOutput sortedKeys, ValueOutput sortedValues,
                     Index count, Less less) {
  using Input = Records<KeyInput, ValueInput>;
  using Output = Records<KeyOutput, ValueOutput>;
  using Arrays = ArraysLike<Input>;
  Storage storage(call);
  Arrays current = takeRecords<Input>(storage, count);
  Arrays next = takeRecords<Input>(storage, count);
  if (!storage.isUsable()) return storage.reportSize();
  if (count == 0) return hipSuccess;

  const Parts parts = cut(count, call.coresFor(count, 1 << 12));
  const Launch launch = call.launch(parts.count);
  if (const hipError_t error = launch.run(copyRecords<Input, Arrays>, Input{keys, values}, current, parts))
    return error;
  for (Index runLength = 1; runLength < count; runLength *= 2) {
    if (const hipError_t error = launch.run(mergeRuns<Arrays, Less>, current, next, parts, runLength, less))
      return error;
    std::swap(current, next);
  }
  return launch.run(copyRecords<Arrays, Output>, current, Output{sortedKeys, sortedValues}, parts);
}

} // namespace primitives
} // namespace hiptide
