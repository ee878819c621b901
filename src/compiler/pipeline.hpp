#pragma once

#include "code_object/architecture.hpp"
#include "code_object/check_abi.hpp"
#include "code_object/code_object.hpp"
#include "compiler/wave/wave.hpp"

#include <functional>

namespace hiptide {

/// Ways to look inside the compiler, for its tests and for whoever works on it.
struct Inspection {
  std::string stopAfter;              ///< Give the IR after this step, in place of the output.
  std::vector<std::string> onlySteps; ///< Run just these steps, and give the IR.
  bool verifiesEachStep = false;
  bool timesEachStep = false;
};

struct LowerOptions {
  std::string targetId;
  bool optimizes = true;
  bool isForDebugger = false; ///< The user asked for -g.
};

enum class Output : uint8_t { Loadable, Assembly, Remarks };

struct CompileOptions {
  std::string target; ///< `cpu`, `cpu:NAME` or `sm_NN`.
  BlockShape block{};
  unsigned waveSize = 64;
  bool wholeWaves = false;
  CheckMode check = CheckMode::None;
  Output output = Output::Loadable;
  std::vector<uint64_t> foreignPointers = {}; ///< Offsets in the argument buffer.
};

/// From Clang's amdgcn IR to the bytes of a code object.
std::string lower(llvm::Module &module, const LowerOptions &options, const Inspection &inspection);

/// From the `sourceIr` of a code object to another code object, whose kernels can be compiled with checks.
std::string lowerForChecking(llvm::Module &module, const CodeObject &original, const Inspection &inspection);

/// From Clang's amdgcn IR, built with -g, to the host's bitcode that `debug::reduceToOutline` describes.
std::string outline(llvm::Module &module);

/// From the wave IR of one kernel to a shared object, assembly or PTX.
std::string compile(llvm::Module &module, const CompileOptions &options, const Inspection &inspection);

} // namespace hiptide
