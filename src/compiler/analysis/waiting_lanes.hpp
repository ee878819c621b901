// From sm_70 on, the lanes of a warp may wait for each other: at `_sync` calls in different branches, or for a lock.
// Lockstep serves all the same unless a lane waits for one that lockstep has put off until later.
#pragma once

#include "compiler/ir/lane_layout.hpp"

namespace hiptide {

/// Whether the kernel's language lets lanes of one wave wait for each other.
bool letsLanesWait(const llvm::Function &kernel);

bool isMeeting(const llvm::Instruction &instruction);

/// The meetings and yields of `function` at which a lane may be waiting for another of its wave that cannot run. Needs
/// `prepareControlFlow`.
llvm::SmallVector<llvm::Instruction *> findStuckWaits(llvm::Function &function, BlockShape block, unsigned waveSize);

} // namespace hiptide
