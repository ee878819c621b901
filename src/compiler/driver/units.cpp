#include "compiler/driver/units.hpp"

#include "compiler/base/compiler_process.hpp"
#include "compiler/base/errors.hpp"
#include "compiler/driver/command.hpp"
#include "compiler/frontend/passes.hpp"
#include "compiler/ir/packed_ir.hpp"

#include <llvm/BinaryFormat/Magic.h>
#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/Linker/Linker.h>
#include <llvm/Object/OffloadBinary.h>
#include <llvm/Support/Path.h>

using namespace llvm;

namespace hiptide {
namespace {

class UnitLinker {
public:
  UnitLinker(LLVMContext &context, LowerOptions &options) : context(context), options(options) {}

  void addFile(const std::string &path) {
    const std::unique_ptr<MemoryBuffer> file = readInput(path);
    if (identify_magic(file->getBuffer()) != file_magic::offload_binary) {
      if (!linked) options.clangsIr = packIr(file->getBuffer());
      return addUnit(readIr(file->getBuffer(), path, context));
    }
    const std::string name = sys::path::filename(path).str();
    SmallVector<object::OffloadFile> containers;
    if (Error error = object::extractOffloadBinaries(*file, containers))
      throw Refusal("the device code in " + name + " is damaged: " + toString(std::move(error)));
    for (const object::OffloadFile &container : containers) addContainer(*container.getBinary(), name);
  }

  std::unique_ptr<Module> finish() {
    if (unitCount > 1 || options.clangsIr.empty()) options.clangsIr = packIr(toBitcode(*linked));
    return std::move(linked);
  }

private:
  void addContainer(const object::OffloadBinary &container, const std::string &name) {
    if (container.getOffloadKind() != object::OFK_OpenMP || container.getImageKind() != object::IMG_Bitcode ||
        !container.getTriple().starts_with("amdgcn"))
      throw Refusal(name + " holds device code from another compiler; compile it with hipcc, amdclang or amdflang");
    if (linked && container.getArch() != options.targetId)
      throw Refusal(name + " holds device code for " + container.getArch() + ", but earlier inputs are for " +
                    options.targetId);
    options.targetId = container.getArch();
    std::unique_ptr<Module> unit = readIr(container.getImage(), name, context);
    // Only its debug information still tells how it was compiled.
    for (const DICompileUnit *source : unit->debug_compile_units()) {
      options.isForDebugger |= source->getEmissionKind() == DICompileUnit::FullDebug;
      options.optimizes &= source->isOptimized();
    }
    addUnit(std::move(unit));
  }

  void addUnit(std::unique_ptr<Module> unit) {
    ++unitCount;
    joinRenamedVariables(*unit);
    markCudaKernels(*unit);
    if (!linked)
      linked = std::move(unit);
    else if (Linker::linkModules(*linked, std::move(unit)))
      throw Refusal("the device code does not link");
  }

  LLVMContext &context;
  LowerOptions &options;
  std::unique_ptr<Module> linked;
  unsigned unitCount = 0;
};

} // namespace

std::unique_ptr<Module> linkUnits(ArrayRef<std::string> paths, LLVMContext &context, LowerOptions &options) {
  UnitLinker linker(context, options);
  for (const std::string &path : paths) linker.addFile(path);
  return linker.finish();
}

} // namespace hiptide
