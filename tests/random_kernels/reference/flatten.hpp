#pragma once

#include "model/program.hpp"

namespace hiptide::random_kernels {

struct Instruction {
  enum class Action : uint8_t {
    Execute,   ///< A statement that has no blocks.
    EnterLoop, ///< Comes before the loop's first iteration.
    Iterate,   ///< Begins each iteration.
    Step,      ///< Gives the loop's variable its next value.
    Jump,
    JumpUnless,
    JumpIf, ///< The operand equals `match`.
  };

  Action action = Action::Execute;
  const Statement *statement = nullptr;
  const Expression *operand = nullptr;
  Value match = 1;
  size_t target = 0; ///< For `EnterLoop`, the loop's end. For `Iterate`, its `EnterLoop`.
};

/// The instructions are in source order, and only a loop's last one jumps back. So to run the lanes that are furthest
/// behind is to run a wave in lockstep. Throws a `Fault` for a jump that has lost its target.
std::vector<Instruction> flatten(const Block &body);

} // namespace hiptide::random_kernels
