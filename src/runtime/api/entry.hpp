// What every entry point shares: the guard that turns exceptions into error codes, and the lookup of handles.
#pragma once

#include "runtime/core/handles.hpp"
#include "runtime/core/platform.hpp"
#include "runtime/core/settings.hpp"
#include "runtime/core/tracing.hpp"

#include <hip/hip_runtime_api.h>

#include <type_traits>

namespace hiptide {

struct ThreadState {
  int device = 0;
  bool hasSelectedDevice = false;
  hipError_t lastError = hipSuccess;  ///< The latest failure.
  hipError_t lastResult = hipSuccess; ///< Of the latest call, whatever it was.
  bool nullMeansPerThread = false;    ///< Set during a call compiled with `-fgpu-default-stream=per-thread`.
};
inline constinit thread_local ThreadState threadState;

/// For the exception in flight. It reports the message, if there is one.
hipError_t currentExceptionAsCode();
void logResult(const char *function, hipError_t result);

/// Runs the body of an entry point, which gives nothing or else its result.
template <class Body> hipError_t api(Body body, const char *function = __builtin_FUNCTION()) {
  TracedCall traced(function);
  hipError_t result = hipSuccess;
  try {
    Platform::checkFork();
    const CallScope scope;
    if constexpr (std::is_void_v<decltype(body())>)
      body();
    else
      result = body();
  } catch (const std::exception &) {
    result = currentExceptionAsCode();
  }
  traced.end(result);
  threadState.lastResult = result;
  if (result != hipSuccess && result != hipErrorNotReady) threadState.lastError = result;
  if (settings().logLevel > 0) logResult(function, result);
  return result;
}

/// The body of an entry point that gives one value.
template <class T> hipError_t answer(T *result, auto question, const char *function = __builtin_FUNCTION()) {
  return api(
      [&] {
        T &target = required(result);
        target = question();
      },
      function);
}

inline Context &contextOf(int device) { return platform().context(device); }
inline Context &currentContext() { return contextOf(threadState.device); }

Stream &streamOf(hipStream_t handle, hipError_t ifUnknown = hipErrorContextIsDestroyed);

} // namespace hiptide
