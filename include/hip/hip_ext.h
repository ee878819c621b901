// AMD's extended launches: with events of their own, and in any order.
#pragma once

#include <hip/hip_runtime.h>

#ifdef __cplusplus
namespace hiptide {

/// Keeps a parameter out of template deduction, so that arguments convert as they do in a call.
template <class T> struct Exactly {
  using Type = T;
};

/// Ranks an overload below one that takes the flags as they are.
struct SecondChoice {
  SecondChoice(uint32_t value) : flags(value) {}
  uint32_t flags;
};

} // namespace hiptide

template <class... Parameters>
void hipExtLaunchKernelGGL(void (*kernel)(Parameters...), const dim3 &grid, const dim3 &block, uint32_t ldsBytes,
                           hipStream_t stream, hipEvent_t start, hipEvent_t stop, uint32_t flags,
                           typename hiptide::Exactly<Parameters>::Type... arguments) {
  void *pointers[] = {const_cast<void *>(hiptide::symbolAddress(arguments))..., nullptr};
  // As with <<<>>>, hipGetLastError tells of a failure.
  (void)hipExtLaunchKernel(hiptide::kernelAddress(kernel), grid, block, pointers, ldsBytes, stream, start, stop,
                           static_cast<int>(flags));
}

/// For the bare name of a template or of overloaded kernels, among which the arguments choose.
template <class... Arguments>
void hipExtLaunchKernelGGL(typename hiptide::Exactly<void (*)(Arguments...)>::Type kernel, const dim3 &grid,
                           const dim3 &block, uint32_t ldsBytes, hipStream_t stream, hipEvent_t start, hipEvent_t stop,
                           hiptide::SecondChoice given, Arguments... arguments) {
  hipExtLaunchKernelGGL(kernel, grid, block, ldsBytes, stream, start, stop, given.flags, arguments...);
}
#endif
