// An inactive lane does nothing. Each body below stays inside its arrays only in the lanes that are active, and both
// arrays lie against unmapped memory. The same body, run on the host for each work-item, gives the expected result.
#include "fenced_array.hpp"

#include <gtest/gtest.h>

#include <climits>
#include <numeric>
#include <string_view>

namespace hiptide {
namespace {

constexpr unsigned workItems = 512;

template <class T> struct Item {
  T *out;
  const T *in;
  int n;      ///< The length of both arrays.
  unsigned i; ///< The work-item's number in the grid.
  int x, y;   ///< Its column, and its row in the grid.
  int width;  ///< Of a row.

  [[nodiscard]] __host__ __device__ int signedI() const { return static_cast<int>(i); }
};

template <class T, class Body> __global__ void runBody(T *out, const T *in, int n, Body body) {
  const unsigned row = blockIdx.x * blockDim.y + threadIdx.y;
  body(Item<T>{out, in, n, row * blockDim.x + threadIdx.x, int(threadIdx.x), int(row), int(blockDim.x)});
}

template <class T, class Body> void expectSameAsHost(Body body, dim3 block, int n, Fence fence) {
  const FencedArray<T> in(n, fence), out(n, fence);
  for (int i = 0; i < n; ++i) in.elements[i] = static_cast<T>((i * 7 + 3) % 101);
  std::vector<T> expected(n);
  for (unsigned i = 0; i < workItems; ++i)
    body(Item<T>{expected.data(), in.elements.data(), n, i, int(i % block.x), int(i / block.x), int(block.x)});

  runBody<<<workItems / (block.x * block.y), block>>>(out.elements.data(), in.elements.data(), n, body);
  ASSERT_EQ(hipGetLastError(), hipSuccess);
  ASSERT_EQ(hipDeviceSynchronize(), hipSuccess);
  EXPECT_EQ(std::vector<T>(out.elements.begin(), out.elements.end()), expected)
      << "n = " << n << " in blocks of " << block.x << " by " << block.y;
}

template <class... Types, class Body> void check(Body body, dim3 block = 128) {
  for (const int n : {1, 2, 7, 16, 37, 63, 64, 65, 129, 250})
    for (const Fence fence : {Fence::Before, Fence::After}) (expectSameAsHost<Types>(body, block, n, fence), ...);
}

template <class T> __host__ __device__ void addAtomically(T *address, T value) {
  __atomic_fetch_add(address, value, __ATOMIC_RELAXED);
}

class InactiveLanes : public testing::Test {
  void SetUp() override {
#if defined(__x86_64__) && !defined(__HIP_DEVICE_COMPILE__)
    const char *chosen = std::getenv("HIPTIDE_CPU");
    const std::string_view level = chosen ? chosen : "";
    if ((level == "x86-64-v3" && !__builtin_cpu_supports("x86-64-v3")) ||
        (level == "x86-64-v4" && !__builtin_cpu_supports("x86-64-v4")))
      GTEST_SKIP() << "this processor cannot run " << level;
#endif
  }
};

TEST_F(InactiveLanes, ContiguousPastTheEnd) {
  check<char, short, float, double>([](auto w) {
    if (w.signedI() < w.n) w.out[w.i] = w.in[w.i] + 1;
  });
}

TEST_F(InactiveLanes, ContiguousBeforeTheStart) {
  check<char, int, double>([](auto w) {
    if (w.i > 4 && w.i - 5 < unsigned(w.n)) w.out[w.i - 5] = w.in[w.i - 5];
  });
  check<int>([](auto w) {
    if (w.signedI() >= w.n) return;
    w.out[w.i] = (w.i > 0 ? w.in[w.i - 1] : 0) + (w.signedI() + 1 < w.n ? w.in[w.i + 1] : 0);
  });
}

TEST_F(InactiveLanes, Reversed) {
  check<short, int>([](auto w) {
    if (w.signedI() < w.n) w.out[w.n - 1 - w.signedI()] = w.in[w.n - 1 - w.signedI()] + w.x;
  });
}

// A wide access also covers the gaps between lanes, and the gap after the last lane is unmapped even if all are active.
TEST_F(InactiveLanes, Strided) {
  check<char, float, double>([](auto w) {
    if (3 * w.signedI() < w.n) w.out[3 * w.i] = w.in[3 * w.i];
  });
  check<char, short, int>([](auto w) {
    const int i = w.n - 1 - 2 * (63 - w.signedI());
    if (i >= 0 && i < w.n) w.out[i] = w.in[i];
  });
}

TEST_F(InactiveLanes, WordsFromUnalignedHalves) {
  check<unsigned short>([](auto w) {
    const int i = w.n - 2 - 3 * (63 - w.signedI());
    if (i >= 0 && i + 1 < w.n) w.out[i] = (w.in[i] | unsigned{w.in[i + 1]} << 16) % 65521;
  });
}

TEST_F(InactiveLanes, Partners) {
  check<int>([](auto w) {
    if ((w.signedI() ^ 5) < w.n) w.out[w.i ^ 5] = w.in[w.i ^ 5] + w.x;
  });
  check<int>([](auto w) {
    if (w.signedI() / 2 < w.n && w.i % 2 == 1) w.out[w.i / 2] = w.in[w.i / 2];
  });
}

TEST_F(InactiveLanes, RowsOfATile) {
  const auto body = [](auto w) {
    const int pitch = w.width - 3, i = w.y * pitch + w.x;
    if (w.x < pitch && i < w.n) w.out[i] = w.in[i];
  };
  check<char, float>(body, {16, 16});
  check<float>(body, {4, 4});
}

TEST_F(InactiveLanes, GatherAndScatter) {
  check<char, int, double>([](auto w) {
    const unsigned i = w.i * 167 % workItems;
    if (i < unsigned(w.n)) w.out[i] = w.in[i] + 1;
  });
  check<int>([](auto w) {
    if (w.signedI() < w.n && w.in[w.i] < w.n) w.out[w.i] = w.in[w.in[w.i]];
  });
}

TEST_F(InactiveLanes, UniformAccessUnderAnEmptyMask) {
  check<int>([](auto w) {
    if (w.signedI() >= w.n) return;
    const bool never = w.in[w.i] > 100;
    w.out[w.i] = never ? w.in[w.n] + w.in[-1] : 5;
    if (never) w.out[w.n] = w.out[-1] = 1;
  });
}

TEST_F(InactiveLanes, UniformStoreTakesAnActiveLanesValue) {
  check<int>([](auto w) {
    if (w.signedI() == w.n + 2) w.out[w.n - 1] = w.x;
  });
}

TEST_F(InactiveLanes, RowUniform) {
  const auto body = [](auto w) {
    if (w.y < w.n && w.x == w.y % w.width) w.out[w.y] = w.in[w.y];
  };
  check<int, double>(body, {16, 16});
  check<int>(body, {4, 4});
  // Rows of half a vector: a piece of the mask must not take in the bits of the next row.
  check<int>(body, {8, 8});
}

TEST_F(InactiveLanes, LoopsThatLanesLeaveAtDifferentTimes) {
  check<int>([](auto w) {
    int sum = 0;
    for (int j = w.signedI(); j < w.n; j += 3) sum += w.in[j];
    for (int j = 0; j < w.n - w.signedI(); ++j) sum += w.in[j];
    if (w.signedI() < w.n) w.out[w.i] = sum;
  });
}

TEST_F(InactiveLanes, Atomics) {
  check<int, long long>([](auto w) {
    if (w.signedI() >= w.n) return;
    addAtomically(&w.out[w.i], w.in[w.i]);
    if (w.i % 3 == 1) addAtomically(&w.out[w.n - 1], w.in[w.i]);
    if (w.in[w.i] > 100) addAtomically(&w.out[w.n], w.in[0]);
  });
}

TEST_F(InactiveLanes, DivisionByZero) {
  check<int, unsigned, long long>([](auto w) {
    if (w.signedI() >= w.n) return;
    const auto divisor = w.in[w.i] % 3;
    if (divisor != 0) w.out[w.i] = 1000 / divisor + w.in[w.i] % divisor;
    if (w.in[w.i] > 100) w.out[w.i] = w.width / (w.n - 1) + w.width % (w.n - 2);
  });
}

TEST_F(InactiveLanes, DivisionThatOverflows) {
  check<int>([](auto w) {
    if (w.signedI() >= w.n) return;
    const int divisor = w.in[w.i] % 2 * 3 - 1;
    if (divisor != -1) w.out[w.i] = INT_MIN / divisor;
  });
}

template <class Index> __global__ void markAcrossWrap(int *origin, unsigned first) {
  origin[static_cast<Index>(first + threadIdx.x)] += static_cast<int>(threadIdx.x) + 1;
}

/// The lanes of one wave lie at the two ends of the index type's range, 16 GiB apart.
template <class Index> void checkBothSidesOfWrap(unsigned wrapPoint) {
  constexpr size_t granule = Reservation::granule, span = sizeof(int) << 32U;
  Reservation reservation(span + 2 * granule);
  int *lowest = reinterpret_cast<int *>(reservation.open(granule, granule));
  int *end = reinterpret_cast<int *>(reservation.open(span, granule) + granule);
  constexpr int before = 13, after = 64 - before;
  markAcrossWrap<Index><<<1, 64>>>(lowest + wrapPoint, wrapPoint - before);
  ASSERT_EQ(hipDeviceSynchronize(), hipSuccess);
  std::vector<int> marks(end - before, end), expected(64);
  marks.insert(marks.end(), lowest, lowest + after);
  std::iota(expected.begin(), expected.end(), 1);
  EXPECT_EQ(marks, expected);
}

TEST_F(InactiveLanes, NoneWhenAnIndexWrapsInMidWave) {
  checkBothSidesOfWrap<unsigned>(0);
  checkBothSidesOfWrap<int>(1U << 31U);
}

// The optimizer moves the constant out of the index, which leaves two parts that are each far outside LDS.
__global__ void readLdsFarFromItsIndex(int *out, unsigned first, unsigned step) {
  constexpr unsigned origin = 0x80000072;
  __shared__ int values[64];
  values[threadIdx.x] = static_cast<int>(threadIdx.x) + 100;
  __syncthreads();
  const unsigned index = first + threadIdx.x * step;
  out[threadIdx.x] = index >= origin ? values[index - origin] : -1;
}

TEST_F(InactiveLanes, LdsIndexWithAHugeConstant) {
  const FencedArray<int> out(64, Fence::After);
  readLdsFarFromItsIndex<<<1, 64>>>(out.elements.data(), 0x80000072 - 3 * 50, 3);
  ASSERT_EQ(hipDeviceSynchronize(), hipSuccess);
  for (int lane = 0; lane < 64; ++lane) EXPECT_EQ(out.elements[lane], lane < 50 ? -1 : 100 + 3 * (lane - 50));
}

__global__ void narrowInLastLane(unsigned short *out, const unsigned *in) {
  const unsigned from = threadIdx.x * 34, row = blockIdx.x * 3 + threadIdx.y;
  if ((from & ~31U) - 480 < 104) out[row * 16 + threadIdx.x] = static_cast<unsigned short>(in[from]);
}

TEST_F(InactiveLanes, BesideALoneLaneThatStoresANarrowedValue) {
  const FencedArray<unsigned> in(512, Fence::After);
  const FencedArray<unsigned short> out(48, Fence::After);
  in.elements[510] = 0x70005;
  narrowInLastLane<<<1, dim3(16, 3)>>>(out.elements.data(), in.elements.data());
  ASSERT_EQ(hipDeviceSynchronize(), hipSuccess);
  for (size_t at = 0; at < 48; ++at) EXPECT_EQ(out.elements[at], at % 16 == 15 ? 5 : 0) << at;
}

} // namespace
} // namespace hiptide
