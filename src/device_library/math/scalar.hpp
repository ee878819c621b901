// What every part of the math library builds on: facts about float and double, and the operations that are single
// instructions on every target.
//
// The compiler inlines these scalar functions into a kernel and vectorizes them with it. So they use no tables (a
// lookup would be a gather), select instead of branching, and keep branches for arguments that are rare.
//
// Unless a comment says otherwise, a polynomial is a minimax fit (Lawson's algorithm on Chebyshev nodes) of the
// function and on the interval named beside it, weighted by its share of the result's relative error. Its coefficients
// were rounded one at a time, lowest first, and the rest fitted again.
#pragma once

#include <stdint.h>

/// Defines a function that kernels can reach.
#define EXPORT extern "C" __attribute__((visibility("default")))
/// The same for one with an out-parameter, which turns into a register only when the function is inlined.
#define EXPORT_INLINE EXPORT __attribute__((always_inline))
#define INLINE inline __attribute__((always_inline))
/// Marks the handler of rare arguments, so that it stays out of the kernel's own code.
#define OUT_OF_LINE __attribute__((noinline))

/// Each defines __ocml_NAME_f32 and __ocml_NAME_f64 as an expression of the parameters, in which T is the type.
#define EXPORT_AS(result, name, parameters, ...)                                                                       \
  namespace single_precision {                                                                                         \
  EXPORT result __ocml_##name##_f32 parameters { return __VA_ARGS__; }                                                 \
  }                                                                                                                    \
  namespace double_precision {                                                                                         \
  EXPORT result __ocml_##name##_f64 parameters { return __VA_ARGS__; }                                                 \
  }
#define EXPORT_UNARY(name, ...) EXPORT_AS(T, name, (T x), __VA_ARGS__)
#define EXPORT_BINARY(name, ...) EXPORT_AS(T, name, (T x, T y), __VA_ARGS__)

namespace hiptide::math {

namespace single_precision {
using T = float;
}
namespace double_precision {
using T = double;
}

template <class T> constexpr bool isFloat = sizeof(T) == sizeof(float);

/// The constant that suits T.
template <class T> constexpr T pick(float forFloat, double forDouble) {
  return isFloat<T> ? static_cast<T>(forFloat) : static_cast<T>(forDouble);
}

template <class T> struct Integers;
template <> struct Integers<float> {
  using Unsigned = uint32_t;
  using Signed = int32_t;
};
template <> struct Integers<double> {
  using Unsigned = uint64_t;
  using Signed = int64_t;
};
template <class T> using Bits = typename Integers<T>::Unsigned;
template <class T> using SignedBits = typename Integers<T>::Signed;

template <class T> constexpr int totalBits = 8 * sizeof(T);
template <class T> constexpr int fractionBits = isFloat<T> ? 23 : 52;
template <class T> constexpr int exponentBias = isFloat<T> ? 127 : 1023;
template <class T> constexpr Bits<T> signMask = Bits<T>{1} << (totalBits<T> - 1);
template <class T> constexpr Bits<T> fractionMask = (Bits<T>{1} << fractionBits<T>)-1;
template <class T> constexpr Bits<T> exponentMask = ~(signMask<T> | fractionMask<T>);
template <class T> constexpr T infinity = __builtin_inff();
template <class T> constexpr T notANumber = __builtin_nanf("");
template <class T> constexpr T smallestNormal = pick<T>(0x1p-126F, 0x1p-1022);
template <class T> constexpr T pi = static_cast<T>(3.141592653589793);

/// Adding this to a small number rounds it to an integer and leaves that integer in the sum's lowest bits.
template <class T> constexpr T roundingShift = pick<T>(0x1.8p23F, 0x1.8p52);

template <class T> constexpr Bits<T> toBits(T x) { return __builtin_bit_cast(Bits<T>, x); }
template <class T> constexpr T fromBits(Bits<T> bits) { return __builtin_bit_cast(T, bits); }

/// 2^n, which must be a normal number.
template <class T> constexpr T powerOfTwo(int n) {
  return fromBits<T>(static_cast<Bits<T>>(n + exponentBias<T>) << fractionBits<T>);
}

template <class T> INLINE T abs(T x) { return __builtin_elementwise_abs(x); }
template <class T> INLINE T sqrt(T x) { return __builtin_elementwise_sqrt(x); }
template <class T> INLINE T trunc(T x) { return __builtin_elementwise_trunc(x); }
template <class T> INLINE T copySign(T magnitude, T sign) { return __builtin_elementwise_copysign(magnitude, sign); }
template <class T> INLINE bool isNan(T x) { return __builtin_isnan(x); }
template <class T> INLINE bool isFinite(T x) { return abs(x) < infinity<T>; }
template <class T> INLINE bool hasSignBit(T x) { return static_cast<SignedBits<T>>(toBits(x)) < 0; }
template <class T> INLINE bool isInteger(T x) { return trunc(x) == x; }
template <class T> INLINE bool isOddInteger(T x) { return isInteger(x) && !isInteger(x * T(0.5)); }

/// Negates x if the top bit of `sign` is set.
template <class T> INLINE T flipSign(T x, Bits<T> sign) { return fromBits<T>(toBits(x) ^ (sign & signMask<T>)); }

// These let a NaN in x through.
template <class T> INLINE T atMost(T x, T limit) { return x > limit ? limit : x; }
template <class T> INLINE T atLeast(T x, T limit) { return x < limit ? limit : x; }
template <class T> INLINE T clamp(T x, T low, T high) { return atMost(atLeast(x, low), high); }

INLINE bool rarely(bool condition) { return __builtin_expect(condition, false); }

/// a * b + c with one rounding. It is slow on a CPU without the instruction, so use it only where that matters.
template <class T> INLINE T fma(T a, T b, T c) { return __builtin_elementwise_fma(a, b, c); }

/// a * b + c with one rounding or two, whichever is faster.
template <class T> INLINE T mad(T a, T b, T c) {
#pragma clang fp contract(on)
  return a * b + c;
}

/// c0 + c1 x + c2 x^2 + ..., by Horner's rule: a wave's other lanes hide its latency.
template <class T, class... Rest> INLINE T polynomial(T x, T c0, Rest... rest) {
  if constexpr (sizeof...(rest) == 0) {
    return c0;
  } else {
    return mad(polynomial(x, rest...), x, c0);
  }
}

} // namespace hiptide::math
