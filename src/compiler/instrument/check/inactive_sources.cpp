// A shuffle from an inactive lane is a fault only if its result is used, and right programs often drop it:
//
//   other = __shfl_down(sum, distance);              for (distance = 16; distance > 0; distance /= 2)
//   if (lane + distance < count) sum += other;         sum += __shfl_down(sum, distance);
//                                                    if (lane == 0) *out = sum;
//
// So each value that may come from a shuffle gets a companion, its blame, which is 0 or an `InactiveRead`. Blame goes
// through arithmetic, selects, phis and further shuffles as the value does. Anything else uses the value, and there the
// checker is shown the blame if there is any.
#include "compiler/base/llvm_passes.hpp"
#include "compiler/instrument/check/check.hpp"
#include "compiler/ir/primitives.hpp"
#include "compiler/ir/wave_module.hpp"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/IR/MDBuilder.h>
#include <llvm/IR/PatternMatch.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>

using namespace llvm;

namespace hiptide::check {
namespace {

bool isShuffleCheck(const Instruction &instruction) { return instruction.hasMetadata(sourceMetadata); }

bool hasShuffleChecks(Module &module) {
  return any_of(callsOf(module, Primitive::Check), [](const CallInst *each) { return isShuffleCheck(*each); });
}

bool passesBlameOn(const Instruction &instruction) {
  if (const std::optional<Primitive> primitive = primitiveOf(&instruction))
    return primitive == Primitive::Permute || primitive == Primitive::ReadFirstLane;
  if (const auto *call = dyn_cast<CallInst>(&instruction); call && call->isConvergent()) return false;
  return !instruction.getType()->isVoidTy() && !instruction.mayReadOrWriteMemory();
}

class Blamer {
public:
  Blamer(Function &function, unsigned waveSize)
      : function(function), waveSize(waveSize), builder(function.getContext()), none(builder.getInt32(0)) {}

  void run() {
    SmallVector<Instruction *> checks = allOf(function);
    erase_if(checks, [](const Instruction *each) { return !isShuffleCheck(*each); });
    if (checks.empty()) return;
    for (Instruction *check : checks) blameSources(cast<CallInst>(*check));
    findReached();
    spread();
    showAtUses(*checks.front());
    for (Instruction *check : checks) check->eraseFromParent();
  }

private:
  /// The words of a shuffled value follow its check, and have one source.
  void blameSources(CallInst &check) {
    builder.SetInsertPoint(&check);
    Value *source = builder.CreateAnd(builder.CreateFreeze(check.getArgOperand(Payload)), waveSize - 1);
    Value *active = createPrimitive(builder, Primitive::Ballot, builder.getTrue());
    Value *isActive = builder.CreateTrunc(builder.CreateLShr(active, source), builder.getInt1Ty());
    Value *blame = builder.CreateOr(
        {builder.CreateShl(check.getArgOperand(Site), InactiveRead::siteShift),
         builder.getInt32(InactiveRead::isPresent),
         builder.CreateShl(builder.CreateTrunc(source, builder.getInt32Ty()), InactiveRead::sourceShift),
         createPrimitive(builder, Primitive::LaneId)});
    blame = builder.CreateSelect(isActive, none, blame);
    const Value *lane = nullptr;
    for (Instruction *next = check.getNextNode(); next && !isShuffleCheck(*next); next = next->getNextNode()) {
      if (primitiveOf(next) != Primitive::Permute || (lane && next->getOperand(1) != lane)) continue;
      lane = next->getOperand(1);
      ownBlames[next] = blame;
      reached.insert(next);
    }
  }

  void findReached() {
    for (size_t next = 0; next < reached.size(); ++next)
      for (User *each : reached[next]->users()) {
        auto *user = cast<Instruction>(each);
        // A check's access is a use too.
        if (primitiveOf(user) != Primitive::Check) (passesBlameOn(*user) ? reached : uses).insert(user);
      }
  }

  void spread() {
    SmallVector<Instruction *> inOrder;
    for (BasicBlock *block : ReversePostOrderTraversal(&function))
      append_range(inOrder, make_filter_range(make_pointer_range(*block),
                                              [&](Instruction *each) { return reached.contains(each); }));
    for (Instruction *instruction : inOrder) {
      builder.SetInsertPoint(instruction);
      blames[instruction] = blameOfResult(*instruction);
    }
    for (Instruction *instruction : inOrder)
      if (auto *phi = dyn_cast<PHINode>(instruction))
        for (const auto [value, block] : zip(phi->incoming_values(), phi->blocks()))
          cast<PHINode>(blames[phi])->addIncoming(blameOf(value), block);
  }

  Value *blameOfResult(Instruction &instruction) {
    using namespace PatternMatch;
    if (isa<PHINode>(instruction)) return builder.CreatePHI(builder.getInt32Ty(), instruction.getNumOperands());
    if (const std::optional<Primitive> primitive = primitiveOf(&instruction))
      return blameAcrossLanes(instruction, *primitive);
    Value *left = nullptr;
    Value *right = nullptr;
    // One side of a test may decide it alone.
    if (instruction.getType()->isIntegerTy(1) && match(&instruction, m_LogicalOp(m_Value(left), m_Value(right)))) {
      Value *decisive = builder.getInt1(match(&instruction, m_LogicalOr()));
      const auto decides = [&](Value *side) {
        return builder.CreateAnd(builder.CreateIsNull(blameOf(side)),
                                 builder.CreateICmpEQ(builder.CreateFreeze(side), decisive));
      };
      Value *leftDecides = decides(left);
      Value *isDecided = builder.CreateOr(leftDecides, decides(right));
      return builder.CreateSelect(isDecided, none, blameOfOperands(instruction));
    }
    Value *condition = nullptr;
    if (match(&instruction, m_Select(m_Value(condition), m_Value(left), m_Value(right))) &&
        !condition->getType()->isVectorTy())
      return either(blameOf(condition),
                    builder.CreateSelect(builder.CreateFreeze(condition), blameOf(left), blameOf(right)));
    return blameOfOperands(instruction);
  }

  Value *blameAcrossLanes(Instruction &call, Primitive primitive) {
    Value *moved = blameOf(call.getOperand(0));
    if (primitive == Primitive::ReadFirstLane) return createPrimitive(builder, primitive, moved);
    if (moved != none) moved = createPrimitive(builder, primitive, {moved, call.getOperand(1)});
    return either(either(moved, blameOf(call.getOperand(1))), ownBlames.lookup_or(&call, none));
  }

  Value *blameOfOperands(Instruction &instruction) {
    Value *blame = none;
    for (const Value *operand : instruction.operand_values()) blame = either(blame, blameOf(operand));
    return blame;
  }

  Value *either(Value *first, Value *second) {
    if (first == none) return second;
    if (second == none || second == first) return first;
    return builder.CreateBinaryIntrinsic(Intrinsic::umax, first, second);
  }

  Value *blameOf(const Value *value) const { return blames.lookup_or(value, none); }

  /// A blame names its own site, so any check can stand for all.
  void showAtUses(const Instruction &model) {
    SmallVector<std::pair<Instruction *, Value *>> wanted;
    for (BasicBlock &block : function) {
      SmallPtrSet<const Value *, 4> shown;
      for (Instruction &each : block) {
        if (!uses.contains(&each)) continue;
        builder.SetInsertPoint(&each);
        if (Value *blame = blameOfOperands(each); shown.insert(blame).second) wanted.emplace_back(&each, blame);
      }
    }
    MDNode *unlikely = MDBuilder(builder.getContext()).createUnlikelyBranchWeights();
    for (const auto &[use, blame] : wanted) {
      builder.SetInsertPoint(use);
      builder.SetInsertPoint(
          SplitBlockAndInsertIfThen(builder.CreateIsNotNull(blame), use->getIterator(), false, unlikely));
      Value *payload = builder.CreateZExt(blame, builder.getInt64Ty());
      builder.Insert(model.clone())->setOperand(Payload, payload);
    }
  }

  Function &function;
  unsigned waveSize;
  IRBuilder<> builder;
  Value *none;
  SetVector<Instruction *> reached; ///< Those that get a blame.
  SetVector<Instruction *> uses;
  DenseMap<const Value *, Value *> ownBlames; ///< What a shuffle adds to that of its operands.
  DenseMap<const Value *, Value *> blames;
};

} // namespace

void unrollShuffles(Module &module) {
  if (isUnoptimized(module) && hasShuffleChecks(module))
    runLlvmPasses(module,
                  "function(loop(loop-rotate,loop-unroll-full),sroa,instcombine<no-verify-fixpoint>,simplifycfg)");
}

bool followInactiveSources(Module &module, unsigned waveSize) {
  if (!hasShuffleChecks(module)) return false;
  for (Function *function : definedFunctions(module)) Blamer(*function, waveSize).run();
  return true;
}

} // namespace hiptide::check
