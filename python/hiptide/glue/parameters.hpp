// Describes a kernel's parameters to _parameters.py. It includes nothing, as a program for hiprtc may have its own
// standard names.
#pragma once

struct __half;
struct __hip_bfloat16;
struct hip_bfloat16;

namespace hiptide::python {

/// DLPack's codes.
enum class Kind : int { Int = 0, Unsigned = 1, Float = 2, Opaque = 3, BFloat = 4, Bool = 6 };

struct Parameter {
  int isArray, isWritten, rank;
  Kind kind;
  int size, alignment;
};

template <class T, class... Others> constexpr bool isOneOf = (__is_same(T, Others) || ...);

template <class T> constexpr Kind kindOf() {
  if constexpr (__is_enum(T))
    return kindOf<__underlying_type(T)>();
  else if constexpr (isOneOf<T, bool>)
    return Kind::Bool;
  else if constexpr (isOneOf<T, __hip_bfloat16, hip_bfloat16, __bf16>)
    return Kind::BFloat;
  else if constexpr (isOneOf<T, __half, _Float16, float, double>)
    return Kind::Float;
  else if constexpr (__is_integral(T))
    return __is_signed(T) ? Kind::Int : Kind::Unsigned;
  else
    return Kind::Opaque;
}

template <class T> constexpr Parameter arrayOf(int rank) {
  using Plain = __remove_cv(T);
  if constexpr (isOneOf<Plain, void, char>)
    return {true, !__is_const(T), rank, Kind::Opaque, 1, 1};
  else
    return {true, !__is_const(T), rank, kindOf<Plain>(), sizeof(T), alignof(T)};
}

template <class T> inline constexpr Parameter parameterOf{false, false, 0, kindOf<T>(), sizeof(T), alignof(T)};
template <class T> inline constexpr Parameter parameterOf<T *> = arrayOf<T>(0);

/// The last entry is spare, as an array cannot be empty.
template <unsigned Count> struct Signature {
  Parameter each[Count + 1];
};

template <class Pointer> struct Function;
template <class... Parameters> struct Function<void (*)(Parameters...)> {
  static constexpr Signature<sizeof...(Parameters)> signature{{parameterOf<Parameters>...}};
};
template <class... Parameters> struct Function<void (*)(Parameters...) noexcept> : Function<void (*)(Parameters...)> {};

} // namespace hiptide::python
