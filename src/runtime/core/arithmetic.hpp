#pragma once

#include "runtime/core/error.hpp"

#include <cstddef>

namespace hiptide {

constexpr size_t divideUp(size_t value, size_t divisor) { return value / divisor + (value % divisor != 0 ? 1 : 0); }
constexpr size_t roundUp(size_t value, size_t multiple) { return divideUp(value, multiple) * multiple; }

/// `count * size + extra` of sizes that a program gave. Throws `code` if it overflows.
inline size_t checkedSize(size_t count, size_t size, size_t extra = 0, hipError_t code = hipErrorInvalidValue) {
  size_t result = 0;
  require(!__builtin_mul_overflow(count, size, &result) && !__builtin_add_overflow(result, extra, &result), code);
  return result;
}

} // namespace hiptide
