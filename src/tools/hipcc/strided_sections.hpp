// Clang 22 describes a section such as `a[1:4:3]` by a table of axes, from which its start cannot be found, as an
// offset has no unit. It does compute the start, and then overwrites it with the table's address. And where the length
// is no constant, it does not pass the number of axes. This puts both in the table; see `Axis` in the host's library.
#pragma once

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/PassManager.h>

namespace hiptide::hipcc {

class CompleteStridedSections : public llvm::PassInfoMixin<CompleteStridedSections> {
public:
  static llvm::PreservedAnalyses run(llvm::Function &function, llvm::FunctionAnalysisManager & /*analyses*/) {
    llvm::Type *axis = llvm::StructType::getTypeByName(function.getContext(), "struct.descriptor_dim");
    if (!axis) return llvm::PreservedAnalyses::all();
    llvm::DenseMap<std::pair<const llvm::Value *, int64_t>, llvm::Value *> lastStored;
    for (llvm::Instruction &each : llvm::instructions(function)) {
      auto *store = llvm::dyn_cast<llvm::StoreInst>(&each);
      if (!store || !store->getValueOperand()->getType()->isPointerTy()) continue;
      const llvm::DataLayout &layout = function.getDataLayout();
      llvm::APInt offset(layout.getIndexTypeSizeInBits(store->getPointerOperandType()), 0);
      const llvm::Value *array = store->getPointerOperand()->stripAndAccumulateConstantOffsets(layout, offset, true);
      llvm::Value *start = std::exchange(lastStored[{array, offset.getSExtValue()}], store->getValueOperand());
      auto *table = llvm::dyn_cast<llvm::AllocaInst>(store->getValueOperand()->stripPointerCasts());
      if (start && table && isArrayOf(*table->getAllocatedType(), axis)) complete(*table, *start, *store);
    }
    return llvm::PreservedAnalyses::none();
  }

  static bool isRequired() { return true; }

private:
  static bool isArrayOf(const llvm::Type &type, const llvm::Type *axis) {
    const auto *element = type.isArrayTy() ? llvm::dyn_cast<llvm::StructType>(type.getArrayElementType()) : nullptr;
    // Each directive has a type of its own, with a number after the name.
    return element && element->hasName() && element->getName().starts_with(axis->getStructName());
  }

  static void complete(llvm::AllocaInst &table, llvm::Value &start, llvm::Instruction &before) {
    llvm::IRBuilder<> builder(&before);
    llvm::Type *type = table.getAllocatedType();
    builder.CreateStore(builder.CreatePtrToInt(&start, builder.getInt64Ty()), &table);
    builder.CreateStore(builder.getInt64(type->getArrayNumElements()), builder.CreateConstGEP2_32(type, &table, 0, 1));
  }
};

} // namespace hiptide::hipcc
