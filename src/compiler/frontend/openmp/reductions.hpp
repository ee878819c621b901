// Mends the functions that Clang 22 and flang 22 write for a reduction.
#pragma once

#include <llvm/IR/Instructions.h>

namespace hiptide::openmp {

/// Does nothing to any other function.
void mendReductionHelper(llvm::Function &function);

/// The size of a team's record in a call of `__kmpc_nvptx_teams_reduce_nowait_v2`. flang's own figure leaves out
/// arrays.
uint32_t recordBytesOf(const llvm::CallInst &reduction);

} // namespace hiptide::openmp
