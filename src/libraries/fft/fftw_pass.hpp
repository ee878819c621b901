// One plan of FFTW's. Its parallel loops run on the CPU device's workers, so FFTW starts no threads.
#pragma once

#include "libraries/fft/transform.hpp"
#include "libraries/native/call.hpp"

#include <bitset>
#include <memory>

namespace hiptide::fft {

using AxisSet = std::bitset<maxRank>;

class FftwPass {
public:
  /// It only loops over the `skipped` axes, which do not include the first.
  FftwPass(const Transform &transform, AxisSet skipped, unsigned threads, const native::Device &device);

  static bool isAligned(const Transform &transform, void *start);

  /// False if FFTW has no algorithm for the strides.
  explicit operator bool() const { return plan != nullptr; }
  void run(void *input, void *output) const { execute(plan.get(), input, output); }

private:
  std::unique_ptr<void, void (*)(void *)> plan{nullptr, nullptr};
  void (*execute)(void *plan, void *input, void *output) = nullptr;
};

} // namespace hiptide::fft
