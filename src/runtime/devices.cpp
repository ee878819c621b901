// The one place that knows every kind of device.
#include "runtime/check/check.hpp"
#include "runtime/core/platform.hpp"
#include "runtime/core/settings.hpp"
#include "runtime/cpu/cpu_device.hpp"
#include "runtime/nvidia/nvidia_device.hpp"

#include <algorithm>

namespace hiptide {
namespace {

using Devices = std::vector<std::unique_ptr<Device>>;

/// The checker runs on the CPU alone.
Devices openGpus() { return settings().check == CheckMode::None ? openNvidiaDevices() : Devices(); }

Devices openKind(const std::string &kind, const std::string &list) {
  if (kind == "gpu") {
    Devices gpus = openGpus();
    if (gpus.empty() && list == kind)
      throw Error(hipErrorNoDevice, "HIPTIDE_DEVICES asks for a GPU, and there is no NVIDIA GPU with a driver");
    return gpus;
  }
  const uint64_t count = kind == "cpu" ? 1 : kind.starts_with("cpu:") ? parseNumber(kind.substr(4)).value_or(0) : 0;
  if (count == 0 || count > maxDevices)
    throw Error(hipErrorNoDevice, "HIPTIDE_DEVICES=" + list +
                                      " is wrong: it takes gpu, cpu, or cpu:N with N from 1 to " +
                                      std::to_string(maxDevices));
  return openCpuDevices(count, check::openInstrument());
}

} // namespace

Devices openDevices() {
  const std::string list = environment("HIPTIDE_DEVICES");
  if (list.empty()) {
    Devices gpus = openGpus();
    return gpus.empty() ? openKind("cpu", list) : std::move(gpus);
  }
  Devices devices;
  std::set<std::string> kinds;
  for (const std::string &kind : splitAtCommas(list)) {
    if (!kinds.insert(kind.substr(0, kind.find(':'))).second)
      throw Error(hipErrorNoDevice, "HIPTIDE_DEVICES=" + list + " names a kind of device twice");
    std::ranges::move(openKind(kind, list), std::back_inserter(devices));
  }
  return devices;
}

} // namespace hiptide
