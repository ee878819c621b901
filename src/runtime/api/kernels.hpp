// The two names of a kernel: its address in the program, and a `hipFunction_t`.
#pragma once

#include "runtime/api/entry.hpp"
#include "runtime/core/module.hpp"

namespace hiptide {

HandleTable<hipModule_t, Module> &loadedModules();

Kernel &kernelAt(const void *address);
Kernel &kernelOf(hipFunction_t function);
/// Makes the handles of a module's kernels stale.
void forgetFunctionsOf(const Module &module);

inline Shape shapeOf(const dim3 &size) { return {size.x, size.y, size.z}; }

inline hipFuncCache_t checked(hipFuncCache_t config) {
  require(static_cast<unsigned>(config) <= hipFuncCachePreferEqual);
  return config;
}

inline hipSharedMemConfig checked(hipSharedMemConfig config) {
  require(static_cast<unsigned>(config) <= hipSharedMemBankSizeEightByte);
  return config;
}

/// Like AMD's, devices report a largest window of no bytes.
inline hipAccessPolicyWindow checked(const hipAccessPolicyWindow &window) {
  require(window.num_bytes == 0 && window.hitRatio >= 0 && window.hitRatio <= 1 &&
          window.missProp != hipAccessPropertyPersisting);
  return window;
}

} // namespace hiptide
