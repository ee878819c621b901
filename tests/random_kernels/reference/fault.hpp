#pragma once

#include "model/program.hpp"

namespace hiptide::random_kernels {

/// Why a program has no single right answer.
struct Fault {
  enum class Cause : uint8_t {
    Arithmetic,
    OutOfBounds,
    UnsetVariable,
    BadAccess, ///< To bytes that are unset, misaligned, read-only or no plain number.
    Race,
    TooLong,
    BadJump,
    DivergentBarrier,
    UnclearConvergence,
  };

  Cause cause = Cause::Arithmetic;
  const Statement *statement = nullptr;
  const Expression *expression = nullptr;
  Value operand = 0;  ///< The index that is out of bounds, or the right operand of the arithmetic.
  int64_t lowest = 0; ///< The valid indices run from here...
  int64_t end = 0;    ///< ...to before here.
};

} // namespace hiptide::random_kernels
