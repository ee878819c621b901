// hipFFT and rocFFT: results, streams and graphs, and refusals.
#include "fft/trial.hpp"

#include <hipfft/hipfftXt.h>
#include <hiptide/native_call.h>

#include <climits>
#include <deque>
#include <filesystem>
#include <set>
#include <thread>

using testing::PrintToString;

namespace {

constexpr auto forward = rocfft_transform_type_complex_forward;
constexpr auto inverse = rocfft_transform_type_complex_inverse;
constexpr auto realForward = rocfft_transform_type_real_forward;
constexpr auto realInverse = rocfft_transform_type_real_inverse;

/// Runs `check` for each type of transform in each precision.
void forEveryType(Case shape, const std::function<void(const Case &)> &check) {
  for (const auto type : {forward, inverse, realForward, realInverse})
    for (const bool isDouble : {false, true}) {
      shape.type = type;
      shape.isDouble = isDouble;
      SCOPED_TRACE(PrintToString(shape.lengths) + " type " + PrintToString(type) + (isDouble ? " double" : " single") +
                   (shape.isInPlace ? " in place" : "") + " strides " + PrintToString(shape.input.strides) +
                   PrintToString(shape.output.strides));
      check(shape);
    }
}

hipfftType hipfftTypeOf(const Case &each) {
  if (each.type == realForward) return each.isDouble ? HIPFFT_D2Z : HIPFFT_R2C;
  if (each.type == realInverse) return each.isDouble ? HIPFFT_Z2D : HIPFFT_C2R;
  return each.isDouble ? HIPFFT_Z2Z : HIPFFT_C2C;
}

hipfftResult execute(hipfftHandle plan, const Trial &trial) {
  const int direction = trial.given.type == forward ? HIPFFT_FORWARD : HIPFFT_BACKWARD;
  const auto call = [&]<class In, class Out>(hipfftResult (*function)(hipfftHandle, In *, Out *)) {
    return function(plan, static_cast<In *>(trial.buffer(0)), static_cast<Out *>(trial.buffer(2)));
  };
  const auto callComplex = [&]<class Both>(hipfftResult (*function)(hipfftHandle, Both *, Both *, int)) {
    return function(plan, static_cast<Both *>(trial.buffer(0)), static_cast<Both *>(trial.buffer(2)), direction);
  };
  switch (hipfftTypeOf(trial.given)) {
  case HIPFFT_C2C: return callComplex(hipfftExecC2C);
  case HIPFFT_Z2Z: return callComplex(hipfftExecZ2Z);
  case HIPFFT_R2C: return call(hipfftExecR2C);
  case HIPFFT_C2R: return call(hipfftExecC2R);
  case HIPFFT_D2Z: return call(hipfftExecD2Z);
  default: return call(hipfftExecZ2D);
  }
}

void expectResults(hipfftHandle plan, const Case &each) {
  const Trial trial(each);
  OK(execute(plan, trial));
  trial.expectResults();
}

rocfft_array_type arrayTypeOf(const Trial &trial, const Spread &spread, bool holdsReals) {
  if (holdsReals) return rocfft_array_type_real;
  if (trial.isReal)
    return spread.isPlanar ? rocfft_array_type_hermitian_planar : rocfft_array_type_hermitian_interleaved;
  return spread.isPlanar ? rocfft_array_type_complex_planar : rocfft_array_type_complex_interleaved;
}

rocfft_status createPlan(rocfft_plan *plan, const Trial &trial) {
  const auto &[type, lengths, batch, isInPlace, input, output, scale, isDouble] = trial.given;
  const std::array inputOffsets{input.offset, input.offset};
  const std::array outputOffsets{output.offset, output.offset};
  rocfft_plan_description description = nullptr;
  OK(rocfft_plan_description_create(&description));
  OK(rocfft_plan_description_set_scale_factor(description, scale));
  OK(rocfft_plan_description_set_data_layout(
      description, arrayTypeOf(trial, input, type == realForward), arrayTypeOf(trial, output, type == realInverse),
      inputOffsets.data(), outputOffsets.data(), input.strides.size(), input.strides.data(), input.distance,
      output.strides.size(), output.strides.data(), output.distance));
  const rocfft_status status = rocfft_plan_create(
      plan, isInPlace ? rocfft_placement_inplace : rocfft_placement_notinplace, type,
      isDouble ? rocfft_precision_double : rocfft_precision_single, lengths.size(), lengths.data(), batch, description);
  OK(rocfft_plan_description_destroy(description));
  return status;
}

rocfft_status execute(rocfft_plan plan, const Trial &trial, rocfft_execution_info info = nullptr) {
  std::array inputs{trial.buffer(0), trial.buffer(1)};
  std::array outputs{trial.buffer(2), trial.buffer(3)};
  return rocfft_execute(plan, inputs.data(), trial.given.isInPlace ? nullptr : outputs.data(), info);
}

void checkRocfft(const Case &each) {
  const Trial trial(each);
  rocfft_plan plan = nullptr;
  OK(createPlan(&plan, trial));
  OK(execute(plan, trial));
  OK(rocfft_plan_destroy(plan));
  trial.expectResults();
}

TEST(Hipfft, DenseArraysOfEachRankInPlaceOrNot) {
  for (const Sizes &lengths :
       {Sizes{1}, {2}, {64}, {45}, {131}, {12, 7}, {9, 16}, {1, 5}, {6, 1}, {8, 3, 5}, {5, 1, 4}})
    forEveryType({.type = forward, .lengths = lengths, .batch = lengths.size() == 1 ? 3U : 1U}, [](Case each) {
      const std::vector<int> n(each.lengths.rbegin(), each.lengths.rend());
      hipfftHandle plan = nullptr;
      if (n.size() == 1) OK(hipfftPlan1d(&plan, n[0], hipfftTypeOf(each), 3));
      if (n.size() == 2) OK(hipfftPlan2d(&plan, n[0], n[1], hipfftTypeOf(each)));
      if (n.size() == 3) OK(hipfftPlan3d(&plan, n[0], n[1], n[2], hipfftTypeOf(each)));
      for (const bool isInPlace : {false, true}) {
        each.isInPlace = isInPlace;
        expectResults(plan, each);
      }
      OK(hipfftDestroy(plan));
    });
}

TEST(Hipfft, ArraysEmbeddedInLargerOnes) {
  const Case shape{
      .type = forward, .lengths = {6, 5, 4}, .batch = 2, .input = {{2, 14, 84}, 400}, .output = {{3, 24, 120}, 500}};
  forEveryType(shape, [](const Case &each) {
    std::array n{4, 5, 6}, inembed{4, 6, 7}, onembed{4, 5, 8};
    hipfftHandle plan = nullptr;
    OK(hipfftPlanMany(&plan, 3, n.data(), inembed.data(), 2, 400, onembed.data(), 3, 500, hipfftTypeOf(each), 2));
    expectResults(plan, each);
    OK(hipfftDestroy(plan));
  });
}

TEST(Hipfft, WithoutEmbeddingStridesAreIgnored) {
  forEveryType({.type = forward, .lengths = {10, 3}, .batch = 4, .isInPlace = true}, [](const Case &each) {
    std::array<long long, 2> n{3, 10};
    hipfftHandle plan = nullptr;
    OK(hipfftCreate(&plan));
    OK(hipfftMakePlanMany64(plan, 2, n.data(), nullptr, 5, 1, nullptr, 0, 0, hipfftTypeOf(each), 4, nullptr));
    expectResults(plan, each);
    OK(hipfftDestroy(plan));
  });
}

TEST(Hipfft, ScaleWorkAreaAndNamedTypes) {
  const Trial trial({.type = realForward, .lengths = {262}, .batch = 2, .scale = 0.25, .isDouble = true});
  long long n = 262;
  size_t bytes = 1, estimated = 2, asked = 3;
  hipfftHandle plan = nullptr;
  OK(hipfftCreate(&plan));
  OK(hipfftSetAutoAllocation(plan, 0));
  OK(hipfftExtPlanScaleFactor(plan, 0.25));
  OK(hipfftXtMakePlanMany(plan, 1, &n, nullptr, 1, 0, HIP_R_64F, nullptr, 1, 0, HIP_C_64F, 2, &bytes, HIP_C_64F));
  OK(hipfftEstimate1d(262, HIPFFT_D2Z, 2, &estimated));
  OK(hipfftGetSize(plan, &asked));
  EXPECT_EQ(estimated, bytes);
  EXPECT_EQ(asked, bytes);
  void *workArea = nullptr;
  OK(hipMalloc(&workArea, bytes));
  OK(hipfftSetWorkArea(plan, workArea));
  OK(hipfftXtExec(plan, trial.buffer(0), trial.buffer(2), HIPFFT_FORWARD));
  trial.expectResults();
  OK(hipfftDestroy(plan));
  OK(hipFree(workArea));
}

TEST(Large, FftwStartsNoThreadsOfItsOwn) {
  hiptideNativeDevice device{};
  OK(hiptideGetNativeDevice(nullptr, &device));
  if (device.isCpu == 0) GTEST_SKIP() << "FFTW serves only the CPU";
  const auto threadCount = [] { return std::distance(std::filesystem::directory_iterator("/proc/self/task"), {}); };
  checkRocfft({.type = forward, .lengths = {16}});
  const auto before = threadCount();
  checkRocfft({.type = forward, .lengths = {16}, .batch = 2000});
  EXPECT_EQ(threadCount(), before);
}

TEST(Large, EnoughForAllCoresAndForTilesOfColumns) {
  checkRocfft({.type = inverse, .lengths = {30, 30, 20}, .isInPlace = true});
  // Tiles for both outer axes, for the middle one and for the last. Some are only partly filled.
  checkRocfft({.type = forward, .lengths = {17, 33, 35}, .output = {{1, 32, 1088}}});
  checkRocfft({.type = inverse, .lengths = {32, 36, 8}, .batch = 2, .isInPlace = true, .isDouble = true});
  checkRocfft({.type = realForward, .lengths = {34, 16, 33}, .isInPlace = true});
  checkRocfft({.type = realInverse, .lengths = {17, 32, 33}, .isDouble = true});
  checkRocfft({.type = realInverse, .lengths = {62, 40, 8}, .isInPlace = true});
}

/// A wave's spectrum is known, which lets a transform be too long for the reference.
TEST(Large, ALongWaveHasOneFrequency) {
  constexpr int frequency = 12345;
  for (const int length : {1 << 18, 100003}) {
    std::complex<double> *values = nullptr;
    OK(hipMallocManaged(&values, length * sizeof *values));
    for (long step = 0; step < length; ++step)
      values[step] = std::polar(1.0, 2 * std::numbers::pi * (step * frequency % length) / length);
    hipfftHandle plan = nullptr;
    OK(hipfftPlan1d(&plan, length, HIPFFT_Z2Z, 1));
    OK(hipfftXtExec(plan, values, values, HIPFFT_FORWARD));
    OK(hipDeviceSynchronize());
    values[frequency] -= length;
    EXPECT_EQ(std::count_if(values, values + length, [](auto value) { return std::abs(value) < 1e-8; }), length);
    OK(hipfftDestroy(plan));
    OK(hipFree(values));
  }
}

TEST(Rocfft, StridesOffsetsAndPlanes) {
  const std::vector<Case> shapes{
      {.type = forward, .lengths = {10, 3}, .batch = 2},
      {.type = forward, .lengths = {7, 4, 3}, .batch = 2, .isInPlace = true, .scale = 1.0 / 84},
      // The batch varies fastest.
      {.type = forward, .lengths = {12}, .batch = 5, .input = {{5}, 1}, .output = {{5}, 1}},
      {.type = forward, .lengths = {12}, .batch = 5, .isInPlace = true, .input = {{5}, 1}, .output = {{5}, 1}},
      // Padded rows, a transposed output, and strides that divide nothing.
      {.type = forward, .lengths = {8, 6}, .batch = 2, .input = {{1, 11}, 71}, .output = {{1, 9}, 55}},
      {.type = forward, .lengths = {8, 6}, .batch = 2, .output = {{6, 1}, 48}},
      {.type = forward, .lengths = {8, 6}, .isInPlace = true, .output = {{6, 1}, 48}},
      {.type = forward,
       .lengths = {5, 4, 3},
       .batch = 2,
       .input = {{3, 17, 71}, 300},
       .output = {{2, 11, 47}, 150},
       .scale = -3},
      // Addresses that the native libraries cannot use, and an output that is shifted in place.
      {.type = forward, .lengths = {32}, .batch = 3, .input = {.offset = 1}, .output = {.offset = 3}},
      {.type = forward, .lengths = {32}, .batch = 3, .isInPlace = true, .output = {.offset = 4}},
      {.type = forward, .lengths = {9, 4}, .batch = 2, .input = {.offset = 2, .isPlanar = true}},
      {.type = forward, .lengths = {9, 4}, .batch = 2, .output = {{2, 20}, 90, 0, true}, .scale = 0.5},
  };
  for (const Case &shape : shapes) forEveryType(shape, checkRocfft);
  checkRocfft({.type = inverse,
               .lengths = {6, 5},
               .isInPlace = true,
               .input = {.isPlanar = true},
               .output = {.isPlanar = true}});
  checkRocfft({.type = realForward,
               .lengths = {6, 5},
               .batch = 2,
               .isInPlace = true,
               .input = {{1, 12}, 64},
               .output = {{1, 6}, 32}});
}

TEST(Rocfft, RowsThatArePaddedAsIfInPlaceKeepTheirPadding) {
  for (const size_t length : {5, 8}) {
    const Spread padded{{1, length / 2 * 2 + 2}};
    checkRocfft({.type = realInverse, .lengths = {length, 7}, .output = padded});
    checkRocfft({.type = realForward, .lengths = {length, 7}, .input = padded});
  }
}

TEST(Rocfft, WindowsOfTheInputMayOverlap) {
  constexpr size_t length = 8, windows = 5, one = 1;
  std::complex<double> *values = nullptr;
  OK(hipMallocManaged(&values, 64 * sizeof *values));
  for (size_t index = 0; index < length + windows; ++index) values[index] = static_cast<double>(index);
  rocfft_plan_description description = nullptr;
  rocfft_plan plan = nullptr;
  OK(rocfft_plan_description_create(&description));
  OK(rocfft_plan_description_set_data_layout(description, rocfft_array_type_unset, rocfft_array_type_unset, nullptr,
                                             nullptr, 1, &one, 1, 0, nullptr, 0));
  OK(rocfft_plan_create(&plan, rocfft_placement_notinplace, forward, rocfft_precision_double, 1, &length, windows,
                        description));
  void *input = values, *output = values + 16;
  OK(rocfft_execute(plan, &input, &output, nullptr));
  OK(hipDeviceSynchronize());
  for (size_t window = 0; window < windows; ++window)
    EXPECT_NEAR(values[16 + window * length].real(), 28 + 8 * window, 1e-12);
  OK(rocfft_plan_destroy(plan));
  OK(rocfft_plan_description_destroy(description));
  OK(hipFree(values));
}

/// It needs a work area on every device.
const Case staged{.type = forward, .lengths = {37, 6}, .batch = 2, .input = {.isPlanar = true}};

struct StreamInfo {
  StreamInfo() {
    OK(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
    OK(rocfft_execution_info_create(&info));
    OK(rocfft_execution_info_set_stream(info, stream));
  }
  ~StreamInfo() {
    OK(rocfft_execution_info_destroy(info));
    OK(hipStreamDestroy(stream));
  }
  hipStream_t stream = nullptr;
  rocfft_execution_info info = nullptr;
};

TEST(Streams, ATransformWaitsForEarlierWork) {
  const Trial trial({.type = forward, .lengths = {16}});
  const StreamInfo where;
  void *saved = nullptr;
  constexpr size_t bytes = 16 * sizeof(hipfftComplex);
  OK(hipMalloc(&saved, bytes));
  hipfftHandle plan = nullptr;
  OK(hipfftPlan1d(&plan, 16, HIPFFT_C2C, 1));
  OK(hipfftSetStream(plan, where.stream));
  OK(hipMemcpyAsync(saved, trial.buffer(0), bytes, hipMemcpyDeviceToDevice, where.stream));
  OK(hipMemsetAsync(trial.buffer(0), 0, bytes, where.stream));
  OK(hipLaunchHostFunc(
      where.stream, [](void *) { std::this_thread::sleep_for(std::chrono::milliseconds(30)); }, nullptr));
  OK(hipMemcpyAsync(trial.buffer(0), saved, bytes, hipMemcpyDeviceToDevice, where.stream));
  OK(execute(plan, trial));
  OK(hipfftDestroy(plan));
  trial.expectResults();
  OK(hipFree(saved));
}

TEST(Streams, OnePlanRunsInManyAtOnce) {
  std::deque<Trial> trials;
  std::deque<StreamInfo> streams(20);
  for (size_t count = 0; count < streams.size(); ++count) trials.emplace_back(staged);
  rocfft_plan plan = nullptr;
  OK(createPlan(&plan, trials[0]));
  std::vector<std::jthread> threads;
  for (size_t index = 0; index < streams.size(); ++index)
    threads.emplace_back([&, index] {
      for (int round = 0; round < 5; ++round) OK(execute(plan, trials[index], streams[index].info));
    });
  threads.clear();
  for (const Trial &trial : trials) trial.expectResults();
  OK(rocfft_plan_destroy(plan));
}

TEST(Streams, AGraphOutlivesItsPlan) {
  for (const Case &each : {staged, Case{.type = realInverse, .lengths = {131}, .batch = 3, .scale = 2}}) {
    const Trial trial(each);
    const StreamInfo where;
    rocfft_plan plan = nullptr;
    hipGraph_t graph = nullptr;
    hipGraphExec_t executable = nullptr;
    OK(hipStreamBeginCapture(where.stream, hipStreamCaptureModeGlobal));
    OK(createPlan(&plan, trial));
    OK(execute(plan, trial, where.info));
    OK(rocfft_plan_destroy(plan));
    OK(hipStreamEndCapture(where.stream, &graph));
    trial.expectNothingWritten();
    OK(hipGraphInstantiate(&executable, graph, nullptr, nullptr, 0));
    OK(hipGraphDestroy(graph));
    for (int launch = 0; launch < 2; ++launch) {
      trial.upload();
      OK(hipGraphLaunch(executable, where.stream));
      trial.expectResults();
    }
    OK(hipGraphExecDestroy(executable));
  }
}

TEST(Streams, TheProgramsWorkBufferIsUsedIfLargeEnough) {
  const Trial trial(staged);
  const StreamInfo where;
  rocfft_plan plan = nullptr;
  size_t bytes = 0;
  unsigned *work = nullptr;
  OK(createPlan(&plan, trial));
  OK(rocfft_plan_get_work_buffer_size(plan, &bytes));
  OK(hipMalloc(&work, bytes));
  OK(hipMemsetAsync(work, 0, bytes, where.stream));
  OK(rocfft_execution_info_set_work_buffer(where.info, work, bytes - 1));
  EXPECT_EQ(execute(plan, trial, where.info), rocfft_status_invalid_work_buffer);
  trial.expectNothingWritten();
  OK(rocfft_execution_info_set_work_buffer(where.info, work, bytes));
  OK(execute(plan, trial, where.info));
  trial.expectResults();
  unsigned first = 0;
  OK(hipMemcpy(&first, work, sizeof first, hipMemcpyDeviceToHost));
  EXPECT_NE(first, 0);
  OK(rocfft_plan_destroy(plan));
  OK(hipFree(work));
}

TEST(Refusals, BadPlansOfHipfft) {
  hipfftHandle plan = nullptr;
  int n[] = {8, 8, 8, 8}, small[] = {8, 4}, negative[] = {8, -4};
  EXPECT_EQ(hipfftPlan1d(nullptr, 8, HIPFFT_C2C, 1), HIPFFT_INVALID_VALUE);
  EXPECT_EQ(hipfftPlan1d(&plan, 0, HIPFFT_C2C, 1), HIPFFT_INVALID_SIZE);
  EXPECT_EQ(hipfftPlan1d(&plan, 8, HIPFFT_C2C, -1), HIPFFT_INVALID_SIZE);
  EXPECT_EQ(hipfftPlan2d(&plan, 8, -8, HIPFFT_R2C), HIPFFT_INVALID_SIZE);
  EXPECT_EQ(hipfftPlan3d(&plan, INT_MAX, INT_MAX, INT_MAX, HIPFFT_C2C), HIPFFT_INVALID_SIZE);
  EXPECT_EQ(hipfftPlan1d(&plan, 8, static_cast<hipfftType>(3), 1), HIPFFT_INVALID_TYPE);
  EXPECT_EQ(hipfftPlanMany(&plan, 4, n, nullptr, 1, 0, nullptr, 1, 0, HIPFFT_C2C, 1), HIPFFT_INVALID_SIZE);
  EXPECT_EQ(hipfftPlanMany(&plan, 2, negative, nullptr, 1, 0, nullptr, 1, 0, HIPFFT_C2C, 1), HIPFFT_INVALID_VALUE);
  EXPECT_EQ(hipfftPlanMany(&plan, 2, n, negative, 1, 0, n, 1, 0, HIPFFT_C2C, 1), HIPFFT_INVALID_SIZE);
  EXPECT_EQ(hipfftPlanMany(&plan, 1, nullptr, nullptr, 1, 0, nullptr, 1, 0, HIPFFT_C2C, 1), HIPFFT_INVALID_VALUE);
  EXPECT_EQ(hipfftPlanMany(&plan, 1, n, n, 1, 8, nullptr, 1, 8, HIPFFT_C2C, 1), HIPFFT_INVALID_VALUE);
  EXPECT_EQ(hipfftPlanMany(&plan, 1, n, n, 0, 8, n, 1, 8, HIPFFT_C2C, 1), HIPFFT_INVALID_VALUE);
  EXPECT_EQ(hipfftPlanMany(&plan, 1, n, n, 1, 8, n, 1, 7, HIPFFT_C2C, 2), HIPFFT_INVALID_VALUE);
  EXPECT_EQ(hipfftPlanMany(&plan, 2, n, n, 1, 64, small, 1, 64, HIPFFT_C2C, 1), HIPFFT_INVALID_VALUE);
  EXPECT_EQ(plan, nullptr);

  long long hugePrime = 1099511627791;
  OK(hipfftCreate(&plan));
  EXPECT_EQ(hipfftMakePlanMany64(plan, 1, &hugePrime, nullptr, 1, 0, nullptr, 1, 0, HIPFFT_Z2Z, 1, nullptr),
            HIPFFT_ALLOC_FAILED);
  long long eight = 8;
  EXPECT_EQ(
      hipfftXtMakePlanMany(plan, 1, &eight, nullptr, 1, 0, HIP_R_32F, nullptr, 1, 0, HIP_C_64F, 1, nullptr, HIP_C_64F),
      HIPFFT_INVALID_VALUE);
  OK(hipfftDestroy(plan));
}

TEST(Refusals, BadExecutionsOfHipfft) {
  const Trial trial({.type = forward, .lengths = {16}});
  auto *input = static_cast<hipfftComplex *>(trial.buffer(0));
  hipfftHandle plan = nullptr;
  OK(hipfftCreate(&plan));
  EXPECT_EQ(execute(plan, trial), HIPFFT_INVALID_PLAN);
  OK(hipfftMakePlan1d(plan, 16, HIPFFT_C2C, 1, nullptr));
  EXPECT_EQ(hipfftExecC2C(plan, input, input, 0), HIPFFT_INVALID_VALUE);
  EXPECT_EQ(hipfftExecC2C(plan, nullptr, input, HIPFFT_FORWARD), HIPFFT_INVALID_VALUE);
  EXPECT_EQ(hipfftExecC2R(plan, input, &input->x), HIPFFT_INVALID_PLAN);
  EXPECT_EQ(hipfftXtExec(plan, input, static_cast<char *>(trial.buffer(2)) + 1, HIPFFT_FORWARD), HIPFFT_UNALIGNED_DATA);
  EXPECT_EQ(hipfftSetStream(plan, reinterpret_cast<hipStream_t>(input)), HIPFFT_INVALID_VALUE);
  EXPECT_EQ(hipfftExtPlanScaleFactor(plan, NAN), HIPFFT_INVALID_VALUE);
  // Longer than the allocation, with and without staging.
  OK(hipfftMakePlan1d(plan, 1024, HIPFFT_C2C, 1, nullptr));
  EXPECT_EQ(hipfftExecC2C(plan, input, input, HIPFFT_FORWARD), HIPFFT_INVALID_VALUE);
  EXPECT_EQ(execute(plan, trial), HIPFFT_INVALID_VALUE);
  OK(hipfftDestroy(plan));
  EXPECT_EQ(execute(plan, trial), HIPFFT_INVALID_PLAN);
  EXPECT_EQ(execute(hipfftHandle{}, trial), HIPFFT_INVALID_PLAN);
  EXPECT_EQ(hipfftDestroy(plan), HIPFFT_INVALID_PLAN);
  trial.expectNothingWritten();
}

TEST(Refusals, BadUsesOfRocfft) {
  rocfft_plan plan = nullptr;
  const auto statusOf = [&](const Case &each) { return createPlan(&plan, Trial(each)); };
  EXPECT_EQ(statusOf({.type = forward, .lengths = {2, 2, 2, 2}}), rocfft_status_invalid_dimensions);
  EXPECT_EQ(statusOf({.type = forward, .lengths = {4}, .batch = 0}), rocfft_status_invalid_dimensions);
  EXPECT_EQ(statusOf({.type = forward, .lengths = {4, 4}, .input = {{1}}}), rocfft_status_invalid_strides);
  EXPECT_EQ(statusOf({.type = forward, .lengths = {4, 4}, .output = {{2, 6}}}), rocfft_status_invalid_strides);
  EXPECT_EQ(statusOf({.type = forward, .lengths = {4, 4}, .batch = 2, .output = {{}, 15}}),
            rocfft_status_invalid_distance);
  EXPECT_EQ(statusOf({.type = forward, .lengths = {4}, .isInPlace = true, .input = {.isPlanar = true}}),
            rocfft_status_invalid_array_type);
  EXPECT_EQ(statusOf({.type = static_cast<rocfft_transform_type>(4), .lengths = {4}}), rocfft_status_invalid_arg_value);
  EXPECT_EQ(plan, nullptr);

  const Trial trial(staged);
  OK(createPlan(&plan, trial));
  std::array<void *, 2> onePlane{trial.buffer(0)};
  EXPECT_EQ(rocfft_execute(plan, onePlane.data(), onePlane.data(), nullptr), rocfft_status_invalid_arg_value);
  EXPECT_EQ(rocfft_execute(plan, nullptr, nullptr, nullptr), rocfft_status_invalid_arg_value);
  EXPECT_EQ(execute(plan, trial, reinterpret_cast<rocfft_execution_info>(plan)), rocfft_status_invalid_arg_value);
  OK(rocfft_plan_destroy(plan));
  EXPECT_EQ(execute(plan, trial), rocfft_status_invalid_arg_value);
  trial.expectNothingWritten();
}

/// Whether two elements have the same place, found by visiting all.
bool repeatsAnElement(const Sizes &extents, const Sizes &strides) {
  std::set<size_t> places;
  for (size_t element = 0; element < productOf(extents); ++element) {
    size_t place = 0, rest = element;
    for (size_t axis = 0; axis < extents.size(); ++axis) {
      place += rest % extents[axis] * strides[axis];
      rest /= extents[axis];
    }
    places.insert(place);
  }
  return places.size() < productOf(extents);
}

TEST(Refusals, OfExactlyTheOutputsThatOverlap) {
  std::mt19937 random(1);
  for (int round = 0; round < 300; ++round) {
    Sizes extents(4), strides(4);
    for (size_t &extent : extents) extent = 1 + random() % 4;
    for (size_t &stride : strides) stride = 1 + random() % 40;
    SCOPED_TRACE(PrintToString(extents) + PrintToString(strides));
    const Trial trial({.type = forward,
                       .lengths = {extents[0], extents[1], extents[2]},
                       .batch = extents[3],
                       .output = {{strides[0], strides[1], strides[2]}, strides[3]}});
    rocfft_plan plan = nullptr;
    ASSERT_EQ(createPlan(&plan, trial) != rocfft_status_success, repeatsAnElement(extents, strides));
    if (plan == nullptr) continue;
    OK(execute(plan, trial));
    trial.expectResults();
    OK(rocfft_plan_destroy(plan));
  }
}

TEST(Refusals, APlanEndsWithAResetOfItsDevice) {
  rocfft_plan plan = nullptr;
  {
    const Trial trial(staged);
    OK(createPlan(&plan, trial));
    OK(execute(plan, trial));
    trial.expectResults();
  }
  OK(hipDeviceReset());
  const Trial trial(staged);
  EXPECT_EQ(execute(plan, trial), rocfft_status_invalid_arg_value);
  trial.expectNothingWritten();
  OK(rocfft_plan_destroy(plan));
  checkRocfft(staged);
}

TEST(Refusals, WhatIsUnsupportedIsNamed) {
  rocfft_field field = nullptr;
  rocfft_plan plan = nullptr;
  const size_t length = 8;
  testing::internal::CaptureStderr();
  EXPECT_EQ(hipfftXtSetGPUs(nullptr, 2, nullptr), HIPFFT_NOT_SUPPORTED);
  EXPECT_EQ(rocfft_field_create(&field), rocfft_status_failure);
  EXPECT_EQ(rocfft_plan_create(&plan, rocfft_placement_inplace, forward, rocfft_precision_half, 1, &length, 1, nullptr),
            rocfft_status_failure);
  const std::string messages = testing::internal::GetCapturedStderr();
  for (const char *name : {"hipfftXtSetGPUs", "rocfft_field_create", "half"})
    EXPECT_NE(messages.find(name), std::string::npos) << name;
}

/// It is made before the native library is opened, and so is destroyed after that has shut down.
struct LastingPlan {
  ~LastingPlan() {
    if (hipfftDestroy(handle) != HIPFFT_SUCCESS) std::abort();
  }
  hipfftHandle handle = nullptr;
} lastingPlan;

TEST(Exit, AStaticObjectMayDestroyItsPlan) {
  OK(hipfftPlan1d(&lastingPlan.handle, 131, HIPFFT_C2C, 1));
  expectResults(lastingPlan.handle, {.type = forward, .lengths = {131}});
}

} // namespace
