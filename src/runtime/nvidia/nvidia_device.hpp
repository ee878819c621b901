#pragma once

#include "runtime/core/device.hpp"

namespace hiptide {

/// The NVIDIA GPUs. There are none without a driver; for a driver or GPU that cannot be used, it reports why.
std::vector<std::unique_ptr<Device>> openNvidiaDevices();

} // namespace hiptide
