// hipRAND and rocRAND: known answers, jumps, distributions, and the host API's order, streams and errors.
#include <algorithm>
#include <gtest/gtest.h>
#include <hiprand/hiprand_kernel.h>
#include <optional>
#include <unistd.h>
#include <vector>

#define OK(call) EXPECT_EQ(int(call), 0)

namespace {

using Count = unsigned long long;
using Words = std::vector<unsigned>;
constexpr auto xorwow = HIPRAND_RNG_PSEUDO_XORWOW, mrg = HIPRAND_RNG_PSEUDO_MRG32K3A,
               philox = HIPRAND_RNG_PSEUDO_PHILOX4_32_10, sobol = HIPRAND_RNG_QUASI_SOBOL32;
constexpr hiprandRngType_t allTypes[] = {xorwow,
                                         mrg,
                                         philox,
                                         sobol,
                                         HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL32,
                                         HIPRAND_RNG_QUASI_SOBOL64,
                                         HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL64};
constexpr size_t engineCount = 1 << 17;

template <class T> struct Buffer {
  T *data = nullptr;
  size_t size;

  explicit Buffer(size_t count) : size(count) {
    OK(hipMalloc(&data, size * sizeof(T)));
    OK(hipMemset(data, 0, size * sizeof(T)));
    OK(hipDeviceSynchronize());
  }
  ~Buffer() { OK(hipFree(data)); }

  std::vector<T> read() const {
    std::vector<T> values(size);
    OK(hipDeviceSynchronize());
    OK(hipMemcpy(values.data(), data, size * sizeof(T), hipMemcpyDeviceToHost));
    return values;
  }
};

struct Generator {
  hiprandGenerator_t handle = nullptr;
  bool onHost;
  size_t misalignment = 0; // Of the output, in elements.

  explicit Generator(hiprandRngType_t type, bool host = false) : onHost(host) {
    OK((host ? hiprandCreateGeneratorHost : hiprandCreateGenerator)(&handle, type));
    if (type < HIPRAND_RNG_QUASI_DEFAULT) OK(hiprandSetPseudoRandomGeneratorSeed(handle, 42));
  }
  ~Generator() { OK(hiprandDestroyGenerator(handle)); }
  operator hiprandGenerator_t() const { return handle; }

  // Also checks that the element after the last is left alone.
  template <class T, class... Parameters>
  std::vector<T> take(hiprandStatus_t function(hiprandGenerator_t, T *, size_t, Parameters...), size_t count,
                      std::type_identity_t<Parameters>... parameters) {
    std::vector<T> values(misalignment + count + 1);
    const Buffer<T> buffer(values.size());
    OK(function(handle, (onHost ? values.data() : buffer.data) + misalignment, count, parameters...));
    if (!onHost) values = buffer.read();
    values.erase(values.begin(), values.begin() + misalignment);
    EXPECT_EQ(double(values.back()), 0);
    values.pop_back();
    return values;
  }
};

template <class State> State started(Count seed, Count subsequence = 0, Count offset = 0) {
  State state;
  hiprand_init(seed, subsequence, offset, &state);
  return state;
}

template <class State> Words nextFour(State state) {
  return {hiprand(&state), hiprand(&state), hiprand(&state), hiprand(&state)};
}

// Mean and variance, to five standard errors.
template <class T> void expectMoments(const std::vector<T> &values, double mean, double variance) {
  const double count = values.size();
  double sum = 0, squares = 0;
  for (const T value : values) {
    sum += double(value) - mean;
    squares += pow(double(value) - mean, 2);
  }
  EXPECT_NEAR(sum / count, 0, 5 * sqrt(variance / count));
  EXPECT_NEAR(squares / count / variance, 1, 5 * sqrt(5 / count));
}

TEST(KnownAnswers, PhiloxGivesRandom123sVectors) {
  const auto block = [](Count key, Count low, Count high) {
    auto state = started<hiprandStatePhilox4_32_10>(key, high);
    for (int i = 0; i < 4; ++i) skipahead(low, &state);
    return nextFour(state);
  };
  EXPECT_EQ(block(0, 0, 0), (Words{0x6627e8d5, 0xe169c58d, 0xbc57ac4c, 0x9b00dbd8}));
  EXPECT_EQ(block(~0ull, ~0ull, ~0ull), (Words{0x408f276d, 0x41c83b0e, 0xa20bc7c6, 0x6d5451fd}));
  EXPECT_EQ(block(0x299f31d0a4093822, 0x85a308d3243f6a88, 0x0370734413198a2e),
            (Words{0xd16cfe09, 0x94fdcceb, 0x5001e420, 0x24126ea1}));
}

TEST(KnownAnswers, MrgGivesRngStreamsNumbersAndSecondStream) {
  hiprandStateMRG32k3a state{};
  state.first = {{12345, 12345, 12345}};
  state.second = {{12345, 12345, 12345}};
  auto copy = state;
  for (const double expected : {0.1270111220, 0.3185275654, 0.3091860156})
    EXPECT_NEAR(hiprand_uniform_double(&copy), expected, 1e-9);
  skipahead_sequence(1, &state);
  EXPECT_EQ(Words(state.first.x, state.first.x + 3), (Words{3692455944, 1366884236, 2968912127}));
  EXPECT_EQ(Words(state.second.x, state.second.x + 3), (Words{335948734, 4161675175, 475798818}));
}

template <class State> __global__ void drawFour(unsigned *words, Count seed, Count subsequence, Count offset) {
  State state;
  hiprand_init(seed, subsequence, offset, &state);
  for (int i = 0; i < 4; ++i) words[i] = hiprand(&state);
}

template <class State> void expectStream(const Words &expected) {
  const Count seed = 0x123456789abcdef0, subsequence = 1000003, offset = 0xfedcba987;
  EXPECT_EQ(nextFour(started<State>(seed, subsequence, offset)), expected);
  const Buffer<unsigned> buffer(4);
  drawFour<State><<<1, 1>>>(buffer.data, seed, subsequence, offset);
  EXPECT_EQ(buffer.read(), expected);
}

TEST(KnownAnswers, StreamsAreRocrandsOnTheHostAndInKernels) {
  expectStream<hiprandState>({764493143, 3207898528, 1390122829, 1699147521});
  expectStream<hiprandStateMRG32k3a>({4102195521, 1796429768, 1768216866, 33761114});
  expectStream<hiprandStatePhilox4_32_10>({187064476, 4289173219, 2923499314, 2306975226});
}

// The next four tests have their values from rocRAND 3.2.

template <class T> unsigned hashOf(const std::vector<T> &values, double scale = 1, unsigned hash = 0) {
  for (const T value : values) hash = hash * 31 + unsigned(double(value) * scale);
  return hash;
}

TEST(KnownAnswers, DistributionsAreRocrandsAlsoAtOddAddresses) {
  struct Known {
    unsigned hashOfExactValues;
    double firstNormalDouble, lastNormalFloat;
  };
  constexpr Known answers[] = {{1926192180, 3.243316448848, 3.54888},  {2162885828, 4.356031227925, 0.11679},
                               {686655483, 2.527717597651, 3.70800},   {2360204867, 2.606591633685, 2.71725},
                               {2844724030, -0.111484247295, 3.94701}, {2360204867, 2.606591632073, 2.71725},
                               {1850487787, -0.112356318319, 3.94701}};
  constexpr size_t count = 42;
  for (const bool onHost : {false, true})
    for (size_t index = 0; index < std::size(allTypes); ++index) {
      SCOPED_TRACE(allTypes[index]);
      Generator generator(allTypes[index], onHost);
      generator.misalignment = 1;
      if (allTypes[index] >= HIPRAND_RNG_QUASI_DEFAULT) OK(hiprandSetQuasiRandomGeneratorDimensions(generator, 3));
      unsigned hash = hashOf(generator.take(hiprandGenerateChar, count));
      hash = hashOf(generator.take(hiprandGenerateShort, count), 1, hash);
      hash = hashOf(generator.take(hiprandGenerateUniformDouble, count), 1 << 30, hash);
      hash = hashOf(generator.take(hiprandGenerateUniformHalf, count), 1 << 30, hash);
      for (const double lambda : {7.0, 4000.0, 1e6})
        hash = hashOf(generator.take(hiprandGeneratePoisson, count, lambda), 1, hash);
      EXPECT_EQ(hash, answers[index].hashOfExactValues);
      EXPECT_NEAR(generator.take(hiprandGenerateNormalDouble, count, 1, 2)[0], answers[index].firstNormalDouble, 1e-10);
      EXPECT_NEAR(generator.take(hiprandGenerateNormal, count, 1, 2).back(), answers[index].lastNormalFloat, 2e-5);
    }
}

TEST(KnownAnswers, KernelsMakeNormalHalvesInHalfArithmetic) {
  const std::vector<__half> values = Generator(philox).take(hiprandGenerateNormalHalf, 6, 1, 2);
  EXPECT_EQ(std::vector<float>(values.begin(), values.end()),
            (std::vector<float>{0.537109375, 0.461425781, 1.62304688, -2.1015625, 2.34960938, 3.72265625}));
}

TEST(KnownAnswers, ScrambledTablesAreRocrandsInAllDimensions) {
  hiprandDirectionVectors32_t *narrow = nullptr;
  hiprandDirectionVectors64_t *wide = nullptr;
  const unsigned *narrowConstants = nullptr;
  const Count *wideConstants = nullptr;
  OK(hiprandGetDirectionVectors32(&narrow, HIPRAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6));
  OK(hiprandGetDirectionVectors64(&wide, HIPRAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6));
  OK(hiprandGetScrambleConstants32(&narrowConstants));
  OK(hiprandGetScrambleConstants64(&wideConstants));
  const auto hashOfTable = [](const auto *table) {
    Words words(20000 * sizeof *table / sizeof(unsigned));
    memcpy(words.data(), table, words.size() * sizeof(unsigned));
    return hashOf(words);
  };
  EXPECT_EQ((Words{hashOfTable(narrow), hashOfTable(wide), hashOfTable(narrowConstants), hashOfTable(wideConstants)}),
            (Words{1076180084, 3219181183, 630530247, 3396300155}));
}

__global__ void drawFromTable(unsigned *words, hiprandDiscreteDistribution_t table, hiprandStateSobol32 points) {
  hiprandStatePhilox4_32_10 state;
  hiprand_init(42, 0, 0, &state);
  for (int i = 0; i < 12; ++i) *words++ = hiprand_discrete(&state, table);
  for (int row = 0; row < 3; ++row) {
    for (const double lambda : {0.3, 30.0, 499.0, 1000.0, 5000.0}) *words++ = hiprand_poisson(&points, lambda);
    *words++ = hiprand_discrete(&points, table);
  }
}

TEST(KnownAnswers, StatesGiveRocrandsCounts) {
  const double weights[] = {1, 0, 5, 2.5, 0.1, 9, 3, 3};
  rocrand_discrete_distribution table = nullptr;
  hiprandDirectionVectors32_t *directions = nullptr;
  OK(rocrand_create_discrete_distribution(weights, std::size(weights), 10, &table));
  OK(hiprandGetDirectionVectors32(&directions, HIPRAND_DIRECTION_VECTORS_32_JOEKUO6));
  hiprandStateSobol32 points;
  hiprand_init(directions[1], 0, &points);
  const Buffer<unsigned> buffer(30);
  drawFromTable<<<1, 1>>>(buffer.data, table, points);
  EXPECT_EQ(buffer.read(), (Words{17,   13,   12, 12, 16, 12,  17,   13,   15, 15, 17, 15,  0,    30,   484,
                                  1021, 4977, 17, 0,  32, 488, 1028, 4892, 15, 0,  33, 495, 1049, 4994, 17}));
  OK(hiprandDestroyDistribution(table));
}

TEST(KnownAnswers, SobolGivesJoeAndKuosPoints) {
  Generator generator(sobol);
  OK(hiprandSetQuasiRandomGeneratorDimensions(generator, 3));
  Words eighths = generator.take(hiprandGenerate, 24);
  for (unsigned &point : eighths) point >>= 29;
  EXPECT_EQ(eighths, (Words{0, 4, 6, 2, 3, 7, 5, 1, 0, 4, 2, 6, 3, 7, 1, 5, 0, 4, 2, 6, 5, 1, 7, 3}));
}

// By induction from single steps, this proves each row of the jump tables.
template <class State, class Skip> void checkJumps(Skip skip) {
  for (int power = 0; power < 63; ++power) {
    State twice = started<State>(7, 0, 1), once = twice;
    for (int i = 0; i < 2; ++i) skip(1ull << power, &twice);
    skip(2ull << power, &once);
    EXPECT_EQ(nextFour(twice), nextFour(once)) << power;
  }
}

template <class State> void checkSkipping(int subsequencePower) {
  State stepped = started<State>(7);
  for (int offset = 0; offset < 40; ++offset) {
    EXPECT_EQ(nextFour(started<State>(7, 0, offset)), nextFour(stepped));
    hiprand(&stepped);
  }
  checkJumps<State>([](Count count, State *state) { skipahead(count, state); });
  checkJumps<State>([](Count count, State *state) { skipahead_subsequence(count, state); });
  checkJumps<State>([](Count count, State *state) { skipahead_sequence(count, state); });
  State far = started<State>(7);
  for (int i = 0; i < 1 << (subsequencePower - 63); ++i) skipahead(1ull << 63, &far);
  EXPECT_EQ(nextFour(far), nextFour(started<State>(7, 1)));
}

TEST(DeviceApi, SkippingEqualsStepping) {
  checkSkipping<hiprandState>(67);
  checkSkipping<hiprandStateMRG32k3a>(76);
  checkSkipping<hiprandStatePhilox4_32_10>(66);
}

struct Sample {
  unsigned bits, poisson[3], discrete;
  double uniform, normal[2], logNormal;
};

template <class State> __host__ __device__ Sample sample(unsigned item, hiprandDiscreteDistribution_t table) {
  State state;
  hiprand_init(5, item, item % 7, &state);
  Sample result{hiprand(&state),
                {},
                0,
                hiprand_uniform(&state),
                {hiprand_normal(&state), hiprand_normal(&state)},
                hiprand_log_normal_double(&state, 0, 0.25)};
  for (int i = 0; i < 3; ++i) result.poisson[i] = hiprand_poisson(&state, 2 << 6 * i);
  if (table) result.discrete = hiprand_discrete(&state, table);
  return result;
}

template <class State> __global__ void takeSamples(Sample *samples, hiprandDiscreteDistribution_t table) {
  const unsigned item = blockIdx.x * blockDim.x + threadIdx.x;
  samples[item] = sample<State>(item, table);
}

template <class State> void checkKernel() {
  hiprandDiscreteDistribution_t table = nullptr;
  OK(hiprandCreatePoissonDistribution(500, &table));
  const Buffer<Sample> buffer(1 << 14);
  takeSamples<State><<<buffer.size / 64, 64>>>(buffer.data, table);
  const auto samples = buffer.read();
  OK(hiprandDestroyDistribution(table));
  for (unsigned item = 0; item < samples.size(); item += 61) {
    const Sample expected = sample<State>(item, nullptr);
    EXPECT_EQ(samples[item].bits, expected.bits);
    EXPECT_EQ(samples[item].uniform, expected.uniform);
    EXPECT_NEAR(samples[item].normal[1], expected.normal[1], 1e-5);
    EXPECT_NEAR(samples[item].logNormal, expected.logNormal, 1e-13);
  }
  const auto column = [&](auto get) {
    std::vector<double> values(samples.size());
    std::transform(samples.begin(), samples.end(), values.begin(), get);
    return values;
  };
  expectMoments(column([](Sample one) { return one.uniform; }), 0.5, 1.0 / 12);
  expectMoments(column([](Sample one) { return one.normal[0] + one.normal[1]; }), 0, 2);
  expectMoments(column([](Sample one) { return log(one.logNormal); }), 0, 0.0625);
  expectMoments(column([](Sample one) { return one.discrete; }), 500, 500);
  for (int i = 0; i < 3; ++i) expectMoments(column([&](Sample one) { return one.poisson[i]; }), 2 << 6 * i, 2 << 6 * i);
}

TEST(DeviceApi, KernelsAgreeWithTheHostAndHaveTheRightMoments) {
  checkKernel<hiprandState>();
  checkKernel<hiprandStateMRG32k3a>();
  checkKernel<hiprandStatePhilox4_32_10>();
}

TEST(DeviceApi, SobolStatesFollowTheGenerator) {
  hiprandDirectionVectors64_t *directions = nullptr;
  OK(hiprandGetDirectionVectors64(&directions, HIPRAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6));
  Generator generator(HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL64);
  OK(hiprandSetQuasiRandomGeneratorDimensions(generator, 2));
  OK(hiprandSetGeneratorOffset(generator, 1ull << 40));
  const auto points = generator.take(hiprandGenerateLongLong, 20);
  hiprandStateScrambledSobol64 state;
  hiprand_init(directions[1], directions[0][1], 1ull << 40, &state);
  for (int i = 10; i < 20; ++i) EXPECT_EQ(hiprand(&state), points[i]);
}

TEST(HostApi, EachSobolDimensionIsEven) {
  for (const auto type : {sobol, HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL32}) {
    Generator generator(type);
    OK(hiprandSetQuasiRandomGeneratorDimensions(generator, 20000));
    const Words points = generator.take(hiprandGenerate, 20000 * 32);
    for (size_t first = 0; first < points.size(); first += 32) {
      unsigned cells = 0;
      for (size_t i = 0; i < 32; ++i) cells |= 1u << (points[first + i] >> 27);
      ASSERT_EQ(cells, ~0u) << first / 32;
    }
  }
}

TEST(HostApi, NumbersComeInTheDocumentedOrder) {
  Generator first(xorwow), second(mrg), third(philox);
  const Words a = first.take(hiprandGenerate, 3 * engineCount), b = second.take(hiprandGenerate, 3 * engineCount),
              c = third.take(hiprandGenerate, 3 * engineCount);
  for (size_t i = 0; i < a.size(); i += 9973) {
    EXPECT_EQ(a[i], nextFour(started<hiprandState>(42, i % engineCount, i / engineCount))[0]);
    EXPECT_EQ(b[i], nextFour(started<hiprandStateMRG32k3a>(42, i % engineCount, i / engineCount))[0]);
    EXPECT_EQ(c[i], nextFour(started<hiprandStatePhilox4_32_10>(42, 0, i))[0]);
  }
}

TEST(HostApi, PiecesOffsetsAndHostGeneratorsGiveOneStream) {
  for (const auto type : allTypes) {
    SCOPED_TRACE(type);
    const Words whole = Generator(type).take(hiprandGenerate, 2 * engineCount + 10);
    for (const bool onHost : {false, true}) {
      Generator generator(type, onHost);
      auto next = whole.begin() + engineCount - 3;
      OK(hiprandSetGeneratorOffset(generator, engineCount - 3));
      for (const size_t count : {size_t(1), size_t(0), engineCount + 5, size_t(7)}) {
        EXPECT_TRUE(generator.take(hiprandGenerate, count) == Words(next, next + count));
        next += count;
      }
      OK(hiprandSetGeneratorOffset(generator, engineCount + 1));
      EXPECT_EQ(generator.take(hiprandGenerate, 1)[0], whole[engineCount + 1]);
    }
  }
}

TEST(HostApi, DistributionsHaveTheRightMoments) {
  constexpr size_t count = 30001;
  for (const auto type : {xorwow, mrg, philox, HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL32, HIPRAND_RNG_QUASI_SOBOL64}) {
    SCOPED_TRACE(type);
    Generator generator(type);
    expectMoments(generator.take(hiprandGenerateChar, count), 127.5, 65535.0 / 12);
    expectMoments(generator.take(hiprandGenerateShort, count), 32767.5, 4294967295.0 / 12);
    expectMoments(generator.take(hiprandGenerateUniformHalf, count), 0.5, 1.0 / 12);
    expectMoments(generator.take(hiprandGenerateUniform, count), 0.5, 1.0 / 12);
    expectMoments(generator.take(hiprandGenerateUniformDouble, count), 0.5, 1.0 / 12);
    expectMoments(generator.take(hiprandGenerateNormalHalf, count, 3, 2), 3, 4);
    expectMoments(generator.take(hiprandGenerateNormal, count, 3, 2), 3, 4);
    expectMoments(generator.take(hiprandGenerateNormalDouble, count, 3, 2), 3, 4);
    const double mean = exp(1 + 0.0625 / 2), variance = expm1(0.0625) * mean * mean;
    expectMoments(generator.take(hiprandGenerateLogNormal, count, 1, 0.25), mean, variance);
    expectMoments(generator.take(hiprandGenerateLogNormalDouble, count, 1, 0.25), mean, variance);
    for (const double lambda : {0.5, 7.0, 3999.5, 1e6})
      expectMoments(generator.take(hiprandGeneratePoisson, count, lambda), lambda, lambda);
  }
}

TEST(HostApi, EachPoissonCallKeepsItsTable) {
  hipStream_t stream = nullptr;
  hipGraph_t graph = nullptr;
  hipGraphExec_t executable = nullptr;
  const Buffer<unsigned> captured(100), others(100);
  const Generator generator(philox);
  OK(hipStreamCreate(&stream));
  OK(hiprandSetStream(generator, stream));
  OK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
  OK(hiprandGeneratePoisson(generator, captured.data, 100, 30));
  ASSERT_EQ(hipStreamEndCapture(stream, &graph), hipSuccess);
  OK(hipGraphInstantiate(&executable, graph, nullptr, nullptr, 0));
  // More lambdas than a generator keeps tables for.
  Generator onHost(philox, true);
  const Words expected = onHost.take(hiprandGeneratePoisson, 100, 30);
  Words expectedOfOthers;
  for (unsigned index = 0; index < 100; ++index) {
    OK(hiprandGeneratePoisson(generator, others.data + index, 1, index + 1));
    expectedOfOthers.push_back(onHost.take(hiprandGeneratePoisson, 1, index + 1)[0]);
  }
  OK(hipGraphLaunch(executable, stream));
  EXPECT_EQ(captured.read(), expected);
  EXPECT_EQ(others.read(), expectedOfOthers);
  OK(hipGraphExecDestroy(executable));
  OK(hipGraphDestroy(graph));
  OK(hipStreamDestroy(stream));
}

TEST(HostApi, ACallWaitsForEarlierWorkInItsStream) {
  hipStream_t stream = nullptr;
  OK(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
  for (const auto type : {xorwow, mrg, philox}) {
    const Words expected = Generator(type).take(hiprandGenerate, 100);
    const Buffer<unsigned> buffer(100);
    const Generator generator(type);
    OK(hiprandSetStream(generator, stream));
    OK(hiprandGenerateSeeds(generator));
    OK(hipLaunchHostFunc(stream, [](void *) { usleep(20'000); }, nullptr));
    OK(hipMemsetAsync(buffer.data, 0, 100 * sizeof(unsigned), stream));
    OK(hiprandGenerate(generator, buffer.data, 100));
    EXPECT_EQ(buffer.read(), expected);
  }
  OK(hipStreamDestroy(stream));
}

TEST(HostApi, AGeneratorsFirstCallCanBeCaptured) {
  for (const auto type : {xorwow, mrg, philox, sobol}) {
    SCOPED_TRACE(type);
    const Words expected = Generator(type).take(hiprandGenerate, 2 * engineCount);
    const Buffer<unsigned> buffer(100);
    hipStream_t stream = nullptr;
    hipGraph_t graph = nullptr;
    hipGraphExec_t executable = nullptr;
    OK(hipStreamCreate(&stream));
    Generator generator(type);
    OK(hiprandSetStream(generator, stream));
    OK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
    OK(hiprandGenerate(generator, buffer.data, 100));
    ASSERT_EQ(hipStreamEndCapture(stream, &graph), hipSuccess);
    EXPECT_EQ(buffer.read(), Words(100));
    OK(hipGraphInstantiate(&executable, graph, nullptr, nullptr, 0));
    for (const size_t first : {size_t(0), type == xorwow || type == mrg ? engineCount : 0}) {
      OK(hipGraphLaunch(executable, stream));
      EXPECT_EQ(buffer.read(), Words(&expected[first], &expected[first + 100]));
    }
    OK(hipGraphExecDestroy(executable));
    OK(hipGraphDestroy(graph));
    OK(hipStreamDestroy(stream));
  }
}

TEST(HostApi, BadCallsWriteNothingAndKeepThePosition) {
  const Buffer<unsigned> buffer(8);
  Generator pseudo(philox), quasi(sobol);
  hiprandGenerator_t handle = nullptr;
  EXPECT_EQ(hiprandCreateGenerator(&handle, hiprandRngType_t(7)), HIPRAND_STATUS_TYPE_ERROR);
  EXPECT_EQ(hiprandCreateGenerator(nullptr, xorwow), HIPRAND_STATUS_OUT_OF_RANGE);
  EXPECT_EQ(hiprandGenerate(handle, buffer.data, 8), HIPRAND_STATUS_NOT_INITIALIZED);
  handle = Generator(xorwow);
  const Generator successor(xorwow);
  EXPECT_EQ(rocrand_generate(handle, buffer.data, 8), ROCRAND_STATUS_NOT_CREATED);
  EXPECT_EQ(hiprandDestroyGenerator(handle), HIPRAND_STATUS_NOT_INITIALIZED);
  EXPECT_EQ(hiprandGenerate(pseudo, nullptr, 8), HIPRAND_STATUS_OUT_OF_RANGE);
  EXPECT_EQ(hiprandGenerate(pseudo, buffer.data, size_t(-1)), HIPRAND_STATUS_OUT_OF_RANGE);
  EXPECT_EQ(hiprandGenerate(pseudo, buffer.data, 1 << 20), HIPRAND_STATUS_OUT_OF_RANGE);
  EXPECT_EQ(hiprandGenerateUniformDouble(pseudo, reinterpret_cast<double *>(buffer.data + 1), 2),
            HIPRAND_STATUS_OUT_OF_RANGE);
  EXPECT_EQ(hiprandGenerateLongLong(pseudo, reinterpret_cast<Count *>(buffer.data), 4), HIPRAND_STATUS_TYPE_ERROR);
  for (const double lambda : {0.0, -1.0, 1e10, nan("")})
    EXPECT_EQ(hiprandGeneratePoisson(pseudo, buffer.data, 8, lambda), HIPRAND_STATUS_OUT_OF_RANGE);
  EXPECT_EQ(hiprandSetQuasiRandomGeneratorDimensions(pseudo, 2), HIPRAND_STATUS_TYPE_ERROR);
  EXPECT_EQ(hiprandSetPseudoRandomGeneratorSeed(quasi, 2), HIPRAND_STATUS_TYPE_ERROR);
  EXPECT_EQ(hiprandSetGeneratorOrdering(quasi, HIPRAND_ORDERING_PSEUDO_BEST), HIPRAND_STATUS_OUT_OF_RANGE);
  for (const unsigned dimensions : {0, 20001})
    EXPECT_EQ(hiprandSetQuasiRandomGeneratorDimensions(quasi, dimensions), HIPRAND_STATUS_OUT_OF_RANGE);
  OK(hiprandSetQuasiRandomGeneratorDimensions(quasi, 3));
  EXPECT_EQ(hiprandGenerate(quasi, buffer.data, 8), HIPRAND_STATUS_LENGTH_NOT_MULTIPLE);
  const double weights[] = {2, -1};
  rocrand_discrete_distribution table = nullptr;
  for (const unsigned size : {0, 2})
    EXPECT_EQ(rocrand_create_discrete_distribution(weights, size, 0, &table), ROCRAND_STATUS_OUT_OF_RANGE);
  EXPECT_EQ(hiprandDestroyDistribution(table), HIPRAND_STATUS_OUT_OF_RANGE);
  EXPECT_EQ(buffer.read(), Words(8));
  EXPECT_EQ(pseudo.take(hiprandGenerate, 4), nextFour(started<hiprandStatePhilox4_32_10>(42)));
}

TEST(HostApi, AGeneratorsTablesEndWithAResetOfItsDevice) {
  std::optional<Generator> generator(xorwow);
  OK(hiprandGenerateSeeds(*generator));
  OK(hipDeviceReset());
  // This may get the address that the states had.
  const Buffer<hiprandState> buffer(engineCount);
  EXPECT_EQ(hiprandGenerate(*generator, reinterpret_cast<unsigned *>(buffer.data), 8), HIPRAND_STATUS_LAUNCH_FAILURE);
  generator.reset();
  OK(hipMemset(buffer.data, 0, 8));
}

} // namespace
