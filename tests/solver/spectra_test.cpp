// Eigenvalues, singular values, and the reductions that lead to them.
#include "blas/ones_at_the_edge.hpp"
#include "trial.hpp"

namespace {

constexpr rocblas_evect withVectors = rocblas_evect_original;

bool ascends(const Matrix &values) {
  return std::ranges::is_sorted(values.elements, {}, [](Number value) { return value.real(); });
}

/// A square matrix with `d` on its diagonal and `e` above it.
Matrix bidiagonal(const Matrix &d, const Matrix &e) {
  Matrix matrix = d.diagonal();
  for (int row = 0; row + 1 < d.rows; ++row) matrix(row, row + 1) = e(row);
  return matrix;
}

Trial::Items hermitian(Trial &trial) {
  Trial::Items items = trial.random(trial.n, trial.n);
  for (Matrix &item : items) item = item + item.adjoint();
  return items;
}

TEST(Eigenvalues, ComeFromOneTriangle) {
  Trial::forEach([](Trial &trial) {
    for (const rocblas_fill uplo : fills) {
      const int n = trial.n, last = trial.batch - 1;
      const auto given = hermitian(trial), stored = Trial::storedIn(uplo, given);
      const Array a = trial.matrices(stored), w = trial.reals(n), info = trial.infos();
      trial("syevd/heevd", withVectors, uplo, n, a, w, trial.reals(n), info);
      EXPECT_EQ(info.integer(last), 0);
      EXPECT_TRUE(ascends(w[last]));
      EXPECT_TRUE(trial.isOrthonormal(a[last]));
      EXPECT_TRUE(trial.near(a[last] * w[last].diagonal() * a[last].adjoint(), given[last]));

      const Array kept = trial.matrices(stored), values = trial.reals(n), residual = trial.reals(1, Array::Packed);
      trial("syevj/heevj", rocblas_esort_ascending, rocblas_evect_none, uplo, n, kept, Real{0}, residual, 100,
            trial.infos(), values, info);
      EXPECT_TRUE(trial.near(values[last], w[last]));
      EXPECT_TRUE(kept[last].elements == stored[last].elements);
      EXPECT_EQ(residual[last](0), 0.0);
    }
  });
}

TEST(Eigenvalues, AreChosenByPlaceOrByValue) {
  Trial::forEach([](Trial &trial) {
    const int n = trial.n, last = trial.batch - 1, first = n / 3, count = (n + 1) / 2;
    const auto given = hermitian(trial);
    const Array all = trial.reals(n), info = trial.infos();
    trial("syev/heev", rocblas_evect_none, rocblas_fill_lower, n, trial.matrices(given), all, trial.reals(n), info);
    const Matrix values = all[last], expected(count, 1, [&](int row, int) { return values(first + row); });
    const auto before = [&](int index) {
      if (index == 0 || index == n) return index == 0 ? -1000.0 : 1000.0;
      return (values(index - 1) + values(index)).real() / 2;
    };
    for (const rocblas_erange range : {rocblas_erange_index, rocblas_erange_value}) {
      const auto untouched = trial.random(n, n);
      const Array w = trial.reals(n), z = trial.matrices(untouched), found = trial.infos(),
                  failures = trial.integers(n);
      trial("syevx/heevx", withVectors, range, rocblas_fill_upper, n, trial.matrices(given), Real{before(first)},
            Real{before(first + count)}, first + 1, first + count, Real{0}, found, w, z, failures, info);
      ASSERT_EQ(found.integer(last), count);
      EXPECT_EQ(failures[last].corner(count, 1).norm(), 0);
      EXPECT_TRUE(trial.near(w[last].corner(count, 1), expected, values.norm()));
      const Matrix vectors = z[last].corner(n, count);
      EXPECT_TRUE(trial.isOrthonormal(vectors));
      EXPECT_TRUE(trial.near(given[last] * vectors, vectors * expected.diagonal(), values.norm()));
      if (count < n) EXPECT_EQ(z[last](0, count), untouched[last](0, count));
    }
  });
}

TEST(Eigenvalues, OfPairsComeInThreeForms) {
  Trial::forEach([](Trial &trial) {
    const int n = trial.n, last = trial.batch - 1;
    auto first = hermitian(trial), second = trial.positive();
    const Array w = trial.reals(n), info = trial.infos();
    for (const rocblas_eform form : {rocblas_eform_ax, rocblas_eform_abx, rocblas_eform_bax}) {
      const rocblas_fill uplo = fills[form % 2];
      const Array a = trial.matrices(Trial::storedIn(uplo, first));
      trial("sygvd/hegvd", form, withVectors, uplo, n, a, trial.matrices(Trial::storedIn(uplo, second)), w,
            trial.reals(n), info);
      EXPECT_EQ(info.integer(last), 0);
      const Matrix x = a[last], scaled = x * w[last].diagonal();
      if (form == rocblas_eform_ax) EXPECT_TRUE(trial.near(first[last] * x, second[last] * scaled));
      if (form == rocblas_eform_abx) EXPECT_TRUE(trial.near(first[last] * (second[last] * x), scaled));
      if (form == rocblas_eform_bax) EXPECT_TRUE(trial.near(second[last] * (first[last] * x), scaled));
    }
    const Array least = trial.reals(n), z = trial.matrices(trial.random(n, 1));
    trial("sygvdx/hegvdx", rocblas_eform_bax, withVectors, rocblas_erange_index, rocblas_fill_lower, n,
          trial.matrices(first), trial.matrices(second), Real{0}, Real{0}, 1, 1, trial.infos(), least, z, info);
    EXPECT_TRUE(trial.near(second[last] * (first[last] * z[last]), z[last] * w[last].corner(1, 1)));

    second[last](0, 0) = -1;
    trial("sygv/hegv", rocblas_eform_ax, withVectors, rocblas_fill_lower, n, trial.matrices(first),
          trial.matrices(second), w, trial.reals(n), info);
    EXPECT_EQ(info.integer(last), n + 1);
  });
}

TEST(Reductions, GiveATridiagonalMatrix) {
  Trial::forEach({Form::Plain}, [](Trial &trial) {
    for (const rocblas_fill uplo : fills) {
      const int n = trial.n;
      const auto given = hermitian(trial), other = trial.random(n, 2);
      const Array a = trial.matrices(Trial::storedIn(uplo, given)), c = trial.matrices(other);
      const Array d = trial.reals(n), e = trial.reals(n - 1), tau = trial.numbers(n - 1);
      trial("sytrd/hetrd", uplo, n, a, d, e, tau);
      trial("ormtr/unmtr", rocblas_side_left, uplo, rocblas_operation_none, n, 2, a, tau, c);
      trial("orgtr/ungtr", uplo, n, a, tau);
      const Matrix upper = bidiagonal(d[0], e[0]);
      EXPECT_TRUE(trial.near(a[0] * (upper + upper.transpose().band(1, -1)) * a[0].adjoint(), given[0]));
      EXPECT_TRUE(trial.near(c[0], a[0] * other[0]));
    }
  });
}

TEST(Reductions, GiveABidiagonalMatrix) {
  Trial::forEach({Form::Plain}, [](Trial &trial) {
    const int shorter = trial.n;
    for (const auto [m, n] : {std::pair(shorter + 2, shorter), std::pair(shorter, shorter + 2)}) {
      const auto given = trial.random(m, n);
      const Array a = trial.matrices(given), d = trial.reals(shorter), e = trial.reals(shorter - 1);
      const Array tauQ = trial.numbers(shorter), tauP = trial.numbers(shorter);
      trial("gebrd", m, n, a, d, e, tauQ, tauP);
      const Array q = trial.matrices({a[0].corner(m, shorter)}), p = trial.matrices({a[0].corner(shorter, n)});
      trial("orgbr/ungbr", rocblas_column_wise, m, shorter, n, q, tauQ);
      trial("orgbr/ungbr", rocblas_row_wise, shorter, n, m, p, tauP);
      const Matrix upper = bidiagonal(d[0], e[0]);
      EXPECT_TRUE(trial.near(q[0] * (m >= n ? upper : upper.transpose()) * p[0], given[0]));
    }
  });
}

void checkSvd(Trial &trial, const Trial::Items &given, rocblas_svect left, rocblas_svect right) {
  SCOPED_TRACE("jobs " + std::to_string(left) + " and " + std::to_string(right));
  const int m = given[0].rows, n = given[0].columns, shorter = std::min(m, n), last = trial.batch - 1;
  const Array a = trial.matrices(given), s = trial.reals(shorter), info = trial.infos();
  const Array u = trial.matrices(trial.random(m, left == rocblas_svect_all ? m : shorter), Array::Strided);
  const Array v = trial.matrices(trial.random(right == rocblas_svect_all ? n : shorter, n), Array::Strided);
  trial("gesvd", left, right, m, n, a, s, u, v, trial.reals(shorter), rocblas_outofplace, info);
  EXPECT_EQ(info.integer(last), 0);
  EXPECT_TRUE(ascends(Matrix(shorter, 1) - s[last]));
  EXPECT_TRUE(trial.near(Matrix(1, 1, [&](int, int) { return s[last].norm(); }),
                         Matrix(1, 1, [&](int, int) { return given[last].norm(); })));
  const Matrix lefts = left == rocblas_svect_overwrite ? a[last].corner(m, shorter) : u[last];
  const Matrix rights = (right == rocblas_svect_overwrite ? a[last].corner(shorter, n) : v[last]).adjoint();
  const Matrix scaledLefts = lefts.corner(m, shorter) * s[last].diagonal();
  const Matrix scaledRights = rights.corner(n, shorter) * s[last].diagonal();
  if (left != rocblas_svect_none) EXPECT_TRUE(trial.isOrthonormal(lefts));
  if (right != rocblas_svect_none) EXPECT_TRUE(trial.isOrthonormal(rights));
  if (left != rocblas_svect_none && right != rocblas_svect_none)
    EXPECT_TRUE(trial.near(scaledLefts * rights.corner(n, shorter).adjoint(), given[last]));
  else if (left != rocblas_svect_none)
    EXPECT_TRUE(trial.near(scaledLefts * scaledLefts.adjoint(), given[last] * given[last].adjoint()));
  else if (right != rocblas_svect_none)
    EXPECT_TRUE(trial.near(scaledRights * scaledRights.adjoint(), given[last].adjoint() * given[last]));
}

TEST(SingularValues, ComeWithAnyVectorsInAnyShape) {
  Trial::forEach([](Trial &trial) {
    trial.n = std::min(trial.n, 40);
    const int n = trial.n;
    for (const auto &given : {trial.random(n + 3, n), trial.random(n, n + 3)})
      for (int left = rocblas_svect_all; left <= rocblas_svect_none; ++left)
        for (int right = rocblas_svect_all; right <= rocblas_svect_none; ++right)
          if (left != rocblas_svect_overwrite || right != left)
            checkSvd(trial, given, rocblas_svect(left), rocblas_svect(right));
  });
}

TEST(SingularValues, OfZeroHaveOrthonormalVectorsToo) {
  Trial::forEach([](Trial &trial) {
    for (const double element : {0, 1}) {
      const Matrix constant(trial.n + 1, trial.n, [&](int, int) { return element; });
      checkSvd(trial, {size_t(trial.batch), constant}, rocblas_svect_all, rocblas_svect_all);
    }
  });
}

TEST(Tridiagonal, ReadsNothingPastItsScalars) {
  constexpr int n = 6;
  const OnesAtTheEdge<rocblas_double_complex> a(size_t(n) * n), tau(n - 1);
  const OnesAtTheEdge<double> diagonal(n), offDiagonal(n - 1);
  rocblas_handle handle = nullptr;
  ASSERT_EQ(rocblas_create_handle(&handle), rocblas_status_success);
  EXPECT_EQ(rocsolver_zhetrd(handle, rocblas_fill_upper, n, a, n, diagonal, offDiagonal, tau), rocblas_status_success);
  EXPECT_EQ(hipDeviceSynchronize(), hipSuccess);
  EXPECT_NEAR(diagonal[n - 2], n - 1, 1e-12);
  EXPECT_NEAR(tau[n - 2].x, 1 + 1 / std::sqrt(n - 1), 1e-12);
  EXPECT_EQ(rocblas_destroy_handle(handle), rocblas_status_success);
}

TEST(NonFiniteInput, GivesAnInfoAndNan) {
  Trial::forEach([](Trial &trial) {
    const int n = trial.n = std::min(trial.n, 40), last = trial.batch - 1;
    auto given = hermitian(trial);
    given[last](n - 1, 0) = NAN;
    const Array w = trial.reals(n), s = trial.reals(n), info = trial.infos();
    trial("syevd/heevd", withVectors, rocblas_fill_lower, n, trial.matrices(given), w, trial.reals(n), info);
    EXPECT_TRUE(info.integer(last) == 1 && std::isnan(w[last].norm()));
    const Array u = trial.matrices(given, Array::Strided), v = trial.matrices(given, Array::Strided);
    trial("gesvd", rocblas_svect_all, rocblas_svect_all, n, n, trial.matrices(given), s, u, v, trial.reals(n),
          rocblas_inplace, info);
    EXPECT_TRUE(info.integer(last) == 1 && std::isnan(s[last].norm()));
  });
}

} // namespace
