// What the harness needs under every API.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <vector>

#define CHECK(call) hiptide::bench::check(static_cast<int>(call), #call)

namespace hiptide::bench {

inline void check(int status, const char *call) {
  if (status == 0) return;
  std::fprintf(stderr, "%s failed with %d\n", call, status);
  std::exit(2);
}

struct Extent {
  unsigned x = 1, y = 1, z = 1;
};

/// The least grid of such blocks that covers `items`.
inline Extent cover(Extent items, Extent block) {
  return {(items.x + block.x - 1) / block.x, (items.y + block.y - 1) / block.y, (items.z + block.z - 1) / block.z};
}
inline Extent cover(unsigned items, unsigned block) { return cover(Extent{items}, Extent{block}); }

} // namespace hiptide::bench
