// Waves take turns on one core, so the places where a wave waits for others must be explicit and in the kernel itself.
#include "compiler/analysis/polling.hpp"
#include "compiler/analysis/waiting_lanes.hpp"
#include "compiler/ir/primitives.hpp"
#include "compiler/ir/wave_module.hpp"
#include "compiler/transforms/passes.hpp"

#include <llvm/IR/MDBuilder.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>

using namespace llvm;

namespace hiptide {
namespace {

/// Retry loops end sooner than this, so they seldom pay for a yield.
constexpr unsigned roundsBetweenYields = 32;

/// The count is a phi of the header, so it is the same in all lanes that are still in the loop.
void yieldNowAndThen(BasicBlock &header, BasicBlock &latch) {
  IRBuilder<> builder(&header, header.begin());
  PHINode *round = builder.CreatePHI(builder.getInt32Ty(), 2, "round");
  builder.SetInsertPoint(header.getFirstInsertionPt());
  Value *next = builder.CreateAdd(round, builder.getInt32(1));
  for (BasicBlock *predecessor : predecessors(&header))
    round->addIncoming(predecessor == &latch ? next : builder.getInt32(0), predecessor);
  Value *isDue = builder.CreateIsNull(builder.CreateAnd(next, roundsBetweenYields - 1));
  builder.SetInsertPoint(SplitBlockAndInsertIfThen(isDue, builder.GetInsertPoint(), false,
                                                   MDBuilder(header.getContext()).createUnlikelyBranchWeights()));
  createPrimitive(builder, Primitive::Yield);
}

/// If the first wave to see a flag ran on and wrote it again, the others would see only that later write, and to the
/// checker it would order all that the first has done in between.
void letOthersCatchUp(BasicBlock &afterWait) {
  IRBuilder<> builder(&afterWait, afterWait.getFirstInsertionPt());
  createPrimitive(builder, Primitive::Yield);
}

/// Virtual functions of one signature that call each other look recursive, though they seldom go deep. Only in the
/// kernel itself can a lane wait for another of its wave, so the first levels of such calls go there.
void inlineFirstLevelsOfPolling(Function &kernel) {
  constexpr unsigned maxLevels = 4;
  constexpr unsigned maxInstructions = 20000;
  const FunctionSet polling = functionsReaching(
      *kernel.getParent(), [](const Instruction &each) { return primitiveOf(&each) == Primitive::Yield; });
  for (unsigned level = 0; level < maxLevels; ++level)
    for (CallInst *call : allOf<CallInst>(kernel))
      if (polling.contains(definedCallee(*call)) && kernel.getInstructionCount() < maxInstructions) inlineCall(*call);
}

} // namespace

void yieldInPollingLoops(Module &module, KernelPlan &plan) {
  for (const PollingLoop &loop : findPollingLoops(module)) {
    if (loop.afterWait && checksOrder(plan.options.check)) letOthersCatchUp(*loop.afterWait);
    yieldNowAndThen(*loop.header, *loop.latch);
    plan.polls = true;
  }
}

void inlineWaits(Module &module) {
  const FunctionSet waiting = functionsReaching(module, [](const Instruction &each) {
    return isMeeting(each) || is_contained({Primitive::Barrier, Primitive::Yield}, primitiveOf(&each));
  });
  Function &kernel = kernelOf(module);
  if (waiting.size() <= 1) return;
  const FunctionSet recursive = recursiveFunctions(module);
  for (bool changed = true; std::exchange(changed, false);) {
    for (CallInst *call : allOf<CallInst>(kernel)) {
      if (!waiting.contains(definedCallee(*call)) || recursive.contains(definedCallee(*call))) continue;
      inlineCall(*call);
      changed = true;
    }
  }
  if (letsLanesWait(kernel)) inlineFirstLevelsOfPolling(kernel);
}

} // namespace hiptide
