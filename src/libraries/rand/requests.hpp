// What a call asks for. Each kind makes a group of `width` values from `drawCount` of an engine's draws.
#pragma once

#include <algorithm>
#include <hip/hip_fp16.h>
#include <rocrand/detail/distributions.h>
#include <rocrand/detail/threefry.h>
#include <type_traits>
#include <variant>

namespace hiptide_rand {

template <class Engine> constexpr bool isQuasi = Engine::draws == Draws::Points;
template <class Engine> constexpr int bytesPerDraw = sizeof(std::declval<Engine>().next());
template <class Engine, class T>
constexpr int drawsPerReal = Engine::draws == Draws::Bits && sizeof(T) > bytesPerDraw<Engine> ? 2 : 1;
template <class Engine, class T>
constexpr int valuesPerDraw = isQuasi<Engine> ? 1 : std::max<int>(bytesPerDraw<Engine> / sizeof(T), 1);

// Whether a normal value is the quantile of one draw. A block of ThreeFry2x32 is too short for a pair of doubles.
template <class Engine, class T>
constexpr bool usesQuantile = isQuasi<Engine> || (std::is_same_v<Engine, Threefry<unsigned, 2>> && sizeof(T) == 8);

// One number, as an engine.
template <class Word> struct OnePoint {
  static constexpr Draws draws = Draws::Points;
  Word point;
  __host__ __device__ Word next() const { return point; }
};

// In (0, 1], from the low 16 bits.
__host__ __device__ inline float uniformOfShort(unsigned word) { return float((word & 0xffff) + 1) * 0x1p-16F; }

// rocRAND's kernels compute halves in half arithmetic, and its host generators in float.
__host__ __device__ inline float stepOfHalfArithmetic(float result) {
#ifdef __HIP_DEVICE_COMPILE__
  return float(__half(result));
#else
  return result;
#endif
}

// Box and Muller's transform of the two halves of one draw, of each of which it takes 16 bits.
template <class Word> __host__ __device__ float2 normalHalves(Word word) {
  const float logarithm = stepOfHalfArithmetic(logf(stepOfHalfArithmetic(uniformOfShort(unsigned(word)))));
  const float radius = stepOfHalfArithmetic(sqrtf(-2 * logarithm));
  const float angle = stepOfHalfArithmetic(uniformOfShort(unsigned(word >> 4 * sizeof word)) * float(2 * pi));
  return make_float2(float(__half(radius * stepOfHalfArithmetic(sinf(angle)))),
                     float(__half(radius * stepOfHalfArithmetic(cosf(angle)))));
}

template <class T> struct Integers {
  using Value = T;
  template <class Engine> static constexpr int width = valuesPerDraw<Engine, T>;
  template <class Engine> static constexpr int drawCount = 1;
  T *output;

  template <class Engine> __host__ __device__ void make(Engine &engine, T *values) const {
    const auto word = bits(engine);
    if constexpr (isQuasi<Engine> && sizeof(T) < sizeof(word))
      values[0] = T(word >> 8 * (sizeof(word) - sizeof(T)));
    else
      for (int i = 0; i < width<Engine>; ++i) values[i] = T(word >> 8 * sizeof(T) * i);
  }
};

template <class T> struct Uniform {
  using Value = T;
  template <class Engine> static constexpr int width = sizeof(T) == 2 ? valuesPerDraw<Engine, T> : 1;
  template <class Engine> static constexpr int drawCount = drawsPerReal<Engine, T>;
  T *output;

  template <class Engine> __host__ __device__ void make(Engine &engine, T *values) const {
    if constexpr (sizeof(T) == 8) {
      values[0] = uniformDouble(engine);
    } else if constexpr (sizeof(T) == 4) {
      values[0] = uniformFloat(engine);
    } else if constexpr (isQuasi<Engine>) {
      values[0] = T(uniformOfShort(upperBits(engine) >> 16));
    } else {
      const auto word = bits(engine);
      for (int i = 0; i < width<Engine>; ++i) values[i] = T(uniformOfShort(unsigned(word >> 16 * i)));
    }
  }
};

template <class T> struct Normal {
  using Value = T;
  using Real = std::conditional_t<sizeof(T) == 8, double, float>;
  template <class Engine> static constexpr int width = usesQuantile<Engine, T> ? 1 : 2;
  template <class Engine>
  static constexpr int drawCount =
      usesQuantile<Engine, T> || sizeof(T) < bytesPerDraw<Engine> ? 1 : 2 * drawsPerReal<Engine, T>;
  T *output;
  Real mean, stddev;
  bool exponentiated;

  template <class Engine> __host__ __device__ void make(Engine &engine, T *values) const {
    if constexpr (isQuasi<Engine> && sizeof(T) == 2) {
      values[0] = scaled(stepOfHalfArithmetic(normalFloat(engine)));
    } else if constexpr (isQuasi<Engine> && sizeof(T) == 4) {
      values[0] = scaled(normalFloat(engine));
    } else if constexpr (usesQuantile<Engine, T>) {
      OnePoint<decltype(engine.next())> point{engine.next()};
      values[0] = scaled(normalDouble(point));
    } else if constexpr (sizeof(T) == 8) {
      storePair(normalDoubles(engine), values);
    } else if constexpr (sizeof(T) == 4) {
      storePair(normalFloats(engine), values);
    } else {
      storePair(normalHalves(bits(engine)), values);
    }
  }

  template <class Pair> __host__ __device__ void storePair(Pair pair, T *values) const {
    values[0] = scaled(pair.x);
    values[1] = scaled(pair.y);
  }

  __host__ __device__ T scaled(Real standard) const {
    Real value = mean + stddev * standard;
    if constexpr (sizeof(T) == 2) value = stepOfHalfArithmetic(value);
    return T(exponentiated ? exp(value) : value);
  }
};

struct Poisson {
  using Value = unsigned;
  template <class Engine> static constexpr int width = 1;
  template <class Engine> static constexpr int drawCount = 1;
  unsigned *output;
  double lambda;
  rocrand_discrete_distribution_st table; // Empty if lambda is too large for one.

  template <class Engine> __host__ __device__ void make(Engine &engine, unsigned *values) const {
    if (table.size != 0) {
      values[0] = discrete(engine, table);
    } else {
      OnePoint<decltype(engine.next())> point{bits(engine)};
      values[0] = nearestCount(lambda + sqrt(lambda) * normalDouble(point));
    }
  }
};

using Request = std::variant<Integers<unsigned char>, Integers<unsigned short>, Integers<unsigned>, Integers<Count>,
                             Uniform<__half>, Uniform<float>, Uniform<double>, Normal<__half>, Normal<float>,
                             Normal<double>, Poisson>;

} // namespace hiptide_rand
