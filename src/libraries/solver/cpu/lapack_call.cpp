#include "libraries/solver/cpu/lapack_call.hpp"

#include "libraries/blas/cpu/openblas.hpp"

#include <algorithm>
#include <cfloat>
#include <climits>
#include <string_view>
#include <tuple>

namespace hiptide::solver {
namespace {

constexpr std::string_view letters = "sdcz";

} // namespace

LapackRoutine::LapackRoutine(const char *realName, const char *complexName) {
  for (size_t index = 0; index < letters.size(); ++index) {
    const std::string name = isComplex(Type(letters[index])) ? complexName : realName;
    functions[index] = blas::openblasFunction(letters[index] + name + "_");
  }
}

void *LapackRoutine::operator[](Type type) const {
  return functions[(isComplex(type) ? 2 : 0) + (realOf(type) == Type::Double ? 1 : 0)];
}

void *LapackCall::addValue() {
  void *value = &values[count];
  add(value);
  return value;
}

void LapackCall::add(Matrix matrix) {
  longestSide = std::max({longestSide, matrix.operand.rows, matrix.operand.columns, matrix.operand.step});
  add(matrix.operand);
  add(std::max<int64_t>(matrix.operand.step, 1));
}
void LapackCall::add(int64_t integer) { *static_cast<int *>(addValue()) = int(integer); }
void LapackCall::add(char letter) { *static_cast<char *>(addValue()) = letter; }
void LapackCall::add(double real) { store(realOf(type), addValue(), 0, blas::Number(real)); }
void LapackCall::add(blas::Number number) { store(type, addValue(), 0, number); }

void LapackCall::add(Work kind) {
  if (kind == Work::Reals && !isComplex(type)) return;
  placeOfWork[size_t(kind)] = count;
  add(blas::Number(0));
  add(int64_t{-1}); // Asks for the length.
}

void LapackCall::add(Scratch scratch) {
  if (scratch.kind != Work::Reals || isComplex(type)) add(allocate(scratch.kind, scratch.length));
}

Type LapackCall::typeOf(Work kind) const {
  if (kind == Work::Integers) return Type::Int32;
  return kind == Work::Reals ? realOf(type) : type;
}

void *LapackCall::allocate(Work kind, int64_t length) {
  length += longestSide + 1; // OpenBLAS may read a column too far.
  workspaces[size_t(kind)] = std::make_unique_for_overwrite<std::byte[]>(length * sizeOf(typeOf(kind)));
  return workspaces[size_t(kind)].get();
}

void LapackCall::run(void *function) {
  // The length of each character argument follows the others. A routine ignores those that it has no use for.
  std::fill(addresses.begin() + count, addresses.end(), reinterpret_cast<const void *>(1));
  const auto call = [&](auto... each) { reinterpret_cast<void (*)(decltype(each)...)>(function)(each...); };
  if (placeOfWork[size_t(Work::Numbers)] != 0) std::apply(call, addresses);
  for (const Work kind : {Work::Numbers, Work::Reals, Work::Integers}) {
    const size_t place = placeOfWork[size_t(kind)];
    if (place == 0) continue;
    // A length that comes as a float may have been rounded down.
    const double wanted = load<blas::Number>(typeOf(kind), addresses[place]).x * (1 + double(FLT_EPSILON));
    const int length = int(std::clamp<double>(wanted, 1, INT_MAX));
    addresses[place] = allocate(kind, length);
    store(Type::Int32, &values[place + 1], 0, blas::Number(length));
  }
  std::apply(call, addresses);
}

} // namespace hiptide::solver
