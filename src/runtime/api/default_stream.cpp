// The _spt twins of the functions that can use the default stream. Each has its original's parameters, whatever those
// are, so it is an instance of a template, and an indirect function gives that instance a C name.
#include "runtime/api/entry.hpp"

namespace {

template <auto function, class... Parameters> hipError_t withPerThreadStream(Parameters... arguments) {
  hiptide::threadState.nullMeansPerThread = true;
  const hipError_t result = function(arguments...);
  hiptide::threadState.nullMeansPerThread = false;
  return result;
}

} // namespace

#define HIPTIDE_DEFINE_TWIN(name)                                                                                      \
  extern "C" decltype(&(name)) resolve_##name() { return withPerThreadStream<name>; }                                  \
  extern "C" HIP_PUBLIC_API decltype(name) name##_spt __attribute__((ifunc("resolve_" #name)));
HIPTIDE_DEFAULT_STREAM_FUNCTIONS(HIPTIDE_DEFINE_TWIN)
