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
