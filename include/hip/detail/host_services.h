// What device code asks of the runtime. Code objects hold these numbers, so they never change.
#pragma once

#include <hip/detail/qualifiers.h>
#include <hip/detail/wave_primitives.h>

namespace hiptide_detail {

constexpr unsigned assertFailService = 1;
constexpr unsigned mallocService = 3;
constexpr unsigned freeService = 4;
constexpr unsigned clockService = 5;

[[noreturn]] HIPTIDE_DEVICE void failAssertion(const char *expression, const char *file, unsigned line) {
  __hiptide_host_call(assertFailService, reinterpret_cast<unsigned long long>(expression),
                      reinterpret_cast<unsigned long long>(file), line);
  __builtin_trap();
}

/// Nanoseconds. One reading serves all active lanes, as on AMD, so a loop that waits for a time does not diverge.
HIPTIDE_DEVICE unsigned long long waveClock() {
  const bool isFirst = __hiptide_read_first_lane(__hiptide_lane_id()) == __hiptide_lane_id();
  const unsigned long long now = isFirst ? __hiptide_host_call(clockService, 0, 0, 0) : 0;
  const unsigned long long high = __hiptide_read_first_lane(static_cast<unsigned>(now >> 32));
  return high << 32 | __hiptide_read_first_lane(static_cast<unsigned>(now));
}

} // namespace hiptide_detail
