// The format of an array's or a texture's elements.
#pragma once

#include <hip/hip_vector_types.h>

typedef enum hipChannelFormatKind {
  hipChannelFormatKindSigned = 0,
  hipChannelFormatKindUnsigned = 1,
  hipChannelFormatKindFloat = 2,
  hipChannelFormatKindNone = 3
} hipChannelFormatKind;

/// The bits of each channel.
typedef struct hipChannelFormatDesc {
  int x, y, z, w;
  hipChannelFormatKind f;
} hipChannelFormatDesc;

static inline hipChannelFormatDesc hipCreateChannelDesc(int x, int y, int z, int w, hipChannelFormatKind kind) {
  const hipChannelFormatDesc format = {x, y, z, w, kind};
  return format;
}

static inline hipChannelFormatDesc hipCreateChannelDescHalf(void) {
  return hipCreateChannelDesc(16, 0, 0, 0, hipChannelFormatKindFloat);
}
static inline hipChannelFormatDesc hipCreateChannelDescHalf1(void) { return hipCreateChannelDescHalf(); }
static inline hipChannelFormatDesc hipCreateChannelDescHalf2(void) {
  return hipCreateChannelDesc(16, 16, 0, 0, hipChannelFormatKindFloat);
}
static inline hipChannelFormatDesc hipCreateChannelDescHalf4(void) {
  return hipCreateChannelDesc(16, 16, 16, 16, hipChannelFormatKindFloat);
}

#ifdef __cplusplus
namespace hiptide_detail {

template <class Element> struct Channels {
  using Scalar = Element;
  static constexpr unsigned count = 1;
};
template <class Component, unsigned Rank> struct Channels<HIP_vector_type<Component, Rank>> {
  using Scalar = Component;
  static constexpr unsigned count = Rank;
};

} // namespace hiptide_detail

/// Gives `hipChannelFormatKindNone` for a type that no texture can hold.
template <class Element> hipChannelFormatDesc hipCreateChannelDesc() {
  using Scalar = typename hiptide_detail::Channels<Element>::Scalar;
  if (!std::is_arithmetic<Scalar>::value || sizeof(Scalar) > 4) return {0, 0, 0, 0, hipChannelFormatKindNone};
  const unsigned count = hiptide_detail::Channels<Element>::count;
  const int bits = 8 * sizeof(Scalar);
  const hipChannelFormatKind integerKind =
      std::is_signed<Scalar>::value ? hipChannelFormatKindSigned : hipChannelFormatKindUnsigned;
  return {bits, count > 1 ? bits : 0, count > 2 ? bits : 0, count > 3 ? bits : 0,
          std::is_floating_point<Scalar>::value ? hipChannelFormatKindFloat : integerKind};
}
#endif
