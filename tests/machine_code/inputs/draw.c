// Prints a digest of each generator's integers.
#include <rocrand/rocrand.h>

#include <stdio.h>

int main(void) {
  enum { count = 300000 };
  unsigned *numbers = NULL;
  if (hipMallocManaged((void **)&numbers, count * sizeof *numbers, hipMemAttachGlobal) != hipSuccess) return 1;
  const rocrand_rng_type types[] = {ROCRAND_RNG_PSEUDO_XORWOW, ROCRAND_RNG_PSEUDO_MRG32K3A,
                                    ROCRAND_RNG_PSEUDO_PHILOX4_32_10, ROCRAND_RNG_QUASI_SOBOL32,
                                    ROCRAND_RNG_PSEUDO_MTGP32};
  for (size_t type = 0; type < sizeof types / sizeof *types; ++type) {
    rocrand_generator generator;
    if (rocrand_create_generator(&generator, types[type]) != ROCRAND_STATUS_SUCCESS) return 1;
    if (rocrand_generate(generator, numbers, count) != ROCRAND_STATUS_SUCCESS || hipDeviceSynchronize() != hipSuccess)
      return 1;
    unsigned long long digest = 0;
    for (size_t index = 0; index < count; ++index) digest = digest * 1000003 + numbers[index];
    printf("generator %d: %llx\n", types[type], digest);
  }
  int version = 0;
  return rocrand_get_version(&version) != ROCRAND_STATUS_SUCCESS || fprintf(stderr, "version %d\n", version) < 0;
}
