// The classic routines of one number type T, whose parts are REAL. Part of classic.cpp.

// Sparse vectors

PUBLIC rocsparse_status TYPED(axpyi)(rocsparse_handle handle, int nnz, const T *alpha, const T *xVal, const int *xInd,
                                     T *y, rocsparse_index_base base) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    call.exchange(AddScattered, call.sparseVector(nnz, xVal, xInd, base), spread(call, nnz, y), call.scalar(alpha));
  });
}
PUBLIC rocsparse_status TYPED(gthr)(rocsparse_handle handle, int nnz, const T *y, T *xVal, const int *xInd,
                                    rocsparse_index_base base) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    call.exchange(Gather, call.sparseVector(nnz, xVal, xInd, base), spread(call, nnz, y));
  });
}
PUBLIC rocsparse_status TYPED(gthrz)(rocsparse_handle handle, int nnz, T *y, T *xVal, const int *xInd,
                                     rocsparse_index_base base) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    call.exchange(GatherAndZero, call.sparseVector(nnz, xVal, xInd, base), spread(call, nnz, y));
  });
}
PUBLIC rocsparse_status TYPED(sctr)(rocsparse_handle handle, int nnz, const T *xVal, const int *xInd, T *y,
                                    rocsparse_index_base base) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    call.exchange(Scatter, call.sparseVector(nnz, xVal, xInd, base), spread(call, nnz, y));
  });
}
PUBLIC rocsparse_status TYPED(doti)(rocsparse_handle handle, int nnz, const T *xVal, const int *xInd, const T *y,
                                    T *result, rocsparse_index_base base) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    call.dot(call.sparseVector(nnz, xVal, xInd, base), spread(call, nnz, y), result);
  });
}
#ifdef IS_COMPLEX
PUBLIC rocsparse_status TYPED(dotci)(rocsparse_handle handle, int nnz, const T *xVal, const int *xInd, const T *y,
                                     T *result, rocsparse_index_base base) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    call.dot(seenAs(rocsparse_operation_conjugate_transpose, call.sparseVector(nnz, xVal, xInd, base)),
             spread(call, nnz, y), result);
  });
}
#else
PUBLIC rocsparse_status TYPED(roti)(rocsparse_handle handle, int nnz, T *xVal, const int *xInd, T *y, const T *c,
                                    const T *s, rocsparse_index_base base) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    call.exchange(Rotate, call.sparseVector(nnz, xVal, xInd, base), spread(call, nnz, y), call.scalar(c),
                  call.scalar(s));
  });
}
#endif

// Products with dense vectors and matrices

PUBLIC rocsparse_status TYPED(csrmv_analysis)(rocsparse_handle handle, rocsparse_operation trans, int m, int n, int nnz,
                                              rocsparse_mat_descr descr, CSR(), rocsparse_mat_info info) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    find(info);
    call.refuseFlaws(describedCsr(call, trans, descr, m, n, nnz, CSR_OF()), false);
  });
}
PUBLIC rocsparse_status TYPED(csrmv)(rocsparse_handle handle, rocsparse_operation trans, int m, int n, int nnz,
                                     const T *alpha, rocsparse_mat_descr descr, CSR(), rocsparse_mat_info info,
                                     const T *x, const T *beta, T *y) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    multiplyVector(call, alpha, describedCsr(call, trans, descr, m, n, nnz, CSR_OF()), x, beta, y);
  });
}
PUBLIC rocsparse_status TYPED(coomv)(rocsparse_handle handle, rocsparse_operation trans, int m, int n, int nnz,
                                     const T *alpha, rocsparse_mat_descr descr, const T *val, const int *rowInd,
                                     const int *colInd, const T *x, const T *beta, T *y) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    const Sparse a = call.withValues(Call::coordinates(baseOf(descr), m, n, nnz, {rowInd, colInd}), val);
    multiplyVector(call, alpha, seenAs(trans, withProperties(a, *find(descr))), x, beta, y);
  });
}
PUBLIC rocsparse_status TYPED(bsrmv_analysis)(rocsparse_handle handle, rocsparse_direction dir,
                                              rocsparse_operation trans, int mb, int nb, int nnzb,
                                              rocsparse_mat_descr descr, CSR(), int blockDim, rocsparse_mat_info info) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    find(info);
    call.refuseFlaws(seenAs(trans, bsr(call, dir, descr, mb, nb, nnzb, CSR_OF(), blockDim)), false);
  });
}
PUBLIC rocsparse_status TYPED(bsrmv)(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans,
                                     int mb, int nb, int nnzb, const T *alpha, rocsparse_mat_descr descr, CSR(),
                                     int blockDim, rocsparse_mat_info info, const T *x, const T *beta, T *y) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    multiplyVector(call, alpha, seenAs(trans, bsr(call, dir, descr, mb, nb, nnzb, CSR_OF(), blockDim)), x, beta, y);
  });
}
PUBLIC rocsparse_status TYPED(hybmv)(rocsparse_handle handle, rocsparse_operation trans, const T *alpha,
                                     rocsparse_mat_descr descr, rocsparse_hyb_mat hyb, const T *x, const T *beta,
                                     T *y) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    multiplyVector(call, alpha, seenAs(trans, withProperties(matrixOf(call, hyb), *find(descr))), x, beta, y);
  });
}
PUBLIC rocsparse_status TYPED(csrmm)(rocsparse_handle handle, rocsparse_operation transA, rocsparse_operation transB,
                                     int m, int n, int k, int nnz, const T *alpha, rocsparse_mat_descr descr, CSR(),
                                     const T *b, int ldb, const T *beta, T *c, int ldc) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    const Sparse a = seenAs(transA, csr(call, descr, m, k, nnz, CSR_OF()));
    multiplyMatrix(call, alpha, a, transB, n, b, ldb, beta, c, ldc);
  });
}
PUBLIC rocsparse_status TYPED(bsrmm)(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation transA,
                                     rocsparse_operation transB, int mb, int n, int kb, int nnzb, const T *alpha,
                                     rocsparse_mat_descr descr, CSR(), int blockDim, const T *b, int ldb, const T *beta,
                                     T *c, int ldc) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    const Sparse a = seenAs(transA, bsr(call, dir, descr, mb, kb, nnzb, CSR_OF(), blockDim));
    multiplyMatrix(call, alpha, a, transB, n, b, ldb, beta, c, ldc);
  });
}

// Triangular solves

PUBLIC rocsparse_status TYPED(csrsv_buffer_size)(rocsparse_handle handle, rocsparse_operation trans, int m, int nnz,
                                                 rocsparse_mat_descr descr, CSR(), rocsparse_mat_info info,
                                                 size_t *bufferSize) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    giveBufferSize(describedCsr(call, trans, descr, m, m, nnz, CSR_OF()), info, bufferSize);
  });
}
PUBLIC rocsparse_status TYPED(csrsv_analysis)(rocsparse_handle handle, rocsparse_operation trans, int m, int nnz,
                                              rocsparse_mat_descr descr, CSR(), rocsparse_mat_info info,
                                              rocsparse_analysis_policy analysis, rocsparse_solve_policy policy,
                                              void *buffer) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    checkPolicies(policy, analysis);

    analyse(call, Solve, describedCsr(call, trans, descr, m, m, nnz, CSR_OF()), info, buffer);
  });
}
PUBLIC rocsparse_status TYPED(csrsv_solve)(rocsparse_handle handle, rocsparse_operation trans, int m, int nnz,
                                           const T *alpha, rocsparse_mat_descr descr, CSR(), rocsparse_mat_info info,
                                           const T *x, T *y, rocsparse_solve_policy policy, void *buffer) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    checkPolicies(policy);

    solve(call, alpha, describedCsr(call, trans, descr, m, m, nnz, CSR_OF()), call.vector(x, m), call.vector(y, m),
          info, buffer);
  });
}
PUBLIC rocsparse_status TYPED(csrsm_buffer_size)(rocsparse_handle handle, rocsparse_operation trans,
                                                 rocsparse_operation transB, int m, int nrhs, int nnz, const T *alpha,
                                                 rocsparse_mat_descr descr, CSR(), const T *b, int ldb,
                                                 rocsparse_mat_info info, rocsparse_solve_policy policy,
                                                 size_t *bufferSize) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    checkPolicies(policy);

    requireSizes({nrhs, ldb});
    giveBufferSize(describedCsr(call, trans, descr, m, m, nnz, CSR_OF()), info, bufferSize);
  });
}
PUBLIC rocsparse_status TYPED(csrsm_analysis)(rocsparse_handle handle, rocsparse_operation trans,
                                              rocsparse_operation transB, int m, int nrhs, int nnz, const T *alpha,
                                              rocsparse_mat_descr descr, CSR(), const T *b, int ldb,
                                              rocsparse_mat_info info, rocsparse_analysis_policy analysis,
                                              rocsparse_solve_policy policy, void *buffer) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    checkPolicies(policy, analysis);

    requireSizes({nrhs, ldb});
    analyse(call, Solve, describedCsr(call, trans, descr, m, m, nnz, CSR_OF()), info, buffer);
  });
}
PUBLIC rocsparse_status TYPED(csrsm_solve)(rocsparse_handle handle, rocsparse_operation trans,
                                           rocsparse_operation transB, int m, int nrhs, int nnz, const T *alpha,
                                           rocsparse_mat_descr descr, CSR(), T *b, int ldb, rocsparse_mat_info info,
                                           rocsparse_solve_policy policy, void *buffer) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    checkPolicies(policy);

    const Dense sides = call.matrix(transB, b, m, nrhs, ldb);
    solve(call, alpha, describedCsr(call, trans, descr, m, m, nnz, CSR_OF()), sides, sides, info, buffer);
  });
}

// Incomplete factorizations

PUBLIC rocsparse_status TYPED(csrilu0_buffer_size)(rocsparse_handle handle, int m, int nnz, rocsparse_mat_descr descr,
                                                   CSR(), rocsparse_mat_info info, size_t *bufferSize) {
  return routine(__func__, handle, typeOf<T>(),
                 [&](const Call &call) { giveBufferSize(csr(call, descr, m, m, nnz, CSR_OF()), info, bufferSize); });
}
PUBLIC rocsparse_status TYPED(csrilu0_analysis)(rocsparse_handle handle, int m, int nnz, rocsparse_mat_descr descr,
                                                CSR(), rocsparse_mat_info info, rocsparse_analysis_policy analysis,
                                                rocsparse_solve_policy policy, void *buffer) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    checkPolicies(policy, analysis);

    analyse(call, FactorLu, csr(call, descr, m, m, nnz, CSR_OF()), info, buffer);
  });
}
PUBLIC rocsparse_status TYPED(csrilu0)(rocsparse_handle handle, int m, int nnz, rocsparse_mat_descr descr,
                                       CSR_IN_PLACE(), rocsparse_mat_info info, rocsparse_solve_policy policy,
                                       void *buffer) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    checkPolicies(policy);

    factor(call, FactorLu, csr(call, descr, m, m, nnz, CSR_OF()), info, buffer);
  });
}
PUBLIC rocsparse_status TYPED(bsrilu0_buffer_size)(rocsparse_handle handle, rocsparse_direction dir, int mb, int nnzb,
                                                   rocsparse_mat_descr descr, CSR(), int blockDim,
                                                   rocsparse_mat_info info, size_t *bufferSize) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    giveBufferSize(bsr(call, dir, descr, mb, mb, nnzb, CSR_OF(), blockDim), info, bufferSize);
  });
}
PUBLIC rocsparse_status TYPED(bsrilu0_analysis)(rocsparse_handle handle, rocsparse_direction dir, int mb, int nnzb,
                                                rocsparse_mat_descr descr, CSR(), int blockDim, rocsparse_mat_info info,
                                                rocsparse_analysis_policy analysis, rocsparse_solve_policy policy,
                                                void *buffer) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    checkPolicies(policy, analysis);

    analyse(call, FactorLu, bsr(call, dir, descr, mb, mb, nnzb, CSR_OF(), blockDim), info, buffer);
  });
}
PUBLIC rocsparse_status TYPED(bsrilu0)(rocsparse_handle handle, rocsparse_direction dir, int mb, int nnzb,
                                       rocsparse_mat_descr descr, CSR_IN_PLACE(), int blockDim, rocsparse_mat_info info,
                                       rocsparse_solve_policy policy, void *buffer) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    checkPolicies(policy);

    factor(call, FactorLu, bsr(call, dir, descr, mb, mb, nnzb, CSR_OF(), blockDim), info, buffer);
  });
}
PUBLIC rocsparse_status TYPED(csric0_buffer_size)(rocsparse_handle handle, int m, int nnz, rocsparse_mat_descr descr,
                                                  CSR(), rocsparse_mat_info info, size_t *bufferSize) {
  return routine(__func__, handle, typeOf<T>(),
                 [&](const Call &call) { giveBufferSize(csr(call, descr, m, m, nnz, CSR_OF()), info, bufferSize); });
}
PUBLIC rocsparse_status TYPED(csric0_analysis)(rocsparse_handle handle, int m, int nnz, rocsparse_mat_descr descr,
                                               CSR(), rocsparse_mat_info info, rocsparse_analysis_policy analysis,
                                               rocsparse_solve_policy policy, void *buffer) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    checkPolicies(policy, analysis);

    analyse(call, FactorCholesky, csr(call, descr, m, m, nnz, CSR_OF()), info, buffer);
  });
}
PUBLIC rocsparse_status TYPED(csric0)(rocsparse_handle handle, int m, int nnz, rocsparse_mat_descr descr,
                                      CSR_IN_PLACE(), rocsparse_mat_info info, rocsparse_solve_policy policy,
                                      void *buffer) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    checkPolicies(policy);

    factor(call, FactorCholesky, csr(call, descr, m, m, nnz, CSR_OF()), info, buffer);
  });
}
PUBLIC rocsparse_status TYPED(bsric0_buffer_size)(rocsparse_handle handle, rocsparse_direction dir, int mb, int nnzb,
                                                  rocsparse_mat_descr descr, CSR(), int blockDim,
                                                  rocsparse_mat_info info, size_t *bufferSize) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    giveBufferSize(bsr(call, dir, descr, mb, mb, nnzb, CSR_OF(), blockDim), info, bufferSize);
  });
}
PUBLIC rocsparse_status TYPED(bsric0_analysis)(rocsparse_handle handle, rocsparse_direction dir, int mb, int nnzb,
                                               rocsparse_mat_descr descr, CSR(), int blockDim, rocsparse_mat_info info,
                                               rocsparse_analysis_policy analysis, rocsparse_solve_policy policy,
                                               void *buffer) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    checkPolicies(policy, analysis);

    analyse(call, FactorCholesky, bsr(call, dir, descr, mb, mb, nnzb, CSR_OF(), blockDim), info, buffer);
  });
}
PUBLIC rocsparse_status TYPED(bsric0)(rocsparse_handle handle, rocsparse_direction dir, int mb, int nnzb,
                                      rocsparse_mat_descr descr, CSR_IN_PLACE(), int blockDim, rocsparse_mat_info info,
                                      rocsparse_solve_policy policy, void *buffer) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    checkPolicies(policy);

    factor(call, FactorCholesky, bsr(call, dir, descr, mb, mb, nnzb, CSR_OF(), blockDim), info, buffer);
  });
}
PUBLIC rocsparse_status TYPED(csrilu0_numeric_boost)(rocsparse_handle handle, rocsparse_mat_info info, int enable,
                                                     const REAL *tolerance, const T *value) {
  return setBoost(__func__, handle, info, enable, tolerance, value);
}
PUBLIC rocsparse_status TYPED(bsrilu0_numeric_boost)(rocsparse_handle handle, rocsparse_mat_info info, int enable,
                                                     const REAL *tolerance, const T *value) {
  return setBoost(__func__, handle, info, enable, tolerance, value);
}
PUBLIC rocsparse_status TYPED(csritilu0_compute)(rocsparse_handle handle, rocsparse_itilu0_alg alg, int option,
                                                 int *iterations, REAL tol, int m, int nnz, PATTERN(), const T *val,
                                                 T *ilu0, rocsparse_index_base base, size_t bufferSize, void *buffer) {
  return routine(__func__, handle, typeOf<T>(),
                 [&](const Call &call) { factorCopy(call, iterations, m, nnz, PATTERN_OF(), val, ilu0, base); });
}
PUBLIC rocsparse_status TYPED(csritilu0_compute_ex)(rocsparse_handle handle, rocsparse_itilu0_alg alg, int option,
                                                    int *iterations, int freeIterations, REAL tol, int m, int nnz,
                                                    PATTERN(), const T *val, T *ilu0, rocsparse_index_base base,
                                                    size_t bufferSize, void *buffer) {
  return routine(__func__, handle, typeOf<T>(),
                 [&](const Call &call) { factorCopy(call, iterations, m, nnz, PATTERN_OF(), val, ilu0, base); });
}
/// The factors are made directly, so there are no iterations to tell of.
PUBLIC rocsparse_status TYPED(csritilu0_history)(rocsparse_handle handle, rocsparse_itilu0_alg alg, int *iterations,
                                                 REAL *data, size_t bufferSize, void *buffer) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &) { give(iterations, 0); });
}

// Sums and products of sparse matrices

PUBLIC rocsparse_status TYPED(csrgeam)(rocsparse_handle handle, int m, int n, const T *alpha,
                                       rocsparse_mat_descr descrA, int nnzA, CSR(A), const T *beta,
                                       rocsparse_mat_descr descrB, int nnzB, CSR(B), rocsparse_mat_descr descrC,
                                       T *valC, const int *rowPtrC, int *colIndC) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    call.combine({.a = csr(call, descrA, m, n, nnzA, CSR_OF(A)),
                  .c = entriesOnly(csr(call, descrC, m, n, untold, CSR_OF(C))),
                  .d = csr(call, descrB, m, n, nnzB, CSR_OF(B)),
                  .alpha = call.scalar(alpha),
                  .beta = call.scalar(beta),
                  .lacksB = true});
  });
}
PUBLIC rocsparse_status TYPED(csrgemm_buffer_size)(rocsparse_handle handle, rocsparse_operation transA,
                                                   rocsparse_operation transB, int m, int n, int k, const T *alpha,
                                                   rocsparse_mat_descr descrA, int nnzA, PATTERN(A),
                                                   rocsparse_mat_descr descrB, int nnzB, PATTERN(B), const T *beta,
                                                   rocsparse_mat_descr descrD, int nnzD, PATTERN(D),
                                                   rocsparse_mat_info info, size_t *bufferSize) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    find(info)->multiplies = alpha != nullptr;
    find(info)->adds = beta != nullptr;
    const Terms terms{transA,
                      transB,
                      m,
                      n,
                      k,
                      {descrA, nnzA, PATTERN_OF(A)},
                      {descrB, nnzB, PATTERN_OF(B)},
                      {descrD, nnzD, PATTERN_OF(D)}};
    giveBufferSize(terms.patterns(call, info).a, info, bufferSize);
  });
}
PUBLIC rocsparse_status TYPED(csrgemm)(rocsparse_handle handle, rocsparse_operation transA, rocsparse_operation transB,
                                       int m, int n, int k, const T *alpha, rocsparse_mat_descr descrA, int nnzA,
                                       CSR(A), rocsparse_mat_descr descrB, int nnzB, CSR(B), const T *beta,
                                       rocsparse_mat_descr descrD, int nnzD, CSR(D), rocsparse_mat_descr descrC,
                                       T *valC, const int *rowPtrC, int *colIndC, rocsparse_mat_info info,
                                       void *buffer) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    const Terms terms{transA,
                      transB,
                      m,
                      n,
                      k,
                      {descrA, nnzA, PATTERN_OF(A), valA},
                      {descrB, nnzB, PATTERN_OF(B), valB},
                      {descrD, nnzD, PATTERN_OF(D), valD}};
    terms.compute(call, alpha, beta, entriesOnly(csr(call, descrC, m, n, untold, CSR_OF(C))));
  });
}
PUBLIC rocsparse_status TYPED(csrgemm_numeric)(rocsparse_handle handle, rocsparse_operation transA,
                                               rocsparse_operation transB, int m, int n, int k, const T *alpha,
                                               rocsparse_mat_descr descrA, int nnzA, CSR(A), rocsparse_mat_descr descrB,
                                               int nnzB, CSR(B), const T *beta, rocsparse_mat_descr descrD, int nnzD,
                                               CSR(D), rocsparse_mat_descr descrC, int nnzC, CSR_IN_PLACE(C),
                                               rocsparse_mat_info info, void *buffer) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    const Terms terms{transA,
                      transB,
                      m,
                      n,
                      k,
                      {descrA, nnzA, PATTERN_OF(A), valA},
                      {descrB, nnzB, PATTERN_OF(B), valB},
                      {descrD, nnzD, PATTERN_OF(D), valD}};
    Sparse c = csr(call, descrC, m, n, nnzC, CSR_OF(C));
    c.values.isWritten = true;
    terms.compute(call, alpha, beta, c);
  });
}

// Conversions

PUBLIC rocsparse_status TYPED(csr2csc)(rocsparse_handle handle, int m, int n, int nnz, CSR(), T *cscVal, int *cscRowInd,
                                       int *cscColPtr, rocsparse_action action, rocsparse_index_base base,
                                       void *buffer) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    Sparse a = call.compressed(base, m, n, nnz, {rowPtr, colInd});
    Sparse c = call.compressed(base, n, m, nnz, {cscColPtr, cscRowInd});
    if (checked(action, rocsparse_action_numeric) == rocsparse_action_numeric) {
      a = call.withValues(a, val);
      c = call.withValues(c, cscVal);
    }
    if (nnz > 0) requirePointer(buffer);
    call.submit({.operation = Transpose, .a = a, .c = written(c)});
  });
}
PUBLIC rocsparse_status TYPED(csr2dense)(rocsparse_handle handle, int m, int n, rocsparse_mat_descr descr, CSR(), T *a,
                                         int ld) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    call.toDense(csr(call, descr, m, n, untold, CSR_OF()), call.matrix(plain, a, m, n, ld));
  });
}
PUBLIC rocsparse_status TYPED(csc2dense)(rocsparse_handle handle, int m, int n, rocsparse_mat_descr descr, const T *val,
                                         const int *colPtr, const int *rowInd, T *a, int ld) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    call.toDense(csr(call, descr, n, m, untold, val, colPtr, rowInd), call.matrix(plain, a, m, n, ld).transposed());
  });
}
PUBLIC rocsparse_status TYPED(coo2dense)(rocsparse_handle handle, int m, int n, int nnz, rocsparse_mat_descr descr,
                                         const T *val, const int *rowInd, const int *colInd, T *a, int ld) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    call.toDense(call.withValues(Call::coordinates(baseOf(descr), m, n, nnz, {rowInd, colInd}), val),
                 call.matrix(plain, a, m, n, ld));
  });
}
PUBLIC rocsparse_status TYPED(nnz)(rocsparse_handle handle, rocsparse_direction dir, int m, int n,
                                   rocsparse_mat_descr descr, const T *a, int ld, int *nnzOfEach, int *total) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    find(descr);
    Dense x = call.matrix(plain, a, m, n, ld);
    if (checked(dir, rocsparse_direction_column) == rocsparse_direction_column) x = x.transposed();
    call.submit({.operation = Select,
                 .x = x,
                 .alpha = toleranceOf(0),
                 .list = written(Call::array(nnzOfEach, x.rows)),
                 .result = call.result(total),
                 .selects = true});
  });
}
PUBLIC rocsparse_status TYPED(dense2csr)(rocsparse_handle handle, int m, int n, rocsparse_mat_descr descr, const T *a,
                                         int ld, const int *nnzOfEach, CSR_OUT()) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    call.submit({.operation = Select,
                 .c = written(csr(call, descr, m, n, untold, CSR_OF())),
                 .x = call.matrix(plain, a, m, n, ld),
                 .alpha = toleranceOf(0),
                 .selects = true});
  });
}
PUBLIC rocsparse_status TYPED(dense2csc)(rocsparse_handle handle, int m, int n, rocsparse_mat_descr descr, const T *a,
                                         int ld, const int *nnzOfEach, T *val, int *colPtr, int *rowInd) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    call.submit({.operation = Select,
                 .c = written(csr(call, descr, n, m, untold, val, colPtr, rowInd)),
                 .x = call.matrix(plain, a, m, n, ld).transposed(),
                 .alpha = toleranceOf(0),
                 .selects = true});
  });
}
PUBLIC rocsparse_status TYPED(nnz_compress)(rocsparse_handle handle, int m, rocsparse_mat_descr descr, const T *val,
                                            const int *rowPtr, int *nnzOfEach, int *total, T tol) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    Sparse a = pattern(call, descr, m, 0, 0, rowPtr, nullptr);
    a.values = call.openArray(val, sizeof(T));
    a.nnz = a.values.count;
    call.submit({.operation = Select,
                 .a = a,
                 .alpha = toleranceOf(rocblas_double_complex(tol)),
                 .list = written(Call::array(nnzOfEach, m)),
                 .result = call.result(total),
                 .selects = true});
  });
}
PUBLIC rocsparse_status TYPED(csr2csr_compress)(rocsparse_handle handle, int m, int n, rocsparse_mat_descr descr,
                                                CSR(A), int nnzA, const int *nnzOfEach, CSR_OUT(C), T tol) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    call.submit({.operation = Select,
                 .a = csr(call, descr, m, n, nnzA, CSR_OF(A)),
                 .c = written(csr(call, descr, m, n, untold, CSR_OF(C))),
                 .alpha = toleranceOf(rocblas_double_complex(tol)),
                 .selects = true});
  });
}
PUBLIC rocsparse_status TYPED(csr2bsr)(rocsparse_handle handle, rocsparse_direction dir, int m, int n,
                                       rocsparse_mat_descr descrA, CSR(A), int blockDim, rocsparse_mat_descr descrC,
                                       CSR_OUT(C)) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    const Sparse c = rowsOfBlocks(call, dir, m, n, descrC, blockDim, untold, PATTERN_OF(C));
    call.submit({.operation = ToBlocks,
                 .a = csr(call, descrA, m, n, untold, CSR_OF(A)),
                 .c = written(call.withValues(c, valC))});
  });
}
PUBLIC rocsparse_status TYPED(bsr2csr)(rocsparse_handle handle, rocsparse_direction dir, int mb, int nb,
                                       rocsparse_mat_descr descrA, CSR(A), int blockDim, rocsparse_mat_descr descrC,
                                       CSR_OUT(C)) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    const Sparse a = bsr(call, dir, descrA, mb, nb, untold, CSR_OF(A), blockDim);
    require(std::max(a.seenRows(), a.seenColumns()) <= INT32_MAX, rocsparse_status_invalid_size,
            "the matrix is too large for 32-bit indices");
    const Sparse c = csr(call, descrC, mb * blockDim, nb * blockDim, untold, CSR_OF(C));
    call.submit({.operation = Select, .a = a, .c = written(c)});
  });
}
PUBLIC rocsparse_status TYPED(csr2hyb)(rocsparse_handle handle, int m, int n, rocsparse_mat_descr descr, CSR(),
                                       rocsparse_hyb_mat hyb, int ellWidth, rocsparse_hyb_partition partition) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    const bool hasWidth = checked(partition, rocsparse_hyb_partition_max) == rocsparse_hyb_partition_user;
    require(!hasWidth || ellWidth >= 0, rocsparse_status_invalid_value, "the width is negative");
    toHybrid(call, m, n, descr, CSR_OF(), *find(hyb));
  });
}
PUBLIC rocsparse_status TYPED(hyb2csr)(rocsparse_handle handle, rocsparse_mat_descr descr, rocsparse_hyb_mat hyb,
                                       CSR_OUT(), void *buffer) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    const Sparse a = matrixOf(call, hyb);
    copyMatrix(call, a, csr(call, descr, int(a.rows), int(a.columns), a.nnz, CSR_OF()));
  });
}

// Checks

PUBLIC rocsparse_status TYPED(check_matrix_csr_buffer_size)(rocsparse_handle handle, int m, int n, int nnz, CSR(),
                                                            rocsparse_index_base base, rocsparse_matrix_type type,
                                                            rocsparse_fill_mode fill, rocsparse_storage_mode storage,
                                                            size_t *bufferSize) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &) { giveBufferSize({m, n, nnz}, bufferSize); });
}
PUBLIC rocsparse_status TYPED(check_matrix_csr)(rocsparse_handle handle, int m, int n, int nnz, CSR(),
                                                rocsparse_index_base base, rocsparse_matrix_type type,
                                                rocsparse_fill_mode fill, rocsparse_storage_mode storage,
                                                rocsparse_data_status *status, void *buffer) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    checkMatrix(call, call.compressed(base, m, n, nnz, {rowPtr, colInd}), val, type, fill, storage, status);
  });
}
PUBLIC rocsparse_status TYPED(check_matrix_csc_buffer_size)(rocsparse_handle handle, int m, int n, int nnz,
                                                            const T *val, const int *colPtr, const int *rowInd,
                                                            rocsparse_index_base base, rocsparse_matrix_type type,
                                                            rocsparse_fill_mode fill, rocsparse_storage_mode storage,
                                                            size_t *bufferSize) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &) { giveBufferSize({m, n, nnz}, bufferSize); });
}
PUBLIC rocsparse_status TYPED(check_matrix_csc)(rocsparse_handle handle, int m, int n, int nnz, const T *val,
                                                const int *colPtr, const int *rowInd, rocsparse_index_base base,
                                                rocsparse_matrix_type type, rocsparse_fill_mode fill,
                                                rocsparse_storage_mode storage, rocsparse_data_status *status,
                                                void *buffer) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    checkMatrix(call, seenAs(rocsparse_operation_transpose, call.compressed(base, n, m, nnz, {colPtr, rowInd})), val,
                type, fill, storage, status);
  });
}
PUBLIC rocsparse_status TYPED(check_matrix_coo_buffer_size)(rocsparse_handle handle, int m, int n, int nnz,
                                                            const T *val, const int *rowInd, const int *colInd,
                                                            rocsparse_index_base base, rocsparse_matrix_type type,
                                                            rocsparse_fill_mode fill, rocsparse_storage_mode storage,
                                                            size_t *bufferSize) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &) { giveBufferSize({m, n, nnz}, bufferSize); });
}
PUBLIC rocsparse_status TYPED(check_matrix_coo)(rocsparse_handle handle, int m, int n, int nnz, const T *val,
                                                const int *rowInd, const int *colInd, rocsparse_index_base base,
                                                rocsparse_matrix_type type, rocsparse_fill_mode fill,
                                                rocsparse_storage_mode storage, rocsparse_data_status *status,
                                                void *buffer) {
  return routine(__func__, handle, typeOf<T>(), [&](const Call &call) {
    checkMatrix(call, Call::coordinates(base, m, n, nnz, {rowInd, colInd}), val, type, fill, storage, status);
  });
}

#undef T
#undef REAL
#undef TYPED
