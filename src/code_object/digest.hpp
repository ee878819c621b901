#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace hiptide {

/// A 128-bit hash that names content and detects damage. It is no defence against forgery.
struct Digest {
  uint64_t low = 0;
  uint64_t high = 0;

  static Digest of(std::string_view bytes);
  [[nodiscard]] std::string hex() const;
  bool operator==(const Digest &) const = default;
};

} // namespace hiptide
