#pragma once

#include <llvm/IR/Module.h>

namespace hiptide {

struct PollingLoop {
  llvm::BasicBlock *header = nullptr;
  llvm::BasicBlock *latch = nullptr;
  llvm::BasicBlock *afterWait = nullptr; ///< Its one exit, if it has one and makes no store or exchange.
};

/// The loops that may be waiting for another wave or for the clock. Needs `prepareControlFlow`.
llvm::SmallVector<PollingLoop> findPollingLoops(llvm::Module &module);

void printPollingLoops(llvm::Module &module, llvm::raw_ostream &out);

} // namespace hiptide
