// The functions that we take from libclc, LLVM's OpenCL library. Their C++ names mangle as OpenCL's do.
#pragma once

#define FROM_LIBCLC __attribute__((const))

FROM_LIBCLC float acos(float);
FROM_LIBCLC float asin(float);
FROM_LIBCLC float atanh(float);
FROM_LIBCLC float cbrt(float);
FROM_LIBCLC float expm1(float);
FROM_LIBCLC float fdim(float, float);
FROM_LIBCLC float hypot(float, float);
FROM_LIBCLC float log1p(float);
FROM_LIBCLC float logb(float);
FROM_LIBCLC float nextafter(float, float);

FROM_LIBCLC double acos(double);
FROM_LIBCLC double acosh(double);
FROM_LIBCLC double asin(double);
FROM_LIBCLC double asinh(double);
FROM_LIBCLC double atanh(double);
FROM_LIBCLC double cbrt(double);
FROM_LIBCLC double cos(double);
FROM_LIBCLC double expm1(double);
FROM_LIBCLC double fdim(double, double);
FROM_LIBCLC double hypot(double, double);
FROM_LIBCLC double lgamma(double);
FROM_LIBCLC double log1p(double);
FROM_LIBCLC double logb(double);
FROM_LIBCLC double nextafter(double, double);
FROM_LIBCLC double sin(double);
FROM_LIBCLC double tan(double);
