// CUDA's device functions that HIP lacks. They are templates, which give way to a program's own stand-ins.
#pragma once

#include <hip/hip_runtime.h>

#include <limits>
#include <type_traits>

#define __grid_constant__
#define __builtin_align__(bytes) __align__(bytes)

#define HIPTIDE_STAND_IN template <class = void> HIPTIDE_DEVICE

// Clang has min and max for two operands of one type on the device, and only for int on the host.
#define HIPTIDE_MIXED_EXTREMES(Result, Other)                                                                          \
  HIPTIDE_STAND_IN Result min(Result lhs, Other rhs) { return min(lhs, static_cast<Result>(rhs)); }                    \
  HIPTIDE_STAND_IN Result min(Other lhs, Result rhs) { return min(static_cast<Result>(lhs), rhs); }                    \
  HIPTIDE_STAND_IN Result max(Result lhs, Other rhs) { return max(lhs, static_cast<Result>(rhs)); }                    \
  HIPTIDE_STAND_IN Result max(Other lhs, Result rhs) { return max(static_cast<Result>(lhs), rhs); }
HIPTIDE_MIXED_EXTREMES(unsigned, int)
HIPTIDE_MIXED_EXTREMES(unsigned long, long)
HIPTIDE_MIXED_EXTREMES(unsigned long long, long long)
HIPTIDE_MIXED_EXTREMES(double, float)
#undef HIPTIDE_MIXED_EXTREMES

#define HIPTIDE_NAMED_EXTREMES(prefix, Value)                                                                          \
  template <class = void> HIPTIDE_HOST_DEVICE Value prefix##min(Value lhs, Value rhs) {                                \
    return rhs < lhs ? rhs : lhs;                                                                                      \
  }                                                                                                                    \
  template <class = void> HIPTIDE_HOST_DEVICE Value prefix##max(Value lhs, Value rhs) { return lhs < rhs ? rhs : lhs; }
HIPTIDE_NAMED_EXTREMES(u, unsigned)
HIPTIDE_NAMED_EXTREMES(ll, long long)
HIPTIDE_NAMED_EXTREMES(ull, unsigned long long)
#undef HIPTIDE_NAMED_EXTREMES

HIPTIDE_STAND_IN void __trap() { __builtin_trap(); }
HIPTIDE_STAND_IN void __brkpt() { __builtin_trap(); }
/// CUDA allows any time from none to twice that asked for.
HIPTIDE_STAND_IN void __nanosleep(unsigned /*nanoseconds*/) { __builtin_amdgcn_s_sleep(1); }
HIPTIDE_STAND_IN unsigned __isShared(const void *address) { return __hiptide_is_shared(address); }
HIPTIDE_STAND_IN unsigned __isLocal(const void *address) { return __hiptide_is_private(address); }
HIPTIDE_STAND_IN unsigned __isGlobal(const void *address) { return !__isShared(address) && !__isLocal(address); }

// Accesses with a hint for NVIDIA's caches. Those that bypass the nearest one serve to poll, so they stay in loops.
template <class Value> HIPTIDE_DEVICE Value __ldca(const Value *address) { return *address; }
template <class Value> HIPTIDE_DEVICE Value __ldcs(const Value *address) { return *address; }
template <class Value> HIPTIDE_DEVICE Value __ldlu(const Value *address) { return *address; }
#define HIPTIDE_FRESH_LOAD(name)                                                                                       \
  template <class Value> HIPTIDE_DEVICE Value name(const Value *address) {                                             \
    __threadfence_block();                                                                                             \
    return *address;                                                                                                   \
  }
HIPTIDE_FRESH_LOAD(__ldcg)
HIPTIDE_FRESH_LOAD(__ldcv)
#undef HIPTIDE_FRESH_LOAD
#define HIPTIDE_STORE(name)                                                                                            \
  template <class Value> HIPTIDE_DEVICE void name(Value *address, typename std::remove_cv<Value>::type value) {        \
    *address = value;                                                                                                  \
  }
HIPTIDE_STORE(__stwb)
HIPTIDE_STORE(__stcg)
HIPTIDE_STORE(__stcs)
HIPTIDE_STORE(__stwt)
#undef HIPTIDE_STORE

// nvcc's atomic builtins. Their last argument, the scope, may be left out.
#define __NV_ATOMIC_RELAXED __ATOMIC_RELAXED
#define __NV_ATOMIC_CONSUME __ATOMIC_CONSUME
#define __NV_ATOMIC_ACQUIRE __ATOMIC_ACQUIRE
#define __NV_ATOMIC_RELEASE __ATOMIC_RELEASE
#define __NV_ATOMIC_ACQ_REL __ATOMIC_ACQ_REL
#define __NV_ATOMIC_SEQ_CST __ATOMIC_SEQ_CST
#define __NV_THREAD_SCOPE_THREAD __HIP_MEMORY_SCOPE_SINGLETHREAD
#define __NV_THREAD_SCOPE_BLOCK __HIP_MEMORY_SCOPE_WORKGROUP
#define __NV_THREAD_SCOPE_DEVICE __HIP_MEMORY_SCOPE_AGENT
#define __NV_THREAD_SCOPE_SYSTEM __HIP_MEMORY_SCOPE_SYSTEM
#define HIPTIDE_ORDER_AND_SCOPE(...) HIPTIDE_FIRST_TWO(__VA_ARGS__, __HIP_MEMORY_SCOPE_SYSTEM, )
#define HIPTIDE_FIRST_TWO(first, second, ...) first, second
#define __nv_atomic_load_n(address, ...) __hip_atomic_load(address, HIPTIDE_ORDER_AND_SCOPE(__VA_ARGS__))
#define __nv_atomic_store_n(address, value, ...)                                                                       \
  __hip_atomic_store(address, value, HIPTIDE_ORDER_AND_SCOPE(__VA_ARGS__))
#define __nv_atomic_exchange_n(address, value, ...)                                                                    \
  __hip_atomic_exchange(address, value, HIPTIDE_ORDER_AND_SCOPE(__VA_ARGS__))
#define __nv_atomic_fetch_add(address, value, ...)                                                                     \
  __hip_atomic_fetch_add(address, value, HIPTIDE_ORDER_AND_SCOPE(__VA_ARGS__))
#define __nv_atomic_fetch_sub(address, value, ...)                                                                     \
  __hip_atomic_fetch_sub(address, value, HIPTIDE_ORDER_AND_SCOPE(__VA_ARGS__))
#define __nv_atomic_fetch_and(address, value, ...)                                                                     \
  __hip_atomic_fetch_and(address, value, HIPTIDE_ORDER_AND_SCOPE(__VA_ARGS__))
#define __nv_atomic_fetch_or(address, value, ...)                                                                      \
  __hip_atomic_fetch_or(address, value, HIPTIDE_ORDER_AND_SCOPE(__VA_ARGS__))
#define __nv_atomic_fetch_xor(address, value, ...)                                                                     \
  __hip_atomic_fetch_xor(address, value, HIPTIDE_ORDER_AND_SCOPE(__VA_ARGS__))
#define __nv_atomic_fetch_min(address, value, ...)                                                                     \
  __hip_atomic_fetch_min(address, value, HIPTIDE_ORDER_AND_SCOPE(__VA_ARGS__))
#define __nv_atomic_fetch_max(address, value, ...)                                                                     \
  __hip_atomic_fetch_max(address, value, HIPTIDE_ORDER_AND_SCOPE(__VA_ARGS__))
#define __nv_atomic_compare_exchange_n(address, expected, desired, weak, onSuccess, ...)                               \
  __hip_atomic_compare_exchange_strong(address, expected, desired, onSuccess, HIPTIDE_ORDER_AND_SCOPE(__VA_ARGS__))

namespace hiptide_detail {

template <class Field> HIPTIDE_DEVICE int fieldOf(unsigned word, unsigned index) {
  return static_cast<Field>(word >> 8 * sizeof(Field) * index);
}

template <class Field> HIPTIDE_DEVICE int saturateTo(int value) {
  return min(max(value, static_cast<int>(std::numeric_limits<Field>::min())),
             static_cast<int>(std::numeric_limits<Field>::max()));
}

/// Applies `operation` to each pair of fields of two words, and packs the results, or sums them.
template <class Field, bool Sums, class Operation>
HIPTIDE_DEVICE unsigned mapFields(unsigned lhs, unsigned rhs, Operation operation) {
  unsigned result = 0;
#pragma unroll
  for (unsigned index = 0; index < 4 / sizeof(Field); ++index) {
    const unsigned field = static_cast<typename std::make_unsigned<Field>::type>(
        operation(fieldOf<Field>(lhs, index), fieldOf<Field>(rhs, index)));
    result += Sums ? field : field << 8 * sizeof(Field) * index;
  }
  return result;
}

template <class Wide, class Byte> HIPTIDE_DEVICE unsigned dotOfFields(unsigned lhs, unsigned bytes, unsigned sum) {
#pragma unroll
  for (unsigned index = 0; index < 4 / sizeof(Wide); ++index)
    sum += static_cast<unsigned>(fieldOf<Wide>(lhs, index) * fieldOf<Byte>(bytes, index));
  return sum;
}

} // namespace hiptide_detail

// The SIMD intrinsics, on two 16-bit or four 8-bit fields `a` and `b`.
#define HIPTIDE_FIELDS(name, FieldType, sums, expression)                                                              \
  HIPTIDE_STAND_IN unsigned name(unsigned lhs, unsigned rhs = 0) {                                                     \
    using Field = FieldType;                                                                                           \
    return hiptide_detail::mapFields<Field, sums>(lhs, rhs, [](int a, int b) -> int { return (void)b, expression; });  \
  }
#define HIPTIDE_SIGNED(name, ...)                                                                                      \
  HIPTIDE_FIELDS(name##2, int16_t, __VA_ARGS__) HIPTIDE_FIELDS(name##4, int8_t, __VA_ARGS__)
#define HIPTIDE_UNSIGNED(name, ...)                                                                                    \
  HIPTIDE_FIELDS(name##2, uint16_t, __VA_ARGS__) HIPTIDE_FIELDS(name##4, uint8_t, __VA_ARGS__)
#define HIPTIDE_BOTH(name, ...) HIPTIDE_SIGNED(name##s, __VA_ARGS__) HIPTIDE_UNSIGNED(name##u, __VA_ARGS__)
#define HIPTIDE_COMPARISON(DEFINE, name, test) DEFINE(__vset##name, false, (test)) DEFINE(__vcmp##name, false, -(test))
HIPTIDE_SIGNED(__vabs, false, (a < 0 ? -a : a))
HIPTIDE_SIGNED(__vabsss, false, hiptide_detail::saturateTo<Field>(a < 0 ? -a : a))
HIPTIDE_SIGNED(__vneg, false, -a)
HIPTIDE_SIGNED(__vnegss, false, hiptide_detail::saturateTo<Field>(-a))
HIPTIDE_SIGNED(__vadd, false, a + b)
HIPTIDE_SIGNED(__vsub, false, a - b)
HIPTIDE_SIGNED(__vaddss, false, hiptide_detail::saturateTo<Field>(a + b))
HIPTIDE_SIGNED(__vsubss, false, hiptide_detail::saturateTo<Field>(a - b))
HIPTIDE_UNSIGNED(__vaddus, false, hiptide_detail::saturateTo<Field>(a + b))
HIPTIDE_UNSIGNED(__vsubus, false, hiptide_detail::saturateTo<Field>(a - b))
HIPTIDE_UNSIGNED(__vhaddu, false, (a + b) / 2)
HIPTIDE_BOTH(__vavg, false, (a + b + (a + b < 0 ? -1 : 1)) / 2)
HIPTIDE_BOTH(__vabsdiff, false, (a < b ? b - a : a - b))
HIPTIDE_BOTH(__vsad, true, (a < b ? b - a : a - b))
HIPTIDE_BOTH(__vmin, false, (b < a ? b : a))
HIPTIDE_BOTH(__vmax, false, (a < b ? b : a))
HIPTIDE_COMPARISON(HIPTIDE_SIGNED, eq, a == b)
HIPTIDE_COMPARISON(HIPTIDE_SIGNED, ne, a != b)
HIPTIDE_COMPARISON(HIPTIDE_BOTH, lt, a < b)
HIPTIDE_COMPARISON(HIPTIDE_BOTH, le, a <= b)
HIPTIDE_COMPARISON(HIPTIDE_BOTH, gt, a > b)
HIPTIDE_COMPARISON(HIPTIDE_BOTH, ge, a >= b)
#undef HIPTIDE_COMPARISON
#undef HIPTIDE_BOTH
#undef HIPTIDE_UNSIGNED
#undef HIPTIDE_SIGNED
#undef HIPTIDE_FIELDS

#define HIPTIDE_DOT_PRODUCTS(Word, Half, Byte, Halves, Bytes, dot4)                                                    \
  HIPTIDE_STAND_IN Word __dp4a(Word lhs, Word rhs, Word sum) { return dot4(lhs, rhs, sum); }                           \
  HIPTIDE_STAND_IN Word __dp2a_lo(Word lhs, Word rhs, Word sum) {                                                      \
    return hiptide_detail::dotOfFields<Half, Byte>(lhs, rhs, sum);                                                     \
  }                                                                                                                    \
  HIPTIDE_STAND_IN Word __dp2a_hi(Word lhs, Word rhs, Word sum) { return __dp2a_lo(lhs, rhs >> 16, sum); }             \
  HIPTIDE_PACKED_OPERANDS(__dp4a, Word, Bytes, Bytes)                                                                  \
  HIPTIDE_PACKED_OPERANDS(__dp2a_lo, Word, Halves, Bytes)                                                              \
  HIPTIDE_PACKED_OPERANDS(__dp2a_hi, Word, Halves, Bytes)
#define HIPTIDE_PACKED_OPERANDS(name, Word, Lhs, Rhs)                                                                  \
  HIPTIDE_STAND_IN Word name(Lhs lhs, Rhs rhs, Word sum) {                                                             \
    return name(__builtin_bit_cast(Word, lhs), __builtin_bit_cast(Word, rhs), sum);                                    \
  }
HIPTIDE_DOT_PRODUCTS(int, int16_t, int8_t, short2, char4, __hiptide_signed_dot4)
HIPTIDE_DOT_PRODUCTS(unsigned, uint16_t, uint8_t, ushort2, uchar4, __hiptide_unsigned_dot4)
#undef HIPTIDE_PACKED_OPERANDS
#undef HIPTIDE_DOT_PRODUCTS
#undef HIPTIDE_STAND_IN
