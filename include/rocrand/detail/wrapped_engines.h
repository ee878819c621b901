// The engines and the exception of rocrand.hpp and hiprand.hpp. `Api` has one library's types and C functions.
#pragma once

#include <rocrand/rocrand.h>

#include <exception>
#include <limits>
#include <string>
#include <utility>

namespace hiptide_rand {
namespace wrappers {

template <class Api> class Error : public std::exception {
public:
  using error_type = typename Api::Status;

  explicit Error(error_type code) : status(code), text(to_string(code)) {}

  error_type error_code() const noexcept { return status; }
  std::string error_string() const { return text; }
  const char *what() const noexcept override { return text.c_str(); }

  static std::string to_string(error_type code) {
    return std::string(Api::name()) + " status " + std::to_string(int(code)) + ": " + meaningOf(code);
  }

  friend bool operator==(const Error &one, const Error &other) { return one.status == other.status; }
  friend bool operator!=(const Error &one, const Error &other) { return one.status != other.status; }

private:
  // The two libraries agree on all numbers but the last.
  static const char *meaningOf(int code) {
    switch (code) {
    case ROCRAND_STATUS_SUCCESS: return "success";
    case ROCRAND_STATUS_NOT_CREATED: return "there is no such generator";
    case ROCRAND_STATUS_ALLOCATION_FAILED: return "out of memory";
    case ROCRAND_STATUS_TYPE_ERROR: return "this type of generator cannot do that";
    case ROCRAND_STATUS_OUT_OF_RANGE: return "an argument is out of range";
    case ROCRAND_STATUS_LENGTH_NOT_MULTIPLE: return "the count is not a multiple of the dimensions";
    case Api::launchFailure: return "the runtime has refused the work";
    default: return "failure";
    }
  }

  error_type status;
  std::string text;
};

// How a distribution reaches an engine's generator.
struct Drawing {
  template <class Engine, class... Arguments> static void fill(Engine &engine, Arguments... arguments) {
    engine.check(Engine::Library::generate(engine.handle, arguments...));
  }
};

// These choose among the overloads of `Api::generate`.
struct UniformTag {};
struct NormalTag {};
struct LogNormalTag {};
struct PoissonTag {};

template <class Api, typename Api::Type Type, class Word> class Engine {
public:
  using result_type = Word;
  using order_type = typename Api::Ordering;
  using offset_type = unsigned long long;

  // Takes the generator over, and makes the caller's handle null.
  Engine(rocrand_generator &generator) : handle(generator) {
    if (handle == nullptr) check(typename Api::Status(ROCRAND_STATUS_NOT_CREATED));
    generator = nullptr;
  }
  Engine(Engine &&other) noexcept { std::swap(handle, other.handle); }
  Engine &operator=(Engine &&other) noexcept {
    Engine taken(std::move(other));
    std::swap(handle, taken.handle);
    return *this;
  }
  ~Engine() {
    if (handle != nullptr) (void)Api::destroy(handle);
  }

  void stream(hipStream_t value) { check(Api::setStream(handle, value)); }
  void order(order_type value) { check(Api::setOrdering(handle, value)); }
  void offset(offset_type value) { check(Api::setOffset(handle, value)); }

  // AMD's is a template whose parameter has no use.
  template <class = void> void operator()(Word *output, size_t count) {
    Drawing::fill(*this, UniformTag(), output, count);
  }

  static constexpr Word min() { return Api::isMrg(Type) ? 1 : 0; }
  static constexpr Word max() { return std::numeric_limits<Word>::max(); }
  static constexpr typename Api::Type type() { return Type; }

protected:
  Engine() { check(Api::create(&handle, Type)); }

  static void check(typename Api::Status status) {
    if (status != 0) throw Error<Api>(status);
  }

  rocrand_generator handle = nullptr;

private:
  using Library = Api;
  friend Drawing;
};

template <class Api, typename Api::Type Type, class Word, unsigned long long DefaultSeed>
class PseudoEngine : public Engine<Api, Type, Word> {
public:
  using seed_type = unsigned long long;
  static constexpr seed_type default_seed = DefaultSeed;

  PseudoEngine(rocrand_generator &generator) : Engine<Api, Type, Word>(generator) {}
  PseudoEngine(seed_type firstSeed = DefaultSeed, unsigned long long firstOffset = 0,
               typename Api::Ordering ordering = typename Api::Ordering(ROCRAND_ORDERING_PSEUDO_DEFAULT)) {
    seed(firstSeed);
    if (firstOffset != 0) this->offset(firstOffset);
    this->order(ordering);
  }
  // For the engines that have no offset.
  PseudoEngine(seed_type firstSeed, typename Api::Ordering ordering) : PseudoEngine(firstSeed, 0, ordering) {}

  void seed(seed_type value) { this->check(Api::setSeed(this->handle, value)); }
};

template <class Api, typename Api::Type Type, class Word, unsigned DefaultDimensions>
class QuasiEngine : public Engine<Api, Type, Word> {
public:
  using dimensions_num_type = unsigned;
  static constexpr unsigned default_num_dimensions = DefaultDimensions;

  QuasiEngine(rocrand_generator &generator) : Engine<Api, Type, Word>(generator) {}
  QuasiEngine(unsigned dimensionCount = DefaultDimensions, unsigned long long firstOffset = 0,
              typename Api::Ordering ordering = typename Api::Ordering(ROCRAND_ORDERING_QUASI_DEFAULT)) {
    dimensions(dimensionCount);
    this->offset(firstOffset);
    this->order(ordering);
  }

  void dimensions(unsigned count) { this->check(Api::setDimensions(this->handle, count)); }
};

#if __cplusplus < 201703L
template <class Api, typename Api::Type Type, class Word, unsigned long long DefaultSeed>
constexpr unsigned long long PseudoEngine<Api, Type, Word, DefaultSeed>::default_seed;
template <class Api, typename Api::Type Type, class Word, unsigned DefaultDimensions>
constexpr unsigned QuasiEngine<Api, Type, Word, DefaultDimensions>::default_num_dimensions;
#endif

} // namespace wrappers
} // namespace hiptide_rand

// The members of an `Api`.
#define HIPTIDE_RAND_CALLS(name, function)                                                                             \
  template <class... Arguments> static Status name(Arguments... arguments) { return function(arguments...); }
#define HIPTIDE_RAND_GENERATES(Tag, Value, function)                                                                   \
  template <class... Rest> static Status generate(rocrand_generator generator, Tag, Value *output, Rest... rest) {     \
    return function(generator, output, rest...);                                                                       \
  }

// Each engine is a template over its default, and has a short name for the usual default.
#define HIPTIDE_RAND_PSEUDO_ENGINE(Api, name, type, Word, usualSeed)                                                   \
  template <unsigned long long DefaultSeed = usualSeed>                                                                \
  using name##_engine = hiptide_rand::wrappers::PseudoEngine<hiptide_rand::wrappers::Api, type, Word, DefaultSeed>;    \
  using name = name##_engine<>;
#define HIPTIDE_RAND_QUASI_ENGINE(Api, name, type, Word)                                                               \
  template <unsigned DefaultDimensions = 1>                                                                            \
  using name##_engine =                                                                                                \
      hiptide_rand::wrappers::QuasiEngine<hiptide_rand::wrappers::Api, type, Word, DefaultDimensions>;                 \
  using name = name##_engine<>;
