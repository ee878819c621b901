// Waves take turns on one core, so the places where a wave waits for others must be explicit and in the kernel itself.
#include "code_object/launch_abi.hpp"
#include "compiler/common/errors.hpp"
#include "compiler/common/primitives.hpp"
#include "compiler/common/wave_module.hpp"
#include "compiler/wave/wave.hpp"

#include <llvm/ADT/SCCIterator.h>
#include <llvm/Analysis/AssumptionCache.h>
#include <llvm/Analysis/CallGraph.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/Analysis/ScalarEvolution.h>
#include <llvm/Analysis/TargetLibraryInfo.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/MDBuilder.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>

using namespace llvm;

namespace hiptide {
namespace {

/// Retry loops end sooner than this, so they seldom pay for a yield.
constexpr unsigned roundsBetweenYields = 32;

bool readsClock(const Instruction &instruction) {
  if (primitiveOf(&instruction) != Primitive::HostCall) return false;
  const auto *service = dyn_cast<ConstantInt>(instruction.getOperand(0));
  return service && service->equalsInt(static_cast<uint64_t>(HostService::Clock));
}

bool mayReadNews(const Instruction &instruction) {
  // Waves that wait for a time must do so together, as on a GPU, and not one after another.
  if (readsClock(instruction)) return true;
  if (isa<FenceInst>(instruction)) return !isBarrierFence(instruction);
  return (instruction.isVolatile() || instruction.isAtomic()) && !instruction.use_empty();
}

SmallVector<Loop *> pollingLoops(Function &function, DominatorTree &dominators, LoopInfo &loops,
                                 const FunctionSet &readers) {
  const TargetLibraryInfoImpl libraryKind(function.getParent()->getTargetTriple());
  TargetLibraryInfo library(libraryKind);
  AssumptionCache assumptions(function);
  ScalarEvolution evolution(function, library, assumptions, dominators, loops);
  const auto readsNews = [&](const BasicBlock *block) {
    return any_of(*block,
                  [&](const Instruction &each) { return mayReadNews(each) || readers.contains(definedCallee(each)); });
  };
  SmallVector<Loop *> polling;
  for (Loop *loop : loops.getLoopsInPreorder())
    if (any_of(loop->blocks(), readsNews) && !evolution.hasLoopInvariantBackedgeTakenCount(loop))
      polling.push_back(loop);
  return polling;
}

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

FunctionSet recursiveFunctions(Module &module) {
  CallGraph graph(module);
  FunctionSet recursive;
  for (auto component = scc_begin(&graph); !component.isAtEnd(); ++component)
    if (component.hasCycle())
      for (const CallGraphNode *node : *component) recursive.insert(node->getFunction());
  return recursive;
}

} // namespace

bool yieldInPollingLoops(Module &module) {
  const FunctionSet readers = functionsReaching(module, mayReadNews);
  bool polls = false;
  for (Function *function : readers) {
    DominatorTree dominators(*function);
    LoopInfo loops(dominators);
    SmallVector<std::pair<BasicBlock *, BasicBlock *>> ends;
    for (const Loop *loop : pollingLoops(*function, dominators, loops, readers))
      ends.emplace_back(loop->getHeader(), loop->getLoopLatch());
    for (const auto &[header, latch] : ends) yieldNowAndThen(*header, *latch);
    polls |= !ends.empty();
  }
  return polls;
}

void inlineBarriers(Module &module) {
  const auto reaching = [&](Primitive primitive) {
    return functionsReaching(module, [&](const Instruction &each) { return primitiveOf(&each) == primitive; });
  };
  const FunctionSet synchronizing = reaching(Primitive::Barrier);
  const FunctionSet yielding = reaching(Primitive::Yield);
  const FunctionSet recursive = recursiveFunctions(module);
  Function &kernel = kernelOf(module);
  for (bool changed = true; std::exchange(changed, false);) {
    for (CallInst *call : allOf<CallInst>(kernel)) {
      Function *callee = definedCallee(*call);
      if (synchronizing.contains(callee) && recursive.contains(callee))
        refuse(*call, "__syncthreads in a recursive function is not supported");
      if ((synchronizing.contains(callee) || yielding.contains(callee)) && !recursive.contains(callee)) {
        inlineCall(*call);
        changed = true;
      }
    }
  }
}

} // namespace hiptide
