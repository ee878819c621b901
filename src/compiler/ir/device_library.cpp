#include "compiler/ir/device_library.hpp"

#include "compiler/ir/wave_module.hpp"

#include <llvm/ADT/StringSet.h>
#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/Linker/Linker.h>

using namespace llvm;

extern "C" const char builtinsBegin[], builtinsEnd[], mathBegin[], mathEnd[], openmpBegin[], openmpEnd[];

namespace hiptide {

std::unique_ptr<Module> openLibrary(DeviceLibrary library, LLVMContext &context) {
  const std::array<std::string_view, 3> libraries{
      {{builtinsBegin, builtinsEnd}, {mathBegin, mathEnd}, {openmpBegin, openmpEnd}}};
  const StringRef bytes = libraries[static_cast<size_t>(library)];
  return cantFail(getLazyBitcodeModule(MemoryBufferRef(bytes, "device library"), context));
}

void linkLibrary(Module &module, std::unique_ptr<Module> library) {
  library->setTargetTriple(module.getTargetTriple());
  library->setDataLayout(module.getDataLayout());
  cantFail(library->materializeMetadata());
  for (NamedMDNode &node : make_early_inc_range(library->named_metadata())) node.eraseFromParent();
  for (const char *name : {"llvm.used", "llvm.compiler.used"})
    if (GlobalVariable *used = library->getNamedGlobal(name)) used->eraseFromParent();
  const auto internalize = [](Module &linked, const StringSet<> &names) {
    for (const auto &name : names)
      if (GlobalValue *global = linked.getNamedValue(name.first()); global && !global->isDeclaration())
        global->setLinkage(GlobalValue::InternalLinkage);
  };
  if (Linker::linkModules(module, std::move(library), Linker::LinkOnlyNeeded, internalize))
    throw std::logic_error("the device library does not link");
}

void dropTargetAttributes(Module &module) {
  const auto withoutStrings = [&](AttributeList attributes) {
    for (const Attribute attribute : attributes.getFnAttrs())
      if (attribute.isStringAttribute() && !attribute.getKindAsString().starts_with("hiptide-") &&
          attribute.getKindAsString() != subnormalsAttribute)
        attributes = attributes.removeFnAttribute(module.getContext(), attribute.getKindAsString());
    return attributes;
  };
  for (Function &function : module) {
    function.setAttributes(withoutStrings(function.getAttributes()));
    function.setCallingConv(CallingConv::C);
    function.removeFnAttr(Attribute::OptimizeNone);
  }
  for (CallBase *call : allOf<CallBase>(module)) {
    call->setAttributes(withoutStrings(call->getAttributes()));
    call->setCallingConv(CallingConv::C);
  }
  for (GlobalObject &global : module.global_objects()) global.setComdat(nullptr);
}

} // namespace hiptide
