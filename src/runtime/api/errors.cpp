#include "runtime/api/entry.hpp"

#include <algorithm>

using namespace hiptide;

namespace {

struct ErrorEntry {
  hipError_t code;
  const char *name;
  const char *text;
};

#define HIPTIDE_ERROR_ENTRY(name, value, text) {name, #name, text},
constexpr ErrorEntry errorTable[] = {HIPTIDE_ERRORS(HIPTIDE_ERROR_ENTRY)};

const ErrorEntry &entryFor(hipError_t error) {
  const ErrorEntry *found = std::ranges::find(errorTable, error, &ErrorEntry::code);
  return found != std::end(errorTable) ? *found : entryFor(hipErrorUnknown);
}

hipError_t describe(hipError_t error, const char **result, const char *ErrorEntry::*field) {
  if (result == nullptr || entryFor(error).code != error) return hipErrorInvalidValue;
  *result = entryFor(error).*field;
  return hipSuccess;
}

} // namespace

hipError_t hipPeekAtLastError() {
  Platform *open = Platform::ifOpen();
  if (threadState.lastError != hipSuccess || open == nullptr || open->contexts().empty()) return threadState.lastError;
  // A kernel's fault cannot be cleared.
  return open->context(threadState.device).device.fault();
}

hipError_t hipGetLastError() {
  const hipError_t error = hipPeekAtLastError();
  threadState.lastError = threadState.lastResult = hipSuccess;
  return error;
}

hipError_t hipExtGetLastError() { return std::exchange(threadState.lastResult, hipSuccess); }

const char *hipGetErrorName(hipError_t error) { return entryFor(error).name; }
const char *hipGetErrorString(hipError_t error) { return entryFor(error).text; }
hipError_t hipDrvGetErrorName(hipError_t error, const char **name) { return describe(error, name, &ErrorEntry::name); }
hipError_t hipDrvGetErrorString(hipError_t error, const char **text) {
  return describe(error, text, &ErrorEntry::text);
}
