#pragma once

#include "libraries/openmp/device.hpp"

namespace hiptide::openmp {

/// Maps the region's data, runs its kernel to the end, and unmaps the data.
void runRegion(Device &device, const void *region, const KernelArguments &arguments, const SourcePlace *place);

} // namespace hiptide::openmp
