#pragma once

#include <fstream>
#include <string>

namespace hiptide::bench {

/// Of this program alone: `getrusage` also counts the process that started it.
inline double peakMegabytes() {
  std::ifstream status("/proc/self/status");
  for (std::string word; status >> word && word != "VmHWM:";) continue;
  double kibibytes = 0;
  status >> kibibytes;
  return kibibytes * 1024 / 1e6;
}

} // namespace hiptide::bench
