// LLVM 22 clears the upper lanes of a mask with `kmov k, k`. Its register allocator takes that for a plain copy and
// may spill the source in its place, so that a masked store writes lanes it should not. `kand k, k, k` clears the same
// lanes and is no copy. Straight after instruction selection, every such `kmov` is an extension.
#include "compiler/cpu/mask_extensions.hpp"

#include <llvm/CodeGen/MachineFunctionPass.h>
#include <llvm/CodeGen/MachineInstrBuilder.h>
#include <llvm/CodeGen/Passes.h>
#include <llvm/CodeGen/TargetInstrInfo.h>
#include <llvm/CodeGen/TargetSubtargetInfo.h>

using namespace llvm;

namespace hiptide::cpu {
namespace {

/// The back end's own names for its opcodes are in no public header.
unsigned opcodeNamed(const TargetInstrInfo &instructions, StringRef name) {
  for (unsigned opcode = 0; opcode < instructions.getNumOpcodes(); ++opcode)
    if (instructions.getName(opcode) == name) return opcode;
  report_fatal_error("the x86 back end has no " + name);
}

class KeepMaskExtensions : public MachineFunctionPass {
public:
  KeepMaskExtensions() : MachineFunctionPass(identity) {}

  bool runOnMachineFunction(MachineFunction &function) override {
    const TargetInstrInfo &instructions = *function.getSubtarget().getInstrInfo();
    bool changed = false;
    for (MachineBasicBlock &block : function) {
      for (MachineInstr &move : make_early_inc_range(block)) {
        StringRef form = instructions.getName(move.getOpcode());
        if (!move.isMoveReg() || !form.consume_front("KMOV") || form.drop_front().substr(0, 2) != "kk") continue;
        const Register source = move.getOperand(1).getReg();
        const unsigned conjunction = opcodeNamed(instructions, ("KAND" + form.take_front(3)).str());
        BuildMI(block, move, move.getDebugLoc(), instructions.get(conjunction), move.getOperand(0).getReg())
            .addReg(source)
            .addReg(source);
        move.eraseFromParent();
        changed = true;
      }
    }
    return changed;
  }

private:
  static inline char identity = 0;
};

} // namespace

void MaskSafePasses::add(Pass *pass) {
  const bool endsSelection = pass->getPassID() == &FinalizeISelID;
  PassManager::add(pass);
  if (endsSelection) PassManager::add(new KeepMaskExtensions);
}

} // namespace hiptide::cpu
