// Writes this library's file of the raw trace. Any thread may call any function, and none throws.
#pragma once

#include "tracing/format.hpp"

namespace hiptide::tracing {

/// Whether the program runs under rocprof. Call nothing below unless it does.
[[gnu::visibility("hidden")]] extern const bool isOn;

struct Added {
  Record *record = nullptr; ///< Null once the trace is full. Any thread may complete it, until the process ends.
  Index index = 0;
};

/// Fills in `thread` and `created`.
Added add(Record record);
/// Likewise, and its span starts now.
Added begin(const Record &record);
inline void end(Record *record) {
  if (record != nullptr) record->span.end = now();
}

/// For `Record::name`. Text that this thread has stored lately is not stored again.
Index store(std::string_view text);

/// Records the time from here to the end of the scope, if tracing is on.
class Scope {
public:
  Scope(Kind kind, std::string_view name)
      : record(isOn ? begin({.kind = kind, .name = store(name)}).record : nullptr) {}
  Scope(const Scope &) = delete;
  Scope &operator=(const Scope &) = delete;
  ~Scope() { end(record); }

private:
  Record *const record;
};

} // namespace hiptide::tracing
