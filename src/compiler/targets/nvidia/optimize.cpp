// LLVM's optimizer, and the changes of shape without which NVIDIA's assembler leaves the GPU waiting for memory.
#include "compiler/base/llvm_passes.hpp"
#include "compiler/ir/wave_module.hpp"
#include "compiler/targets/nvidia/passes.hpp"
#include "compiler/targets/nvidia/tuning.hpp"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/IntrinsicsNVPTX.h>
#include <llvm/IR/PatternMatch.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Transforms/Utils/LoopUtils.h>
#include <llvm/Transforms/Utils/UnrollLoop.h>

using namespace llvm;
using namespace llvm::PatternMatch;

namespace hiptide::nvidia {
namespace {

/// Whether `counter` steps by one from a 32-bit start to a 32-bit end, which makes all its values as narrow.
bool countsIn32Bits(const PHINode &counter, const Loop &loop) {
  const auto isNarrow = [&](const Value *value) {
    return loop.isLoopInvariant(value) && ComputeMaxSignificantBits(value, counter.getDataLayout()) <= 32;
  };
  Value *next = counter.getIncomingValueForBlock(loop.getLoopLatch());
  Value *end = nullptr;
  CmpPredicate test;
  BasicBlock *ifTrue = nullptr;
  if (!match(next, m_NSWAdd(m_Specific(&counter), m_One())) ||
      !match(loop.getLoopLatch()->getTerminator(),
             m_Br(m_ICmp(test, m_Specific(next), m_Value(end)), m_BasicBlock(ifTrue), m_BasicBlock())))
    return false;
  const CmpInst::Predicate repeats = loop.contains(ifTrue) ? test.dropSameSign() : CmpInst::getInversePredicate(test);
  return repeats == CmpInst::ICMP_NE && isNarrow(end) &&
         isNarrow(counter.getIncomingValueForBlock(loop.getLoopPreheader()));
}

/// Wave IR counts loops in 64 bits, which suits a CPU. The assembler unrolls only those that count in 32.
void narrowCounters(Function &function) {
  const DominatorTree dominators(function);
  const LoopInfo loops(dominators);
  for (const Loop *loop : loops.getLoopsInPreorder()) {
    if (!loop->isLoopSimplifyForm() || loop->getExitingBlock() != loop->getLoopLatch()) continue;
    for (PHINode &wide : make_early_inc_range(loop->getHeader()->phis())) {
      if (!wide.getType()->isIntegerTy(64) || !countsIn32Bits(wide, *loop)) continue;
      BasicBlock *before = loop->getLoopPreheader();
      IRBuilder<> builder(before->getTerminator());
      Value *start = builder.CreateTrunc(wide.getIncomingValueForBlock(before), builder.getInt32Ty());
      PHINode *narrow = IRBuilder<>(&wide).CreatePHI(start->getType(), 2);
      auto *wideNext = cast<Instruction>(wide.getIncomingValueForBlock(loop->getLoopLatch()));
      builder.SetInsertPoint(wideNext);
      Value *next = builder.CreateNSWAdd(narrow, builder.getInt32(1));
      narrow->addIncoming(start, before);
      narrow->addIncoming(next, loop->getLoopLatch());
      replaceAndErase(*wideNext, builder.CreateSExt(next, wide.getType()));
      builder.SetInsertPoint(loop->getHeader()->getFirstInsertionPt());
      replaceAndErase(wide, builder.CreateSExt(narrow, wide.getType()));
    }
  }
}

/// The assembler unrolls only a loop that repeats when its test is true.
void repeatWhenTrue(Function &function) {
  const DominatorTree dominators(function);
  for (BranchInst *branch : allOf<BranchInst>(function)) {
    auto *test = branch->isConditional() ? dyn_cast<ICmpInst>(branch->getCondition()) : nullptr;
    if (!test || !test->hasOneUse() || !dominators.dominates(branch->getSuccessor(1), branch->getParent())) continue;
    test->setPredicate(test->getInversePredicate());
    branch->swapSuccessors();
  }
}

constexpr StringLiteral unrolledMark = "hiptide.unrolled";

/// Has LLVM's unroller mark the loops that it makes, where the program has no wishes of its own.
void askForUnrolledMarks(Function &function) {
  LLVMContext &context = function.getContext();
  const DominatorTree dominators(function);
  const LoopInfo loops(dominators);
  MDNode *mark = MDNode::get(context, MDString::get(context, unrolledMark));
  MDNode *request = MDNode::get(context, {MDString::get(context, LLVMLoopUnrollFollowupUnrolled), mark});
  for (Loop *loop : loops.getLoopsInPreorder())
    if (loop->isInnermost() && hasUnrollTransformation(loop) == TM_Unspecified)
      loop->setLoopID(makePostTransformationMetadata(context, loop->getLoopID(), {}, request));
}

/// Whether it is a short loop that only reads, at addresses that it need not load. One that must is mostly the walk of
/// a sparse row, whose length differs from thread to thread, and each step of unrolling splits the warp once more.
bool onlyStreams(const Loop &loop) {
  const BasicBlock &body = *loop.getHeader();
  if (loop.getNumBlocks() != 1 || body.size() > tuning::maxTwiceUnrolledInstructions) return false;
  SmallPtrSet<const Value *, 32> loaded;
  bool readsGlobalMemory = false;
  for (const Instruction &instruction : body) {
    const auto *load = dyn_cast<LoadInst>(&instruction);
    const bool usesLoad =
        any_of(instruction.operand_values(), [&](const Value *each) { return loaded.contains(each); });
    if (instruction.mayHaveSideEffects() || (load && usesLoad)) return false;
    if (load || usesLoad) loaded.insert(&instruction);
    readsGlobalMemory |= load && load->getPointerAddressSpace() == globalSpace;
  }
  return readsGlobalMemory;
}

/// Two steps leave loops of 16, 4 and 1 rounds, so a short run loses nothing. Gives whether it asked for any.
bool askForSecondUnrolling(Function &function) {
  const DominatorTree dominators(function);
  const LoopInfo loops(dominators);
  bool asked = false;
  for (Loop *loop : loops.getLoopsInPreorder()) {
    if (!findOptionMDForLoop(loop, unrolledMark)) continue;
    if (onlyStreams(*loop)) {
      addStringMetadataToLoop(loop, "llvm.loop.unroll.count", tuning::maxUnrolledRounds);
      asked = true;
    } else {
      loop->setLoopAlreadyUnrolled();
    }
  }
  return asked;
}

void unrollAgain(Module &module, TargetMachine &machine) {
  if (count_if(definedFunctions(module), [](Function *each) { return askForSecondUnrolling(*each); }) == 0) return;
  runLlvmPasses(module, "function(loop-unroll<O3>,instcombine<no-verify-fixpoint>,infer-alignment)", &machine);
  // Left to itself, the assembler keeps a small kernel to 32 registers, and so has only a few of the loads in flight.
  if (Function &kernel = kernelOf(module); kernel.getInstructionCount() <= tuning::maxStreamingInstructions)
    kernel.addFnAttr("nvvm.minctasm", "1");
}

/// The usual `rsqrtf(squares + epsilon)` needs no scaling of subnormal numbers.
void skipNeedlessScaling(IntrinsicInst &call) {
  Value *sum = nullptr;
  const APFloat *epsilon = nullptr;
  if (match(&call, m_Intrinsic<Intrinsic::nvvm_rsqrt_approx_f>(m_FAdd(m_Value(sum), m_APFloat(epsilon)))) &&
      epsilon->isNormal() && !epsilon->isNegative() && cannotBeOrderedLessThanZero(sum, call.getDataLayout()))
    call.setCalledFunction(Intrinsic::getOrInsertDeclaration(call.getModule(), Intrinsic::nvvm_rsqrt_approx_ftz_f));
}

/// A `__half2` travels as a 32-bit integer. Seen as a vector, it lets LLVM's vectorizer find the paired instructions.
bool exposePairs(Module &module) {
  bool found = false;
  for (Instruction *instruction : allOf(module)) {
    IRBuilder<> builder(instruction);
    Type *type = instruction->getType();
    Value *word = nullptr;
    Value *low = nullptr;
    Value *high = nullptr;
    if (type->is16bitFPTy() && match(instruction, m_BitCast(m_Trunc(m_Value(word)))) &&
        word->getType()->isIntegerTy(32)) {
      const bool isHigh = match(word, m_LShr(m_Value(high), m_SpecificInt(16)));
      Value *pair = builder.CreateBitCast(isHigh ? high : word, FixedVectorType::get(type, 2));
      instruction->replaceAllUsesWith(builder.CreateExtractElement(pair, isHigh ? 1 : 0));
    } else if (type->isIntegerTy(32) &&
               match(instruction, m_c_Or(m_ZExt(m_BitCast(m_Value(low))),
                                         m_Shl(m_ZExt(m_BitCast(m_Value(high))), m_SpecificInt(16)))) &&
               low->getType()->is16bitFPTy() && low->getType() == high->getType()) {
      Value *pair = builder.CreateInsertElement(FixedVectorType::get(low->getType(), 2), low, uint64_t{0});
      instruction->replaceAllUsesWith(builder.CreateBitCast(builder.CreateInsertElement(pair, high, 1), type));
    }
    found |= type->is16bitFPTy();
  }
  return found;
}

void setLlvmOption(StringRef name, unsigned value) {
  cl::Option &option = *cl::getRegisteredOptions().lookup(name);
  option.reset();
  option.addOccurrence(0, name, std::to_string(value));
}

} // namespace

void tuneLlvmForGpu() { setLlvmOption("pragma-unroll-threshold", tuning::maxPragmaUnrolledInstructions); }

void optimize(Module &module, const NvidiaPlan &plan) {
  TargetMachine &machine = plan.machine;
  if (isUnoptimized(module)) return runLlvmPasses(module, "default<O1>,function(infer-address-spaces)", &machine);
  runLlvmPasses(module, "function(instcombine<no-verify-fixpoint>,simplifycfg,loop-mssa(licm),loop-simplify)",
                &machine);
  for (Function *function : definedFunctions(module)) narrowCounters(*function);
  setLlvmOption("unroll-partial-threshold", tuning::maxUnrolledInstructions);
  setLlvmOption("unroll-max-count", tuning::maxUnrolledRounds);
  // Accesses are joined first, or those of a `float4` could be merged one by one with a plain copy's in another branch.
  if (!plan.isWide()) runLlvmPasses(module, "function(infer-alignment,load-store-vectorizer)", &machine);
  if (plan.lanesPerThread() == 1)
    for (Function *function : definedFunctions(module)) askForUnrolledMarks(*function);
  runLlvmPasses(module, "default<O3>,function(infer-address-spaces)", &machine);
  unrollAgain(module, machine);
  if (exposePairs(module))
    runLlvmPasses(module, "function(early-cse,adce,slp-vectorizer,instcombine<no-verify-fixpoint>)", &machine);
  for (IntrinsicInst *call : allOf<IntrinsicInst>(module)) skipNeedlessScaling(*call);
  for (Function *function : definedFunctions(module)) repeatWhenTrue(*function);
}

} // namespace hiptide::nvidia
