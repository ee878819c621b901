// Every thread of a team follows the sequential code, so that all come to each region together. Where that code has
// effects, a stretch of it with one entry becomes the first thread's alone:
//
//     if (first) { stretch; lds = the values that are used later, and the way out }
//     barrier;  values = lds;  switch (the way out)
//
// A barrier goes only where something that came before could conflict with what comes next.
#include "compiler/base/llvm_passes.hpp"
#include "compiler/frontend/openmp/passes.hpp"
#include "compiler/frontend/openmp/regions.hpp"
#include "compiler/ir/primitives.hpp"

#include <llvm/Transforms/Utils/Local.h>
#include <llvm/Transforms/Utils/PromoteMemToReg.h>

using namespace llvm;

namespace hiptide::openmp {
namespace {

bool hasEffect(const Instruction &instruction) {
  const auto *intrinsic = dyn_cast<IntrinsicInst>(&instruction);
  return instruction.mayWriteToMemory() && !(intrinsic && intrinsic->isAssumeLikeIntrinsic());
}

bool hasEffects(const BasicBlock *block) { return any_of(*block, hasEffect); }

/// What the threads may have done since the last barrier.
enum Activity : uint8_t { FirstWrote = 1, AllRead = 2, AllFetched = 4, RegionRan = 8 };

struct Step {
  Activity activity;
  unsigned conflicts;
};

using Stretch = SetVector<BasicBlock *>;

class Guard {
public:
  explicit Guard(Function &kernel) : kernel(kernel), builder(kernel.getContext()) {}

  void run() {
    removeUnreachableBlocks(kernel);
    BasicBlock &entry = kernel.getEntryBlock();
    entry.splitBasicBlock(entry.getFirstNonPHIOrDbgOrAlloca());
    for (ReturnInst *end : allOf<ReturnInst>(kernel)) end->getParent()->splitBasicBlock(end);
    taken = findRegions(kernel);
    const SmallVector<Stretch> stretches = findStretches();
    noteReadsAndRegions();
    for (const Stretch &stretch : stretches) guard(stretch);
    addBarriers();
    for (const Mark mark : {Mark::RegionBegins, Mark::RegionEnds})
      for (CallInst *call : marksIn(kernel, mark)) call->eraseFromParent();
    DominatorTree dominators(kernel);
    PromoteMemToReg(carriers, dominators);
  }

private:
  SmallVector<Stretch> findStretches() {
    const DominatorTree dominators(kernel);
    const LoopInfo loops(dominators);
    const auto isTaken = [&](const BasicBlock *block) { return taken.contains(block); };
    SmallVector<Stretch> stretches;
    for (BasicBlock *block : ReversePostOrderTraversal(&kernel)) {
      const Loop *loop = loops.isLoopHeader(block) ? loops.getLoopFor(block) : nullptr;
      const bool beginsBusyLoop = loop && none_of(loop->blocks(), isTaken) && any_of(loop->blocks(), hasEffects);
      if (isTaken(block) || !(hasEffects(block) || beginsBusyLoop)) continue;
      stretches.push_back(growStretch(*block));
      taken.insert_range(stretches.back());
    }
    return stretches;
  }

  /// The free blocks that can be reached only through `first`, and that lead to an effect.
  Stretch growStretch(BasicBlock &first) {
    Stretch stretch;
    stretch.insert(&first);
    for (size_t next = 0; next < stretch.size(); ++next)
      for (BasicBlock *successor : successors(stretch[next]))
        if (!taken.contains(successor) && !isa<ReturnInst>(successor->getTerminator())) stretch.insert(successor);
    for (bool hasShrunk = true; hasShrunk;) {
      const BlockSet members(from_range, stretch);
      hasShrunk = stretch.remove_if([&](BasicBlock *block) {
        return block != &first &&
               any_of(predecessors(block), [&](BasicBlock *each) { return !members.contains(each); });
      });
    }
    keepBlocksBeforeEffects(stretch);
    return stretch;
  }

  /// Every thread can do the rest itself, which keeps its values out of LDS.
  static void keepBlocksBeforeEffects(Stretch &stretch) {
    Stretch needed(from_range, make_filter_range(stretch, hasEffects));
    needed.insert(stretch.front());
    for (size_t next = 0; next < needed.size(); ++next)
      for (BasicBlock *predecessor : predecessors(needed[next]))
        if (stretch.contains(predecessor)) needed.insert(predecessor);
    stretch.remove_if([&](BasicBlock *block) { return !needed.contains(block); });
  }

  void noteReadsAndRegions() {
    for (Instruction *instruction : allOf(kernel))
      if (!taken.contains(instruction->getParent()) && instruction->mayReadFromMemory())
        steps[instruction] = {AllRead, FirstWrote | RegionRan};
    // Before one combined loop, a team reads only what all other teams read too, so no region may write that.
    const bool isOneLoop = kernel.getFnAttribute(teamsAttribute).getValueAsString() == oneLoop;
    for (CallInst *beginning : marksIn(kernel, Mark::RegionBegins))
      steps[beginning] = {RegionRan, isOneLoop ? unsigned{FirstWrote} : FirstWrote | AllRead | RegionRan};
  }

  void guard(const Stretch &stretch) {
    BasicBlock *first = stretch.front();
    const SmallSetVector<BasicBlock *, 4> outside(
        from_range, make_filter_range(predecessors(first), [&](BasicBlock *each) { return !stretch.contains(each); }));
    BasicBlock *test = SplitBlockPredecessors(first, outside.getArrayRef(), ".guard");
    hoistPureValues(stretch, *test);
    separateExits(stretch);
    SmallVector<AllocaInst *> carried = carryValues(stretch);

    BasicBlock *publish = BasicBlock::Create(kernel.getContext(), "publish", &kernel);
    BasicBlock *join = BasicBlock::Create(kernel.getContext(), "join", &kernel);
    builder.SetInsertPoint(test->getTerminator());
    builder.CreateCondBr(builder.CreateIsNull(createThreadNumber(builder)), first, join);
    test->getTerminator()->eraseFromParent();
    steps[test->getTerminator()] = {FirstWrote, AllRead | AllFetched | RegionRan};
    BranchInst::Create(join, publish);
    leaveThrough(stretch, *publish, *join, carried);
    for (AllocaInst *carrier : carried) broadcast(*carrier, *publish, *join);
    carriers.append(carried);
  }

  /// Each thread computes these for itself. Some, such as its own number, must not come from another.
  static void hoistPureValues(const Stretch &stretch, BasicBlock &test) {
    const auto isInside = [&](const Value *value) {
      const auto *definition = dyn_cast<Instruction>(value);
      return definition && stretch.contains(definition->getParent());
    };
    // A stretch lists each block after the one that dominates it.
    for (BasicBlock *block : stretch)
      for (Instruction &instruction : make_early_inc_range(*block)) {
        if (instruction.mayReadFromMemory() || !isSafeToSpeculativelyExecute(&instruction)) continue;
        if (any_of(instruction.operand_values(), isInside)) continue;
        instruction.dropUBImplyingAttrsAndMetadata();
        instruction.moveBefore(test.getTerminator()->getIterator());
      }
  }

  /// A phi that is shared with another way in would be carried from there too, where only one thread may be running.
  static void separateExits(const Stretch &stretch) {
    for (BasicBlock *exit : exitsOf(stretch)) {
      const Stretch inside(
          from_range, make_filter_range(predecessors(exit), [&](BasicBlock *each) { return stretch.contains(each); }));
      SplitBlockPredecessors(exit, inside.getArrayRef(), ".exit");
    }
  }

  /// Puts each value that leaves the stretch in a private variable.
  SmallVector<AllocaInst *> carryValues(const Stretch &stretch) {
    SmallVector<AllocaInst *> carried;
    for (BasicBlock *exit : exitsOf(stretch))
      while (auto *phi = dyn_cast<PHINode>(&exit->front()))
        if (AllocaInst *carrier = DemotePHIToStack(phi)) carried.push_back(carrier);
    SmallVector<Instruction *> leaving;
    for (BasicBlock *block : stretch)
      for (Instruction &value : *block)
        if (any_of(value.users(), [&](User *user) { return !stretch.contains(cast<Instruction>(user)->getParent()); }))
          leaving.push_back(&value);
    for (Instruction *value : leaving) carried.push_back(DemoteRegToStack(*value));
    return carried;
  }

  static Stretch exitsOf(const Stretch &stretch) {
    Stretch exits;
    for (BasicBlock *block : stretch)
      for (BasicBlock *successor : successors(block))
        if (!stretch.contains(successor)) exits.insert(successor);
    return exits;
  }

  void leaveThrough(const Stretch &stretch, BasicBlock &publish, BasicBlock &join, SmallVector<AllocaInst *> &carried) {
    const Stretch exits = exitsOf(stretch);
    builder.SetInsertPoint(&join);
    // With no way out, the first thread ends the launch or never ends.
    if (exits.empty()) return void(builder.CreateRetVoid());
    if (exits.size() == 1) {
      builder.CreateBr(exits.front());
      for (BasicBlock *block : stretch) block->getTerminator()->replaceSuccessorWith(exits.front(), &publish);
      return;
    }
    AllocaInst *way = IRBuilder<>(&kernel.getEntryBlock().front()).CreateAlloca(builder.getInt32Ty());
    carried.push_back(way);
    SwitchInst *choice = builder.CreateSwitch(builder.CreateLoad(builder.getInt32Ty(), way), exits.front());
    for (const auto [index, exit] : enumerate(exits)) {
      if (index > 0) choice->addCase(builder.getInt32(index), exit);
      BasicBlock *leave = BasicBlock::Create(kernel.getContext(), "leave", &kernel);
      builder.SetInsertPoint(leave);
      builder.CreateStore(builder.getInt32(index), way);
      builder.CreateBr(&publish);
      for (BasicBlock *block : stretch) block->getTerminator()->replaceSuccessorWith(exit, leave);
    }
  }

  void broadcast(AllocaInst &carrier, BasicBlock &publish, BasicBlock &join) {
    Type *type = carrier.getAllocatedType();
    GlobalVariable *slot = createLds(*kernel.getParent(), type, "team.value");
    builder.SetInsertPoint(publish.getTerminator());
    builder.CreateStore(builder.CreateFreeze(builder.CreateLoad(type, &carrier)), slot);
    builder.SetInsertPoint(&join, join.begin());
    LoadInst *fetch = builder.CreateLoad(type, slot);
    builder.CreateStore(fetch, &carrier);
    steps[fetch] = {AllFetched, FirstWrote};
  }

  void addBarriers() {
    SetVector<Instruction *> waiting;
    DenseMap<const BasicBlock *, unsigned> pendingAtStart;
    const ReversePostOrderTraversal order(&kernel);
    for (bool hasChanged = true; hasChanged;) {
      hasChanged = false;
      for (BasicBlock *block : order) {
        const unsigned pending = followBlock(*block, pendingAtStart[block], waiting);
        for (const BasicBlock *successor : successors(block)) {
          hasChanged |= (pending & ~pendingAtStart[successor]) != 0;
          pendingAtStart[successor] |= pending;
        }
      }
    }
    for (Instruction *instruction : waiting) {
      builder.SetInsertPoint(instruction);
      createPrimitive(builder, Primitive::Barrier);
    }
  }

  unsigned followBlock(BasicBlock &block, unsigned pending, SetVector<Instruction *> &waiting) const {
    for (Instruction &instruction : block) {
      const auto step = steps.find(&instruction);
      if (step == steps.end()) continue;
      if ((pending & step->second.conflicts) != 0) waiting.insert(&instruction);
      pending = (waiting.contains(&instruction) ? 0 : pending) | step->second.activity;
    }
    return pending;
  }

  Function &kernel;
  IRBuilder<> builder;
  BlockSet taken; ///< By a region or a stretch.
  DenseMap<const Instruction *, Step> steps;
  SmallVector<AllocaInst *> carriers;
};

} // namespace

void guardSequentialCode(Module &module) {
  for (Function *kernel : entryPointsOf(module)) {
    if (hasTeams(*kernel)) Guard(*kernel).run();
    kernel->removeFnAttr(teamsAttribute);
  }
}

} // namespace hiptide::openmp
