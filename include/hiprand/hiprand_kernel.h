// hipRAND's device API: rocRAND's under other names.
#pragma once

#include <hiprand/hiprand.h>
#include <rocrand/rocrand_kernel.h>

#define HIPRAND_XORWOW_DEFAULT_SEED ROCRAND_XORWOW_DEFAULT_SEED
#define HIPRAND_MRG32K3A_DEFAULT_SEED ROCRAND_MRG32K3A_DEFAULT_SEED
#define HIPRAND_PHILOX4x32_DEFAULT_SEED ROCRAND_PHILOX4x32_DEFAULT_SEED

struct hiprandStateXORWOW : rocrand_state_xorwow {};
struct hiprandStatePhilox4_32_10 : rocrand_state_philox4x32_10 {};
struct hiprandStateMRG32k3a : rocrand_state_mrg32k3a {};
struct hiprandStateMtgp32 : rocrand_state_mtgp32 {};
struct hiprandStateSobol32 : rocrand_state_sobol32 {};
struct hiprandStateSobol64 : rocrand_state_sobol64 {};
struct hiprandStateScrambledSobol32 : rocrand_state_scrambled_sobol32 {};
struct hiprandStateScrambledSobol64 : rocrand_state_scrambled_sobol64 {};

typedef hiprandStateXORWOW hiprandState, hiprandState_t, hiprandStateXORWOW_t;
typedef hiprandStatePhilox4_32_10 hiprandStatePhilox4_32_10_t;
typedef hiprandStateMRG32k3a hiprandStateMRG32k3a_t;
typedef hiprandStateMtgp32 hiprandStateMtgp32_t;
typedef mtgp32_params mtgp32_kernel_params, mtgp32_kernel_params_t;
typedef mtgp32_fast_params mtgp32_fast_param_t;
typedef hiprandStateSobol32 hiprandStateSobol32_t;
typedef hiprandStateSobol64 hiprandStateSobol64_t;
typedef hiprandStateScrambledSobol32 hiprandStateScrambledSobol32_t;
typedef hiprandStateScrambledSobol64 hiprandStateScrambledSobol64_t;

#define HIPTIDE_RAND_ALIAS(name, original)                                                                             \
  template <class... Arguments>                                                                                        \
  HIPTIDE_RAND_FUNCTION auto name(Arguments... arguments) -> decltype(original(arguments...)) {                        \
    return original(arguments...);                                                                                     \
  }

HIPTIDE_RAND_ALIAS(hiprand_init, rocrand_init)
HIPTIDE_RAND_ALIAS(hiprand_mtgp32_block_copy, rocrand_mtgp32_block_copy)
HIPTIDE_RAND_ALIAS(hiprand_mtgp32_set_params, rocrand_mtgp32_set_params)
HIPTIDE_RAND_ALIAS(hiprand, rocrand)
HIPTIDE_RAND_ALIAS(hiprand4, rocrand4)
HIPTIDE_RAND_ALIAS(hiprand_uniform, rocrand_uniform)
HIPTIDE_RAND_ALIAS(hiprand_uniform2, rocrand_uniform2)
HIPTIDE_RAND_ALIAS(hiprand_uniform4, rocrand_uniform4)
HIPTIDE_RAND_ALIAS(hiprand_uniform_double, rocrand_uniform_double)
HIPTIDE_RAND_ALIAS(hiprand_uniform2_double, rocrand_uniform_double2)
HIPTIDE_RAND_ALIAS(hiprand_uniform4_double, rocrand_uniform_double4)
HIPTIDE_RAND_ALIAS(hiprand_normal, rocrand_normal)
HIPTIDE_RAND_ALIAS(hiprand_normal2, rocrand_normal2)
HIPTIDE_RAND_ALIAS(hiprand_normal4, rocrand_normal4)
HIPTIDE_RAND_ALIAS(hiprand_normal_double, rocrand_normal_double)
HIPTIDE_RAND_ALIAS(hiprand_normal2_double, rocrand_normal_double2)
HIPTIDE_RAND_ALIAS(hiprand_normal4_double, rocrand_normal_double4)
HIPTIDE_RAND_ALIAS(hiprand_log_normal, rocrand_log_normal)
HIPTIDE_RAND_ALIAS(hiprand_log_normal2, rocrand_log_normal2)
HIPTIDE_RAND_ALIAS(hiprand_log_normal4, rocrand_log_normal4)
HIPTIDE_RAND_ALIAS(hiprand_log_normal_double, rocrand_log_normal_double)
HIPTIDE_RAND_ALIAS(hiprand_log_normal2_double, rocrand_log_normal_double2)
HIPTIDE_RAND_ALIAS(hiprand_log_normal4_double, rocrand_log_normal_double4)
HIPTIDE_RAND_ALIAS(hiprand_poisson, rocrand_poisson)
HIPTIDE_RAND_ALIAS(hiprand_poisson4, rocrand_poisson4)
HIPTIDE_RAND_ALIAS(hiprand_discrete, rocrand_discrete)
HIPTIDE_RAND_ALIAS(hiprand_discrete4, rocrand_discrete4)
HIPTIDE_RAND_ALIAS(hiprand_long_long, rocrand)

#undef HIPTIDE_RAND_ALIAS
