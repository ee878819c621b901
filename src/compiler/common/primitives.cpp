#include "compiler/common/primitives.hpp"

#include "compiler/common/errors.hpp"

using namespace llvm;

namespace hiptide {
namespace {

enum class Behaviour : uint8_t {
  LaunchFact,
  Pure,
  Convergent,   ///< Depends on which lanes run it together, and touches no memory of the program.
  Synchronizes, ///< Convergent, and any memory may change.
};

struct Entry {
  Primitive primitive;
  StringLiteral name;
  StringLiteral signature; ///< The result, then the parameters: void, bool, int, long, float or pointer.
  Behaviour behaviour;
};

constexpr StringLiteral prefix = "__hiptide_";
constexpr Entry table[] = {
    {Primitive::ThreadId, "thread_id", "ii", Behaviour::Pure},
    {Primitive::BlockId, "block_id", "ii", Behaviour::LaunchFact},
    {Primitive::BlockSize, "block_size", "ii", Behaviour::LaunchFact},
    {Primitive::GridSize, "grid_size", "ii", Behaviour::LaunchFact},
    {Primitive::DynamicLdsBytes, "dynamic_lds_bytes", "i", Behaviour::LaunchFact},
    {Primitive::GridState, "grid_state", "p", Behaviour::LaunchFact},
    {Primitive::WaveSize, "wave_size", "i", Behaviour::LaunchFact},
    {Primitive::LaneId, "lane_id", "i", Behaviour::Pure},
    {Primitive::Ballot, "ballot", "lb", Behaviour::Convergent},
    {Primitive::Permute, "permute", "iii", Behaviour::Convergent},
    {Primitive::ReadFirstLane, "read_first_lane", "ii", Behaviour::Convergent},
    {Primitive::WaveBarrier, "wave_barrier", "v", Behaviour::Synchronizes},
    {Primitive::Barrier, "barrier", "v", Behaviour::Synchronizes},
    {Primitive::IsShared, "is_shared", "bp", Behaviour::Pure},
    {Primitive::IsPrivate, "is_private", "bp", Behaviour::Pure},
    {Primitive::SignedDot4, "signed_dot4", "iiii", Behaviour::Pure},
    {Primitive::UnsignedDot4, "unsigned_dot4", "iiii", Behaviour::Pure},
    {Primitive::HostCall, "host_call", "lilll", Behaviour::Synchronizes},
    {Primitive::NoteShuffle, "note_shuffle", "vi", Behaviour::Convergent},
    {Primitive::NoteSyncMask, "note_sync_mask", "vl", Behaviour::Convergent},
    {Primitive::Lockstep, "lockstep", "v", Behaviour::Convergent},
    {Primitive::Statement, "statement", "vpi", Behaviour::Synchronizes},
    {Primitive::Variable, "variable", "vp", Behaviour::Synchronizes},
    {Primitive::RsqrtEstimate, "rsqrt_estimate", "ff", Behaviour::Pure},
    {Primitive::SetMask, "set_mask", "vb", Behaviour::Convergent},
    {Primitive::AnyLane, "any_lane", "bb", Behaviour::Convergent},
    {Primitive::AllActiveLanes, "all_active_lanes", "bb", Behaviour::Convergent},
    {Primitive::FirstLane, "first_lane", "ll", Behaviour::Convergent},
    {Primitive::CallMask, "call_mask", "b", Behaviour::Convergent},
    {Primitive::Yield, "yield", "v", Behaviour::Synchronizes},
    {Primitive::WaveIndex, "wave_index", "i", Behaviour::LaunchFact},
    {Primitive::WaveFrame, "wave_frame", "p", Behaviour::LaunchFact},
    {Primitive::LdsBase, "lds_base", "p", Behaviour::LaunchFact},
    {Primitive::VariableTable, "variable_table", "p", Behaviour::LaunchFact},
    {Primitive::WaveContext, "wave_context", "p", Behaviour::LaunchFact},
    {Primitive::Check, "check", "viiiippl", Behaviour::Synchronizes},
    {Primitive::CheckFrame, "check_frame", "p", Behaviour::LaunchFact},
};

const Entry &entryOf(Primitive primitive) {
  const Entry &entry = table[static_cast<size_t>(primitive)];
  assert(entry.primitive == primitive && "the table follows the enumeration");
  return entry;
}

const Entry *entryOf(const Function &function) {
  StringRef name = function.getName();
  if (!name.consume_front(prefix)) return nullptr;
  const Entry *entry = find_if(table, [&](const Entry &candidate) { return candidate.name == name; });
  return entry == std::end(table) ? nullptr : entry;
}

Type *typeOf(char letter, LLVMContext &context) {
  switch (letter) {
  case 'b': return Type::getInt1Ty(context);
  case 'i': return Type::getInt32Ty(context);
  case 'l': return Type::getInt64Ty(context);
  case 'f': return Type::getFloatTy(context);
  case 'p': return PointerType::getUnqual(context);
  default: return Type::getVoidTy(context);
  }
}

void describe(Function &function, Behaviour behaviour) {
  function.setAttributes({});
  function.setVisibility(GlobalValue::DefaultVisibility);
  function.setDoesNotThrow();
  if (behaviour == Behaviour::LaunchFact || behaviour == Behaviour::Pure) {
    function.setDoesNotAccessMemory();
    function.setSpeculatable();
  } else {
    function.setConvergent();
    function.addFnAttr(Attribute::NoMerge);
    if (behaviour == Behaviour::Convergent) function.setOnlyAccessesInaccessibleMemory();
  }
  if (behaviour != Behaviour::Synchronizes) function.setWillReturn();
}

} // namespace

std::optional<Primitive> primitiveOf(const Value *call) {
  const auto *instruction = dyn_cast<CallInst>(call);
  const Function *callee = instruction ? instruction->getCalledFunction() : nullptr;
  const Entry *entry = callee ? entryOf(*callee) : nullptr;
  return entry ? std::optional(entry->primitive) : std::nullopt;
}

bool isPrimitive(const Function &function) { return entryOf(function) != nullptr; }

bool isLaunchFact(Primitive primitive) { return entryOf(primitive).behaviour == Behaviour::LaunchFact; }

void describePrimitives(Module &module) {
  for (Function &function : module) {
    const Entry *entry = entryOf(function);
    if (!entry) continue;
    describe(function, entry->behaviour);
    // Clang marks each call convergent, and its `noundef` would be untrue of inactive lanes.
    for (User *user : function.users())
      if (auto *call = dyn_cast<CallInst>(user)) call->setAttributes({});
  }
}

CallInst *createPrimitive(IRBuilderBase &builder, Primitive primitive, ArrayRef<Value *> arguments) {
  const Entry &entry = entryOf(primitive);
  Module &module = *builder.GetInsertBlock()->getModule();
  const std::string name = (prefix + entry.name).str();
  Function *function = module.getFunction(name);
  if (!function) {
    SmallVector<Type *> types;
    for (const char letter : entry.signature) types.push_back(typeOf(letter, module.getContext()));
    auto *type = FunctionType::get(types.front(), ArrayRef(types).drop_front(), false);
    function = Function::Create(type, GlobalValue::ExternalLinkage, name, module);
    describe(*function, entry.behaviour);
  }
  return builder.CreateCall(function, arguments);
}

SmallVector<CallInst *> callsOf(Module &module, Primitive primitive) {
  SmallVector<CallInst *> calls;
  if (Function *function = module.getFunction((prefix + entryOf(primitive).name).str()))
    for (User *user : function->users()) calls.push_back(cast<CallInst>(user));
  return calls;
}

void replacePrimitive(Module &module, Primitive primitive, function_ref<Value *(IRBuilderBase &, CallInst &)> make) {
  for (CallInst *call : callsOf(module, primitive)) {
    IRBuilder<> builder(call);
    Value *replacement = make(builder, *call);
    if (replacement == call) continue;
    if (replacement) call->replaceAllUsesWith(replacement);
    call->eraseFromParent();
  }
}

Value *expandDot4(IRBuilderBase &builder, Primitive primitive, ArrayRef<Value *> operands) {
  Value *sum = operands[2];
  for (const unsigned shift : {0, 8, 16, 24}) {
    const auto byteOf = [&](Value *word) {
      Value *byte = builder.CreateTrunc(builder.CreateLShr(word, shift), word->getType()->getWithNewBitWidth(8));
      return builder.CreateIntCast(byte, word->getType(), primitive == Primitive::SignedDot4);
    };
    Value *lhs = byteOf(operands[0]);
    sum = builder.CreateAdd(builder.CreateMul(lhs, byteOf(operands[1])), sum);
  }
  return sum;
}

unsigned axisOf(const CallInst &call) {
  const auto *axis = dyn_cast<ConstantInt>(call.getArgOperand(0));
  if (!axis || axis->getZExtValue() > 2)
    refuse(call, "the axis of " + call.getCalledFunction()->getName() + " is not 0, 1 or 2");
  return axis->getZExtValue();
}

} // namespace hiptide
