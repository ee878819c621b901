#pragma once

#include "tools/rocprof/profile.hpp"

#include <llvm/Support/raw_ostream.h>

namespace hiptide::rocprof {

/// In Chrome's trace format, which Perfetto opens. Each process has a track for each thread, and each of its devices
/// one for each stream. An arrow leads from an API call to its work.
void printTimeline(llvm::raw_ostream &out, Processes processes);

} // namespace hiptide::rocprof
