// The C library's functions that target regions commonly call. In HIP, the headers define them.
#include "thread.hpp"

using Size = unsigned long;

EXPORT void *malloc(Size bytes) { return allocate(bytes); }
EXPORT void free(void *memory) { release(memory); }
EXPORT void *calloc(Size count, Size size) {
  Size bytes = 0;
  void *memory = __builtin_mul_overflow(count, size, &bytes) ? nullptr : allocate(bytes);
  return memory != nullptr ? __builtin_memset(memory, 0, bytes) : nullptr;
}

EXPORT void abort() { __builtin_trap(); }
EXPORT void __cxa_pure_virtual() { hiptide_detail::failAssertion("a called virtual function is not pure", "C++", 0); }
EXPORT void __assert_fail(const char *expression, const char *file, unsigned line, const char * /*function*/) {
  hiptide_detail::failAssertion(expression, file, line);
}

EXPORT int abs(int value) { return value < 0 ? -value : value; }
EXPORT long labs(long value) { return value < 0 ? -value : value; }
EXPORT long long llabs(long long value) { return value < 0 ? -value : value; }

EXPORT Size strlen(const char *text) {
  Size length = 0;
  while (text[length] != 0) ++length;
  return length;
}

EXPORT int strcmp(const unsigned char *left, const unsigned char *right) {
  Size index = 0;
  while (left[index] != 0 && left[index] == right[index]) ++index;
  return left[index] - right[index];
}

EXPORT int memcmp(const unsigned char *left, const unsigned char *right, Size bytes) {
  for (Size index = 0; index < bytes; ++index)
    if (left[index] != right[index]) return left[index] - right[index];
  return 0;
}

namespace {

HIPTIDE_DEVICE bool isInfinite(double real, double imaginary) {
  return __builtin_isinf(real) || __builtin_isinf(imaginary);
}

/// Of an infinite number, only the direction counts.
HIPTIDE_DEVICE void keepDirection(double &real, double &imaginary) {
  real = __builtin_copysign(__builtin_isinf(real) ? 1.0 : 0.0, real);
  imaginary = __builtin_copysign(__builtin_isinf(imaginary) ? 1.0 : 0.0, imaginary);
}

} // namespace

// The compilers' helpers for (a + bi) times or over (c + di).
EXPORT _Complex double __muldc3(double a, double b, double c, double d) {
  const double scale = isInfinite(a, b) || isInfinite(c, d) ? __builtin_inf() : 1;
  if (isInfinite(a, b)) keepDirection(a, b);
  if (isInfinite(c, d)) keepDirection(c, d);
  return __builtin_complex(scale * (a * c - b * d), scale * (a * d + b * c));
}

EXPORT _Complex double __divdc3(double a, double b, double c, double d) {
  if (c == 0 && d == 0) return __builtin_complex(a / c, b / c);
  double scale = 1;
  if (isInfinite(a, b) != isInfinite(c, d)) {
    scale = isInfinite(a, b) ? __builtin_inf() : 0;
    isInfinite(a, b) ? keepDirection(a, b) : keepDirection(c, d);
  }
  // By Smith's method, which squares nothing.
  const bool isFlat = __builtin_fabs(c) >= __builtin_fabs(d);
  const double ratio = isFlat ? d / c : c / d;
  const double divisor = isFlat ? c + d * ratio : c * ratio + d;
  const double real = isFlat ? a + b * ratio : a * ratio + b;
  const double imaginary = isFlat ? b - a * ratio : b * ratio - a;
  return __builtin_complex(scale * (real / divisor), scale * (imaginary / divisor));
}

EXPORT _Complex float __mulsc3(float a, float b, float c, float d) { return (_Complex float)__muldc3(a, b, c, d); }
EXPORT _Complex float __divsc3(float a, float b, float c, float d) { return (_Complex float)__divdc3(a, b, c, d); }
