// cuFFT, for NVIDIA GPUs. Its plans get their stream and work area anew for each run, so that streams can share one.
#include "libraries/fft/cufft_api.hpp"
#include "libraries/fft/engine.hpp"
#include "libraries/fft/problem.hpp"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <mutex>
#include <optional>

namespace hiptide::fft {
namespace {

using Size = Cufft::Size;
/// The slowest-varying first.
using Sizes = std::array<Size, maxRank>;

/// cuFFT is opened after the program's static objects are made, so at the end it is gone before they destroy their
/// plans.
std::atomic<bool> isExiting = false;

const Cufft &cufft() {
  static const auto *const functions = [] {
    const auto *opened = new Cufft;
    std::atexit([] { isExiting = true; });
    return opened;
  }();
  return *functions;
}

void check(Cufft::Result result, const char *action, Problem problem) {
  require(result != HIPFFT_ALLOC_FAILED, outOfMemory);
  if (result != HIPFFT_SUCCESS)
    refuse(problem, std::string("cuFFT could not ") + action + ": its status is " + std::to_string(result));
}

/// An array as cuFFT knows it: the corner of a larger one, whose elements are `stride` apart.
struct Embedding {
  Sizes extents{};
  Size stride = 1;
  Size distance = 1;
  bool operator==(const Embedding &) const = default;
};

std::optional<Embedding> embeddingOf(const Layout &layout, unsigned rank) {
  Axes strides = layout.strides;
  for (unsigned axis = 0; axis <= batchAxis; ++axis)
    if (layout.extents[axis] == 1) strides[axis] = axis == 0 ? 1 : strides[axis - 1] * layout.extents[axis - 1];
  if (std::ranges::count(strides, 0) > 0) return std::nullopt;

  Embedding embedding{.stride = static_cast<Size>(strides[0]), .distance = static_cast<Size>(strides[batchAxis])};
  embedding.extents[0] = static_cast<Size>(layout.extents[rank - 1]);
  for (unsigned axis = 1; axis < rank; ++axis) {
    const size_t outerExtent = strides[axis] / strides[axis - 1];
    if (strides[axis] % strides[axis - 1] != 0 || outerExtent < layout.extents[axis - 1]) return std::nullopt;
    embedding.extents[rank - axis] = static_cast<Size>(outerExtent);
  }
  return embedding;
}

/// What cuFFT's planner is told.
struct Request {
  hipfftType type;
  unsigned rank;
  Axes lengths;
  /// Without these, a plan takes dense arrays, in place or not.
  std::optional<Embedding> input{};
  std::optional<Embedding> output{};
  bool operator==(const Request &) const = default;
};

hipfftType typeOf(const Transform &transform) {
  if (transform.kind == Kind::RealForward) return transform.isDouble() ? HIPFFT_D2Z : HIPFFT_R2C;
  if (transform.kind == Kind::RealInverse) return transform.isDouble() ? HIPFFT_Z2D : HIPFFT_C2R;
  return transform.isDouble() ? HIPFFT_Z2Z : HIPFFT_C2C;
}

std::optional<Request> requestFor(const Transform &transform) {
  Request request{.type = typeOf(transform), .rank = transform.rank, .lengths = transform.lengths()};
  if (transform == transform.densified(transform.isInPlace)) return request;
  // cuFFT may write between the rows of a real result, as if that were the padding of a transform in place.
  const Layout &output = transform.output;
  const bool hasGaps = output.spanBytes() > output.count() * output.elementBytes();
  if (transform.kind == Kind::RealInverse && !transform.isInPlace && hasGaps) return std::nullopt;
  request.input = embeddingOf(transform.input, transform.rank);
  request.output = embeddingOf(transform.output, transform.rank);
  return request.input && request.output ? std::optional(request) : std::nullopt;
}

class CufftPlan final : public NativePlan {
public:
  CufftPlan(const Request &request, const native::Device &device) : request(request), device(device) {
    check(cufft().create(&handle), "create a plan", libraryIsAbsent);
  }
  ~CufftPlan() override {
    if (!isExiting && device.enter()) cufft().destroy(handle);
  }

  Cufft::Result make() {
    check(cufft().setAutoAllocation(handle, 0), "set up a plan", internalError);
    Sizes lengths{};
    for (unsigned axis = 0; axis < request.rank; ++axis)
      lengths[request.rank - 1 - axis] = static_cast<Size>(request.lengths[axis]);
    Embedding input = request.input.value_or(Embedding());
    Embedding output = request.output.value_or(Embedding());
    return cufft().makePlan(handle, static_cast<int>(request.rank), lengths.data(),
                            request.input ? input.extents.data() : nullptr, input.stride, input.distance,
                            request.output ? output.extents.data() : nullptr, output.stride, output.distance,
                            request.type, static_cast<Size>(request.lengths[batchAxis]), &neededBytes);
  }

  [[nodiscard]] bool serves(const Transform &transform) const override { return requestFor(transform) == request; }
  [[nodiscard]] size_t workBytes() const override { return neededBytes; }

  void run(Kind kind, void *input, void *output, void *workArea, const native::Run &run) override {
    enter(device);
    const std::scoped_lock lock(running);
    check(cufft().setStream(handle, run.cudaStream), "use a stream", executionFailed);
    if (neededBytes > 0) check(cufft().setWorkArea(handle, workArea), "use a work area", executionFailed);
    check(execute(input, output, kind == Kind::Forward ? HIPFFT_FORWARD : HIPFFT_BACKWARD), "run a transform",
          executionFailed);
  }

private:
  Cufft::Result execute(void *input, void *output, int direction) const {
    switch (request.type) {
    case HIPFFT_C2C: return cufft().executeC2C(handle, input, output, direction);
    case HIPFFT_Z2Z: return cufft().executeZ2Z(handle, input, output, direction);
    case HIPFFT_R2C: return cufft().executeR2C(handle, input, output);
    case HIPFFT_C2R: return cufft().executeC2R(handle, input, output);
    case HIPFFT_D2Z: return cufft().executeD2Z(handle, input, output);
    case HIPFFT_Z2D: return cufft().executeZ2D(handle, input, output);
    }
    return HIPFFT_INVALID_TYPE;
  }

  const Request request;
  const native::Device device;
  Cufft::Handle handle = 0;
  size_t neededBytes = 0;
  std::mutex running;
};

std::shared_ptr<NativePlan> plan(const Transform &transform, const native::Device &device) {
  const std::optional<Request> request = requestFor(transform);
  if (!request) return nullptr;
  enter(device);
  auto made = std::make_shared<CufftPlan>(*request, device);
  const Cufft::Result result = made->make();
  if (result != HIPFFT_SUCCESS && request->input) return nullptr;
  check(result, "plan a transform", result == HIPFFT_INVALID_SIZE ? badSize : internalError);
  return made;
}

/// Even real arrays must be aligned as complex numbers are.
bool isAligned(const Transform &transform, void *start) {
  return reinterpret_cast<uintptr_t>(start) % (2 * transform.input.partBytes) == 0;
}

} // namespace

constinit const Engine cufftEngine{.plan = plan, .isAligned = isAligned};

} // namespace hiptide::fft
