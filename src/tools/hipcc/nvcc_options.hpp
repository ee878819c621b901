#pragma once

#include "tools/common/text.hpp"

namespace hiptide::hipcc {

/// Replaces the options of nvcc that Makefiles commonly hold by hipcc's. Each NVIDIA architecture becomes an
/// `--offload-arch=sm_NUMBER`.
Words translateNvccOptions(const Words &words);

} // namespace hiptide::hipcc
