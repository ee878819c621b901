// How the runtime calls a kernel that was compiled to PTX. Like launch_abi.hpp, this may change freely.
//
// The entry point takes the argument buffer and then a `LaunchFacts`, both by value. Its blocks are one row of threads,
// whatever shape the program chose, and all of its LDS is dynamic shared memory.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace hiptide::nvidia {

inline constexpr const char *entrySymbol = "hiptide_kernel";
/// An array that the runtime fills with the addresses of the first so many of `CodeObject::variables`. It may be
/// absent.
inline constexpr const char *variableTableSymbol = "hiptide_variables";

inline constexpr unsigned threadsPerWarp = 32;
inline constexpr unsigned oldestComputeCapability = 70;
/// A larger argument buffer is passed as its address in device memory.
inline constexpr size_t maxParameterBytes = 4000;

struct LaunchFacts {
  void *gridState = nullptr;
  std::array<uint32_t, 3> gridSize{};
  std::array<uint32_t, 3> firstBlock{}; ///< A grid beyond NVIDIA's limits is launched in parts.
  std::array<uint32_t, 3> blockSize{};
  uint32_t dynamicLdsBytes = 0;
};

/// What the first line of the PTX says, in `traitsFormat`.
struct KernelTraits {
  unsigned waveSize = 0; ///< Lanes in each warp if the kernel runs in lockstep, and otherwise 0.
  unsigned staticLdsBytes = 0;
  unsigned recurses = 0;

  [[nodiscard]] unsigned threadsFor(unsigned workItems) const {
    return waveSize == 0 ? workItems : (workItems + waveSize - 1) / waveSize * threadsPerWarp;
  }
};

inline constexpr const char *traitsFormat = "// hiptide: wave=%u lds=%u recursion=%u\n";

} // namespace hiptide::nvidia
