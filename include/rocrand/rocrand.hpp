// rocRAND's host API as C++ classes, which throw `rocrand_cpp::error`.
#pragma once

#include <rocrand/detail/wrapped_distributions.h>
#include <rocrand/rocrand_kernel.h>

#include <random>

namespace hiptide_rand {
namespace wrappers {

struct Rocrand {
  using Status = rocrand_status;
  using Type = rocrand_rng_type;
  using Ordering = rocrand_ordering;
  static constexpr Status launchFailure = ROCRAND_STATUS_LAUNCH_FAILURE;
  static constexpr bool isMrg(Type type) {
    return type == ROCRAND_RNG_PSEUDO_MRG32K3A || type == ROCRAND_RNG_PSEUDO_MRG31K3P;
  }
  static const char *name() { return "rocRAND"; }

  HIPTIDE_RAND_CALLS(create, rocrand_create_generator)
  HIPTIDE_RAND_CALLS(destroy, rocrand_destroy_generator)
  HIPTIDE_RAND_CALLS(setStream, rocrand_set_stream)
  HIPTIDE_RAND_CALLS(setOrdering, rocrand_set_ordering)
  HIPTIDE_RAND_CALLS(setOffset, rocrand_set_offset)
  HIPTIDE_RAND_CALLS(setSeed, rocrand_set_seed)
  HIPTIDE_RAND_CALLS(setDimensions, rocrand_set_quasi_random_generator_dimensions)
  HIPTIDE_RAND_GENERATES(UniformTag, unsigned char, rocrand_generate_char)
  HIPTIDE_RAND_GENERATES(UniformTag, unsigned short, rocrand_generate_short)
  HIPTIDE_RAND_GENERATES(UniformTag, unsigned, rocrand_generate)
  HIPTIDE_RAND_GENERATES(UniformTag, unsigned long long, rocrand_generate_long_long)
  HIPTIDE_RAND_GENERATES(UniformTag, __half, rocrand_generate_uniform_half)
  HIPTIDE_RAND_GENERATES(UniformTag, float, rocrand_generate_uniform)
  HIPTIDE_RAND_GENERATES(UniformTag, double, rocrand_generate_uniform_double)
  HIPTIDE_RAND_GENERATES(NormalTag, __half, rocrand_generate_normal_half)
  HIPTIDE_RAND_GENERATES(NormalTag, float, rocrand_generate_normal)
  HIPTIDE_RAND_GENERATES(NormalTag, double, rocrand_generate_normal_double)
  HIPTIDE_RAND_GENERATES(LogNormalTag, __half, rocrand_generate_log_normal_half)
  HIPTIDE_RAND_GENERATES(LogNormalTag, float, rocrand_generate_log_normal)
  HIPTIDE_RAND_GENERATES(LogNormalTag, double, rocrand_generate_log_normal_double)
  HIPTIDE_RAND_GENERATES(PoissonTag, unsigned, rocrand_generate_poisson)
};

} // namespace wrappers
} // namespace hiptide_rand

namespace rocrand_cpp {

using namespace hiptide_rand::wrappers::distributions;
using error = hiptide_rand::wrappers::Error<hiptide_rand::wrappers::Rocrand>;
using random_device = std::random_device;

HIPTIDE_RAND_PSEUDO_ENGINE(Rocrand, xorwow, ROCRAND_RNG_PSEUDO_XORWOW, unsigned, ROCRAND_XORWOW_DEFAULT_SEED)
HIPTIDE_RAND_PSEUDO_ENGINE(Rocrand, mrg32k3a, ROCRAND_RNG_PSEUDO_MRG32K3A, unsigned, ROCRAND_MRG32K3A_DEFAULT_SEED)
HIPTIDE_RAND_PSEUDO_ENGINE(Rocrand, philox4x32_10, ROCRAND_RNG_PSEUDO_PHILOX4_32_10, unsigned,
                           ROCRAND_PHILOX4x32_DEFAULT_SEED)
HIPTIDE_RAND_PSEUDO_ENGINE(Rocrand, mtgp32, ROCRAND_RNG_PSEUDO_MTGP32, unsigned, 0)
HIPTIDE_RAND_PSEUDO_ENGINE(Rocrand, mt19937, ROCRAND_RNG_PSEUDO_MT19937, unsigned, 0)
HIPTIDE_RAND_PSEUDO_ENGINE(Rocrand, mrg31k3p, ROCRAND_RNG_PSEUDO_MRG31K3P, unsigned, ROCRAND_MRG31K3P_DEFAULT_SEED)
HIPTIDE_RAND_PSEUDO_ENGINE(Rocrand, threefry2x32_20, ROCRAND_RNG_PSEUDO_THREEFRY2_32_20, unsigned, 0)
HIPTIDE_RAND_PSEUDO_ENGINE(Rocrand, threefry2x64_20, ROCRAND_RNG_PSEUDO_THREEFRY2_64_20, unsigned long long, 0)
HIPTIDE_RAND_PSEUDO_ENGINE(Rocrand, threefry4x32_20, ROCRAND_RNG_PSEUDO_THREEFRY4_32_20, unsigned, 0)
HIPTIDE_RAND_PSEUDO_ENGINE(Rocrand, threefry4x64_20, ROCRAND_RNG_PSEUDO_THREEFRY4_64_20, unsigned long long, 0)
HIPTIDE_RAND_QUASI_ENGINE(Rocrand, sobol32, ROCRAND_RNG_QUASI_SOBOL32, unsigned)
HIPTIDE_RAND_QUASI_ENGINE(Rocrand, scrambled_sobol32, ROCRAND_RNG_QUASI_SCRAMBLED_SOBOL32, unsigned)
HIPTIDE_RAND_QUASI_ENGINE(Rocrand, sobol64, ROCRAND_RNG_QUASI_SOBOL64, unsigned long long)
HIPTIDE_RAND_QUASI_ENGINE(Rocrand, scrambled_sobol64, ROCRAND_RNG_QUASI_SCRAMBLED_SOBOL64, unsigned long long)
using threefry2x32 = threefry2x32_20;
using threefry2x64 = threefry2x64_20;
using threefry4x32 = threefry4x32_20;
using threefry4x64 = threefry4x64_20;
using default_random_engine = xorwow;

template <unsigned X = ROCRAND_LFSR113_DEFAULT_SEED_X, unsigned Y = ROCRAND_LFSR113_DEFAULT_SEED_Y,
          unsigned Z = ROCRAND_LFSR113_DEFAULT_SEED_Z, unsigned W = ROCRAND_LFSR113_DEFAULT_SEED_W>
class lfsr113_engine
    : public hiptide_rand::wrappers::Engine<hiptide_rand::wrappers::Rocrand, ROCRAND_RNG_PSEUDO_LFSR113, unsigned> {
public:
  using seed_type = uint4;
  static constexpr seed_type default_seed{X, Y, Z, W};

  lfsr113_engine(rocrand_generator &generator) : Engine(generator) {}
  lfsr113_engine(seed_type firstSeed = {X, Y, Z, W}, order_type ordering = ROCRAND_ORDERING_PSEUDO_DEFAULT) {
    seed(firstSeed);
    order(ordering);
  }

  void seed(unsigned long long value) { check(rocrand_set_seed(handle, value)); }
  void seed(seed_type value) { check(rocrand_set_seed_uint4(handle, value)); }
};
#if __cplusplus < 201703L
template <unsigned X, unsigned Y, unsigned Z, unsigned W> constexpr uint4 lfsr113_engine<X, Y, Z, W>::default_seed;
#endif
using lfsr113 = lfsr113_engine<>;

inline int version() {
  int number = 0;
  (void)rocrand_get_version(&number);
  return number;
}

} // namespace rocrand_cpp
