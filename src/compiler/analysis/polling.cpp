#include "compiler/analysis/polling.hpp"

#include "compiler/analysis/observed_lanes.hpp"
#include "compiler/ir/primitives.hpp"
#include "compiler/ir/wave_module.hpp"

#include <llvm/ADT/SetVector.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/PatternMatch.h>

using namespace llvm;
using namespace llvm::PatternMatch;

namespace hiptide {
namespace {

/// Whether the instruction can show a change that this wave did not make, or lets a plain load show one.
bool seesOthersProgress(const Instruction &instruction) {
  // Waves that wait for a time must do so together, as on a GPU, and not one after another.
  if (hostServiceOf(&instruction) == HostService::Clock) return true;
  if (primitiveOf(&instruction) == Primitive::WaveBarrier) return true;
  if (const auto *fence = dyn_cast<FenceInst>(&instruction))
    return reachesOtherBlocks(fence->getSyncScopeID(), fence->getContext()) || !isBarrierFence(*fence);
  return (instruction.isVolatile() || instruction.isAtomic()) && !instruction.use_empty();
}

/// Whether only counting decides when the loop ends: every round makes each test, and no test depends on memory.
bool endsByItself(const Loop &loop, const DominatorTree &dominators) {
  SmallVector<BasicBlock *> exits;
  loop.getExitingBlocks(exits);
  SetVector<const Value *> sources;
  for (const BasicBlock *block : exits) {
    if (!dominators.dominates(block, loop.getLoopLatch())) return false;
    sources.insert(cast<BranchInst>(block->getTerminator())->getCondition());
  }
  for (size_t next = 0; next < sources.size(); ++next) {
    const auto *source = dyn_cast<Instruction>(sources[next]);
    if (!source || !loop.contains(source)) continue;
    const bool isChosen =
        isa<PHINode>(source) && source->getParent() != loop.getHeader() && source->getNumOperands() > 1;
    const bool comesFromInnerLoop = any_of(loop, [&](const Loop *inner) { return inner->contains(source); });
    if (isChosen || comesFromInnerLoop || source->mayReadOrWriteMemory()) return false;
    sources.insert_range(source->operand_values());
  }
  return !exits.empty();
}

const Value *withoutBitCasts(const Value *value) {
  while (const auto *cast = dyn_cast<BitCastInst>(value)) value = cast->getOperand(0);
  return value;
}

/// `do { seen = old; old = atomicCAS(address, seen, f(seen)); } while (old != seen)` fails only when another lane has
/// got through, so it waits for nobody.
bool onlyRetries(const Loop &loop, const DominatorTree &dominators) {
  const BasicBlock *block = loop.getExitingBlock();
  if (!block || !dominators.dominates(block, loop.getLoopLatch())) return false;
  const auto *branch = cast<BranchInst>(block->getTerminator());
  const bool leavesIfTrue = !loop.contains(branch->getSuccessor(0));
  for (const PHINode &seen : loop.getHeader()->phis()) {
    const Value *old = withoutBitCasts(seen.getIncomingValueForBlock(loop.getLoopLatch()));
    const Value *pair = nullptr;
    if (!match(old, m_ExtractValue<0>(m_Value(pair))) || !isa<AtomicCmpXchgInst>(pair)) continue;
    const Value *expected = cast<AtomicCmpXchgInst>(pair)->getCompareOperand();
    const CmpInst::Predicate leaves = leavesIfTrue ? CmpInst::ICMP_EQ : CmpInst::ICMP_NE;
    const bool leavesOnSuccess =
        (leavesIfTrue && match(branch->getCondition(), m_ExtractValue<1>(m_Specific(pair)))) ||
        match(branch->getCondition(), m_c_SpecificICmp(leaves, m_Specific(old), m_Specific(expected)));
    if (withoutBitCasts(expected) == &seen && leavesOnSuccess) return true;
  }
  return false;
}

BasicBlock *exitOfMereWait(const Loop &loop) {
  const auto works = [](const BasicBlock *block) { return any_of(*block, IsaPred<StoreInst, AtomicCmpXchgInst>); };
  return any_of(loop.blocks(), works) ? nullptr : loop.getUniqueExitBlock();
}

} // namespace

SmallVector<PollingLoop> findPollingLoops(Module &module) {
  const FunctionSet watchers = functionsReaching(module, seesOthersProgress);
  const auto watches = [&](const BasicBlock *block) {
    return any_of(*block, [&](const Instruction &each) {
      return seesOthersProgress(each) || watchers.contains(definedCallee(each));
    });
  };
  SmallVector<PollingLoop> polling;
  for (Function &function : module) {
    if (!watchers.contains(&function)) continue;
    const DominatorTree dominators(function);
    const LoopInfo loops(dominators);
    for (const Loop *loop : loops.getLoopsInPreorder())
      if (any_of(loop->blocks(), watches) && !endsByItself(*loop, dominators) && !onlyRetries(*loop, dominators))
        polling.push_back({loop->getHeader(), loop->getLoopLatch(), exitOfMereWait(*loop)});
  }
  return polling;
}

void printPollingLoops(Module &module, raw_ostream &out) {
  for (const PollingLoop &loop : findPollingLoops(module))
    out << '@' << loop.header->getParent()->getName() << ": " << loop.header->getName() << " polls\n";
}

} // namespace hiptide
