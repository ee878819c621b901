// What a call of the runtime means depends on where it runs: a parallel region in sequential code gets the team's
// threads, and any other only the thread that meets it. So all that leads to the runtime is inlined from the top down,
// one level in each round, and each call is rewritten once its place is known.
//
// A function that is recursive, or is called through a pointer, stays. It finds its caller's `Thread` through LDS.
#include "code_object/architecture.hpp"
#include "compiler/base/errors.hpp"
#include "compiler/base/llvm_passes.hpp"
#include "compiler/frontend/openmp/passes.hpp"
#include "compiler/frontend/openmp/regions.hpp"
#include "compiler/ir/source_lines.hpp"
#include "device_library/openmp/contract.hpp"

using namespace llvm;

namespace hiptide::openmp {
namespace {

constexpr StringLiteral threadQuestion = "__hiptide_omp_thread";

bool callsRuntime(const Instruction &instruction) {
  const StringRef name = calleeNameOf(instruction);
  return name.starts_with("__kmpc_") || name.starts_with("__hiptide_omp_");
}

bool asksForThread(const Instruction &instruction) { return calleeNameOf(instruction) == threadQuestion; }

AllocaInst *createBytes(Function &function, uint64_t bytes) {
  IRBuilder<> builder(&*function.getEntryBlock().begin());
  AllocaInst *variable = builder.CreateAlloca(ArrayType::get(builder.getInt8Ty(), bytes));
  variable->setAlignment(Align(16));
  return variable;
}

Value *asGeneric(IRBuilderBase &builder, Value *pointer) {
  return builder.CreateAddrSpaceCast(pointer, builder.getPtrTy());
}

/// Rewrites the calls that a library cannot define.
class Rewriter {
public:
  Rewriter(CallInst &call, bool isSequential) : call(call), builder(&call), isSequential(isSequential) {}

  bool run() {
    const StringRef name = calleeNameOf(call);
    if (name == "__kmpc_parallel_60")
      runRegion();
    else if (name == "__kmpc_alloc_shared")
      allocateVariable();
    else if (name == "__kmpc_free_shared")
      freeVariable();
    else if (name == "__kmpc_omp_task_alloc")
      makeTask();
    else
      return false;
    call.eraseFromParent();
    return true;
  }

private:
  Value *createVariable(Value *bytes) {
    AllocaInst *variable = createBytes(*call.getFunction(), cast<ConstantInt>(bytes)->getZExtValue());
    if (isSequential) markVariable(*variable, Mark::TeamVariable);
    return asGeneric(builder, variable);
  }

  void allocateVariable() {
    Value *bytes = call.getArgOperand(0);
    call.replaceAllUsesWith(isa<ConstantInt>(bytes) ? createVariable(bytes)
                                                    : callRuntime(builder, "__hiptide_omp_allocate", bytes));
  }

  void freeVariable() {
    if (!isa<ConstantInt>(call.getArgOperand(1))) callRuntime(builder, "__hiptide_omp_release", call.getArgOperand(0));
  }

  void makeTask() {
    enum : uint8_t { Flags = 2, TaskBytes, SharedBytes, Entry };
    if (!isa<ConstantInt>(call.getArgOperand(TaskBytes)) || !isa<ConstantInt>(call.getArgOperand(SharedBytes)))
      refuse(call, "a task whose variables have no constant size is not supported in a target region");
    Value *task = createVariable(call.getArgOperand(TaskBytes));
    callRuntime(
        builder, "__hiptide_omp_make_task",
        {task, createVariable(call.getArgOperand(SharedBytes)), call.getArgOperand(Flags), call.getArgOperand(Entry)});
    call.replaceAllUsesWith(task);
  }

  /// The body takes two pointers to thread numbers that mean nothing here, and then words from an array.
  void callBody(Function &body, Value *words) {
    Value *number = asGeneric(builder, createBytes(*call.getFunction(), sizeof(int32_t)));
    builder.CreateStore(builder.getInt32(0), number);
    SmallVector<Value *> arguments;
    for (Argument &parameter : body.args()) {
      parameter.removeAttr(Attribute::NoAlias);
      Value *word = number;
      if (parameter.getArgNo() >= 2)
        word = builder.CreateLoad(builder.getPtrTy(),
                                  builder.CreateConstGEP1_32(builder.getPtrTy(), words, parameter.getArgNo() - 2));
      arguments.push_back(builder.CreatePointerCast(word, parameter.getType()));
    }
    builder.CreateCall(&body, arguments);
  }

  void runRegion() {
    enum : uint8_t { Condition = 2, Threads, Body = 5, Words = 7 };
    Value *outer = createBytes(*call.getFunction(), regionBytes);
    if (isSequential) createMark(builder, Mark::RegionBegins);
    Value *takesPart = callRuntime(builder, isSequential ? "__hiptide_omp_fork" : "__hiptide_omp_fork_alone",
                                   {outer, call.getArgOperand(Condition), call.getArgOperand(Threads)});
    builder.SetInsertPoint(SplitBlockAndInsertIfThen(takesPart, call.getIterator(), false));
    callBody(*cast<Function>(call.getArgOperand(Body)->stripPointerCasts()), call.getArgOperand(Words));
    builder.SetInsertPoint(&call);
    callRuntime(builder, isSequential ? "__hiptide_omp_join" : "__hiptide_omp_join_alone", outer);
    if (isSequential) createMark(builder, Mark::RegionEnds);
  }

  CallInst &call;
  IRBuilder<> builder;
  bool isSequential;
};

class Inliner {
public:
  explicit Inliner(Module &module) : module(module), kernels(entryPointsOf(module)) {}

  void run() {
    for (Instruction *instruction : allOf(module))
      if (instruction->isLifetimeStartOrEnd()) instruction->eraseFromParent();
    chooseFunctions();
    if (isUnoptimized(module) && !module.getModuleFlag(linesAreForToolsFlag)) markDebuggedVariables();
    for (Function *kernel : kernels)
      if (hasTeams(*kernel))
        for (AllocaInst *variable : allOf<AllocaInst>(*kernel))
          if (variable->isStaticAlloca()) markVariable(*variable, Mark::TeamVariable);
    // Once variables are values, a function that the runtime was handed is called directly.
    do promoteVariables();
    while (count_if(kernels, [&](Function *kernel) { return inlineAll(*kernel); }) > 0);
    for (Function *function : definedFunctions(module))
      for (CallInst *call : allOf<CallInst>(*function)) Rewriter(*call, false).run();
    placeThreads();
    do promoteVariables();
    while (count_if(kernels, releaseVariables) > 0);
  }

private:
  static bool releaseVariables(Function *kernel) { return hasTeams(*kernel) && releaseUnsharedVariables(*kernel); }

  void promoteVariables() { runLlvmPasses(module, "function(sroa,instsimplify,sccp,adce)"); }

  void chooseFunctions() {
    inlined = functionsReaching(module, callsRuntime);
    for (CallInst *call : allOf<CallInst>(module)) {
      if (!callsRuntime(*call)) continue;
      for (Value *operand : call->operand_values())
        if (auto *function = dyn_cast<Function>(operand->stripPointerCasts())) inlined.insert(function);
    }
    for (Function *function : definedFunctions(module))
      if (function->hasFnAttribute(Attribute::AlwaysInline)) inlined.insert(function);
    // A region's body is no callee until its call is rewritten, so any cycle of references counts.
    for (Function *function : to_vector(inlined))
      if (function->isDeclaration() || refersToItself(*function)) inlined.erase(function);
  }

  static bool refersToItself(Function &function) {
    const SmallVector<GlobalValue *> reached = globalsReachedFrom(function);
    return any_of(function.users(), [&](const User *user) {
      return isa<Instruction>(user) && is_contained(reached, cast<Instruction>(user)->getFunction());
    });
  }

  void markDebuggedVariables() {
    for (AllocaInst *variable : allOf<AllocaInst>(module))
      if (variable->isStaticAlloca() && !findDVRDeclares(variable).empty())
        markVariable(*variable, Mark::DebuggedVariable);
  }

  bool inlineAll(Function &kernel) {
    bool hasChanged = false;
    while (inlineOneLevel(kernel)) hasChanged = true;
    return releaseVariables(&kernel) || hasChanged;
  }

  bool inlineOneLevel(Function &kernel) {
    const BlockSet regions = findRegions(kernel);
    SmallVector<std::pair<CallInst *, bool>> calls;
    for (CallInst *call : allOf<CallInst>(kernel))
      calls.emplace_back(call, hasTeams(kernel) && !regions.contains(call->getParent()));
    bool hasChanged = false;
    for (const auto [call, isSequential] : calls) {
      if (isSequential && isMark(*call, Mark::DebuggedVariable)) {
        call->eraseFromParent();
      } else if (inlined.contains(call->getCalledFunction())) {
        inlineCallAt(*call, isSequential);
        hasChanged = true;
      } else {
        hasChanged |= Rewriter(*call, isSequential).run();
      }
    }
    return hasChanged;
  }

  static void inlineCallAt(CallInst &call, bool isSequential) {
    InlineFunctionInfo result;
    if (const InlineResult outcome = InlineFunction(call, result, false, nullptr, false); !outcome.isSuccess())
      refuse(call, Twine("a function that uses OpenMP cannot be inlined: ") + outcome.getFailureReason());
    if (isSequential)
      for (AllocaInst *variable : result.StaticAllocas) markVariable(*variable, Mark::TeamVariable);
  }

  /// Answers each question for the `Thread`.
  void placeThreads() {
    // The later passes call these two.
    for (const char *name : {"__hiptide_omp_allocate", "__hiptide_omp_release"})
      module.getFunction(name)->setLinkage(GlobalValue::ExternalLinkage);
    runLlvmPasses(module, "globaldce");
    FunctionSet askers = functionsReaching(module, asksForThread);
    const bool pointersMayAsk = any_of(askers, [](const Function *each) { return each->hasAddressTaken(); });
    const auto mayAskThroughPointer = [&](const Instruction &each) {
      return pointersMayAsk && isa<CallInst>(each) && cast<CallInst>(each).isIndirectCall();
    };
    askers.insert_range(functionsReaching(module, mayAskThroughPointer));
    for (Function *kernel : kernels) {
      AllocaInst *thread = createBytes(*kernel, threadBytes);
      for (CallInst *call : allOf<CallInst>(*kernel)) {
        IRBuilder<> builder(call);
        if (asksForThread(*call))
          replaceAndErase(*call, asGeneric(builder, thread));
        else if (mayAskThroughPointer(*call) || askers.contains(call->getCalledFunction()))
          lendThread(builder, *thread);
      }
    }
    for (CallInst *call : allOf<CallInst>(module)) {
      IRBuilder<> builder(call);
      if (asksForThread(*call)) replaceAndErase(*call, builder.CreateLoad(builder.getPtrTy(), createSlot(builder)));
    }
  }

  /// The callee gets a copy, so that the kernel's own record stays out of memory.
  void lendThread(IRBuilderBase &builder, AllocaInst &thread) {
    Value *copy = asGeneric(builder, createBytes(*thread.getFunction(), threadBytes));
    builder.CreateMemCpy(copy, thread.getAlign(), &thread, thread.getAlign(), threadBytes);
    builder.CreateStore(copy, createSlot(builder));
  }

  Value *createSlot(IRBuilderBase &builder) {
    if (!lentThreads)
      lentThreads = createLds(module, ArrayType::get(builder.getPtrTy(), maxThreadsPerBlock), "openmp.threads");
    return builder.CreateGEP(builder.getPtrTy(), lentThreads, createThreadNumber(builder));
  }

  Module &module;
  SmallVector<Function *> kernels;
  FunctionSet inlined;
  GlobalVariable *lentThreads = nullptr;
};

} // namespace

void inlineRuntime(Module &module) {
  Inliner(module).run();
  for (Function *function : definedFunctions(module))
    for (CallInst *mark : marksIn(*function, Mark::DebuggedVariable)) mark->eraseFromParent();
}

} // namespace hiptide::openmp
