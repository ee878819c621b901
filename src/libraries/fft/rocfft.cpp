#include "libraries/fft/plan.hpp"
#include "libraries/fft/problem.hpp"
#include "libraries/native/handles.hpp"

#include <cmath>
#include <cstdio>
#include <cstdlib>

using namespace hiptide::fft;

namespace {

/// What a description says of one array. What it leaves out is as in a dense one.
struct Side {
  rocfft_array_type type = rocfft_array_type_unset;
  std::array<size_t, 2> offsets{};
  std::vector<size_t> strides;
  size_t distance = 0;
};

struct Description {
  Side input;
  Side output;
  double scale = 1;
};

struct DescribedPlan {
  DescribedPlan(Description description, const Transform &transform)
      : description(std::move(description)), transform(transform), plan(transform) {}

  const Description description;
  const Transform transform;
  Plan plan;
};

struct Info {
  hipStream_t stream = nullptr;
  std::span<std::byte> workBuffer;
  Callback load;
  Callback store;
};

using Descriptions = hiptide::native::Handles<rocfft_plan_description, Description>;
using Plans = hiptide::native::Handles<rocfft_plan, DescribedPlan>;
using Infos = hiptide::native::Handles<rocfft_execution_info, Info>;

rocfft_status api(auto body) { return problemOf(body).forRocfft; }

template <class Table> auto find(auto handle) {
  auto found = Table::find(handle);
  require(found != nullptr, badHandle);
  return found;
}

template <class Table, class Object> rocfft_status create(auto *handle) {
  return api([&] {
    require(handle != nullptr);
    *handle = Table::add(std::make_shared<Object>());
  });
}

template <class Table> rocfft_status destroy(auto handle) {
  return api([&] { require(handle == nullptr || Table::remove(handle) != nullptr, badHandle); });
}

bool isPlanar(rocfft_array_type type) {
  return type == rocfft_array_type_complex_planar || type == rocfft_array_type_hermitian_planar;
}

void update(Side &side, rocfft_array_type type, const size_t *offsets, size_t strideCount, const size_t *strides,
            size_t distance) {
  require(static_cast<unsigned>(type) <= rocfft_array_type_unset, badType);
  side.type = type;
  for (unsigned buffer = 0; offsets != nullptr && buffer < (isPlanar(type) ? 2 : 1); ++buffer) {
    require(offsets[buffer] <= maxElements, badOffset);
    side.offsets[buffer] = offsets[buffer];
  }
  // Those beyond the plan's rank are ignored.
  if (strides != nullptr) side.strides.assign(strides, strides + std::min<size_t>(strideCount, maxRank));
  if (distance != 0) side.distance = distance;
}

/// `layout` is the dense one, of `transform`.
void apply(const Side &side, const Transform &transform, Layout &layout) {
  const rocfft_array_type complex =
      transform.isReal() ? rocfft_array_type_hermitian_interleaved : rocfft_array_type_complex_interleaved;
  const rocfft_array_type interleaved = layout.isComplex ? complex : rocfft_array_type_real;
  const rocfft_array_type planar =
      transform.isReal() ? rocfft_array_type_hermitian_planar : rocfft_array_type_complex_planar;
  layout.isPlanar = layout.isComplex && side.type == planar;
  require(layout.isPlanar || side.type == interleaved || side.type == rocfft_array_type_unset, badType);

  if (!side.strides.empty()) {
    const unsigned rank = transform.rank;
    require(side.strides.size() >= rank, badStrides);
    // The dense distance has the padding of a single real row in place.
    const size_t outerExtent = rank == 1 ? layout.strides[batchAxis] : layout.extents[rank - 1];
    layout.strides.fill(limitedProduct(side.strides[rank - 1], outerExtent));
    std::copy_n(side.strides.begin(), rank, layout.strides.begin());
  }
  if (side.distance != 0) layout.strides[batchAxis] = side.distance;
}

Buffers buffersAt(void *const *starts, const Side &side, const Layout &layout) {
  require(starts != nullptr);
  Buffers buffers{};
  for (unsigned index = 0; index < (layout.isPlanar ? 2 : 1); ++index) {
    if (starts[index] != nullptr)
      buffers[index] = static_cast<std::byte *>(starts[index]) + side.offsets[index] * layout.elementBytes();
  }
  return buffers;
}

void print(const char *title, const Layout &layout, unsigned rank) {
  const char *complexForm = layout.isPlanar ? "planar" : "interleaved";
  std::printf("%s: %s, strides", title, layout.isComplex ? complexForm : "real");
  for (unsigned axis = 0; axis < rank; ++axis) std::printf(" %zu", layout.strides[axis]);
  std::printf(", distance %zu\n", layout.strides[batchAxis]);
}

rocfft_status refuseFeature(const char *feature, const char *function = __builtin_FUNCTION()) {
  return api([&] { refuse(unsupported, std::string(function) + " is not supported: rocFFT has no " + feature); });
}
constexpr const char *severalDevices = "transforms over several devices";

rocfft_status setCallback(rocfft_execution_info info, Callback Info::*which, Callback callback, size_t ldsBytes) {
  return api([&] {
    requireNoLds(ldsBytes);
    (*find<Infos>(info)).*which = callback;
  });
}

} // namespace

// All state belongs to the plans.
rocfft_status rocfft_setup() { return rocfft_status_success; }
rocfft_status rocfft_cleanup() { return rocfft_status_success; }

rocfft_status rocfft_get_version_string(char *text, size_t bytes) {
  return api([&] {
    const std::string version = std::to_string(rocfft_version_major) + '.' + std::to_string(rocfft_version_minor) +
                                '.' + std::to_string(rocfft_version_patch) + ".hiptide";
    require(text != nullptr && bytes > version.size());
    std::copy_n(version.c_str(), version.size() + 1, text);
  });
}

rocfft_status rocfft_plan_description_create(rocfft_plan_description *description) {
  return create<Descriptions, Description>(description);
}
rocfft_status rocfft_plan_description_destroy(rocfft_plan_description description) {
  return destroy<Descriptions>(description);
}

rocfft_status rocfft_plan_description_set_scale_factor(rocfft_plan_description description, double factor) {
  return api([&] {
    require(std::isfinite(factor));
    find<Descriptions>(description)->scale = factor;
  });
}

rocfft_status rocfft_plan_description_set_data_layout(rocfft_plan_description description, rocfft_array_type inputType,
                                                      rocfft_array_type outputType, const size_t *inputOffsets,
                                                      const size_t *outputOffsets, size_t inputStrideCount,
                                                      const size_t *inputStrides, size_t inputDistance,
                                                      size_t outputStrideCount, const size_t *outputStrides,
                                                      size_t outputDistance) {
  return api([&] {
    const std::shared_ptr<Description> target = find<Descriptions>(description);
    Description updated = *target;
    update(updated.input, inputType, inputOffsets, inputStrideCount, inputStrides, inputDistance);
    update(updated.output, outputType, outputOffsets, outputStrideCount, outputStrides, outputDistance);
    *target = std::move(updated);
  });
}

rocfft_status rocfft_plan_create(rocfft_plan *plan, rocfft_result_placement placement, rocfft_transform_type type,
                                 rocfft_precision precision, size_t rank, const size_t *lengths, size_t batch,
                                 rocfft_plan_description description) {
  return api([&] {
    constexpr std::array kinds{Kind::Forward, Kind::Inverse, Kind::RealForward, Kind::RealInverse};
    require(plan != nullptr && lengths != nullptr && static_cast<unsigned>(type) < kinds.size());
    require(static_cast<unsigned>(placement) <= rocfft_placement_notinplace);
    if (precision == rocfft_precision_half) refuse(unsupported, "rocFFT has no half-precision transforms");
    require(precision == rocfft_precision_single || precision == rocfft_precision_double);
    require(rank >= 1 && rank <= maxRank, badSize);
    Description described = description != nullptr ? *find<Descriptions>(description) : Description();

    Axes extents{1, 1, 1, batch};
    std::copy_n(lengths, rank, extents.begin());
    Transform transform = Transform::dense(kinds[type], precision == rocfft_precision_double, rank, extents,
                                           placement == rocfft_placement_inplace);
    apply(described.input, transform, transform.input);
    apply(described.output, transform, transform.output);
    require(!transform.isInPlace || transform.input.isPlanar == transform.output.isPlanar, badType);
    validate(transform);
    *plan = Plans::add(std::make_shared<DescribedPlan>(std::move(described), transform));
  });
}

rocfft_status rocfft_plan_destroy(rocfft_plan plan) { return destroy<Plans>(plan); }

rocfft_status rocfft_plan_get_work_buffer_size(rocfft_plan plan, size_t *bytes) {
  return api([&] { required(bytes) = find<Plans>(plan)->plan.workBytes(); });
}

rocfft_status rocfft_plan_get_print(rocfft_plan plan) {
  return api([&] {
    const std::shared_ptr<DescribedPlan> found = find<Plans>(plan);
    const Transform &transform = found->transform;
    constexpr std::array kinds{"complex forward", "complex inverse", "real forward", "real inverse"};
    std::printf("%s, %s precision, %s, scale %g\nlengths:", kinds[static_cast<size_t>(transform.kind)],
                transform.isDouble() ? "double" : "single", transform.isInPlace ? "in place" : "not in place",
                found->description.scale);
    for (unsigned axis = 0; axis < transform.rank; ++axis) std::printf(" %zu", transform.lengths()[axis]);
    std::printf(", batch %zu\n", transform.lengths()[batchAxis]);
    print("input", transform.input, transform.rank);
    print("output", transform.output, transform.rank);
  });
}

rocfft_status rocfft_execution_info_create(rocfft_execution_info *info) { return create<Infos, Info>(info); }
rocfft_status rocfft_execution_info_destroy(rocfft_execution_info info) { return destroy<Infos>(info); }

rocfft_status rocfft_execution_info_set_work_buffer(rocfft_execution_info info, void *buffer, size_t bytes) {
  return api([&] {
    require(buffer != nullptr || bytes == 0, badWorkArea);
    find<Infos>(info)->workBuffer = {static_cast<std::byte *>(buffer), bytes};
  });
}

rocfft_status rocfft_execution_info_set_stream(rocfft_execution_info info, void *stream) {
  return api([&] {
    hiptide::native::Device::of(static_cast<hipStream_t>(stream));
    find<Infos>(info)->stream = static_cast<hipStream_t>(stream);
  });
}

rocfft_status rocfft_execute(rocfft_plan plan, void *inputs[], void *outputs[], rocfft_execution_info info) {
  return api([&] {
    const std::shared_ptr<DescribedPlan> found = find<Plans>(plan);
    const auto &[description, transform, runner] = *found;
    const Info how = info != nullptr ? *find<Infos>(info) : Info();
    require(how.workBuffer.data() == nullptr || how.workBuffer.size() >= runner.workBytes(), badWorkArea);
    found->plan.execute(
        {.name = "rocfft_execute",
         .transform = transform,
         .input = buffersAt(inputs, description.input, transform.input),
         .output = buffersAt(transform.isInPlace ? inputs : outputs, description.output, transform.output),
         .scale = description.scale,
         .stream = how.stream,
         .workArea = how.workBuffer,
         .load = how.load,
         .store = how.store});
  });
}

rocfft_status rocfft_cache_serialize(void **buffer, size_t *bytes) {
  return api([&] {
    require(buffer != nullptr && bytes != nullptr);
    void *empty = std::malloc(1);
    require(empty != nullptr, outOfMemory);
    *buffer = empty;
    *bytes = 0;
  });
}

rocfft_status rocfft_cache_deserialize(const void * /*buffer*/, size_t bytes) {
  return bytes == 0 ? rocfft_status_success : refuseFeature("use for AMD's compiled kernels");
}

rocfft_status rocfft_cache_buffer_free(void *buffer) {
  std::free(buffer);
  return rocfft_status_success;
}

rocfft_status rocfft_execution_info_set_load_callback(rocfft_execution_info info, void **callbacks, void **userData,
                                                      size_t ldsBytes) {
  return setCallback(info, &Info::load, Callback::firstOf(callbacks, userData), ldsBytes);
}
rocfft_status rocfft_execution_info_set_store_callback(rocfft_execution_info info, void **callbacks, void **userData,
                                                       size_t ldsBytes) {
  return setCallback(info, &Info::store, Callback::firstOf(callbacks, userData), ldsBytes);
}

rocfft_status rocfft_plan_description_set_comm(rocfft_plan_description description, rocfft_comm_type type, void *) {
  if (type == rocfft_comm_mpi) return refuseFeature("transforms over several processes");
  return api([&] {
    find<Descriptions>(description);
    require(type == rocfft_comm_none);
  });
}

#define REFUSED(name, ...)                                                                                             \
  rocfft_status name(__VA_ARGS__) { return refuseFeature(severalDevices); }
REFUSED(rocfft_plan_description_add_infield, rocfft_plan_description, rocfft_field)
REFUSED(rocfft_plan_description_add_outfield, rocfft_plan_description, rocfft_field)
REFUSED(rocfft_field_create, rocfft_field *)
REFUSED(rocfft_field_destroy, rocfft_field)
REFUSED(rocfft_field_add_brick, rocfft_field, rocfft_brick)
REFUSED(rocfft_brick_create, rocfft_brick *, const size_t *, const size_t *, const size_t *, size_t, int)
REFUSED(rocfft_brick_destroy, rocfft_brick)
