// The reference for random kernels.
//
// A block runs from barrier to barrier, one group of work-items after another. A group is one work-item or, if the
// kernel makes wave calls, a wave, in which the lanes that are furthest behind always run next.
//
// The lanes that meet at a wave call are not always fixed by the source: in `for (...) if (c) { ballot; break; }` the
// call is outside the machine's loop, so lanes from different iterations may meet there. A call is surely inside a
// loop if some lane goes on from it to another iteration; any other call in a loop is a fault.
#include "reference/interpreter.hpp"

#include "model/pattern.hpp"
#include "reference/flatten.hpp"
#include "reference/memory.hpp"
#include "reference/wave.hpp"

#include <algorithm>
#include <cstring>
#include <map>
#include <set>
#include <span>

namespace hiptide::random_kernels {
namespace {

using Action = Instruction::Action;
using Cause = Fault::Cause;

constexpr unsigned stepsPerLaunch = 400'000;
constexpr unsigned maxCallDepth = 8;

struct Slot {
  Value value = 0;
  bool isSet = false;
};

/// One running function of one work-item.
struct Frame {
  const std::vector<Instruction> *code = nullptr;
  std::vector<Slot> slots;
  Accessor who;
  unsigned depth = 0;
  unsigned steps = 0;
  size_t next = 0;
  bool waiting = false;
  std::optional<Value> result;
  std::map<size_t, unsigned> lastRun; ///< The step at which each wave call and `EnterLoop` last ran.

  [[nodiscard]] bool ended() const { return next >= code->size(); }
  [[nodiscard]] const Instruction &instruction() const { return (*code)[next]; }
  void set(const Statement &statement, Value value) {
    if (statement.variable) slots[*statement.variable] = {.value = value, .isSet = true};
  }
};

class Interpreter {
public:
  explicit Interpreter(const Program &program)
      : program(program), kernel(program.functions[0]), lockstep(containsKind(kernel.body, Kind::Wave)) {}

  Reference run() {
    try {
      for (const Function &function : program.functions) code.push_back(flatten(function.body));
      std::vector<Slot> slots = firstSlots(kernel);
      allocate(kernel, Space::Global, slots);
      for (unsigned block = 0; block < program.launch.blocks(); ++block) runBlock(block, slots);
      checkConvergence();
      return {.memory = globalMemory(slots), .fault = {}, .outcomes = std::move(outcomes)};
    } catch (Fault &fault) {
      if (fault.statement == nullptr) fault.statement = running;
      return {.memory = {}, .fault = fault};
    }
  }

private:
  static std::vector<Slot> firstSlots(const Function &function) {
    std::vector<Slot> slots;
    slots.reserve(function.variables.size());
    for (const Variable &variable : function.variables)
      slots.push_back({.value = variable.argument, .isSet = variable.isParameter || variable.zeroed});
    return slots;
  }

  void allocate(const Function &function, Space space, std::vector<Slot> &slots) {
    for (size_t i = 0; i < slots.size(); ++i) {
      const Variable &variable = function.variables[i];
      if (variable.storage && variable.storage->space == space)
        slots[i] = {.value = memory.allocate(variable), .isSet = true};
    }
  }

  [[nodiscard]] std::vector<unsigned long long> globalMemory(const std::vector<Slot> &slots) const {
    const std::vector<size_t> starts = globalLayout(kernel);
    std::vector<unsigned long long> words(starts.back() / 8);
    for (size_t i = 0; i < slots.size(); ++i) {
      if (starts[i] == starts[i + 1]) continue;
      const std::vector<unsigned char> &bytes = memory.bytesAt(slots[i].value);
      std::memcpy(&words[starts[i] / 8], bytes.data(), bytes.size());
    }
    return words;
  }

  void runBlock(unsigned block, std::vector<Slot> slots) {
    const size_t globalArrays = memory.arrayCount();
    allocate(kernel, Space::Shared, slots);
    allocate(kernel, Space::DynamicShared, slots);
    std::vector<Frame> items(program.launch.blockItems());
    for (size_t item = 0; item < items.size(); ++item) {
      Frame &frame = items[item];
      frame.code = code.data();
      frame.slots = slots;
      frame.who = {.block = static_cast<uint16_t>(block), .item = static_cast<uint16_t>(item)};
      std::ranges::transform(program.launch.builtinsOf((block * items.size()) + item), frame.slots.begin(),
                             [](Value value) { return Slot{.value = value, .isSet = true}; });
      allocate(kernel, Space::Private, frame.slots);
    }
    const size_t width = lockstep ? program.launch.waveSize : 1;
    for (bool live = true; live; live = passBarrier(items))
      for (size_t first = 0; first < items.size(); first += width)
        runToBarrier(std::span(items).subspan(first, std::min(width, items.size() - first)));
    memory.keepFirstArrays(globalArrays);
  }

  /// Gives false if every work-item has ended.
  bool passBarrier(std::vector<Frame> &items) {
    const auto first = std::ranges::find(items, true, &Frame::waiting);
    if (first == items.end()) return false;
    const size_t position = first->next;
    const Statement &barrier = *first->instruction().statement;
    running = &barrier;
    Value votes = 0;
    for (Frame &item : items) {
      if (!item.waiting) continue;
      if (item.next != position) throw Fault{.cause = Cause::DivergentBarrier};
      if (barrier.variable) votes += evaluate(barrier.operands[0], item);
    }
    for (Frame &item : items) {
      if (!item.waiting) continue;
      item.set(barrier, votes);
      item.waiting = false;
      ++item.next;
      ++item.who.phase;
    }
    return true;
  }

  void runToBarrier(std::span<Frame> group) {
    for (;;) {
      size_t position = group[0].code->size();
      for (const Frame &lane : group)
        if (!lane.waiting) position = std::min(position, lane.next);
      if (position == group[0].code->size()) return;
      const Statement &statement = *(*group[0].code)[position].statement;
      running = &statement;
      if (statement.kind == Kind::Wave) {
        callAcrossWave(statement, position, group);
        continue;
      }
      for (Frame &lane : group)
        if (lane.next == position) step(lane);
    }
  }

  void callAcrossWave(const Statement &call, size_t position, std::span<Frame> wave) {
    WaveOperands operands;
    for (unsigned lane = 0; lane < wave.size(); ++lane) {
      if (wave[lane].next != position) continue;
      operands.active |= uint64_t{1} << lane;
      operands.values[lane] = evaluate(call.operands[0], wave[lane]);
      operands.lanes[lane] = evaluate(call.operands[1], wave[lane]);
    }
    for (unsigned lane = 0; lane < wave.size(); ++lane) {
      Frame &frame = wave[lane];
      if (frame.next != position) continue;
      frame.set(call, waveResult(call, operands, lane));
      frame.lastRun[frame.next++] = ++frame.steps;
    }
    waveCallsRun.insert(position);
  }

  void noteIteration(const Frame &frame, size_t loop) {
    const auto entry = frame.lastRun.find(loop);
    for (auto later = entry; later != frame.lastRun.end(); ++later)
      if (later->second > entry->second) surelyInside.emplace(loop, later->first);
  }

  void checkConvergence() const {
    for (const size_t call : waveCallsRun) {
      for (size_t loop = 0; loop < call; ++loop) {
        const bool encloses = code[0][loop].action == Action::EnterLoop && call < code[0][loop].target;
        if (encloses && !surelyInside.contains({loop, call}))
          throw Fault{.cause = Cause::UnclearConvergence, .statement = code[0][call].statement};
      }
    }
  }

  void step(Frame &frame) {
    const Instruction &instruction = frame.instruction();
    const Statement &statement = *instruction.statement;
    const bool tracksWaveCalls = lockstep && frame.depth == 0;
    running = &statement;
    ++frame.steps;
    bool jumps = false;
    switch (instruction.action) {
    case Action::Execute: execute(statement, frame); return;
    case Action::EnterLoop:
      if (tracksWaveCalls) frame.lastRun[frame.next] = frame.steps;
      break;
    case Action::Iterate:
      checkLength(frame);
      if (tracksWaveCalls) noteIteration(frame, instruction.target);
      break;
    case Action::Step: frame.set(statement, evaluate(*instruction.operand, frame)); break;
    case Action::Jump: jumps = true; break;
    case Action::JumpUnless:
      jumps = evaluate(*instruction.operand, frame) == 0;
      if (statement.kind == Kind::If) outcomes[&statement][jumps ? 0 : 1] = true;
      break;
    case Action::JumpIf: jumps = evaluate(*instruction.operand, frame) == instruction.match; break;
    }
    frame.next = jumps ? instruction.target : frame.next + 1;
  }

  void checkLength(const Frame &frame) const {
    if (frame.steps > stepsPerLaunch / program.launch.items() || frame.depth > maxCallDepth)
      throw Fault{.cause = Cause::TooLong};
  }

  void execute(const Statement &statement, Frame &frame) {
    const auto operand = [&](unsigned number) { return evaluate(statement.operands[number], frame); };
    const auto record = [&] { return *statement.operands[0].type.pointee; };
    switch (statement.kind) {
    case Kind::Assign: frame.set(statement, operand(0)); break;
    case Kind::Store: memory.store(operand(0), record(), statement.field, operand(1), frame.who); break;
    case Kind::Copy: memory.copy(operand(0), operand(1), record(), frame.who); break;
    case Kind::Atomic: updateAtomically(statement, frame); break;
    case Kind::Call: frame.set(statement, call(statement, frame)); break;
    case Kind::Barrier: frame.waiting = true; return;
    default:
      if (!statement.operands.empty()) frame.result = operand(0);
      frame.next = frame.code->size();
      return;
    }
    ++frame.next;
  }

  void updateAtomically(const Statement &statement, Frame &frame) {
    const std::vector<Expression> &operands = statement.operands;
    const Scalar type = operands[1].type.scalar;
    const Value pointer = evaluate(operands[0], frame);
    const Value value = evaluate(operands[1], frame);
    const Value tally = operands.size() > 2 ? evaluate(operands[2], frame) : 0;
    const Value old = memory.atomic(pointer, type, statement.op, value, statement.variable.has_value(), frame.who);
    frame.set(statement, old);
    if (operands.size() == 2) return;
    const Value change = scramble(apply(statement.op, type, old, value).value) - scramble(old);
    memory.atomic(tally, Scalar::U64, Op::Add, change, false, frame.who);
  }

  Value call(const Statement &statement, Frame &caller) {
    checkLength(caller);
    const unsigned number = statement.callees[evaluate(statement.operands[0], caller) != 0 ? 0 : 1];
    const Function &function = program.functions[number];
    Frame frame;
    frame.code = &code[number];
    frame.slots = firstSlots(function);
    frame.who = caller.who;
    frame.depth = caller.depth + 1;
    frame.steps = caller.steps;
    std::copy_n(caller.slots.begin(), builtinCount, frame.slots.begin());
    for (size_t i = 1; i < statement.operands.size(); ++i)
      frame.slots[builtinCount + i - 1].value = evaluate(statement.operands[i], caller);
    const size_t outerArrays = memory.arrayCount();
    allocate(function, Space::Private, frame.slots);
    while (!frame.ended()) step(frame);
    memory.keepFirstArrays(outerArrays);
    caller.steps = frame.steps;
    return frame.result.value_or(0);
  }

  static Value definedValue(Outcome outcome, const Expression &expression, Value operand) {
    if (!outcome.defined) throw Fault{.cause = Cause::Arithmetic, .expression = &expression, .operand = operand};
    return outcome.value;
  }

  Value advance(const Expression &expression, Value pointer, Value index) const {
    try {
      return memory.advance(pointer, *expression.type.pointee, index);
    } catch (Fault &fault) {
      fault.expression = &expression;
      throw;
    }
  }

  Value evaluate(const Expression &expression, const Frame &frame) {
    if (expression.op == Op::Constant) return expression.value;
    if (expression.op == Op::Variable) {
      const Slot &slot = frame.slots[expression.value];
      if (!slot.isSet) throw Fault{.cause = Cause::UnsetVariable, .expression = &expression};
      return slot.value;
    }
    const std::vector<Expression> &operands = expression.operands;
    const Type type = operands[0].type;
    const Value first = evaluate(operands[0], frame);
    switch (expression.op) {
    case Op::Cast: return definedValue(convert(type.scalar, expression.type.scalar, first), expression, first);
    case Op::BitsOfDouble: return first;
    case Op::Select: return evaluate(operands[first != 0 ? 1 : 2], frame);
    case Op::Offset: return advance(expression, first, evaluate(operands[1], frame));
    case Op::Load: return memory.load(first, *type.pointee, expression.value, frame.who);
    case Op::LogicalAnd: return first != 0 ? evaluate(operands[1], frame) : 0;
    case Op::LogicalOr: return first != 0 ? 1 : evaluate(operands[1], frame);
    default:
      const Value second = evaluate(operands[1], frame);
      return definedValue(apply(expression.op, type.scalar, first, second), expression, second);
    }
  }

  const Program &program;
  const Function &kernel;
  bool lockstep;
  std::vector<std::vector<Instruction>> code;
  Memory memory;
  const Statement *running = nullptr;
  decltype(Reference::outcomes) outcomes;
  std::set<size_t> waveCallsRun;
  std::set<std::pair<size_t, size_t>> surelyInside; ///< A loop and a wave call, by their places in the kernel's code.
};

} // namespace

Reference interpret(const Program &program) { return Interpreter(program).run(); }

} // namespace hiptide::random_kernels
