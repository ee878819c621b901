#include "compiler/frontend/ptx/syntax.hpp"

#include <llvm/ADT/StringExtras.h>

#include <bit>

using namespace llvm;

namespace hiptide::ptx {
namespace {

constexpr unsigned mostRegistersInRange = 1024;
constexpr unsigned deepestExpression = 64;

struct Operator {
  StringLiteral mark;
  unsigned precedence;
  uint64_t (*apply)(uint64_t, uint64_t);
};

/// Those of PTX's constant expressions whose results do not depend on signedness.
constexpr Operator operators[] = {
    {"|", 1, [](uint64_t left, uint64_t right) { return left | right; }},
    {"^", 2, [](uint64_t left, uint64_t right) { return left ^ right; }},
    {"&", 3, [](uint64_t left, uint64_t right) { return left & right; }},
    {"<<", 4, [](uint64_t left, uint64_t right) { return right < 64 ? left << right : 0; }},
    {"+", 5, [](uint64_t left, uint64_t right) { return left + right; }},
    {"-", 5, [](uint64_t left, uint64_t right) { return left - right; }},
    {"*", 6, [](uint64_t left, uint64_t right) { return left * right; }},
};

/// Clang marks braces and bars as choices among dialects, and `%=` as a number that makes labels unique.
std::string withoutEscapes(StringRef text) {
  std::string plain;
  while (!text.empty()) {
    if (text.consume_front("${:uid}")) continue;
    if (text.consume_front("$("))
      plain += '{';
    else if (text.consume_front("$)"))
      plain += '}';
    else if (text.consume_front("$|"))
      plain += '|';
    else if (text.consume_front("$$"))
      plain += '_';
    else if (text.consume_front("%%"))
      plain += '%';
    else {
      plain += text.front();
      text = text.drop_front();
    }
  }
  return plain;
}

class Parser {
public:
  explicit Parser(StringRef text) : rest(text) {}

  std::vector<Statement> parseAll() {
    std::vector<Statement> statements;
    for (skipSpace(); !rest.empty(); skipSpace())
      if (!take(";")) statements.push_back(parseStatement());
    return statements;
  }

private:
  void skipSpace() {
    for (rest = rest.ltrim(); rest.starts_with("//") || rest.starts_with("/*"); rest = rest.ltrim())
      rest = rest.drop_front(2).split(rest.starts_with("//") ? "\n" : "*/").second;
  }

  bool take(StringRef mark) {
    skipSpace();
    return rest.consume_front(mark);
  }

  [[noreturn]] void fail(const Twine &expected) const {
    const std::string found = rest.empty() ? "the end" : ("'" + rest.take_until(isSpace).take_front(20) + "'").str();
    throw Unsupported("expected " + expected + " before " + found);
  }

  void expect(StringRef mark) {
    if (!take(mark)) fail("'" + mark + "'");
  }

  /// `others` are the characters that it may hold beside letters and digits.
  StringRef takeWord(StringRef others = "_$%") {
    skipSpace();
    const StringRef word = rest.take_while([&](char each) { return isAlnum(each) || others.contains(each); });
    if (word.empty()) fail("a name or a number");
    rest = rest.drop_front(word.size());
    return word;
  }

  Statement parseStatement() {
    if (take("{")) return {Statement::Kind::OpenScope};
    if (take("}")) return {Statement::Kind::CloseScope};
    if (take(".")) return parseDeclaration();
    Statement statement{Statement::Kind::Instruction};
    if (take("@")) statement.guard = parseTerm();
    statement.name = takeWord();
    if (take(":")) return {Statement::Kind::Label, statement.name};
    while (take(".")) statement.modifiers.emplace_back(takeWord("_:"));
    if (take(";")) return statement;
    statement.operands = parseList(&Parser::parseOperand, ";");
    return statement;
  }

  Statement parseDeclaration() {
    if (const StringRef directive = takeWord(); directive != "reg") throw Unsupported("." + directive + " is unknown");
    Statement declaration{Statement::Kind::Declaration, "reg"};
    while (take(".")) declaration.modifiers.emplace_back(takeWord());
    do {
      const std::string name = takeWord().str();
      if (!take("<")) {
        declaration.operands.push_back({.name = name});
        continue;
      }
      const uint64_t count = parseNumber().integer;
      if (count > mostRegistersInRange)
        throw Unsupported("a range has at most " + Twine(mostRegistersInRange) + " registers");
      for (unsigned number = 0; number < count; ++number)
        declaration.operands.push_back({.name = name + utostr(number)});
      expect(">");
    } while (take(","));
    expect(";");
    return declaration;
  }

  std::vector<Operand> parseList(Operand (Parser::*parseOne)(), StringRef end) {
    std::vector<Operand> operands{(this->*parseOne)()};
    while (take(",")) operands.push_back((this->*parseOne)());
    expect(end);
    return operands;
  }

  Operand parseOperand() {
    if (take("{")) return {.kind = Operand::Kind::List, .parts = parseList(&Parser::parseTerm, "}")};
    if (take("[")) {
      Operand address{.kind = Operand::Kind::Address, .parts = {parseTerm()}};
      while (take("+") || rest.starts_with("-")) address.parts.push_back(parseTerm());
      expect("]");
      return address;
    }
    if (rest.starts_with("(") || rest.starts_with("~"))
      return {.kind = Operand::Kind::Integer, .integer = continueExpression(parseFactor(0), 0, 0)};
    Operand first = parseTerm();
    if (first.kind == Operand::Kind::Integer) first.integer = continueExpression(first.integer, 0, 0);
    if (take("|")) return {.kind = Operand::Kind::Pair, .parts = {first, parseTerm()}};
    return first;
  }

  Operand parseTerm() {
    if (take("-")) return negated(parseNumber());
    if (!rest.empty() && isDigit(rest.front())) return parseNumber();
    const bool isNegated = take("!");
    return {.name = takeWord("_$%.").str(), .isNegated = isNegated};
  }

  uint64_t parseFactor(unsigned depth) {
    if (depth > deepestExpression) throw Unsupported("an expression is at most " + Twine(deepestExpression) + " deep");
    if (take("~")) return ~parseFactor(depth + 1);
    if (take("-")) return -parseFactor(depth + 1);
    if (take("(")) {
      const uint64_t value = continueExpression(parseFactor(depth + 1), 0, depth + 1);
      expect(")");
      return value;
    }
    const Operand number = parseNumber();
    if (number.kind != Operand::Kind::Integer) throw Unsupported("an expression may hold only integers");
    return number.integer;
  }

  /// Applies to `value` the operators that follow it, while they bind tighter than `precedence`.
  uint64_t continueExpression(uint64_t value, unsigned precedence, unsigned depth) {
    const auto comesNext = [&](const Operator &each) { return each.precedence > precedence && take(each.mark); };
    for (const Operator *next = find_if(operators, comesNext); next != std::end(operators);
         next = find_if(operators, comesNext))
      value = next->apply(value, continueExpression(parseFactor(depth), next->precedence, depth));
    return value;
  }

  static Operand negated(Operand number) {
    number.integer = -number.integer;
    number.real = -number.real;
    if (number.floatBits) *number.floatBits ^= 0x80000000;
    return number;
  }

  Operand parseNumber() {
    StringRef word = takeWord(".");
    Operand number{.kind = Operand::Kind::Real};
    if (uint32_t bits = 0; word.starts_with_insensitive("0f") && !word.drop_front(2).getAsInteger(16, bits)) {
      number.floatBits = bits;
      number.real = std::bit_cast<float>(bits);
      return number;
    }
    if (uint64_t bits = 0; word.starts_with_insensitive("0d") && !word.drop_front(2).getAsInteger(16, bits)) {
      number.real = std::bit_cast<double>(bits);
      return number;
    }
    if (uint64_t value = 0; !word.rtrim("Uu").getAsInteger(0, value))
      return {.kind = Operand::Kind::Integer, .integer = value};
    if (word.ends_with_insensitive("e") && (take("-") || take("+")))
      word = StringRef(word.begin(), takeWord("").end() - word.begin());
    if (word.getAsDouble(number.real)) throw Unsupported("'" + word + "' is no number");
    return number;
  }

  StringRef rest;
};

} // namespace

std::vector<Statement> parse(StringRef text) {
  const std::string plain = withoutEscapes(text);
  return Parser(plain).parseAll();
}

} // namespace hiptide::ptx
