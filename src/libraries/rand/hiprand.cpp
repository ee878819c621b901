// hipRAND's host API, in terms of rocRAND's.
#include <hiprand/hiprand.h>

namespace {

hiprandStatus_t translate(rocrand_status status) {
  if (status == ROCRAND_STATUS_LAUNCH_FAILURE) return HIPRAND_STATUS_LAUNCH_FAILURE;
  if (status == ROCRAND_STATUS_INTERNAL_ERROR) return HIPRAND_STATUS_INTERNAL_ERROR;
  return hiprandStatus_t(status);
}

hiprandStatus_t create(decltype(rocrand_create_generator) function, hiprandGenerator_t *generator,
                       hiprandRngType_t type) {
  const auto createAs = [&](rocrand_rng_type same) { return translate(function(generator, same)); };
  switch (type) {
  case HIPRAND_RNG_PSEUDO_DEFAULT: return createAs(ROCRAND_RNG_PSEUDO_DEFAULT);
  case HIPRAND_RNG_PSEUDO_XORWOW: return createAs(ROCRAND_RNG_PSEUDO_XORWOW);
  case HIPRAND_RNG_PSEUDO_MRG32K3A: return createAs(ROCRAND_RNG_PSEUDO_MRG32K3A);
  case HIPRAND_RNG_PSEUDO_MTGP32: return createAs(ROCRAND_RNG_PSEUDO_MTGP32);
  case HIPRAND_RNG_PSEUDO_MT19937: return createAs(ROCRAND_RNG_PSEUDO_MT19937);
  case HIPRAND_RNG_PSEUDO_PHILOX4_32_10: return createAs(ROCRAND_RNG_PSEUDO_PHILOX4_32_10);
  case HIPRAND_RNG_QUASI_DEFAULT: return createAs(ROCRAND_RNG_QUASI_DEFAULT);
  case HIPRAND_RNG_QUASI_SOBOL32: return createAs(ROCRAND_RNG_QUASI_SOBOL32);
  case HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL32: return createAs(ROCRAND_RNG_QUASI_SCRAMBLED_SOBOL32);
  case HIPRAND_RNG_QUASI_SOBOL64: return createAs(ROCRAND_RNG_QUASI_SOBOL64);
  case HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL64: return createAs(ROCRAND_RNG_QUASI_SCRAMBLED_SOBOL64);
  default: return HIPRAND_STATUS_TYPE_ERROR;
  }
}

template <class Word, size_t Bits>
hiprandStatus_t getDirections(rocrand_status function(const Word **, rocrand_direction_vector_set),
                              Word (**vectors)[Bits], hiprandDirectionVectorSet_t set) {
  if (!vectors) return HIPRAND_STATUS_OUT_OF_RANGE;
  const Word *table = nullptr;
  const hiprandStatus_t status = translate(function(&table, rocrand_direction_vector_set(set)));
  if (status == HIPRAND_STATUS_SUCCESS) *vectors = reinterpret_cast<Word(*)[Bits]>(const_cast<Word *>(table));
  return status;
}

} // namespace

hiprandStatus_t hiprandCreateGenerator(hiprandGenerator_t *generator, hiprandRngType_t type) {
  return create(rocrand_create_generator, generator, type);
}

hiprandStatus_t hiprandCreateGeneratorHost(hiprandGenerator_t *generator, hiprandRngType_t type) {
  return create(rocrand_create_generator_host_blocking, generator, type);
}

hiprandStatus_t hiprandSetGeneratorOrdering(hiprandGenerator_t generator, hiprandOrdering_t ordering) {
  return translate(rocrand_set_ordering(generator, rocrand_ordering(ordering)));
}

hiprandStatus_t hiprandDestroyGenerator(hiprandGenerator_t generator) {
  return translate(rocrand_destroy_generator(generator));
}

hiprandStatus_t hiprandGenerateSeeds(hiprandGenerator_t generator) {
  return translate(rocrand_initialize_generator(generator));
}

hiprandStatus_t hiprandSetStream(hiprandGenerator_t generator, hipStream_t stream) {
  return translate(rocrand_set_stream(generator, stream));
}

hiprandStatus_t hiprandSetPseudoRandomGeneratorSeed(hiprandGenerator_t generator, unsigned long long seed) {
  return translate(rocrand_set_seed(generator, seed));
}

hiprandStatus_t hiprandSetGeneratorOffset(hiprandGenerator_t generator, unsigned long long offset) {
  return translate(rocrand_set_offset(generator, offset));
}

hiprandStatus_t hiprandSetQuasiRandomGeneratorDimensions(hiprandGenerator_t generator, unsigned dimensions) {
  return translate(rocrand_set_quasi_random_generator_dimensions(generator, dimensions));
}

hiprandStatus_t hiprandCreatePoissonDistribution(double lambda, hiprandDiscreteDistribution_t *distribution) {
  return translate(rocrand_create_poisson_distribution(lambda, distribution));
}

hiprandStatus_t hiprandDestroyDistribution(hiprandDiscreteDistribution_t distribution) {
  return translate(rocrand_destroy_discrete_distribution(distribution));
}

hiprandStatus_t hiprandGetScrambleConstants32(const unsigned **constants) {
  return translate(rocrand_get_scramble_constants32(constants));
}

hiprandStatus_t hiprandGetScrambleConstants64(const unsigned long long **constants) {
  return translate(rocrand_get_scramble_constants64(constants));
}

hiprandStatus_t hiprandGenerate(hiprandGenerator_t generator, unsigned *output, size_t count) {
  return translate(rocrand_generate(generator, output, count));
}

hiprandStatus_t hiprandGenerateChar(hiprandGenerator_t generator, unsigned char *output, size_t count) {
  return translate(rocrand_generate_char(generator, output, count));
}

hiprandStatus_t hiprandGenerateShort(hiprandGenerator_t generator, unsigned short *output, size_t count) {
  return translate(rocrand_generate_short(generator, output, count));
}

hiprandStatus_t hiprandGenerateLongLong(hiprandGenerator_t generator, unsigned long long *output, size_t count) {
  return translate(rocrand_generate_long_long(generator, output, count));
}

hiprandStatus_t hiprandGenerateUniform(hiprandGenerator_t generator, float *output, size_t count) {
  return translate(rocrand_generate_uniform(generator, output, count));
}

hiprandStatus_t hiprandGenerateUniformDouble(hiprandGenerator_t generator, double *output, size_t count) {
  return translate(rocrand_generate_uniform_double(generator, output, count));
}

hiprandStatus_t hiprandGenerateUniformHalf(hiprandGenerator_t generator, __half *output, size_t count) {
  return translate(rocrand_generate_uniform_half(generator, output, count));
}

hiprandStatus_t hiprandGenerateNormal(hiprandGenerator_t generator, float *output, size_t count, float mean,
                                      float stddev) {
  return translate(rocrand_generate_normal(generator, output, count, mean, stddev));
}

hiprandStatus_t hiprandGenerateNormalDouble(hiprandGenerator_t generator, double *output, size_t count, double mean,
                                            double stddev) {
  return translate(rocrand_generate_normal_double(generator, output, count, mean, stddev));
}

hiprandStatus_t hiprandGenerateNormalHalf(hiprandGenerator_t generator, __half *output, size_t count, __half mean,
                                          __half stddev) {
  return translate(rocrand_generate_normal_half(generator, output, count, mean, stddev));
}

hiprandStatus_t hiprandGenerateLogNormal(hiprandGenerator_t generator, float *output, size_t count, float mean,
                                         float stddev) {
  return translate(rocrand_generate_log_normal(generator, output, count, mean, stddev));
}

hiprandStatus_t hiprandGenerateLogNormalDouble(hiprandGenerator_t generator, double *output, size_t count, double mean,
                                               double stddev) {
  return translate(rocrand_generate_log_normal_double(generator, output, count, mean, stddev));
}

hiprandStatus_t hiprandGenerateLogNormalHalf(hiprandGenerator_t generator, __half *output, size_t count, __half mean,
                                             __half stddev) {
  return translate(rocrand_generate_log_normal_half(generator, output, count, mean, stddev));
}

hiprandStatus_t hiprandGeneratePoisson(hiprandGenerator_t generator, unsigned *output, size_t count, double lambda) {
  return translate(rocrand_generate_poisson(generator, output, count, lambda));
}

hiprandStatus_t hiprandGetDirectionVectors32(hiprandDirectionVectors32_t **vectors, hiprandDirectionVectorSet_t set) {
  return getDirections(rocrand_get_direction_vectors32, vectors, set);
}

hiprandStatus_t hiprandGetDirectionVectors64(hiprandDirectionVectors64_t **vectors, hiprandDirectionVectorSet_t set) {
  return getDirections(rocrand_get_direction_vectors64, vectors, set);
}

hiprandStatus_t hiprandGetVersion(int *version) {
  if (!version) return HIPRAND_STATUS_OUT_OF_RANGE;
  *version = HIPRAND_VERSION;
  return HIPRAND_STATUS_SUCCESS;
}
