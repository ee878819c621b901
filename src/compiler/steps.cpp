#include "compiler/steps.hpp"

#include "compiler/common/errors.hpp"

#include <llvm/IR/Verifier.h>
#include <llvm/Support/Format.h>

#include <chrono>

using namespace llvm;

namespace hiptide {
namespace {

void verify(const Module &module, StringRef step) {
  std::string problems;
  raw_string_ostream out(problems);
  if (verifyModule(module, &out)) throw std::logic_error(("invalid IR after " + step + ":\n" + problems).str());
}

} // namespace

std::string runSteps(Module &module, const Inspection &inspection, ArrayRef<Step> steps,
                     function_ref<std::string()> emit) {
  std::vector<std::string> named = inspection.onlySteps;
  if (!inspection.stopAfter.empty()) named.push_back(inspection.stopAfter);
  for (const std::string &name : named)
    if (none_of(steps, [&](const Step &step) { return step.name == name; }))
      throw Refusal("there is no step named '" + name + "'");

  const auto timed = [&](StringRef name, auto work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    const std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - start;
    if (inspection.timesEachStep)
      errs() << format("%8.2f ms %7u instructions after ", took.count(), module.getInstructionCount()) << name << '\n';
  };
  for (const Step &step : steps) {
    if (!inspection.onlySteps.empty() && !is_contained(inspection.onlySteps, step.name)) continue;
    timed(step.name, step.run);
    if (inspection.verifiesEachStep || !named.empty()) verify(module, step.name);
    if (step.name == inspection.stopAfter) break;
  }
  std::string output;
  if (named.empty()) {
    verify(module, "the last step");
    timed("emit", [&] { output = emit(); });
  } else {
    raw_string_ostream(output) << module;
  }
  return output;
}

} // namespace hiptide
