// Gradients with no adjoint kernel: first of one tile assignment, then of a small network that learns a function.
#include <hiptide/tile.hpp>

#include <cmath>
#include <cstdio>
#include <random>
#include <vector>

using namespace hiptide::tiles;

bool assignmentHasGradient() {
  Tensor<float> x(8), y(8);
  x.require_gradient().fill(2);
  y.require_gradient();

  Tape tape;
  tape.launch(
      work_items(8, 64),
      [] __device__(Block & block, Array<const float> x, Array<float> y) {
        const int j = block.work_item();
        auto a = tile_zeros<float, 8>(block);
        a[j] = x[j];
        tile_atomic_add(y, a, 0);
      },
      x, y);
  y.gradient().fill(1);
  tape.backward();

  const bool isRight = y.read() == std::vector<float>(8, 2) && x.gradient().read() == std::vector<float>(8, 1);
  std::printf("y is all 2 and x's gradient is all 1: %s\n", isRight ? "yes" : "NO");
  return isRight;
}

constexpr int samples = 512, batch = 32, inputs = 4, hidden = 16;
using Matrix = Array<const float, 2>;

/// Each block adds the squared errors of its batch to the loss.
constexpr auto meanSquaredError = [] __device__(Block & block, Matrix x, Matrix wanted, Matrix first, Matrix bias,
                                                Matrix second, Array<float> loss) {
  const int row = block.x() * batch;
  auto sums = tile_copy(tile_broadcast<batch, hidden>(tile_load<1, hidden>(block, bias)));
  tile_matmul(tile_load<batch, inputs>(block, x, {row, 0}), tile_load<inputs, hidden>(block, first), sums);
  const auto activations = tile_map([](auto sum) { return tanh(sum); }, sums);
  auto errors = tile_matmul(activations, tile_load<hidden, 1>(block, second));
  errors -= tile_load<batch, 1>(block, wanted, {row, 0});
  tile_atomic_add(loss, tile_dot(errors, errors) / samples);
};

constexpr auto descend = [] __device__(Block & block, float *weights, const float *gradient, float rate) {
  weights[block.work_item()] -= rate * gradient[block.work_item()];
};

bool networkLearns() {
  std::mt19937 generator(1);
  const auto random = [&](int rows, int columns) {
    std::vector<float> values(static_cast<size_t>(rows) * columns);
    for (float &value : values) value = std::uniform_real_distribution<float>(-1, 1)(generator);
    return Tensor<float, 2>({rows, columns}, values);
  };
  const Tensor<float, 2> x = random(samples, inputs);
  const std::vector<float> points = x.read();
  std::vector<float> targets;
  for (size_t at = 0; at < points.size(); at += inputs)
    targets.push_back(std::sin(2 * points[at]) + points[at + 1] * points[at + 2]);
  const Tensor<float, 2> wanted({samples, 1}, targets);

  Tensor<float, 2> weights[] = {random(inputs, hidden), random(1, hidden), random(hidden, 1)};
  for (auto &each : weights) each.require_gradient();
  Tensor<float> loss(1);
  loss.require_gradient();

  Tape tape;
  std::vector<float> losses;
  for (int step = 0; step <= 600; ++step) {
    loss.fill(0);
    tape.launch(blocks(samples / batch, 64), meanSquaredError, x, wanted, weights[0], weights[1], weights[2], loss);
    tape.backward(loss);
    for (const auto &each : weights)
      launch(work_items(each.size(), 16), descend, each.data(), each.gradient().data(), 0.15F);
    tape.zero_gradients();
    tape.reset();
    losses.push_back(loss.read()[0]);
    if (step % 200 == 0) std::printf("step %3d: loss %.5f\n", step, losses.back());
  }
  // No linear model gets below 1/9, the variance of the product.
  return losses.back() < 0.02;
}

int main() {
  try {
    return assignmentHasGradient() && networkLearns() ? 0 : 1;
  } catch (const Error &error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
