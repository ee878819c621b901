#pragma once

#include <hip/hip_runtime_api.h>
#include <stdexcept>
#include <string>

namespace hiptide {

/// Throws "cannot ACTION: REASON" for a failed call.
inline void checkHip(hipError_t error, const std::string &action) {
  if (error != hipSuccess) throw std::runtime_error("cannot " + action + ": " + hipGetErrorString(error));
}

inline int deviceCount() {
  int count = 0;
  checkHip(hipGetDeviceCount(&count), "find a device");
  return count;
}

inline hipDeviceProp_t propertiesOf(int device) {
  hipDeviceProp_t properties{};
  checkHip(hipGetDeviceProperties(&properties, device), "describe device " + std::to_string(device));
  return properties;
}

} // namespace hiptide
