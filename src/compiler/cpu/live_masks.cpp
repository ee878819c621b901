// LLVM selects instructions one block at a time. Without mask registers it packs a vector of i1 that leaves a block
// into narrow integers, and unpacks it again for each use. As 32-bit lanes it stays as a comparison left it. The
// optimizer would undo this, so it comes last.
#include "compiler/common/wave_module.hpp"
#include "compiler/cpu/cpu.hpp"

using namespace llvm;

namespace hiptide::cpu {

void widenLiveMasks(Module &module) {
  SmallVector<Instruction *> masks = allOf(module);
  erase_if(masks, [](const Instruction *each) {
    return !each->getType()->isVectorTy() || !each->getType()->isIntOrIntVectorTy(1);
  });
  const auto wideType = [](const Value *mask) { return mask->getType()->getWithNewBitWidth(32); };
  DenseMap<Value *, Value *> wide;
  for (Instruction *mask : masks) {
    if (isa<PHINode>(mask))
      wide[mask] = IRBuilder<>(mask).CreatePHI(wideType(mask), mask->getNumOperands());
    else
      wide[mask] = IRBuilder<>(mask->getNextNode()).CreateSExt(mask, wideType(mask));
  }
  for (Instruction *mask : masks) {
    for (Use &use : make_early_inc_range(mask->uses())) {
      auto *user = cast<Instruction>(use.getUser());
      if (isa<PHINode>(user) || (user->getParent() == mask->getParent() && !isa<PHINode>(mask))) continue;
      use.set(IRBuilder<>(user).CreateIsNeg(wide[mask]));
    }
    if (auto *phi = dyn_cast<PHINode>(mask)) {
      for (const auto [block, incoming] : zip(phi->blocks(), phi->incoming_values())) {
        Value *&known = wide[incoming];
        if (!known)
          known = IRBuilder<>(&*phi->getFunction()->getEntryBlock().getFirstNonPHIOrDbgOrAlloca())
                      .CreateSExt(incoming, wideType(phi));
        cast<PHINode>(wide.at(phi))->addIncoming(known, block);
      }
    }
  }
  for (Instruction *mask : masks) {
    if (isa<PHINode>(mask))
      replaceAndErase(*mask, PoisonValue::get(mask->getType()));
    else if (wide[mask]->use_empty())
      cast<Instruction>(wide[mask])->eraseFromParent();
  }
}

} // namespace hiptide::cpu
