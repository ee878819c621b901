// The raw trace, read back: each process's events, in order and with the names that the reports show.
#pragma once

#include "tools/rocprof/options.hpp"
#include "tracing/format.hpp"

#include <filesystem>
#include <map>
#include <span>

namespace hiptide::rocprof {

using tracing::Kind;

/// A record whose `name` is an index into its process's `names`, whose `call` is a correlation id that an API call
/// shares with its work, and whose `stream` counts from 1 apart from the null stream.
using Event = tracing::Record;

struct TracedProcess {
  uint32_t id = 0;
  std::optional<uint32_t> rank;
  std::string program;
  std::vector<Event> events; ///< In the order in which the program asked for them.
  Words names;
  std::map<int, std::string> deviceNames;
  std::map<uint32_t, std::string> threadNames;

  [[nodiscard]] const std::string &nameOf(const Event &event) const { return names[event.name]; }
  /// Such as "app, rank 2".
  [[nodiscard]] std::string title() const;
};

using Processes = std::span<const TracedProcess>;

Domain domainOf(const Event &event);
inline bool isFinished(const Event &event) { return event.span.end != 0; }
inline int64_t durationOf(const Event &event) { return event.span.end - event.span.start; }
inline bool isInStream(const Event &event) { return event.kind >= Kind::Kernel && event.kind <= Kind::HostFunction; }
inline bool movesBytes(const Event &event) { return event.kind >= Kind::Copy && event.kind <= Kind::PageFault; }

/// Keeps only the events that `options` ask for. The processes are in the order of their ranks.
std::vector<TracedProcess> readProfile(const std::filesystem::path &folder, const Options &options);

} // namespace hiptide::rocprof
