#include "compiler/analysis/waiting_lanes.hpp"

#include "compiler/analysis/shape_analysis.hpp"
#include "compiler/ir/primitives.hpp"
#include "compiler/ir/wave_module.hpp"

#include <llvm/IR/PatternMatch.h>

using namespace llvm;
using namespace llvm::PatternMatch;

namespace hiptide {
namespace {

bool isBarrier(const Instruction &instruction) { return primitiveOf(&instruction) == Primitive::Barrier; }

/// No lane gets past it while another is still polling.
bool holdsWholeWave(const Instruction &instruction) {
  return isBarrier(instruction) ||
         (isMeeting(instruction) && match(meetingMaskOf(cast<CallInst>(instruction)), m_AllOnes()));
}

/// LLVM counts fences and ordered loads as writes, but no lane can see them.
bool maySignal(const Instruction &instruction) {
  return instruction.mayWriteToMemory() && !primitiveOf(&instruction) && !isa<FenceInst, LoadInst>(instruction);
}

} // namespace

bool letsLanesWait(const Function &kernel) {
  return kernel.hasFnAttribute(independentLanesAttribute) || kernel.hasFnAttribute(openMpAttribute);
}

bool isMeeting(const Instruction &instruction) {
  return is_contained({Primitive::MeetAndVote, Primitive::MeetAndPermute}, primitiveOf(&instruction));
}

SmallVector<Instruction *> findStuckWaits(Function &function, BlockShape block, unsigned waveSize) {
  const FunctionSet callees = functionsReaching(*function.getParent(), isMeeting);
  const auto meets = [&](const Instruction &each) { return isMeeting(each) || callees.contains(definedCallee(each)); };
  const auto yields = [](const Instruction &each) { return primitiveOf(&each) == Primitive::Yield; };
  SmallVector<Instruction *> waits = allOf(function);
  erase_if(waits, [&](const Instruction *each) { return !meets(*each) && !yields(*each) && !isBarrier(*each); });
  if (waits.empty()) return {};

  ControlPlan plan(function);
  const ShapeAnalysis shapes(function, block, waveSize, plan);
  const BlockSet partners = blocksLeadingTo(function, meets, isBarrier);
  const BlockSet signallers = blocksLeadingTo(function, maySignal, holdsWholeWave);
  const BlockSet latecomers = blocksLeadingTo(function, isBarrier);
  const auto neededBy = [&](const Instruction &wait) -> const BlockSet & {
    if (isBarrier(wait)) return latecomers;
    return yields(wait) ? signallers : partners;
  };
  erase_if(waits, [&](const Instruction *wait) {
    const BlockSet &needed = neededBy(*wait);
    return none_of(plan.stepOf(wait->getParent()).waiting,
                   [&](const BasicBlock *each) { return needed.contains(each); });
  });
  return waits;
}

} // namespace hiptide
