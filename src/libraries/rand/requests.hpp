// What a call asks for. Each kind makes a group of `width` values from `drawCount` of an engine's draws.
#pragma once

#include <hip/hip_fp16.h>
#include <rocrand/detail/distributions.h>
#include <type_traits>
#include <variant>

namespace hiptide_rand {

template <class Engine> constexpr bool isQuasi = Engine::draws == Draws::Points;
template <class Engine, class T> constexpr int drawsPerReal = Engine::draws == Draws::Bits && sizeof(T) == 8 ? 2 : 1;

// Half of a draw, as an engine.
struct HalfDraw {
  static constexpr Draws draws = Draws::Bits;
  unsigned rest;

  __host__ __device__ unsigned next() {
    const unsigned half = rest << 16 | 0xffff;
    rest >>= 16;
    return half;
  }
};

template <class T> struct Integers {
  using Value = T;
  template <class Engine> static constexpr int width = isQuasi<Engine> || sizeof(T) > 4 ? 1 : 4 / sizeof(T);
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
  template <class Engine> static constexpr int width = !isQuasi<Engine> && sizeof(T) == 2 ? 2 : 1;
  template <class Engine> static constexpr int drawCount = drawsPerReal<Engine, T>;
  T *output;

  template <class Engine> __host__ __device__ void make(Engine &engine, T *values) const {
    if constexpr (sizeof(T) == 8) {
      values[0] = uniformDouble(engine);
    } else if constexpr (sizeof(T) == 4) {
      values[0] = uniformFloat(engine);
    } else {
      HalfDraw halves{upperBits(engine) >> (isQuasi<Engine> ? 16 : 0)};
      for (int i = 0; i < width<Engine>; ++i) values[i] = T(uniformFloat(halves));
    }
  }
};

template <class T> struct Normal {
  using Value = T;
  using Real = std::conditional_t<sizeof(T) == 8, double, float>;
  template <class Engine> static constexpr int width = isQuasi<Engine> ? 1 : 2;
  template <class Engine> static constexpr int drawCount = sizeof(T) == 2 ? 1 : width<Engine> * drawsPerReal<Engine, T>;
  T *output;
  Real mean, stddev;
  bool exponentiated;

  template <class Engine> __host__ __device__ void make(Engine &engine, T *values) const {
    if constexpr (isQuasi<Engine>) {
      values[0] = scaled(Real(normalQuantile(probability(engine))));
    } else if constexpr (sizeof(T) == 8) {
      storePair(normalDoubles(engine), values);
    } else if constexpr (sizeof(T) == 4) {
      storePair(normalFloats(engine), values);
    } else {
      HalfDraw halves{bits(engine)};
      storePair(normalFloats(halves), values);
    }
  }

  template <class Pair> __host__ __device__ void storePair(Pair pair, T *values) const {
    values[0] = scaled(pair.x);
    values[1] = scaled(pair.y);
  }

  __host__ __device__ T scaled(Real standard) const {
    const Real value = mean + stddev * standard;
    return T(exponentiated ? exp(value) : value);
  }
};

struct Poisson {
  using Value = unsigned;
  template <class Engine> static constexpr int width = 1;
  template <class Engine> static constexpr int drawCount = 1;
  unsigned *output;
  PoissonQuantile quantile;

  template <class Engine> __host__ __device__ void make(Engine &engine, unsigned *values) const {
    values[0] = quantile(probability(engine));
  }
};

using Request = std::variant<Integers<unsigned char>, Integers<unsigned short>, Integers<unsigned>, Integers<Count>,
                             Uniform<__half>, Uniform<float>, Uniform<double>, Normal<__half>, Normal<float>,
                             Normal<double>, Poisson>;

} // namespace hiptide_rand
