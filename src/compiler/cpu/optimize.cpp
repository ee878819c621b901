#include "compiler/common/llvm_passes.hpp"
#include "compiler/cpu/cpu.hpp"

using namespace llvm;

namespace hiptide::cpu {

// The scalar code was optimized already, so this only cleans up after widening, and a first launch waits less.
void optimizeWaveCode(Module &module, const Target &target) {
  target.adopt(module);
  runLlvmPasses(module,
                "function(early-cse,simplifycfg,sroa,instcombine<no-verify-fixpoint>,loop-mssa(licm),early-cse<memssa>,"
                "simplifycfg,sink,adce)",
                &target.machine());
  if (!target.hasMaskRegisters()) widenLiveMasks(module);
}

} // namespace hiptide::cpu
