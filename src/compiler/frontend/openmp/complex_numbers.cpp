// flang passes complex numbers in other ways than Clang, which compiled the runtime.
#include "compiler/frontend/openmp/complex_numbers.hpp"

#include "compiler/frontend/openmp/regions.hpp"

using namespace llvm;

namespace hiptide::openmp {

void adaptComplexFunction(Function &function) {
  StringRef name = function.getName();
  if (!function.isDeclaration() || !name.consume_front("__ocml_c") || function.arg_size() != 1) return;
  const std::string ours = ("__hiptide_omp_c" + name.rsplit('_').first).str();
  Argument *number = function.getArg(0);
  if (!number->getType()->isStructTy() || !function.getParent()->getFunction(ours)) return;

  function.setLinkage(GlobalValue::InternalLinkage);
  IRBuilder<> builder(BasicBlock::Create(function.getContext(), "", &function));
  Type *wide = builder.getDoubleTy();
  Value *parts = builder.CreateAlloca(ArrayType::get(wide, 2));
  const auto given = [&](unsigned part) {
    return builder.CreateFPCast(builder.CreateExtractValue(number, part), wide);
  };
  callRuntime(builder, ours, {given(0), given(1), parts});
  const auto computed = [&](unsigned part) {
    return builder.CreateFPCast(builder.CreateLoad(wide, builder.CreateConstGEP1_32(wide, parts, part)),
                                number->getType()->getStructElementType(part));
  };
  Value *result = computed(0);
  if (function.getReturnType()->isStructTy())
    result = builder.CreateInsertValue(builder.CreateInsertValue(number, result, 0), computed(1), 1);
  builder.CreateRet(result);
}

void reinterpretResult(CallInst &call) {
  auto *callee = dyn_cast<Function>(call.getCalledOperand());
  if (!callee || callee->getFunctionType() == call.getFunctionType()) return;
  if (callee->getFunctionType()->params() != call.getFunctionType()->params()) return;
  if (!callee->getReturnType()->isAggregateType() || !call.getType()->isAggregateType()) return;
  const DataLayout &layout = call.getDataLayout();
  if (layout.getTypeAllocSize(callee->getReturnType()) != layout.getTypeAllocSize(call.getType())) return;
  Value *result = IRBuilder<>(&call.getFunction()->front().front()).CreateAlloca(call.getType());
  IRBuilder<> builder(&call);
  builder.CreateStore(builder.CreateCall(callee, SmallVector<Value *>(call.args())), result);
  replaceAndErase(call, builder.CreateLoad(call.getType(), result));
}

} // namespace hiptide::openmp
