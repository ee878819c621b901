// What the kernels of OpenMP's target regions and the host's library expect of each other. Executables hold these
// names and numbers, so they never change. The device library reads this file too.
#pragma once

#include <cstdint>

namespace hiptide::openmp {

/// Beside each kernel is a `KernelDescription`, in a variable with the kernel's name and this suffix.
inline constexpr const char *descriptionSuffix = ".openmp";
/// A kernel with no arguments that constructs the `declare target` objects, if there are any.
inline constexpr const char *constructorKernel = "__hiptide_omp_construct";
/// A `Devices` that the host fills in, if any kernel reads it.
inline constexpr const char *devicesVariable = "__hiptide_omp_devices";

enum KernelFlag : uint8_t {
  /// It has no parallel region. So each work-item is a team, and not each block.
  TeamIsOneItem = 1,
  /// It is one `teams distribute parallel for`, and nothing else.
  IsCombinedLoop = 2,
  /// That loop goes over all threads of all teams in turn. Otherwise each team has a range.
  Spreads = 4,
  /// It never asks how many teams and threads run it.
  IsAnonymous = 8,
  /// Its teams share a loop. Otherwise more teams may be only more work.
  Distributes = 16,
};

struct KernelDescription {
  uint32_t flags;
  uint32_t defaultThreads;
  /// For each team, if they reduce. The kernel's first argument then points to that room. Just below it are
  /// `countersFor(teams)` words of zero, which the kernel leaves as zero.
  uint32_t reductionBytes;
};

struct Devices {
  int32_t own;
  int32_t count;
};

/// Teams reduce along a tree, in which a node has at least this many children.
inline constexpr uint32_t leastFanIn = 16;
constexpr uint32_t countersFor(uint32_t teams) { return teams / (leastFanIn - 1) + 8; }

} // namespace hiptide::openmp
