// The device code of the executable and its shared libraries, and the devices that run it.
#pragma once

#include "libraries/openmp/device.hpp"

namespace hiptide::openmp {

void addImage(const Image &image);
void removeImage(const void *code);

/// Whether the device uses the host's own storage, as under `requires unified_shared_memory`.
bool sharesMemory(const Device &device);

/// 0 under `OMP_TARGET_OFFLOAD=DISABLED`. It is also the host's own number.
int countDevices();

/// With all images loaded. Gives null for the host, and throws a `Failure` for a number that is no device's.
Device *findDevice(int64_t number);
/// The same for a directive, where -1 stands for the default device.
Device *findDeviceOfDirective(int64_t number);

} // namespace hiptide::openmp
