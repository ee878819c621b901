// Transforms on one device, for both APIs.
//
// Where the native library can use the program's arrays, a transform is one call of it. Otherwise (planar arrays, odd
// strides or addresses, an input that partly overlaps the output, callbacks) it is *staged*: a kernel packs the input
// into the work area, the library transforms that in place, and a kernel spreads the result. hipFFT tells direction and
// placement only when a plan runs, so each way of running it is prepared when it is first needed.
#pragma once

#include "libraries/fft/callbacks.hpp"
#include "libraries/fft/engine.hpp"
#include "libraries/fft/work_areas.hpp"

#include <mutex>
#include <span>

namespace hiptide::fft {

struct Execution {
  const char *name;
  Transform transform; ///< It is valid. Whether it is in place follows from the buffers.
  Buffers input;
  Buffers output;
  double scale = 1;
  hipStream_t stream = nullptr;
  std::span<std::byte> workArea{}; ///< The program's, which is used if it will do.
  Callback load{};
  Callback store{};
};

class Plan {
public:
  /// On the current device. `likely` is prepared at once.
  explicit Plan(const Transform &likely);

  /// What the likely transform needs.
  [[nodiscard]] size_t workBytes() const { return likelyWorkBytes; }
  /// Any thread may call it.
  void execute(Execution execution);

private:
  struct Route {
    Transform asked;
    bool mustStage;
    Transform native; ///< What the library does.
    std::shared_ptr<NativePlan> plan;
    size_t stagingBytes; ///< 0 unless it is staged.

    [[nodiscard]] size_t workBytes() const { return stagingBytes + plan->workBytes(); }
  };

  const Route &routeFor(const Transform &transform, bool mustStage);
  std::shared_ptr<NativePlan> nativePlanFor(const Transform &transform);

  const native::Device device = native::Device::of();
  const Engine &engine = device.isCpu != 0 ? fftwEngine : cufftEngine;
  size_t likelyWorkBytes = 0;
  std::mutex mutex; ///< Guards the rest, and keeps the steps of one execution together in their stream.
  std::vector<Route> routes;
  WorkAreas workAreas;
};

} // namespace hiptide::fft
