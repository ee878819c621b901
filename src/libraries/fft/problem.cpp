#include "libraries/fft/problem.hpp"

#include "libraries/native/failure.hpp"

namespace hiptide::fft {

void refuse(Problem problem, const std::string &message) {
  native::reportOnce(message);
  throw problem;
}

Problem currentExceptionAsProblem() noexcept {
  try {
    throw;
  } catch (const Problem &problem) {
    return problem;
  } catch (const native::Failure &failure) {
    switch (failure.code) {
    case hipErrorSharedObjectInitFailed: return libraryIsAbsent;
    case hipErrorOutOfMemory: return outOfMemory;
    case hipErrorInvalidValue:
    case hipErrorContextIsDestroyed: return badValue;
    case hipErrorInvalidDevice:
    case hipErrorNoDevice: return badDevice;
    default: return executionFailed;
    }
  } catch (const std::bad_alloc &) {
    return outOfMemory;
  } catch (...) {
    return internalError;
  }
}

} // namespace hiptide::fft
