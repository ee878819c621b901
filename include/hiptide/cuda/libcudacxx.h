// Read by the generated <cuda/std/...>. Clang lets kernels use the constexpr parts of the host's own library.
#pragma once

#include <cstddef>

namespace cuda {
namespace std = ::std;
}
