// What the calls of OpenBLAS and of cuBLAS share. Both take a routine's arguments in the order of our own table.
#pragma once

#include "libraries/blas/core/problem.hpp"
#include "libraries/blas/core/routine_table.hpp"
#include "libraries/native/call.hpp"
#include "libraries/native/library.hpp"

#include <mutex>
#include <unordered_map>

// clang-format off
/// The families that both libraries have with the table's parameters.
#define HIPTIDE_BLAS_STANDARD_FAMILIES(X) \
  X(axpy) X(copy) X(rot) X(scal) X(swap) \
  X(gbmv) X(gemv) X(ger) X(sbmv) X(spmv) X(spr) X(spr2) X(symv) X(syr) X(syr2) \
  X(tbmv) X(tbsv) X(tpmv) X(tpsv) X(trmv) X(trsv) \
  X(gemm) X(symm) X(syr2k) X(syrk) X(trsm)
// clang-format on

/// For a family of the table, `, argument(problem.NAME)` and `, argumentStep(problem.NAME)` for each parameter.
#define HIPTIDE_BLAS_ARGUMENTS_OF(family) HIPTIDE_BLAS_##family(HIPTIDE_BLAS_ARGUMENTS, void, void)
#define HIPTIDE_BLAS_ARGUMENTS(kind, ...) HIPTIDE_BLAS_##kind(HIPTIDE_BLAS_ONE_ARGUMENT, __VA_ARGS__)
#define HIPTIDE_BLAS_ONE_ARGUMENT(T, name, part) , argument##part(problem.name)

namespace hiptide::blas {

/// The usual name in BLAS, such as "sgemm", "zher2k" or "icamax".
std::string blasNameOf(const Problem &problem);

/// The native libraries take 32-bit sizes, and some of their routines index vectors in 32 bits too.
bool fitsNativeSizes(const Problem &problem);

/// For a list, only the pointers.
HIPTIDE_SHARED native::Access accessOf(const Operand &operand, int64_t batch);

/// The memory that is known before the call runs: all but what lists point to.
std::vector<native::Access> accessesOf(const Problem &problem);

/// A scalar as the native libraries take it. A real one may also be read as complex.
class ScalarArgument {
public:
  explicit ScalarArgument(const Scalar &scalar) : onDevice(scalar.address) {
    store(scalar.type, &bytes, 0, scalar.value);
  }
  [[nodiscard]] const void *address() const { return onDevice != nullptr ? onDevice : &bytes; }

private:
  const void *onDevice;
  alignas(16) std::byte bytes[16]{};
};

/// A library whose functions are looked up when they are first needed.
class NativeRoutines : public native::Library {
public:
  using Library::Library;
  /// Null if it is absent.
  void *find(const std::string &name);

private:
  std::mutex mutex;
  std::unordered_map<std::string, void *> found;
};

} // namespace hiptide::blas
