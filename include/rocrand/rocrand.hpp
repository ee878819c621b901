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
  static constexpr Type mrg32k3a = ROCRAND_RNG_PSEUDO_MRG32K3A;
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

HIPTIDE_RAND_PSEUDO_ENGINE(Rocrand, xorwow, ROCRAND_RNG_PSEUDO_XORWOW, ROCRAND_XORWOW_DEFAULT_SEED)
HIPTIDE_RAND_PSEUDO_ENGINE(Rocrand, mrg32k3a, ROCRAND_RNG_PSEUDO_MRG32K3A, ROCRAND_MRG32K3A_DEFAULT_SEED)
HIPTIDE_RAND_PSEUDO_ENGINE(Rocrand, philox4x32_10, ROCRAND_RNG_PSEUDO_PHILOX4_32_10, ROCRAND_PHILOX4x32_DEFAULT_SEED)
HIPTIDE_RAND_QUASI_ENGINE(Rocrand, sobol32, ROCRAND_RNG_QUASI_SOBOL32, unsigned)
HIPTIDE_RAND_QUASI_ENGINE(Rocrand, scrambled_sobol32, ROCRAND_RNG_QUASI_SCRAMBLED_SOBOL32, unsigned)
HIPTIDE_RAND_QUASI_ENGINE(Rocrand, sobol64, ROCRAND_RNG_QUASI_SOBOL64, unsigned long long)
HIPTIDE_RAND_QUASI_ENGINE(Rocrand, scrambled_sobol64, ROCRAND_RNG_QUASI_SCRAMBLED_SOBOL64, unsigned long long)
using default_random_engine = xorwow;

inline int version() {
  int number = 0;
  (void)rocrand_get_version(&number);
  return number;
}

} // namespace rocrand_cpp
