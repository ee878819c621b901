// Sparse LU on the pattern of an earlier one.
#include "trial.hpp"

namespace {

Array integersOf(const std::vector<int> &values) {
  return {Array::Packed, 'i', {Matrix(int(values.size()), 1, [&](int row, int) { return values[row]; })}};
}

struct Sparse {
  int entries;
  Array starts, columns, values;
};

Sparse compressed(const Trial &trial, const Matrix &dense) {
  std::vector<int> starts{0}, columns;
  Matrix values(0, 1);
  for (int row = 0; row < dense.rows; ++row) {
    for (int column = 0; column < dense.columns; ++column)
      if (dense(row, column) != 0.0) {
        columns.push_back(column);
        values.elements.push_back(dense(row, column));
      }
    starts.push_back(values.rows = int(columns.size()));
  }
  return {values.rows, integersOf(starts), integersOf(columns), trial.matrices({values}, Array::Packed)};
}

TEST(Refactoring, SolvesWithOldAndNewValues) {
  Trial::forEach({Form::Plain}, [](Trial &trial) {
    if (trial.isComplex()) return;
    const int n = trial.n;
    std::vector<int> rows(n), columns(n);
    for (int index = 0; index < n; ++index) rows[index] = columns[index] = index;
    std::ranges::shuffle(rows, trial.generator);
    std::ranges::shuffle(columns, trial.generator);
    const auto unpermuted = [&](const Matrix &permuted) {
      Matrix matrix(n, n);
      for (int row = 0; row < n; ++row)
        for (int column = 0; column < n; ++column) matrix(rows[row], columns[column]) = permuted(row, column);
      return matrix;
    };
    const Matrix lower =
        trial.random(n, n)[0].band(2, -1) * Matrix(n, 1, [](int, int) { return 0.25; }).diagonal() + identity(n);
    const Matrix upper = trial.positive()[0].band(0, 3), sides = trial.random(n, 2)[0];
    const Matrix old = unpermuted(lower * upper), fresh = unpermuted(trial.positive()[0].band(2, 3));
    const Sparse l = compressed(trial, lower), u = compressed(trial, upper), m = compressed(trial, old),
                 a = compressed(trial, fresh);
    const Sparse t = compressed(trial, (lower + upper).adjoint()); // Only room of the right size.
    const Array p = integersOf(rows), q = integersOf(columns);
    rocsolver_rfinfo rfinfo = nullptr;
    ASSERT_EQ(rocsolver_create_rfinfo(&rfinfo, trial.handle), rocblas_status_success);
    const auto expectSolution = [&](const Matrix &system) {
      const Array x = trial.matrices({sides});
      trial("csrrf_solve", n, 2, t.entries, t.starts, t.columns, t.values, p, q, x, rfinfo);
      EXPECT_TRUE(trial.near(system * x[0], sides));
    };
    trial("csrrf_sumlu", n, l.entries, l.starts, l.columns, l.values, u.entries, u.starts, u.columns, u.values,
          t.starts, t.columns, t.values);
    trial("csrrf_analysis", n, 2, m.entries, m.starts, m.columns, m.values, t.entries, t.starts, t.columns, t.values, p,
          q, trial.matrices({sides}), rfinfo);
    expectSolution(old);
    trial("csrrf_refactlu", n, a.entries, a.starts, a.columns, a.values, t.entries, t.starts, t.columns, t.values, p, q,
          rfinfo);
    expectSolution(fresh);
    EXPECT_EQ(rocsolver_destroy_rfinfo(rfinfo), rocblas_status_success);
  });
}

TEST(Refactoring, RefusesWrongIndicesAndASolutionWithNoAnalysis) {
  rocblas_handle handle = nullptr;
  rocsolver_rfinfo rfinfo = nullptr;
  ASSERT_EQ(rocblas_create_handle(&handle), rocblas_status_success);
  ASSERT_EQ(rocsolver_create_rfinfo(&rfinfo, handle), rocblas_status_success);
  const Array integers = integersOf({0, 1, 2, 5}), numbers(Array::Packed, 'd', {identity(2)});
  int *right = static_cast<int *>(integers.data()), *wrong = right + 2;
  auto *values = static_cast<double *>(numbers.data());
  const auto analyse = [&](int *columns, int *pivots) {
    return rocsolver_dcsrrf_analysis(handle, 2, 1, 2, right, right, values, 2, right, columns, values, pivots, right,
                                     values, 2, rfinfo);
  };
  EXPECT_EQ(analyse(wrong, right), rocblas_status_invalid_value);
  EXPECT_EQ(analyse(right, wrong), rocblas_status_invalid_value);
  EXPECT_EQ(rocsolver_dcsrrf_solve(handle, 2, 1, 2, right, right, values, right, right, values, 2, rfinfo),
            rocblas_status_internal_error);
  EXPECT_EQ(analyse(right, right), rocblas_status_success);
  EXPECT_EQ(rocsolver_destroy_rfinfo(rfinfo), rocblas_status_success);
  EXPECT_EQ(rocblas_destroy_handle(handle), rocblas_status_success);
}

} // namespace
