// The passes from scalar wave IR to PTX, in the order in which they run. docs/nvidia.md gives the reasons.
#pragma once

#include "compiler/analysis/shape_analysis.hpp"
#include "compiler/targets/nvidia/plan.hpp"

namespace hiptide::nvidia {

inline constexpr unsigned genericSpace = 0;
inline constexpr unsigned globalSpace = 1;
inline constexpr unsigned constantSpace = 4;
inline constexpr unsigned localSpace = 5;

/// `name` is `sm_NN`.
std::unique_ptr<llvm::TargetMachine> createMachine(llvm::StringRef name);

/// For CUDA source: takes the hardware's estimates for the fast intrinsics, and for what `--use_fast_math` allows.
void useEstimates(llvm::Module &module, const NvidiaPlan &plan);

/// Lets CUDA source run on the hardware's own warps, unless it uses something that means lockstep, as AMD's shuffles
/// do.
void chooseNativeWarps(llvm::Module &module, NvidiaPlan &plan);
/// Makes the meetings of such a kernel NVIDIA's `sync` instructions.
void lowerNativeMeetings(llvm::Module &module, const NvidiaPlan &plan);

/// For lifted machine code: lowers the alignment of each access whose offset may be odd.
void doubtAlignment(llvm::Module &module);

/// Marks the loads through `__restrict__` arguments that the kernel never writes through.
void markReadOnlyLoads(llvm::Module &module, const NvidiaPlan &plan);

/// Rewrites the constant formats that NVIDIA's printf would misread.
void adaptPrintfFormats(llvm::Module &module);

/// For a kernel that cannot observe lanes: makes the plan wide, or gives false. `always` ignores whether it would pay.
bool proposeWideForm(llvm::Module &module, NvidiaPlan &plan, bool always);
/// Whether the kernel, once its control flow is prepared, is fit for that form.
bool suitsWideForm(llvm::Module &module, const NvidiaPlan &plan, bool always);
/// Tells the optimizer what the runtime checks before it chooses the wide form, and fills in `alignedWords`.
void assumeWideLaunch(llvm::Module &module, NvidiaPlan &plan);

/// Turns short copies between 16-byte boundaries into the widest loads and stores.
void expandAlignedCopies(llvm::Module &module);

/// Gives the module NVIDIA's triple and data layout. It needs `keepOffsets`.
void adopt(llvm::Module &module, const NvidiaPlan &plan);

/// Puts constants and the runtime's variables in global memory, and tells which pointers surely point there.
void assignAddressSpaces(llvm::Module &module);

/// Leaves relaxed atomics and fences, with NVIDIA's scopes.
void lowerMemoryOrder(llvm::Module &module);

/// The functions that a warp runs in lockstep. The math library's and the free regions are left out: each lane calls
/// them by itself.
llvm::SmallVector<llvm::Function *> warpFunctions(llvm::Module &module);

/// Tells each access of a kernel in lockstep which others it may conflict with; see conflicts.hpp. What that assumes of
/// a launch goes into the plan. Needs `prepareControlFlow`, and the thread ids.
void markConflicts(llvm::Module &module, NvidiaPlan &plan);

/// With one lane in each thread: moves the branches and loops in which lanes cannot see each other into functions,
/// which lockstep leaves alone. Needs `prepareControlFlow`.
void outlineFreeRegions(llvm::Module &module, const NvidiaPlan &plan);
bool isFreeRegion(const llvm::Function &function);
void inlineFreeRegions(llvm::Module &module);

/// Whether a pair of warps can run each wave of this kernel.
bool canPairWarps(llvm::Module &module, const NvidiaPlan &plan);
/// Tells `joinWarps` that a branch, a phi or a load is one of the whole wave, which each warp makes by itself.
void markForBothWarps(llvm::Instruction &instruction);
/// Replaces the primitives that `mapWavesToWarps` leaves for a pair of warps.
void joinWarps(llvm::Module &module, const NvidiaPlan &plan);
/// After `joinWarps`: whether the warps meet seldom enough for the work that they do.
bool warpsMeetSeldom(llvm::Module &module);

/// Whether neighbouring lanes leave `loop` within about a round of each other, as they do a grid-stride loop.
bool lanesLeaveTogether(const llvm::Loop &loop, const ControlPlan &plan, const ShapeAnalysis &shapes);

/// Lets divergent loops run several rounds at a time while no lane is near its end. Needs `prepareControlFlow`.
void addSteadyLoops(llvm::Module &module, const NvidiaPlan &plan);

/// Hides from `ShapeAnalysis` that a private object has the same address in all threads.
void markPrivateAddresses(llvm::Module &module);
/// The object, if `instruction` is such a mark.
llvm::AllocaInst *markedObject(const llvm::Instruction &instruction);

/// Adds a wave barrier between any two accesses by which one lane could tell that another is ahead of it.
void orderAccesses(llvm::Module &module, const NvidiaPlan &plan);

/// Turns the linearized code of one lane into that of one thread of a warp that runs the whole wave. A wave of more
/// than 64 lanes must make no cross-lane calls.
void mapWavesToWarps(llvm::Module &module, const NvidiaPlan &plan);

/// Gives the kernel the parameters of nvidia_abi.hpp, and reads the launch's facts from them.
void buildEntryPoint(llvm::Module &module, const NvidiaPlan &plan);

/// Replaces all remaining primitives with NVIDIA's instructions and system calls.
void lowerPrimitives(llvm::Module &module, const NvidiaPlan &plan);

/// Sets LLVM's global thresholds that differ from the CPU's. Call before any pass.
void tuneLlvmForGpu();

/// Runs LLVM's optimizer, and then reshapes loops for NVIDIA's assembler.
void optimize(llvm::Module &module, const NvidiaPlan &plan);

/// Moves loads from global memory in front of divisions, and of the stores that they do not depend on.
void startLoadsEarly(llvm::Module &module, const NvidiaPlan &plan);

/// Where the GPU can, lets the next kernel of the stream start as soon as this one has.
void allowOverlap(llvm::Module &module, const NvidiaPlan &plan);

/// Rewrites the operations that NVIDIA does otherwise than AMD, or slowly. Nothing may be optimized afterwards.
void legalize(llvm::Module &module);

/// Makes atomic additions of floats keep subnormal numbers, as AMD's do.
void keepSubnormalSums(llvm::Module &module, const NvidiaPlan &plan);

// In llvm_workarounds.cpp, which says what LLVM gets wrong without them.
void protectWrappingIndices(llvm::Module &module);
std::string keepSmallSubnormals(llvm::StringRef ptx);
std::string narrowStoredRegisters(llvm::StringRef ptx);
void keepSystemScope(llvm::Module &module);

/// Moves all LDS to dynamic shared memory, as static shared memory ends at 48 KiB.
void placeLds(llvm::Module &module, NvidiaPlan &plan);

/// Moves the finished entry point of `wide`, which began as a copy of `module`, into `module`.
void addEntryPoint(llvm::Module &module, std::unique_ptr<llvm::Module> wide);

std::string emitPtx(llvm::Module &module, llvm::TargetMachine &machine, KernelTraits traits);

} // namespace hiptide::nvidia
