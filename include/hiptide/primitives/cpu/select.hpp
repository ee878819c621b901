// Selection and partition for the CPU. Each part is first sifted into temporary storage, with no branch to mispredict:
// chosen items go to the front, and any others to the back. Then all are copied out, so the output may be the input.
#pragma once

#include <hiptide/primitives/backwards.hpp>
#include <hiptide/primitives/cpu/parts.hpp>

namespace hiptide {
namespace primitives {

// The tests that choose an item.

template <class Predicate> struct ItemTest {
  template <class Item> __device__ bool operator()(Index /*index*/, Item &item) { return bool(predicate(item)); }
  Predicate predicate;
};

template <class Flags> struct FlagTest {
  template <class Item> __device__ bool operator()(Index index, Item & /*item*/) { return readAs<bool>(flags, index); }
  Flags flags;
};

template <class Input, class Equal> struct RunTest {
  template <class Item> __device__ bool operator()(Index index, Item &item) {
    if (index == 0) return true;
    Item before = input[index - 1];
    return !equal(before, item);
  }
  Input input;
  Equal equal;
};

template <class Input, class Equal> RunTest<Input, Equal> startsRun(Input input, Equal equal) { return {input, equal}; }

template <bool KeepsRejects, class Input, class Test>
__global__ void __launch_bounds__(1)
    siftParts(Input input, Parts parts, Test test, ValueOf<Input> *sifted, Index *chosenCounts) {
  const Index begin = parts.begin(blockIdx.x);
  const Index end = parts.end(blockIdx.x);
  Index front = begin;
#pragma unroll 4
  for (Index index = begin; index < end; ++index) {
    ValueOf<Input> item = input[index];
    const bool isChosen = test(index, item);
    sifted[front] = item;
    if constexpr (KeepsRejects) sifted[end - 1 - (index - front)] = item;
    front += isChosen;
  }
  chosenCounts[blockIdx.x] = front - begin;
}

constexpr unsigned copyingLanes = 64;

template <class Item, class Output, class Rejects, class CountOutput>
__global__ void __launch_bounds__(copyingLanes) joinParts(const Item *sifted, const Index *chosenCounts, Parts parts,
                                                          Output output, Rejects rejects, CountOutput chosenCount) {
  const Index part = blockIdx.x;
  const Index begin = parts.begin(part);
  const Index chosen = chosenCounts[part];
  Index chosenBefore = 0;
  for (Index earlier = 0; earlier < part; ++earlier) chosenBefore += chosenCounts[earlier];
  if (part == parts.count - 1 && threadIdx.x == 0) *chosenCount = chosenBefore + chosen;

  for (Index row = 0; row < chosen; row += copyingLanes) {
    const Index rank = row + threadIdx.x;
    if (rank < chosen) output[chosenBefore + rank] = sifted[begin + rank];
  }
  if constexpr (!std::is_same<Rejects, None>::value) {
    const Index end = parts.end(part);
    const Index rejected = end - begin - chosen;
    for (Index row = 0; row < rejected; row += copyingLanes) {
      const Index rank = row + threadIdx.x;
      if (rank < rejected) rejects[begin - chosenBefore + rank] = sifted[end - 1 - rank];
    }
  }
}

template <class Input, class Output, class CountOutput, class Test, class Rejects>
hipError_t selectInParts(const Call &call, Input input, Output output, CountOutput chosenCount, Index count, Test test,
                         Rejects rejects) {
  using Item = ValueOf<Input>;
  const Parts parts = cut(count, call.coresFor(count, 1 << 14));
  Storage storage(call);
  Item *const sifted = storage.take<Item>(count);
  Index *const chosenCounts = storage.take<Index>(parts.count);
  if (!storage.isUsable()) return storage.reportSize();

  const auto sift = siftParts<!std::is_same<Rejects, None>::value, Input, Test>;
  if (const hipError_t error = call.launch(parts.count).run(sift, input, parts, test, sifted, chosenCounts))
    return error;
  const auto join = joinParts<Item, Output, Rejects, CountOutput>;
  return call.launch(parts.count, copyingLanes).run(join, sifted, chosenCounts, parts, output, rejects, chosenCount);
}

} // namespace primitives
} // namespace hiptide
