#include "libraries/fft/plan.hpp"
#include "libraries/fft/problem.hpp"
#include "libraries/native/handles.hpp"

#include <hipfft/hipfftXt.h>

#include <algorithm>
#include <cmath>
#include <optional>

using namespace hiptide::fft;

namespace {

/// What `hipfftMakePlanMany` says of one array. With no `extents` it is dense.
template <class Integer> struct Embedding {
  const Integer *extents = nullptr;
  Integer stride = 0;
  Integer distance = 0;
};

/// A plan's transforms before direction and placement are known. Dense real arrays are padded only in place.
struct Shape {
  hipfftType type;
  Transform apart;
  Transform inPlace;
};

struct Handle {
  std::optional<Shape> shape;
  std::unique_ptr<Plan> plan;
  hipStream_t stream = nullptr;
  void *workArea = nullptr;
  double scale = 1;
  Callback load;
  Callback store;
};
using Handles = hiptide::native::Handles<hipfftHandle, Handle>;

hipfftResult api(auto body) { return problemOf(body).forHipfft; }

std::shared_ptr<Handle> find(hipfftHandle handle) {
  std::shared_ptr<Handle> found = Handles::find(handle);
  require(found != nullptr, badHandle);
  return found;
}

std::shared_ptr<Handle> findPlanned(hipfftHandle handle) {
  std::shared_ptr<Handle> found = find(handle);
  require(found->plan != nullptr, badHandle);
  return found;
}

struct TypeFacts {
  hipfftType type;
  Kind kind;
  bool isDouble;
  hipDataType input;
  hipDataType output;
  const char *executor;
};
constexpr std::array<TypeFacts, 6> types{{
    {HIPFFT_C2C, Kind::Forward, false, HIP_C_32F, HIP_C_32F, "hipfftExecC2C"},
    {HIPFFT_R2C, Kind::RealForward, false, HIP_R_32F, HIP_C_32F, "hipfftExecR2C"},
    {HIPFFT_C2R, Kind::RealInverse, false, HIP_C_32F, HIP_R_32F, "hipfftExecC2R"},
    {HIPFFT_Z2Z, Kind::Forward, true, HIP_C_64F, HIP_C_64F, "hipfftExecZ2Z"},
    {HIPFFT_D2Z, Kind::RealForward, true, HIP_R_64F, HIP_C_64F, "hipfftExecD2Z"},
    {HIPFFT_Z2D, Kind::RealInverse, true, HIP_C_64F, HIP_R_64F, "hipfftExecZ2D"},
}};

const TypeFacts &factsOf(hipfftType type) {
  const auto *found = std::ranges::find(types, type, &TypeFacts::type);
  require(found != types.end(), badType);
  return *found;
}

hipfftType typeFrom(hipDataType input, hipDataType output, hipDataType execution) {
  if (execution == HIP_C_16F || execution == HIP_C_16BF) refuse(unsupported, "hipFFT has no half-precision transforms");
  const auto *found = std::ranges::find_if(types, [&](const TypeFacts &facts) {
    return facts.input == input && facts.output == output && execution == (facts.isDouble ? HIP_C_64F : HIP_C_32F);
  });
  require(found != types.end());
  return found->type;
}

template <class Integer> void embed(Layout &layout, unsigned rank, const Embedding<Integer> &embedding) {
  require(embedding.stride > 0, badStrides);
  require(embedding.distance >= 0, badDistance);
  require(std::none_of(embedding.extents, embedding.extents + rank, [](Integer each) { return each < 0; }), badSize);
  layout.strides[0] = embedding.stride;
  for (unsigned axis = 1; axis <= batchAxis; ++axis) {
    const size_t extent = axis < rank ? embedding.extents[rank - axis] : layout.extents[axis - 1];
    layout.strides[axis] = limitedProduct(layout.strides[axis - 1], extent);
  }
  if (embedding.distance > 0) layout.strides[batchAxis] = embedding.distance;
}

template <class Integer>
Shape shapeOf(hipfftType type, int rank, const Integer *n, Integer batch, Embedding<Integer> input = {},
              Embedding<Integer> output = {}) {
  const TypeFacts &facts = factsOf(type);
  require(n != nullptr && rank >= 0 && (input.extents == nullptr) == (output.extents == nullptr));
  require(rank >= 1 && rank <= static_cast<int>(maxRank) && batch > 0, badSize);
  require(*std::min_element(n, n + rank) >= 0);
  Axes lengths{1, 1, 1, static_cast<size_t>(batch)};
  std::reverse_copy(n, n + rank, lengths.begin());
  const auto describe = [&](bool isInPlace) {
    Transform transform = Transform::dense(facts.kind, facts.isDouble, rank, lengths, isInPlace);
    if (input.extents != nullptr) {
      embed(transform.input, rank, input);
      embed(transform.output, rank, output);
    }
    validate(transform);
    return transform;
  };
  return {type, describe(false), describe(true)};
}

Shape denseShape(hipfftType type, std::initializer_list<int> lengths, int batch = 1) {
  // To hipFFT a negative length is a bad size here, and a bad value in the "Many" functions.
  require(std::min(lengths) >= 0, badSize);
  return shapeOf(type, static_cast<int>(lengths.size()), lengths.begin(), batch);
}

void makePlan(Handle &handle, const Shape &shape) {
  handle.plan = std::make_unique<Plan>(shape.apart);
  handle.shape = shape;
  handle.workArea = nullptr;
  handle.load = handle.store = {};
}

// Each of these four serves a family of functions, whose members differ in how they `describe` the shape.

hipfftResult createPlanned(hipfftHandle *result, auto describe) {
  return api([&] {
    require(result != nullptr);
    auto handle = std::make_shared<Handle>();
    makePlan(*handle, describe());
    *result = Handles::add(std::move(handle));
  });
}

hipfftResult planInto(hipfftHandle plan, size_t *workSize, auto describe) {
  return api([&] {
    const std::shared_ptr<Handle> handle = find(plan);
    makePlan(*handle, describe());
    if (workSize != nullptr) *workSize = handle->plan->workBytes();
  });
}

hipfftResult estimate(size_t *workSize, auto describe) {
  return api([&] { required(workSize) = Plan(describe().apart).workBytes(); });
}

/// hipFFT lets the handle be null.
hipfftResult sizeFor(hipfftHandle plan, size_t *workSize, auto describe) {
  return plan != nullptr && !Handles::find(plan) ? HIPFFT_INVALID_PLAN : estimate(workSize, describe);
}

/// With no `type`, any plan will do.
hipfftResult execute(hipfftHandle plan, std::optional<hipfftType> type, void *input, void *output, int direction = 0) {
  return api([&] {
    const std::shared_ptr<Handle> handle = findPlanned(plan);
    const Shape &shape = *handle->shape;
    require(type.value_or(shape.type) == shape.type, badHandle);
    Transform transform = input == output ? shape.inPlace : shape.apart;
    if (!transform.isReal()) {
      require(direction == HIPFFT_FORWARD || direction == HIPFFT_BACKWARD);
      transform.kind = direction == HIPFFT_FORWARD ? Kind::Forward : Kind::Inverse;
    }
    auto *workArea = static_cast<std::byte *>(handle->workArea);
    handle->plan->execute({.name = factsOf(shape.type).executor,
                           .transform = transform,
                           .input = {static_cast<std::byte *>(input)},
                           .output = {static_cast<std::byte *>(output)},
                           .scale = handle->scale,
                           .stream = handle->stream,
                           .workArea = {workArea, workArea != nullptr ? handle->plan->workBytes() : 0},
                           .load = handle->load,
                           .store = handle->store});
  });
}

hipfftResult setCallback(hipfftHandle plan, hipfftXtCallbackType type, Callback callback) {
  return api([&] {
    const std::shared_ptr<Handle> handle = callback ? findPlanned(plan) : find(plan);
    require(static_cast<unsigned>(type) < HIPFFT_CB_UNDEFINED);
    const bool stores = type >= HIPFFT_CB_ST_COMPLEX;
    if (callback) {
      const Transform &transform = handle->shape->apart;
      const bool isComplex = (stores ? transform.output : transform.input).isComplex;
      const int fitting = (isComplex ? HIPFFT_CB_LD_COMPLEX : HIPFFT_CB_LD_REAL) + (transform.isDouble() ? 1 : 0);
      if (type % HIPFFT_CB_ST_COMPLEX != fitting)
        refuse(badValue, "the type of a callback is not that of its plan's array");
    }
    (stores ? handle->store : handle->load) = callback;
  });
}

hipfftResult refuseFeature(const char *feature, const char *function = __builtin_FUNCTION()) {
  return api([&] { refuse(unsupported, std::string(function) + " is not supported: hipFFT has no " + feature); });
}
constexpr const char *severalDevices = "transforms over several devices";

} // namespace

hipfftResult hipfftGetVersion(int *version) {
  return api([&] { required(version) = hipfftVersionMajor * 10000 + hipfftVersionMinor * 100 + hipfftVersionPatch; });
}

hipfftResult hipfftGetProperty(hipfftLibraryPropertyType type, int *value) {
  return api([&] {
    constexpr std::array parts{hipfftVersionMajor, hipfftVersionMinor, hipfftVersionPatch};
    require(static_cast<unsigned>(type) < parts.size(), badType);
    required(value) = parts[type];
  });
}

hipfftResult hipfftCreate(hipfftHandle *plan) {
  return api([&] {
    require(plan != nullptr);
    *plan = Handles::add(std::make_shared<Handle>());
  });
}

hipfftResult hipfftDestroy(hipfftHandle plan) {
  return api([&] { require(plan == nullptr || Handles::remove(plan) != nullptr, badHandle); });
}

// Each way to give a shape, as its parameters and what they mean, makes four functions.
#define SHAPE_FUNCTIONS(suffix, shape, ...)                                                                            \
  hipfftResult hipfftPlan##suffix(hipfftHandle *plan, __VA_ARGS__) {                                                   \
    return createPlanned(plan, [&] { return shape; });                                                                 \
  }                                                                                                                    \
  hipfftResult hipfftEstimate##suffix(__VA_ARGS__, size_t *workSize) {                                                 \
    return estimate(workSize, [&] { return shape; });                                                                  \
  }                                                                                                                    \
  HANDLE_FUNCTIONS(suffix, shape, __VA_ARGS__)
#define HANDLE_FUNCTIONS(suffix, shape, ...)                                                                           \
  hipfftResult hipfftMakePlan##suffix(hipfftHandle plan, __VA_ARGS__, size_t *workSize) {                              \
    return planInto(plan, workSize, [&] { return shape; });                                                            \
  }                                                                                                                    \
  hipfftResult hipfftGetSize##suffix(hipfftHandle plan, __VA_ARGS__, size_t *workSize) {                               \
    return sizeFor(plan, workSize, [&] { return shape; });                                                             \
  }
#define MANY(type) shapeOf(type, rank, n, batch, {inembed, istride, idist}, {onembed, ostride, odist})

SHAPE_FUNCTIONS(1d, denseShape(type, {nx}, batch), int nx, hipfftType type, int batch)
SHAPE_FUNCTIONS(2d, denseShape(type, {nx, ny}), int nx, int ny, hipfftType type)
SHAPE_FUNCTIONS(3d, denseShape(type, {nx, ny, nz}), int nx, int ny, int nz, hipfftType type)
SHAPE_FUNCTIONS(Many, MANY(type), int rank, int *n, int *inembed, int istride, int idist, int *onembed, int ostride,
                int odist, hipfftType type, int batch)
HANDLE_FUNCTIONS(Many64, MANY(type), int rank, long long *n, long long *inembed, long long istride, long long idist,
                 long long *onembed, long long ostride, long long odist, hipfftType type, long long batch)

hipfftResult hipfftXtMakePlanMany(hipfftHandle plan, int rank, long long *n, long long *inembed, long long istride,
                                  long long idist, hipDataType inputType, long long *onembed, long long ostride,
                                  long long odist, hipDataType outputType, long long batch, size_t *workSize,
                                  hipDataType executionType) {
  return planInto(plan, workSize, [&] { return MANY(typeFrom(inputType, outputType, executionType)); });
}

hipfftResult hipfftXtGetSizeMany(hipfftHandle plan, int rank, long long *n, long long *inembed, long long istride,
                                 long long idist, hipDataType inputType, long long *onembed, long long ostride,
                                 long long odist, hipDataType outputType, long long batch, size_t *workSize,
                                 hipDataType executionType) {
  return sizeFor(plan, workSize, [&] { return MANY(typeFrom(inputType, outputType, executionType)); });
}

hipfftResult hipfftGetSize(hipfftHandle plan, size_t *workSize) {
  return api([&] { required(workSize) = findPlanned(plan)->plan->workBytes(); });
}

// A plan allocates its work area only when it runs without one, so both settings are met.
hipfftResult hipfftSetAutoAllocation(hipfftHandle plan, int /*autoAllocate*/) {
  return api([&] { find(plan); });
}

hipfftResult hipfftSetWorkArea(hipfftHandle plan, void *workArea) {
  return api([&] { find(plan)->workArea = workArea; });
}

hipfftResult hipfftSetStream(hipfftHandle plan, hipStream_t stream) {
  return api([&] {
    const std::shared_ptr<Handle> handle = find(plan);
    hiptide::native::Device::of(stream);
    handle->stream = stream;
  });
}

hipfftResult hipfftExtPlanScaleFactor(hipfftHandle plan, double factor) {
  return api([&] {
    const std::shared_ptr<Handle> handle = find(plan);
    require(std::isfinite(factor));
    handle->scale = factor;
  });
}

hipfftResult hipfftExecC2C(hipfftHandle plan, hipfftComplex *input, hipfftComplex *output, int direction) {
  return execute(plan, HIPFFT_C2C, input, output, direction);
}
hipfftResult hipfftExecR2C(hipfftHandle plan, hipfftReal *input, hipfftComplex *output) {
  return execute(plan, HIPFFT_R2C, input, output);
}
hipfftResult hipfftExecC2R(hipfftHandle plan, hipfftComplex *input, hipfftReal *output) {
  return execute(plan, HIPFFT_C2R, input, output);
}
hipfftResult hipfftExecZ2Z(hipfftHandle plan, hipfftDoubleComplex *input, hipfftDoubleComplex *output, int direction) {
  return execute(plan, HIPFFT_Z2Z, input, output, direction);
}
hipfftResult hipfftExecD2Z(hipfftHandle plan, hipfftDoubleReal *input, hipfftDoubleComplex *output) {
  return execute(plan, HIPFFT_D2Z, input, output);
}
hipfftResult hipfftExecZ2D(hipfftHandle plan, hipfftDoubleComplex *input, hipfftDoubleReal *output) {
  return execute(plan, HIPFFT_Z2D, input, output);
}
hipfftResult hipfftXtExec(hipfftHandle plan, void *input, void *output, int direction) {
  return execute(plan, std::nullopt, input, output, direction);
}

hipfftResult hipfftXtSetCallback(hipfftHandle plan, void **callbacks, hipfftXtCallbackType type, void **userData) {
  return setCallback(plan, type, Callback::firstOf(callbacks, userData));
}

hipfftResult hipfftXtClearCallback(hipfftHandle plan, hipfftXtCallbackType type) { return setCallback(plan, type, {}); }

hipfftResult hipfftXtSetCallbackSharedSize(hipfftHandle plan, hipfftXtCallbackType type, size_t ldsBytes) {
  return api([&] {
    find(plan);
    require(static_cast<unsigned>(type) < HIPFFT_CB_UNDEFINED);
    requireNoLds(ldsBytes);
  });
}

#define REFUSED(feature, name, ...)                                                                                    \
  hipfftResult name(__VA_ARGS__) { return refuseFeature(feature); }
REFUSED(severalDevices, hipfftXtSetGPUs, hipfftHandle, int, int *)
REFUSED(severalDevices, hipfftXtMalloc, hipfftHandle, hipLibXtDesc **, hipfftXtSubFormat)
REFUSED(severalDevices, hipfftXtFree, hipLibXtDesc *)
REFUSED(severalDevices, hipfftXtMemcpy, hipfftHandle, void *, void *, hipfftXtCopyType)
REFUSED(severalDevices, hipfftXtExecDescriptor, hipfftHandle, hipLibXtDesc *, hipLibXtDesc *, int)
REFUSED(severalDevices, hipfftXtExecDescriptorC2C, hipfftHandle, hipLibXtDesc *, hipLibXtDesc *, int)
REFUSED(severalDevices, hipfftXtExecDescriptorR2C, hipfftHandle, hipLibXtDesc *, hipLibXtDesc *)
REFUSED(severalDevices, hipfftXtExecDescriptorC2R, hipfftHandle, hipLibXtDesc *, hipLibXtDesc *)
REFUSED(severalDevices, hipfftXtExecDescriptorZ2Z, hipfftHandle, hipLibXtDesc *, hipLibXtDesc *, int)
REFUSED(severalDevices, hipfftXtExecDescriptorD2Z, hipfftHandle, hipLibXtDesc *, hipLibXtDesc *)
REFUSED(severalDevices, hipfftXtExecDescriptorZ2D, hipfftHandle, hipLibXtDesc *, hipLibXtDesc *)
