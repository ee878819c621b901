// The whole compiler, as lists of steps.
#include "compiler/pipeline.hpp"

#include "compiler/check/check.hpp"
#include "compiler/common/errors.hpp"
#include "compiler/common/llvm_passes.hpp"
#include "compiler/common/memory_layout.hpp"
#include "compiler/common/source_lines.hpp"
#include "compiler/common/wave_module.hpp"
#include "compiler/cpu/broadcasts.hpp"
#include "compiler/cpu/check_foreign_accesses.hpp"
#include "compiler/cpu/cpu.hpp"
#include "compiler/debug/debug.hpp"
#include "compiler/lower/lower.hpp"
#include "compiler/nvidia/nvidia.hpp"
#include "compiler/steps.hpp"
#include "compiler/wave/linearize.hpp"

#include <llvm/Bitcode/BitcodeWriter.h>
#include <llvm/Demangle/Demangle.h>
#include <llvm/IR/DebugInfo.h>
#include <llvm/Transforms/Utils/Cloning.h>

using namespace llvm;

namespace hiptide {
namespace {

struct KernelFacts {
  bool polls = false;
  const char *howLanesAreObserved = nullptr;
};

std::function<void()> onlyIf(bool condition, std::function<void()> work) {
  return condition ? std::move(work) : [] {};
}

std::string toBitcode(const Module &module) {
  std::string bitcode;
  raw_string_ostream out(bitcode);
  WriteBitcodeToFile(module, out);
  return bitcode;
}

/// Variables in memory hide where pointers come from, so a kernel that has them is judged by a copy that has not.
const char *howLanesAreObservedWithoutStatements(Module &module) {
  if (!debug::hasStatements(module)) return howLanesAreObserved(module);
  const std::unique_ptr<Module> plain = CloneModule(module);
  debug::forgetStatements(*plain);
  simplifyWaveIr(*plain);
  return howLanesAreObserved(*plain);
}

/// What every back end starts with: the best scalar code for one lane of this launch.
std::vector<Step> scalarSteps(Module &module, const CompileOptions &options, KernelFacts &facts) {
  return {
      {"instrument", [&] { check::instrument(module, options.check); }},
      {"drop-lines", onlyIf(module.getModuleFlag(linesAreForToolsFlag) && options.output != Output::Remarks,
                            [&] { StripDebugInfo(module); })},
      {"specialize", [&] { specializeToBlock(module, options.block); }},
      {"link-math", [&] { linkMath(module, options.target.starts_with("sm_") ? "__hiptide_nvidia_" : ""); }},
      // Loops over the block's extent can now be unrolled, and the math inlined.
      {"simplify", [&] { simplifyWaveIr(module); }},
      {"finish-checks",
       onlyIf(checksAccesses(options.check), [&] { checkSupport(module), check::excuseUnusedShuffles(module); })},
      {"find-polling", [&] { prepareControlFlow(module), facts.polls = yieldInPollingLoops(module); }},
      {"inline-barriers", [&] { inlineBarriers(module), runLlvmPasses(module, "globaldce"); }},
      {"find-observed-lanes",
       [&] {
         facts.howLanesAreObserved = options.wholeWaves || options.check != CheckMode::None
                                         ? "the option for whole waves"
                                         : howLanesAreObservedWithoutStatements(module);
       }},
  };
}

/// The steps that depend on the layout, up to the point where its cost can be judged.
std::vector<Step> layoutSteps(Module &module, const cpu::LaneLayout &layout, unsigned waveSize) {
  return {
      {"assign-work-items", [&, waveSize] { cpu::assignWorkItems(module, layout, waveSize); }},
      {"share-private-memory", [&] { cpu::sharePrivateMemory(module, layout.lanes); }},
      {"clean-up", [&] { runLlvmPasses(module, "function(early-cse,adce)"); }},
      // Merging equal values after this would lose the no-wrap flags that widen-indices needs.
      {"version", [&] { cpu::versionForCoherence(module, layout.lanes); }},
      {"prepare", [&] { prepareControlFlow(module); }},
  };
}

cpu::LaneLayout chooseLayout(Module &module, const cpu::Target &target, const CompileOptions &options,
                             const KernelFacts &facts) {
  if (facts.howLanesAreObserved) return cpu::chooseLaneLayout(module, target, options.block, options.waveSize);
  if (debug::hasStatements(module)) return {.block = options.block, .rowPitch = options.block[0]};
  const cpu::LaneLayout layout = cpu::chooseLaneLayout(module, target, options.block, std::nullopt);
  const std::unique_ptr<Module> trial = CloneModule(module);
  for (const Step &step : layoutSteps(*trial, layout, options.waveSize)) step.run();
  return cpu::narrowByCost(*trial, layout, target);
}

void remarkOnLayout(Module &module, const cpu::LaneLayout &layout, const KernelFacts &facts) {
  const std::string width = (Twine(layout.lanes) + " lanes at a time, in vectors of " + Twine(layout.chunk)).str();
  if (facts.howLanesAreObserved)
    remark(kernelOf(module), "width: " + width + ", in lockstep because of " + facts.howLanesAreObserved);
  else
    remark(kernelOf(module), "width: " + (layout.lanes == 1 ? "1 lane at a time, as vectors would not pay" : width));
}

std::string compileForCpu(Module &module, StringRef processor, const CompileOptions &options,
                          const Inspection &inspection) {
  const cpu::Target target(processor);
  KernelFacts facts;
  cpu::LaneLayout layout;
  cpu::BlockMemory memory;
  debug::Locals locals;
  // Instruction combining would join again what these take apart, so there is none until the end.
  const std::vector<Step> lowering = {
      {"gather-locals", [&] { locals = debug::gatherLocals(module); }},
      {"check-foreign-accesses", [&] { cpu::checkForeignAccesses(module, options.foreignPointers); }},
      {"protect-broadcasts", onlyIf(options.check == CheckMode::None, [&] { cpu::protectBroadcasts(module); })},
      {"place-variables",
       [&] { memory.staticLdsBytes = cpu::placeLds(module, options.check), loadVariablesFromTable(module); }},
      {"expand-copies", [&] { dropHints(module), expandMemoryIntrinsics(module); }},
      {"scalarize", [&] { scalarize(module); }},
      // Programs build a word from its bytes or halves where it may be unaligned, and each part would be a gather.
      {"join-accesses",
       onlyIf(options.check == CheckMode::None && !isUnoptimized(module),
              [&] { runLlvmPasses(module, "function(aggressive-instcombine,dce)", &target.machine()); })},
      {"expand-operations", [&] { cpu::expandOperations(module); }},
      {"lower-memory-order", [&] { cpu::lowerMemoryOrder(module); }},
      {"prefetch", [&] { cpu::prefetchGridStrides(module); }},
      {"choose-layout",
       [&] { layout = chooseLayout(module, target, options, facts), remarkOnLayout(module, layout, facts); }},
  };
  const std::vector<Step> vectorizing = {
      {"widen-indices", [&] { cpu::widenIndices(module, layout.counts()); }},
      {"linearize", [&] { linearize(module, layout.counts()), runLlvmPasses(module, "function(instsimplify,dce)"); }},
      {"widen", [&] { cpu::widen(module, layout, target), runLlvmPasses(module, "function(adce)"); }},
      {"split-at-barriers", [&] { memory.frameBytes = cpu::splitAtBarriers(module); }},
      {"build-launch-loop", [&] { cpu::buildLaunchLoop(module, layout, memory, facts.polls, options.check); }},
      {"optimize", [&] { cpu::optimizeWaveCode(module, layout, target); }},
      {"describe-locals", [&] { debug::describeLocals(module, locals, layout.lanes > 1); }},
  };
  std::vector<Step> steps = scalarSteps(module, options, facts);
  for (const std::vector<Step> &more : {lowering, layoutSteps(module, layout, options.waveSize), vectorizing})
    append_range(steps, more);
  return runSteps(module, inspection, steps, [&] {
    if (options.output == Output::Remarks) return printRemarks(module);
    return options.output == Output::Assembly ? cpu::emitAssembly(module, target)
                                              : cpu::emitSharedObject(module, target);
  });
}

/// From scalar code to the point where an entry point's form is settled.
std::vector<Step> formSteps(Module &module, TargetMachine &machine, nvidia::Form &form) {
  return {
      {"assign-work-items",
       [&] {
         const cpu::LaneLayout layout{
             .block = form.block, .lanes = std::max(form.lanes, 1U), .rowPitch = form.block[0]};
         cpu::assignWorkItems(module, layout, layout.lanes);
       }},
      {"expand-copies", [&] { dropHints(module), nvidia::expandAlignedCopies(module); }},
      {"scalarize", [&] { form.lanes ? expandMemoryIntrinsics(module), scalarize(module) : void(); }},
      {"adopt", [&] { nvidia::adopt(module, machine); }},
  };
}

std::vector<Step> entryPointSteps(Module &module, TargetMachine &machine, nvidia::Form &form, const std::string &name) {
  const auto run = [&](StringRef passes) { runLlvmPasses(module, passes, &machine); };
  const auto inLockstep = [&](auto step) { return [&, step] { form.lanes ? step() : void(); }; };
  return {
      {"version",
       [&] {
         if (!form.isWide()) return;
         nvidia::assumeWideLaunch(module, form);
         cpu::versionForCoherence(module, form.lanes);
       }},
      {"assign-address-spaces",
       [&, run] { nvidia::assignAddressSpaces(module), run("function(infer-address-spaces)"); }},
      {"lower-memory-order", [&] { nvidia::lowerMemoryOrder(module); }},
      {"add-steady-loops", inLockstep([&, run] {
         run("function(early-cse,adce)"), nvidia::markPrivateAddresses(module), prepareControlFlow(module);
         for (Function *function : nvidia::warpFunctions(module)) nvidia::addSteadyLoops(*function, form.lanes);
       })},
      {"linearize", inLockstep([&, run] {
         run("function(dce)"), prepareControlFlow(module);
         for (Function *function : nvidia::warpFunctions(module)) linearize(*function, nvidia::countsFor(form.lanes));
         run("function(instsimplify,dce)");
       })},
      {"order-accesses", inLockstep([&] { form.isWide() ? void() : nvidia::orderAccesses(module); })},
      {"map-waves-to-warps", inLockstep([&] { nvidia::mapWavesToWarps(module, form.lanes); })},
      {"build-entry-point", [&] { nvidia::buildEntryPoint(module, form); }},
      {"lower-primitives", [&] { nvidia::lowerPrimitives(module, form, name); }},
      {"optimize", [&] { nvidia::optimize(module, machine); }},
      {"legalize", [&] { nvidia::legalize(module), nvidia::allowOverlap(module, machine, form); }},
      {"place-lds", [&] { form.staticLdsBytes = nvidia::placeLds(module); }},
  };
}

/// Gives null if the kernel is better left as it is.
std::unique_ptr<Module> buildWideEntryPoint(Module &scalar, TargetMachine &machine, nvidia::Form &form, bool always) {
  if (!nvidia::proposeWideForm(scalar, form, always)) return nullptr;
  const std::string name = demangle(kernelOf(scalar).getName());
  std::unique_ptr<Module> module = CloneModule(scalar);
  for (const Step &step : formSteps(*module, machine, form)) step.run();
  runLlvmPasses(*module, "function(early-cse,adce)"), prepareControlFlow(*module);
  if (!nvidia::suitsWideForm(*module, form, always)) return nullptr;
  for (const Step &step : entryPointSteps(*module, machine, form, name)) step.run();
  return module;
}

std::string compileForNvidia(Module &module, const CompileOptions &options, const Inspection &inspection) {
  StringRef target = options.target;
  const bool alwaysWide = target.consume_back(nvidia::alwaysWideSuffix);
  const std::unique_ptr<TargetMachine> machine = nvidia::createMachine(target);
  const std::string name = demangle(kernelOf(module).getName());
  KernelFacts facts;
  nvidia::Form general{.block = options.block};
  nvidia::Form wide = general;
  std::unique_ptr<Module> wideModule;
  std::vector<Step> steps = scalarSteps(module, options, facts);
  steps.push_back({"adapt-printf", [&] { nvidia::adaptPrintfFormats(module); }});
  steps.push_back({"fuse-multiply-adds", [&] { nvidia::fuseMultiplyAdds(module); }});
  steps.push_back({"choose-forms", [&] {
                     if (facts.howLanesAreObserved) general.lanes = options.waveSize;
                     // NVIDIA's assembler counts on threads to return together from a recursion, and they may not.
                     else if (nvidia::recurses(module))
                       general.lanes = nvidia::threadsPerWarp;
                     else
                       wideModule = buildWideEntryPoint(module, *machine, wide, alwaysWide);
                   }});
  append_range(steps, formSteps(module, *machine, general));
  append_range(steps, entryPointSteps(module, *machine, general, name));
  nvidia::KernelTraits traits;
  steps.push_back({"join-entry-points", [&] {
                     traits = {.waveSize = general.lanes, .staticLdsBytes = general.staticLdsBytes};
                     if (!wideModule) return;
                     traits.wide = wide.wide;
                     traits.staticLdsBytes = std::max(general.staticLdsBytes, wide.staticLdsBytes);
                     nvidia::addEntryPoint(module, std::move(wideModule));
                   }});
  return runSteps(module, inspection, steps, [&] { return nvidia::emitPtx(module, *machine, traits); });
}

} // namespace

std::string lower(Module &module, const LowerOptions &options, const Inspection &inspection) {
  const std::optional<Architecture> architecture = Architecture::parse(options.targetId);
  if (!architecture) throw Refusal("'" + options.targetId + "' is not a gfx9 to gfx12 target");
  if (!options.optimizes) module.addModuleFlag(Module::Override, unoptimizedFlag, 1);
  if (!options.isForDebugger) module.addModuleFlag(Module::Override, linesAreForToolsFlag, 1);
  std::string sourceIr;
  const bool showsVariables = options.isForDebugger && !options.optimizes;
  CodeObject object;
  object.targetId = options.targetId;
  const Step steps[] = {
      {"hide-library-lines", [&] { hideLibraryLines(module); }},
      {"keep-only-lines", onlyIf(!showsVariables, [&] { stripNonLineTableDebugInfo(module); })},
      {"pack-arguments", [&] { object.kernels = packKernelArguments(module); }},
      {"lower-builtins", [&] { lowerBuiltins(module, architecture->waveSize()); }},
      {"leave-amdgcn", [&] { leaveAmdgcn(module), runLlvmPasses(module, "globaldce"); }},
      // It makes the source IR much smaller, and loses nothing that the checker needs.
      {"promote-scalars", onlyIf(!showsVariables, [&] { runLlvmPasses(module, "function(mem2reg)"); })},
      {"keep-source", [&] { sourceIr = toBitcode(module), check::dropNotes(module); }},
      {"mark-statements", onlyIf(showsVariables, [&] { debug::markStatements(module); })},
      {"define-arithmetic", [&] { defineAmdArithmetic(module); }},
      {"mark-lockstep", [&] { markLockstep(module); }},
      {"simplify", [&] { simplifyWaveIr(module); }},
      // Only now, as simplification makes many indirect calls direct, and removes much that is unsupported.
      {"number-functions", [&] { numberFunctionPointers(module), runLlvmPasses(module, "globaldce"); }},
      {"check-support", [&] { checkSupport(module); }},
      {"extract-variables", [&] { object.variables = extractVariables(module); }},
      {"measure-kernels", [&] { measureKernels(module, object.kernels); }},
  };
  return runSteps(module, inspection, steps, [&] {
    const std::string bitcode = toBitcode(module);
    object.waveIr = bitcode;
    object.sourceIr = sourceIr;
    return writeCodeObject(object);
  });
}

std::string lowerForChecking(Module &module, const CodeObject &original, const Inspection &inspection) {
  CodeObject object = original;
  const Step steps[] = {
      {"keep-only-lines", [&] { stripNonLineTableDebugInfo(module); }},
      {"define-arithmetic", [&] { defineAmdArithmetic(module); }},
      {"mark-lockstep", [&] { markLockstep(module); }},
      {"inline", [&] { check::inlineAndKeepAccesses(module); }},
      {"number-functions", [&] { numberFunctionPointers(module), runLlvmPasses(module, "globaldce"); }},
      {"extract-variables", [&] { object.variables = extractVariables(module); }},
  };
  return runSteps(module, inspection, steps, [&] {
    const std::string bitcode = toBitcode(module);
    object.waveIr = bitcode;
    object.sourceIr = {};
    return writeCodeObject(object);
  });
}

std::string outline(Module &module) {
  hideLibraryLines(module);
  debug::markStatements(module);
  debug::reduceToOutline(module);
  const cpu::Target host("");
  module.setTargetTriple(host.machine().getTargetTriple());
  module.setDataLayout(host.machine().createDataLayout());
  return toBitcode(module);
}

std::string compile(Module &module, const CompileOptions &options, const Inspection &inspection) {
  StringRef target = options.target;
  if (!target.starts_with("cpu") || options.output != Output::Loadable || !options.foreignPointers.empty() ||
      checksAccesses(options.check))
    debug::forgetStatements(module);
  if (options.output == Output::Remarks) collectRemarks(module);

  if (target == "cpu") return compileForCpu(module, "", options, inspection);
  if (target.consume_front("cpu:")) return compileForCpu(module, target, options, inspection);
  if (options.output == Output::Remarks || options.check != CheckMode::None)
    throw Refusal("remarks and checks are for CPU targets only");
  if (target.starts_with("sm_")) return compileForNvidia(module, options, inspection);
  throw Refusal("unknown target '" + target + "'");
}

} // namespace hiptide
