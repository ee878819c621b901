// flang 22 finds the start of a mapped section as ((k * extent1) + j) * extent0 + i, but takes the extent of an axis
// with a plain subscript for 1. So `map(a(:, j, k))` would map the wrong elements. This puts the true extent back.
#pragma once

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/PassManager.h>
#include <llvm/IR/PatternMatch.h>

namespace hiptide::hipcc {

class MendSectionOffsets : public llvm::PassInfoMixin<MendSectionOffsets> {
public:
  static llvm::PreservedAnalyses run(llvm::Function &function, llvm::FunctionAnalysisManager & /*analyses*/) {
    if (function.getParent()->getSourceFileName() != "FIRModule") return llvm::PreservedAnalyses::all();
    bool hasChanged = false;
    for (llvm::Instruction &each : llvm::instructions(function))
      if (llvm::isa<llvm::GetElementPtrInst>(each) && each.getName().starts_with("array_offset"))
        hasChanged |= mend(each.getOperand(1));
    return hasChanged ? llvm::PreservedAnalyses::none() : llvm::PreservedAnalyses::all();
  }

  static bool isRequired() { return true; }

private:
  static bool mend(llvm::Value *offset) {
    using namespace llvm::PatternMatch;
    bool hasChanged = false;
    llvm::Instruction *product = nullptr;
    llvm::Value *start = nullptr;
    for (unsigned axis = 0; match(offset, m_Add(m_Instruction(product), m_Value(start))); ++axis) {
      if (product->getOpcode() != llvm::Instruction::Mul) break;
      if (llvm::Value *extent = match(product->getOperand(1), m_One()) ? findExtent(*start, axis) : nullptr) {
        product->setOperand(1, extent);
        hasChanged = true;
      }
      offset = product->getOperand(0);
    }
    return hasChanged;
  }

  /// flang reads the axis's extent from the array's descriptor just before it computes the section's start.
  static llvm::Value *findExtent(llvm::Value &start, unsigned axis) {
    using namespace llvm::PatternMatch;
    constexpr unsigned axesField = 7;
    auto *each = llvm::dyn_cast<llvm::Instruction>(&start);
    if (!each || each->getOpcode() != llvm::Instruction::Sub) return nullptr;
    const auto isExtent = m_Load(m_GEP(m_Value(), m_Zero(), m_SpecificInt(axesField), m_SpecificInt(axis), m_One()));
    while (each && !match(each, isExtent)) each = each->getPrevNode();
    return each;
  }
};

} // namespace hiptide::hipcc
