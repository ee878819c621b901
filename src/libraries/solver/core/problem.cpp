#include "libraries/solver/core/problem.hpp"

#include "libraries/blas/core/native_routines.hpp"

namespace hiptide::solver {
namespace {

Operand operandAt(const void *data, Type type, int64_t leading, int64_t stride) {
  return {.data = static_cast<std::byte *>(const_cast<void *>(data)),
          .step = leading,
          .stride = stride,
          .type = type,
          .storage = blas::Storage::Dense};
}

} // namespace

Problem::Problem(const char *name, Family family, Type type) : name(name), family(family), type(type) {}

bool Problem::isEmpty() const {
  using enum Family;
  return m == 0 || n == 0 || (is(getrs, gesv, potrs, posv, gels) && nrhs == 0) || (is(ormqr) && k == 0);
}

Problem Problem::item(int64_t index) const {
  Problem one = *this;
  one.batch = 1;
  for (const auto member : operands) {
    Operand &operand = one.*member;
    if (operand.data == nullptr) continue;
    operand.data = operand.startOf(index);
    operand.isList = false;
  }
  return one;
}

Operand array(const void *data, int64_t leading, int64_t stride) {
  return operandAt(data, Type::Unknown, leading, stride);
}
Operand array(const int32_t *data, int64_t leading, int64_t stride) {
  return operandAt(data, Type::Int32, leading, stride);
}
Operand array(const int64_t *data, int64_t leading, int64_t stride) {
  return operandAt(data, Type::Int64, leading, stride);
}

Operand list(const void *pointers, int64_t leading) {
  Operand operand = operandAt(pointers, Type::Unknown, leading, 0);
  operand.isList = true;
  return operand;
}

Operand corner(Operand matrix, int64_t rows, int64_t columns) {
  matrix.rows = rows;
  matrix.columns = columns;
  return matrix;
}

Operand triangle(Operand matrix, rocblas_fill uplo) {
  (uplo == rocblas_fill_upper ? matrix.below : matrix.above) = 0;
  return matrix;
}

rocblas_operation adjointFor(Type type) {
  return isComplex(type) ? rocblas_operation_conjugate_transpose : rocblas_operation_transpose;
}

std::vector<native::Access> accessesOf(const Problem &problem) {
  std::vector<native::Access> accesses;
  for (const auto member : Problem::operands) {
    // How many eigenvectors an interval has is not known yet.
    const bool isOpen = member == &Problem::x && problem.erange == rocblas_erange_value && !problem.x.isList;
    if ((problem.*member).data != nullptr && !isOpen) accesses.push_back(accessOf(problem.*member, problem.batch));
  }
  return accesses;
}

} // namespace hiptide::solver
