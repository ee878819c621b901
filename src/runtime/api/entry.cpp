#include "runtime/api/entry.hpp"

#include "runtime/core/lifetime.hpp"
#include "runtime/core/log.hpp"

namespace hiptide {

hipError_t currentExceptionAsCode() {
  try {
    throw;
  } catch (const Error &error) {
    if (*error.what() != 0) report(error.what());
    return error.code;
  } catch (const std::bad_alloc &) {
    return hipErrorOutOfMemory;
  } catch (const std::exception &error) {
    report(error.what());
    return hipErrorUnknown;
  }
}

void logResult(const char *function, hipError_t result) {
  const bool failed = result != hipSuccess && result != hipErrorNotReady;
  if (failed || settings().logLevel >= 3) trace(std::string(function) + ": " + hipGetErrorName(result));
}

Stream &streamOf(hipStream_t handle, hipError_t ifUnknown) {
  if (handle == nullptr) handle = threadState.nullMeansPerThread ? hipStreamPerThread : hipStreamLegacy;
  if (handle == hipStreamLegacy) return currentContext().nullStream();
  if (handle == hipStreamPerThread) return currentContext().streamOfThisThread();
  return streams().get(handle, ifUnknown);
}

} // namespace hiptide
