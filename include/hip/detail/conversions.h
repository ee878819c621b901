// The intrinsics that cast or name a rounding mode: __float_as_int, __float2int_rn, __fadd_rd and the rest.
#pragma once

#include <hip/detail/rounding.h>

#define HIPTIDE_CONVERSION(suffix, mode, name, Target, Source, convert)                                                \
  HIPTIDE_DEVICE Target name##suffix(Source value) { return hiptide_detail::convert(value, mode); }

#define HIPTIDE_TO_INTEGER(name, Target, Source)                                                                       \
  HIPTIDE_EACH_ROUNDING(HIPTIDE_CONVERSION, name, Target, Source, toInteger<Target>)
#define HIPTIDE_FROM_INTEGER(name, Target, Source)                                                                     \
  HIPTIDE_EACH_ROUNDING(HIPTIDE_CONVERSION, name, Target, Source, fromInteger<Target>)

HIPTIDE_TO_INTEGER(__float2int, int, float)
HIPTIDE_TO_INTEGER(__float2uint, unsigned, float)
HIPTIDE_TO_INTEGER(__float2ll, long long, float)
HIPTIDE_TO_INTEGER(__float2ull, unsigned long long, float)
HIPTIDE_TO_INTEGER(__double2int, int, double)
HIPTIDE_TO_INTEGER(__double2uint, unsigned, double)
HIPTIDE_TO_INTEGER(__double2ll, long long, double)
HIPTIDE_TO_INTEGER(__double2ull, unsigned long long, double)
HIPTIDE_FROM_INTEGER(__int2float, float, int)
HIPTIDE_FROM_INTEGER(__uint2float, float, unsigned)
HIPTIDE_FROM_INTEGER(__ll2float, float, long long)
HIPTIDE_FROM_INTEGER(__ull2float, float, unsigned long long)
HIPTIDE_FROM_INTEGER(__ll2double, double, long long)
HIPTIDE_FROM_INTEGER(__ull2double, double, unsigned long long)
HIPTIDE_EACH_ROUNDING(HIPTIDE_CONVERSION, __double2float, float, double, narrowToFloat)

#undef HIPTIDE_FROM_INTEGER
#undef HIPTIDE_TO_INTEGER
#undef HIPTIDE_CONVERSION

HIPTIDE_DEVICE double __int2double_rn(int value) { return value; }
HIPTIDE_DEVICE double __uint2double_rn(unsigned value) { return value; }

HIPTIDE_DEVICE int __float_as_int(float value) { return __builtin_bit_cast(int, value); }
HIPTIDE_DEVICE unsigned __float_as_uint(float value) { return __builtin_bit_cast(unsigned, value); }
HIPTIDE_DEVICE float __int_as_float(int bits) { return __builtin_bit_cast(float, bits); }
HIPTIDE_DEVICE float __uint_as_float(unsigned bits) { return __builtin_bit_cast(float, bits); }
HIPTIDE_DEVICE long long __double_as_longlong(double value) { return __builtin_bit_cast(long long, value); }
HIPTIDE_DEVICE double __longlong_as_double(long long bits) { return __builtin_bit_cast(double, bits); }

HIPTIDE_DEVICE int __double2hiint(double value) { return static_cast<int>(hiptide_detail::bitsOf(value) >> 32); }
HIPTIDE_DEVICE int __double2loint(double value) { return static_cast<int>(hiptide_detail::bitsOf(value)); }
HIPTIDE_DEVICE double __hiloint2double(int high, int low) {
  return __builtin_bit_cast(double, hiptide_detail::joinWords(static_cast<unsigned>(high), static_cast<unsigned>(low)));
}

// Arithmetic rounded down, up and to zero. Clang declares it only on request, so programs define stand-ins, which win.
#ifndef OCML_BASIC_ROUNDED_OPERATIONS
#define HIPTIDE_ROUNDED(name, function, Float, parameters, ...)                                                        \
  template <class = void> HIPTIDE_DEVICE Float(name) parameters { return function(__VA_ARGS__); }
#define HIPTIDE_DIRECTED(name, operation, type, ...)                                                                   \
  HIPTIDE_ROUNDED(name##_rd, __ocml_##operation##_rtn_##type, __VA_ARGS__)                                             \
  HIPTIDE_ROUNDED(name##_ru, __ocml_##operation##_rtp_##type, __VA_ARGS__)                                             \
  HIPTIDE_ROUNDED(name##_rz, __ocml_##operation##_rtz_##type, __VA_ARGS__)
#define HIPTIDE_DIRECTED_ARITHMETIC(prefix, fmaName, type, Float)                                                      \
  HIPTIDE_DIRECTED(prefix##add, add, type, Float, (Float lhs, Float rhs), lhs, rhs)                                    \
  HIPTIDE_DIRECTED(prefix##sub, sub, type, Float, (Float lhs, Float rhs), lhs, rhs)                                    \
  HIPTIDE_DIRECTED(prefix##mul, mul, type, Float, (Float lhs, Float rhs), lhs, rhs)                                    \
  HIPTIDE_DIRECTED(prefix##div, div, type, Float, (Float lhs, Float rhs), lhs, rhs)                                    \
  HIPTIDE_DIRECTED(prefix##rcp, div, type, Float, (Float value), 1, value)                                             \
  HIPTIDE_DIRECTED(prefix##sqrt, sqrt, type, Float, (Float value), value)                                              \
  HIPTIDE_DIRECTED(fmaName, fma, type, Float, (Float lhs, Float rhs, Float addend), lhs, rhs, addend)
HIPTIDE_DIRECTED_ARITHMETIC(__f, __fmaf, f32, float)
HIPTIDE_DIRECTED_ARITHMETIC(__d, __fma, f64, double)
#undef HIPTIDE_DIRECTED_ARITHMETIC
#undef HIPTIDE_DIRECTED
#undef HIPTIDE_ROUNDED
#endif
