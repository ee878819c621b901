#pragma once

#include <llvm/IR/Module.h>

namespace hiptide {

enum class DeviceLibrary : uint8_t {
  Builtins, ///< AMD's intrinsics in terms of the primitives; linked when the program is built.
  Math,     ///< Linked at launch, so that old executables gain from a better library.
  OpenMp,   ///< The runtime of target regions; linked when the program is built.
};

/// Function bodies are read only when they are linked.
std::unique_ptr<llvm::Module> openLibrary(DeviceLibrary library, llvm::LLVMContext &context);

/// Defines, as internal, whatever `module` declares and `library` has.
void linkLibrary(llvm::Module &module, std::unique_ptr<llvm::Module> library);

/// Drops what ties functions to a processor or a calling convention.
void dropTargetAttributes(llvm::Module &module);

} // namespace hiptide
