#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace hiptide {

inline constexpr std::string_view defaultArchitecture = "gfx906";
/// The default for CUDA source, which needs 32 lanes.
inline constexpr std::string_view cudaArchitecture = "gfx1030";
inline constexpr uint32_t maxThreadsPerBlock = 1024;
inline constexpr uint32_t maxLdsBytes = 64 * 1024;

/// The AMD GPU that a program behaves like, from a target id such as `gfx90a:sramecc+:xnack-`.
struct Architecture {
  std::string processor;
  unsigned generation = 0;
  std::optional<bool> xnack; ///< Empty when the code runs in both modes.

  /// Gives nothing unless `targetId` names a gfx9 to gfx12 processor with known features.
  static std::optional<Architecture> parse(std::string_view targetId);
  [[nodiscard]] unsigned waveSize() const { return generation == 9 ? 64 : 32; }
};

} // namespace hiptide
