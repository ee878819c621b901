// Making tiles, moving them to and from arrays, their elements and their views.
#include "harness.hpp"

namespace {

TEST(Creating, ConstantsAndRanges) {
  const Numbers x = randomNumbers(3, 1);
  expectCase(
      KERNEL {
        emit(y, tile_zeros<double, 2>(block) + tile_ones<double, 2>(block) * tile_full<double, 2>(block, x[0]));
        emit(y, tile_arange<double, 2, 3>(block, x[1], x[2]), 2);
        emit(y, tile_generate<double, 2, 1, 2, 2>(block, [&](int i, int, int j, int k) { return x[i] * (2 * j + k); }),
             8);
      },
      x, join({{x[0], x[0]}, tabulate(6, [&](int at) { return x[1] + at * x[2]; }), tabulate(8, [&](int at) {
                 return x[at / 4] * (at % 4);
               })}));
}

TEST(Creating, FromAndToWorkItems) {
  const Numbers x = randomNumbers(70, 2);
  expectCase(
      KERNEL {
        const auto values = tile<80>(block, x[block.thread()] * 3);
        y[block.thread()] = untile(values * tile_sum(values)[0]);
        emit(y, tile_from_thread<2>(block, x[block.thread()], 66), 70);
      },
      x,
      join(
          {tabulate(70, [&](int at) { return 9 * x[at] * std::accumulate(x.begin(), x.end(), 0.0); }), {x[66], x[66]}}),
      {blocks(1, 70)});
}

TEST(Transfers, SkipWhatIsOutsideOnEitherSide) {
  constexpr auto kernel = [] __device__(Block & block, Array<const int, 3> x, Array<int, 3> seen, Array<int, 3> y) {
    const auto window = tile_load<3, 3, 5>(block, x, {-1, 1, -1});
    tile_store(seen, window);
    tile_store(y, window + 100, {-1, 1, -1});
    tile_atomic_add(y, window, {INT_MAX, INT_MIN, 0});
    tile_atomic_add(y, tile_ones<int, 1, 1, 2>(block), {1, 2, 2});
  };
  std::vector<int> values(18), window(45), stored(18);
  std::iota(values.begin(), values.end(), 1);
  for (int at = 0; at < 18; ++at)
    if (const int i = at / 9, j = at / 3 % 3, k = at % 3; j >= 1) {
      window[((i + 1) * 3 + j - 1) * 5 + k + 1] = values[at];
      stored[at] = values[at] + 100;
    }
  ++stored.back();
  for (const unsigned size : {1, 64}) {
    const Tensor<int, 3> x({2, 3, 3}, values), seen({3, 3, 5}), y({2, 3, 3});
    launch(blocks(1, size), kernel, x, seen, y);
    EXPECT_EQ(seen.read(), window);
    EXPECT_EQ(y.read(), stored);
  }
}

TEST(Transfers, OfManyElementsForEachWorkItem) {
  constexpr auto kernel = [] __device__(Block & block, Array<const int, 2> x, Array<int, 2> y) {
    tile_store(y, tile_transpose(tile_load<40, 33>(block, x, {1, 2})));
  };
  std::vector<int> values(41 * 35), expected(33 * 40);
  std::iota(values.begin(), values.end(), 0);
  for (int at = 0; at < 33 * 40; ++at) expected[at] = (at % 40 + 1) * 35 + at / 40 + 2;
  for (const unsigned size : {100, 128}) {
    const Tensor<int, 2> y({33, 40});
    launch(blocks(1, size), kernel, Tensor<int, 2>({41, 35}, values), y);
    EXPECT_EQ(y.read(), expected);
  }
}

TEST(Transfers, ThroughIndices) {
  const Numbers x = randomNumbers(6, 3);
  expectCase(
      KERNEL {
        const auto repeating = tile_generate<int, 4>(block, [](int i) { return i == 3 ? 77 : i % 2 * 3; });
        const auto picked = tile_load_indexed<0, 4>(x, repeating, 1);
        tile_store_indexed<0>(y, 3 - tile_arange<int, 4>(block), picked);
        tile_atomic_add_indexed<0>(y, repeating, picked * picked, 4);
        emit(y, tile_slice_indexed<1>(shaped<2, 3>(block, x), tile_arange<int, 2>(block, 2, -2)), 8);
      },
      x, {0, x[1], x[4], x[1], 2 * x[1] * x[1], 0, 0, x[4] * x[4], x[2], x[0], x[5], x[3]});
}

TEST(Transfers, IndicesChooseColumnsAndFetchingGivesOldValues) {
  const Tensor<long long, 2> x({2, 3}, {1, 2, 3, 4, 5, 6}), y({2, 2});
  launch(
      blocks(1, 3),
      [] __device__(Block & block, Array<long long, 2> x, Array<long long, 2> y) {
        tile_store(y,
                   tile_atomic_fetch_add(x, tile_load_indexed<1, 2, 2>(x, tile_arange<int, 2>(block, 2, -2)), {1, 1}));
      },
      x, y);
  EXPECT_THAT(x.read(), testing::ElementsAre(1, 2, 3, 4, 8, 7));
  EXPECT_THAT(y.read(), testing::ElementsAre(5, 6, 0, 0));
}

TEST(Elements, EightWorkItemsInABlockOf64) {
  expectCase(
      KERNEL {
        const int j = block.work_item();
        auto a = tile_zeros<double, 8>(block);
        a[j] = x[j];
        tile_atomic_add(y, a, 0);
      },
      Numbers(8, 2), Numbers(8, 2), {work_items(8, 64), work_items(8, 1), work_items(8, 3)});
}

TEST(Elements, ManyBlocksAddWhatOtherWorkItemsWrote) {
  constexpr int size = 130, count = 3 * size + 7;
  const Numbers x = randomNumbers(count, 4);
  Numbers expected(size);
  for (int at = 0; at < count; ++at) {
    const int first = at / size * size, present = std::min(size, count - first);
    expected[at - first] += x[at] * x[first + present - 1 - (at - first)];
  }
  expectCase(
      KERNEL {
        const int j = static_cast<int>(block.thread());
        auto a = tile_zeros<double, size>(block);
        a[j] = x[block.work_item()];
        a[j] *= a[block.size() - 1 - j];
        tile_atomic_add(y, a);
      },
      x, expected, {work_items(count, size)});
}

TEST(Elements, AnOverwrittenOnePassesGradientOnlyToEarlierReaders) {
  const Numbers x = randomNumbers(5, 5);
  expectCase(
      KERNEL {
        auto a = tile_load<4>(block, x);
        Value before = a[1];
        a[1] = x[4] * x[4];
        a[2] = 7;
        before *= 3;
        a[3] = before * a[1];
        tile_store(y, a);
      },
      x, {x[0], x[4] * x[4], 7, 3 * x[1] * x[4] * x[4]});
}

TEST(Elements, ScatteringWithCollisions) {
  const Numbers x = randomNumbers(100, 6);
  Numbers expected(x.begin(), x.begin() + 4);
  for (int at = 0; at < 100; ++at) {
    expected[at % 3] += at % 5 ? x[at] * x[at] : 0;
    expected[at % 2] -= x[at];
  }
  expected[3] = x[70];
  expectCase(
      KERNEL {
        const unsigned j = block.thread();
        auto a = tile_load<4>(block, x);
        tile_scatter_add(a, j % 3, x[j] * x[j], j % 5 != 0);
        a[j % 2] -= x[j];
        tile_scatter_masked(a, j - 67, x[j], j == 70);
        tile_store(y, a);
      },
      x, expected, {blocks(1, 100)});
}

TEST(Views, ShareTheirTilesElements) {
  const Numbers x = randomNumbers(24, 7);
  Numbers changed(x.begin(), x.begin() + 12);
  for (const int at : {5, 6, 9, 10}) changed[at] *= x[23];
  changed[7] = x[22];
  changed[0] = x[20];
  changed[1] = x[21];
  expectCase(
      KERNEL {
        Tile<double, 3, 4> a = shaped<3, 4>(block, x);
        auto window = tile_view<2, 2>(a, {1, 1});
        window *= x[23];
        tile_transpose(a)(3, 1) = x[22];
        tile_assign(a, shaped<1, 2>(block, x, 20));
        emit(y, a);
        emit(y, tile_squeeze<1>(tile_view<3, 1>(a, {0, 2})), 12);
        emit(y, tile_transpose<2, 0, 1>(shaped<2, 3, 4>(block, x)), 15);
        emit(y, tile_broadcast<2, 3, 2>(shaped<3, 1>(block, x)), 39);
      },
      x,
      join({changed,
            {changed[2], changed[6], changed[10]},
            tabulate(24, [&](int at) { return x[at % 6 * 4 + at / 6]; }),
            tabulate(12, [&](int at) { return x[at / 2 % 3]; })}));
}

TEST(Views, OverlappingAssignmentsReadFirst) {
  const Numbers x = randomNumbers(144, 8);
  const Numbers symmetric = tabulate(144, [&](int at) { return x[at] + x[at % 12 * 12 + at / 12]; });
  expectCase(
      KERNEL {
        Tile<double, 12, 12> a = shaped<12, 12>(block, x);
        a += tile_transpose(a);
        tile_view<11, 12>(a, {1, 0}) = tile_view<11, 12>(a);
        emit(y, a);
      },
      x, tabulate(144, [&](int at) { return symmetric[at < 12 ? at : at - 12]; }));
}

__device__ __forceinline__ auto transposeOfLocal(Block &block, Input x) {
  auto local = shaped<2, 2>(block, x);
  return tile_transpose(local);
}

TEST(Views, KeepTheirTileAlive) {
  const Numbers x = randomNumbers(4, 10);
  expectCase(
      KERNEL {
        const auto view = transposeOfLocal(block, x);
        emit(y, view + tile_ones<double, 2, 2>(block));
      },
      x, {x[0] + 1, x[2] + 1, x[1] + 1, x[3] + 1}, {blocks(1, 3)});
}

TEST(Transfers, OfSixteenBitsStartAtAnyElement) {
  const auto copy = [] __device__(Block & block, Array<const __half, 2> x, Array<float, 2> y, int left) {
    tile_store(y, tile_astype<float>(tile_load<3, 4>(block, x, {1, left})));
  };
  for (const int width : {7, 8}) {
    const Numbers numbers = tabulate(4 * width, [](int at) { return at; });
    const Tensor<__half, 2> x({4, width}, {numbers.begin(), numbers.end()});
    const Tensor<float, 2> y({3, 4});
    for (int left = 0; left < 7; ++left) {
      launch(blocks(1, 5), copy, x, y, left);
      const auto element = [&](int at) { return left + at % 4 < width ? (1 + at / 4) * width + left + at % 4 : 0; };
      EXPECT_THAT(y.read(), testing::ElementsAreArray(tabulate(12, element))) << width << " wide, from " << left;
    }
  }
}

/// Small whole numbers, whose products are exact. It is here so that it runs at both wave sizes.
TEST(Elements, OfSixteenBitsMultiplyWithMatrixInstructions) {
  constexpr int m = 64, k = 32;
  Numbers a = randomNumbers(m * k, 11, -4, 4), b = randomNumbers(m * k, 12, -4, 4);
  for (Numbers *each : {&a, &b})
    for (double &number : *each) number = std::trunc(number);
  const Tensor<__hip_bfloat16, 2> left({m, k}, {a.begin(), a.end()}), right({k, m}, {b.begin(), b.end()});
  const Tensor<float, 2> y({m, m});
  Tape tape;
  tape.launch(
      blocks(1, 128),
      [] __device__(Block & block, Array<const __hip_bfloat16, 2> left, Array<const __hip_bfloat16, 2> right,
                    Array<float, 2> y) {
        const auto a = tile_load<m, k>(block, left);
        auto sums = tile_ones<float, m, m>(block);
        tile_matmul(a, tile_load<k, m>(block, right), sums);
        const auto halves = tile_astype<__half>(a);
        tile_matmul(halves, tile_transpose(halves), sums, 2);
        tile_store(y, sums);
      },
      left.require_gradient(), right, y.require_gradient());
  tape.backward(y);

  Numbers sums(m * m, 1), gradient(m * k);
  for (int i = 0; i < m; ++i)
    for (int j = 0; j < m; ++j)
      for (int term = 0; term < k; ++term) {
        sums[i * m + j] += a[i * k + term] * (b[term * m + j] + 2 * a[j * k + term]);
        gradient[i * k + term] += b[term * m + j] + 4 * a[j * k + term];
      }
  EXPECT_THAT(y.read(), testing::ElementsAreArray(sums));
  EXPECT_THAT(left.gradient().read(), testing::ElementsAreArray(gradient));
}

TEST(Tiles, AreValues) {
  const Numbers x = randomNumbers(4, 9);
  expectCase(
      KERNEL {
        Tile<double, 2> pair[] = {tile_load<2>(block, x), tile_load<2>(block, x, 2)};
        auto copy = pair[0];
        copy += 1;
        std::swap(pair[0], pair[1]);
        for (int at = 0; at < x.extent(0) / 2; ++at) tile_store(y, pair[at], 2 * at);
        tile_store(y, copy, 4);
      },
      x, {x[2], x[3], x[0], x[1], x[0] + 1, x[1] + 1});
}

__global__ void doubleInPlace(float *data, int count) {
  Block block;
  const Array<float> x(data, count);
  tile_store(x, tile_load<100>(block, x, block.x() * 100) * 2, block.x() * 100);
}

TEST(Tiles, WorkInAnOrdinaryKernel) {
  const Tensor<float> x(250, std::vector<float>(250, 3));
  doubleInPlace<<<3, dim3(4, 4, 2), 2048>>>(x.data(), 250);
  EXPECT_THAT(x.read(), testing::Each(6));
}

} // namespace
