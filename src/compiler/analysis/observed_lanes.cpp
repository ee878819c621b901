#include "compiler/analysis/observed_lanes.hpp"

#include "compiler/analysis/exchanges.hpp"
#include "compiler/ir/primitives.hpp"
#include "compiler/ir/wave_module.hpp"

#include <llvm/Analysis/ValueTracking.h>

using namespace llvm;

namespace hiptide {
namespace {

const char *observationBy(Primitive primitive, const Instruction &call) {
  switch (primitive) {
  case Primitive::MeetAndVote:
  case Primitive::Ballot: return "a ballot or vote";
  case Primitive::MeetAndPermute:
  case Primitive::Permute:
  case Primitive::PermuteAll:
  case Primitive::ReadFirstLane: return "a shuffle";
  case Primitive::FloatProduct:
  case Primitive::DoubleProduct:
  case Primitive::IntegerProduct: return "a matrix instruction";
  case Primitive::WaveBarrier: return "a wave barrier";
  case Primitive::Yield: return "a loop that polls memory";
  case Primitive::Barrier: return isKernel(*call.getFunction()) ? nullptr : "a barrier in a recursive function";
  case Primitive::HostCall:
    // The order of its lines shows which lanes ran together.
    return is_contained({HostService::Printf, HostService::BufferedPrintf}, hostServiceOf(&call)) ? "printf" : nullptr;
  default: return nullptr;
  }
}

/// With any of the last three, one lane can tell another wave that all lanes have come this far.
const char *observationBy(const Instruction &instruction) {
  if (const std::optional<Primitive> primitive = primitiveOf(&instruction))
    return observationBy(*primitive, instruction);
  if (instruction.isVolatile()) return "a volatile access";
  if (isa<FenceInst>(instruction)) return isBarrierFence(instruction) ? nullptr : "a fence";
  const auto *update = dyn_cast<AtomicRMWInst>(&instruction);
  const bool isPlainUpdate = update && update->getOrdering() == AtomicOrdering::Monotonic;
  return instruction.isAtomic() && !isPlainUpdate ? "an atomic that may signal" : nullptr;
}

bool hasEffect(const Instruction &instruction) {
  if (const std::optional<Primitive> primitive = primitiveOf(&instruction)) return primitive == Primitive::Barrier;
  const auto *store = dyn_cast<StoreInst>(&instruction);
  if (store && isa<AllocaInst>(getUnderlyingObject(store->getPointerOperand(), 0))) return false;
  return instruction.mayWriteToMemory() && !instruction.isLifetimeStartOrEnd();
}

} // namespace

const Instruction *findDividedBarrier(Module &module, const ControlPlan &plan) {
  const BlockSet working = blocksLeadingTo(kernelOf(module), hasEffect);
  for (const CallInst *barrier : callsOf(module, Primitive::Barrier))
    if (any_of(plan.stepOf(barrier->getParent()).waiting,
               [&](const BasicBlock *each) { return working.contains(each); }))
      return barrier;
  return nullptr;
}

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

LaneObservation findObservedLanes(Module &module, BlockShape block, unsigned waveSize) {
  const bool promisesLockstep = !kernelOf(module).hasFnAttribute(openMpAttribute);
  for (const Instruction *instruction : allOf(module))
    if (const char *how = observationBy(*instruction); how && (promisesLockstep || primitiveOf(instruction)))
      return {how, {instruction}, {}};
  // Last, as most shuffles use it too, and they are what the user wrote.
  for (const CallInst *call : callsOf(module, Primitive::LaneId)) return {"the lane id", {call}, {}};

  if (block == BlockShape{1, 1, 1}) return {};
  ControlPlan plan(kernelOf(module));
  const ShapeAnalysis shapes(kernelOf(module), block, waveSize, plan);
  if (const Instruction *barrier = findDividedBarrier(module, plan))
    return {"a barrier that only some lanes reach", {barrier}, {}};
  if (!promisesLockstep) return {};
  Exchanges exchanges = findExchanges(module, plan, shapes, block, waveSize);
  if (exchanges.accesses[0])
    return {"an exchange through memory with no barrier", {exchanges.accesses[0], exchanges.accesses[1]}, {}};
  return {nullptr, {}, std::move(exchanges.assumptions)};
}

void print(const LaneObservation &observation, raw_ostream &out) {
  out << (observation.how ? observation.how : "lanes are not observed") << '\n';
  for (const Instruction *place : observation.places) out << *place << '\n';
  for (const independence::Condition &condition : observation.assumptions.conditions) {
    out << "the launch tests ";
    if (condition.shortcut != independence::Condition::None) {
      out << "the pointer at " << condition.firstPointer << " against ";
      if (condition.secondPointer == independence::Condition::variables)
        out << "the variables";
      else
        out << "the one at " << condition.secondPointer;
      out << ", or else ";
    }
    out << condition.pairs.size() << " pairs of addresses\n";
  }
}

} // namespace hiptide
