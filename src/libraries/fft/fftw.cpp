// FFTW, for the CPU device. One plan does all axes but those that are faster with a `ColumnPass`.
#include "libraries/fft/column_pass.hpp"
#include "libraries/fft/engine.hpp"

#include <algorithm>

namespace hiptide::fft {
namespace {

/// A thread is worth calling for this many complex numbers.
constexpr size_t numbersPerThread = 8192;
/// Smaller transforms stay in the cache however FFTW walks them.
constexpr size_t fewestNumbersForTiles = 8192;

/// The array whose columns are transformed: a real inverse does them first, in its input.
const Layout &spectrumOf(const Transform &transform) {
  return transform.kind == Kind::RealInverse ? transform.input : transform.output;
}

unsigned threadsFor(const Transform &transform, const native::Device &device) {
  return static_cast<unsigned>(std::clamp<size_t>(spectrumOf(transform).count() / numbersPerThread, 1, device.threads));
}

AxisSet tiledAxesOf(const Transform &transform) {
  const Layout &spectrum = spectrumOf(transform);
  AxisSet tiled;
  if (spectrum.count() / spectrum.extents[batchAxis] >= fewestNumbersForTiles)
    for (unsigned axis = 1; axis < transform.rank; ++axis) tiled[axis] = ColumnPass::suits(spectrum, axis);
  return tiled;
}

class FftwPlan final : public NativePlan {
public:
  FftwPlan(const Transform &transform, AxisSet tiled, unsigned threads, const native::Device &device)
      : transform(transform), rest(transform, tiled, threads, device) {
    const bool isInverse = transform.kind == Kind::Inverse || transform.kind == Kind::RealInverse;
    for (unsigned axis = 1; axis < transform.rank; ++axis)
      if (tiled[axis]) columns.emplace_back(spectrumOf(transform), axis, isInverse, threads, device);
  }

  [[nodiscard]] bool isPossible() const { return static_cast<bool>(rest); }
  [[nodiscard]] bool serves(const Transform &wanted) const override { return wanted == transform; }
  [[nodiscard]] size_t workBytes() const override { return 0; }

  void run(Kind kind, void *input, void *output, void * /*workArea*/, const native::Run & /*run*/) override {
    const bool columnsGoFirst = kind == Kind::RealInverse;
    if (!columnsGoFirst) rest.run(input, output);
    for (const ColumnPass &pass : columns) pass.run(columnsGoFirst ? input : output);
    if (columnsGoFirst) rest.run(input, output);
  }

private:
  const Transform transform;
  const FftwPass rest;
  std::vector<ColumnPass> columns;
};

std::shared_ptr<NativePlan> plan(const Transform &transform, const native::Device &device) {
  auto made = std::make_shared<FftwPlan>(transform, tiledAxesOf(transform), threadsFor(transform, device), device);
  return made->isPossible() ? made : nullptr;
}

} // namespace

constinit const Engine fftwEngine{.plan = plan, .isAligned = FftwPass::isAligned};

} // namespace hiptide::fft
