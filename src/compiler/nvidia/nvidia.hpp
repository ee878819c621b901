// The steps from scalar wave IR to PTX, in the order in which they run. docs/nvidia.md gives the reasons.
#pragma once

#include "code_object/nvidia_abi.hpp"
#include "compiler/wave/shape_analysis.hpp"
#include "compiler/wave/wave.hpp"

#include <llvm/Target/TargetMachine.h>

namespace hiptide::nvidia {

inline constexpr unsigned genericSpace = 0;
inline constexpr unsigned globalSpace = 1;
inline constexpr unsigned constantSpace = 4;
inline constexpr unsigned localSpace = 5;

/// How one entry point deals out work-items.
struct Form {
  BlockShape block{};
  unsigned lanes = 0; ///< Work-items that a warp runs in lockstep, or 0 if each thread runs one by itself.
  WideForm wide = {};
  unsigned staticLdsBytes = 0;

  [[nodiscard]] bool isWide() const { return wide.itemsPerThread != 0; }
};

/// `name` is `sm_NN`.
std::unique_ptr<llvm::TargetMachine> createMachine(llvm::StringRef name);

/// Rewrites the constant formats that NVIDIA's printf would misread.
void adaptPrintfFormats(llvm::Module &module);

/// Whether a function calls itself, however indirectly.
bool recurses(llvm::Module &module);

/// Settles which products are fused with sums, so that every copy of the code rounds alike.
void fuseMultiplyAdds(llvm::Module &module);

/// For a kernel that cannot observe lanes: makes `form` wide, or gives false. `always` ignores whether it would pay.
bool proposeWideForm(llvm::Module &module, Form &form, bool always);
/// Whether the kernel, once its control flow is prepared, is fit for that form.
bool suitsWideForm(llvm::Module &module, const Form &form, bool always);
/// Tells the optimizer what the runtime checks before it chooses the wide form, and fills in `alignedWords`.
void assumeWideLaunch(llvm::Module &module, Form &form);

/// Turns short copies between 16-byte boundaries into the widest loads and stores.
void expandAlignedCopies(llvm::Module &module);

/// Gives the module NVIDIA's triple and data layout, keeping every offset as it is on AMD.
void adopt(llvm::Module &module, const llvm::TargetMachine &machine);

/// Puts constants and the runtime's variables in global memory, and tells which pointers surely point there.
void assignAddressSpaces(llvm::Module &module);

/// Leaves relaxed atomics and fences, with NVIDIA's scopes.
void lowerMemoryOrder(llvm::Module &module);

/// The functions that a warp runs in lockstep. The math library's are left out: each lane calls them by itself.
llvm::SmallVector<llvm::Function *> warpFunctions(llvm::Module &module);

/// Whether neighbouring lanes leave `loop` within about a round of each other, as they do a grid-stride loop.
bool lanesLeaveTogether(const llvm::Loop &loop, const ControlPlan &plan, const ShapeAnalysis &shapes);

/// Lets divergent loops run several rounds at a time while no lane is near its end. Needs `prepareControlFlow`.
void addSteadyLoops(llvm::Function &function, unsigned waveSize);

/// Hides from `ShapeAnalysis` that a private object has the same address in all threads.
void markPrivateAddresses(llvm::Module &module);
/// The object, if `instruction` is such a mark.
llvm::AllocaInst *markedObject(const llvm::Instruction &instruction);

/// Adds a wave barrier between any two accesses by which one lane could tell that another is ahead of it.
void orderAccesses(llvm::Module &module);

inline LaneCounts countsFor(unsigned waveSize) { return {.lanes = waveSize, .shortestRun = waveSize}; }

/// Turns the linearized code of one lane into that of one thread of a warp that runs the whole wave. A wave of more
/// than 64 lanes must make no cross-lane calls.
void mapWavesToWarps(llvm::Module &module, unsigned waveSize);

/// Gives the kernel the parameters of nvidia_abi.hpp, and reads the launch's facts from them.
void buildEntryPoint(llvm::Module &module, const Form &form);

/// Replaces all remaining primitives with NVIDIA's instructions and system calls.
void lowerPrimitives(llvm::Module &module, const Form &form, const std::string &kernelName);

/// Runs LLVM's optimizer, and then reshapes loops and loads for NVIDIA's assembler.
void optimize(llvm::Module &module, llvm::TargetMachine &machine);

/// Where the GPU can, lets the next kernel of the stream start as soon as this one has.
void allowOverlap(llvm::Module &module, const llvm::TargetMachine &machine, const Form &form);

/// Rewrites the operations that LLVM's back end gets wrong or makes slow. Nothing may be optimized afterwards.
void legalize(llvm::Module &module);

/// Moves all LDS to dynamic shared memory, as static shared memory ends at 48 KiB. Gives the bytes of the static part.
unsigned placeLds(llvm::Module &module);

/// Moves the finished entry point of `wide`, which began as a copy of `module`, into `module`.
void addEntryPoint(llvm::Module &module, std::unique_ptr<llvm::Module> wide);

std::string emitPtx(llvm::Module &module, llvm::TargetMachine &machine, KernelTraits traits);

} // namespace hiptide::nvidia
