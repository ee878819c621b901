// The routines that take a matrix as its arrays. typed.inc has those that come in four types.
#include "libraries/sparse/api/call.hpp"
#include "libraries/sparse/core/parameters.inc"

using namespace hiptide;
using namespace hiptide::sparse;

namespace {

using enum Operation;
constexpr rocsparse_operation plain = rocsparse_operation_none;
/// For the routines that touch no numbers.
constexpr Type anyType = Type::Float;

template <class T> constexpr Type typeOf() {
  if (hasTwoParts<T>) return sizeof(T) == 8 ? Type::FloatComplex : Type::DoubleComplex;
  return sizeof(T) == 4 ? Type::Float : Type::Double;
}

rocsparse_index_base baseOf(rocsparse_mat_descr descr) { return find(descr)->base; }

/// Most routines take only general matrices.
Sparse pattern(const Call &call, rocsparse_mat_descr descr, int m, int n, int64_t nnz, PATTERN()) {
  const Properties properties = *find(descr);
  require(properties.type == rocsparse_matrix_type_general, rocsparse_status_not_implemented,
          "only general matrices are supported here");
  require(properties.storage == rocsparse_storage_mode_sorted, rocsparse_status_requires_sorted_storage,
          "the descriptor says that the matrix is not sorted");
  return call.compressed(properties.base, m, n, nnz, {rowPtr, colInd});
}

Sparse csr(const Call &call, rocsparse_mat_descr descr, int m, int n, int64_t nnz, const void *val, PATTERN()) {
  return call.withValues(pattern(call, descr, m, n, nnz, PATTERN_OF()), val);
}

Sparse bsr(const Call &call, rocsparse_direction dir, rocsparse_mat_descr descr, int mb, int nb, int64_t nnzb,
           const void *val, PATTERN(), int blockDim) {
  return call.withValues(Call::inBlocks(pattern(call, descr, mb, nb, nnzb, PATTERN_OF()), dir, blockDim), val);
}

/// For products and solves, which heed the matrix's type, triangle and diagonal.
Sparse describedCsr(const Call &call, rocsparse_operation trans, rocsparse_mat_descr descr, int m, int n, int nnz,
                    const void *val, PATTERN()) {
  const Properties properties = *find(descr);
  const Sparse matrix = call.withValues(call.compressed(properties.base, m, n, nnz, {rowPtr, colInd}), val);
  return seenAs(trans, withProperties(matrix, properties));
}

/// A result of which only the offsets are made.
Sparse offsetsOnly(const Call &call, rocsparse_mat_descr descr, int m, int n, int *rowPtr) {
  Sparse matrix = pattern(call, descr, m, n, 0, rowPtr, nullptr);
  matrix.offsets.isWritten = true;
  return matrix;
}

/// A result whose offsets an earlier call has made.
Sparse entriesOnly(Sparse matrix) {
  matrix.indices.isWritten = matrix.values.isWritten = true;
  return matrix;
}

/// With no entries to index it, the vector may be empty too.
Dense spread(const Call &call, int nnz, const void *y) { return call.indexedVector(nnz > 0 ? y : nullptr); }

/// Every policy means the device's own choice.
void checkPolicies(rocsparse_solve_policy solve, rocsparse_analysis_policy analysis = rocsparse_analysis_policy_reuse) {
  checked(solve, rocsparse_solve_policy_auto);
  checked(analysis, rocsparse_analysis_policy_force);
}

void multiplyVector(const Call &call, const void *alpha, const Sparse &a, const void *x, const void *beta, void *y) {
  call.multiply(call.scalar(alpha), a, call.vector(x, a.seenColumns()), call.scalar(beta),
                call.vector(y, a.seenRows()));
}

void multiplyMatrix(const Call &call, const void *alpha, const Sparse &a, rocsparse_operation transB, int n,
                    const void *b, int ldb, const void *beta, void *c, int ldc) {
  call.multiply(call.scalar(alpha), a, call.matrix(transB, b, a.seenColumns(), n, ldb), call.scalar(beta),
                call.matrix(plain, c, a.seenRows(), n, ldc));
}

void giveBufferSize(std::initializer_list<int64_t> sizes, size_t *bufferSize) {
  requireSizes(sizes);
  give(bufferSize, bufferBytes);
}

void giveBufferSize(int m, int n, int nnz, Pattern pattern, size_t *bufferSize) {
  requireSizes({m, n, nnz});
  if (nnz > 0) {
    requirePointer(pattern.first);
    requirePointer(pattern.second);
  }
  give(bufferSize, bufferBytes);
}

void giveBufferSize(const Sparse & /*checked*/, rocsparse_mat_info info, size_t *bufferSize) {
  find(info);
  give(bufferSize, bufferBytes);
}

void analyse(const Call &call, Operation operation, const Sparse &a, rocsparse_mat_info info, const void *buffer) {
  const std::shared_ptr<Info> found = find(info);
  if (a.rows == 0) return;
  requirePointer(buffer);
  call.analyse(operation, a, found->analyses, operation == Solve ? &found->pivotOfSolve : &found->pivotOfFactors);
}

void solve(const Call &call, const void *alpha, const Sparse &a, const Dense &x, const Dense &y,
           rocsparse_mat_info info, const void *buffer) {
  const std::shared_ptr<Info> found = find(info);
  if (y.values.count > 0) requirePointer(buffer);
  call.solve(call.scalar(alpha), a, x, y, found->analyses, &found->pivotOfSolve);
}

void factor(const Call &call, Operation operation, const Sparse &a, rocsparse_mat_info info, const void *buffer) {
  if (a.rows > 0) requirePointer(buffer);
  call.factor(operation, a, *find(info));
}

/// The two numbers are read at each factorization, as in rocSPARSE.
template <class Real>
rocsparse_status setBoost(const char *name, rocsparse_handle handle, rocsparse_mat_info info, int enable,
                          const Real *tolerance, const void *value) {
  return api(name, [&] {
    find(handle);
    const std::shared_ptr<Info> found = find(info);
    found->boost = {};
    if (enable == 0) return;
    requirePointer(tolerance);
    requirePointer(value);
    found->boost = {tolerance, value, sizeof(Real)};
  });
}

rocsparse_status clear(const char *name, rocsparse_handle handle, rocsparse_mat_info info) {
  return api(name, [&] {
    find(handle);
    // Other routines may share the info. On a GPU they analyse again at their next call.
    find(info)->analyses.clear();
  });
}

rocsparse_status givePivot(const char *name, rocsparse_handle handle, rocsparse_mat_info info,
                           DeviceMemory Info::*pivot, int *position) {
  return routine(name, handle, anyType, [&](const Call &call) { call.givePivot((*find(info)).*pivot, position); });
}

/// The factors of a product of sparse matrices, and the matrix that is added to it. The values may be absent.
struct Terms {
  rocsparse_operation transA, transB;
  int m, n, k;
  struct Matrix {
    rocsparse_mat_descr descr;
    int nnz;
    const int *rowPtr, *colInd;
    const void *val = nullptr;
  } a, b, d;

  [[nodiscard]] Operands patterns(const Call &call, bool multiplies, bool adds) const {
    requireSizes({m, n, k});
    Operands terms;
    if (multiplies) {
      require(!seenAs(transA, {}).isTransposed && !seenAs(transB, {}).isTransposed, rocsparse_status_not_implemented,
              "a product of sparse matrices cannot transpose them");
      terms.a = pattern(call, a.descr, m, k, a.nnz, a.rowPtr, a.colInd);
      terms.b = pattern(call, b.descr, k, n, b.nnz, b.rowPtr, b.colInd);
    }
    if (adds) terms.d = pattern(call, d.descr, m, n, d.nnz, d.rowPtr, d.colInd);
    return terms;
  }

  [[nodiscard]] Operands patterns(const Call &call, rocsparse_mat_info info) const {
    return patterns(call, find(info)->multiplies, find(info)->adds);
  }

  void compute(const Call &call, const void *alpha, const void *beta, const Sparse &c) const {
    Operands terms = patterns(call, alpha != nullptr, beta != nullptr);
    terms.a = call.withValues(terms.a, a.val);
    terms.b = call.withValues(terms.b, b.val);
    terms.d = call.withValues(terms.d, d.val);
    if (alpha != nullptr) terms.alpha = call.scalar(alpha);
    if (beta != nullptr) terms.beta = call.scalar(beta);
    terms.c = c;
    call.combine(terms);
  }
};

void sort(const Call &call, Sparse a, int *perm, const void *buffer) {
  if (a.nnz == 0) return;
  requirePointer(buffer);
  a.indices.isWritten = true;
  a.offsets.isWritten = a.isCoo;
  call.submit({.operation = Sort, .a = a, .list = written(Call::array(perm, perm != nullptr ? a.nnz : 0))});
}

Sparse rowsOfBlocks(const Call &call, rocsparse_direction dir, int m, int n, rocsparse_mat_descr descr, int blockDim,
                    int64_t nnzb, PATTERN()) {
  requireSizes({m, n});
  const auto blocksOf = [&](int size) { return int((int64_t(size) + blockDim - 1) / std::max(blockDim, 1)); };
  return Call::inBlocks(pattern(call, descr, blocksOf(m), blocksOf(n), nnzb, PATTERN_OF()), dir, blockDim);
}

Scalar toleranceOf(rocblas_double_complex tolerance) {
  require(tolerance.x >= 0, rocsparse_status_invalid_value, "the tolerance is negative");
  return {.value = tolerance.x};
}

void checkMatrix(const Call &call, Sparse a, const void *val, rocsparse_matrix_type type, rocsparse_fill_mode fill,
                 rocsparse_storage_mode storage, rocsparse_data_status *status) {
  requirePointer(status);
  a.isSymmetric = checked(type, rocsparse_matrix_type_triangular) != rocsparse_matrix_type_general;
  a.isUpper = (checked(fill, rocsparse_fill_mode_upper) == rocsparse_fill_mode_upper) != a.isTransposed;
  a.isSorted = checked(storage, rocsparse_storage_mode_unsorted) == rocsparse_storage_mode_sorted;
  constexpr rocsparse_data_status byFlaw[] = {rocsparse_data_status_invalid_offset_ptr,
                                              rocsparse_data_status_invalid_index,
                                              rocsparse_data_status_invalid_sorting,
                                              rocsparse_data_status_duplicate_entry,
                                              rocsparse_data_status_invalid_fill,
                                              rocsparse_data_status_inf,
                                              rocsparse_data_status_nan};
  const Flaw flaw = call.findFlaw(call.withValues(a, val));
  *status = flaw == Flaw::None ? rocsparse_data_status_success : byFlaw[int(flaw)];
}

/// The iteration converges to the factors of ILU0, so this makes them directly, in one sweep.
void factorCopy(const Call &call, int *iterations, int m, int nnz, PATTERN(), const void *val, void *factors,
                rocsparse_index_base base) {
  requirePointer(iterations);
  const Sparse given = call.withValues(call.compressed(base, m, m, nnz, {rowPtr, colInd}), val);
  const Sparse a = call.withValues(given, factors);
  *iterations = 0;
  if (nnz == 0) return;
  Info info;
  call.analyse(FactorLu, given, info.analyses, &info.pivotOfFactors);
  require(call.readBack(info.pivotOfFactors.get()) == noPivot, rocsparse_status_zero_pivot, "a pivot is missing");
  native::check(hipMemcpyAsync(factors, val, size_t(nnz) * sizeOf(call.type), hipMemcpyDefault, call.stream));
  call.factor(FactorLu, a, info);
  native::check(hipStreamSynchronize(call.stream));
  *iterations = 1;
}

void copyMatrix(const Call &call, const Sparse &from, const Sparse &to) {
  for (const auto part : {&Sparse::offsets, &Sparse::indices, &Sparse::values})
    if (const size_t bytes = (from.*part).count * (from.*part).elementBytes; bytes > 0)
      native::check(hipMemcpyAsync((to.*part).data, (from.*part).data, bytes, hipMemcpyDefault, call.stream));
}

void toHybrid(const Call &call, int m, int n, rocsparse_mat_descr descr, const void *val, PATTERN(), Hybrid &hybrid) {
  const int base = pattern(call, descr, m, n, 0, rowPtr, nullptr).base;
  const int nnz = m == 0 ? 0 : call.readBack(rowPtr + m) - base;
  const Sparse given = csr(call, descr, m, n, nnz, val, PATTERN_OF());
  call.refuseFlaws(given, false);
  Hybrid made{given, call.type, {}};
  for (Array *part : {&made.matrix.offsets, &made.matrix.indices, &made.matrix.values})
    part->data = made.memory.emplace_back(allocate(call.device, part->count * part->elementBytes)).get();
  copyMatrix(call, given, made.matrix);
  hybrid = std::move(made);
}

Sparse matrixOf(const Call &call, rocsparse_hyb_mat hyb) {
  const std::shared_ptr<Hybrid> hybrid = find(hyb);
  require(hybrid->type == call.type || hybrid->memory.empty(), rocsparse_status_type_mismatch,
          "the HYB matrix holds another type");
  return hybrid->matrix;
}

} // namespace

#define T float
#define REAL float
#define TYPED(name) rocsparse_s##name
#include "libraries/sparse/api/typed.inc"
#define T double
#define REAL double
#define TYPED(name) rocsparse_d##name
#include "libraries/sparse/api/typed.inc"
#define IS_COMPLEX
#define T rocsparse_float_complex
#define REAL float
#define TYPED(name) rocsparse_c##name
#include "libraries/sparse/api/typed.inc"
#define T rocsparse_double_complex
#define REAL double
#define TYPED(name) rocsparse_z##name
#include "libraries/sparse/api/typed.inc"

PUBLIC rocsparse_status rocsparse_csrmv_clear(rocsparse_handle handle, rocsparse_mat_info info) {
  return clear(__func__, handle, info);
}
PUBLIC rocsparse_status rocsparse_bsrmv_clear(rocsparse_handle handle, rocsparse_mat_info info) {
  return clear(__func__, handle, info);
}
PUBLIC rocsparse_status rocsparse_csrsm_clear(rocsparse_handle handle, rocsparse_mat_info info) {
  return clear(__func__, handle, info);
}
PUBLIC rocsparse_status rocsparse_csrilu0_clear(rocsparse_handle handle, rocsparse_mat_info info) {
  return clear(__func__, handle, info);
}
PUBLIC rocsparse_status rocsparse_bsrilu0_clear(rocsparse_handle handle, rocsparse_mat_info info) {
  return clear(__func__, handle, info);
}
PUBLIC rocsparse_status rocsparse_csric0_clear(rocsparse_handle handle, rocsparse_mat_info info) {
  return clear(__func__, handle, info);
}
PUBLIC rocsparse_status rocsparse_bsric0_clear(rocsparse_handle handle, rocsparse_mat_info info) {
  return clear(__func__, handle, info);
}
PUBLIC rocsparse_status rocsparse_csrsv_clear(rocsparse_handle handle, rocsparse_mat_descr descr,
                                              rocsparse_mat_info info) {
  return clear(__func__, handle, info);
}

PUBLIC rocsparse_status rocsparse_csrsv_zero_pivot(rocsparse_handle handle, rocsparse_mat_descr descr,
                                                   rocsparse_mat_info info, int *position) {
  return givePivot(__func__, handle, info, &Info::pivotOfSolve, position);
}
PUBLIC rocsparse_status rocsparse_csrsm_zero_pivot(rocsparse_handle handle, rocsparse_mat_info info, int *position) {
  return givePivot(__func__, handle, info, &Info::pivotOfSolve, position);
}
PUBLIC rocsparse_status rocsparse_csrilu0_zero_pivot(rocsparse_handle handle, rocsparse_mat_info info, int *position) {
  return givePivot(__func__, handle, info, &Info::pivotOfFactors, position);
}
PUBLIC rocsparse_status rocsparse_bsrilu0_zero_pivot(rocsparse_handle handle, rocsparse_mat_info info, int *position) {
  return givePivot(__func__, handle, info, &Info::pivotOfFactors, position);
}
PUBLIC rocsparse_status rocsparse_csric0_zero_pivot(rocsparse_handle handle, rocsparse_mat_info info, int *position) {
  return givePivot(__func__, handle, info, &Info::pivotOfFactors, position);
}
PUBLIC rocsparse_status rocsparse_bsric0_zero_pivot(rocsparse_handle handle, rocsparse_mat_info info, int *position) {
  return givePivot(__func__, handle, info, &Info::pivotOfFactors, position);
}

// Single precision, with a tolerance in double.
PUBLIC rocsparse_status rocsparse_dscsrilu0_numeric_boost(rocsparse_handle handle, rocsparse_mat_info info, int enable,
                                                          const double *tolerance, const float *value) {
  return setBoost(__func__, handle, info, enable, tolerance, value);
}
PUBLIC rocsparse_status rocsparse_dccsrilu0_numeric_boost(rocsparse_handle handle, rocsparse_mat_info info, int enable,
                                                          const double *tolerance,
                                                          const rocsparse_float_complex *value) {
  return setBoost(__func__, handle, info, enable, tolerance, value);
}
PUBLIC rocsparse_status rocsparse_dsbsrilu0_numeric_boost(rocsparse_handle handle, rocsparse_mat_info info, int enable,
                                                          const double *tolerance, const float *value) {
  return setBoost(__func__, handle, info, enable, tolerance, value);
}
PUBLIC rocsparse_status rocsparse_dcbsrilu0_numeric_boost(rocsparse_handle handle, rocsparse_mat_info info, int enable,
                                                          const double *tolerance,
                                                          const rocsparse_float_complex *value) {
  return setBoost(__func__, handle, info, enable, tolerance, value);
}

PUBLIC rocsparse_status rocsparse_csritilu0_buffer_size(rocsparse_handle handle, rocsparse_itilu0_alg alg, int option,
                                                        int iterations, int m, int nnz, PATTERN(),
                                                        rocsparse_index_base base, rocsparse_datatype type,
                                                        size_t *bufferSize) {
  return routine(__func__, handle, anyType, [&](const Call &) { giveBufferSize({iterations, m, nnz}, bufferSize); });
}
PUBLIC rocsparse_status rocsparse_csritilu0_preprocess(rocsparse_handle handle, rocsparse_itilu0_alg alg, int option,
                                                       int iterations, int m, int nnz, PATTERN(),
                                                       rocsparse_index_base base, rocsparse_datatype type,
                                                       size_t bufferSize, void *buffer) {
  return routine(__func__, handle, anyType,
                 [&](const Call &call) { call.refuseFlaws(call.compressed(base, m, m, nnz, {rowPtr, colInd}), true); });
}

PUBLIC rocsparse_status rocsparse_csrgeam_nnz(rocsparse_handle handle, int m, int n, rocsparse_mat_descr descrA,
                                              int nnzA, PATTERN(A), rocsparse_mat_descr descrB, int nnzB, PATTERN(B),
                                              rocsparse_mat_descr descrC, int *rowPtrC, int *nnzC) {
  return routine(__func__, handle, anyType, [&](const Call &call) {
    call.combine({.a = pattern(call, descrA, m, n, nnzA, PATTERN_OF(A)),
                  .c = offsetsOnly(call, descrC, m, n, rowPtrC),
                  .d = pattern(call, descrB, m, n, nnzB, PATTERN_OF(B)),
                  .result = call.result(nnzC),
                  .lacksB = true});
  });
}
PUBLIC rocsparse_status rocsparse_csrgemm_nnz(rocsparse_handle handle, rocsparse_operation transA,
                                              rocsparse_operation transB, int m, int n, int k,
                                              rocsparse_mat_descr descrA, int nnzA, PATTERN(A),
                                              rocsparse_mat_descr descrB, int nnzB, PATTERN(B),
                                              rocsparse_mat_descr descrD, int nnzD, PATTERN(D),
                                              rocsparse_mat_descr descrC, int *rowPtrC, int *nnzC,
                                              rocsparse_mat_info info, void *buffer) {
  return routine(__func__, handle, anyType, [&](const Call &call) {
    const Terms terms{transA,
                      transB,
                      m,
                      n,
                      k,
                      {descrA, nnzA, PATTERN_OF(A)},
                      {descrB, nnzB, PATTERN_OF(B)},
                      {descrD, nnzD, PATTERN_OF(D)}};
    Operands operands = terms.patterns(call, info);
    operands.c = offsetsOnly(call, descrC, m, n, rowPtrC);
    operands.result = call.result(nnzC);
    call.combine(operands);
  });
}
PUBLIC rocsparse_status rocsparse_csrgemm_symbolic(rocsparse_handle handle, rocsparse_operation transA,
                                                   rocsparse_operation transB, int m, int n, int k,
                                                   rocsparse_mat_descr descrA, int nnzA, PATTERN(A),
                                                   rocsparse_mat_descr descrB, int nnzB, PATTERN(B),
                                                   rocsparse_mat_descr descrD, int nnzD, PATTERN(D),
                                                   rocsparse_mat_descr descrC, int nnzC, const int *rowPtrC,
                                                   int *colIndC, rocsparse_mat_info info, void *buffer) {
  return routine(__func__, handle, anyType, [&](const Call &call) {
    const Terms terms{transA,
                      transB,
                      m,
                      n,
                      k,
                      {descrA, nnzA, PATTERN_OF(A)},
                      {descrB, nnzB, PATTERN_OF(B)},
                      {descrD, nnzD, PATTERN_OF(D)}};
    Operands operands = terms.patterns(call, info);
    operands.c = pattern(call, descrC, m, n, nnzC, PATTERN_OF(C));
    operands.c.indices.isWritten = true;
    call.combine(operands);
  });
}

PUBLIC rocsparse_status rocsparse_csr2csc_buffer_size(rocsparse_handle handle, int m, int n, int nnz, PATTERN(),
                                                      rocsparse_action action, size_t *bufferSize) {
  return routine(__func__, handle, anyType, [&](const Call &) {
    checked(action, rocsparse_action_numeric);
    giveBufferSize(m, n, nnz, {rowPtr, colInd}, bufferSize);
  });
}
PUBLIC rocsparse_status rocsparse_hyb2csr_buffer_size(rocsparse_handle handle, rocsparse_mat_descr descr,
                                                      rocsparse_hyb_mat hyb, const int *rowPtr, size_t *bufferSize) {
  return routine(__func__, handle, anyType, [&](const Call &) {
    find(hyb);
    give(bufferSize, bufferBytes);
  });
}
PUBLIC rocsparse_status rocsparse_csr2bsr_nnz(rocsparse_handle handle, rocsparse_direction dir, int m, int n,
                                              rocsparse_mat_descr descrA, PATTERN(A), int blockDim,
                                              rocsparse_mat_descr descrC, int *rowPtrC, int *nnzb) {
  return routine(__func__, handle, anyType, [&](const Call &call) {
    const Sparse a = pattern(call, descrA, m, n, untold, PATTERN_OF(A));
    Sparse c = rowsOfBlocks(call, dir, m, n, descrC, blockDim, 0, rowPtrC, nullptr);
    c.offsets.isWritten = true;
    call.submit({.operation = ToBlocks, .a = a, .c = c, .result = call.result(nnzb)});
  });
}
PUBLIC rocsparse_status rocsparse_csr2coo(rocsparse_handle handle, const int *rowPtr, int nnz, int m, int *rowInd,
                                          rocsparse_index_base base) {
  return routine(__func__, handle, anyType, [&](const Call &call) {
    Sparse a = call.compressed(base, m, 0, 0, {rowPtr, nullptr});
    a.nnz = nnz;
    call.submit({.operation = ExpandOffsets, .a = a, .list = written(Call::array(rowInd, nnz))});
  });
}
PUBLIC rocsparse_status rocsparse_coo2csr(rocsparse_handle handle, const int *rowInd, int nnz, int m, int *rowPtr,
                                          rocsparse_index_base base) {
  return routine(__func__, handle, anyType, [&](const Call &call) {
    const Sparse c = call.compressed(base, m, 0, 0, {rowPtr, nullptr});
    const Sparse a{.offsets = Call::array(rowInd, nnz), .nnz = nnz, .base = c.base, .isCoo = true};
    call.submit({.operation = CompressRows, .a = a, .list = written(c.offsets)});
  });
}

PUBLIC rocsparse_status rocsparse_create_identity_permutation(rocsparse_handle handle, int n, int *perm) {
  return routine(__func__, handle, anyType, [&](const Call &call) {
    call.submit({.operation = Identity, .list = written(Call::array(perm, n))});
  });
}
PUBLIC rocsparse_status rocsparse_csrsort_buffer_size(rocsparse_handle handle, int m, int n, int nnz, PATTERN(),
                                                      size_t *bufferSize) {
  return routine(__func__, handle, anyType,
                 [&](const Call &) { giveBufferSize(m, n, nnz, {rowPtr, colInd}, bufferSize); });
}
PUBLIC rocsparse_status rocsparse_cscsort_buffer_size(rocsparse_handle handle, int m, int n, int nnz, const int *colPtr,
                                                      const int *rowInd, size_t *bufferSize) {
  return routine(__func__, handle, anyType,
                 [&](const Call &) { giveBufferSize(m, n, nnz, {colPtr, rowInd}, bufferSize); });
}
PUBLIC rocsparse_status rocsparse_coosort_buffer_size(rocsparse_handle handle, int m, int n, int nnz, const int *rowInd,
                                                      const int *colInd, size_t *bufferSize) {
  return routine(__func__, handle, anyType,
                 [&](const Call &) { giveBufferSize(m, n, nnz, {rowInd, colInd}, bufferSize); });
}
PUBLIC rocsparse_status rocsparse_csrsort(rocsparse_handle handle, int m, int n, int nnz, rocsparse_mat_descr descr,
                                          const int *rowPtr, int *colInd, int *perm, void *buffer) {
  return routine(__func__, handle, anyType, [&](const Call &call) {
    sort(call, call.compressed(baseOf(descr), m, n, nnz, {rowPtr, colInd}), perm, buffer);
  });
}
PUBLIC rocsparse_status rocsparse_cscsort(rocsparse_handle handle, int m, int n, int nnz, rocsparse_mat_descr descr,
                                          const int *colPtr, int *rowInd, int *perm, void *buffer) {
  return routine(__func__, handle, anyType, [&](const Call &call) {
    sort(call, call.compressed(baseOf(descr), n, m, nnz, {colPtr, rowInd}), perm, buffer);
  });
}
PUBLIC rocsparse_status rocsparse_coosort_by_row(rocsparse_handle handle, int m, int n, int nnz, int *rowInd,
                                                 int *colInd, int *perm, void *buffer) {
  return routine(__func__, handle, anyType, [&](const Call &call) {
    sort(call, Call::coordinates(rocsparse_index_base_zero, m, n, nnz, {rowInd, colInd}), perm, buffer);
  });
}
PUBLIC rocsparse_status rocsparse_coosort_by_column(rocsparse_handle handle, int m, int n, int nnz, int *rowInd,
                                                    int *colInd, int *perm, void *buffer) {
  return routine(__func__, handle, anyType, [&](const Call &call) {
    sort(call, Call::coordinates(rocsparse_index_base_zero, n, m, nnz, {colInd, rowInd}), perm, buffer);
  });
}
