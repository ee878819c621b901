#pragma once

#include "compiler/frontend/pipeline.hpp"

namespace hiptide {

/// Reads and links files of Clang's IR, and fills in `clangsIr`. A file may also be the containers in which objects
/// hold OpenMP's device code, and those settle the other options too.
std::unique_ptr<llvm::Module> linkUnits(llvm::ArrayRef<std::string> paths, llvm::LLVMContext &context,
                                        LowerOptions &options);

} // namespace hiptide
