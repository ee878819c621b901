// Counts the failed checks of a test program, which runs on any device.
#pragma once

#include <omp.h>
#include <stdio.h>

static int failures;

#define EXPECT_EQ(actual, expected)                                                                                    \
  do {                                                                                                                 \
    const double got = (double)(actual);                                                                               \
    const double wanted = (double)(expected);                                                                          \
    if (got != wanted && failures++ < 20) printf("line %d: %s is %g, not %g\n", __LINE__, #actual, got, wanted);       \
  } while (0)

static int verdict(void) {
  puts(failures == 0 ? "passed" : "failed");
  return failures != 0;
}
