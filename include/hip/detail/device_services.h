// The C library's functions that work in a kernel, the clocks, and __ldg. Clang supplies malloc, free, new and delete.
#pragma once

#include <hip/detail/host_services.h>
#include <hip/hip_vector_types.h>

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

extern "C" {

__device__ int printf(const char *format, ...);

__attribute__((noreturn)) HIPTIDE_DEVICE void abort() { __builtin_trap(); }

__attribute__((noreturn)) HIPTIDE_DEVICE void __assert_fail(const char *expression, const char *file, unsigned line,
                                                            const char * /*function*/) {
  hiptide_detail::failAssertion(expression, file, line);
}
}

static HIPTIDE_DEVICE void *memcpy(void *target, const void *source, size_t bytes) {
  return __builtin_memcpy(target, source, bytes);
}
static HIPTIDE_DEVICE void *memset(void *target, int byte, size_t bytes) {
  return __builtin_memset(target, byte, bytes);
}

HIPTIDE_DEVICE long long clock64() { return static_cast<long long>(hiptide_detail::waveClock()); }
HIPTIDE_DEVICE long long clock() { return clock64(); }
HIPTIDE_DEVICE long long wall_clock64() { return clock64(); }
HIPTIDE_DEVICE long long __clock64() { return clock64(); }
HIPTIDE_DEVICE long long __clock() { return clock64(); }

// A using-declaration names only the overloads before it, and the standard headers may have been read already.
namespace std {
using ::abort;
using ::memcpy;
using ::memset;
using ::printf;
} // namespace std

// Overloads, because programs define a general template of this name.
#define HIPTIDE_LDG(Value)                                                                                             \
  HIPTIDE_DEVICE Value __ldg(const Value *address) { return *address; }
HIPTIDE_LDG(char)
HIPTIDE_LDG(signed char)
HIPTIDE_LDG(unsigned char)
HIPTIDE_LDG(short)
HIPTIDE_LDG(unsigned short)
HIPTIDE_LDG(int)
HIPTIDE_LDG(unsigned)
HIPTIDE_LDG(long)
HIPTIDE_LDG(unsigned long)
HIPTIDE_LDG(long long)
HIPTIDE_LDG(unsigned long long)
HIPTIDE_LDG(float)
HIPTIDE_LDG(double)
#undef HIPTIDE_LDG

template <class Scalar, unsigned Rank>
HIPTIDE_DEVICE HIP_vector_type<Scalar, Rank> __ldg(const HIP_vector_type<Scalar, Rank> *address) {
  return *address;
}
