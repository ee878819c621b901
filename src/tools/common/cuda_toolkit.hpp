#pragma once

#include <filesystem>

namespace hiptide {

/// Whether `folder` is the include folder of NVIDIA's toolkit, whose headers Hiptide never reads.
inline bool isCudaToolkitFolder(const std::filesystem::path &folder) {
  std::error_code absent;
  return exists(folder / "crt/host_config.h", absent) && exists(folder / "cuda_runtime.h", absent);
}

} // namespace hiptide
