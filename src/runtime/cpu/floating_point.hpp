#pragma once

#include <cfenv>

namespace hiptide::cpu {

/// Kernels round to nearest, keep denormals and never trap, whatever the thread that helps has chosen for itself.
class DefaultFloatingPoint {
public:
  DefaultFloatingPoint(const DefaultFloatingPoint &) = delete;
  DefaultFloatingPoint &operator=(const DefaultFloatingPoint &) = delete;
#ifdef __x86_64__
  DefaultFloatingPoint() {
    if ((saved & ~stickyFlags) != standard) __builtin_ia32_ldmxcsr(standard);
  }
  ~DefaultFloatingPoint() {
    if (__builtin_ia32_stmxcsr() != saved) __builtin_ia32_ldmxcsr(saved);
  }

private:
  static constexpr unsigned standard = 0x1f80;
  static constexpr unsigned stickyFlags = 0x3f;
  unsigned saved = __builtin_ia32_stmxcsr();
#else
  DefaultFloatingPoint() {
    std::fegetenv(&saved);
    std::fesetenv(FE_DFL_ENV);
  }
  ~DefaultFloatingPoint() { std::fesetenv(&saved); }

private:
  std::fenv_t saved{};
#endif
};

} // namespace hiptide::cpu
