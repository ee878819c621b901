// A locked instruction costs tens of cycles, so lanes that update one address combine their operands first, as AMD's
// compiler has them do. Memory that no other core sees needs no lock at all.
#include "compiler/common/source_lines.hpp"
#include "compiler/cpu/widen/lane_loop.hpp"
#include "compiler/cpu/widen/operations.hpp"

#include <llvm/Transforms/Utils/LoopUtils.h>
#include <llvm/Transforms/Utils/LowerAtomic.h>

using namespace llvm;

namespace hiptide::cpu {
namespace {

Value *createUpdate(WaveBuilder &builder, const AtomicRMWInst &update, Value *address, Value *operand) {
  if (update.getSyncScopeID() != SyncScope::SingleThread)
    return builder.CreateAtomicRMW(update.getOperation(), address, operand, update.getAlign(), update.getOrdering());
  Value *old = builder.CreateAlignedLoad(operand->getType(), address, update.getAlign());
  builder.CreateAlignedStore(buildAtomicRMWValue(update.getOperation(), builder, old, operand), address,
                             update.getAlign());
  return old;
}

/// How the operands of several updates make the operand of one.
std::optional<RecurKind> combinationOf(const AtomicRMWInst &update) {
  switch (update.getOperation()) {
  case AtomicRMWInst::Add:
  case AtomicRMWInst::Sub: return RecurKind::Add;
  case AtomicRMWInst::And: return RecurKind::And;
  case AtomicRMWInst::Or: return RecurKind::Or;
  case AtomicRMWInst::Xor: return RecurKind::Xor;
  case AtomicRMWInst::Max: return RecurKind::SMax;
  case AtomicRMWInst::Min: return RecurKind::SMin;
  case AtomicRMWInst::UMax: return RecurKind::UMax;
  case AtomicRMWInst::UMin: return RecurKind::UMin;
  case AtomicRMWInst::FAdd:
  case AtomicRMWInst::FSub: return update.getType()->is16bitFPTy() ? std::nullopt : std::optional(RecurKind::FAdd);
  default: return std::nullopt;
  }
}

void updateOnce(WaveBuilder &builder, AtomicRMWInst &update, RecurKind kind) {
  const IRBuilderBase::FastMathFlagGuard guard(builder);
  FastMathFlags anyOrder;
  anyOrder.setAllowReassoc();
  builder.setFastMathFlags(anyOrder);
  auto *identity = cast<Constant>(getRecurrenceIdentity(kind, update.getType(), {}));
  Value *operands = builder.concatenate(builder.whereActive(builder.chunksOf(update.getValOperand()), identity));
  createUpdate(builder, update, builder.scalarOf(update.getPointerOperand()),
               createSimpleReduction(builder, operands, kind));
}

/// Each lane gets the old value plus what the lanes below it add.
Chunks addOnce(WaveBuilder &builder, AtomicRMWInst &update) {
  LaneLoop loop(builder);
  PHINode *before = loop.carry(ConstantInt::get(update.getType(), 0));
  Value *total = builder.CreateAdd(before, loop.operand(update.getValOperand()));
  before->addIncoming(total, builder.GetInsertBlock());
  const Chunks prefixes = loop.finish(before);
  const Chunks old = builder.splat(createUpdate(builder, update, builder.scalarOf(update.getPointerOperand()), total));
  return builder.eachChunk([&](unsigned index) { return builder.CreateAdd(old[index], prefixes[index]); });
}

} // namespace

void widenAtomicUpdate(WaveBuilder &builder, AtomicRMWInst &update) {
  if (builder.layout.lanes > 1 && builder.shapes[update.getPointerOperand()].isUniform()) {
    if (const std::optional<RecurKind> kind = combinationOf(update); kind && update.use_empty())
      return updateOnce(builder, update, *kind);
    if (update.getOperation() == AtomicRMWInst::Add) return builder.setResult(&update, addOnce(builder, update));
  }
  if (builder.layout.lanes > 1) remark(update, "atomic: runs once for each lane");
  LaneLoop loop(builder);
  Value *address = loop.operand(update.getPointerOperand());
  Value *old = createUpdate(builder, update, address, loop.operand(update.getValOperand()));
  if (update.use_empty())
    loop.finish();
  else
    builder.setResult(&update, loop.finish(old));
}

void widenAtomicExchange(WaveBuilder &builder, AtomicCmpXchgInst &exchange) {
  LaneLoop loop(builder);
  Value *address = loop.operand(exchange.getPointerOperand());
  Value *expected = loop.operand(exchange.getCompareOperand());
  Value *desired = loop.operand(exchange.getNewValOperand());
  Value *old = nullptr;
  if (exchange.getSyncScopeID() == SyncScope::SingleThread)
    old = buildCmpXchgValue(builder, address, expected, desired, exchange.getAlign()).first;
  else
    old = builder.CreateExtractValue(builder.CreateAtomicCmpXchg(address, expected, desired, exchange.getAlign(),
                                                                 exchange.getSuccessOrdering(),
                                                                 exchange.getFailureOrdering()),
                                     0);
  const Chunks results = loop.finish(old);
  for (const User *user : exchange.users()) builder.setResult(user, results);
}

} // namespace hiptide::cpu
