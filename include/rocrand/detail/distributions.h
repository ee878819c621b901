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
    return unsigned((engine.next() - 1) * 1.000000048661607); // Stretched to 2^32 - 1.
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
    return draw * 2.3283065498378288e-10;
  else if constexpr (Engine::draws == Draws::Bits)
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

// In (0, 1), from one draw, for the inverse of a distribution function.
template <class Engine> HIPTIDE_RAND_FUNCTION double probability(Engine &engine) {
  if constexpr (sizeof(engine.next()) == 8)
    return double(engine.next() >> 11 | 1) * twoToMinus53;
  else
    return (bits(engine) + 0.5) * twoToMinus32;
}

HIPTIDE_RAND_FUNCTION double normalQuantile(double p) {
#ifdef __HIP_DEVICE_COMPILE__
  return normcdfinv(p);
#else
  // The C library has no inverse: take Abramowitz and Stegun's 26.2.22, and refine it by Halley's method.
  const double tail = fmin(p, 1 - p), t = sqrt(-2 * log(tail));
  double x = (2.30753 + 0.27061 * t) / (1 + t * (0.99229 + 0.04481 * t)) - t;
  for (int step = 0; step < 3; ++step) {
    const double error = (erfc(-x / sqrt(2.0)) / 2 - tail) * sqrt(2 * pi) * exp(x * x / 2);
    x -= error / (1 + x * error / 2);
  }
  return p < 0.5 ? x : -x;
#endif
}

// Box and Muller's transform.
template <class Engine> HIPTIDE_RAND_FUNCTION float2 normalFloats(Engine &engine) {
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

template <class Engine> HIPTIDE_RAND_FUNCTION double2 normalDoubles(Engine &engine) {
  const double radius = sqrt(-2 * log(transformInput(engine))), halfTurns = 2 * transformInput(engine);
#ifdef __HIP_DEVICE_COMPILE__
  return make_double2(radius * sinpi(halfTurns), radius * cospi(halfTurns));
#else
  return make_double2(radius * sin(pi * halfTurns), radius * cos(pi * halfTurns));
#endif
}

// A pseudorandom engine that keeps the second value of each normal pair for the next call.
template <class Engine> struct State : Engine {
  bool hasSpareFloat, hasSpareDouble;
  float spareFloat;
  double spareDouble;

  HIPTIDE_RAND_FUNCTION void start(Count seed, Count subsequenceIndex, Count offset) {
    Engine engine = Engine::seeded(seed);
    engine.skipSubsequences(subsequenceIndex);
    engine.skip(offset);
    static_cast<Engine &>(*this) = engine;
    hasSpareFloat = hasSpareDouble = false;
    spareDouble = spareFloat = 0;
  }
};

template <class AnyState> HIPTIDE_RAND_FUNCTION float normalFloat(AnyState &state) {
  if constexpr (AnyState::draws == Draws::Points) {
    return float(normalQuantile(probability(state)));
  } else {
    state.hasSpareFloat = !state.hasSpareFloat;
    if (!state.hasSpareFloat) return state.spareFloat;
    const float2 pair = normalFloats(state);
    state.spareFloat = pair.y;
    return pair.x;
  }
}

template <class AnyState> HIPTIDE_RAND_FUNCTION double normalDouble(AnyState &state) {
  if constexpr (AnyState::draws == Draws::Points) {
    return normalQuantile(probability(state));
  } else {
    state.hasSpareDouble = !state.hasSpareDouble;
    if (!state.hasSpareDouble) return state.spareDouble;
    const double2 pair = normalDoubles(state);
    state.spareDouble = pair.y;
    return pair.x;
  }
}

constexpr double largestExactLambda = 4000;

HIPTIDE_RAND_FUNCTION unsigned nearestCount(double value) {
  return unsigned(fmin(fmax(round(value), 0.0), 4294967295.0));
}
HIPTIDE_RAND_FUNCTION double logPoissonMass(double k, double lambda) {
  return k * log(lambda) - lambda - lgamma(k + 1);
}

// The inverse of Poisson's distribution function: a search from the mode, or for a large lambda a normal quantile
// corrected for skew.
class PoissonQuantile {
public:
  HIPTIDE_RAND_FUNCTION explicit PoissonQuantile(double mean) : lambda(mean) {
    if (!isExact()) return;
    double mass = massAtMode = exp(logPoissonMass(floor(lambda), lambda));
    for (double k = floor(lambda); mass > negligible; --k) {
      upToMode += mass;
      mass *= k / lambda;
    }
  }

  HIPTIDE_RAND_FUNCTION unsigned operator()(double p) const {
    if (!isExact()) {
      const double z = normalQuantile(p);
      return nearestCount(lambda + sqrt(lambda) * z + (z * z - 1) / 6);
    }
    double k = floor(lambda), mass = massAtMode, upToK = upToMode;
    if (p > upToK) {
      while (p > upToK && mass > negligible) {
        mass *= lambda / ++k;
        upToK += mass;
      }
    } else {
      while (k > 0 && p <= upToK - mass && mass > negligible) {
        upToK -= mass;
        mass *= k-- / lambda;
      }
    }
    return unsigned(k);
  }

private:
  static constexpr double negligible = 1e-18;
  double lambda, massAtMode = 0, upToMode = 0;

  HIPTIDE_RAND_FUNCTION bool isExact() const { return lambda > 0 && lambda <= largestExactLambda; }
};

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
  if constexpr (AnyState::draws == Draws::Points) {
    return PoissonQuantile(lambda)(probability(state));
  } else {
    if (lambda > largestExactLambda) return nearestCount(lambda + sqrt(lambda) * normalDouble(state));
    if (lambda >= 64) return poissonByRejection(state, lambda);
    const double threshold = exp(-lambda);
    unsigned arrivals = 0;
    for (double product = uniformDouble(state); product > threshold; product *= uniformDouble(state)) ++arrivals;
    return arrivals;
  }
}

template <class Engine> HIPTIDE_RAND_FUNCTION unsigned discrete(Engine &engine, rocrand_discrete_distribution table) {
  const double p = probability(engine);
  unsigned low = 0, high = table->size - 1;
  while (low < high) {
    const unsigned middle = low + (high - low) / 2;
    if (table->cdf[middle] < p)
      low = middle + 1;
    else
      high = middle;
  }
  return table->offset + low;
}

} // namespace hiptide_rand

#if defined(__clang__) || __GNUC__ >= 12
#pragma GCC diagnostic pop
#endif
