// The steps from the code of one lane to a shared object that runs whole blocks.
#pragma once

#include "code_object/check_abi.hpp"
#include "compiler/cpu/lane_layout.hpp"

namespace hiptide::cpu {

/// Rewrites the operations that have no good vector instruction, or no instruction at all, into ones that do.
void expandOperations(llvm::Module &module);

/// Bytes on both sides of LDS that may be accessed. AMD forgives an access just outside, and some programs make them.
inline constexpr int64_t ldsMargin = 8192;

/// Turns LDS variables into offsets from `Primitive::LdsBase`. Gives the bytes that the static ones take.
uint64_t placeLds(llvm::Module &module, CheckMode mode);

/// Whether `pointer` is known to point into LDS or private memory, which are small and which no other core sees.
bool isBlockLocal(const llvm::Value *pointer);

/// Keeps only the ordering that other cores can see, since the waves of a block share one. Atomic loads and stores
/// become volatile ones with fences, and an atomic that needs no lock gets the single-thread scope.
void lowerMemoryOrder(llvm::Module &module);

/// Makes each `alloca` one object for the whole wave, with the lanes' elements side by side where that is possible.
void sharePrivateMemory(llvm::Module &module, unsigned lanes);

/// Gives the kernel a second body for the waves whose lanes agree on its bounds tests and on its quotients of indices.
void versionForCoherence(llvm::Module &module, unsigned lanes);

/// Prefetches for later rounds in loops that stride by the size of the grid.
void prefetchGridStrides(llvm::Module &module);

/// `layout`, or a narrower one if the kernel, which was made ready for `layout`, would gain from that.
LaneLayout narrowByCost(llvm::Module &module, LaneLayout layout, const Target &target);

/// Moves the extension of an index inside its arithmetic where no-wrap flags allow, which proves addresses contiguous.
void widenIndices(llvm::Module &module, LaneCounts counts);

/// Marks an `alloca` of `widen` whose content need not last across a barrier.
inline constexpr llvm::StringLiteral temporaryMetadata = "hiptide.temporary";

/// Turns the linearized code of one lane into vector code for a wave.
void widen(llvm::Module &module, const LaneLayout &layout, const Target &target);

/// What the kernel returns after `splitAtBarriers`, and takes to go on: one of these, or a barrier's number above them.
struct ResumePoint {
  static constexpr int start = 0;
  static constexpr int ended = 1;
  // A yield's number is negative.
};

/// Makes the kernel `i32 (ptr %arguments, i32 %resumePoint)`, returning at each barrier and yield, if it has any.
/// Gives the bytes of `Primitive::WaveFrame` that each wave then needs.
uint64_t splitAtBarriers(llvm::Module &module);

struct BlockMemory {
  uint64_t staticLdsBytes = 0;
  uint64_t frameBytes = 0;
};

/// Wraps the kernel in the loops over waves and blocks, resolves the last primitives, and exports a `CpuKernel`.
void buildLaunchLoop(llvm::Module &module, const LaneLayout &layout, BlockMemory memory, bool polls, CheckMode mode);

/// Makes the module the target's, and runs LLVM's optimizer on it.
void optimizeWaveCode(llvm::Module &module, const LaneLayout &layout, const Target &target);

/// Carries masks between basic blocks as full-width integers, for targets that keep masks in vector registers.
void widenLiveMasks(llvm::Module &module);

std::string emitAssembly(llvm::Module &module, const Target &target);
std::string emitSharedObject(llvm::Module &module, const Target &target);

} // namespace hiptide::cpu
