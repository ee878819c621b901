// The types that tiles hold.
#pragma once

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>

#include <type_traits>

namespace hiptide::tiles::detail {

using Word = unsigned long long;

template <class T> constexpr bool isNarrow = std::is_same_v<T, __half> || std::is_same_v<T, __hip_bfloat16>;
template <class T> constexpr bool isReal = std::is_floating_point_v<T> || isNarrow<T>;
template <class T> constexpr bool isNumber = std::is_arithmetic_v<T> || isReal<T>;

/// Reals of 16 bits are worked on in float, and have their gradients in float.
template <class T> using Wide = std::conditional_t<isNarrow<T>, float, T>;

template <class T, class U> HIPTIDE_DEVICE T plain(U number) {
  if constexpr (std::is_same_v<T, U>)
    return number;
  else
    return static_cast<T>(static_cast<Wide<U>>(number));
}

/// The type of a derivative. Integers have none, but their code must compile.
template <class T> using Slope = std::conditional_t<std::is_same_v<T, double>, double, float>;

template <class T>
using BitsOf = std::conditional_t<sizeof(T) == 2, unsigned short, std::conditional_t<sizeof(T) == 4, unsigned, Word>>;
/// For a real number.
template <class T> HIPTIDE_DEVICE BitsOf<T> bitsOf(T number) { return __builtin_bit_cast(BitsOf<T>, number); }

/// Each bit of the result depends on all of the argument's. These are SplitMix64's steps.
HIPTIDE_DEVICE Word scramble(Word bits) {
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
  return bits ^ bits >> 31;
}

/// A product in the chain rule. What no output depends on passes nothing, even through an infinite derivative.
template <class T> HIPTIDE_DEVICE T times(T a, T b) { return ((a == 0) | (b == 0)) ? 0 : a * b; }

/// Gives a gradient, and leaves its place empty.
template <class T> HIPTIDE_DEVICE T take(T &place) {
  const T gradient = place;
  place = 0;
  return gradient;
}

template <class T> HIPTIDE_DEVICE T addAtomically(T *address, T term) {
  if constexpr (isNarrow<T>)
    return atomicAdd(address, term);
  else
    return __hip_atomic_fetch_add(address, term, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
}

template <class T> HIPTIDE_DEVICE T loadAtomically(const T *address) {
  return __hip_atomic_load(address, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
}

template <class T> HIPTIDE_DEVICE void storeAtomically(T *address, T value) {
  __hip_atomic_store(address, value, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
}

} // namespace hiptide::tiles::detail
