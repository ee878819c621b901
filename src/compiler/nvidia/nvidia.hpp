// The steps from scalar wave IR to PTX, in the order in which they run. docs/nvidia.md gives the reasons.
#pragma once

#include "code_object/nvidia_abi.hpp"
#include "compiler/wave/shape_analysis.hpp"

#include <llvm/Target/TargetMachine.h>

namespace hiptide::nvidia {

inline constexpr unsigned genericSpace = 0;
inline constexpr unsigned globalSpace = 1;
inline constexpr unsigned constantSpace = 4;
inline constexpr unsigned localSpace = 5;

/// `name` is `sm_NN`.
std::unique_ptr<llvm::TargetMachine> createMachine(llvm::StringRef name);

/// Turns short copies between 16-byte boundaries into the widest loads and stores.
void expandAlignedCopies(llvm::Module &module);

/// Gives the module NVIDIA's triple and data layout, keeping every offset as it is on AMD.
void adopt(llvm::Module &module, const llvm::TargetMachine &machine);

/// Puts constants and the runtime's variables in global memory, and tells which pointers surely point there.
void assignAddressSpaces(llvm::Module &module);

/// Leaves relaxed atomics and fences, with NVIDIA's scopes.
void lowerMemoryOrder(llvm::Module &module);

/// Hides from `ShapeAnalysis` that a private object has the same address in all threads.
void markPrivateAddresses(llvm::Module &module);
/// The object, if `instruction` is such a mark.
llvm::AllocaInst *markedObject(const llvm::Instruction &instruction);

/// Adds a wave barrier between any two accesses by which one lane could tell that another is ahead of it.
void orderAccesses(llvm::Module &module);

inline LaneCounts countsFor(unsigned waveSize) { return {.lanes = waveSize, .shortestRun = waveSize}; }

/// Turns the linearized code of one lane into that of one thread of a warp that runs the whole wave.
void mapWavesToWarps(llvm::Module &module, unsigned waveSize);

/// Gives the kernel the parameters of nvidia_abi.hpp, and reads the launch's facts from them.
void buildEntryPoint(llvm::Module &module, const KernelTraits &traits, unsigned maxWorkItems);

/// Replaces all remaining primitives with NVIDIA's instructions and system calls.
void lowerPrimitives(llvm::Module &module, const std::string &kernelName);

/// Rewrites the operations that LLVM's back end gets wrong or makes slow. Nothing may be optimized afterwards.
void legalize(llvm::Module &module);

/// Moves all LDS to dynamic shared memory, as static shared memory ends at 48 KiB. Gives the bytes of the static part.
unsigned placeLds(llvm::Module &module);

std::string emitPtx(llvm::Module &module, llvm::TargetMachine &machine, KernelTraits traits);

} // namespace hiptide::nvidia
