// What AMD allows and NVIDIA's hardware does not, or does differently. The CPU device must give the same results.
#include "language/device.hpp"

#include <numeric>

namespace hiptide::test {
namespace {

TEST(BeyondNvidia, TallGridsAndDeepBlocks) {
  const auto place = [] __device__(unsigned) { return words(blockIdx.y, blockIdx.z, gridDim.y, threadIdx.z); };
  using Place = std::array<Word, 4>;
  expectEach(collect<Place>(dim3(1, 70000), 1, place), [](unsigned rank) { return words(rank, 0, 70000, 0); });
  expectEach(collect<Place>(dim3(1, 1, 70000), 1, place), [](unsigned rank) { return words(0, rank, 1, 0); });
  expectEach(collect<Place>(1, dim3(1, 1, 1024), place), [](unsigned rank) { return words(0, 0, 1, rank); });
}

template <size_t Count> void expectArgumentsArrive() {
  std::array<unsigned, Count> values;
  for (const unsigned first : {0U, 5U}) {
    std::iota(values.begin(), values.end(), first);
    expectEach(collect<unsigned>(Count / 100, 100, [values] __device__(unsigned rank) { return values[rank]; }),
               [&](unsigned rank) { return first + rank; });
  }
}

TEST(BeyondNvidia, LargeArguments) {
  expectArgumentsArrive<900>();
  expectArgumentsArrive<10000>();
}

__constant__ unsigned largeTable[1 << 15];

TEST(BeyondNvidia, LargeConstantsAndLds) {
  constexpr unsigned cellCount = 1 << 14;
  std::vector<unsigned> values(std::size(largeTable));
  std::iota(values.begin(), values.end(), 0);
  check(hipMemcpyToSymbol(largeTable, values.data(), sizeof largeTable));
  const auto results = collect<unsigned>(1, 256, [] __device__(unsigned rank) {
    __shared__ unsigned cells[cellCount];
    for (unsigned cell = rank; cell < cellCount; cell += 256) cells[cell] = largeTable[2 * cell + 1];
    __syncthreads();
    return cells[cellCount - 1 - rank];
  });
  expectEach(results, [](unsigned rank) { return 2 * (cellCount - 1 - rank) + 1; });
}

TEST(BeyondNvidia, AtomicsOnPrivateMemory) {
  const DeviceArray<unsigned> shared(1);
  const auto results = collect<unsigned>(1, 100, [counter = shared.get()] __device__(unsigned rank) {
    unsigned own = rank;
    atomicAdd(rank % 2 == 0 ? &own : counter, 1000);
    return own;
  });
  expectEach(results, [](unsigned rank) { return rank % 2 == 0 ? rank + 1000 : rank; });
  EXPECT_EQ(shared.read()[0], 50000U);
}

TEST(BeyondNvidia, WideIntegersKeepTheirOffsets) {
  struct Record {
    char tag;
    __int128 number;
  };
  const DeviceArray<Record> records(std::vector<Record>{{1, __int128{7} << 70}, {2, __int128{9} << 70}});
  expectEach(collect<int>(1, 2, [in = records.get()] __device__(unsigned rank) { return int(in[rank].number >> 70); }),
             [](unsigned rank) { return int(7 + 2 * rank); });
}

__device__ __noinline__ unsigned sumDown(unsigned depth, const unsigned *above) {
  const unsigned here = *above + blockIdx.x;
  return depth == 0 ? here : sumDown(depth - 1, &here) + here;
}

TEST(Warps, RecursionSeesTheLaunchAndItsOwnStack) {
  const auto expected = [](unsigned rank) {
    const unsigned calls = rank % 30 + 1;
    return calls * rank + rank / 70 * calls * (calls + 1) / 2;
  };
  expectEach(collect<unsigned>(3, 70, [] __device__(unsigned rank) { return sumDown(rank % 30, &rank); }), expected);
  const auto inLockstep = [] __device__(unsigned rank) { return __shfl(sumDown(rank % 30, &rank), int(__lane_id())); };
  expectEach(collect<unsigned>(3, 70, inLockstep), expected);
}

TEST(Warps, BarriersAfterThreadsHaveEnded) {
  const auto results = collect<unsigned>(1, 256, [] __device__(unsigned rank) {
    __shared__ unsigned cells[256];
    if (rank % 3 == 1 || rank >= 100) return 0U;
    cells[rank] = rank;
    __syncthreads();
    return cells[99] + cells[0];
  });
  expectEach(results, [](unsigned rank) { return rank % 3 == 1 || rank >= 100 ? 0U : 99U; });
}

TEST(Warps, APrivateAddressSurvivesSharedMemory) {
  const auto results = collect<unsigned>(1, 64, [] __device__(unsigned rank) {
    __shared__ unsigned *volatile address;
    unsigned own = rank;
    if (rank != 45) return 0U;
    address = &own;
    return *address == 45 ? 1U : 2U;
  });
  expectEach(results, [](unsigned rank) { return rank == 45 ? 1U : 0U; });
}

TEST(Services, PrintfWritesInTheOrderOfLanes) {
  testing::internal::CaptureStdout();
  launch(1, 64, [] __device__(unsigned rank) {
    if (__lane_id() % 31 == 1) printf("%s %u %.1f;", "lane", rank, rank / 2.0);
  });
  EXPECT_EQ(testing::internal::GetCapturedStdout(), "lane 1 0.5;lane 32 16.0;lane 63 31.5;");
}

} // namespace
} // namespace hiptide::test
