// The functions that start from a GPU's estimates, on every float. The reference is the portable code for double.
#include "language/device.hpp"

namespace hiptide::test {
namespace {

/// How many floats lie from one to the other, at most, for `function(x, y)` with every x and a random y.
template <class Function> Word worstDistance(Function function) {
  const DeviceArray<Word> worst(1);
  launch(1 << 16, 256, [function, result = worst.get()] __device__(unsigned rank) {
    Word distanceAndBits = 0;
    for (unsigned low = 0; low < 256; ++low) {
      const unsigned bits = rank << 8 | low;
      // Half of the partners have nearly the same magnitude, where the quotient is of interest.
      const float x = __uint_as_float(bits),
                  y = __uint_as_float(bits ^ (scramble(bits) & (low % 2 ? ~0U : 0x83ffffff)));
      const float actual = function(x, y), expected = float(function(double(x), double(y)));
      if (isnan(actual) && isnan(expected)) continue;
      const unsigned a = __float_as_uint(actual), b = __float_as_uint(expected);
      const Word distance = isnan(actual) || isnan(expected) ? ~0U : max(a, b) - min(a, b);
      distanceAndBits = max(distanceAndBits, distance << 32 | bits);
    }
    atomicMax(result, distanceAndBits);
  });
  const Word found = worst.read()[0];
  std::printf("%llu apart at the bits %08x\n", found >> 32, unsigned(found));
  return found >> 32;
}

TEST(Estimates, KeepTheBoundsOfThePortableFunctions) {
  EXPECT_LE(worstDistance(
                [] __device__(auto x, auto) { return std::is_same_v<decltype(x), float> ? rsqrtf(x) : 1 / sqrt(x); }),
            1U);
  EXPECT_LE(worstDistance([] __device__(auto x, auto) { return tanh(x); }), 1U);
  EXPECT_LE(worstDistance([] __device__(auto x, auto) { return atan(x); }), 1U);
  EXPECT_LE(worstDistance([] __device__(auto x, auto y) { return atan2(x, y); }), 1U);
}

} // namespace
} // namespace hiptide::test
