#pragma once

#include <llvm/ADT/StringRef.h>

namespace llvm {
class Module;
class TargetMachine;
} // namespace llvm

namespace hiptide {

/// Sets LLVM's global thresholds. Call once, first.
void tuneLlvm();

/// Runs LLVM's own passes, named as for `opt -passes`. They never assume or add a C library function.
void runLlvmPasses(llvm::Module &module, llvm::StringRef pipeline, llvm::TargetMachine *target = nullptr);

/// Inlines and simplifies wave IR. No pass here copies code by a branch's condition (jump threading, unswitching),
/// which would split the lanes of a wave, or adds phis at joins (PRE), which would make uniform values vary.
void simplifyWaveIr(llvm::Module &module);

} // namespace hiptide
