// What the interfaces of top-k and sort share.
#pragma once

#include <hip/hip_runtime.h>

#include <cstddef>
#include <cstdint>
#include <initializer_list>

namespace hiptide {

/// A dense array seen as `[outer][length][inner]`. Each of its `outer * inner` rows runs along the middle axis.
struct Rows {
  size_t outer = 1;
  size_t length = 0;
  size_t inner = 1;
  /// Set by `along` for a shape that has no such rows. A call that is given them reports it.
  const char *fault = nullptr;

  /// Takes any integer. A negative one becomes too large, and is refused.
  struct Extent {
    template <class Integer> Extent(Integer given) : count(static_cast<size_t>(given)) {}
    size_t count;
  };

  /// The rows along `axis` of a row-major array. A negative axis counts from the end.
  static Rows along(int axis, const size_t *extents, size_t rank) {
    const size_t chosen = axis < 0 ? rank + axis : axis;
    if (chosen >= rank) return {0, 0, 0, "the axis is not one of the shape's"};
    Rows rows{1, extents[chosen], 1};
    for (size_t other = 0; other < rank; ++other) {
      size_t &product = other < chosen ? rows.outer : rows.inner;
      if (other != chosen && __builtin_mul_overflow(product, extents[other], &product))
        return {0, 0, 0, "the array has more than 2^48 elements"};
    }
    return rows;
  }
  template <size_t Rank> static Rows along(int axis, const Extent (&extents)[Rank]) {
    size_t counts[Rank];
    for (size_t each = 0; each < Rank; ++each) counts[each] = extents[each].count;
    return along(axis, counts, Rank);
  }
};

/// An error code with its cause in words. It converts to the code, so it suits a program's own checks.
struct [[nodiscard]] Outcome {
  hipError_t code = hipSuccess;
  const char *cause = "no error";

  operator hipError_t() const { return code; }
};

} // namespace hiptide
