// The order of each type, and the sorts.
#include "topk/reference.hpp"

#include <hip/hip_bf16.h>
#include <hip/hip_bfloat16.h>
#include <hip/hip_fp16.h>

#include <array>

namespace hiptide::test {
namespace {

using ordering::Format;

/// Kernels know a type only through its keys, so each type needs only a small kernel of its own.
template <class T> void expectKeysInOrder() {
  using Rank = ordering::Rank<Format<T>::words>;
  struct Verdict {
    bool isGreater, isLess, survivesDecoding;
  };
  std::vector<T> input = makeInput<T>(Pattern::Specials, 1024);
  for (const T value : makeInput<T>(Pattern::AnyBits, 1025)) input.push_back(value);
  const DeviceArray<T> deviceInput(input);
  const DeviceArray<Verdict> verdicts(2048);
  launch(32, 64,
         [bits = reinterpret_cast<const BitsOf<T> *>(deviceInput.get()), to = verdicts.get()] __device__(unsigned i) {
           const auto rankOf = [](BitsOf<T> value, int flip) {
             Rank rank;
             Format<T>::encode(value, flip, rank.word);
             return rank;
           };
           const int flip = i % 2 == 0 ? 0 : -1;
           const Rank own = rankOf(bits[i], flip), again = rankOf(Format<T>::decode(own.word, flip), flip);
           to[i] = {rankOf(bits[i], 0).beats(rankOf(bits[i + 1], 0)),
                    rankOf(bits[i], -1).beats(rankOf(bits[i + 1], -1)), !own.beats(again) && !again.beats(own)};
         });
  for (size_t i = 0; const Verdict verdict : verdicts.read()) {
    ASSERT_EQ(verdict.isGreater, isLess(input[i + 1], input[i])) << typeid(T).name() << " at " << i;
    ASSERT_EQ(verdict.isLess, isLess(input[i], input[i + 1])) << typeid(T).name() << " at " << i;
    ASSERT_TRUE(verdict.survivesDecoding) << typeid(T).name() << " at " << i;
    ++i;
  }
}

template <class... Types> void expectKeysInOrderForEach() { (expectKeysInOrder<Types>(), ...); }

TEST(Types, KeysAreInTheOrderOfValues) {
  expectKeysInOrderForEach<float, double, __half, __hip_bfloat16, hip_bfloat16, int8_t, uint8_t, int16_t, uint16_t,
                           int32_t, uint32_t, int64_t, uint64_t>();
}

/// HIPTIDE_TOPK_SEED chooses other cases.
unsigned seed() {
  const char *const chosen = std::getenv("HIPTIDE_TOPK_SEED");
  return chosen != nullptr ? std::stoul(chosen) : 1;
}

TEST(RandomCases, OfBytes) { expectRandomCases<uint8_t, int>(seed(), 80); }
TEST(RandomCases, OfHalves) { expectRandomCases<__half, int64_t>(seed(), 80); }
TEST(RandomCases, OfBytesWithInputIndices) { expectRandomCases<int8_t, int, true>(seed(), 80); }
TEST(RandomCases, OfDoubles) { expectRandomCases<double, int>(seed(), 80); }
TEST(RandomCases, OfTheLongestRanks) { expectRandomCases<uint64_t, int64_t, true>(seed(), 80); }

TEST(Types, NarrowKeysShareAWordOnlyWithShortPositions) {
  for (const size_t length : {65536, 65537})
    for (const size_t k : {200, 280})
      expectTopK<__half, int64_t>({.rows = {1, length},
                                   .k = k,
                                   .pattern = Pattern::Ascending,
                                   .largest = k == 200,
                                   .tuning = gpuInMiniature()});
}

template <class Call> Guarded<char> workspaceFor(const Call &call, size_t &bytes) {
  check(sortWorkspaceSize(call, &bytes));
  return Guarded<char>(bytes);
}

TEST(Sorts, ValuesWithIndicesAndArgsortAreStable) {
  for (const bool descending : {false, true}) {
    const Rows rows = descending ? Rows{1, 9000, 2} : Rows{2, 9000};
    const std::vector<float> input = makeInput<float>(descending ? Pattern::Specials : Pattern::Clustered, 18000);
    const DeviceArray<float> deviceInput(input);
    const Guarded<float> values(input.size());
    const Guarded<int> indices(input.size());
    const Guarded<int64_t> order(input.size());
    size_t bytes = 0;
    const Sort<float> both{deviceInput.get(), rows, values.get(), indices.get(), descending};
    const Guarded<char> workspace = workspaceFor(both, bytes);
    check(sort(both, workspace.get(), bytes));
    const Argsort<float, int64_t> onlyIndices{deviceInput.get(), rows, order.get(), descending};
    const Guarded<char> smaller = workspaceFor(onlyIndices, bytes);
    check(argsort(onlyIndices, smaller.get(), bytes));

    const std::vector<float> gotValues = values.read();
    const std::vector<int> gotIndices = indices.read();
    const std::vector<int64_t> gotOrder = order.read();
    for (size_t place = 0; const size_t source : stableSources(input, rows, rows.length, descending)) {
      ASSERT_EQ(std::bit_cast<unsigned>(gotValues[place]), std::bit_cast<unsigned>(input[source]));
      ASSERT_EQ(gotIndices[place], source / rows.inner % rows.length);
      ASSERT_EQ(gotOrder[place], gotIndices[place]);
      ++place;
    }
  }
}

template <class Item> void expectItemsFollowKeys(Rows rows, bool wantsKeys, const ordering::Tuning *tuning) {
  const size_t count = rows.outer * rows.length * rows.inner;
  const std::vector<float> keys = makeInput<float>(Pattern::FewValues, count);
  const std::vector<uint8_t> itemBytes = makeInput<uint8_t>(Pattern::AnyBits, count * sizeof(Item));
  const auto *items = reinterpret_cast<const Item *>(itemBytes.data());
  const DeviceArray<float> deviceKeys(keys);
  const DeviceArray<Item> deviceItems(std::vector<Item>(items, items + count));
  const Guarded<float> sortedKeys(count);
  const Guarded<Item> sortedItems(count);
  const SortByKey<float, Item> call{deviceKeys.get(), deviceItems.get(), rows, wantsKeys ? sortedKeys.get() : nullptr,
                                    sortedItems.get()};
  size_t bytes = 0;
  check(tuning == nullptr ? sortWorkspaceSize(call, &bytes)
                          : ordering::measure<void>(ordering::jobOf(call), &bytes, *tuning));
  const Guarded<char> workspace(bytes);
  check(tuning == nullptr
            ? sortByKey(call, workspace.get(), bytes)
            : ordering::run<ordering::Items>(ordering::jobOf(call), workspace.get(), bytes, nullptr, tuning));
  const std::vector<float> gotKeys = sortedKeys.read();
  const std::vector<Item> gotItems = sortedItems.read();
  for (size_t place = 0; const size_t source : stableSources(keys, rows, rows.length, false)) {
    ASSERT_TRUE(gotItems[place] == items[source]) << "at " << place;
    if (wantsKeys) ASSERT_EQ(gotKeys[place], keys[source]);
    ++place;
  }
}

TEST(Sorts, ItemsOfAnySizeFollowTheirKeys) {
  const ordering::Tuning pieces = cpuInMiniature(3), merges = gpuInMiniature();
  ordering::Tuning digits = merges;
  digits.mergesPerRadixPass = 0;
  for (const ordering::Tuning *tuning : std::array<const ordering::Tuning *, 4>{nullptr, &pieces, &merges, &digits}) {
    expectItemsFollowKeys<std::array<char, 3>>({2, 4000, 2}, true, tuning);
    expectItemsFollowKeys<uint16_t>({1, 5000}, false, tuning);
    expectItemsFollowKeys<std::array<int, 3>>({1, 4500, 2}, false, tuning);
    expectItemsFollowKeys<uint64_t>({2, 4097}, true, tuning);
  }
}

} // namespace
} // namespace hiptide::test
