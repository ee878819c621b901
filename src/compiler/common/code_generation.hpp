#pragma once

#include <llvm/Target/TargetMachine.h>

namespace hiptide {

std::string generateCode(llvm::Module &module, llvm::TargetMachine &machine, llvm::CodeGenFileType type);

} // namespace hiptide
