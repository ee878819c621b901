// The reports that are tables. They hold only finished events.
#pragma once

#include "tools/rocprof/output.hpp"

namespace hiptide::rocprof {

/// The CSV files, with the names and columns of the options' dialect.
void writeTables(OutputFiles &files, Processes processes, const Options &options);

/// The largest totals of each process, for people.
void printSummary(llvm::raw_ostream &out, Processes processes, const Options &options);

} // namespace hiptide::rocprof
