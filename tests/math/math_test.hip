// Runs each row of functions.inc in a kernel of its own, and holds the results to the row's bound.
#include "accuracy.hpp"
#include "on_device.hpp"
#include "references.hpp"

#include <gtest/gtest.h>

#include <climits>

namespace hiptide::testing {
namespace {

constexpr int argumentsOfEachKind = 1500;

using exact::Real;
using Reference = Real (*)(Real x, Real y, Real z, Real w, int n);

template <class T>
void expectWithinBound(void (*kernel)(const Arguments<T> *, T *, unsigned), Reference reference, double bound,
                       const Domain &domain) {
  const std::vector<Arguments<T>> arguments = makeArguments<T>(domain, argumentsOfEachKind);
  const WorstCase worst = findWorst(arguments, runKernel(kernel, arguments), reference, domain.floor);
  EXPECT_LE(worst.distance, bound) << worst.description;
}

#define CALL(name)                                                                                                     \
  [](auto... arguments) {                                                                                              \
    if constexpr (std::is_same_v<T, float>) {                                                                          \
      return ::name##f(arguments...);                                                                                  \
    } else {                                                                                                           \
      return ::name(arguments...);                                                                                     \
    }                                                                                                                  \
  }

#define ROW(name, Type, expression, reference, bound, ...)                                                             \
  struct Row_##name {                                                                                                  \
    using T = Type;                                                                                                    \
    __device__ T operator()(Arguments<T> given) const {                                                                \
      [[maybe_unused]] T x = given.x, y = given.y, z = given.z, w = given.w, first, second, list[] = {x, y, z};        \
      [[maybe_unused]] int n = given.n, integer;                                                                       \
      return static_cast<T>(expression);                                                                               \
    }                                                                                                                  \
    static Real expected([[maybe_unused]] Real x, [[maybe_unused]] Real y, [[maybe_unused]] Real z,                    \
                         [[maybe_unused]] Real w, [[maybe_unused]] int n) {                                            \
      return reference;                                                                                                \
    }                                                                                                                  \
  };                                                                                                                   \
  TEST(Math, name) {                                                                                                   \
    expectWithinBound(applyToEach<Row_##name, Arguments<Type>, Type>, Row_##name::expected, bound, {__VA_ARGS__});     \
  }

#include "functions.inc"

} // namespace
} // namespace hiptide::testing
