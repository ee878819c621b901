#include "compiler/frontend/host_math.hpp"

#include "compiler/ir/device_library.hpp"

using namespace llvm;

namespace hiptide {

void useDeviceMath(Module &module) {
  const std::unique_ptr<Module> math = openLibrary(DeviceLibrary::Math, module.getContext());
  for (Function &function : module) {
    if (!function.isDeclaration()) continue;
    const StringRef name = function.getName();
    const Function *ours = math->getFunction(("__ocml_" + name + "_f64").str());
    if (!ours && name.ends_with("f")) ours = math->getFunction(("__ocml_" + name.drop_back() + "_f32").str());
    if (ours && ours->getFunctionType() == function.getFunctionType())
      function.replaceAllUsesWith(module.getOrInsertFunction(ours->getName(), ours->getFunctionType()).getCallee());
  }
}

} // namespace hiptide
