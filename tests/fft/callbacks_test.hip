// Load and store callbacks. A transform with them must equal one without, of what they load.
#include <gtest/gtest.h>
#include <hip/hip_runtime.h>
#include <hipfft/hipfftXt.h>
#include <rocfft/rocfft.h>

#include <vector>

#define OK(call) EXPECT_EQ(static_cast<int>(call), 0)

namespace {

template <class Value> Value *managed(size_t count) {
  Value *values = nullptr;
  OK(hipMallocManaged(&values, count * sizeof(Value)));
  std::fill_n(values, count, Value{});
  return values;
}

/// The input is bytes, so it is smaller than the transform's array. `calls` counts for each index.
template <class Number> __device__ Number widen(void *input, size_t index, void *calls, void *) {
  ++static_cast<int *>(calls)[index];
  return Number{} + static_cast<signed char *>(input)[index];
}

template <class Number> __device__ void addTo(void *output, size_t index, Number value, void *, void *) {
  static_cast<Number *>(output)[index] += value;
}

template <class In, class Out> __global__ void takeAddresses(void **functions) {
  functions[0] = reinterpret_cast<void *>(widen<In>);
  functions[1] = reinterpret_cast<void *>(addTo<Out>);
}

template <class In, class Out> void **callbacksFor() {
  void **functions = managed<void *>(2);
  takeAddresses<In, Out><<<1, 1>>>(functions);
  OK(hipDeviceSynchronize());
  return functions;
}

/// Two batches of 3 by 4, with gaps in both arrays.
template <class In, class Out, class Part>
void tryHipfft(hipfftType type, hipfftXtCallbackType load, hipfftXtCallbackType store) {
  constexpr int size = 120;
  int lengths[] = {3, 4};
  int embedding[] = {3, 5};
  hipfftHandle plan = nullptr;
  OK(hipfftPlanMany(&plan, 2, lengths, embedding, 2, 40, embedding, 3, 60, type, 2));
  OK(hipfftExtPlanScaleFactor(plan, 0.5));
  auto *bytes = managed<signed char>(size);
  In *input = managed<In>(size);
  for (int index = 0; index < size; ++index) input[index] += bytes[index] = index * 7 % 11 - 5;
  Out *wanted = managed<Out>(size);
  Out *output = managed<Out>(size);
  void *calls = managed<int>(size);

  void **functions = callbacksFor<In, Out>();
  OK(hipfftXtSetCallback(plan, functions, load, &calls));
  OK(hipfftXtSetCallback(plan, functions + 1, store, nullptr));
  for (int run = 0; run < 2; ++run) OK(hipfftXtExec(plan, bytes, output, HIPFFT_FORWARD));
  OK(hipfftXtClearCallback(plan, load));
  OK(hipfftXtClearCallback(plan, store));
  OK(hipfftXtExec(plan, input, wanted, HIPFFT_FORWARD));
  OK(hipDeviceSynchronize());

  for (size_t part = 0; part < size * sizeof(Out) / sizeof(Part); ++part)
    EXPECT_NEAR(reinterpret_cast<Part *>(output)[part], 2 * reinterpret_cast<Part *>(wanted)[part], 1e-4) << part;
  const int rowLength = sizeof(Out) < sizeof(In) ? 3 : 4;
  for (int index = 0; index < size; ++index) {
    const bool isElement = index < 80 && index % 2 == 0 && index % 40 < 30 && index % 10 / 2 < rowLength;
    EXPECT_EQ(static_cast<int *>(calls)[index], isElement ? 2 : 0) << index;
  }
  OK(hipfftDestroy(plan));
}

TEST(Callbacks, OfEachType) {
  tryHipfft<float2, float2, float>(HIPFFT_C2C, HIPFFT_CB_LD_COMPLEX, HIPFFT_CB_ST_COMPLEX);
  tryHipfft<float, float2, float>(HIPFFT_R2C, HIPFFT_CB_LD_REAL, HIPFFT_CB_ST_COMPLEX);
  tryHipfft<float2, float, float>(HIPFFT_C2R, HIPFFT_CB_LD_COMPLEX, HIPFFT_CB_ST_REAL);
  tryHipfft<double, double2, double>(HIPFFT_D2Z, HIPFFT_CB_LD_REAL_DOUBLE, HIPFFT_CB_ST_COMPLEX_DOUBLE);
  tryHipfft<double2, double, double>(HIPFFT_Z2D, HIPFFT_CB_LD_COMPLEX_DOUBLE, HIPFFT_CB_ST_REAL_DOUBLE);
}

TEST(Callbacks, OfRocfftInPlaceAndInAGraph) {
  const size_t length = 4;
  rocfft_plan plan = nullptr;
  rocfft_execution_info info = nullptr;
  hipStream_t stream = nullptr;
  OK(hipStreamCreate(&stream));
  OK(rocfft_plan_create(&plan, rocfft_placement_inplace, rocfft_transform_type_complex_forward, rocfft_precision_single,
                        1, &length, 1, nullptr));
  OK(rocfft_execution_info_create(&info));
  OK(rocfft_execution_info_set_stream(info, stream));
  OK(rocfft_execution_info_set_store_callback(info, callbacksFor<float2, float2>() + 1, nullptr, 0));
  float2 *values = managed<float2>(length);
  values[0].x = 1;
  hipGraph_t graph = nullptr;
  hipGraphExec_t executable = nullptr;
  OK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
  OK(rocfft_execute(plan, reinterpret_cast<void **>(&values), nullptr, info));
  OK(hipStreamEndCapture(stream, &graph));
  OK(hipGraphInstantiate(&executable, graph, nullptr, nullptr, 0));
  for (int launch = 0; launch < 2; ++launch) OK(hipGraphLaunch(executable, stream));
  OK(hipStreamSynchronize(stream));
  // 1 0 0 0 becomes 2 1 1 1, whose transform is 5 1 1 1.
  EXPECT_EQ((std::vector{values[0].x, values[1].x, values[2].x, values[3].x}), (std::vector<float>{7, 2, 2, 2}));
}

TEST(Callbacks, WhatRocfftRefuses) {
  void **functions = callbacksFor<float2, float2>();
  hipfftHandle handle = nullptr;
  OK(hipfftPlan1d(&handle, 4, HIPFFT_C2C, 1));
  EXPECT_EQ(hipfftXtSetCallback(handle, functions, HIPFFT_CB_LD_REAL, nullptr), HIPFFT_INVALID_VALUE);
  EXPECT_EQ(hipfftXtSetCallback(handle, functions, HIPFFT_CB_UNDEFINED, nullptr), HIPFFT_INVALID_VALUE);
  EXPECT_EQ(hipfftXtSetCallbackSharedSize(handle, HIPFFT_CB_LD_COMPLEX, 8), HIPFFT_INVALID_VALUE);

  const size_t length = 4;
  rocfft_plan plan = nullptr;
  rocfft_plan_description planar = nullptr;
  rocfft_execution_info info = nullptr;
  OK(rocfft_plan_description_create(&planar));
  OK(rocfft_plan_description_set_data_layout(planar, rocfft_array_type_complex_planar, rocfft_array_type_complex_planar,
                                             nullptr, nullptr, 0, nullptr, 0, 0, nullptr, 0));
  OK(rocfft_plan_create(&plan, rocfft_placement_inplace, rocfft_transform_type_complex_forward, rocfft_precision_single,
                        1, &length, 1, planar));
  OK(rocfft_execution_info_create(&info));
  EXPECT_EQ(rocfft_execution_info_set_load_callback(info, functions, nullptr, 8), rocfft_status_invalid_arg_value);
  OK(rocfft_execution_info_set_store_callback(info, functions + 1, nullptr, 0));
  void *parts[] = {managed<float>(length), managed<float>(length)};
  EXPECT_EQ(rocfft_execute(plan, parts, nullptr, info), rocfft_status_failure);
}

} // namespace
