#include "reference/flatten.hpp"

#include "reference/fault.hpp"

#include <utility>

namespace hiptide::random_kernels {
namespace {

using Action = Instruction::Action;

class Flattener {
public:
  std::vector<Instruction> run(const Block &body) {
    emitBlock(body);
    if (!openJumps.empty()) throw Fault{.cause = Fault::Cause::BadJump, .statement = code[openJumps[0]].statement};
    return std::move(code);
  }

private:
  size_t emit(Action action, const Statement &statement, unsigned operand = 0) {
    code.push_back({.action = action,
                    .statement = &statement,
                    .operand = operand < statement.operands.size() ? &statement.operands[operand] : nullptr});
    return code.size() - 1;
  }

  void landHere(size_t jump) { code[jump].target = code.size(); }

  /// Points at the next instruction the open jumps of `kind` that were made since `start` and name `label`.
  void landJumps(Kind kind, unsigned label, size_t start) {
    std::erase_if(openJumps, [&](size_t jump) {
      const bool lands = jump >= start && code[jump].statement->kind == kind && code[jump].statement->label == label;
      if (lands) landHere(jump);
      return lands;
    });
  }

  void emitBlock(const Block &block) {
    for (const Statement &statement : block) {
      const size_t start = code.size();
      emitStatement(statement);
      if (!statement.blocks.empty()) landJumps(Kind::Leave, statement.label, start);
    }
  }

  void emitStatement(const Statement &statement) {
    switch (statement.kind) {
    case Kind::Leave:
    case Kind::Continue: openJumps.push_back(emit(Action::Jump, statement)); break;
    case Kind::If: emitIf(statement); break;
    case Kind::Switch: emitSwitch(statement); break;
    case Kind::Region: emitBlock(statement.blocks[0]); break;
    case Kind::For:
    case Kind::While:
    case Kind::DoWhile: emitLoop(statement); break;
    default: emit(Action::Execute, statement);
    }
  }

  void emitIf(const Statement &statement) {
    const size_t toElse = emit(Action::JumpUnless, statement);
    emitBlock(statement.blocks[0]);
    const size_t toEnd = emit(Action::Jump, statement);
    landHere(toElse);
    emitBlock(statement.blocks[1]);
    landHere(toEnd);
  }

  void emitSwitch(const Statement &statement) {
    size_t jump = code.size();
    for (const Value value : statement.cases) code[emit(Action::JumpIf, statement)].match = value;
    emit(Action::Jump, statement);
    for (const Block &block : statement.blocks) {
      landHere(jump++);
      emitBlock(block);
    }
  }

  void emitLoop(const Statement &loop) {
    const bool testsLast = loop.kind == Kind::DoWhile;
    const size_t entry = emit(Action::EnterLoop, loop);
    const size_t firstJump = testsLast ? emit(Action::JumpIf, loop, 2) : emit(Action::JumpUnless, loop);
    const size_t iteration = emit(Action::Iterate, loop);
    code[iteration].target = entry;
    if (loop.kind == Kind::While) emit(Action::Step, loop, 1);
    emitBlock(loop.blocks[0]);
    if (testsLast) {
      landHere(firstJump);
      emitBlock(loop.blocks[1]);
    }
    landJumps(Kind::Continue, loop.label, entry);
    if (loop.kind != Kind::While) emit(Action::Step, loop, 1);
    code[emit(Action::JumpIf, loop)].target = iteration;
    if (!testsLast) landHere(firstJump);
    landHere(entry);
  }

  std::vector<Instruction> code;
  std::vector<size_t> openJumps;
};

} // namespace

std::vector<Instruction> flatten(const Block &body) { return Flattener().run(body); }

} // namespace hiptide::random_kernels
