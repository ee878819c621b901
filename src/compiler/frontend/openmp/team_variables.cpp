// A variable of sequential code is one for the whole team. Most are only read in regions, so each thread can keep a
// copy. The rest go to LDS, or to the heap once that is full.
#include "code_object/architecture.hpp"
#include "compiler/base/errors.hpp"
#include "compiler/frontend/openmp/passes.hpp"
#include "compiler/frontend/openmp/regions.hpp"
#include "compiler/ir/memory_layout.hpp"

#include <map>

using namespace llvm;

namespace hiptide::openmp {
namespace {

/// For the values that the first thread hands to the others.
constexpr uint64_t reservedLdsBytes = 2048;

/// Whether it is accessed only at constant offsets, and written only in sequential code.
bool canBeCopied(const Value &address, const BlockSet &regions) {
  return all_of(address.uses(), [&](const Use &use) {
    const auto *user = cast<Instruction>(use.getUser());
    const bool isSequential = !regions.contains(user->getParent());
    if (isMark(*user, Mark::TeamVariable)) return true;
    if (isa<AddrSpaceCastInst>(user)) return canBeCopied(*user, regions);
    if (const auto *offset = dyn_cast<GetElementPtrInst>(user))
      return offset->hasAllConstantIndices() && canBeCopied(*user, regions);
    if (const auto *load = dyn_cast<LoadInst>(user)) return load->isSimple();
    if (const auto *store = dyn_cast<StoreInst>(user))
      return store->isSimple() && use.getOperandNo() == StoreInst::getPointerOperandIndex() && isSequential;
    const auto *bulk = dyn_cast<MemIntrinsic>(user);
    return bulk && !bulk->isVolatile() && isa<ConstantInt>(bulk->getLength()) &&
           (isSequential || &use != &bulk->getRawDestUse());
  });
}

/// Such as the variable of a loop, whose last value nothing takes.
bool isNeverRead(const Value &address) {
  return all_of(address.uses(), [](const Use &use) {
    const auto *user = cast<Instruction>(use.getUser());
    if (isa<AddrSpaceCastInst>(user)) return isNeverRead(*user);
    return isMark(*user, Mark::TeamVariable) ||
           (isa<StoreInst>(user) && use.getOperandNo() == StoreInst::getPointerOperandIndex());
  });
}

/// flang passes a real number in a pointer, and LLVM makes a value of such a variable only if it is read as an integer.
void readRealsAsIntegers(Value &address) {
  for (User *user : to_vector(address.users())) {
    if (isa<AddrSpaceCastInst>(user)) readRealsAsIntegers(*user);
    auto *load = dyn_cast<LoadInst>(user);
    if (!load || !load->getType()->isFloatingPointTy()) continue;
    IRBuilder<> builder(load);
    Value *bits = builder.CreateLoad(builder.getIntNTy(load->getType()->getPrimitiveSizeInBits()), &address);
    replaceAndErase(*load, builder.CreateBitCast(bits, load->getType()));
  }
}

bool isWrittenInSequentialCode(const Value &address, const BlockSet &regions) {
  return any_of(address.uses(), [&](const Use &use) {
    const auto *user = cast<Instruction>(use.getUser());
    if (isa<AddrSpaceCastInst, GetElementPtrInst>(user)) return isWrittenInSequentialCode(*user, regions);
    const auto *copy = dyn_cast<MemTransferInst>(user);
    const bool onlyReads = isa<LoadInst>(user) || (copy && &use == &copy->getRawSourceUse());
    return !onlyReads && !regions.contains(user->getParent());
  });
}

/// Makes the users of a private address use a generic one, as analyses trust the address space.
void redirect(Instruction &address, Value &generic) {
  for (Use &use : make_early_inc_range(address.uses())) {
    auto *user = cast<Instruction>(use.getUser());
    if (isa<AddrSpaceCastInst>(user)) {
      replaceAndErase(*user, &generic);
    } else if (auto *offset = dyn_cast<GetElementPtrInst>(user)) {
      const SmallVector<Value *> indices(offset->indices());
      redirect(*offset, *IRBuilder<>(offset).CreateGEP(offset->getSourceElementType(), &generic, indices));
    } else if (auto *bulk = dyn_cast<MemIntrinsic>(user)) {
      use.set(&generic);
      SmallVector<Type *> types{bulk->getRawDest()->getType(), bulk->getLength()->getType()};
      if (auto *copy = dyn_cast<MemTransferInst>(bulk)) types.insert(&types[1], copy->getRawSource()->getType());
      bulk->setCalledFunction(Intrinsic::getOrInsertDeclaration(bulk->getModule(), bulk->getIntrinsicID(), types));
    } else if (isa<LoadInst, AtomicRMWInst, AtomicCmpXchgInst>(user) ||
               (isa<StoreInst>(user) && use.getOperandNo() == StoreInst::getPointerOperandIndex())) {
      use.set(&generic);
    } else {
      refuse(*user, "a variable that a team shares is used through a private address, which is not supported");
    }
  }
  address.eraseFromParent();
}

Value *placeInLds(AllocaInst &variable, uint64_t bytes) {
  LLVMContext &context = variable.getContext();
  GlobalVariable *shared =
      createLds(*variable.getModule(), ArrayType::get(Type::getInt8Ty(context), bytes), "team." + variable.getName());
  shared->setAlignment(variable.getAlign());
  return ConstantExpr::getAddrSpaceCast(shared, PointerType::getUnqual(context));
}

Value *placeOnHeap(Function &kernel, uint64_t bytes) {
  IRBuilder<> builder(&*kernel.getEntryBlock().getFirstNonPHIOrDbgOrAlloca());
  Value *memory = callRuntime(builder, "__hiptide_omp_allocate", builder.getInt64(bytes));
  for (ReturnInst *end : allOf<ReturnInst>(kernel)) {
    builder.SetInsertPoint(end);
    callRuntime(builder, "__hiptide_omp_release", memory);
  }
  return memory;
}

void shareVariables(Function &kernel) {
  const BlockSet regions = findRegions(kernel);
  std::multimap<uint64_t, AllocaInst *> variables;
  // The marks are in sequential code, so they count as writes.
  for (AllocaInst *variable : allOf<AllocaInst>(kernel)) {
    if (!isWrittenInSequentialCode(*variable, regions)) continue;
    const std::optional<TypeSize> bytes = variable->getAllocationSize(kernel.getDataLayout());
    if (!bytes) refuse(*variable, "a private array whose size is not a constant is not supported");
    variables.emplace(*bytes, variable);
  }
  for (CallInst *mark : marksIn(kernel, Mark::TeamVariable)) mark->eraseFromParent();

  uint64_t usedBytes = layOutLds(kernel, Align(1)).staticBytes + reservedLdsBytes;
  for (const auto [bytes, variable] : variables) {
    usedBytes += alignTo(bytes, variable->getAlign());
    redirect(*variable, usedBytes <= maxLdsBytes ? *placeInLds(*variable, bytes) : *placeOnHeap(kernel, bytes));
  }
}

} // namespace

bool releaseUnsharedVariables(Function &kernel) {
  const BlockSet regions = findRegions(kernel);
  bool hasReleased = false;
  for (CallInst *mark : marksIn(kernel, Mark::TeamVariable)) {
    auto &variable = *cast<AllocaInst>(mark->getArgOperand(0));
    if (!canBeCopied(variable, regions) && !isNeverRead(variable)) continue;
    if (variable.getAllocatedType()->isPointerTy()) readRealsAsIntegers(variable);
    mark->eraseFromParent();
    hasReleased = true;
  }
  return hasReleased;
}

void shareTeamVariables(Module &module) {
  for (Function *kernel : entryPointsOf(module))
    if (hasTeams(*kernel)) shareVariables(*kernel);
}

} // namespace hiptide::openmp
