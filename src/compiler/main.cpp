// The compiler process. src/code_object/compiler_command.hpp describes its command line.
#include "code_object/code_object.hpp"
#include "code_object/compiler_command.hpp"
#include "compiler/common/compiler_process.hpp"
#include "compiler/common/errors.hpp"
#include "compiler/common/llvm_passes.hpp"
#include "compiler/common/primitives.hpp"
#include "compiler/lower/lower.hpp"
#include "compiler/pipeline.hpp"
#include "support/files.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/IRReader/IRReader.h>
#include <llvm/Linker/Linker.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/SourceMgr.h>

using namespace llvm;

namespace hiptide {
namespace {

struct Command {
  StringRef action;
  std::vector<std::string> inputs;
  std::string output = "-";
  std::string kernel;
  LowerOptions lowering{.targetId = std::string(defaultArchitecture)};
  CompileOptions compiling{.target = "cpu"};
  Inspection inspection;
};

BlockShape parseBlock(StringRef text) {
  const SmallVector<StringRef> extents = to_vector(split(text, ','));
  BlockShape block{};
  uint64_t threads = 1;
  bool isValid = extents.size() == block.size();
  for (const auto [extent, digits] : zip(block, extents)) {
    isValid &= !digits.getAsInteger(10, extent) && extent <= maxThreadsPerBlock;
    threads *= std::max(extent, 1U);
  }
  if (!isValid || threads > maxThreadsPerBlock)
    throw Refusal("--block takes X,Y,Z with at most 1024 work-items, not '" + text + "'");
  return block;
}

CheckMode parseCheck(StringRef name) {
  const std::optional<CheckMode> mode = parseCheckMode(name);
  if (!mode) throw Refusal("--check takes bounds, all or order, not '" + name + "'");
  return *mode;
}

Command parse(ArrayRef<char *> arguments) {
  Command command;
  command.action = arguments.empty() ? "" : arguments.consume_front();
  while (!arguments.empty()) {
    StringRef argument = arguments.consume_front();
    if (argument == "-o" && !arguments.empty())
      command.output = arguments.consume_front();
    else if (argument.consume_front("--arch="))
      command.lowering.targetId = argument;
    else if (argument.consume_front("-O"))
      command.lowering.optimizes = argument != "0";
    else if (argument == "-g")
      command.lowering.isForDebugger = true;
    else if (argument.consume_front("--kernel="))
      command.kernel = argument;
    else if (argument.consume_front("--target="))
      command.compiling.target = argument;
    else if (argument.consume_front("--block="))
      command.compiling.block = parseBlock(argument);
    else if (uint64_t offset = 0; argument.starts_with(foreignPointerOption) &&
                                  !argument.drop_front(foreignPointerOption.size()).getAsInteger(10, offset))
      command.compiling.foreignPointers.push_back(offset);
    else if (argument.consume_front("--check="))
      command.compiling.check = parseCheck(argument);
    else if (argument == "--whole-waves")
      command.compiling.wholeWaves = true;
    else if (argument == "--emit=asm")
      command.compiling.output = Output::Assembly;
    else if (argument == "--emit=remarks")
      command.compiling.output = Output::Remarks;
    else if (argument.consume_front("--stop-after="))
      command.inspection.stopAfter = argument;
    else if (argument.consume_front("--steps="))
      for (const StringRef name : split(argument, ',')) command.inspection.onlySteps.push_back(name.str());
    else if (argument == "--verify")
      command.inspection.verifiesEachStep = true;
    else if (argument == "--time")
      command.inspection.timesEachStep = true;
    else if (argument.starts_with("-") && argument != "-")
      throw Refusal("unknown option '" + argument + "'");
    else
      command.inputs.push_back(argument.str());
  }
  if (command.inputs.empty() ||
      (command.action != "lower" &&
       (!is_contained({"compile", "outline", "prepare-check"}, command.action) || command.inputs.size() > 1)))
    throw Refusal("usage: hiptide-compiler lower [OPTION...] INPUT... | compile [OPTION...] CODE_OBJECT | outline "
                  "INPUT | prepare-check CODE_OBJECT");
  return command;
}

std::unique_ptr<Module> readIr(const std::string &path, LLVMContext &context) {
  SMDiagnostic problem;
  std::unique_ptr<Module> module = parseIRFile(path, problem, context);
  if (!module)
    throw Refusal(path +
                  " is not valid LLVM IR; if Clang made it, that is a fault of Clang's: " + problem.getMessage());
  return module;
}

std::string runLower(const Command &command, LLVMContext &context) {
  const auto readUnit = [&](const std::string &path) {
    std::unique_ptr<Module> unit = readIr(path, context);
    joinRenamedVariables(*unit);
    return unit;
  };
  const std::unique_ptr<Module> module = readUnit(command.inputs.front());
  for (const std::string &path : drop_begin(command.inputs))
    if (Linker::linkModules(*module, readUnit(path))) throw Refusal("the device code does not link");
  return lower(*module, command.lowering, command.inspection);
}

std::unique_ptr<MemoryBuffer> readInput(const std::string &path) {
  auto bytes = MemoryBuffer::getFileOrSTDIN(path);
  if (!bytes) throw Refusal("cannot read " + path + ": " + bytes.getError().message());
  return std::move(*bytes);
}

std::string runPrepareCheck(const Command &command, LLVMContext &context) {
  const std::unique_ptr<MemoryBuffer> bytes = readInput(command.inputs.front());
  const CodeObject object = readCodeObject(bytes->getBuffer());
  SMDiagnostic problem;
  const std::unique_ptr<Module> module = parseIR(MemoryBufferRef(object.sourceIr, "source"), problem, context);
  if (object.sourceIr.empty() || !module) throw Refusal("the code object has no valid source IR");
  return lowerForChecking(*module, object, command.inspection);
}

std::string runCompile(Command &command, LLVMContext &context) {
  const std::string &path = command.inputs.front();
  const auto compileFor = [&](StringRef targetId, std::unique_ptr<Module> module) {
    const std::optional<Architecture> architecture = Architecture::parse(targetId);
    if (!architecture) throw Refusal("unknown target '" + targetId + "'");
    command.compiling.waveSize = architecture->waveSize();
    describePrimitives(*module);
    return compile(*module.release(), command.compiling, command.inspection);
  };
  if (path.ends_with(".ll")) return compileFor(command.lowering.targetId, readIr(path, context));
  const std::unique_ptr<MemoryBuffer> bytes = readInput(path);
  const CodeObject object = readCodeObject(bytes->getBuffer());
  return compileFor(object.targetId, extractKernel(object.waveIr, command.kernel, context));
}

std::string run(Command &command, LLVMContext &context) {
  if (command.action == "lower") return runLower(command, context);
  if (command.action == "outline") return outline(*readIr(command.inputs.front(), context));
  if (command.action == "prepare-check") return runPrepareCheck(command, context);
  return runCompile(command, context);
}

} // namespace
} // namespace hiptide

int main(int count, char **arguments) {
  using namespace hiptide;
  runCompilerProcess([&](LLVMContext &context) {
    Command command = parse(ArrayRef(arguments, count).drop_front());
    tuneLlvm();
    const std::string output = run(command, context);
    if (command.output == "-")
      outs() << output;
    else
      writeFileAtomically(command.output, output);
  });
}
