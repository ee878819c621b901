// Under --hipstdpar any function may run on the device, so Clang compiles the whole program for it. This keeps what
// kernels reach, and refuses the part of that which only the host has.
#include "compiler/base/errors.hpp"
#include "compiler/base/llvm_passes.hpp"
#include "compiler/frontend/host_math.hpp"
#include "compiler/frontend/passes.hpp"
#include "compiler/ir/primitives.hpp"

#include <llvm/Demangle/Demangle.h>

using namespace llvm;

namespace hiptide {
namespace {

bool isHosts(const GlobalVariable &variable) {
  return !variable.isExternallyInitialized() && variable.getAddressSpace() != ldsAddressSpace;
}

void keepWhatKernelsReach(Module &module) {
  for (const char *name : {"llvm.global_ctors", "llvm.global_dtors", "llvm.used", "llvm.compiler.used"})
    if (GlobalVariable *list = module.getNamedGlobal(name)) list->eraseFromParent();
  for (GlobalValue &global : module.global_values()) {
    const auto *function = dyn_cast<Function>(&global);
    const auto *variable = dyn_cast<GlobalVariable>(&global);
    const bool isKernel = function && function->getCallingConv() == CallingConv::AMDGPU_KERNEL;
    if (global.isDeclaration() || isKernel) continue;
    global.setLinkage(variable && variable->isExternallyInitialized() ? GlobalValue::ExternalLinkage
                                                                      : GlobalValue::InternalLinkage);
    if (auto *object = dyn_cast<GlobalObject>(&global)) object->setComdat(nullptr);
  }
  runLlvmPasses(module, "globaldce");
}

/// The C++ library throws through functions that never return, such as for `vector::at`.
void failInPlaceOfThrowing(Module &module) {
  for (CallInst *call : allOf<CallInst>(module)) {
    const Function *callee = call->getCalledFunction();
    if (!callee || !callee->isDeclaration() || callee->isIntrinsic() || !callee->doesNotReturn()) continue;
    IRBuilder<> builder(call);
    createAssertionFailure(builder, "a parallel algorithm does not call " + demangle(callee->getName()));
    call->eraseFromParent();
  }
}

const Instruction *findUse(const Value &value) {
  for (const User *user : value.users()) {
    if (const auto *instruction = dyn_cast<Instruction>(user)) return instruction;
    if (const Instruction *indirect = isa<ConstantExpr>(user) ? findUse(*user) : nullptr) return indirect;
  }
  return nullptr;
}

} // namespace

bool holdsStandardParallelCode(const Module &module) {
  // include/hiptide/stdpar.hpp defines it.
  return module.getFunction("__hiptide_stdpar_unit") != nullptr;
}

void selectDeviceCode(Module &module) {
  keepWhatKernelsReach(module);
  failInPlaceOfThrowing(module);
  useDeviceMath(module);
  for (const GlobalVariable &variable : module.globals())
    if (const Instruction *use = isHosts(variable) && !variable.isConstant() ? findUse(variable) : nullptr)
      refuse(*use, "a parallel algorithm uses the host's variable " + demangle(variable.getName()) +
                       "; capture its value or its address");
}

} // namespace hiptide
