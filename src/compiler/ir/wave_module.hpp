// The conventions of a module of wave IR, and small helpers that many steps share.
//
// A kernel is `void @name(ptr %arguments)` with the attribute `kernelAttribute`. A global that the runtime owns is a
// declaration whose `variableAttribute` gives its index in the code object. LDS is globals in `ldsAddressSpace`, where
// a declaration stands for the dynamic part. All pointers are 64 bits wide, whatever their address space.
#pragma once

#include <llvm/ADT/SmallPtrSet.h>
#include <llvm/ADT/SmallVectorExtras.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Module.h>

namespace hiptide {

inline constexpr llvm::StringLiteral kernelAttribute = "hiptide-kernel";
inline constexpr llvm::StringLiteral variableAttribute = "hiptide-variable";
/// On a kernel: the offsets of its `__restrict__` arguments, with commas between.
inline constexpr llvm::StringLiteral restrictAttribute = "hiptide-restrict";
/// LLVM's own. On a kernel: how it treats subnormal `float` numbers.
inline constexpr llvm::StringLiteral subnormalsAttribute = "denormal-fp-math-f32";
/// On a kernel: it is CUDA source, whose lanes may wait for each other.
inline constexpr llvm::StringLiteral independentLanesAttribute = "hiptide-independent-lanes";
/// On a kernel: it is a target region of OpenMP. Its lanes may wait for each other too, and are promised no lockstep.
inline constexpr llvm::StringLiteral openMpAttribute = "hiptide-openmp";
/// Marks a function whose result depends on nothing but the values of its arguments.
inline constexpr llvm::StringLiteral lanewiseAttribute = "hiptide-lanewise";
/// A module flag: present if the user asked for -O0.
inline constexpr llvm::StringLiteral unoptimizedFlag = "hiptide-unoptimized";
inline constexpr unsigned ldsAddressSpace = 3;
inline constexpr unsigned constantAddressSpace = 4;
inline constexpr unsigned privateAddressSpace = 5;

using BlockSet = llvm::SmallPtrSet<const llvm::BasicBlock *, 16>;
using Matches = llvm::function_ref<bool(const llvm::Instruction &)>;
using FunctionSet = llvm::SmallPtrSet<llvm::Function *, 8>;

inline bool isKernel(const llvm::Function &function) { return function.hasFnAttribute(kernelAttribute); }
inline bool isUnoptimized(const llvm::Module &module) { return module.getModuleFlag(unoptimizedFlag) != nullptr; }

/// The one kernel of a module that `extractKernel` made.
llvm::Function &kernelOf(llvm::Module &module);

/// These are snapshots, so the caller may add and remove as it goes.
llvm::SmallVector<llvm::Function *> definedFunctions(llvm::Module &module);
template <class Kind = llvm::Instruction> llvm::SmallVector<Kind *> allOf(llvm::Function &function) {
  llvm::SmallVector<Kind *> found;
  for (llvm::Instruction &instruction : llvm::instructions(function))
    if (auto *match = llvm::dyn_cast<Kind>(&instruction)) found.push_back(match);
  return found;
}
template <class Kind = llvm::Instruction> llvm::SmallVector<Kind *> allOf(llvm::Module &module) {
  llvm::SmallVector<Kind *> found;
  for (llvm::Function &function : module) found.append(allOf<Kind>(function));
  return found;
}

/// The place in the argument buffer of `kernel` that `value` is loaded from, if that is a constant.
std::optional<uint32_t> argumentOffsetOf(const llvm::Value *value, const llvm::Function &kernel);

/// Whether the argument at `offset` is `__restrict__`.
bool isRestrictedArgument(const llvm::Function &kernel, uint32_t offset);

/// The function with a body that `instruction` calls, if any.
llvm::Function *definedCallee(const llvm::Instruction &instruction);

/// The functions that run an instruction for which `matches` holds, themselves or through calls.
FunctionSet functionsReaching(llvm::Module &module, Matches matches);

/// The blocks from whose start a lane may come to an instruction that `matches`, before one that `stops`.
BlockSet blocksLeadingTo(const llvm::Function &function, Matches matches, Matches stops = nullptr);

/// Its place among the code object's variables, if the runtime owns `variable`.
std::optional<uint64_t> variableIndexOf(const llvm::GlobalVariable &variable);

/// The functions that call themselves, however indirectly.
FunctionSet recursiveFunctions(llvm::Module &module);

/// The functions and variables that `root` uses, however indirectly, and `root` itself. Loads lazy function bodies.
llvm::SmallVector<llvm::GlobalValue *> globalsReachedFrom(llvm::GlobalValue &root);

bool reachesOtherBlocks(llvm::SyncScope::ID scope, const llvm::LLVMContext &context);

void replaceAndErase(llvm::Instruction &instruction, llvm::Value *replacement);

/// Moves the body, name and debug information of `from`, whose arguments must have no uses left, to `to`.
void moveBody(llvm::Function &from, llvm::Function &to);

std::string toBitcode(const llvm::Module &module);

/// Throws a `Refusal` if the call cannot be inlined.
void inlineCall(llvm::CallBase &call);

} // namespace hiptide
