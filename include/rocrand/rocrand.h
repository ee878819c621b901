// rocRAND's host API, which fills arrays with random numbers. docs/random-numbers.md describes it.
#ifndef ROCRAND_H_
#define ROCRAND_H_

#include <hip/hip_runtime_api.h>
#include <hip/hip_vector_types.h>
#include <rocrand/rocrand_discrete_types.h>
#include <rocrand/rocrand_version.h>
#ifdef __cplusplus
#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>
#endif

#define ROCRAND_DEFAULT_MAX_BLOCK_SIZE 256
#define ROCRAND_XORWOW_DEFAULT_SEED 0ULL
#define ROCRAND_MRG32K3A_DEFAULT_SEED 12345ULL
#define ROCRAND_MRG31K3P_DEFAULT_SEED 12345ULL
#define ROCRAND_LFSR113_DEFAULT_SEED_X 2
#define ROCRAND_LFSR113_DEFAULT_SEED_Y 8
#define ROCRAND_LFSR113_DEFAULT_SEED_Z 16
#define ROCRAND_LFSR113_DEFAULT_SEED_W 128
#define ROCRAND_PHILOX4x32_DEFAULT_SEED 0xdeadbeefdeadbeefULL

typedef struct rocrand_generator_base_type *rocrand_generator;

typedef enum rocrand_status {
  ROCRAND_STATUS_SUCCESS = 0,
  ROCRAND_STATUS_VERSION_MISMATCH = 100,
  ROCRAND_STATUS_NOT_CREATED = 101,
  ROCRAND_STATUS_ALLOCATION_FAILED = 102,
  ROCRAND_STATUS_TYPE_ERROR = 103,
  ROCRAND_STATUS_OUT_OF_RANGE = 104,
  ROCRAND_STATUS_LENGTH_NOT_MULTIPLE = 105,
  ROCRAND_STATUS_DOUBLE_PRECISION_REQUIRED = 106,
  ROCRAND_STATUS_LAUNCH_FAILURE = 107,
  ROCRAND_STATUS_INTERNAL_ERROR = 108
} rocrand_status;

typedef enum rocrand_rng_type {
  ROCRAND_RNG_PSEUDO_DEFAULT = 400,
  ROCRAND_RNG_PSEUDO_XORWOW = 401,
  ROCRAND_RNG_PSEUDO_MRG32K3A = 402,
  ROCRAND_RNG_PSEUDO_MTGP32 = 403,
  ROCRAND_RNG_PSEUDO_PHILOX4_32_10 = 404,
  ROCRAND_RNG_PSEUDO_MRG31K3P = 405,
  ROCRAND_RNG_PSEUDO_LFSR113 = 406,
  ROCRAND_RNG_PSEUDO_MT19937 = 407,
  ROCRAND_RNG_PSEUDO_THREEFRY2_32_20 = 408,
  ROCRAND_RNG_PSEUDO_THREEFRY2_64_20 = 409,
  ROCRAND_RNG_PSEUDO_THREEFRY4_32_20 = 410,
  ROCRAND_RNG_PSEUDO_THREEFRY4_64_20 = 411,
  ROCRAND_RNG_QUASI_DEFAULT = 500,
  ROCRAND_RNG_QUASI_SOBOL32 = 501,
  ROCRAND_RNG_QUASI_SCRAMBLED_SOBOL32 = 502,
  ROCRAND_RNG_QUASI_SOBOL64 = 504,
  ROCRAND_RNG_QUASI_SCRAMBLED_SOBOL64 = 505
} rocrand_rng_type;

typedef enum rocrand_ordering {
  ROCRAND_ORDERING_PSEUDO_BEST = 100,
  ROCRAND_ORDERING_PSEUDO_DEFAULT = 101,
  ROCRAND_ORDERING_PSEUDO_SEEDED = 102,
  ROCRAND_ORDERING_PSEUDO_LEGACY = 103,
  ROCRAND_ORDERING_PSEUDO_DYNAMIC = 104,
  ROCRAND_ORDERING_QUASI_DEFAULT = 201
} rocrand_ordering;

typedef enum rocrand_direction_vector_set {
  ROCRAND_DIRECTION_VECTORS_32_JOEKUO6 = 101,
  ROCRAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6 = 102,
  ROCRAND_DIRECTION_VECTORS_64_JOEKUO6 = 103,
  ROCRAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6 = 104
} rocrand_direction_vector_set;

#pragma GCC visibility push(default)
#ifdef __cplusplus
extern "C" {
#endif

rocrand_status rocrand_create_generator(rocrand_generator *generator, rocrand_rng_type type);
// These two fill host memory before they return. The first waits for its stream.
rocrand_status rocrand_create_generator_host(rocrand_generator *generator, rocrand_rng_type type);
rocrand_status rocrand_create_generator_host_blocking(rocrand_generator *generator, rocrand_rng_type type);
rocrand_status rocrand_destroy_generator(rocrand_generator generator);
rocrand_status rocrand_initialize_generator(rocrand_generator generator);
rocrand_status rocrand_set_stream(rocrand_generator generator, hipStream_t stream);
rocrand_status rocrand_set_seed(rocrand_generator generator, unsigned long long seed);
// For LFSR113 alone.
rocrand_status rocrand_set_seed_uint4(rocrand_generator generator, uint4 seed);
rocrand_status rocrand_set_offset(rocrand_generator generator, unsigned long long offset);
rocrand_status rocrand_set_ordering(rocrand_generator generator, rocrand_ordering ordering);
rocrand_status rocrand_set_quasi_random_generator_dimensions(rocrand_generator generator, unsigned dimensions);

rocrand_status rocrand_generate(rocrand_generator generator, unsigned *output, size_t count);
rocrand_status rocrand_generate_char(rocrand_generator generator, unsigned char *output, size_t count);
rocrand_status rocrand_generate_short(rocrand_generator generator, unsigned short *output, size_t count);
rocrand_status rocrand_generate_long_long(rocrand_generator generator, unsigned long long *output, size_t count);
rocrand_status rocrand_generate_uniform(rocrand_generator generator, float *output, size_t count);
rocrand_status rocrand_generate_uniform_double(rocrand_generator generator, double *output, size_t count);
rocrand_status rocrand_generate_normal(rocrand_generator generator, float *output, size_t count, float mean,
                                       float stddev);
rocrand_status rocrand_generate_normal_double(rocrand_generator generator, double *output, size_t count, double mean,
                                              double stddev);
rocrand_status rocrand_generate_log_normal(rocrand_generator generator, float *output, size_t count, float mean,
                                           float stddev);
rocrand_status rocrand_generate_log_normal_double(rocrand_generator generator, double *output, size_t count,
                                                  double mean, double stddev);
rocrand_status rocrand_generate_poisson(rocrand_generator generator, unsigned *output, size_t count, double lambda);
#ifdef __cplusplus
rocrand_status rocrand_generate_uniform_half(rocrand_generator generator, __half *output, size_t count);
rocrand_status rocrand_generate_normal_half(rocrand_generator generator, __half *output, size_t count, __half mean,
                                            __half stddev);
rocrand_status rocrand_generate_log_normal_half(rocrand_generator generator, __half *output, size_t count, __half mean,
                                                __half stddev);
#endif

rocrand_status rocrand_create_poisson_distribution(double lambda, rocrand_discrete_distribution *distribution);
rocrand_status rocrand_create_discrete_distribution(const double *weights, unsigned size, unsigned offset,
                                                    rocrand_discrete_distribution *distribution);
rocrand_status rocrand_destroy_discrete_distribution(rocrand_discrete_distribution distribution);

// Tables in host memory, for 20,000 dimensions.
rocrand_status rocrand_get_direction_vectors32(const unsigned **vectors, rocrand_direction_vector_set set);
rocrand_status rocrand_get_direction_vectors64(const unsigned long long **vectors, rocrand_direction_vector_set set);
rocrand_status rocrand_get_scramble_constants32(const unsigned **constants);
rocrand_status rocrand_get_scramble_constants64(const unsigned long long **constants);

rocrand_status rocrand_get_version(int *version);

#ifdef __cplusplus
}
#endif
#pragma GCC visibility pop

#endif
