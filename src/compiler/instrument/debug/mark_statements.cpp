#include "compiler/instrument/debug/debug.hpp"
#include "compiler/ir/primitives.hpp"
#include "compiler/ir/source_lines.hpp"
#include "compiler/ir/wave_module.hpp"

#include <llvm/Demangle/Demangle.h>
#include <llvm/IR/DIBuilder.h>

using namespace llvm;

namespace hiptide::debug {
namespace {

class Marker {
public:
  explicit Marker(Function &function)
      : function(function), subprogram(function.getSubprogram()), types(*function.getParent()),
        builder(function.getContext()) {}

  void run() {
    BasicBlock &entry = function.getEntryBlock();
    for (AllocaInst *slot : allOf<AllocaInst>(function))
      if (slot->isStaticAlloca()) slot->moveBefore(entry, entry.begin());
    builder.SetInsertPoint(entry.getFirstNonPHIOrDbgOrAlloca());
    builder.SetCurrentDebugLocation({});
    const SmallVector<GlobalValue *> globals = globalsReachedFrom(function);
    keepDeclaredVariables();
    declareCoordinates();
    for (GlobalValue *global : globals)
      if (auto *variable = dyn_cast<GlobalVariable>(global)) declareGlobal(*variable);
    for (BasicBlock &block : function) markStatementsOf(block);
  }

private:
  AllocaInst *createSlot(Type *type) { return IRBuilder<>(&*function.getEntryBlock().begin()).CreateAlloca(type, 0U); }

  /// `slot` holds the variable, or else its address.
  void declare(AllocaInst *slot, DILocalVariable *variable, const DIExpression *expression,
               const DILocation *location) {
    types.insertDeclare(slot, variable, const_cast<DIExpression *>(expression), location, builder.GetInsertPoint());
    createPrimitive(builder, Primitive::Variable, slot);
  }

  void declareNew(StringRef name, DIType *type, Value *content, bool isAddress) {
    AllocaInst *slot = createSlot(content->getType());
    builder.CreateStore(content, slot);
    declare(slot,
            DILocalVariable::get(function.getContext(), subprogram, name, subprogram->getFile(), subprogram->getLine(),
                                 type, 0, DINode::FlagZero, 0, nullptr),
            isAddress ? types.createExpression(dwarf::DW_OP_deref) : types.createExpression(),
            DILocation::get(function.getContext(), subprogram->getLine(), 0, subprogram));
  }

  /// LLVM's `extractAddressClass` garbles an expression that goes on after the address space.
  const DIExpression *withoutAddressSpace(const DIExpression &expression) {
    const ArrayRef<uint64_t> words = expression.getElements();
    const bool namesSpace = words.size() >= 4 && words[0] == dwarf::DW_OP_constu && words[2] == dwarf::DW_OP_swap &&
                            words[3] == dwarf::DW_OP_xderef;
    return types.createExpression(words.drop_front(namesSpace ? 4 : 0));
  }

  void keepDeclaredVariables() {
    SmallVector<DbgVariableRecord *> records;
    for (Instruction &instruction : instructions(function))
      append_range(records, map_range(filterDbgVars(instruction.getDbgRecordRange()),
                                      [](DbgVariableRecord &record) { return &record; }));
    for (DbgVariableRecord *record : records) {
      const DIExpression *expression = withoutAddressSpace(*record->getExpression());
      Value *address =
          record->isDbgDeclare() && record->getAddress() ? record->getAddress()->stripPointerCasts() : nullptr;
      if (auto *slot = dyn_cast_or_null<AllocaInst>(address); slot && slot->isStaticAlloca()) {
        declare(slot, record->getVariable(), expression, record->getDebugLoc());
      } else if (isa_and_nonnull<Argument>(address)) {
        AllocaInst *pointer = createSlot(builder.getPtrTy());
        builder.CreateStore(builder.CreatePointerBitCastOrAddrSpaceCast(address, builder.getPtrTy()), pointer);
        declare(pointer, record->getVariable(), DIExpression::prepend(expression, DIExpression::DerefBefore),
                record->getDebugLoc());
      }
      record->eraseFromParent();
    }
  }

  void declareCoordinates() {
    DIType *number = types.createBasicType("unsigned int", 32, dwarf::DW_ATE_unsigned);
    SmallVector<Metadata *> members;
    for (const auto [axis, name] : enumerate(std::array{"x", "y", "z"}))
      members.push_back(types.createMemberType(nullptr, name, nullptr, 0, 32, 0, axis * 32, DINode::FlagZero, number));
    DIType *triple = types.createStructType(nullptr, "", nullptr, 0, 96, 0, DINode::FlagZero, nullptr,
                                            types.getOrCreateArray(members));
    for (const auto &[name, primitive] :
         {std::pair("threadIdx", Primitive::ThreadId), std::pair("blockIdx", Primitive::BlockId),
          std::pair("blockDim", Primitive::BlockSize), std::pair("gridDim", Primitive::GridSize)}) {
      Value *value = PoisonValue::get(ArrayType::get(builder.getInt32Ty(), 3));
      for (unsigned axis = 0; axis < 3; ++axis)
        value = builder.CreateInsertValue(value, createPrimitive(builder, primitive, builder.getInt32(axis)), axis);
      declareNew(name, triple, value, false);
    }
  }

  static const char *nameOfNumber(bool isReal, unsigned bits) {
    if (isReal) return bits == 32 ? "float" : "double";
    switch (bits) {
    case 64: return "long";
    case 32: return "int";
    case 16: return "short";
    default: return "char";
    }
  }

  /// Clang describes no `extern __shared__` array, so it appears as a pointer to what its IR type tells.
  DIType *pointerToElementsOf(Type *array) {
    Type *element = array->isArrayTy() ? array->getArrayElementType() : array;
    const bool isReal = element->isFloatTy() || element->isDoubleTy();
    const unsigned bits = isReal || element->isIntegerTy() ? element->getPrimitiveSizeInBits() : 8;
    const unsigned encoding = isReal ? dwarf::DW_ATE_float : dwarf::DW_ATE_signed;
    return types.createPointerType(types.createBasicType(nameOfNumber(isReal, bits), bits, encoding), 64);
  }

  void declareGlobal(GlobalVariable &global) {
    const auto address = [&] { return builder.CreatePointerBitCastOrAddrSpaceCast(&global, builder.getPtrTy()); };
    if (global.isDeclaration() && global.getAddressSpace() == ldsAddressSpace) {
      const std::string name = demangle(global.getName());
      return declareNew(StringRef(name).substr(name.rfind(':') + 1), pointerToElementsOf(global.getValueType()),
                        address(), false);
    }
    SmallVector<DIGlobalVariableExpression *> descriptions;
    global.getDebugInfo(descriptions);
    if (descriptions.empty()) return;
    const DIGlobalVariable *described = descriptions.front()->getVariable();
    const auto *scope = dyn_cast_or_null<DILocalScope>(described->getScope());
    if (!described->getName().empty() && !isLibraryFile(described->getFile()) &&
        (!scope || scope->getSubprogram() == subprogram))
      declareNew(described->getName(), described->getType(), address(), true);
  }

  void markStatementsOf(BasicBlock &block) {
    unsigned line = 0;
    for (Instruction &instruction : make_range(block.getFirstInsertionPt(), block.end())) {
      const DebugLoc &location = instruction.getDebugLoc();
      if (!location || location.getLine() == 0 || location.getLine() == line) continue;
      // Clang gives the jumps between blocks the lines of braces and loop heads that the program has left behind.
      if (const auto *jump = dyn_cast<BranchInst>(&instruction); jump && jump->isUnconditional() && line != 0) continue;
      line = location.getLine();
      IRBuilder<> at(&instruction);
      createPrimitive(at, Primitive::Statement, {ConstantPointerNull::get(at.getPtrTy()), at.getInt32(0)});
    }
  }

  Function &function;
  DISubprogram *subprogram;
  DIBuilder types;
  IRBuilder<> builder;
};

} // namespace

void markStatements(Module &module) {
  for (Function *function : definedFunctions(module))
    if (function->getSubprogram()) Marker(*function).run();
  // Each is now a local wherever it is used. As globals they would hide the host's variables of the same names.
  for (GlobalVariable &global : module.globals()) global.eraseMetadata(LLVMContext::MD_dbg);
  for (DICompileUnit *unit : module.debug_compile_units()) {
    unit->replaceGlobalVariables({});
    unit->replaceImportedEntities({});
    unit->replaceRetainedTypes({});
  }
}

bool hasStatements(Module &module) { return !callsOf(module, Primitive::Statement).empty(); }

void forgetStatements(Module &module) {
  if (!hasStatements(module)) return;
  for (const Primitive primitive : {Primitive::Statement, Primitive::Variable})
    replacePrimitive(module, primitive, [](IRBuilderBase &, CallInst &) { return nullptr; });
  for (Instruction *instruction : allOf(module)) instruction->dropDbgRecords();
}

} // namespace hiptide::debug
