// The launch-time steps that every back end shares. They work on scalar code: the program of one lane.
#pragma once

#include <llvm/IR/Module.h>

#include <array>

namespace hiptide {

/// Work-items along x, y and z. An extent of 0 is not known until the launch.
using BlockShape = std::array<unsigned, 3>;

/// Reads from wave IR only `kernel` and what it uses.
std::unique_ptr<llvm::Module> extractKernel(llvm::StringRef waveIr, llvm::StringRef kernel, llvm::LLVMContext &context);

/// Makes the block's extents constants, and bounds the indices by them.
void specializeToBlock(llvm::Module &module, BlockShape block);

/// Links the math library, and sends it the intrinsics that would otherwise become calls of the C library.
/// A function whose name has `preferredPrefix` in place of `__ocml_` takes the place of the portable one.
void linkMath(llvm::Module &module, llvm::StringRef preferredPrefix);

/// Adds `Primitive::Yield` to each loop that may be waiting for memory to change. Gives whether there is one.
/// Needs `prepareControlFlow`.
bool yieldInPollingLoops(llvm::Module &module);

/// Inlines until only the kernel itself holds barriers and yields. A yield under recursion stays where it is.
void inlineBarriers(llvm::Module &module);

/// Whether `fence` is one of those that stand around a barrier, which say nothing that the barrier does not.
bool isBarrierFence(const llvm::Instruction &fence);

/// Says how the kernel can tell that its lanes run in lockstep, such as "a volatile access"; null if it cannot.
const char *howLanesAreObserved(llvm::Module &module);

/// Removes `Primitive::Lockstep` and other hints, once no more simplification is to come.
void dropHints(llvm::Module &module);

/// Turns short copies and fills, and all that touch private memory, into loads and stores.
void expandMemoryIntrinsics(llvm::Module &module);

/// Leaves only scalar values. Aggregates and vectors cross calls through memory. `cmpxchg` alone keeps its pair, of
/// which only the old value is used.
void scalarize(llvm::Module &module);

/// Gives the control flow the form that `ShapeAnalysis` and `linearize` need: one return, no switch, reducible loops
/// with a preheader, a latch that only jumps back, exits of their own, and LCSSA.
void prepareControlFlow(llvm::Module &module);

} // namespace hiptide
