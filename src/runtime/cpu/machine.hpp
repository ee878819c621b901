// What the operating system says about the processor and the memory that this process may use.
#pragma once

#include "runtime/core/device.hpp"

#include <sched.h>

namespace hiptide::cpu {

/// The affinity mask, as it was when the runtime started.
const cpu_set_t &allowedCores();

/// The number of allowed cores, or fewer under a container's CPU quota.
unsigned usableCoreCount();

DeviceInfo describeMachine();

size_t availableMemoryBytes();

} // namespace hiptide::cpu
