// The distributions of rocrand.hpp and hiprand.hpp. Each fills an array from an engine of either library.
#pragma once

#include <rocrand/detail/wrapped_engines.h>

namespace hiptide_rand {
namespace wrappers {

template <class T> struct UniformDistribution {
  using result_type = T;

  static void reset() {}
  template <class Engine> void operator()(Engine &engine, T *output, size_t count) const {
    Drawing::fill(engine, UniformTag(), output, count);
  }
  bool operator==(const UniformDistribution &) const { return true; }
  bool operator!=(const UniformDistribution &) const { return false; }
};

template <class Distribution, class Number> class Parameters {
public:
  using distribution_type = Distribution;

  bool operator==(const Parameters &other) const { return centre == other.centre && spread == other.spread; }
  bool operator!=(const Parameters &other) const { return !(*this == other); }

protected:
  Parameters(Number first, Number second) : centre(first), spread(second) {}
  Number centre, spread;
};

template <class T, class Given> class DistributionWith {
public:
  using result_type = T;
  using param_type = Given;

  explicit DistributionWith(const Given &parameters) : given(parameters) {}

  static void reset() {}
  static constexpr T max() { return std::numeric_limits<T>::max(); }
  Given param() const { return given; }
  void param(const Given &parameters) { given = parameters; }
  bool operator==(const DistributionWith &other) const { return given == other.given; }
  bool operator!=(const DistributionWith &other) const { return given != other.given; }

private:
  Given given;
};

template <class Distribution, class Real> struct NormalParameters : Parameters<Distribution, Real> {
  NormalParameters(Real average = 0.0, Real deviation = 1.0) : Parameters<Distribution, Real>(average, deviation) {}
  Real mean() const { return this->centre; }
  Real stddev() const { return this->spread; }
};

template <class Distribution, class Real> struct LogNormalParameters : Parameters<Distribution, Real> {
  LogNormalParameters(Real average = 0.0, Real deviation = 1.0) : Parameters<Distribution, Real>(average, deviation) {}
  Real m() const { return this->centre; }
  Real s() const { return this->spread; }
};

template <class Distribution> struct PoissonParameters : Parameters<Distribution, double> {
  PoissonParameters(double lambda = 1) : Parameters<Distribution, double>(lambda, 0) {}
  double mean() const { return this->centre; }
};

// Both libraries' namespaces use this one whole.
namespace distributions {

template <class Integer = unsigned> struct uniform_int_distribution : UniformDistribution<Integer> {
  uniform_int_distribution() {}
  static constexpr Integer min() { return 0; }
  static constexpr Integer max() { return std::numeric_limits<Integer>::max(); }
};

template <class Real = float> struct uniform_real_distribution : UniformDistribution<Real> {
  uniform_real_distribution() {}
  static constexpr Real min() { return Real(1.0 / (1ull << 32)); }
  static constexpr Real max() { return Real(1.0); }
};

template <class Real = float>
struct normal_distribution : DistributionWith<Real, NormalParameters<normal_distribution<Real>, Real>> {
  using normal_distribution::DistributionWith::DistributionWith;
  normal_distribution(Real average = 0.0, Real deviation = 1.0)
      : normal_distribution::DistributionWith({average, deviation}) {}

  static constexpr Real min() { return std::numeric_limits<Real>::lowest(); }
  Real mean() const { return this->param().mean(); }
  Real stddev() const { return this->param().stddev(); }
  template <class Engine> void operator()(Engine &engine, Real *output, size_t count) const {
    Drawing::fill(engine, NormalTag(), output, count, mean(), stddev());
  }
};

template <class Real = float>
struct lognormal_distribution : DistributionWith<Real, LogNormalParameters<lognormal_distribution<Real>, Real>> {
  using lognormal_distribution::DistributionWith::DistributionWith;
  lognormal_distribution(Real average = 0.0, Real deviation = 1.0)
      : lognormal_distribution::DistributionWith({average, deviation}) {}

  static constexpr Real min() { return Real(0.0); }
  Real m() const { return this->param().m(); }
  Real s() const { return this->param().s(); }
  template <class Engine> void operator()(Engine &engine, Real *output, size_t count) const {
    Drawing::fill(engine, LogNormalTag(), output, count, m(), s());
  }
};

template <class Integer = unsigned>
struct poisson_distribution : DistributionWith<Integer, PoissonParameters<poisson_distribution<Integer>>> {
  using poisson_distribution::DistributionWith::DistributionWith;
  poisson_distribution(double lambda = 1)
      : poisson_distribution::DistributionWith(PoissonParameters<poisson_distribution>(lambda)) {}

  static constexpr Integer min() { return 0; }
  double mean() const { return this->param().mean(); }
  template <class Engine> void operator()(Engine &engine, Integer *output, size_t count) const {
    Drawing::fill(engine, PoissonTag(), output, count, mean());
  }
};

} // namespace distributions
} // namespace wrappers
} // namespace hiptide_rand
