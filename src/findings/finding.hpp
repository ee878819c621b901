// All that `hiptide check` and the checker in the runtime share. The tool sets these variables, and each process of
// the program appends its findings to one file.
#pragma once

#include <array>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hiptide::findings {

inline constexpr const char *modeVariable = "HIPTIDE_CHECK"; ///< One of `checkModeNames`.
inline constexpr const char *fileVariable = "HIPTIDE_CHECK_FILE";
inline constexpr const char *leaksVariable = "HIPTIDE_CHECK_LEAKS";
inline constexpr const char *seedVariable = "HIPTIDE_CHECK_SEED";
inline constexpr const char *shadowLimitVariable = "HIPTIDE_CHECK_SHADOW_BYTES";

enum class Kind : uint8_t {
  OutOfBounds,
  UseAfterFree,
  Misaligned,
  HostPointer,
  ConstantWrite,
  Uninitialized,
  DataRace,
  MissingDependency,
  DivergentBarrier,
  SyncMask,
  InactiveLane,
  Lockstep,
  WaveSize,
  Leak,
  StaleMap,
  LostWrite,
  // The rest are no faults of the program.
  Started,    ///< A process has opened a checked device.
  Note,       ///< The check is less thorough than it could be.
  Incomplete, ///< The checker has met one of its limits, or a kernel could not be compiled.
};

inline constexpr std::array<std::string_view, 16> faultNames{
    "out-of-bounds",     "use-after-free", "misaligned",    "host-pointer",
    "constant-write",    "uninitialized",  "data-race",     "missing-dependency",
    "divergent-barrier", "sync-mask",      "inactive-lane", "lockstep",
    "wave-size",         "leak",           "stale-map",     "lost-write"};

struct Line {
  std::string file;
  uint32_t number = 0;
  uint32_t functionStart = 0;
};

/// What a work-item did and where, or what a copy or a fill did.
struct Place {
  std::string action;
  std::string kernel{}; ///< Empty for a copy or a fill.
  bool hasWorkItem = false;
  std::array<uint32_t, 3> block{};
  std::array<uint32_t, 3> workItem{};
  std::vector<Line> lines{}; ///< Its own, and then those of the calls that lead there.
  std::string ranges{};      ///< The roctx ranges in which the work was queued.
};

struct Memory {
  std::string name; ///< Empty if none takes part.
  uint64_t bytes = 0;
  int64_t offset = 0;
};

struct Finding {
  Kind kind = Kind::Started;
  std::string explanation{};
  Memory memory{};
  std::vector<Place> places{}; ///< The one that ran last comes first.
};

/// Appends to the file that `fileVariable` names. Gives false if that fails.
bool append(const Finding &finding);
/// Nothing if no whole finding is left.
std::optional<Finding> decode(std::istream &in);

} // namespace hiptide::findings
