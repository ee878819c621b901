// From the wave IR of one kernel to PTX, with a general entry point and perhaps a wide one.
#include "compiler/analysis/observed_lanes.hpp"
#include "compiler/base/errors.hpp"
#include "compiler/base/llvm_passes.hpp"
#include "compiler/instrument/debug/debug.hpp"
#include "compiler/ir/primitives.hpp"
#include "compiler/ir/wave_module.hpp"
#include "compiler/targets/backend.hpp"
#include "compiler/targets/nvidia/passes.hpp"
#include "compiler/targets/nvidia/tensor_cores.hpp"
#include "compiler/targets/nvidia/tuning.hpp"
#include "compiler/transforms/passes.hpp"

#include <llvm/Demangle/Demangle.h>
#include <llvm/Transforms/Utils/Cloning.h>

using namespace llvm;

namespace hiptide::nvidia {
namespace {

void linkNvidiaMath(Module &module) { linkMath(module, "__hiptide_nvidia_"); }

/// LLVM's own passes, with the costs and address spaces of the GPU.
Pass withMachine(StringLiteral name, const char *llvmPasses) {
  Pass pass(name, llvmPasses);
  pass.run = [llvmPasses](Module &module, Plan &plan) {
    runLlvmPasses(module, llvmPasses, &dynamic_cast<NvidiaPlan &>(plan).machine);
  };
  return pass;
}

void chooseLanes(Module &module, NvidiaPlan &plan) {
  const bool recurses = !recursiveFunctions(module).empty();
  const bool multiplies = !productsOf(module).empty();
  plan.isStrict = plan.options.wholeWaves || plan.lanesWaitApart || recurses || multiplies;
  if (plan.needsLockstep() && !plan.keepsMeetings) {
    const bool fitsOneWarp = !plan.isStrict && plan.workItems() != 0 && plan.workItems() <= threadsPerWarp;
    plan.layout.lanes = fitsOneWarp ? threadsPerWarp : plan.options.waveSize;
  } else if (recurses) {
    // NVIDIA's assembler counts on threads to return together from a recursion, and they may not.
    plan.layout.lanes = threadsPerWarp;
  }
}

void alignBarriers(Module &module, NvidiaPlan &plan) {
  if (plan.isInLockstep() || callsOf(module, Primitive::Barrier).empty()) return;
  ControlPlan control(kernelOf(module));
  const ShapeAnalysis shapes(kernelOf(module), plan.options.block, plan.options.waveSize, control);
  plan.hasAlignedBarriers = !findDividedBarrier(module, control);
}

void scalarizeForLockstep(Module &module, const NvidiaPlan &plan) {
  if (!plan.isInLockstep()) return;
  expandMemoryIntrinsics(module, plan);
  scalarize(module);
}

void keepAmdOffsets(Module &module, const NvidiaPlan &plan) { keepOffsets(module, plan.machine.createDataLayout()); }

void versionSmallKernel(Module &module, const NvidiaPlan &plan) {
  if (kernelOf(module).getInstructionCount() <= tuning::maxVersionedInstructions)
    versionForCoherence(module, plan.layout.lanes);
}

void linearizeAll(Module &module, const NvidiaPlan &plan) {
  for (Function *function : warpFunctions(module)) linearize(*function, plan.counts());
}

Passes kernelPasses() {
  return concatenate({shapeFreePasses(),
                      {{"use-estimates", useEstimates}},
                      scalarPasses(linkNvidiaMath, {{"choose-native-warps", chooseNativeWarps}}),
                      {
                          {"doubt-alignment", doubtAlignment},
                          {"adapt-printf", adaptPrintfFormats},
                          {"expand-unfit-products", expandUnfitProducts},
                          {"choose-lanes", chooseLanes},
                          {"align-barriers", alignBarriers},
                          {"mark-read-only-loads", markReadOnlyLoads},
                      }});
}

// The rest run once for each entry point.

Passes adoptingPasses() {
  return {
      {"drop-hints", dropHints},
      {"expand-aligned-copies", expandAlignedCopies},
      {"split-products", splitProducts},
      {"scalarize-for-lockstep", scalarizeForLockstep},
      {"chain-products", chainProducts},
      {"mark-conflicts", markConflicts},
      {"assign-work-items", assignWorkItems},
      {"keep-offsets", keepAmdOffsets},
      {"adopt", adopt},
  };
}

/// After these, a kernel can be judged fit for the wide form.
Passes judgingPasses() {
  return {
      {"clean-up", "function(early-cse,adce)"},
      {"prepare", prepareControlFlow},
  };
}

Passes wideningPasses() {
  return {
      {"assume-wide-launch", assumeWideLaunch},
      {"version", versionSmallKernel},
  };
}

Passes memoryPasses() {
  return {
      {"assign-address-spaces", assignAddressSpaces},
      withMachine("infer-address-spaces", "function(infer-address-spaces)"),
      {"lower-memory-order", lowerMemoryOrder},
  };
}

Passes lockstepPasses() {
  return {
      withMachine("merge-values", "function(early-cse,adce)"),
      {"prepare", prepareControlFlow},
      {"outline-free-regions", outlineFreeRegions},
      {"mark-private-addresses", markPrivateAddresses},
      {"prepare", prepareControlFlow},
      {"load-factors", loadFactors},
      {"fetch-tiles", fetchTiles},
      {"add-steady-loops", addSteadyLoops},
      withMachine("drop-dead-code", "function(dce)"),
      {"prepare", prepareControlFlow},
      {"linearize", linearizeAll},
      withMachine("fold-masks", "function(instsimplify,dce)"),
      {"order-accesses", orderAccesses},
      Pass("map-waves-to-warps", mapWavesToWarps).reaching(Form::Open),
      {"inline-free-regions", inlineFreeRegions},
      {"join-warps", joinWarps},
  };
}

Passes finishingPasses() {
  return {
      Pass("build-entry-point", buildEntryPoint).reaching(Form::Open),
      {"lower-native-meetings", lowerNativeMeetings},
      Pass("lower-primitives", lowerPrimitives).reaching(Form::Machine),
      {"spread-subnormal-mode", spreadSubnormalMode},
      {"optimize", optimize},
      {"expand-aligned-copies", expandAlignedCopies},
      {"start-loads-early", startLoadsEarly},
      {"legalize", legalize},
      {"keep-subnormal-sums", keepSubnormalSums},
      {"protect-wrapping-indices", protectWrappingIndices},
      {"keep-system-scope", keepSystemScope},
      {"allow-overlap", allowOverlap},
      {"place-lds", placeLds},
  };
}

void finishEntryPoint(PassRunner &runner, const NvidiaPlan &plan) {
  runner.run(memoryPasses());
  if (plan.isInLockstep()) runner.run(lockstepPasses());
  runner.run(finishingPasses());
}

class NvidiaPipeline : public Pipeline {
public:
  explicit NvidiaPipeline(const CompileOptions &options)
      : isAlwaysWide(options.target.ends_with(alwaysWideSuffix)),
        machine(createMachine(StringRef(options.target).drop_back(isAlwaysWide ? strlen(alwaysWideSuffix) : 0))),
        general(options, *machine) {
    if (options.output == Output::Remarks || options.check != CheckMode::None)
      throw Refusal("remarks and checks are for CPU targets only");
    tuneLlvmForGpu();
  }

  Plan &plan() override { return general; }

  [[nodiscard]] Passes passes() const override {
    return concatenate({kernelPasses(), adoptingPasses(), judgingPasses(), wideningPasses(), memoryPasses(),
                        lockstepPasses(), finishingPasses()});
  }

  std::string run(PassRunner &runner) override {
    Module &module = runner.module;
    debug::forgetStatements(module);
    general.kernelName = demangle(kernelOf(module).getName());
    runner.run(kernelPasses());

    NvidiaPlan wide = general;
    const bool mayBeWide = !general.isInLockstep() && !general.needsLockstep();
    std::unique_ptr<Module> wideModule = mayBeWide ? buildWideEntryPoint(runner, wide) : nullptr;
    // CUDA's threads promise each other no order, so only the wide form rests on the launch.
    if (general.keepsMeetings && !wideModule) general.assumptions = {};
    runner.run(adoptingPasses());
    if (canPairWarps(module, general) && pairsPay(runner)) general.warpsPerWave = 2;
    finishEntryPoint(runner, general);

    KernelTraits traits = general.traits();
    if (wideModule) {
      traits.wide = wide.wide;
      traits.staticLdsBytes = std::max(general.staticLdsBytes, wide.staticLdsBytes);
      addEntryPoint(module, std::move(wideModule));
    }
    return runner.emit([&] { return emitPtx(module, *machine, traits) + writeAssumptions(general.assumptions); });
  }

private:
  [[nodiscard]] bool pairsPay(const PassRunner &parent) const {
    if (isAlwaysWide) return true;
    NvidiaPlan paired = general;
    paired.warpsPerWave = 2;
    const std::unique_ptr<Module> module = CloneModule(parent.module);
    PassRunner runner = parent.branch("paired", *module, paired);
    runner.run(memoryPasses());
    runner.run(lockstepPasses());
    return warpsMeetSeldom(*module);
  }

  /// Gives null if the kernel is better left as it is.
  std::unique_ptr<Module> buildWideEntryPoint(const PassRunner &parent, NvidiaPlan &plan) const {
    if (!proposeWideForm(parent.module, plan, isAlwaysWide)) return nullptr;
    std::unique_ptr<Module> module = CloneModule(parent.module);
    PassRunner runner = parent.branch("wide", *module, plan);
    runner.run(adoptingPasses());
    runner.run(judgingPasses());
    if (!suitsWideForm(*module, plan, isAlwaysWide)) return nullptr;
    runner.run(wideningPasses());
    finishEntryPoint(runner, plan);
    return module;
  }

  bool isAlwaysWide;
  std::unique_ptr<TargetMachine> machine;
  NvidiaPlan general;
};

std::unique_ptr<Pipeline> createPipeline(const CompileOptions &options) {
  return std::make_unique<NvidiaPipeline>(options);
}

} // namespace

const Backend backend{"sm_", createPipeline};

} // namespace hiptide::nvidia
