// Turns an engine's draws into values. Kernels and the host API both use these.
#pragma once

#include <rocrand/detail/common.h>
#include <rocrand/rocrand_discrete_types.h>

#if defined(__clang__) || __GNUC__ >= 12
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wc++17-extensions"
#endif

namespace hiptide_rand {

constexpr double twoToMinus32 = 1.0 / (1ull << 32), twoToMinus53 = 1.0 / (1ull << 53), pi = 3.141592653589793;

template <class Engine> HIPTIDE_RAND_FUNCTION auto bits(Engine &engine) -> decltype(engine.next()) {
  if constexpr (Engine::draws == Draws::Residues)
    return unsigned((engine.next() - 1) * Engine::toWord);
  else
    return engine.next();
}

template <class Engine> HIPTIDE_RAND_FUNCTION unsigned upperBits(Engine &engine) {
  return unsigned(bits(engine) >> (8 * sizeof(engine.next()) - 32));
}

// In (0, 1], as is uniformFloat.
template <class Engine> HIPTIDE_RAND_FUNCTION double uniformDouble(Engine &engine) {
  const auto draw = engine.next();
  if constexpr (Engine::draws == Draws::Residues)
    return draw * Engine::toUnit;
  else if constexpr (Engine::draws == Draws::Bits && sizeof(draw) == 4)
    return double((Count(engine.next() >> 11) << 32 | draw) + 1) * twoToMinus53;
  else if constexpr (sizeof(draw) == 8)
    return double((draw >> 11) + 1) * twoToMinus53;
  else
    return (draw + 1.0) * twoToMinus32;
}

template <class Engine> HIPTIDE_RAND_FUNCTION float uniformFloat(Engine &engine) {
  if constexpr (Engine::draws == Draws::Residues)
    return float(uniformDouble(engine));
  else
    return (float(upperBits(engine)) + 1) * float(twoToMinus32);
}

// In [0, 1], from one draw.
template <class Engine> HIPTIDE_RAND_FUNCTION double fraction(Engine &engine) {
  return double(bits(engine)) * (sizeof(engine.next()) == 8 ? twoToMinus32 * twoToMinus32 : twoToMinus32);
}

// The inverse of the normal distribution function, for p in (0, 1], as rocRAND has it: by Winitzki's approximation of
// the inverse error function, with the root of 2 as a float, and with 0 in place of an infinity.
template <class Real> HIPTIDE_RAND_FUNCTION Real normalQuantile(Real p) {
  const Real winitzkisConstant = Real(0.147), centred = 2 * p - 1;
  const Real nearness = (1 - centred) * (1 + centred);
  if (nearness == 0) return 0;
  const Real logarithm = log(nearness);
  const Real shift = 2 / (Real(pi) * winitzkisConstant) + logarithm / 2;
  const Real square = sqrt(shift * shift - 1 / winitzkisConstant * logarithm) - shift;
  return copysign(Real(1.4142135f) * sqrt(fmax(square, Real(0))), centred);
}

// A 64-bit engine as a 32-bit one. A draw gives its lower half, and then its upper half unless that is dropped.
template <class Engine> struct Halves {
  static constexpr Draws draws = Draws::Bits;
  Engine &engine;
  bool dropsUpper, hasUpper;
  unsigned upper;

  HIPTIDE_RAND_FUNCTION unsigned next() {
    if (hasUpper) {
      hasUpper = false;
      return upper;
    }
    const Count draw = engine.next();
    upper = unsigned(draw >> 32);
    hasUpper = !dropsUpper;
    return unsigned(draw);
  }
};

// Box and Muller's transform.
template <class Engine> HIPTIDE_RAND_FUNCTION float2 transformFloats(Engine &engine) {
  const float radius = sqrtf(-2 * logf(uniformFloat(engine))), halfTurns = 2 * uniformFloat(engine);
#ifdef __HIP_DEVICE_COMPILE__
  return make_float2(radius * sinpif(halfTurns), radius * cospif(halfTurns));
#else
  return make_float2(radius * float(sin(pi * halfTurns)), radius * float(cos(pi * halfTurns)));
#endif
}

// rocRAND makes the inputs of the transform differently from its uniform doubles.
template <class Engine> HIPTIDE_RAND_FUNCTION double transformInput(Engine &engine) {
  if constexpr (Engine::draws == Draws::Residues) {
    return uniformFloat(engine);
  } else {
    const Count low = engine.next();
    return double((Count(engine.next()) << 21 ^ low) + 1) * twoToMinus53;
  }
}

template <class Engine> HIPTIDE_RAND_FUNCTION double2 transformDoubles(Engine &engine) {
  const double radius = sqrt(-2 * log(transformInput(engine))), halfTurns = 2 * transformInput(engine);
#ifdef __HIP_DEVICE_COMPILE__
  return make_double2(radius * sinpi(halfTurns), radius * cospi(halfTurns));
#else
  return make_double2(radius * sin(pi * halfTurns), radius * cos(pi * halfTurns));
#endif
}

template <class Engine> HIPTIDE_RAND_FUNCTION float2 normalFloats(Engine &engine, bool dropsUpperHalves = false) {
  if constexpr (sizeof(engine.next()) == 8) {
    Halves<Engine> halves{engine, dropsUpperHalves, false, 0};
    return transformFloats(halves);
  } else {
    (void)dropsUpperHalves;
    return transformFloats(engine);
  }
}

template <class Engine> HIPTIDE_RAND_FUNCTION double2 normalDoubles(Engine &engine) {
  if constexpr (sizeof(engine.next()) == 8) {
    Halves<Engine> halves{engine, false, false, 0};
    return transformDoubles(halves);
  } else {
    return transformDoubles(engine);
  }
}

template <class Engine, class Seed> HIPTIDE_RAND_FUNCTION Engine startedAt(Seed seed, Count subsequence, Count offset) {
  Engine engine = Engine::seeded(seed);
  engine.skipSubsequences(subsequence);
  engine.skip(offset);
  return engine;
}

// The state of one of rocRAND's later engines, which keeps no value for the next call.
template <class Engine> struct SinglesState : Engine {
  static constexpr Draws draws = Draws::Singles;

  template <class Seed> HIPTIDE_RAND_FUNCTION void start(Seed seed, Count subsequenceIndex, Count offset) {
    static_cast<Engine &>(*this) = startedAt<Engine>(seed, subsequenceIndex, offset);
  }
};

// A pseudorandom engine that keeps the second value of each normal pair for the next call.
template <class Engine> struct State : Engine {
  bool hasSpareFloat, hasSpareDouble;
  float spareFloat;
  double spareDouble;

  HIPTIDE_RAND_FUNCTION void start(Count seed, Count subsequenceIndex, Count offset) {
    static_cast<Engine &>(*this) = startedAt<Engine>(seed, subsequenceIndex, offset);
    hasSpareFloat = hasSpareDouble = false;
    spareDouble = spareFloat = 0;
  }
};

template <class AnyState> HIPTIDE_RAND_FUNCTION float normalFloat(AnyState &state) {
  if constexpr (givesValuePerDraw(AnyState::draws)) {
    return normalQuantile(uniformFloat(state));
  } else {
    state.hasSpareFloat = !state.hasSpareFloat;
    if (!state.hasSpareFloat) return state.spareFloat;
    const float2 pair = normalFloats(state);
    state.spareFloat = pair.y;
    return pair.x;
  }
}

template <class AnyState> HIPTIDE_RAND_FUNCTION double normalDouble(AnyState &state) {
  if constexpr (givesValuePerDraw(AnyState::draws)) {
    return normalQuantile(uniformDouble(state));
  } else {
    state.hasSpareDouble = !state.hasSpareDouble;
    if (!state.hasSpareDouble) return state.spareDouble;
    const double2 pair = normalDoubles(state);
    state.spareDouble = pair.y;
    return pair.x;
  }
}

// Above these, rocRAND takes a Poisson distribution for a normal one. The second is for a state that
// gives a value for each draw.
constexpr double largestExactLambda = 4000, leastInexactLambdaOfPoints = 1000;

HIPTIDE_RAND_FUNCTION unsigned nearestCount(double value) {
  return unsigned(fmin(fmax(round(value), 0.0), 4294967295.0));
}
HIPTIDE_RAND_FUNCTION double logPoissonMass(double k, double lambda) {
  return k * log(lambda) - lambda - lgamma(k + 1);
}

// The least count whose distribution function reaches p. exp(-lambda) may underflow, so each side takes half of it.
HIPTIDE_RAND_FUNCTION unsigned poissonQuantile(double p, double lambda) {
  double mass = exp(-lambda / 2);
  const double target = p / mass;
  unsigned count = 0;
  for (double sum = mass; sum < target; sum += mass) {
    ++count;
    mass *= lambda / count;
  }
  return count;
}

// Atkinson's method PA: rejection from a logistic distribution.
template <class Engine> HIPTIDE_RAND_FUNCTION unsigned poissonByRejection(Engine &engine, double lambda) {
  const double slope = pi / sqrt(3 * lambda), logScale = log((0.767 - 3.36 / lambda) / slope);
  for (;;) {
    const double u = uniformDouble(engine), k = floor(lambda + log(u / (1 - u)) / slope + 0.5);
    if (k < 0) continue;
    const double height = log(uniformDouble(engine) * u * (1 - u));
    if (u < 1 && height <= logScale + logPoissonMass(k, lambda)) return unsigned(k);
  }
}

template <class AnyState> HIPTIDE_RAND_FUNCTION unsigned poisson(AnyState &state, double lambda) {
  if constexpr (givesValuePerDraw(AnyState::draws)) {
    if (lambda < leastInexactLambdaOfPoints) return poissonQuantile(uniformDouble(state) - twoToMinus32 / 2, lambda);
    return nearestCount(lambda + sqrt(lambda) * normalDouble(state));
  } else {
    if (lambda > largestExactLambda) return nearestCount(lambda + sqrt(lambda) * normalDouble(state));
    if (lambda >= 64) return poissonByRejection(state, lambda);
    const double threshold = exp(-lambda);
    unsigned arrivals = 0;
    for (double product = uniformDouble(state); product > threshold; product *= uniformDouble(state)) ++arrivals;
    return arrivals;
  }
}

HIPTIDE_RAND_FUNCTION unsigned indexBySearch(const rocrand_discrete_distribution_st &table, double p) {
  unsigned low = 0, high = table.size - 1;
  while (low < high) {
    const unsigned middle = low + (high - low) / 2;
    if (table.cdf[middle] < p)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

HIPTIDE_RAND_FUNCTION unsigned indexByAlias(const rocrand_discrete_distribution_st &table, double p) {
  const double place = table.size * p;
  // A 64-bit draw may round to 1.
  const unsigned column = unsigned(fmin(place, table.size - 1.0));
  return place - column < table.probability[column] ? column : table.alias[column];
}

template <class Engine>
HIPTIDE_RAND_FUNCTION unsigned discrete(Engine &engine, const rocrand_discrete_distribution_st &table) {
  const double p = fraction(engine);
#if defined(__GFX10__) || defined(__GFX11__)
  // rocRAND spares these GPUs some arithmetic in double.
  constexpr bool searches = givesValuePerDraw(Engine::draws);
#else
  constexpr bool searches = Engine::draws == Draws::Points;
#endif
  return table.offset + (searches ? indexBySearch(table, p) : indexByAlias(table, p));
}

} // namespace hiptide_rand

#if defined(__clang__) || __GNUC__ >= 12
#pragma GCC diagnostic pop
#endif
