// The program's device functions that load a transform's input or store its output.
//
// Neither native library can call them, so they run in the kernels of a staged transform. A kernel can call only
// functions of its own wavefront size, so callbacks.hip is built for each.
#pragma once

#include "libraries/fft/array.hpp"

#include <hip/hip_runtime_api.h>

namespace hiptide::fft {

struct Callback {
  void *function = nullptr;
  void *userData = nullptr;

  /// From the APIs' arrays, which have an entry for each device and may be null.
  static Callback firstOf(void *const *functions, void *const *userData) {
    return {functions != nullptr ? *functions : nullptr, userData != nullptr ? *userData : nullptr};
  }
  explicit operator bool() const { return function != nullptr; }
};

/// As `repack`, for arrays that are not planar. The callback gets the program's array, and an index in it.
struct CallbackKernels {
  void (*load)(const Array &to, const Array &from, Callback callback, hipStream_t stream);
  void (*store)(const Array &to, const Array &from, double scale, Callback callback, hipStream_t stream);
};

template <int WavefrontSize> CallbackKernels callbackKernels();
template <> CallbackKernels callbackKernels<32>();
template <> CallbackKernels callbackKernels<64>();

} // namespace hiptide::fft
