// What a plan needs of a native library. Each transform here passes `suitsNativeLibraries`.
#pragma once

#include "libraries/fft/problem.hpp"
#include "libraries/fft/transform.hpp"
#include "libraries/native/call.hpp"

#include <memory>

namespace hiptide::fft {

/// A reset frees a plan's work areas, and all that cuFFT has made for it.
inline void enter(const native::Device &device) {
  if (!device.enter()) refuse(badHandle, "an FFT plan cannot be used after a reset of its device");
}

class NativePlan {
public:
  NativePlan() = default;
  NativePlan(const NativePlan &) = delete;
  NativePlan &operator=(const NativePlan &) = delete;
  virtual ~NativePlan() = default;

  /// A native plan may serve both directions and both placements.
  [[nodiscard]] virtual bool serves(const Transform &transform) const = 0;
  [[nodiscard]] virtual size_t workBytes() const = 0;
  /// The body of a `native::Call`.
  virtual void run(Kind kind, void *input, void *output, void *workArea, const native::Run &run) = 0;
};

struct Engine {
  /// Null if the library cannot use the transform's strides. It takes any dense one.
  std::shared_ptr<NativePlan> (*plan)(const Transform &transform, const native::Device &device);
  /// Whether its plans can use an array that starts there.
  bool (*isAligned)(const Transform &transform, void *start);
};

extern const Engine fftwEngine;
extern const Engine cufftEngine;

} // namespace hiptide::fft
