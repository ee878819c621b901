#include "compiler/common/llvm_passes.hpp"
#include "compiler/cpu/cpu.hpp"

using namespace llvm;

namespace hiptide::cpu {

// The scalar code was optimized already, so this only cleans up after widening, and a first launch waits less.
void optimizeWaveCode(Module &module, const LaneLayout &layout, const Target &target) {
  target.adopt(module);
  runLlvmPasses(module,
                "function(early-cse,simplifycfg,sroa,instcombine<no-verify-fixpoint>,loop-mssa(licm),early-cse<memssa>,"
                "simplifycfg,sink,adce)",
                &target.machine());
  // With one lane, the work-item's own loops are all that can fill the vector unit.
  if (layout.lanes == 1)
    runLlvmPasses(module,
                  "function(loop(loop-rotate,indvars),loop-vectorize,instcombine<no-verify-fixpoint>,simplifycfg)",
                  &target.machine());
  if (!target.hasMaskRegisters()) widenLiveMasks(module);
}

} // namespace hiptide::cpu
