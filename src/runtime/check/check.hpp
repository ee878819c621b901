// The runtime's side of `hiptide check`. docs/checking.md has the rules that it applies.
//
// Kernels show their accesses to a `Watcher`, which finds the memory's `Region` and its `Shadow`. The shadow remembers
// who touched each word last, as a `Stamp`. Two accesses race if neither happens before the other: the `Timeline`
// decides that between launches and copies, and `BlockOrder` within and between blocks.
#pragma once

#include "runtime/cpu/instrument.hpp"

namespace hiptide::check {

/// Null unless the process runs under `hiptide check`.
cpu::Instrument *openInstrument();

cpu::Instrument &openShuffler(uint64_t seed);

} // namespace hiptide::check
