// The marks by which the OpenMP passes tell each other what is sequential. None outlives them.
#pragma once

#include "compiler/ir/wave_module.hpp"

#include <llvm/IR/IRBuilder.h>

namespace hiptide::openmp {

/// On a kernel: its teams have several threads. The value is `oneLoop` if it runs one region once, and nothing else.
inline constexpr llvm::StringLiteral teamsAttribute = "hiptide-openmp-teams";
inline constexpr llvm::StringLiteral oneLoop = "one-loop";

enum class Mark : uint8_t {
  RegionBegins,
  RegionEnds,
  TeamVariable,     ///< Keeps a variable of sequential code in memory, as another thread may write it.
  DebuggedVariable, ///< Keeps a variable in memory for a debugger.
};

llvm::SmallVector<llvm::Function *> entryPointsOf(llvm::Module &module);
inline bool hasTeams(const llvm::Function &kernel) { return kernel.hasFnAttribute(teamsAttribute); }

/// The name of the function that `instruction` calls, or nothing.
llvm::StringRef calleeNameOf(const llvm::Instruction &instruction);
/// Calls a function of the runtime.
llvm::CallInst *callRuntime(llvm::IRBuilderBase &builder, llvm::StringRef name,
                            llvm::ArrayRef<llvm::Value *> arguments);

void createMark(llvm::IRBuilderBase &builder, Mark mark);
void markVariable(llvm::AllocaInst &variable, Mark mark);
bool isMark(const llvm::Instruction &instruction, Mark mark);
llvm::SmallVector<llvm::CallInst *> marksIn(llvm::Function &function, Mark mark);

/// Splits blocks at the marks, and gives those from each region's beginning to its end.
BlockSet findRegions(llvm::Function &kernel);

/// Lets each variable of sequential code that no region can write become values. Gives whether there was any.
bool releaseUnsharedVariables(llvm::Function &kernel);

/// A new variable in LDS.
llvm::GlobalVariable *createLds(llvm::Module &module, llvm::Type *type, const llvm::Twine &name);
llvm::Value *createThreadNumber(llvm::IRBuilderBase &builder);

} // namespace hiptide::openmp
