// Makes ordinary kernels of OpenMP's target regions.
//
// Clang and flang give each team's code as that of one thread, which calls a runtime to run a parallel region on all:
//
//     for (i in this team's rows) { sum = 0; __kmpc_parallel(addRow, &sum); out[i] = sum; }
//
// LLVM's runtime keeps the other threads in a loop that waits for function pointers, where no analysis can follow. Here
// a team is a block, all of its threads run the sequential code, and only the first has any effect there:
//
//     for (i in this team's rows) { if (first) sum = 0;  barrier;  addRow(&sum);  barrier;  if (first) out[i] = sum; }
//
// So the runtime, src/device_library/openmp, is inlined whole. A variable of the sequential code that regions only read
// becomes a value in each thread, and the others move to LDS. A combined construct is left with no guard or barrier.
// In a kernel with no parallel region, each work-item is a team.
#pragma once

#include <llvm/IR/Module.h>

namespace hiptide::openmp {

bool holdsTargetRegions(const llvm::Module &module);

/// Leaves only what the host can name visible, and gives `declare target` objects a kernel that constructs them.
void tidyUnits(llvm::Module &module);

/// Decides how each kernel runs, tells the host, and links the runtime.
void planKernels(llvm::Module &module);

/// Inlines the runtime and all that leads to it, and marks where the parallel regions begin and end.
void inlineRuntime(llvm::Module &module);

/// Moves the variables that are left in sequential code to memory that the whole team sees.
void shareTeamVariables(llvm::Module &module);

/// Leaves the effects of sequential code to each team's first thread, adds barriers, and removes the marks.
void guardSequentialCode(llvm::Module &module);

} // namespace hiptide::openmp
