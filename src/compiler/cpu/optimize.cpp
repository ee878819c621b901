#include "compiler/common/llvm_passes.hpp"
#include "compiler/common/wave_module.hpp"
#include "compiler/cpu/cpu.hpp"

#include <llvm/IR/IntrinsicInst.h>

using namespace llvm;

namespace hiptide::cpu {

// The scalar code was optimized already, so this only cleans up after widening, and a first launch waits less.
namespace {

/// LLVM 22 makes a scalar store of a masked one with a single lane, and then forgets a truncation that it had folded
/// in. It may first cut the store into pieces of eight lanes, so any lane that is alone in those is stored here.
void storeLoneLanes(IntrinsicInst &store) {
  constexpr unsigned piece = 8;
  Value *values = store.getArgOperand(0);
  auto *type = cast<FixedVectorType>(values->getType());
  const auto *mask = dyn_cast<Constant>(store.getArgOperand(2));
  if (!mask || !type->isIntOrIntVectorTy()) return;
  SmallVector<Constant *> flags;
  for (unsigned lane = 0; lane < type->getNumElements(); ++lane) flags.push_back(mask->getAggregateElement(lane));
  if (is_contained(flags, nullptr)) return;
  IRBuilder<> builder(&store);
  for (size_t first = 0; first < flags.size(); first += piece) {
    const MutableArrayRef<Constant *> part = MutableArrayRef(flags).drop_front(first).take_front(piece);
    if (count(part, builder.getTrue()) != 1) continue;
    const size_t lane = find(part, builder.getTrue()) - flags.begin();
    builder.CreateAlignedStore(builder.CreateExtractElement(values, lane),
                               builder.CreateConstGEP1_64(type->getElementType(), store.getArgOperand(1), lane),
                               Align(1));
    flags[lane] = builder.getFalse();
  }
  store.setArgOperand(2, ConstantVector::get(flags));
}

} // namespace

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
  if (!target.hasMaskRegisters()) return widenLiveMasks(module);
  for (IntrinsicInst *call : allOf<IntrinsicInst>(module))
    if (call->getIntrinsicID() == Intrinsic::masked_store) storeLoneLanes(*call);
}

} // namespace hiptide::cpu
