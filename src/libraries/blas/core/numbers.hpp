// Numbers whose type is known only at run time, for host and device.
#pragma once

#include <rocblas/internal/rocblas-types.h>

#include <type_traits>

/// Marks what one math library offers to those that are built on it. It is no public API.
#define HIPTIDE_SHARED [[gnu::visibility("default")]]

namespace hiptide::blas {

/// The first four letters are those of BLAS's names.
enum class Type : char {
  Float = 's',
  Double = 'd',
  FloatComplex = 'c',
  DoubleComplex = 'z',
  Half = 'h',
  Bfloat = 'b',
  Int8 = '1',
  Int32 = '4',
  Int64 = '8',
  Unknown = '?',
  Absent = '-' ///< The routine has no such parameter.
};

/// Holds any value of any type but Int64.
using Number = rocblas_double_complex;

HIPTIDE_HOST_DEVICE bool isComplex(Type type) { return type == Type::FloatComplex || type == Type::DoubleComplex; }
HIPTIDE_HOST_DEVICE bool isOfBlas(Type type) { return isComplex(type) || type == Type::Float || type == Type::Double; }
HIPTIDE_HOST_DEVICE Type realOf(Type type) {
  if (type == Type::FloatComplex) return Type::Float;
  return type == Type::DoubleComplex ? Type::Double : type;
}

HIPTIDE_HOST_DEVICE int64_t sizeOf(Type type) {
  switch (type) {
  case Type::Int8: return 1;
  case Type::Half:
  case Type::Bfloat: return 2;
  case Type::Float:
  case Type::Int32: return 4;
  case Type::DoubleComplex: return 16;
  default: return 8;
  }
}

template <class T> inline constexpr bool hasTwoParts = !std::is_arithmetic_v<T>;

template <class T> HIPTIDE_HOST_DEVICE auto realPart(T value) {
  if constexpr (hasTwoParts<T>)
    return value.x;
  else
    return value;
}
template <class T> HIPTIDE_HOST_DEVICE T conjugate(T value) {
  if constexpr (hasTwoParts<T>) value.y = -value.y;
  return value;
}

/// A real factor must not turn an infinite part into a NaN in the other part.
template <class T> HIPTIDE_HOST_DEVICE T scaled(T factor, T value) {
  if constexpr (hasTwoParts<T>)
    if (factor.y == 0) return {factor.x * value.x, factor.x * value.y};
  return factor * value;
}

template <class T> HIPTIDE_HOST_DEVICE T convertTo(Number number) {
  if constexpr (hasTwoParts<T>)
    return T(number);
  else if constexpr (std::is_same_v<T, unsigned>)
    return int(number.x);
  else
    return T(number.x);
}

// `load` and `store` convert between memory and the type of the arithmetic, T. That is `unsigned` for integers, so that
// they wrap; `float` also serves the 16-bit types; and `Number` serves all.
template <class T> HIPTIDE_HOST_DEVICE T load(Type type, const void *start, int64_t index = 0) {
  if constexpr (std::is_same_v<T, unsigned>) {
    if (type == Type::Int8) return static_cast<const int8_t *>(start)[index];
  } else if constexpr (std::is_same_v<T, float>) {
    if (type == Type::Half) return static_cast<const _Float16 *>(start)[index];
    if (type == Type::Bfloat) return static_cast<const hip_bfloat16 *>(start)[index];
  } else if constexpr (std::is_same_v<T, Number>) {
    if (type == Type::Double) return load<double>(type, start, index);
    if (type == Type::FloatComplex) return Number(load<rocblas_float_complex>(type, start, index));
    if (type == Type::Int32) return static_cast<const int32_t *>(start)[index];
    if (type != Type::DoubleComplex) return load<float>(type, start, index);
  }
  return static_cast<const T *>(start)[index];
}

template <class T> HIPTIDE_HOST_DEVICE void store(Type type, void *start, int64_t index, T value) {
  const auto storeAs = [&]<class Stored>(Stored stored) { static_cast<Stored *>(start)[index] = stored; };
  if constexpr (std::is_same_v<T, float>) {
    if (type == Type::Half) return storeAs(_Float16(value));
    if (type == Type::Bfloat) return storeAs(hip_bfloat16(value));
  } else if constexpr (std::is_same_v<T, Number>) {
    if (type == Type::Double) return storeAs(value.x);
    if (type == Type::FloatComplex) return storeAs(rocblas_float_complex(value));
    if (type == Type::Int32) return storeAs(int32_t(value.x));
    if (type == Type::Int64) return storeAs(int64_t(value.x));
    if (type != Type::DoubleComplex) return store(type, start, index, float(value.x));
  }
  storeAs(value);
}

/// What `asum`, `iamax` and `iamin` take for a number's size.
HIPTIDE_HOST_DEVICE double magnitudeOf(Number value) { return __builtin_fabs(value.x) + __builtin_fabs(value.y); }

} // namespace hiptide::blas
