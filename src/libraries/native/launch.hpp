#pragma once

#include "libraries/native/failure.hpp"

#include <type_traits>

namespace hiptide::native {

/// Launches a kernel, and throws if it is refused.
template <class... Parameters>
void launch(void (*kernel)(Parameters...), dim3 grid, dim3 block, hipStream_t stream,
            std::type_identity_t<Parameters>... arguments) {
  void *addresses[] = {&arguments...};
  check(hipLaunchKernel(reinterpret_cast<const void *>(kernel), grid, block, addresses, 0, stream));
}

} // namespace hiptide::native
