#pragma once

#include <llvm/IR/LegacyPassManager.h>

namespace hiptide::cpu {

/// For code generation on AVX-512, where it keeps LLVM 22 from dropping the zero extension of a mask.
class MaskSafePasses : public llvm::legacy::PassManager {
public:
  void add(llvm::Pass *pass) override;
};

} // namespace hiptide::cpu
