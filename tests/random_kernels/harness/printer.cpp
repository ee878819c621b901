// Every variable is declared at the top of its function, so that any `goto` is legal.
#include "harness/printer.hpp"

#include <algorithm>
#include <set>
#include <sstream>

namespace hiptide::random_kernels {
namespace {

using std::string;
using std::to_string;

constexpr std::array<const char *, builtinCount> builtinNames = {
    "u32(threadIdx.x)", "u32(threadIdx.y)", "u32(threadIdx.z)", "u32(blockIdx.x)", "u32(blockIdx.y)", "u32(blockIdx.z)",
    "u32(blockDim.x)",  "u32(blockDim.y)",  "u32(blockDim.z)",  "u32(gridDim.x)",  "u32(gridDim.y)",  "u32(gridDim.z)",
    "localId()",        "globalId()",       "u32(__lane_id())", "hiddenZero()"};

/// From `Op::LogicalAnd` onwards.
constexpr std::array operatorNames = {"&&",    "||",     "+", "-",  "*",      "/",       "%",        "<<",
                                      ">>",    "&",      "|", "^",  "lesser", "greater", "__umulhi", "__popc",
                                      "__clz", "__brev", "<", "<=", ">",      ">=",      "==",       "!="};

string operatorName(Op op) { return operatorNames[static_cast<size_t>(op) - static_cast<size_t>(Op::LogicalAnd)]; }

string atomicName(Op op) {
  switch (op) {
  case Op::Min: return "atomicMin";
  case Op::Max: return "atomicMax";
  case Op::And: return "atomicAnd";
  case Op::Or: return "atomicOr";
  case Op::Xor: return "atomicXor";
  default: return "atomicAdd";
  }
}

string typeName(Type type) { return type.pointee != nullptr ? string(type.pointee->name) + " *" : nameOf(type.scalar); }

string literal(Scalar type, Value value) {
  if (type == Scalar::Bool) return value != 0 ? "true" : "false";
  if (type == Scalar::U32) return to_string(value) + "U";
  if (type == Scalar::I32 && asSigned(value) >= 0) return to_string(value);
  std::ostringstream text;
  text << nameOf(type) << '(';
  if (isFloat(type))
    text << std::hexfloat << asDouble(value);
  else if (isSigned(type) && value != Value{1} << 63U)
    text << asSigned(value);
  else
    text << value << "ULL";
  return text.str() + ')';
}

string commaList(const std::vector<string> &parts) {
  string text;
  for (const string &part : parts) text += (text.empty() ? "" : ", ") + part;
  return text;
}

string dimensions(const std::array<unsigned, 3> &shape) {
  return "dim3(" + commaList({to_string(shape[0]), to_string(shape[1]), to_string(shape[2])}) + ")";
}

bool shufflesThroughLds(const Block &block) {
  return std::ranges::any_of(block, [](const Statement &statement) {
    return (statement.kind == Kind::Wave && statement.waveCall == WaveCall::ThroughLds) ||
           std::ranges::any_of(statement.blocks, shufflesThroughLds);
  });
}

/// `labels` are those of the statements around it that count as inside.
bool jumpsOut(const Statement &statement, std::set<unsigned> labels = {}) {
  if (statement.kind == Kind::Leave || statement.kind == Kind::Continue) return !labels.contains(statement.label);
  labels.insert(statement.label);
  for (const Block &block : statement.blocks)
    for (const Statement &inner : block)
      if (jumpsOut(inner, labels)) return true;
  return statement.kind == Kind::Return;
}

class FunctionPrinter {
public:
  FunctionPrinter(const Program &program, unsigned number, bool canIdle)
      : program(program), function(program.functions[number]), number(number), canIdle(canIdle && number == 0) {}

  [[nodiscard]] string head() const {
    std::vector<string> parameters;
    for (size_t i = builtinCount; i < function.variables.size(); ++i) {
      const Variable &variable = function.variables[i];
      const bool restricted = variable.storage && variable.storage->restricted;
      if (variable.isParameter)
        parameters.push_back(typeName(variable.type) + (restricted ? "__restrict__ " : " ") + name(i));
    }
    if (canIdle) parameters.emplace_back("bool idle");
    if (number == 0) return "__global__ void kernel(" + commaList(parameters) + ")";
    return string("__device__ ") + (function.inlining == Inlining::Never ? "__attribute__((noinline)) " : "") +
           nameOf(function.result) + " f" + to_string(number) + "(" + commaList(parameters) + ")";
  }

  string definition() {
    text = head() + " {\n";
    if (canIdle) line("if (idle) return;");
    for (size_t i = builtinCount; i < function.variables.size(); ++i) declare(i);
    if (shufflesThroughLds(function.body)) {
      line("__shared__ u32 slots[" + to_string(program.launch.blockItems()) + "];");
      line("((volatile u32 *)slots)[localId()] = 0;");
    }
    for (const Statement &statement : function.body) printStatement(statement);
    if (number != 0 && (function.body.empty() || function.body.back().kind != Kind::Return)) line("return 0;");
    return text + "}\n";
  }

private:
  [[nodiscard]] string name(size_t variable) const {
    if (variable < builtinCount) return builtinNames[variable];
    return (function.variables[variable].isParameter ? "a" : "v") + to_string(variable);
  }

  void line(const string &content) { text += string(2 * indent, ' ') + content + '\n'; }

  void declare(size_t index) {
    const Variable &variable = function.variables[index];
    if (variable.isParameter) return;
    const string ending = variable.zeroed ? " = {};" : ";";
    if (!variable.storage) return line(typeName(variable.type) + " " + name(index) + ending);
    const Storage &storage = *variable.storage;
    if (storage.space == Space::DynamicShared)
      return line("auto *" + name(index) + " = (" + typeName(variable.type) + ")dynamicLds;");
    line(string(storage.space == Space::Shared ? "__shared__ " : "") +
         (storage.aliased ? "__attribute__((aligned(16))) " : "") + string(variable.type.pointee->name) + " " +
         name(index) + "[" + to_string(storage.count) + "]" + ending);
  }

  /// Needs no parentheses around it.
  [[nodiscard]] string tight(const Expression &expression) const {
    const bool isCall = expression.op >= Op::Min && !isComparison(expression.op);
    const bool isTight = isCall || expression.op <= Op::BitsOfDouble || expression.op == Op::Load;
    return isTight ? loose(expression) : "(" + loose(expression) + ")";
  }

  [[nodiscard]] string element(const Expression &pointer) const {
    if (pointer.op != Op::Offset) return tight(pointer) + "[0]";
    return tight(pointer.operands[0]) + "[" + loose(pointer.operands[1]) + "]";
  }

  [[nodiscard]] string member(const Expression &pointer, unsigned field) const {
    return pointer.type.pointee->fieldCount == 1 ? element(pointer) : element(pointer) + '.' + "xyzw"[field];
  }

  [[nodiscard]] string loose(const Expression &expression) const {
    const std::vector<Expression> &operands = expression.operands;
    switch (expression.op) {
    case Op::Constant: return literal(expression.type.scalar, expression.value);
    case Op::Variable: return name(expression.value);
    case Op::Cast:
      if (expression.type.pointee != nullptr) return "((" + typeName(expression.type) + ")" + tight(operands[0]) + ")";
      return typeName(expression.type) + "(" + loose(operands[0]) + ")";
    case Op::BitsOfDouble: return "__builtin_bit_cast(u64, " + loose(operands[0]) + ")";
    case Op::Select: return tight(operands[0]) + " ? " + tight(operands[1]) + " : " + tight(operands[2]);
    case Op::Offset: return tight(operands[0]) + " + " + tight(operands[1]);
    case Op::Load: return member(operands[0], expression.value);
    default: break;
    }
    const string symbol = operatorName(expression.op);
    if (expression.op < Op::Min || isComparison(expression.op))
      return tight(operands[0]) + " " + symbol + " " + tight(operands[1]);
    if (expression.op > Op::MulHigh) return "u32(" + symbol + "(" + loose(operands[0]) + "))";
    return symbol + "(" + loose(operands[0]) + ", " + loose(operands[1]) + ")";
  }

  [[nodiscard]] string waveCall(const Statement &call) const {
    const string value = loose(call.operands[0]);
    const string width = to_string(call.width);
    const string lane = tight(call.operands[1]) + " % 64";
    const auto shuffle = [&](const string &which) { return which + "(" + commaList({value, lane, width}) + ")"; };
    switch (call.waveCall) {
    case WaveCall::Ballot: return "__ballot(" + value + ")";
    case WaveCall::Any: return "__any(" + value + ")";
    case WaveCall::All: return "__all(" + value + ")";
    case WaveCall::ActiveMask: return "__activemask()";
    case WaveCall::FirstLane: return "__builtin_amdgcn_readfirstlane(" + value + ")";
    case WaveCall::Shuffle: return shuffle("__shfl");
    case WaveCall::Up: return shuffle("__shfl_up");
    case WaveCall::Down: return shuffle("__shfl_down");
    case WaveCall::Xor: return shuffle("__shfl_xor");
    default: return "shuffleThroughLds(" + commaList({"slots", value, lane, width}) + ")";
    }
  }

  [[nodiscard]] string functionCall(const Statement &call) const {
    std::vector<string> arguments;
    for (size_t i = 1; i < call.operands.size(); ++i) arguments.push_back(loose(call.operands[i]));
    string callee = "f" + to_string(call.callees[0]);
    if (call.callees[0] != call.callees[1])
      callee = "(" + tight(call.operands[0]) + " ? " + callee + " : f" + to_string(call.callees[1]) + ")";
    return callee + "(" + commaList(arguments) + ")";
  }

  [[nodiscard]] string atomic(const Statement &statement) const {
    const string arguments = loose(statement.operands[0]) + ", " + loose(statement.operands[1]);
    if (statement.operands.size() == 2) return atomicName(statement.op) + "(" + arguments + ")";
    const string symbol = operatorName(statement.op);
    const string operation =
        "[](auto a, auto b) { return " + (statement.op < Op::Min ? "a " + symbol + " b" : symbol + "(a, b)") + "; }";
    string update = "[](auto *word, auto value, auto) { return " + atomicName(statement.op) + "(word, value); }";
    if (statement.atomicForm != AtomicForm::Plain)
      update = statement.atomicForm == AtomicForm::CasLoop ? "CasLoop()" : "UnderLock()";
    return "updateAndTally(" + commaList({arguments, loose(statement.operands[2]), operation, update}) + ")";
  }

  [[nodiscard]] string jump(const Statement &statement) {
    const bool continues = statement.kind == Kind::Continue;
    for (auto outer = enclosing.rbegin(); outer != enclosing.rend(); ++outer) {
      if (!isLoop((*outer)->kind) && (continues || (*outer)->kind != Kind::Switch)) continue;
      if ((*outer)->label == statement.label) return continues ? "continue" : "break";
      break;
    }
    return "goto " + *usedLabels.insert((continues ? "next" : "end") + to_string(statement.label)).first;
  }

  [[nodiscard]] string simpleStatement(const Statement &statement) {
    const std::vector<Expression> &operands = statement.operands;
    switch (statement.kind) {
    case Kind::Assign: return loose(operands[0]);
    case Kind::Store: return member(operands[0], statement.field) + " = " + loose(operands[1]);
    case Kind::Copy: return element(operands[0]) + " = " + element(operands[1]);
    case Kind::Atomic: return atomic(statement);
    case Kind::Call: return functionCall(statement);
    case Kind::Wave: return waveCall(statement);
    case Kind::Barrier:
      return statement.variable ? "__syncthreads_count(" + loose(operands[0]) + ")" : "__syncthreads()";
    case Kind::Return: return operands.empty() ? "return" : "return " + loose(operands[0]);
    default: return jump(statement);
    }
  }

  void printBlock(const Block &block) {
    ++indent;
    for (const Statement &statement : block) printStatement(statement);
    --indent;
  }

  void printLabel(const string &prefix, const Statement &statement) {
    if (const string label = prefix + to_string(statement.label); usedLabels.contains(label)) line(label + ":;");
  }

  void printLoop(const Statement &loop, const string &target) {
    const string test = loose(loop.operands[0]);
    const string step = target + loose(loop.operands[1]);
    const string middle = "middle" + to_string(loop.label);
    if (loop.kind == Kind::DoWhile && (loop.operands[2].op != Op::Constant || loop.operands[2].value != 0))
      line("if (" + loose(loop.operands[2]) + ") goto " + *usedLabels.insert(middle).first + ";");
    if (loop.kind == Kind::For)
      line("for (; " + test + "; " + step + ") {");
    else
      line(loop.kind == Kind::While ? "while (" + test + ") {" : "do {");
    if (loop.kind == Kind::While) line("  " + step + ";");
    printBlock(loop.blocks[0]);
    printLabel("middle", loop);
    if (loop.kind == Kind::DoWhile) printBlock(loop.blocks[1]);
    printLabel("next", loop);
    line(loop.kind == Kind::DoWhile ? "} while (" + step + ", " + test + ");" : "}");
  }

  void printBranch(const Statement &statement) {
    const bool isSwitch = statement.kind == Kind::Switch;
    if (statement.kind == Kind::Region)
      line("{");
    else
      line((isSwitch ? "switch (" : "if (") + loose(statement.operands[0]) + ") {");
    for (size_t i = 0; i < statement.blocks.size(); ++i) {
      if (isSwitch)
        line(i < statement.cases.size() ? "case " + literal(Scalar::I32, statement.cases[i]) + ":" : "default:;");
      else if (i == 1 && !statement.blocks[i].empty())
        line("} else {");
      printBlock(statement.blocks[i]);
    }
    line("}");
  }

  void printStatement(const Statement &statement) {
    if (statement.wrapper == Wrapper::None || jumpsOut(statement)) return printUnwrapped(statement);
    const bool recurses = statement.wrapper == Wrapper::Recursion && !containsKind({statement}, Kind::Barrier);
    line(recurses ? "callAtDepth(blockIdx.x % 3, [&] {" : "callOutOfLine([&] {");
    ++indent;
    printUnwrapped(statement);
    --indent;
    line("});");
  }

  void printUnwrapped(const Statement &statement) {
    const string target = statement.variable ? name(*statement.variable) + " = " : "";
    if (statement.blocks.empty()) return line(target + simpleStatement(statement) + ";");
    enclosing.push_back(&statement);
    if (isLoop(statement.kind))
      printLoop(statement, target);
    else
      printBranch(statement);
    enclosing.pop_back();
    printLabel("end", statement);
  }

  const Program &program;
  const Function &function;
  unsigned number;
  bool canIdle;
  string text;
  size_t indent = 1;
  std::vector<const Statement *> enclosing;
  std::set<string> usedLabels;
};

string printLaunch(const Program &program, unsigned idleShapes) {
  const Function &kernel = program.functions[0];
  const std::vector<size_t> starts = globalLayout(kernel);
  std::vector<string> arguments;
  size_t dynamicLds = 0;
  for (size_t i = builtinCount; i < kernel.variables.size(); ++i) {
    const Variable &variable = kernel.variables[i];
    if (variable.storage && variable.storage->space == Space::DynamicShared) dynamicLds = variable.storageBytes();
    if (!variable.isParameter) continue;
    if (variable.storage) {
      const int64_t start = asSigned(starts[i]) - (variable.storage->first * variable.type.pointee->bytes());
      arguments.push_back("(" + typeName(variable.type) + ")((i64)memory + " + to_string(start) + ")");
    } else {
      arguments.push_back(literal(variable.type.scalar, variable.argument));
    }
  }
  const auto launch = [&](const string &block, const char *idle) {
    std::vector<string> all = arguments;
    if (idleShapes > 0) all.emplace_back(idle);
    return "kernel<<<" + commaList({dimensions(program.launch.grid), block, to_string(dynamicLds)}) + ">>>(" +
           commaList(all) + ");\n";
  };
  string text = "void launch(char *memory) {\n  ";
  if (idleShapes > 0)
    text += "for (u32 i = 0; i < " + to_string(idleShapes) + "; ++i) " + launch("dim3(1, 1, 8 + i)", "true") + "  ";
  return text + launch(dimensions(program.launch.block), "false") + "}\n";
}

} // namespace

string print(const Program &program, unsigned idleShapes) {
  string declarations;
  string definitions;
  for (unsigned number = 0; number < program.functions.size(); ++number) {
    FunctionPrinter printer(program, number, idleShapes > 0);
    if (number > 0) declarations += printer.head() + ";\n";
    definitions += printer.definition();
  }
  return declarations + definitions + printLaunch(program, idleShapes);
}

} // namespace hiptide::random_kernels
