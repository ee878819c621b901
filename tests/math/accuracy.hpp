// Arguments to try a math function on, and the measure of its error.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <random>
#include <sstream>
#include <string>
#include <vector>

namespace hiptide::testing {

template <class T> struct Arguments {
  T x, y, z, w;
  int n;
};

/// Where a function is tried.
struct Domain {
  double low;
  double high;
  /// Whether special values and arguments of every magnitude are tried too.
  bool everywhere = true;
  /// Results below this are held to its absolute error, for functions whose zeros get no special care.
  double floor = 0;
};

template <class T> using Bits = std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint64_t>;

template <class T> std::vector<T> specialValues() {
  using Limits = std::numeric_limits<T>;
  const T lastOdd = 2 / Limits::epsilon() - 1;
  const T logOfMax = std::log(Limits::max());
  std::vector<T> values{0,
                        Limits::denorm_min(),
                        3 * Limits::denorm_min(),
                        Limits::min() - Limits::denorm_min(),
                        Limits::min(),
                        Limits::epsilon(),
                        0.25,
                        0.5,
                        1 - Limits::epsilon() / 2,
                        1,
                        1 + Limits::epsilon(),
                        1.5,
                        T(M_PI_2),
                        2,
                        2.5,
                        3,
                        T(M_PI),
                        10,
                        logOfMax,
                        logOfMax + T(0.5),
                        -std::log(Limits::denorm_min()),
                        Limits::max_exponent,
                        lastOdd,
                        lastOdd + 1,
                        Limits::max(),
                        Limits::infinity(),
                        Limits::quiet_NaN()};
  for (std::size_t i = values.size(); i-- > 0;) values.push_back(-values[i]);
  return values;
}

/// `count` sets of arguments in the domain. One that extends everywhere adds as many again of each other kind: any
/// bits, moderate magnitudes, and close to a multiple of 1/2 or of pi/2; and every pair of special values.
template <class T> std::vector<Arguments<T>> makeArguments(const Domain &domain, int count) {
  std::mt19937_64 random(1);
  const auto between = [&](double low, double high) { return std::uniform_real_distribution(low, high)(random); };
  std::vector<Arguments<T>> all;
  const auto add = [&](int limitOfN, auto make) {
    for (int i = 0; i < count; ++i) {
      all.push_back(
          {T(make()), T(make()), T(make()), T(make()), std::uniform_int_distribution(-limitOfN, limitOfN)(random)});
    }
  };
  add(8, [&] { return between(domain.low, domain.high); });
  if (!domain.everywhere) return all;

  add(5 * std::numeric_limits<T>::max_exponent / 2, [&] {
    const T value = std::bit_cast<T>(static_cast<Bits<T>>(random()));
    return std::isnan(value) ? std::numeric_limits<T>::quiet_NaN() : value;
  });
  add(40, [&] { return std::copysign(std::exp2(between(-12, 11)), between(-1, 1)); });
  add(std::numeric_limits<int>::max(), [&] {
    const double multiple = std::round(std::exp2(between(-2, 0) + std::pow(between(0, 1), 4) * 44));
    return multiple * (random() % 2 != 0 ? 0.5 : M_PI_2) + between(-1, 1) * std::exp2(between(-60, -4));
  });
  const std::vector<T> specials = specialValues<T>();
  const auto anySpecial = [&] { return specials[random() % specials.size()]; };
  for (const T x : specials) {
    for (const T y : specials) all.push_back({x, y, anySpecial(), anySpecial(), static_cast<int>(random() % 9) - 4});
  }
  return all;
}

/// HIP's measure: how many representable numbers lie from the correctly rounded result to the actual one. A misplaced
/// NaN, or a zero of the wrong sign, is infinitely far off.
template <class T> double distance(T actual, long double exact, double floor) {
  constexpr double wrong = std::numeric_limits<double>::infinity();
  const T expected = static_cast<T>(exact);
  if (std::isnan(expected) || std::isnan(actual)) return std::isnan(expected) == std::isnan(actual) ? 0 : wrong;
  if (std::abs(expected) < floor) return std::abs(actual - expected) / (floor * std::numeric_limits<T>::epsilon());
  if (std::signbit(actual) != std::signbit(expected)) return wrong;
  if ((exact == 0 || std::isinf(exact)) && actual != expected) return wrong;
  const auto [low, high] = std::minmax({std::bit_cast<Bits<T>>(actual), std::bit_cast<Bits<T>>(expected)});
  return static_cast<double>(high - low);
}

struct WorstCase {
  double distance = 0;
  std::string description;
};

template <class T, class Reference>
WorstCase findWorst(const std::vector<Arguments<T>> &arguments, const std::vector<T> &results, Reference reference,
                    double floor) {
  WorstCase worst;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const auto &[x, y, z, w, n] = arguments[i];
    const long double exact = reference(x, y, z, w, n);
    const double apart = distance(results[i], exact, floor);
    if (apart <= worst.distance) continue;
    std::ostringstream text;
    text.precision(std::numeric_limits<T>::max_digits10);
    text << "x=" << x << " y=" << y << " z=" << z << " w=" << w << " n=" << n << " gives " << results[i] << ", not "
         << exact;
    worst = {apart, text.str()};
  }
  return worst;
}

} // namespace hiptide::testing
