// A table of probabilities in device memory.
#pragma once

typedef struct rocrand_discrete_distribution_st {
  unsigned size;
  unsigned offset; // The first value.
  double *cdf;
} *rocrand_discrete_distribution;
