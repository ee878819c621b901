// hiptide-gcn [--arch=TARGET_ID] [--kernel=NAME] [--block-size=N] [-g] [-o OUTPUT] INPUT
//
// Prints AMD's assembly for one kernel of a code object, or for all. It starts with the table of their resources, as a
// comment that ends at the first empty line. INPUT may be `-` for standard input. It may also be Clang's bitcode for
// the target that --arch names, which still holds AMD's builtins and assembly. The exit status is a `CompilerExit`.
#include "code_object/architecture.hpp"
#include "compiler/check/check.hpp"
#include "compiler/common/code_generation.hpp"
#include "compiler/common/compiler_process.hpp"
#include "compiler/common/device_library.hpp"
#include "compiler/common/errors.hpp"
#include "compiler/common/llvm_passes.hpp"
#include "compiler/common/source_lines.hpp"
#include "compiler/debug/debug.hpp"
#include "compiler/gcn/gcn.hpp"
#include "compiler/lower/lower.hpp"
#include "compiler/wave/wave.hpp"
#include "support/files.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/Verifier.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/TargetSelect.h>
#include <llvm/TargetParser/TargetParser.h>

using namespace llvm;

namespace hiptide::gcn {
namespace {

struct Command {
  StringRef input;
  StringRef output = "-";
  StringRef targetId;
  StringRef kernel;
  unsigned blockSize = 0;
  bool keepsLines = false;
};

Command parse(ArrayRef<char *> arguments) {
  Command command;
  while (!arguments.empty()) {
    StringRef argument = arguments.consume_front();
    if (argument == "-o" && !arguments.empty())
      command.output = arguments.consume_front();
    else if (argument == "-g")
      command.keepsLines = true;
    else if (argument.consume_front("--arch="))
      command.targetId = argument;
    else if (argument.consume_front("--kernel="))
      command.kernel = argument;
    else if (argument.consume_front("--block-size="))
      argument.getAsInteger(10, command.blockSize);
    else if ((argument.starts_with("-") && argument != "-") || !command.input.empty())
      throw Refusal("unexpected argument '" + argument + "'");
    else
      command.input = argument;
  }
  if (command.input.empty()) throw Refusal("usage: hiptide-gcn [OPTION...] INPUT");
  return command;
}

Architecture architectureOf(StringRef targetId) {
  const std::optional<Architecture> architecture = Architecture::parse(targetId);
  if (!architecture || AMDGPU::parseArchAMDGCN(architecture->processor) == AMDGPU::GK_NONE)
    throw Refusal("'" + targetId + "' is not a gfx9 to gfx12 target");
  return *architecture;
}

std::unique_ptr<TargetMachine> createMachine(StringRef targetId, unsigned waveSize) {
  const Architecture architecture = architectureOf(targetId);
  if (architecture.waveSize() != waveSize)
    throw Refusal("the code is for wavefronts of " + Twine(waveSize) + "; build it with --offload-arch=" + targetId);
  SmallVector<std::string> features{"+wavefrontsize" + std::to_string(waveSize)};
  for (const StringRef feature : drop_begin(split(targetId, ':')))
    features.push_back((feature.take_back() + feature.drop_back()).str());

  LLVMInitializeAMDGPUTargetInfo();
  LLVMInitializeAMDGPUTarget();
  LLVMInitializeAMDGPUTargetMC();
  LLVMInitializeAMDGPUAsmPrinter();
  LLVMInitializeAMDGPUAsmParser();
  const Triple triple("amdgcn-amd-amdhsa");
  std::string problem;
  const Target *target = TargetRegistry::lookupTarget(triple, problem);
  if (!target) throw std::logic_error(problem);
  TargetOptions options;
  options.MCOptions.AsmVerbose = true;
  return std::unique_ptr<TargetMachine>(target->createTargetMachine(
      triple, architecture.processor, join(features, ","), options, Reloc::PIC_, {}, CodeGenOptLevel::Aggressive));
}

std::unique_ptr<Module> readBitcode(StringRef bytes, LLVMContext &context) {
  Expected<std::unique_ptr<Module>> module = parseBitcodeFile(MemoryBufferRef(bytes, "device code"), context);
  if (!module) throw Refusal("invalid bitcode: " + toString(module.takeError()));
  return std::move(*module);
}

/// `object` describes the module's kernels and the variables that it only declares.
std::string compileToAssembly(Module &module, const CodeObject &object, const Command &command) {
  const unsigned waveSize = architectureOf(object.targetId).waveSize();
  const auto machine = createMachine(command.targetId.empty() ? object.targetId : command.targetId, waveSize);
  linkMath(module, "");
  useHardwareMath(module);
  adopt(module, *machine, object);
  lowerPrimitives(module, waveSize);
  if (verifyModule(module, &errs())) throw std::logic_error("the code is not valid for amdgcn");
  runLlvmPasses(module, "default<O3>,function(slp-vectorizer)", machine.get());
  const std::string assembly = generateCode(module, *machine, CodeGenFileType::AssemblyFile);

  const std::string table = describeResources(assembly, *machine, command.blockSize);
  std::string text;
  for (const StringRef line : split(StringRef(table).rtrim(), '\n')) text += (";" + line + "\n").str();
  return text + '\n' + assembly;
}

std::string compileCodeObject(StringRef bytes, const Command &command, LLVMContext &context) {
  const CodeObject object = readCodeObject(bytes);
  const std::unique_ptr<Module> module = command.kernel.empty() ? readBitcode(object.waveIr, context)
                                                                : extractKernel(object.waveIr, command.kernel, context);
  debug::forgetStatements(*module);
  if (module->getModuleFlag(linesAreForToolsFlag)) StripDebugInfo(*module);
  return compileToAssembly(*module, object, command);
}

/// It takes only those steps towards wave IR that lose nothing.
std::string compileClangsCode(StringRef bytes, const Command &command, LLVMContext &context) {
  const std::unique_ptr<Module> module = readBitcode(bytes, context);
  if (command.keepsLines)
    stripNonLineTableDebugInfo(*module);
  else
    StripDebugInfo(*module);
  CodeObject object;
  object.targetId = command.targetId;
  check::dropNotes(*module);
  object.kernels = packKernelsKeepingLimits(*module);
  lowerLibraryCalls(*module, architectureOf(object.targetId).waveSize());
  dropTargetAttributes(*module);
  return compileToAssembly(*module, object, command);
}

void run(const Command &command, LLVMContext &context) {
  const auto input = MemoryBuffer::getFileOrSTDIN(command.input);
  if (!input) throw Refusal("cannot read " + command.input + ": " + input.getError().message());
  const StringRef bytes = (*input)->getBuffer();
  const std::string text = isBitcode(bytes.bytes_begin(), bytes.bytes_end())
                               ? compileClangsCode(bytes, command, context)
                               : compileCodeObject(bytes, command, context);
  if (command.output == "-")
    outs() << text;
  else
    writeFileAtomically(command.output.str(), text);
}

} // namespace
} // namespace hiptide::gcn

int main(int count, char **arguments) {
  using namespace hiptide;
  runCompilerProcess(
      [&](LLVMContext &context) { gcn::run(gcn::parse(ArrayRef(arguments, count).drop_front()), context); });
}
