// The half-precision functions, which have few enough arguments to try them all.
#include "on_device.hpp"

#include <gtest/gtest.h>

#include <bit>
#include <cmath>
#include <cstdint>
#include <numeric>

namespace hiptide::testing {
namespace {

using Half = _Float16;
using Half2 = Half __attribute__((ext_vector_type(2)));
using Short2 = short __attribute__((ext_vector_type(2)));

// Halves travel as their bits, which order them by magnitude.
using HalfBits = std::uint16_t;
constexpr HalfBits signBit = 0x8000;
constexpr HalfBits infinityBits = 0x7c00;

constexpr Half toHalf(HalfBits bits) { return std::bit_cast<Half>(bits); }
constexpr HalfBits toBits(Half value) { return std::bit_cast<HalfBits>(value); }
double toDouble(HalfBits bits) { return static_cast<double>(toHalf(bits)); }

/// Function gives the result for one half in the low bits, and for the same half within a pair in the high bits.
template <class Function> void expectForEveryHalf(double (*reference)(double), int bound) {
  std::vector<HalfBits> arguments(1 << 16);
  std::iota(arguments.begin(), arguments.end(), 0);
  const std::vector<unsigned> results = onDevice<Function, unsigned>(arguments);
  for (const HalfBits argument : arguments) {
    const double exact = reference(toDouble(argument));
    for (const HalfBits actual : {HalfBits(results[argument]), HalfBits(results[argument] >> 16)}) {
      const bool right = std::isnan(exact) ? std::isnan(toDouble(actual))
                                           : std::abs(actual - toBits(static_cast<Half>(exact))) <= bound;
      ASSERT_TRUE(right) << toDouble(argument) << " gives " << toDouble(actual) << ", not " << exact;
    }
  }
}

#define HALF_ROW(name, ofOne, ofPair, reference, bound)                                                                \
  struct Half_##name {                                                                                                 \
    __device__ unsigned operator()(HalfBits bits) const {                                                              \
      const Half x = toHalf(bits);                                                                                     \
      const Half2 pair{1, x};                                                                                          \
      return toBits(ofOne) | unsigned{toBits((ofPair)[1])} << 16;                                                      \
    }                                                                                                                  \
  };                                                                                                                   \
  TEST(HalfMath, name) {                                                                                               \
    expectForEveryHalf<Half_##name>([](double x) { return reference; }, bound);                                        \
  }
#define HALF_UNARY(name, reference, bound)                                                                             \
  HALF_ROW(name, __ocml_##name##_f16(x), __ocml_##name##_2f16(pair), reference, bound)

HALF_UNARY(ceil, std::ceil(x), 0)
HALF_UNARY(cos, std::cos(x), 1)
HALF_UNARY(exp, std::exp(x), 1)
HALF_UNARY(exp10, std::pow(10.0, x), 1)
HALF_UNARY(exp2, std::exp2(x), 1)
HALF_UNARY(fabs, std::fabs(x), 0)
HALF_UNARY(floor, std::floor(x), 0)
HALF_UNARY(log, std::log(x), 1)
HALF_UNARY(log10, std::log10(x), 1)
HALF_UNARY(log2, std::log2(x), 1)
HALF_UNARY(rint, std::rint(x), 0)
HALF_UNARY(rsqrt, 1 / std::sqrt(x), 1)
HALF_UNARY(sin, std::sin(x), 1)
HALF_UNARY(sqrt, std::sqrt(x), 0)
HALF_UNARY(trunc, std::trunc(x), 0)
HALF_ROW(pown, __ocml_pown_f16(x, -3), __ocml_pown_2f16(pair, (Short2{2, -3})), std::pow(x, -3.0), 1)
// The addend is too small for float to keep, yet it decides the ties.
HALF_ROW(fma, __ocml_fma_f16(x, 1.5, 0x1p-24), __ocml_fma_2f16(pair, Half(1.5), Half(0x1p-24)), x * 1.5 + 0x1p-24, 0)

struct Conversions {
  HalfBits down, up, towardZero;
};

struct Convert {
  __device__ Conversions operator()(float x) const {
    return {toBits(__ocml_cvtrtn_f16_f32(x)), toBits(__ocml_cvtrtp_f16_f32(x)), toBits(__ocml_cvtrtz_f16_f32(x))};
  }
};

TEST(HalfMath, DirectedConversions) {
  std::vector<float> arguments;
  std::vector<Conversions> expected;
  const auto add = [&](float magnitude, HalfBits below, HalfBits above) {
    arguments.insert(arguments.end(), {magnitude, -magnitude});
    expected.push_back({below, above, below});
    expected.push_back({HalfBits(above | signBit), HalfBits(below | signBit), HalfBits(below | signBit)});
  };
  for (HalfBits bits = 0; bits < infinityBits; ++bits) {
    const auto value = static_cast<float>(toHalf(bits));
    add(value, bits, bits);
    add(std::nextafter(value, INFINITY), bits, bits + 1);
    add(std::nextafter(static_cast<float>(toHalf(bits + 1)), 0.0F), bits, bits + 1);
  }
  add(INFINITY, infinityBits, infinityBits);
  const std::vector<Conversions> results = onDevice<Convert, Conversions>(arguments);
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    ASSERT_EQ(results[i].down, expected[i].down) << arguments[i];
    ASSERT_EQ(results[i].up, expected[i].up) << arguments[i];
    ASSERT_EQ(results[i].towardZero, expected[i].towardZero) << arguments[i];
  }
}

} // namespace
} // namespace hiptide::testing
