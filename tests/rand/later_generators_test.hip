// MRG31k3p, LFSR113, ThreeFry, MTGP32 and MT19937. The known values are from rocRAND 3.2's source.
#include <gtest/gtest.h>
#include <hiprand/hiprand_mtgp32_host.h>
#include <rocrand/rocrand.hpp>

#if __has_include(<mtgp/parameters_11213.h>)
#include <rocrand/rocrand_mtgp32_11213.h>
#endif

#define OK(call) EXPECT_EQ(int(call), 0)

namespace {

using Count = unsigned long long;
constexpr Count seed = 0x123456789abcdef1;

#ifdef mtgpdc_params_11213_num
constexpr bool hasMtgp32 = true;
#else
constexpr bool hasMtgp32 = false;
#endif

template <class T> T *managed(size_t count) {
  T *values = nullptr;
  OK(hipMallocManaged(&values, count * sizeof(T)));
  return values;
}

struct Known {
  rocrand_rng_type type;
  unsigned hashOfExactValues;
  double lastNormalFloat, firstNormalDouble;
};

constexpr Known answers[] = {
    {ROCRAND_RNG_PSEUDO_MRG31K3P, 3630008945, 0.16555, 3.381183133970},
    {ROCRAND_RNG_PSEUDO_LFSR113, 3155443860, 0.36941, 2.818147940557},
    {ROCRAND_RNG_PSEUDO_THREEFRY2_32_20, 3896568703, 1.87008, 1.321272589171},
    {ROCRAND_RNG_PSEUDO_THREEFRY2_64_20, 1610630109, -0.20459, 2.023230267925},
    {ROCRAND_RNG_PSEUDO_THREEFRY4_32_20, 1032256963, -2.05457, -0.132813359693},
    {ROCRAND_RNG_PSEUDO_THREEFRY4_64_20, 2958445661, -0.71837, 3.483027570579},
    {ROCRAND_RNG_PSEUDO_MTGP32, 4059414778, 1.75992, 1.190736019306},
    {ROCRAND_RNG_PSEUDO_MT19937, 1335430035, 1.12126, 3.142394208317},
};

// Calls of all widths follow each other, first at aligned addresses and then with heads and tails.
Known outcomeOf(rocrand_generator generator, rocrand_rng_type type) {
  static Count *const memory = managed<Count>(1024);
  Known outcome{type, 0, 0, 0};
  for (const size_t count : {8, 1003}) {
    const auto take = [&]<class T>(rocrand_status function(rocrand_generator, T *, size_t), double scale = 1) {
      T *values = reinterpret_cast<T *>(memory) + count % 2;
      if (function(generator, values, count) != ROCRAND_STATUS_SUCCESS) return;
      OK(hipDeviceSynchronize());
      for (const T value : {values[0], values[1], values[count - 2], values[count - 1]})
        if constexpr (std::is_integral_v<T>)
          outcome.hashOfExactValues = outcome.hashOfExactValues * 31 + unsigned(value);
        else
          outcome.hashOfExactValues = outcome.hashOfExactValues * 31 + unsigned(double(value) * scale);
    };
    take(rocrand_generate_char);
    take(rocrand_generate_short);
    take(rocrand_generate);
    take(rocrand_generate_long_long);
    take(rocrand_generate_uniform, 1 << 30);
    take(rocrand_generate_uniform_double, 1 << 30);
    take(rocrand_generate_uniform_half, 1 << 30);
    float *floats = reinterpret_cast<float *>(memory) + count % 2;
    double *doubles = reinterpret_cast<double *>(memory) + count % 2;
    OK(rocrand_generate_normal(generator, floats, count, 1, 2));
    OK(hipDeviceSynchronize());
    outcome.lastNormalFloat = floats[count - 1];
    OK(rocrand_generate_normal_double(generator, doubles, count, 1, 2));
    OK(hipDeviceSynchronize());
    outcome.firstNormalDouble = doubles[0];
    OK(rocrand_generate_normal_half(generator, reinterpret_cast<__half *>(memory) + count % 2, count, 0.F, 1.F));
    OK(rocrand_generate_log_normal_double(generator, doubles, count, 0, 0.5));
    take(+[](rocrand_generator from, unsigned *to, size_t n) { return rocrand_generate_poisson(from, to, n, 30); });
    take(+[](rocrand_generator from, unsigned *to, size_t n) { return rocrand_generate_poisson(from, to, n, 1e5); });
  }
  return outcome;
}

void expectKnown(const Known &known, decltype(rocrand_create_generator) create) {
  SCOPED_TRACE(known.type);
  if (known.type == ROCRAND_RNG_PSEUDO_MTGP32 && !hasMtgp32) GTEST_SKIP() << "this build lacks its parameters";
  rocrand_generator generator = nullptr;
  OK(create(&generator, known.type));
  OK(rocrand_set_seed(generator, seed));
  const bool isTwister = known.type == ROCRAND_RNG_PSEUDO_MTGP32 || known.type == ROCRAND_RNG_PSEUDO_MT19937;
  EXPECT_EQ(rocrand_set_offset(generator, 131075), isTwister ? ROCRAND_STATUS_TYPE_ERROR : ROCRAND_STATUS_SUCCESS);
  const Known outcome = outcomeOf(generator, known.type);
  EXPECT_EQ(outcome.hashOfExactValues, known.hashOfExactValues);
  EXPECT_NEAR(outcome.lastNormalFloat, known.lastNormalFloat, 2e-5);
  EXPECT_NEAR(outcome.firstNormalDouble, known.firstNormalDouble, 1e-10);
  OK(rocrand_destroy_generator(generator));
}

using RocrandsNumbers = testing::TestWithParam<size_t>;
INSTANTIATE_TEST_SUITE_P(LaterGenerators, RocrandsNumbers, testing::Range<size_t>(0, std::size(answers)));

TEST_P(RocrandsNumbers, OnTheHost) { expectKnown(answers[GetParam()], rocrand_create_generator_host_blocking); }
TEST_P(RocrandsNumbers, InKernels) { expectKnown(answers[GetParam()], rocrand_create_generator); }

// The first of its engines gives each 65,536th number, from words 0, 1, 2 and so on.
TEST(LaterGenerators, Mt19937IsTheStandardOneAndGoesOnPastItsBuffer) {
  constexpr size_t columns = 65536, buffer = 78 * columns;
  unsigned *values = managed<unsigned>(buffer + 1);
  rocrand_cpp::mt19937 engine(5489);
  engine(values, 5);
  engine(values + 5, buffer - 4);
  OK(hipDeviceSynchronize());
  std::mt19937 standard(5489);
  for (size_t word = 0; word < 8; ++word) EXPECT_EQ(values[word * columns], standard());
  standard.discard(624 - 8);
  EXPECT_EQ(values[buffer], standard());
  OK(hipFree(values));
}

TEST(LaterGenerators, Lfsr113TakesFourSeeds) {
  unsigned *values = managed<unsigned>(3);
  rocrand_cpp::lfsr113 engine(make_uint4(1, 999, 3, 77777));
  engine(values, 3);
  OK(hipDeviceSynchronize());
  for (unsigned subsequence = 0; subsequence < 3; ++subsequence) {
    rocrand_state_lfsr113 state;
    rocrand_init(make_uint4(3, 999, 19, 77777), subsequence, &state);
    EXPECT_EQ(values[subsequence], rocrand(&state));
  }
  rocrand_generator other = nullptr;
  OK(rocrand_create_generator(&other, ROCRAND_RNG_PSEUDO_XORWOW));
  EXPECT_EQ(rocrand_set_seed_uint4(other, {}), ROCRAND_STATUS_TYPE_ERROR);
  OK(rocrand_destroy_generator(other));
}

struct Draws {
  unsigned first;
  double uniform, normal, logNormal;
  unsigned poisson, last;
};

template <class State> __host__ __device__ Draws drawsOf(State *state) {
  Draws draws{};
  draws.first = unsigned(rocrand(state) % 1000003);
  rocrand_uniform(state);
  draws.uniform = rocrand_uniform_double(state);
  for (int i = 0; i < 2; ++i) rocrand_normal(state);
  rocrand_normal_double(state);
  draws.normal = rocrand_normal2(state).x;
  rocrand_normal_double2(state);
  rocrand_log_normal(state, 0, 1);
  draws.logNormal = rocrand_log_normal2(state, 0, 1).y;
  rocrand_log_normal_double2(state, 0, 1);
  rocrand_poisson(state, 20);
  draws.poisson = rocrand_poisson(state, 300);
  for (const double lambda : {2000.0, 1e5}) rocrand_poisson(state, lambda);
  draws.last = unsigned(rocrand(state) % 1000003);
  return draws;
}

template <class State, class Seed, class Index>
__global__ void drawFarAhead(Draws *draws, Seed from, Index subsequence) {
  State state;
  rocrand_init(from, subsequence, ~2ULL, &state);
  *draws = drawsOf(&state);
}

template <class State, class Seed = Count, class Index = Count>
void expectDraws(Draws known, Seed from = seed, Index subsequence = 0xfedcba9876543210) {
  static Draws *const draws = managed<Draws>(1);
  drawFarAhead<State><<<1, 1>>>(draws, from, subsequence);
  OK(hipDeviceSynchronize());
  EXPECT_EQ(std::tuple(draws->first, draws->poisson, draws->last), std::tuple(known.first, known.poisson, known.last));
  EXPECT_NEAR(draws->uniform, known.uniform, 1e-12);
  EXPECT_NEAR(draws->normal, known.normal, 3e-5);
  EXPECT_NEAR(draws->logNormal, known.logNormal, 3e-5);
}

TEST(LaterStates, GiveRocrandsNumbers) {
  expectDraws<rocrand_state_mrg31k3p>({22312, 0.054486467063, 0.78459, 1.26553, 329, 402395});
  expectDraws<rocrand_state_threefry2x32_20>({209024, 0.839142909506, 0.51851, 2.11234, 309, 754814});
  expectDraws<rocrand_state_threefry2x64_20>({737584, 0.416293487714, -1.55828, 1.42593, 312, 46341});
  expectDraws<rocrand_state_threefry4x32_20>({620834, 0.913141869940, -0.65198, 0.52969, 273, 608876});
  expectDraws<rocrand_state_threefry4x64_20>({532829, 0.084067800493, 0.04013, 0.60593, 283, 44935});
  expectDraws<rocrand_state_lfsr113>({326897, 0.861022095429, -1.54958, 6.73842, 311, 339230},
                                     make_uint4(12345, 999, 77777, 0xfffffff1), ~3U);
}

[[maybe_unused]] __global__ void drawTogether(hiprandStateMtgp32 *states, Draws *draws) {
  __shared__ hiprandStateMtgp32 state;
  hiprand_mtgp32_block_copy(states + blockIdx.x, &state);
  draws[blockIdx.x * blockDim.x + threadIdx.x] = drawsOf(&state);
  hiprand_mtgp32_block_copy(&state, states + blockIdx.x);
}

TEST(LaterStates, BlocksShareAStateOfMtgp32) {
#ifdef mtgpdc_params_11213_num
  auto *states = managed<hiprandStateMtgp32>(3);
  auto *constants = managed<mtgp32_kernel_params_t>(1);
  Draws *draws = managed<Draws>(3 * size_t{192});
  OK(hiprandMakeMTGP32Constants(mtgp32dc_params_fast_11213, constants));
  OK(hiprandMakeMTGP32KernelState(states, mtgp32dc_params_fast_11213, constants, 3, 0x123456789));
  for (int launch = 0; launch < 2; ++launch) drawTogether<<<3, 192>>>(states, draws);
  OK(hipDeviceSynchronize());
  EXPECT_EQ(std::tuple(draws[0].first, draws[196].first, draws[574].first), std::tuple(899121U, 268251U, 255937U));
#else
  GTEST_SKIP() << "this build lacks the parameters from librocrand-dev";
#endif
}

} // namespace
