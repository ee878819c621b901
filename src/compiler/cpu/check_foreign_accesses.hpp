#pragma once

#include <llvm/IR/Module.h>

namespace hiptide::cpu {

/// Asks the runtime before each access through the pointers at `offsets` in the argument buffer. It follows a pointer
/// within the kernel's own body, and not through memory or into a call.
void checkForeignAccesses(llvm::Module &module, llvm::ArrayRef<uint64_t> offsets);

} // namespace hiptide::cpu
