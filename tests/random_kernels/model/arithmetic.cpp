#include "model/arithmetic.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace hiptide::random_kernels {
namespace {

constexpr Outcome undefined{.value = 0, .defined = false};

template <class Number> bool compare(Op op, Number left, Number right) {
  switch (op) {
  case Op::Less: return left < right;
  case Op::LessEqual: return left <= right;
  case Op::Greater: return left > right;
  case Op::GreaterEqual: return left >= right;
  case Op::Equal: return left == right;
  default: return left != right;
  }
}

// Rounding first to double and then to float is harmless for these four, as a double has over twice the digits.
Outcome applyToFloats(Op op, Scalar type, double left, double right) {
  switch (op) {
  case Op::Add: return roundTo(type, left + right);
  case Op::Sub: return roundTo(type, left - right);
  case Op::Mul: return roundTo(type, left * right);
  case Op::Div: return roundTo(type, left / right);
  default: throw std::logic_error("this operator takes no floats");
  }
}

Outcome fit(Scalar type, __int128 exact) {
  const Value wrapped = wrap(type, static_cast<Value>(exact));
  return {.value = wrapped, .defined = !isSigned(type) || exact == asSigned(wrapped)};
}

Outcome divide(Op op, Scalar type, Value left, Value right) {
  if (right == 0) return undefined;
  if (!isSigned(type)) return {.value = op == Op::Div ? left / right : left % right};
  if (asSigned(right) == -1 && !fit(type, -static_cast<__int128>(asSigned(left))).defined) return undefined;
  return fit(type, op == Op::Div ? asSigned(left) / asSigned(right) : asSigned(left) % asSigned(right));
}

Outcome shift(Op op, Scalar type, Value left, Value amount) {
  if (amount >= bitsOf(type)) return undefined;
  if (op == Op::Shr) return {.value = isSigned(type) ? static_cast<Value>(asSigned(left) >> amount) : left >> amount};
  Outcome outcome = fit(type, static_cast<__int128>(asSigned(left)) << amount);
  if (isSigned(type) && asSigned(left) < 0) outcome.defined = false;
  return outcome;
}

Outcome applyToIntegers(Op op, Scalar type, Value left, Value right) {
  const __int128 wideLeft = asSigned(left);
  const bool leftIsLess = isSigned(type) ? asSigned(left) < asSigned(right) : left < right;
  const auto word = static_cast<uint32_t>(left);
  switch (op) {
  case Op::Add: return fit(type, wideLeft + asSigned(right));
  case Op::Sub: return fit(type, wideLeft - asSigned(right));
  case Op::Mul: return fit(type, wideLeft * asSigned(right));
  case Op::Div:
  case Op::Rem: return divide(op, type, left, right);
  case Op::Shl:
  case Op::Shr: return shift(op, type, left, right);
  case Op::And: return {.value = left & right};
  case Op::Or: return {.value = left | right};
  case Op::Xor: return {.value = left ^ right};
  case Op::Min: return {.value = leftIsLess ? left : right};
  case Op::Max: return {.value = leftIsLess ? right : left};
  case Op::MulHigh: return {.value = left * right >> 32U};
  case Op::CountOnes: return fit(type, std::popcount(word));
  case Op::CountLeadingZeros: return fit(type, std::countl_zero(word));
  case Op::ReverseBits: return {.value = __builtin_bitreverse32(word)};
  default: throw std::logic_error("this operator takes no integers");
  }
}

Outcome truncateFloat(Scalar to, double value) {
  const double limit = std::ldexp(1.0, static_cast<int>(bitsOf(to)) - (isSigned(to) ? 1 : 0));
  const double whole = std::trunc(value);
  if (whole >= limit || whole < (isSigned(to) ? -limit : 0.0)) return undefined;
  return {.value = isSigned(to) ? static_cast<Value>(static_cast<int64_t>(whole)) : static_cast<Value>(whole)};
}

template <class Float> double toFloat(Scalar from, Value value) {
  return isSigned(from) ? static_cast<Float>(asSigned(value)) : static_cast<Float>(value);
}

} // namespace

Outcome roundTo(Scalar type, double value) {
  const bool normal = type == Scalar::F32 ? std::isnormal(static_cast<float>(value)) : std::isnormal(value);
  if (!normal && value != 0) return undefined;
  return {.value = fromDouble(type == Scalar::F32 ? static_cast<float>(value) : value)};
}

Outcome convert(Scalar from, Scalar to, Value value) {
  if (to == Scalar::Pointer) return {.value = value};
  if (to == Scalar::Bool) return {.value = (isFloat(from) ? asDouble(value) != 0 : value != 0) ? 1U : 0U};
  if (isFloat(from)) return isFloat(to) ? roundTo(to, asDouble(value)) : truncateFloat(to, asDouble(value));
  if (isFloat(to)) return roundTo(to, to == Scalar::F32 ? toFloat<float>(from, value) : toFloat<double>(from, value));
  return {.value = wrap(to, value)};
}

Outcome apply(Op op, Scalar type, Value left, Value right) {
  if (!isComparison(op)) {
    return isFloat(type) ? applyToFloats(op, type, asDouble(left), asDouble(right))
                         : applyToIntegers(op, type, left, right);
  }
  if (isFloat(type)) return {.value = compare(op, asDouble(left), asDouble(right)) ? 1U : 0U};
  const bool holds = isSigned(type) ? compare(op, asSigned(left), asSigned(right)) : compare(op, left, right);
  return {.value = holds ? 1U : 0U};
}

} // namespace hiptide::random_kernels
