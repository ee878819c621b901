#pragma once

#include "compiler/cpu/target.hpp"
#include "compiler/wave/shape_analysis.hpp"
#include "compiler/wave/wave.hpp"

#include <llvm/IR/IRBuilder.h>

namespace hiptide::cpu {

/// How the work-items of a block are dealt out to vectors. A "wave" here is the group that runs together, which is
/// AMD's wavefront only for kernels that can tell the difference.
struct LaneLayout {
  BlockShape block{};
  unsigned lanes = 1; ///< Of a wave: a power of two, at most 64.
  unsigned chunk = 1; ///< Lanes in one LLVM vector. A value of the wave is `lanes / chunk` of them.
  unsigned rowPitch =
      0; ///< Lanes from one row of the block to the next; those past its end are inactive. 0 if unknown.

  [[nodiscard]] unsigned chunks() const { return lanes / chunk; }
  [[nodiscard]] LaneCounts counts() const { return {.lanes = lanes, .shortestRun = std::max(4U, chunk / 2)}; }
  /// Lanes that the block takes up, at most.
  [[nodiscard]] unsigned slots() const;
  [[nodiscard]] unsigned maxWaves() const { return llvm::divideCeil(slots(), lanes); }
  /// The lanes that the block takes up in this launch.
  llvm::Value *createSlotCount(llvm::IRBuilderBase &builder) const;
};

/// `waveSize` is given if the kernel must run in whole wavefronts.
LaneLayout chooseLaneLayout(llvm::Module &module, const Target &target, BlockShape block,
                            std::optional<unsigned> waveSize);

/// Computes thread ids from the wave's index and the lane, and makes the lanes that hold no work-item leave at once.
void assignWorkItems(llvm::Module &module, const LaneLayout &layout, unsigned waveSize);

} // namespace hiptide::cpu
