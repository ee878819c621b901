#include "libraries/blas/core/native_routines.hpp"

#include <algorithm>
#include <climits>

namespace hiptide::blas {
namespace {

using enum Family;

const char *nameOf(Family family) {
#define NAME(family)                                                                                                   \
  case family: return #family;
  switch (family) {
    // clang-format off
    HIPTIDE_BLAS_STANDARD_FAMILIES(NAME)
    NAME(asum) NAME(dot) NAME(iamax) NAME(iamin) NAME(nrm2) NAME(rotg) NAME(rotm) NAME(rotmg)
    NAME(dgmm) NAME(geam) NAME(gemmt) NAME(syrkx) NAME(trmm) NAME(trtri)
    // clang-format on
  }
#undef NAME
  __builtin_unreachable();
}

} // namespace

native::Access accessOf(const Operand &operand, int64_t batch) {
  if (operand.isList) return native::reads(operand.data, batch * sizeof(void *));
  int64_t run = operand.rows, runs = operand.columns;
  if (operand.storage == Storage::Vector && std::abs(operand.step) != 1) {
    run = 1;
    runs = operand.step != 0 ? operand.rows : 1;
  } else if (operand.storage == Storage::Band) {
    run = operand.below + operand.above + 1;
  } else if (operand.storage == Storage::Packed) {
    run = operand.rows * (operand.rows + 1) / 2;
    runs = 1;
  }
  const int64_t size = sizeOf(operand.type);
  native::Access access =
      native::reads(operand.startOf(operand.stride < 0 ? batch - 1 : 0), run * size, runs,
                    std::abs(operand.step) * size, operand.stride != 0 ? batch : 1, std::abs(operand.stride) * size);
  access.writes = operand.isWritten ? 1 : 0;
  return access;
}

std::string blasNameOf(const Problem &problem) {
  const std::string letter(1, char(problem.type())), realLetter(1, char(realOf(problem.type())));
  const std::string name = nameOf(problem.family);
  if (problem.is(iamax, iamin)) return "i" + letter + name.substr(1);
  if (!isComplex(problem.type())) return letter + name;
  if (problem.is(asum, nrm2)) return realLetter + letter + name;
  if (problem.is(dot, ger)) return letter + name + (problem.conjugates ? "c" : "u");
  if (problem.is(scal, rot) && !isComplex((problem.is(scal) ? problem.alpha : problem.beta).type))
    return letter + realLetter + name;
  if (!problem.conjugates) return letter + name;
  return letter + (name.starts_with("sy") ? "he" + name.substr(2) : "h" + name.substr(1));
}

bool fitsNativeSizes(const Problem &problem) {
  const auto fits = [&](auto member) {
    const Operand &operand = problem.*member;
    if (!operand.isPresent()) return true;
    const double steps = operand.storage == Storage::Vector ? double(operand.rows) : 1;
    return std::abs(double(operand.step)) * steps <= INT_MAX;
  };
  return std::max({problem.m, problem.n, problem.k, problem.batch}) <= INT_MAX &&
         std::ranges::all_of(Problem::operands, fits);
}

std::vector<native::Access> accessesOf(const Problem &problem) {
  std::vector<native::Access> accesses;
  accesses.reserve(Problem::operands.size());
  for (const auto member : Problem::operands)
    if ((problem.*member).data != nullptr) accesses.push_back(accessOf(problem.*member, problem.batch));
  for (const Scalar *scalar : {&problem.alpha, &problem.beta})
    if (scalar->address != nullptr) accesses.push_back(native::reads(scalar->address, sizeOf(scalar->type)));
  return accesses;
}

void *NativeRoutines::find(const std::string &name) {
  const std::scoped_lock lock(mutex);
  const auto [entry, isNew] = found.try_emplace(name);
  if (isNew) entry->second = optionalFunction(name).address;
  return entry->second;
}

} // namespace hiptide::blas
