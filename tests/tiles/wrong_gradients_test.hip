// Where a tape could find a wrong gradient, it finds the right one or throws.
#include "harness.hpp"

#include <hiptide/topk.hpp>

namespace {

using testing::Each;
using testing::ElementsAre;
using Floats = Tensor<float>;

constexpr auto twice = [] __device__(Block & block, Array<const float> from, Array<float> to) {
  to[block.work_item()] = 2 * from[block.work_item()];
};

const Grid pair = blocks(1, 2);

/// x is recorded into `hidden`, and something then happens before `last` is recorded into the loss.
class BetweenLaunches : public testing::Test {
protected:
  BetweenLaunches() { tape.launch(pair, twice, x, hidden); }

  template <class Last> std::vector<float> gradientThrough(const Last &last) {
    tape.launch(pair, twice, last, loss);
    tape.backward(loss);
    return x.gradient().read();
  }

  void expectRefusal(const Floats &last) {
    EXPECT_THAT([&] { gradientThrough(last); }, throwsWith("unrecorded work"));
  }

  static void copy(float *to, const float *from) {
    ASSERT_EQ(hipMemcpy(to, from, 2 * sizeof(float), hipMemcpyDefault), hipSuccess);
  }

  const Floats x = marked({1, 2}), hidden = marked({0, 0}), loss = marked({0, 0});
  const Floats plain{2}, other = marked({5, 6});
  /// Taken before anything is recorded.
  float *const rawHidden = hidden.data();
  Tape tape;
};

TEST_F(BetweenLaunches, ALaunchOverwrites) {
  launch(pair, twice, hidden, hidden);
  expectRefusal(hidden);
}

TEST_F(BetweenLaunches, ACopyOverwritesThroughAnOldPointer) {
  const float values[] = {4, 2};
  copy(rawHidden, values);
  expectRefusal(hidden);
}

TEST_F(BetweenLaunches, AnInputChanges) {
  launch(pair, twice, plain, x);
  expectRefusal(x);
}

TEST_F(BetweenLaunches, LaunchesDeriveAPlainTensor) {
  const Floats second(2);
  launch(pair, twice, hidden, plain);
  launch(pair, twice, plain, second);
  expectRefusal(second);
}

TEST_F(BetweenLaunches, ALaunchDerivesATensorWithAGradient) {
  launch(pair, twice, hidden, other);
  expectRefusal(other);
}

TEST_F(BetweenLaunches, ACopyDerivesATensor) {
  copy(plain.data(), hidden.data());
  expectRefusal(plain);
}

TEST_F(BetweenLaunches, TopkDerivesItsValues) {
  ASSERT_EQ(hiptide::topk(hiptide::TopK<float>{rawHidden, {1, 2}, 2, plain.data()}, nullptr, 0), hipSuccess);
  expectRefusal(plain);
}

TEST_F(BetweenLaunches, AnAliasHasNoGradient) { expectRefusal(Floats::borrow(2, other.data())); }

TEST_F(BetweenLaunches, TheLossChangesAfterThem) {
  tape.launch(pair, twice, hidden, loss);
  launch(pair, twice, loss, loss);
  EXPECT_THAT([&] { tape.backward(loss); }, throwsWith("changed the loss"));
}

TEST_F(BetweenLaunches, WorkOffTheGradientsPathIsHarmless) {
  launch(pair, twice, hidden, plain);
  launch(pair, twice, hidden, loss);
  EXPECT_EQ(hidden.data(), rawHidden);
  EXPECT_THAT(gradientThrough(hidden), Each(4));
}

TEST_F(BetweenLaunches, ConstantsAreHarmless) {
  launch(pair, twice, detach(hidden), plain);
  EXPECT_THAT(gradientThrough(plain), Each(0));
  launch(pair, twice, hidden, plain);
  EXPECT_THAT(gradientThrough(detach(plain)), Each(0));
  plain.fill(1);
  EXPECT_THAT(gradientThrough(plain), Each(0));
  launch(pair, twice, hidden, other);
  tape.reset();
  gradientThrough(other);
  EXPECT_THAT(other.gradient().read(), Each(2));
}

TEST_F(BetweenLaunches, TopksIndicesCanBeGathered) {
  const Tensor<int> best(1);
  const hiptide::TopK<float> call{detach(hidden).data(), {1, 2}, 1, nullptr, best.data()};
  ASSERT_EQ(hiptide::topk(call, nullptr, 0), hipSuccess);
  tape.launch(
      pair,
      [] __device__(Block & block, Array<const float> from, Array<const int> best, Array<float> to) {
        tile_store(to, tile_load_indexed<0, 1>(from, tile_load<1>(block, best)));
      },
      hidden, best, loss);
  tape.backward(loss);
  EXPECT_THAT(x.gradient().read(), ElementsAre(0, 2));
}

__global__ void copyPair(float *to, const float *from) { to[threadIdx.x] = from[threadIdx.x]; }

TEST(OwnKernels, MayNotCarryAResultThroughOldPointers) {
  const auto gradientWith = [](bool copies) {
    const Floats x = marked({1, 2}), hidden = marked({0, 0}), next = marked({0, 0}), loss = marked({0, 0});
    float *const from = hidden.data(), *const to = next.data();
    Tape tape;
    tape.launch(pair, twice, x, hidden);
    if (copies) copyPair<<<1, 2>>>(to, from);
    tape.launch(pair, twice, next, loss);
    tape.backward(loss);
    return next.gradient().read();
  };
  EXPECT_THAT(gradientWith(false), Each(2));
  EXPECT_THAT([&] { gradientWith(true); }, throwsWith("unrecorded work"));
}

/// The program holds the address of a recorded result, and memory of which the tape knows nothing yet.
class OwnMemory : public BetweenLaunches {
protected:
  void carry(float *to) { copyPair<<<1, 2>>>(to, rawHidden); }

  const detail::Buffer memory = detail::allocate(4 * sizeof(float));
  float *const raw = detail::addressIn<float>(memory);
};

TEST_F(OwnMemory, IsBorrowedAfterAKernelFilledIt) {
  carry(raw);
  expectRefusal(Floats::borrow(2, raw));
}

TEST_F(OwnMemory, IsBorrowedWithAGradientAfterACopy) {
  copy(raw, rawHidden);
  const Floats late = Floats::borrow(2, raw).require_gradient();
  tape.launch(pair, twice, x, other);
  expectRefusal(late);
}

TEST_F(OwnMemory, IsPassedAsAnArray) {
  carry(raw);
  EXPECT_THAT([&] { gradientThrough(Array<const float>(raw, 2)); }, throwsWith("unrecorded work"));
}

TEST_F(OwnMemory, IsPassedAsAPointer) {
  carry(raw);
  tape.launch(pair, [] __device__(Block &, const float *from, Array<float> to) { to[0] = from[0]; }, raw, loss);
  EXPECT_THAT([&] { tape.backward(loss); }, throwsWith("a pointer to memory that unrecorded work"));
}

TEST_F(OwnMemory, PassesThroughAnUnrecordedLaunch) {
  carry(raw);
  launch(pair, twice, Floats::borrow(2, raw), plain);
  expectRefusal(plain);
}

TEST_F(OwnMemory, IsFilledByTheHostAndThenByAKernel) {
  const Floats early = Floats::borrow(2, raw);
  early.fill(0);
  tape.launch(pair, twice, x, hidden);
  carry(raw + 2);
  early.fill(7);
  EXPECT_THAT(gradientThrough(early), Each(0));
  early.fill(8);
  carry(raw);
  expectRefusal(early);
}

TEST_F(OwnMemory, GetsTheNumbersThatItHeld) {
  const Floats again = Floats::borrow(2, raw).require_gradient();
  again.write({2, 4});
  tape.launch(pair, twice, x, hidden);
  carry(raw);
  expectRefusal(again);
}

TEST_F(OwnMemory, GetsThemThroughTheHostAfterALaunchUsedIt) {
  const Floats again = Floats::borrow(2, raw).require_gradient();
  again.write({2, 4});
  tape.launch(pair, twice, again, other);
  float values[2];
  copy(values, rawHidden);
  copy(raw, values);
  expectRefusal(again);
}

TEST_F(BetweenLaunches, ALaunchWritesTheSameNumbers) {
  tape.launch(pair, twice, hidden, other);
  launch(pair, twice, hidden, other);
  expectRefusal(other);
}

TEST_F(BetweenLaunches, ACopyToTheHostIsHarmless) {
  float values[2];
  copy(values, rawHidden);
  EXPECT_THAT(gradientThrough(hidden), Each(4));
}

TEST_F(OwnMemory, AdjoinsARecordedResult) {
  const Floats gradients(4);
  tape.launch(pair, twice, x, Floats::borrow(2, raw, gradients.data()));
  copyPair<<<1, 2>>>(raw + 2, raw);
  const Floats whole = Floats::borrow(4, raw, gradients.data()), sums = marked({0, 0, 0, 0});
  tape.launch(blocks(1, 4), twice, whole, sums);
  EXPECT_THAT([&] { tape.backward(sums); }, throwsWith("unrecorded work"));
}

TEST_F(OwnMemory, IsAnInputIfNothingReadTheDevice) {
  const float values[] = {3, 4};
  copy(raw, values);
  const Floats late = Floats::borrow(2, raw).require_gradient();
  EXPECT_THAT(hidden.read(), ElementsAre(2, 4));
  gradientThrough(late);
  EXPECT_THAT(late.gradient().read(), Each(2));
}

TEST_F(OwnMemory, MayBeDetachedOrOverwritten) {
  carry(raw);
  EXPECT_THAT(gradientThrough(detach(Floats::borrow(2, raw))), Each(0));
  const Floats late = Floats::borrow(2, raw).require_gradient();
  tape.launch(pair, twice, x, late);
  EXPECT_THAT(gradientThrough(late), Each(4));
}

TEST_F(OwnMemory, IsNotInDoubtAfterAStepThatMakesConstants) {
  tape.custom(std::tie(), std::tie(plain), [&] { carry(plain.data()); }, [](const auto &) {});
  EXPECT_THAT(gradientThrough(hidden), Each(4));
  EXPECT_NO_THROW(gradientThrough(plain));
}

TEST(ManagedMemory, MayCarryAResultThroughTheHost) {
  float *shared = nullptr;
  ASSERT_EQ(hipMallocManaged(&shared, 4 * sizeof(float)), hipSuccess);
  const std::unique_ptr<float, hipError_t (*)(void *)> owner(shared, hipFree);
  const Floats x = marked({1, 2}), hidden = Floats::borrow(2, shared).require_gradient(), loss = marked({0, 0});
  Tape tape;
  tape.launch(pair, twice, x, hidden);
  std::copy_n(shared, 2, shared + 2);
  tape.launch(pair, twice, Floats::borrow(2, shared + 2), loss);
  EXPECT_THAT([&] { tape.backward(loss); }, throwsWith("unrecorded work"));
}

TEST(Halves, AreWatchedToo) {
  const Tensor<__half> x(3, std::vector<__half>(3, 1));
  const auto square = [] __device__(Block &, Array<__half> x) { x[2] = x[2] * x[2]; };
  Tape tape;
  tape.launch(blocks(1, 1), square, x.require_gradient());
  tape.launch(blocks(1, 1), square, x);
  tape.backward(x);
  EXPECT_THAT(x.gradient().read(), ElementsAre(1, 1, 4));
  ASSERT_EQ(hipMemset(x.data() + 2, 1, sizeof(__half)), hipSuccess);
  tape.launch(blocks(1, 1), square, x);
  EXPECT_THAT([&] { tape.backward(x); }, throwsWith("unrecorded work"));
}

TEST(Arguments, MayNotHideATensorWithAGradient) {
  struct Layer {
    Array<const float> weights;
  };
  const auto backwardThrough = [](const Floats &weights) {
    const Floats loss = marked({0});
    Tape tape;
    tape.launch(
        blocks(1, 1), [] __device__(Block &, Layer layer, Array<float> loss) { loss[0] = layer.weights[0]; },
        Layer{{weights.data(), 1}}, loss);
    tape.backward(loss);
  };
  EXPECT_NO_THROW(backwardThrough(Floats(1)));
  EXPECT_THAT([&] { backwardThrough(marked({1})); }, throwsWith("an argument of its own"));
}

enum class Use { IndexedStore, ArrayElement, TileElement, SameNumber, ReadOfAnother };
constexpr int writers = 200;

constexpr auto shareOneElement = [] __device__(Block & block, Array<const float> x, Array<float> y, Use use) {
  const int item = block.work_item();
  auto a = tile_load<writers>(block, x);
  if (use == Use::IndexedStore) tile_store_indexed<0>(y, tile_zeros<int, writers>(block), a);
  if (use == Use::ArrayElement) y[0] = x[item];
  if (use == Use::TileElement) {
    a[0] = x[item];
    y[0] = a[0];
  }
  if (use == Use::SameNumber) y[0] = x[7];
  if (use == Use::ReadOfAnother) y[item] = item == 0 ? x[0] * 1 : x[1] * y[0];
};

/// Expects that y[0] is an element of x, and that only this one gets a gradient.
void expectGradientOfWhatStayed(const Grid &grid, Use use) {
  std::vector<float> numbers(writers);
  std::iota(numbers.begin(), numbers.end(), 0);
  const Floats x = marked(numbers), y = marked({-1, -1});
  Tape tape;
  tape.launch(grid, shareOneElement, x, y, use);
  tape.backward(y);
  std::vector<float> expected(writers);
  expected.at(static_cast<size_t>(y.read()[0])) = 1;
  EXPECT_EQ(x.gradient().read(), expected) << "use " << static_cast<int>(use) << " by " << grid.block_size;
}

TEST(Sharing, InABlockTheNumberThatStaysGetsTheGradient) {
  for (const Use use : {Use::IndexedStore, Use::ArrayElement, Use::TileElement})
    for (const unsigned size : {4, writers}) expectGradientOfWhatStayed(blocks(1, size), use);
}

TEST(Sharing, BlocksMayWriteTheSameNumber) { expectGradientOfWhatStayed(blocks(5, 4), Use::SameNumber); }

TEST(Sharing, TheOrderOfBlocksMayNotMatter) {
  EXPECT_THAT([] { expectGradientOfWhatStayed(blocks(2, 1), Use::ReadOfAnother); }, throwsWith("order of the blocks"));
  // A block that sees its number replaced withdraws it, and the gradient is then right.
  try {
    expectGradientOfWhatStayed(blocks(50, 4), Use::ArrayElement);
  } catch (const Error &error) {
    EXPECT_THAT(error.what(), testing::HasSubstr("order of the blocks"));
  }
}

} // namespace
