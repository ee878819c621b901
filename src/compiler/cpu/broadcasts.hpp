#pragma once

#include <llvm/IR/Module.h>

namespace hiptide::cpu {

/// Lets all waves read a word of LDS right after a barrier, before any goes on to overwrite it.
void protectBroadcasts(llvm::Module &module);

} // namespace hiptide::cpu
