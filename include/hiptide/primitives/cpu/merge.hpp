// Merges and set operations of two sorted ranges, for the CPU. Each core finds where its part of the merged order
// starts in both ranges, and walks on from there.
#pragma once

#include <hiptide/primitives/cpu/parts.hpp>
#include <hiptide/primitives/records.hpp>

namespace hiptide {
namespace primitives {

/// The least number from `least` to `most` for which `holds` does. It must then hold for all greater ones.
template <class Condition> HIPTIDE_DEVICE Index leastFor(Index least, Index most, Condition holds) {
  while (least < most) {
    const Index guess = (least + most) / 2;
    if (holds(guess))
      most = guess;
    else
      least = guess + 1;
  }
  return least;
}

template <class Left, class Right, class Less> struct SortedPair {
  __device__ typename Left::Key leftKey(Index index) { return left.keys[index]; }
  __device__ typename Right::Key rightKey(Index index) { return right.keys[index]; }

  /// How many of the first `taken` records in the merged order are from the left.
  __device__ Index takenFromLeft(Index taken) {
    return leastFor(greater(0, taken - rightCount), lesser(taken, leftCount),
                    [&](Index guess) { return bool(less(rightKey(taken - 1 - guess), leftKey(guess))); });
  }

  Left left;
  Index leftCount;
  Right right;
  Index rightCount;
  Less less;
};

template <class Left, class Right, class Less>
SortedPair<Left, Right, Less> sortedPair(Left left, Index leftCount, Right right, Index rightCount, Less less) {
  return {left, leftCount, right, rightCount, less};
}

template <class Pair, class Output>
__global__ void __launch_bounds__(1) mergeParts(Pair pair, Output output, Parts parts) {
  const Index end = parts.end(blockIdx.x);
  Index place = parts.begin(blockIdx.x);
  Index left = pair.takenFromLeft(place);
  Index right = place - left;
  for (; place < end; ++place) {
    const bool takesRight =
        left == pair.leftCount || (right < pair.rightCount && pair.less(pair.rightKey(right), pair.leftKey(left)));
    if (takesRight)
      output.copy(place, pair.right, right++);
    else
      output.copy(place, pair.left, left++);
  }
}

template <class Pair, class Output> hipError_t merge(const Call &call, Pair pair, Output output) {
  const Storage storage(call);
  if (!storage.isUsable()) return storage.reportSize();
  const Index count = pair.leftCount + pair.rightCount;
  const Parts parts = cut(count, call.coresFor(count, 1 << 13));
  return call.launch(parts.count).run(mergeParts<Pair, Output>, pair, output, parts);
}

/// Which records a set operation keeps. Equal ones pair up in order, and of a pair it is the left one that may be kept.
struct SetRule {
  bool keepsLoneLeft;
  bool keepsLoneRight;
  bool keepsPaired;
};

struct Cut {
  Index left;
  Index right;
};

/// The last place up to `taken` in the merged order that parts no equal keys.
template <class Pair> HIPTIDE_DEVICE Cut cutBetweenKeys(Pair &pair, Index taken) {
  const Index left = pair.takenFromLeft(taken);
  const Index right = taken - left;
  const auto before = [&](auto key) {
    return Cut{leastFor(0, left, [&](Index index) { return !pair.less(pair.leftKey(index), key); }),
               leastFor(0, right, [&](Index index) { return !pair.less(pair.rightKey(index), key); })};
  };
  if (right < pair.rightCount && (left == pair.leftCount || pair.less(pair.rightKey(right), pair.leftKey(left))))
    return before(pair.rightKey(right));
  if (left < pair.leftCount) return before(pair.leftKey(left));
  return {left, right};
}

/// Runs twice: first to count what each part keeps, and then to write it.
template <class Pair, class Output>
__global__ void __launch_bounds__(1) applySetRule(Pair pair, Output output, Parts parts, SetRule rule, bool writes,
                                                  Index *keptCounts, size_t *keptCount) {
  Cut next = cutBetweenKeys(pair, parts.begin(blockIdx.x));
  const Cut end = cutBetweenKeys(pair, parts.end(blockIdx.x));
  Index place = 0;
  for (Index part = 0; writes && part < blockIdx.x; ++part) place += keptCounts[part];
  const auto keepIf = [&](bool keeps, auto &source, Index from) {
    if (keeps && writes) output.copy(place, source, from);
    place += keeps;
  };
  while (next.left < end.left && next.right < end.right) {
    if (pair.less(pair.leftKey(next.left), pair.rightKey(next.right))) {
      keepIf(rule.keepsLoneLeft, pair.left, next.left++);
    } else if (pair.less(pair.rightKey(next.right), pair.leftKey(next.left))) {
      keepIf(rule.keepsLoneRight, pair.right, next.right++);
    } else {
      keepIf(rule.keepsPaired, pair.left, next.left++);
      ++next.right;
    }
  }
  while (next.left < end.left) keepIf(rule.keepsLoneLeft, pair.left, next.left++);
  while (next.right < end.right) keepIf(rule.keepsLoneRight, pair.right, next.right++);
  if (!writes) keptCounts[blockIdx.x] = place;
  if (writes && blockIdx.x == parts.count - 1) *keptCount = place;
}

template <class Pair, class Output>
hipError_t combineSets(const Call &call, Pair pair, Output output, size_t *keptCount, SetRule rule) {
  const Index count = pair.leftCount + pair.rightCount;
  const Parts parts = cut(count, call.coresFor(count, 1 << 13));
  Storage storage(call);
  Index *const keptCounts = storage.take<Index>(parts.count);
  if (!storage.isUsable()) return storage.reportSize();
  const Launch launch = call.launch(parts.count);
  for (const bool writes : {false, true})
    if (const hipError_t error =
            launch.run(applySetRule<Pair, Output>, pair, output, parts, rule, writes, keptCounts, keptCount))
      return error;
  return hipSuccess;
}

} // namespace primitives
} // namespace hiptide
