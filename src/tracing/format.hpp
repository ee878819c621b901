// The raw trace: what a program writes while it runs under rocprof, and rocprof reads afterwards.
//
// The runtime and the roctx library each keep one file for each process in the folder that `folderVariable` names. A
// file is an array of records, in no order and with gaps of zeros, and the first describes the process. It is written
// through a shared mapping, so all that happened before a crash is in it.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string_view>

namespace hiptide::tracing {

inline constexpr const char *folderVariable = "HIPTIDE_TRACE_DIR";
/// API calls, and the work in streams, are recorded only if these are set.
inline constexpr const char *callsVariable = "HIPTIDE_TRACE_CALLS";
inline constexpr const char *workVariable = "HIPTIDE_TRACE_WORK";
/// Any change to the records needs a new number here.
inline constexpr std::string_view fileExtension = ".trace1";

/// Nanoseconds on a clock that all processes of a machine share.
inline int64_t now() { return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count(); }

/// Each end is zero until it has happened.
struct Span {
  int64_t start = 0;
  int64_t end = 0;
};

/// A record's place in its file. Zero stands for none.
using Index = uint32_t;
/// In place of a device's ordinal.
inline constexpr int8_t host = -1;

enum class Kind : uint8_t {
  None,
  Text,       ///< `value` bytes follow, in the place of as many records as they need.
  Process,    ///< `thread` is the process id, and `value` one more than the MPI rank.
  DeviceName, ///< Of `device`. `value` is 1 if the program chose it.
  ThreadName,
  Call, ///< `value` is the error code.
  Compilation,
  Load,

  // Work in a stream.
  Kernel, ///< `value` is the private bytes of a work-item.
  Copy,   ///< `value` is the bytes, here and in the next three.
  Fill,
  Prefetch,
  PageFault,
  HostFunction,

  // roctx.
  Mark,
  NestedRange,
  Range,
  Pause, ///< `value` is the thread, or 0 for all.
  Resume,
};

struct Record {
  Kind kind = Kind::None;
  int8_t device = host;
  int8_t from = host;
  int8_t to = host;
  uint32_t thread = 0;
  Index name = 0;
  Index call = 0;      ///< The API call that caused it.
  uint32_t stream = 0; ///< 0 for the null stream. Later streams have larger numbers.
  uint32_t ldsBytes = 0;
  std::array<uint32_t, 3> grid{};
  std::array<uint16_t, 3> block{};
  uint8_t waveSize = 0;
  uint64_t value = 0;
  int64_t created = 0; ///< When the program asked for it.
  Span span{};
};

constexpr size_t recordsForText(size_t bytes) { return (bytes + sizeof(Record) - 1) / sizeof(Record); }

/// The rank that an MPI launcher or Slurm has given this process.
inline std::optional<uint32_t> mpiRank() {
  for (const char *variable : {"OMPI_COMM_WORLD_RANK", "PMIX_RANK", "PMI_RANK", "MV2_COMM_WORLD_RANK"})
    if (const char *rank = std::getenv(variable)) return std::strtoul(rank, nullptr, 10);
  // A batch script has a rank too, though nothing runs beside it.
  const char *rank = std::getenv("SLURM_PROCID");
  if (rank != nullptr && std::getenv("SLURM_STEP_ID") != nullptr) return std::strtoul(rank, nullptr, 10);
  return std::nullopt;
}

} // namespace hiptide::tracing
