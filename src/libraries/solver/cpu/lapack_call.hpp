// Calls of LAPACK, which takes everything by address, and says in a first call how much workspace it wants.
#pragma once

#include "libraries/solver/core/problem.hpp"

#include <memory>

namespace hiptide::solver {

/// A routine in its four types.
class LapackRoutine {
public:
  explicit LapackRoutine(const char *name) : LapackRoutine(name, name) {}
  LapackRoutine(const char *realName, const char *complexName);
  [[nodiscard]] void *operator[](Type type) const;

private:
  std::array<void *, 4> functions{};
};

/// Two arguments: the address and the leading dimension.
struct Matrix {
  const Operand &operand;
};

/// Two arguments: a workspace and its length. Only complex routines take the one of reals.
enum class Work : uint8_t { Numbers, Reals, Integers };

/// A workspace whose length the routine's documentation gives. Only complex routines take one of reals.
struct Scratch {
  Work kind;
  int64_t length;
};

class LapackCall {
public:
  /// Calls the routine with the arguments. An `Operand` is passed as its address.
  template <class... Arguments> static void make(const LapackRoutine &routine, Type type, const Arguments &...each) {
    LapackCall call(type);
    (call.add(each), ...);
    call.run(routine[type]);
  }

private:
  static constexpr size_t mostArguments = 28;

  explicit LapackCall(Type type) : type(type) {}

  void add(const void *address) { addresses[count++] = address; }
  void add(const Operand &operand) { add(operand.data); }
  void add(Matrix matrix);
  void add(int64_t integer);
  void add(char letter);
  void add(double real);
  void add(blas::Number number);
  void add(Work kind);
  void add(Scratch scratch);

  /// Room for the next argument's value.
  void *addValue();
  [[nodiscard]] Type typeOf(Work kind) const;
  void *allocate(Work kind, int64_t length);
  void run(void *function);

  Type type;
  size_t count = 0;
  int64_t longestSide = 0; ///< Of the matrices.
  std::array<const void *, mostArguments> addresses;
  std::array<blas::Number, mostArguments> values;
  std::array<size_t, 3> placeOfWork{}; ///< By kind. 0 if there is none to ask about.
  std::array<std::unique_ptr<std::byte[]>, 3> workspaces;
};

} // namespace hiptide::solver
