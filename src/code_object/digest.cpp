#include "code_object/digest.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace hiptide {

Digest Digest::of(std::string_view bytes) {
  const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
  return {.low = hash.low64, .high = hash.high64};
}

std::string Digest::hex() const {
  std::string text;
  for (const uint64_t half : {high, low})
    for (int shift = 60; shift >= 0; shift -= 4) text += "0123456789abcdef"[(half >> shift) & 15];
  return text;
}

} // namespace hiptide
