// A kernel that cannot tell how its work-items are grouped may run at any width. Cross-lane calls can tell, and so can
// memory: on AMD all lanes of a wave finish one access before any starts the next, and programs rely on that.
#include "compiler/common/primitives.hpp"
#include "compiler/common/wave_module.hpp"
#include "compiler/wave/wave.hpp"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/IntrinsicInst.h>

using namespace llvm;

namespace hiptide {
namespace {

const char *directObservation(const Instruction &instruction) {
  switch (primitiveOf(&instruction).value_or(Primitive::Lockstep)) {
  case Primitive::LaneId: return "the lane id";
  case Primitive::Ballot: return "a ballot or vote";
  case Primitive::Permute:
  case Primitive::ReadFirstLane: return "a shuffle";
  case Primitive::WaveBarrier: return "a wave barrier";
  case Primitive::Yield: return "a loop that polls memory";
  default: break;
  }
  if (instruction.isVolatile()) return "a volatile access";
  if (isa<FenceInst>(instruction)) return isBarrierFence(instruction) ? nullptr : "a fence";
  if (instruction.isAtomic() && (!instruction.use_empty() || isa<StoreInst>(instruction)))
    return "an atomic whose result is used";
  return nullptr;
}

struct LdsAccess {
  const Value *pointer = nullptr; ///< Null if it is not known, as for a call.
  const Value *object = nullptr;  ///< Null if it may be any.
  bool writes = false;
};

/// Finds two accesses to one LDS object, one of them a write, with no barrier between.
class ExchangeFinder {
public:
  explicit ExchangeFinder(Module &module)
      : kernel(kernelOf(module)), usingLds(functionsReaching(module, [&](const Instruction &each) {
          return !definedCallee(each) && accessOf(each);
        })) {}

  bool found() {
    for (const Instruction &instruction : instructions(kernel)) {
      const std::optional<LdsAccess> access = accessOf(instruction);
      if (access && (definedCallee(instruction) || meetsConflict(instruction, *access))) return true;
    }
    return false;
  }

private:
  std::optional<LdsAccess> accessOf(const Instruction &instruction) const {
    if (Function *callee = definedCallee(instruction))
      return usingLds.contains(callee) ? std::optional(LdsAccess{.writes = true}) : std::nullopt;
    const Value *pointer = getLoadStorePointerOperand(&instruction);
    if (const auto *update = dyn_cast<AtomicRMWInst>(&instruction)) pointer = update->getPointerOperand();
    if (const auto *exchange = dyn_cast<AtomicCmpXchgInst>(&instruction)) pointer = exchange->getPointerOperand();
    if (isa<MemIntrinsic>(instruction)) return LdsAccess{.writes = true};
    if (!pointer) return std::nullopt;

    SmallVector<const Value *> objects;
    getUnderlyingObjects(pointer, objects, nullptr, 0);
    erase_if(objects, isOutsideLds);
    if (objects.empty()) return std::nullopt;
    const auto *variable = objects.size() == 1 ? dyn_cast<GlobalVariable>(objects.front()) : nullptr;
    // All `extern __shared__` arrays are the same memory, so the kernel stands for them.
    const Value *object = variable && variable->isDeclaration() ? static_cast<const Value *>(&kernel) : variable;
    return LdsAccess{.pointer = pointer, .object = object, .writes = instruction.mayWriteToMemory()};
  }

  static bool isOutsideLds(const Value *object) {
    if (const auto *global = dyn_cast<GlobalValue>(object)) return global->getAddressSpace() != ldsAddressSpace;
    if (const auto *load = dyn_cast<LoadInst>(object))
      object = getUnderlyingObject(load->getPointerOperand(), 0);
    else if (isa<AllocaInst>(object))
      return true;
    const auto *argument = dyn_cast<Argument>(object);
    return argument && isKernel(*argument->getParent());
  }

  /// Lanes that use the very same address expression meet only if they race anyway. Atomics commute.
  static bool conflict(const Instruction &first, const LdsAccess &a, const Instruction &second, const LdsAccess &b,
                       bool looped) {
    if (a.object && b.object && a.object != b.object) return false;
    if (first.isAtomic() && second.isAtomic()) return false;
    if (a.writes == b.writes && (!a.writes || (isa<StoreInst>(first) && isa<StoreInst>(second) && &first == &second)))
      return false;
    const bool sameAddress = a.pointer && a.pointer == b.pointer && !looped && first.getParent() == second.getParent();
    return !sameAddress;
  }

  bool meetsConflict(const Instruction &first, const LdsAccess &access) const {
    SmallPtrSet<const BasicBlock *, 16> seen;
    SmallVector<const Instruction *> starts{first.getNextNode()};
    for (bool looped = false; !starts.empty(); looped = true) {
      const Instruction *next = starts.pop_back_val();
      const BasicBlock *block = next->getParent();
      for (; next && primitiveOf(next) != Primitive::Barrier; next = next->getNextNode())
        if (const std::optional<LdsAccess> other = accessOf(*next);
            other && conflict(first, access, *next, *other, looped))
          return true;
      if (next) continue;
      for (const BasicBlock *successor : successors(block))
        if (seen.insert(successor).second) starts.push_back(&successor->front());
    }
    return false;
  }

  Function &kernel;
  FunctionSet usingLds;
};

} // namespace

bool isBarrierFence(const Instruction &fence) {
  const auto leadsToBarrier = [](auto neighbours) {
    const auto other = find_if(neighbours, [](const Instruction &each) {
      return each.mayReadOrWriteMemory() && !isa<FenceInst>(each) && primitiveOf(&each) != Primitive::Lockstep;
    });
    return other != neighbours.end() &&
           (primitiveOf(&*other) == Primitive::Barrier || primitiveOf(&*other) == Primitive::WaveBarrier);
  };
  const BasicBlock &block = *fence.getParent();
  return leadsToBarrier(make_range(fence.getIterator(), block.end())) ||
         leadsToBarrier(make_range(fence.getReverseIterator(), block.rend()));
}

const char *howLanesAreObserved(Module &module) {
  for (const Instruction *instruction : allOf(module))
    if (const char *how = directObservation(*instruction)) return how;
  const bool hasLds =
      any_of(module.globals(), [](const GlobalVariable &each) { return each.getAddressSpace() == ldsAddressSpace; });
  return hasLds && ExchangeFinder(module).found() ? "an exchange through shared memory with no barrier" : nullptr;
}

} // namespace hiptide
