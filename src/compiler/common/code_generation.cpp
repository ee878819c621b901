#include "compiler/common/code_generation.hpp"

#include <llvm/IR/LegacyPassManager.h>

#include <stdexcept>

using namespace llvm;

namespace hiptide {

std::string generateCode(Module &module, TargetMachine &machine, CodeGenFileType type) {
  SmallString<0> code;
  raw_svector_ostream out(code);
  legacy::PassManager passes;
  if (machine.addPassesToEmitFile(passes, out, nullptr, type)) throw std::logic_error("the back end cannot emit code");
  passes.run(module);
  return std::string(code);
}

} // namespace hiptide
