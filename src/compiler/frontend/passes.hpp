// The passes from Clang's amdgcn bitcode to wave IR. They run when the program is built.
#pragma once

#include "code_object/architecture.hpp"
#include "code_object/code_object.hpp"
#include "compiler/ir/wave_module.hpp"

namespace hiptide {

/// Under -fgpu-rdc Clang renames a static variable once it sees the host use it, and kernels that it has already
/// emitted keep the old name. Makes them one variable again. Run it on each unit before linking.
void joinRenamedVariables(llvm::Module &unit);

bool holdsCudaSource(const llvm::Module &module);
/// Marks the kernels of a unit of CUDA source, which linking would mix with others.
void markCudaKernels(llvm::Module &unit);

bool holdsStandardParallelCode(const llvm::Module &module);
/// For --hipstdpar: drops the host's code, and refuses a kernel that uses the host's variables.
void selectDeviceCode(llvm::Module &module);

/// Gives each kernel one argument, a pointer to a buffer that holds the others, and describes that buffer.
std::vector<KernelDescriptor> packKernelArguments(llvm::Module &module);

/// In CUDA source, replaces inline PTX with plain IR and calls of the library. A statement that cannot be translated
/// stays, with the reason in its `objectionAttribute`.
void lowerPtx(llvm::Module &module);

/// Replaces AMD's intrinsics, `printf` and traps with code on the primitives. What is not
/// known stays, as it may turn out to be dead.
void lowerBuiltins(llvm::Module &module, const Architecture &architecture);
/// The part of that which an AMD GPU needs too: `printf`, traps and the functions of AMD's device library.
void lowerLibraryCalls(llvm::Module &module, unsigned waveSize);

/// Leaves the amdgcn target: stack objects move to address space 0, and only kernels and variables stay visible.
void leaveAmdgcn(llvm::Module &module);

/// After `leaveAmdgcn`. Keeps a pointer into LDS at 32 bits where it is in memory or an integer.
void narrowLdsPointers(llvm::Module &module);

/// Gives AMD's result where C++ gives none and programs rely on it: conversions saturate, and shift counts wrap.
void defineAmdArithmetic(llvm::Module &module);

/// Marks the places where lanes can see each other, so that simplification keeps the lanes together there.
void markLockstep(llvm::Module &module);

/// Moves a load that both arms of a branch start with in front of the branch, as AMD's compiler does.
void hoistCommonLoads(llvm::Module &module);

/// Makes each function pointer a number, and each indirect call a switch; see ir/function_pointers.hpp. The source IR
/// is what tells one code object from another.
void numberFunctionPointers(llvm::Module &module, llvm::StringRef sourceIr);

/// Fills in the types of the functions that the code object offers, and of those that it calls through pointers.
void describeIndirectCalls(llvm::Module &module, CodeObject &object);

/// Moves the variables that the host or other kernels can see out of the module.
std::vector<VariableDescriptor> extractVariables(llvm::Module &module);

/// Programs hold assembly for GPUs that they never meet. So what is left of it gets a warning, and fails the launch
/// that reaches it.
void warnOfAssembly(llvm::Module &module);
void failAtAssembly(llvm::Module &module);

/// Refuses what no back end can run, and names all of it.
void checkSupport(llvm::Module &module);
/// The functions that it would refuse, and their callers.
FunctionSet findUnsupportedFunctions(llvm::Module &module);

/// Fills in how much LDS and private memory each kernel has, and refuses too much.
void measureKernels(llvm::Module &module, std::vector<KernelDescriptor> &kernels);

} // namespace hiptide
