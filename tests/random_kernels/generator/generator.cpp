// Writes a program without regard for undefined behaviour or races, then runs and repairs it until it has none.
#include "generator/generator.hpp"

#include "generator/addresses.hpp"
#include "generator/body_builder.hpp"
#include "generator/expressions.hpp"
#include "generator/repair.hpp"
#include "reference/interpreter.hpp"

#include <utility>

namespace hiptide::random_kernels {
namespace {

using Shape = std::array<unsigned, 3>;

constexpr auto commonBlocks = std::to_array<Shape>({
    {64, 1, 1},
    {64, 1, 1},
    {128, 1, 1},
    {256, 1, 1},
    {32, 1, 1},
    {16, 16, 1},
    {8, 8, 4},
    {4, 4, 1},
    {32, 8, 1},
    {96, 2, 1},
    {8, 8, 1},
    {4, 4, 4},
    {64, 2, 1},
    {2, 32, 1},
    {1, 64, 1},
    {16, 4, 2},
    {16, 3, 1},
    {24, 8, 1},
});

Shape anyBlock(Random &random) {
  const auto upTo = [&](unsigned highest) { return static_cast<unsigned>(random.between(1, highest)); };
  if (random.chance(2)) return random.pick<Shape>({{1024, 1, 1}, {32, 32, 1}, {1, 1, 1}, {1023, 1, 1}, {1, 1, 700}});
  if (random.chance(60)) return random.pick(commonBlocks);
  return random.pick<Shape>({{upTo(200), 1, 1}, {upTo(40), upTo(7), 1}, {upTo(9), upTo(6), upTo(5)}});
}

Launch anyLaunch(Random &random, unsigned waveSize) {
  Launch launch{.block = anyBlock(random), .waveSize = waveSize};
  do {
    launch.grid = {random.pick({1U, 2U, 2U, 3U, 5U}), random.pick({1U, 1U, 2U, 3U}), random.pick({1U, 1U, 1U, 2U})};
  } while (launch.blocks() > 2 && launch.items() > 800);
  return launch;
}

Program draft(Random &random, unsigned waveSize) {
  Program program{.launch = anyLaunch(random, waveSize), .functions = {}};
  const Signature signature{.pointee = anyRecord(random),
                            .scalar = anyScalar(random),
                            .result = anyScalar(random),
                            .functionCount = random.pick({0U, 0U, 0U, 0U, 0U, 1U, 2U})};
  program.functions.resize(1 + signature.functionCount);
  for (Function &function : program.functions) {
    const bool isKernel = &function == program.functions.data();
    function.result = signature.result;
    function.inlining = random.chance(50) ? Inlining::Never : Inlining::Free;
    Scope scope(random, program.launch, function, isKernel);
    const int statements = isKernel ? random.pick({4, 6, 8, 10, 12, 16, 20, 28}) : random.pick({2, 3, 6});
    function.body = BodyBuilder(scope, signature, isKernel && random.chance(35)).build(statements);
  }
  return program;
}

/// Code that never runs tests little, so most conditions that always go one way are made to go both.
void enliven(Program &program, const Reference &reference, Random &random) {
  for (Function &function : program.functions) {
    const Scope scope(random, program.launch, function, false);
    forEachStatement(function.body, [&](Statement &statement) {
      const auto seen = reference.outcomes.find(&statement);
      const bool isGuard = statement.label == 0;
      if (seen == reference.outcomes.end() || isGuard || random.chance(25)) return;
      const auto [wasFalse, wasTrue] = seen->second;
      Expression &test = statement.operands[0];
      if (statement.divergent && wasFalse != wasTrue) {
        const Expression id = scope.builtin(random.pick({Builtin::LocalId, Builtin::GlobalId}));
        const Expression residue = binary(Op::Rem, id, random.pick({2, 3, 5, 8, 13, 32, 50}));
        test = binary(wasTrue ? Op::LogicalAnd : Op::LogicalOr, test,
                      binary(Op::Less, residue, residue.operands[1].value / 2));
      } else if (!wasTrue && statement.blocks[0].size() > 1) {
        test = binary(Op::Equal, test, 0);
      }
    });
  }
}

} // namespace

Case generate(uint64_t seed, unsigned waveSize) {
  constexpr unsigned maxRepairs = 300;
  Random random(seed);
  for (;;) {
    Program program = draft(random, waveSize);
    program.seed = seed;
    unsigned enliveningsLeft = 2;
    for (unsigned repairs = 0; repairs < maxRepairs; ++repairs) {
      tidy(program);
      Reference reference = interpret(program);
      if (reference.fault)
        repair(program, *reference.fault, random);
      else if (enliveningsLeft-- > 0)
        enliven(program, reference, random);
      else
        return {.program = std::move(program), .expected = std::move(reference.memory)};
    }
  }
}

} // namespace hiptide::random_kernels
