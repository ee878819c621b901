#pragma once

#include "compiler/pipeline.hpp"

namespace hiptide {

struct Step {
  llvm::StringLiteral name;
  std::function<void()> run;
};

/// Runs `steps` on `module` in order and gives what `emit` then makes, unless `inspection` asks for the IR.
std::string runSteps(llvm::Module &module, const Inspection &inspection, llvm::ArrayRef<Step> steps,
                     llvm::function_ref<std::string()> emit);

} // namespace hiptide
