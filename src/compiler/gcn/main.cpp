// hiptide-gcn [--arch=TARGET_ID] [--kernel=NAME] [--block-size=N] CODE_OBJECT
//
// Prints AMD's assembly for one kernel or for all. It starts with the table of their resources, as a comment that ends
// at the first empty line. CODE_OBJECT may be `-` for standard input. The exit status is a `CompilerExit`.
#include "code_object/architecture.hpp"
#include "compiler/common/code_generation.hpp"
#include "compiler/common/compiler_process.hpp"
#include "compiler/common/errors.hpp"
#include "compiler/common/llvm_passes.hpp"
#include "compiler/common/source_lines.hpp"
#include "compiler/debug/debug.hpp"
#include "compiler/gcn/gcn.hpp"
#include "compiler/wave/wave.hpp"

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
  StringRef targetId;
  StringRef kernel;
  unsigned blockSize = 0;
};

Command parse(ArrayRef<char *> arguments) {
  Command command;
  for (StringRef argument : arguments) {
    if (argument.consume_front("--arch="))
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
  if (command.input.empty()) throw Refusal("usage: hiptide-gcn [OPTION...] CODE_OBJECT");
  return command;
}

std::unique_ptr<TargetMachine> createMachine(StringRef targetId, unsigned waveSize) {
  const std::optional<Architecture> architecture = Architecture::parse(targetId);
  if (!architecture || AMDGPU::parseArchAMDGCN(architecture->processor) == AMDGPU::GK_NONE)
    throw Refusal("'" + targetId + "' is not a gfx9 to gfx12 target");
  if (architecture->waveSize() != waveSize)
    throw Refusal("the code is for wavefronts of " + Twine(waveSize) + "; build it with --offload-arch=" + targetId);
  SmallVector<std::string> features{"+wavefrontsize" + std::to_string(waveSize)};
  for (const StringRef feature : drop_begin(split(targetId, ':')))
    features.push_back((feature.take_back() + feature.drop_back()).str());

  LLVMInitializeAMDGPUTargetInfo();
  LLVMInitializeAMDGPUTarget();
  LLVMInitializeAMDGPUTargetMC();
  LLVMInitializeAMDGPUAsmPrinter();
  const Triple triple("amdgcn-amd-amdhsa");
  std::string problem;
  const Target *target = TargetRegistry::lookupTarget(triple, problem);
  if (!target) throw std::logic_error(problem);
  TargetOptions options;
  options.MCOptions.AsmVerbose = true;
  return std::unique_ptr<TargetMachine>(target->createTargetMachine(
      triple, architecture->processor, join(features, ","), options, Reloc::PIC_, {}, CodeGenOptLevel::Aggressive));
}

std::unique_ptr<Module> readWaveIr(const CodeObject &object, StringRef kernel, LLVMContext &context) {
  if (!kernel.empty()) return extractKernel(object.waveIr, kernel, context);
  Expected<std::unique_ptr<Module>> module = parseBitcodeFile(MemoryBufferRef(object.waveIr, "wave IR"), context);
  if (!module) throw Refusal("invalid wave IR: " + toString(module.takeError()));
  return std::move(*module);
}

std::string compileToAssembly(Module &module, TargetMachine &machine, const CodeObject &object, unsigned waveSize) {
  debug::forgetStatements(module);
  if (module.getModuleFlag(linesAreForToolsFlag)) StripDebugInfo(module);
  linkMath(module);
  useHardwareMath(module);
  adopt(module, machine, object);
  lowerPrimitives(module, waveSize);
  if (verifyModule(module, &errs())) throw std::logic_error("the code is not valid for amdgcn");
  runLlvmPasses(module, "default<O3>,function(slp-vectorizer)", &machine);
  return generateCode(module, machine, CodeGenFileType::AssemblyFile);
}

std::string run(const Command &command, LLVMContext &context) {
  const auto bytes = MemoryBuffer::getFileOrSTDIN(command.input);
  if (!bytes) throw Refusal("cannot read " + command.input + ": " + bytes.getError().message());
  const CodeObject object = readCodeObject((*bytes)->getBuffer());
  const unsigned waveSize = Architecture::parse(object.targetId)->waveSize();
  const auto machine = createMachine(command.targetId.empty() ? object.targetId : command.targetId, waveSize);
  const std::string assembly =
      compileToAssembly(*readWaveIr(object, command.kernel, context), *machine, object, waveSize);
  const std::string table = describeResources(assembly, *machine, command.blockSize);
  std::string text;
  for (const StringRef line : split(StringRef(table).rtrim(), '\n')) text += (";" + line + "\n").str();
  return text + '\n' + assembly;
}

} // namespace
} // namespace hiptide::gcn

int main(int count, char **arguments) {
  using namespace hiptide;
  runCompilerProcess(
      [&](LLVMContext &context) { outs() << gcn::run(gcn::parse(ArrayRef(arguments, count).drop_front()), context); });
}
