#pragma once

#include <llvm/IR/Module.h>

namespace hiptide {

/// Code that was written for the host calls the C library's math by its own names. This gives it the device's.
void useDeviceMath(llvm::Module &module);

} // namespace hiptide
