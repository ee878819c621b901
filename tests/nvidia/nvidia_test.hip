// What AMD allows and NVIDIA's hardware does not, or does differently. The CPU device must give the same results.
#include "language/device.hpp"

#include <hip/hip_ext.h>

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

// The launches of these tests are large enough for the wide entry point, unless they break one of its conditions.
TEST(WideLaunches, EdgesQuotientsAndPointersOfAnyAlignment) {
  constexpr int count = 5'000'011;
  std::vector<int> values(count + 8);
  for (unsigned index = 0; index < values.size(); ++index) values[index] = int(scramble(index) % 1000);
  const DeviceArray<int> copy(values);
  struct Four {
    int parts[4];
  };
  for (const auto &[offset, width] : {std::pair(0, 1500), {0, 7}, {1, 1500}, {4, 128}}) {
    const auto mix = [width](const int *in, int i) {
      if (i >= count) return -1;
      const Four four = reinterpret_cast<const Four *>(in)[i / 4];
      const int left = i % width > 0 ? in[i - 1] : 0;
      return i / width + left + four.parts[0] - four.parts[1] + 2 * four.parts[2] - four.parts[3];
    };
    expectEach(collect<int>(count / 256 + 2, 256,
                            [mix, in = copy.get() + offset] __device__(unsigned rank) { return mix(in, int(rank)); }),
               [&](unsigned rank) { return mix(values.data() + offset, int(rank)); });
  }
}

TEST(WideLaunches, EveryWorkItemKnowsItsPlace) {
  const auto place = [] __device__(unsigned) {
    return threadIdx.x + 100 * (threadIdx.y + 100 * threadIdx.z) + 1'000'000 * (blockIdx.x ^ blockIdx.z);
  };
  const dim3 grid(203, 11, 7);
  for (const dim3 block : {dim3(8, 8, 4), dim3(24, 8), dim3(64)})
    expectEach(collect<unsigned>(grid, block, place), [&](unsigned rank) {
      const unsigned item = rank % volume(block), index = rank / volume(block);
      return item % block.x + 100 * (item / block.x % block.y + 100 * (item / block.x / block.y)) +
             1'000'000 * (index % grid.x ^ index / grid.x / grid.y);
    });
}

TEST(WideLaunches, BarriersAndAtomics) {
  const DeviceArray<unsigned> total(1);
  const auto results = collect<unsigned>(8000, 384, [sum = total.get()] __device__(unsigned rank) {
    __shared__ unsigned cells[384];
    cells[threadIdx.x] = scramble(rank);
    __syncthreads();
    if (rank % 1000 == 0) atomicAdd(sum, 1);
    return cells[383 - threadIdx.x];
  });
  expectEach(results, [](unsigned rank) { return scramble(rank / 384 * 384 + 383 - rank % 384); });
  EXPECT_EQ(total.read()[0], 8U * 384);
}

__global__ void storeLate(unsigned *cell, unsigned value, long long nanoseconds) {
  for (const long long start = wall_clock64(); wall_clock64() - start < nanoseconds;) {
  }
  *cell = value;
}

__global__ void copyCell(unsigned *to, const unsigned *from) { *to = *from; }

TEST(AnyOrder, WorkOnEitherSideOfAnOverlapKeepsItsOrder) {
  constexpr long long slow = 5'000'000;
  const DeviceArray<unsigned> array(5);
  unsigned *cells = array.get();
  const auto anyOrder = [](auto kernel, auto... arguments) {
    hipExtLaunchKernelGGL(kernel, 1, 1, 0, nullptr, nullptr, nullptr, hipExtAnyOrderLaunch, arguments...);
  };
  for (unsigned round = 1; round <= 3; ++round) {
    storeLate<<<1, 1>>>(cells, round, slow);
    storeLate<<<1, 1>>>(cells + 1, round, slow);
    anyOrder(copyCell, cells + 2, cells);
    copyCell<<<1, 1>>>(cells + 3, cells + 1);
    anyOrder(storeLate, cells + 4, round, slow);
    anyOrder(copyCell, cells + 2, cells);
    EXPECT_EQ(array.read(), std::vector<unsigned>(5, round));
  }
}

TEST(Indices, WrapBeforeTheyAreExtended) {
  constexpr unsigned count = 256;
  std::vector<int> values(count);
  std::iota(values.begin(), values.end(), 0);
  const DeviceArray<int> copy(values);
  expectEach(
      collect<int>(1, count, [end = copy.get() + count] __device__(unsigned rank) { return end[~size_t{rank}]; }),
      [](unsigned rank) { return int(count - 1 - rank); });
  const auto wrapping = [far = copy.get() + (1LL << 31), start = 529U] __device__(unsigned rank) {
    return far[int(rank + start + 2147483119)];
  };
  expectEach(collect<int>(1, count, wrapping), [](unsigned rank) { return int(rank); });
}

TEST(Warps, StridedLoopsOfEveryLength) {
  const DeviceArray<unsigned> ones(std::vector<unsigned>(4000, 1));
  for (const int end : {0, 70, 640, 641, 767, 4000}) {
    const auto walk = [end](const unsigned *in, unsigned rank) {
      unsigned hash = 0;
      for (int i = int(rank); i < end && rank != 100; i += 128) hash = hash * 33 + in[i] + i;
      return hash;
    };
    const auto inLockstep = [walk, in = ones.get()] __device__(unsigned rank) { return __shfl_xor(walk(in, rank), 1); };
    expectEach(collect<unsigned>(1, 128, inLockstep),
               [&, in = ones.read()](unsigned rank) { return walk(in.data(), rank ^ 1); });
  }
}

TEST(Services, PrintfKnowsEveryLengthModifier) {
  testing::internal::CaptureStdout();
  launch(1, 1, [] __device__(unsigned rank) {
    printf("%*d %hhd %hhu %hd %zu %td %jx%% %s", 3, 7, int(rank + 253), rank + 258, int(rank + 65535), size_t{1} << 40,
           ptrdiff_t{-5}, uintmax_t{255}, "end");
  });
  EXPECT_EQ(testing::internal::GetCapturedStdout(), "  7 -3 2 -1 1099511627776 -5 ff% end");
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
