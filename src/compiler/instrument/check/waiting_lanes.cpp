#include "compiler/instrument/check/check.hpp"
#include "compiler/ir/primitives.hpp"
#include "compiler/ir/wave_module.hpp"

using namespace llvm;

namespace hiptide::check {

void allowForWaitingLanes(Module &module) {
  // CUDA's waves all meet at one barrier, so any site can stand for them all.
  SmallVector<Value *> ofBarrier;
  for (CallInst *check : callsOf(module, Primitive::Check)) {
    if (check->hasMetadata(barrierMetadata)) ofBarrier.assign(check->arg_begin(), check->arg_end());
    if (check->hasMetadata(shuffleMetadata) || check->hasMetadata(sourceMetadata) ||
        check->hasMetadata(barrierMetadata))
      check->eraseFromParent();
  }
  if (ofBarrier.empty()) return;
  for (CallInst *barrier : callsOf(module, Primitive::Barrier)) {
    IRBuilder<> builder(barrier);
    createPrimitive(builder, Primitive::Check, ofBarrier);
  }
}

} // namespace hiptide::check
