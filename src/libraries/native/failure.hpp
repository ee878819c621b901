#pragma once

#include <hip/hip_runtime_api.h>

#include <stdexcept>
#include <string>

namespace hiptide::native {

/// What this folder throws. Each library turns `code` into a status of its own; any message has been printed already.
///   hipErrorSharedObjectInitFailed  the native library, or a function of it, is absent
///   hipErrorContextIsDestroyed      an unknown stream
///   hipErrorInvalidDevice           a stream of another device
///   hipErrorInvalidValue            an access leaves its allocation
///   any other                       the runtime's answer, such as a device's fault or a spoiled capture
struct Failure : std::runtime_error {
  explicit Failure(hipError_t code) : std::runtime_error(hipGetErrorName(code)), code(code) {}
  hipError_t code;
};

inline void check(hipError_t result) {
  if (result != hipSuccess) throw Failure(result);
}

/// Prints "hiptide: MESSAGE" on standard error, unless this library has printed the same before.
void reportOnce(const std::string &message);

} // namespace hiptide::native
