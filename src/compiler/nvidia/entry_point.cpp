#include "compiler/common/primitives.hpp"
#include "compiler/common/wave_module.hpp"
#include "compiler/nvidia/nvidia.hpp"

#include <llvm/IR/IntrinsicsNVPTX.h>

using namespace llvm;

namespace hiptide::nvidia {
namespace {

constexpr std::pair<Primitive, size_t> factOffsets[] = {
    {Primitive::BlockId, offsetof(LaunchFacts, firstBlock)},
    {Primitive::GridSize, offsetof(LaunchFacts, gridSize)},
    {Primitive::BlockSize, offsetof(LaunchFacts, blockSize)},
    {Primitive::DynamicLdsBytes, offsetof(LaunchFacts, dynamicLdsBytes)},
    {Primitive::GridState, offsetof(LaunchFacts, gridState)},
};
constexpr Intrinsic::ID blockRegisters[] = {Intrinsic::nvvm_read_ptx_sreg_ctaid_x,
                                            Intrinsic::nvvm_read_ptx_sreg_ctaid_y,
                                            Intrinsic::nvvm_read_ptx_sreg_ctaid_z};

bool readsFact(const Instruction &instruction) {
  return is_contained(make_first_range(factOffsets), primitiveOf(&instruction));
}

Value *factsOf(Function &function) { return function.getArg(function.arg_size() - 1); }

/// Only the entry point can name its parameters, so the functions that need the facts take their address.
void passFactsAlong(Module &module) {
  const FunctionSet readers = functionsReaching(module, readsFact);
  SmallVector<std::pair<Function *, Function *>> replacements;
  for (Function *old : definedFunctions(module)) {
    if (!readers.contains(old) && !isKernel(*old)) continue;
    SmallVector<Type *> parameters(old->getFunctionType()->params());
    parameters.push_back(PointerType::getUnqual(module.getContext()));
    Function *extended =
        Function::Create(FunctionType::get(old->getReturnType(), parameters, false), old->getLinkage(), "", module);
    extended->setAttributes(old->getAttributes());
    extended->removeFnAttr(Attribute::Memory);
    for (Argument &argument : old->args()) argument.replaceAllUsesWith(extended->getArg(argument.getArgNo()));
    moveBody(*old, *extended);
    replacements.emplace_back(old, extended);
  }
  for (const auto &[old, extended] : replacements) {
    for (User *user : make_early_inc_range(old->users())) {
      auto *call = cast<CallInst>(user);
      SmallVector<Value *> arguments(call->args());
      arguments.push_back(factsOf(*call->getFunction()));
      replaceAndErase(*call, IRBuilder<>(call).CreateCall(extended, arguments));
    }
    old->eraseFromParent();
  }
}

/// The attribute keeps the back end from copying the parameter for each thread when its address is taken.
void passByValue(Argument &parameter, uint64_t bytes, Align alignment) {
  LLVMContext &context = parameter.getContext();
  AttrBuilder attributes(context);
  attributes.addByValAttr(ArrayType::get(Type::getInt8Ty(context), bytes)).addAlignmentAttr(alignment);
  parameter.addAttrs(attributes.addAttribute("nvvm.grid_constant"));
}

} // namespace

void buildEntryPoint(Module &module, const KernelTraits &traits, unsigned maxWorkItems) {
  passFactsAlong(module);
  Function &kernel = kernelOf(module);
  kernel.setName(entrySymbol);
  kernel.setCallingConv(CallingConv::PTX_Kernel);
  kernel.addFnAttr("nvvm.maxntid", std::to_string(traits.threadsFor(maxWorkItems)));
  if (const uint64_t bytes = kernel.getParamDereferenceableBytes(0); bytes <= maxParameterBytes)
    passByValue(*kernel.getArg(0), std::max<uint64_t>(bytes, 1), Align(16));
  passByValue(*kernel.getArg(1), sizeof(LaunchFacts), Align::Of<LaunchFacts>());

  for (const auto &[primitive, offset] : factOffsets)
    replacePrimitive(module, primitive, [&](IRBuilderBase &builder, CallInst &call) -> Value * {
      const unsigned axis = call.arg_empty() ? 0 : axisOf(call);
      LoadInst *fact = builder.CreateLoad(
          call.getType(), builder.CreateInBoundsPtrAdd(factsOf(*call.getFunction()),
                                                       builder.getInt64(offset + axis * sizeof(uint32_t))));
      fact->setMetadata(LLVMContext::MD_invariant_load, MDNode::get(module.getContext(), {}));
      if (primitive != Primitive::BlockId) return fact;
      return builder.CreateNUWAdd(fact, builder.CreateIntrinsic(blockRegisters[axis], {}));
    });
  // Outside lockstep, each thread is a wave of one lane.
  replacePrimitive(module, Primitive::WaveIndex, [&](IRBuilderBase &builder, CallInst &) {
    return builder.CreateUDiv(builder.CreateIntrinsic(Intrinsic::nvvm_read_ptx_sreg_tid_x, {}),
                              builder.getInt32(traits.waveSize ? threadsPerWarp : 1));
  });
}

} // namespace hiptide::nvidia
