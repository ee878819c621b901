// hipRAND's host API as C++ classes, which throw `hiprand_cpp::error`.
#pragma once

#include <hiprand/hiprand_kernel.h>
#include <rocrand/detail/wrapped_distributions.h>

#include <random>

namespace hiptide_rand {
namespace wrappers {

struct Hiprand {
  using Status = hiprandStatus_t;
  using Type = hiprandRngType_t;
  using Ordering = hiprandOrdering_t;
  static constexpr Status launchFailure = HIPRAND_STATUS_LAUNCH_FAILURE;
  static constexpr bool isMrg(Type type) { return type == HIPRAND_RNG_PSEUDO_MRG32K3A; }
  static const char *name() { return "hipRAND"; }

  HIPTIDE_RAND_CALLS(create, hiprandCreateGenerator)
  HIPTIDE_RAND_CALLS(destroy, hiprandDestroyGenerator)
  HIPTIDE_RAND_CALLS(setStream, hiprandSetStream)
  HIPTIDE_RAND_CALLS(setOrdering, hiprandSetGeneratorOrdering)
  HIPTIDE_RAND_CALLS(setOffset, hiprandSetGeneratorOffset)
  HIPTIDE_RAND_CALLS(setSeed, hiprandSetPseudoRandomGeneratorSeed)
  HIPTIDE_RAND_CALLS(setDimensions, hiprandSetQuasiRandomGeneratorDimensions)
  HIPTIDE_RAND_GENERATES(UniformTag, unsigned char, hiprandGenerateChar)
  HIPTIDE_RAND_GENERATES(UniformTag, unsigned short, hiprandGenerateShort)
  HIPTIDE_RAND_GENERATES(UniformTag, unsigned, hiprandGenerate)
  HIPTIDE_RAND_GENERATES(UniformTag, unsigned long long, hiprandGenerateLongLong)
  HIPTIDE_RAND_GENERATES(UniformTag, __half, hiprandGenerateUniformHalf)
  HIPTIDE_RAND_GENERATES(UniformTag, float, hiprandGenerateUniform)
  HIPTIDE_RAND_GENERATES(UniformTag, double, hiprandGenerateUniformDouble)
  HIPTIDE_RAND_GENERATES(NormalTag, __half, hiprandGenerateNormalHalf)
  HIPTIDE_RAND_GENERATES(NormalTag, float, hiprandGenerateNormal)
  HIPTIDE_RAND_GENERATES(NormalTag, double, hiprandGenerateNormalDouble)
  HIPTIDE_RAND_GENERATES(LogNormalTag, __half, hiprandGenerateLogNormalHalf)
  HIPTIDE_RAND_GENERATES(LogNormalTag, float, hiprandGenerateLogNormal)
  HIPTIDE_RAND_GENERATES(LogNormalTag, double, hiprandGenerateLogNormalDouble)
  HIPTIDE_RAND_GENERATES(PoissonTag, unsigned, hiprandGeneratePoisson)
};

} // namespace wrappers
} // namespace hiptide_rand

namespace hiprand_cpp {

using namespace hiptide_rand::wrappers::distributions;
using error = hiptide_rand::wrappers::Error<hiptide_rand::wrappers::Hiprand>;
using random_device = std::random_device;

HIPTIDE_RAND_PSEUDO_ENGINE(Hiprand, xorwow, HIPRAND_RNG_PSEUDO_XORWOW, unsigned, HIPRAND_XORWOW_DEFAULT_SEED)
HIPTIDE_RAND_PSEUDO_ENGINE(Hiprand, mrg32k3a, HIPRAND_RNG_PSEUDO_MRG32K3A, unsigned, HIPRAND_MRG32K3A_DEFAULT_SEED)
HIPTIDE_RAND_PSEUDO_ENGINE(Hiprand, philox4x32_10, HIPRAND_RNG_PSEUDO_PHILOX4_32_10, unsigned,
                           HIPRAND_PHILOX4x32_DEFAULT_SEED)
HIPTIDE_RAND_PSEUDO_ENGINE(Hiprand, mtgp32, HIPRAND_RNG_PSEUDO_MTGP32, unsigned, 0)
HIPTIDE_RAND_PSEUDO_ENGINE(Hiprand, mt19937, HIPRAND_RNG_PSEUDO_MT19937, unsigned, 0)
HIPTIDE_RAND_QUASI_ENGINE(Hiprand, sobol32, HIPRAND_RNG_QUASI_SOBOL32, unsigned)
HIPTIDE_RAND_QUASI_ENGINE(Hiprand, scrambled_sobol32, HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL32, unsigned)
HIPTIDE_RAND_QUASI_ENGINE(Hiprand, sobol64, HIPRAND_RNG_QUASI_SOBOL64, unsigned long long)
HIPTIDE_RAND_QUASI_ENGINE(Hiprand, scrambled_sobol64, HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL64, unsigned long long)
using default_random_engine = xorwow;

inline int version() {
  int number = 0;
  (void)hiprandGetVersion(&number);
  return number;
}

} // namespace hiprand_cpp
