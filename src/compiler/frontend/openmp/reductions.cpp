#include "compiler/frontend/openmp/reductions.hpp"

#include "compiler/base/errors.hpp"
#include "compiler/frontend/openmp/regions.hpp"

using namespace llvm;

namespace hiptide::openmp {
namespace {

/// A variable is moved in words of 64 bits, whatever its alignment.
void doubtAlignmentOfWords(Function &shuffle) {
  for (Instruction *access : allOf(shuffle))
    if (isa<LoadInst, StoreInst>(access) && getLoadStoreType(access)->isIntegerTy())
      setLoadStoreAlignment(access, Align(1));
}

bool isFortranDescriptor(const AllocaInst &variable) {
  constexpr unsigned fieldsWithAxes = 8;
  const auto *type = dyn_cast<StructType>(variable.getAllocatedType());
  return type && type->isLiteral() && type->getNumElements() >= fieldsWithAxes &&
         type->getElementType(0)->isPointerTy();
}

/// flang gives the other side's array a descriptor with only its address. The rest is as in our own.
void completeDescriptors(Function &helper) {
  const SmallVector<CallInst *> combinations = filter_to_vector(
      allOf<CallInst>(helper), [](const CallInst *call) { return calleeNameOf(*call).contains("$reduction_func"); });
  if (combinations.size() != 1) return;
  CallInst &combination = *combinations.front();
  const DataLayout &layout = helper.getDataLayout();
  for (StoreInst *store : allOf<StoreInst>(helper)) {
    auto *descriptor = dyn_cast<AllocaInst>(store->getValueOperand()->stripPointerCasts());
    if (!descriptor || !isFortranDescriptor(*descriptor)) continue;
    APInt offset(64, 0);
    const Value *list = store->getPointerOperand()->stripAndAccumulateConstantOffsets(layout, offset, true);
    if (list != combination.getArgOperand(1)->stripPointerCasts()) continue;
    IRBuilder<> builder(&combination);
    const auto afterAddress = [&](Value *start) {
      return builder.CreatePtrAdd(start, builder.getInt32(sizeof(void *)));
    };
    Value *own = builder.CreateLoad(builder.getPtrTy(),
                                    builder.CreatePtrAdd(combination.getArgOperand(0), builder.getInt(offset)));
    builder.CreateMemCpy(afterAddress(store->getValueOperand()), Align(8), afterAddress(own), Align(8),
                         layout.getTypeAllocSize(descriptor->getAllocatedType()) - sizeof(void *));
  }
}

} // namespace

void mendReductionHelper(Function &function) {
  const bool shuffles = function.getName().starts_with("_omp_reduction_shuffle");
  if (shuffles) doubtAlignmentOfWords(function);
  if (shuffles || function.getName().starts_with("_omp_reduction_global_to_list_reduce")) completeDescriptors(function);
}

uint32_t recordBytesOf(const CallInst &reduction) {
  constexpr unsigned storingOperand = 7;
  Function &store = *cast<Function>(reduction.getArgOperand(storingOperand)->stripPointerCasts());
  for (const GetElementPtrInst *address : allOf<GetElementPtrInst>(store))
    if (auto *record = dyn_cast<StructType>(address->getSourceElementType());
        record && record->hasName() && record->getName().contains("_globalized_locals_ty"))
      return store.getDataLayout().getTypeAllocSize(record);
  refuse(reduction, "this form of reduction is not supported");
}

} // namespace hiptide::openmp
