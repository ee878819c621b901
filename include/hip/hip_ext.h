// AMD's extended launches: with events of their own, and in any order.
#pragma once

#include <hip/hip_runtime.h>

#ifdef __cplusplus
namespace hiptide {

/// Keeps a parameter out of template deduction, so that arguments convert as they do in a call.
template <class T> struct Exactly {
  using Type = T;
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
#endif
