// A random kernel as a tree: what the generator builds, the printer prints and the reference runs.
#pragma once

#include "model/arithmetic.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace hiptide::random_kernels {

struct Expression {
  Op op = Op::Constant;
  Type type;
  Value value = 0; ///< The constant, the variable's number or the field that is loaded.
  std::vector<Expression> operands;
  /// About what this gives in one chosen work-item. It lets the generator aim comparisons and indices.
  Value sample = 0;
  unsigned id = 0; ///< Set by the shrinker.
};

Expression constant(Scalar type, Value value);
Expression cast(Type type, Expression operand);
/// Converts the operands as C++ does.
Expression binary(Op op, Expression left, Expression right);
/// With a constant of the left operand's type.
Expression binary(Op op, Expression left, Value right);
Expression select(Expression condition, Expression ifTrue, Expression ifFalse);
Expression offset(Expression pointer, Expression index);

enum class Kind : uint8_t {
  Assign,   ///< variable = value
  Store,    ///< pointer->field = value
  Copy,     ///< *to = *from
  Atomic,   ///< [variable =] op(pointer, value); [tally], which sums up how the operations change a hash of the word
  Call,     ///< variable = (choice ? callees[0] : callees[1])(arguments...)
  Wave,     ///< variable = waveCall(value, lane, width)
  Barrier,  ///< [variable = the number of true] (vote)
  Return,   ///< [value]
  Leave,    ///< Goes to the end of the enclosing statement that has the same label.
  Continue, ///< Goes to the next iteration of the enclosing loop that has the same label.
  If,       ///< condition; two blocks
  Switch,   ///< selector; a block for each case, which falls through, and the default
  Region,   ///< One block, for `Leave` to leave.
  For,      ///< condition, the variable's next value; one block
  While,    ///< The same, but the variable steps before the block.
  DoWhile,  ///< condition, next value, whether to enter at the second block (an irreducible loop); two blocks
};

constexpr bool isLoop(Kind kind) { return kind >= Kind::For; }

enum class WaveCall : uint8_t { Ballot, Any, All, ActiveMask, FirstLane, Shuffle, Up, Down, Xor, ThroughLds };

/// These change only how a statement is written.
enum class AtomicForm : uint8_t { Plain, CasLoop, UnderLock };
enum class Wrapper : uint8_t { None, Lambda, Recursion };

struct Statement;
using Block = std::vector<Statement>;

struct Statement {
  Kind kind = Kind::Region;
  std::vector<Expression> operands = {};
  std::vector<Block> blocks = {};
  std::optional<unsigned> variable = {};
  unsigned label = 0;
  bool divergent = false; ///< Work-items of a block may take different paths through it.
  unsigned field = 0;
  Op op = Op::Add;
  AtomicForm atomicForm = AtomicForm::Plain;
  Wrapper wrapper = Wrapper::None;
  WaveCall waveCall = WaveCall::Ballot;
  unsigned width = 0;
  std::array<unsigned, 2> callees = {};
  std::vector<Value> cases = {};
  unsigned repairs = 0;
  unsigned id = 0; ///< Set by the shrinker.
};

Statement assignment(const Expression &variable, Expression value);
Statement ifThen(Expression condition, Block then, Block otherwise = {});

/// The first variables of every function.
enum class Builtin : uint8_t {
  ThreadIdx = 0,
  BlockIdx = 3,
  BlockDim = 6,
  GridDim = 9,
  LocalId = 12,
  GlobalId,
  LaneId,
  HiddenZero, ///< Zero in every work-item, which the compiler cannot know.
};
inline constexpr unsigned builtinCount = 16;

enum class Space : uint8_t { Global, Shared, DynamicShared, Private };

/// The array that a pointer variable starts at.
struct Storage {
  Space space = Space::Global;
  int64_t first = 0; ///< The lowest valid index, by which a global pointer lies outside its array.
  int64_t count = 1;
  uint64_t patternMask = 0; ///< For `patternWord`, with the next.
  uint64_t patternBits = 0;
  bool readOnly = false;
  bool restricted = false;
  bool aliased = false; ///< Also reached through `aliasRecords`, and so aligned for them.
};

struct Variable {
  Type type;
  bool isParameter = false;
  bool zeroed = false; ///< For a private array, its content.
  Value argument = 0;  ///< For a scalar parameter of the kernel.
  std::optional<Storage> storage = {};

  [[nodiscard]] size_t storageBytes() const { return storage ? storage->count * type.pointee->bytes() : 0; }
};

enum class Inlining : uint8_t { Free, Never };

struct Function {
  std::vector<Variable> variables = std::vector<Variable>(builtinCount);
  Block body;
  Scalar result = Scalar::U32;
  Inlining inlining = Inlining::Free;
};

struct Launch {
  std::array<unsigned, 3> grid{1, 1, 1};
  std::array<unsigned, 3> block{1, 1, 1};
  unsigned waveSize = 64;

  [[nodiscard]] unsigned blockItems() const { return block[0] * block[1] * block[2]; }
  [[nodiscard]] unsigned blocks() const { return grid[0] * grid[1] * grid[2]; }
  [[nodiscard]] unsigned items() const { return blocks() * blockItems(); }
  [[nodiscard]] std::array<Value, builtinCount> builtinsOf(unsigned globalId) const;
};

struct Program {
  uint64_t seed = 0;
  Launch launch;
  std::vector<Function> functions; ///< The kernel, then the device functions.
};

/// Parents come first, and `visit` may replace the node that it is given.
void forEachStatement(Block &block, const std::function<void(Statement &)> &visit);
void forEachExpression(Statement &statement, const std::function<void(Expression &)> &visit);
bool containsKind(const Block &block, Kind kind);
/// Drops the functions and variables that nothing names, and blocks that need no braces.
void tidy(Program &program);

/// Where each variable of the kernel has its array in the one allocation of global memory; last, that allocation's
/// size.
std::vector<size_t> globalLayout(const Function &kernel);

} // namespace hiptide::random_kernels
