// A directive has no way to report an error, and running its region on the host would hide one. So the program ends.
#pragma once

#include "libraries/openmp/compiler_abi.hpp"

#include <hip/hip_runtime_api.h>

#include <stdexcept>
#include <string>

namespace hiptide::openmp {

using Failure = std::runtime_error;

/// Throws a `Failure` that says what was being done.
void require(hipError_t status, const char *doing);

/// "FILE:LINE", or nothing if the compiler gave none.
std::string describe(const SourcePlace *place);
/// The name of a clause's item as the user wrote it, or "an item".
std::string describeItem(const void *name);

void printFailure(const std::exception &failure, const SourcePlace *place);

/// Every entry point runs its work through one of these two.
template <class Work> auto runOrExit(const SourcePlace *place, const Work &work) noexcept {
  try {
    return work();
  } catch (const std::exception &failure) {
    printFailure(failure, place);
  }
  std::exit(EXIT_FAILURE);
}

template <class Result, class Work> Result runOrGive(Result fallback, const Work &work) noexcept {
  try {
    return work();
  } catch (const std::exception &failure) {
    printFailure(failure, nullptr);
    return fallback;
  }
}

} // namespace hiptide::openmp
