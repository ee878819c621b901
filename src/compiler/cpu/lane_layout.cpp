#include "compiler/cpu/lane_layout.hpp"

#include "code_object/architecture.hpp"
#include "compiler/common/primitives.hpp"
#include "compiler/common/wave_module.hpp"
#include "compiler/cpu/tuning.hpp"

#include <llvm/IR/ConstantRange.h>

using namespace llvm;

namespace hiptide::cpu {
namespace {

bool isKnown(BlockShape block) { return !is_contained(block, 0U); }
bool isOneRow(BlockShape block) { return block[1] == 1 && block[2] == 1; }

/// Rows that start on a vector boundary have one y and one z for each vector, and so contiguous addresses.
unsigned paddedRow(unsigned extent, unsigned nativeLanes) {
  return extent % 8 == 0 ? extent : alignTo(extent, std::min(nativeLanes, bit_ceil(extent)));
}

unsigned chunksWorthUnrolling(Module &module) {
  size_t largest = 0;
  for (const Function &function : module) largest = std::max<size_t>(largest, function.getInstructionCount());
  return std::clamp<size_t>(bit_floor(tuning::unrolledInstructions / largest), 1, tuning::maxChunks);
}

Value *extentOf(IRBuilderBase &builder, BlockShape block, unsigned axis) {
  if (block[axis]) return builder.getInt32(block[axis]);
  return createPrimitive(builder, Primitive::BlockSize, builder.getInt32(axis));
}

Value *createSlot(IRBuilderBase &builder, const LaneLayout &layout) {
  const auto below = [&](Primitive primitive, unsigned limit) -> Value * {
    if (limit == 1) return builder.getInt32(0);
    CallInst *call = createPrimitive(builder, primitive);
    call->addRangeRetAttr(ConstantRange(APInt(32, 0), APInt(32, limit)));
    return call;
  };
  Value *first =
      builder.CreateMul(below(Primitive::WaveIndex, layout.maxWaves()), builder.getInt32(layout.lanes), "", true, true);
  return builder.CreateAdd(first, below(Primitive::LaneId, layout.lanes), "slot", true, true);
}

Value *createThreadId(IRBuilderBase &builder, const LaneLayout &layout, unsigned axis) {
  Value *id = createSlot(builder, layout);
  for (unsigned inner = 0; inner <= axis; ++inner) {
    Value *pitch =
        inner == 0 && layout.rowPitch ? builder.getInt32(layout.rowPitch) : extentOf(builder, layout.block, inner);
    const bool isOutermost = all_of(drop_begin(layout.block, inner + 1), [](unsigned extent) { return extent == 1; });
    const auto *known = dyn_cast<ConstantInt>(pitch);
    const int bits = known ? known->getValue().exactLogBase2() : -1;
    if (inner < axis)
      id = bits < 0 ? builder.CreateUDiv(id, pitch) : builder.CreateLShr(id, bits);
    else if (!isOutermost)
      id = bits < 0 ? builder.CreateURem(id, pitch) : builder.CreateAnd(id, known->getValue() - 1);
  }
  return id;
}

void dismissIdleLanes(Function &kernel, const LaneLayout &layout) {
  const bool rowsArePadded = layout.rowPitch != layout.block[0];
  if (isKnown(layout.block) && !rowsArePadded && layout.slots() % layout.lanes == 0) return;
  BasicBlock &entry = kernel.getEntryBlock();
  BasicBlock *body = entry.splitBasicBlock(entry.getFirstNonPHIOrDbgOrAlloca(), "work.item");
  BasicBlock *idle = BasicBlock::Create(kernel.getContext(), "idle", &kernel);
  IRBuilder<>(idle).CreateRetVoid();
  entry.getTerminator()->eraseFromParent();
  IRBuilder<> builder(&entry);
  Value *hasWork = builder.CreateICmpULT(createSlot(builder, layout), layout.createSlotCount(builder));
  if (rowsArePadded)
    hasWork = builder.CreateAnd(
        hasWork, builder.CreateICmpULT(createThreadId(builder, layout, 0), builder.getInt32(layout.block[0])));
  builder.CreateCondBr(hasWork, body, idle);
}

} // namespace

unsigned LaneLayout::slots() const { return isKnown(block) ? rowPitch * block[1] * block[2] : maxThreadsPerBlock; }

Value *LaneLayout::createSlotCount(IRBuilderBase &builder) const {
  if (isKnown(block)) return builder.getInt32(slots());
  Value *rows = builder.CreateMul(extentOf(builder, block, 1), extentOf(builder, block, 2));
  return builder.CreateMul(extentOf(builder, block, 0), rows);
}

LaneLayout chooseLaneLayout(Module &module, const Target &target, BlockShape block, std::optional<unsigned> waveSize) {
  LaneLayout layout{.block = block, .chunk = target.nativeLanes(), .rowPitch = block[0]};
  if (isKnown(block) && !isOneRow(block)) {
    if (!waveSize) layout.rowPitch = paddedRow(block[0], target.nativeLanes());
    // More than two rows to a vector would make each row's address a gather.
    if (layout.rowPitch % 8 == 4) layout.chunk = std::min(layout.chunk, 8U);
  }
  layout.lanes = std::min(waveSize.value_or(layout.chunk * chunksWorthUnrolling(module)), bit_ceil(layout.slots()));
  while (!waveSize && layout.lanes > layout.chunk &&
         alignTo(layout.slots(), layout.lanes / 2) < alignTo(layout.slots(), layout.lanes))
    layout.lanes /= 2;
  layout.chunk = std::min(layout.chunk, layout.lanes);
  return layout;
}

void assignWorkItems(Module &module, const LaneLayout &layout, unsigned waveSize) {
  // A block smaller than a wavefront has no vectors for the missing lanes.
  if (layout.lanes < waveSize) {
    for (CallInst *permute : callsOf(module, Primitive::Permute)) {
      IRBuilder<> builder(permute->getNextNode());
      Value *exists = builder.CreateIsNull(builder.CreateAnd(permute->getArgOperand(1), waveSize - layout.lanes));
      Value *result = builder.CreateSelect(exists, permute, builder.getInt32(0));
      if (result != permute)
        permute->replaceUsesWithIf(result, [&](const Use &use) { return use.getUser() != result; });
    }
  }
  replacePrimitive(module, Primitive::ThreadId, [&](IRBuilderBase &builder, CallInst &call) {
    return createThreadId(builder, layout, axisOf(call));
  });
  dismissIdleLanes(kernelOf(module), layout);
}

} // namespace hiptide::cpu
