#include "compiler/frontend/openmp/regions.hpp"

#include "compiler/ir/primitives.hpp"

using namespace llvm;

namespace hiptide::openmp {
namespace {

StringRef nameOf(Mark mark) {
  constexpr std::array names{"hiptide.region.begins", "hiptide.region.ends", "hiptide.team.variable",
                             "hiptide.debugged.variable"};
  return names[static_cast<size_t>(mark)];
}

} // namespace

SmallVector<Function *> entryPointsOf(Module &module) {
  return filter_to_vector(definedFunctions(module),
                          [](const Function *each) { return each->getCallingConv() == CallingConv::AMDGPU_KERNEL; });
}

StringRef calleeNameOf(const Instruction &instruction) {
  const auto *call = dyn_cast<CallInst>(&instruction);
  const auto *callee = call ? dyn_cast<Function>(call->getCalledOperand()) : nullptr;
  return callee ? callee->getName() : "";
}

CallInst *callRuntime(IRBuilderBase &builder, StringRef name, ArrayRef<Value *> arguments) {
  Function *callee = builder.GetInsertBlock()->getModule()->getFunction(name);
  SmallVector<Value *> converted;
  for (const auto [argument, parameter] : zip_equal(arguments, callee->args())) {
    const Instruction::CastOps conversion = CastInst::getCastOpcode(argument, true, parameter.getType(), true);
    converted.push_back(builder.CreateCast(conversion, argument, parameter.getType()));
  }
  return builder.CreateCall(callee, converted);
}

void createMark(IRBuilderBase &builder, Mark mark) {
  builder.CreateCall(builder.GetInsertBlock()->getModule()->getOrInsertFunction(nameOf(mark), builder.getVoidTy()));
}

void markVariable(AllocaInst &variable, Mark mark) {
  // Past all variables, as the inliner moves only those that stand together at the top.
  IRBuilder<> builder(&*variable.getFunction()->getEntryBlock().getFirstNonPHIOrDbgOrAlloca());
  builder.CreateCall(variable.getModule()->getOrInsertFunction(nameOf(mark), builder.getVoidTy(), variable.getType()),
                     &variable);
}

bool isMark(const Instruction &instruction, Mark mark) { return calleeNameOf(instruction) == nameOf(mark); }

SmallVector<CallInst *> marksIn(Function &function, Mark mark) {
  return filter_to_vector(allOf<CallInst>(function), [&](const CallInst *call) { return isMark(*call, mark); });
}

BlockSet findRegions(Function &kernel) {
  for (CallInst *end : marksIn(kernel, Mark::RegionEnds))
    if (const auto *next = dyn_cast<BranchInst>(end->getNextNode()); !next || next->isConditional())
      end->getParent()->splitBasicBlock(end->getNextNode());
  SmallVector<const BasicBlock *> pending;
  for (CallInst *beginning : marksIn(kernel, Mark::RegionBegins)) {
    if (beginning->getPrevNode()) beginning->getParent()->splitBasicBlock(beginning);
    pending.push_back(beginning->getParent());
  }
  BlockSet inside;
  while (!pending.empty()) {
    const BasicBlock *block = pending.pop_back_val();
    const Instruction *last = block->getTerminator()->getPrevNode();
    if (inside.insert(block).second && !(last && isMark(*last, Mark::RegionEnds)))
      append_range(pending, successors(block));
  }
  return inside;
}

GlobalVariable *createLds(Module &module, Type *type, const Twine &name) {
  auto *variable = new GlobalVariable(module, type, false, GlobalValue::InternalLinkage, UndefValue::get(type), name,
                                      nullptr, GlobalValue::NotThreadLocal, ldsAddressSpace);
  variable->setAlignment(module.getDataLayout().getPrefTypeAlign(type));
  return variable;
}

Value *createThreadNumber(IRBuilderBase &builder) {
  return createPrimitive(builder, Primitive::ThreadId, builder.getInt32(0));
}

} // namespace hiptide::openmp
