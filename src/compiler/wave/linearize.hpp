#pragma once

#include "compiler/wave/shape_analysis.hpp"

namespace hiptide {

/// Leaves only branches that all lanes of a wave take together, by following a `ControlPlan`. Each block then starts
/// with `Primitive::SetMask`, whose mask has at least one lane, or else it has no effects. The code is still that of
/// one lane, which now also runs the blocks of other lanes: there its values mean nothing and may be poison.
///
/// Needs `prepareControlFlow`. In the kernel, all lanes are active at first.
void linearize(llvm::Module &module, LaneCounts counts);
void linearize(llvm::Function &function, LaneCounts counts);

} // namespace hiptide
