// Tells `hiptide check` where a mapping's two copies have drifted apart. Under no checker, these do nothing.
#pragma once

#include "libraries/openmp/compiler_abi.hpp"
#include "libraries/openmp/mappings.hpp"

namespace hiptide::openmp::audit {

/// These bytes of the host's are now the same on both sides.
void noteCopied(Mapping &mapping, const char *begin, size_t bytes, bool toHost);

/// A kernel is about to get the mapping. What the host has changed since is stale on the device.
void noteUsed(Mapping &mapping, const SourcePlace *place);

/// The mapping is about to end. What a kernel has changed and no copy has fetched is lost.
void noteEnding(const Mapping &mapping, const SourcePlace *place);

bool isOn();

} // namespace hiptide::openmp::audit
