#include "code_object/architecture.hpp"
#include "compiler/base/errors.hpp"
#include "compiler/frontend/passes.hpp"
#include "compiler/ir/memory_layout.hpp"
#include "compiler/ir/wave_module.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Demangle/Demangle.h>
#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/IRBuilder.h>

using namespace llvm;

namespace hiptide {
namespace {

constexpr uint64_t maxArgumentBytes = 1 << 20;
constexpr uint64_t maxPrivateBytes = 512 << 10;

void refuseOver(uint64_t limit, uint64_t bytes, const Function &kernel, const char *what) {
  if (bytes > limit)
    throw Refusal("kernel " + demangle(kernel.getName()) + " has " + Twine(bytes) + " bytes of " + what +
                  ", and the limit is " + Twine(limit));
}

void findPointers(Type *type, uint64_t offset, const DataLayout &layout, std::vector<uint32_t> &offsets) {
  if (type->isPointerTy()) {
    if (layout.getTypeStoreSize(type) == sizeof(void *)) offsets.push_back(offset);
  } else if (auto *record = dyn_cast<StructType>(type)) {
    for (const auto [index, field] : enumerate(record->elements()))
      findPointers(field, offset + layout.getStructLayout(record)->getElementOffset(index), layout, offsets);
  } else if (auto *array = dyn_cast<ArrayType>(type)) {
    const uint64_t stride = layout.getTypeAllocSize(array->getElementType());
    for (uint64_t index = 0; index < array->getNumElements(); ++index)
      findPointers(array->getElementType(), offset + index * stride, layout, offsets);
  }
}

uint32_t launchBound(const Function &kernel) {
  uint32_t bound = 0;
  const StringRef range = kernel.getFnAttribute("amdgpu-flat-work-group-size").getValueAsString();
  return range.split(',').second.getAsInteger(10, bound) ? maxThreadsPerBlock : std::min(bound, maxThreadsPerBlock);
}

/// Clang stores a global pointer and loads it back as a generic one. That would become a trip through an integer,
/// which hides what the pointer points to.
void storeAsGenericPointer(Argument &parameter) {
  for (User *user : make_early_inc_range(parameter.users())) {
    auto *store = dyn_cast<StoreInst>(user);
    if (!store || store->getValueOperand() != &parameter) continue;
    IRBuilder<> builder(store);
    store->setOperand(0, builder.CreatePointerBitCastOrAddrSpaceCast(&parameter, builder.getPtrTy()));
  }
}

/// The buffer is aligned for the widest access, and no further.
Value *copyIfOverAligned(IRBuilderBase &builder, Value *address, const Argument &parameter) {
  const Align alignment = parameter.getParamAlign().valueOrOne();
  if (alignment <= argumentBufferAlignment) return address;
  const DataLayout &layout = parameter.getParent()->getDataLayout();
  Type *type = parameter.getParamByRefType();
  AllocaInst *copy = builder.CreateAlloca(type);
  copy->setAlignment(alignment);
  builder.CreateMemCpy(copy, alignment, address, Align(argumentBufferAlignment), layout.getTypeStoreSize(type));
  return builder.CreateAddrSpaceCast(copy, builder.getPtrTy());
}

void copyMarks(const Function &body, Function &kernel, const KernelDescriptor &descriptor) {
  for (const StringRef name : {subnormalsAttribute, independentLanesAttribute, openMpAttribute})
    if (body.hasFnAttribute(name)) kernel.addFnAttr(body.getFnAttribute(name));
  SmallVector<std::string> restricted;
  for (const auto [parameter, place] : zip(body.args(), descriptor.arguments))
    if (parameter.hasNoAliasAttr() && !parameter.hasByRefAttr()) restricted.push_back(std::to_string(place.offset));
  if (!restricted.empty()) kernel.addFnAttr(restrictAttribute, join(restricted, ","));
}

/// Inlines the old kernel into a new one, which takes over its name and its debug information.
KernelDescriptor pack(Function &body) {
  const DataLayout &layout = body.getDataLayout();
  IRBuilder<> builder(body.getContext());
  Function *kernel = Function::Create(FunctionType::get(builder.getVoidTy(), builder.getPtrTy(), false),
                                      GlobalValue::ExternalLinkage, "", body.getParent());
  kernel->takeName(&body);
  kernel->setConvergent();
  kernel->setDoesNotThrow();
  builder.SetInsertPoint(BasicBlock::Create(body.getContext(), "", kernel));

  KernelDescriptor descriptor;
  descriptor.name = kernel->getName();
  descriptor.maxThreadsPerBlock = launchBound(body);
  SmallVector<Value *> arguments;
  for (Argument &parameter : body.args()) {
    if (parameter.getType()->isPointerTy()) storeAsGenericPointer(parameter);
    Type *type = parameter.hasByRefAttr() ? parameter.getParamByRefType() : parameter.getType();
    const Align alignment =
        parameter.hasByRefAttr() ? parameter.getParamAlign().valueOrOne() : layout.getABITypeAlign(type);
    const uint64_t offset = alignTo(descriptor.argumentBytes, alignment);
    const uint64_t size = layout.getTypeStoreSize(type);
    refuseOver(maxArgumentBytes, offset + size, *kernel, "arguments");
    descriptor.arguments.push_back({.offset = static_cast<uint32_t>(offset), .size = static_cast<uint32_t>(size)});
    descriptor.argumentBytes = offset + size;
    findPointers(type, offset, layout, descriptor.pointerOffsets);

    Value *address = builder.CreateConstInBoundsGEP1_64(builder.getInt8Ty(), kernel->getArg(0), offset);
    arguments.push_back(
        parameter.hasByRefAttr()
            ? builder.CreatePointerBitCastOrAddrSpaceCast(copyIfOverAligned(builder, address, parameter),
                                                          parameter.getType())
            : builder.CreateAlignedLoad(type, address, commonAlignment(Align(argumentBufferAlignment), offset)));
  }
  copyMarks(body, *kernel, descriptor);
  CallInst *call = builder.CreateCall(&body, arguments);
  builder.CreateRetVoid();
  inlineCall(*call);
  kernel->setSubprogram(body.getSubprogram());
  stripDebugInfo(body);

  markKernel(*kernel, descriptor.argumentBytes);
  body.setName(kernel->getName() + ".body");
  if (body.use_empty()) body.eraseFromParent();
  return descriptor;
}

} // namespace

bool holdsCudaSource(const Module &module) {
  // include/hip/detail/lanes.h defines it.
  return module.getFunction("__hiptide_cuda_unit") != nullptr;
}

void markCudaKernels(Module &unit) {
  if (!holdsCudaSource(unit)) return;
  for (Function &function : unit)
    if (function.getCallingConv() == CallingConv::AMDGPU_KERNEL) function.addFnAttr(independentLanesAttribute);
}

std::vector<KernelDescriptor> packKernelArguments(Module &module) {
  std::vector<KernelDescriptor> kernels;
  for (Function *function : definedFunctions(module))
    if (function->getCallingConv() == CallingConv::AMDGPU_KERNEL) kernels.push_back(pack(*function));
  return kernels;
}

void measureKernels(Module &module, std::vector<KernelDescriptor> &kernels) {
  for (KernelDescriptor &descriptor : kernels) {
    Function &kernel = *module.getFunction(descriptor.name);
    const uint64_t ldsBytes = layOutLds(kernel, Align(1)).staticBytes;
    refuseOver(maxLdsBytes, ldsBytes, kernel, "shared memory");
    descriptor.staticLdsBytes = ldsBytes;

    uint64_t privateBytes = 0;
    for (GlobalValue *global : globalsReachedFrom(kernel))
      if (auto *function = dyn_cast<Function>(global))
        for (const AllocaInst *object : allOf<AllocaInst>(*function))
          privateBytes += object->getAllocationSize(module.getDataLayout())->getFixedValue();
    refuseOver(maxPrivateBytes, privateBytes, kernel, "private memory for each work-item");
    descriptor.privateBytes = privateBytes;
  }
}

} // namespace hiptide
