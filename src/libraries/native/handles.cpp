#include "libraries/native/handles.hpp"

#include <atomic>

namespace hiptide::native {

// Each library has its own counter. Starting from a scrambling of its address keeps their ranges apart. Bindings
// such as CuPy keep a handle as a signed integer, and refuse a negative one.
uintptr_t newHandleValue() {
  constexpr uintptr_t scrambler = 0x9e3779b97f4a7c15;
  static std::atomic<uintptr_t> issued = 0;
  return (reinterpret_cast<uintptr_t>(&issued) * scrambler >> 33 << 32) + (issued += 16);
}

} // namespace hiptide::native
