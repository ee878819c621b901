// What hipSOLVER and hipBLAS add to rocSOLVER, and what all three do with streams, graphs and bad arguments.
#include "trial.hpp"

#include <hipblas/hipblas.h>
#include <hipsolver/hipsolver.h>

#include <dlfcn.h>
#include <thread>

namespace {

constexpr const void *none = nullptr;

/// hipSOLVER's batches have no gaps between their items.
Array packed(const Trial &trial, const Trial::Items &items) { return trial.matrices(items, Array::Packed); }

TEST(Hipsolver, SolvesOutOfPlace) {
  Trial::forEach({Form::Plain}, [](Trial &trial) {
    const int n = trial.n;
    const auto square = trial.positive(), tall = trial.random(2 * n, n), solution = trial.random(n, 2);
    for (const auto &given : {square, tall}) {
      const Array a = trial.matrices(given), b = trial.matrices({given[0] * solution[0]});
      const Array x = trial.matrices(trial.random(n, 2)), info = trial.infos();
      const Matrix sides = b[0];
      int iterations = -1;
      if (given[0].rows == n)
        trial.callAs("hipsolverDn??gesv", Form::Plain, n, 2, a, trial.integers(n), b, x, none, 0, &iterations, info);
      else
        trial.callAs("hipsolver??gels", Form::Plain, 2 * n, n, 2, a, b, x, none, 0, &iterations, info);
      EXPECT_TRUE(trial.near(x[0], solution[0]));
      EXPECT_EQ(b[0].elements, sides.elements);
      EXPECT_EQ(info.integer(0), 0);
      EXPECT_EQ(iterations, 0);
    }
  });
}

TEST(Hipsolver, TakesTypesAsArguments) {
  hipsolverDnParams_t params = nullptr;
  ASSERT_EQ(hipsolverDnCreateParams(&params), HIPSOLVER_STATUS_SUCCESS);
  Trial::forEach({Form::Plain}, [&](Trial &trial) {
    const int n = trial.n;
    const hipDataType type =
        std::array{HIP_R_32F, HIP_R_64F, HIP_C_32F, HIP_C_64F}[trial.isDouble() + 2 * trial.isComplex()];
    const auto given = trial.random(n, n), sides = trial.random(n, 1);
    const Array a = trial.matrices(given), b = trial.matrices(sides), pivots = trial.integers(n, 'l'),
                info = trial.infos();
    trial.callAs("hipsolverDnXgetrf", Form::Plain, params, n, n, type, a, pivots, type, none, 0, none, 0,
                 trial.infos());
    trial.callAs("hipsolverDnXgetrs", Form::Plain, params, HIPBLAS_OP_N, n, 1, type, a, pivots, type, b, info);
    EXPECT_TRUE(trial.near(given[0] * b[0], sides[0], given[0].norm() * b[0].norm()));
    EXPECT_EQ(info.integer(0), 0);
  });
  EXPECT_EQ(hipsolverDnDestroyParams(params), HIPSOLVER_STATUS_SUCCESS);
  EXPECT_EQ(hipsolverDnDestroyParams(params), HIPSOLVER_STATUS_INVALID_VALUE);
}

TEST(Hipsolver, CountsEigenvaluesOnTheHost) {
  Trial::forEach({Form::Plain}, [](Trial &trial) {
    const int n = trial.n;
    const Array a = trial.matrices({Matrix(n, 1, [&](int row, int) { return n - row; }).diagonal()}),
                w = trial.reals(n);
    int found = -1;
    trial.callAs("hipsolverDn?(sy|he)evdx", Form::Plain, HIPSOLVER_EIG_MODE_VECTOR, HIPSOLVER_EIG_RANGE_V,
                 HIPBLAS_FILL_MODE_LOWER, n, a, Real{0.5}, Real{3.5}, 0, 0, &found, w, none, 0, trial.infos());
    EXPECT_EQ(found, std::min(n, 3));
    EXPECT_TRUE(trial.near(w[0].corner(1, 1), identity(1), n));
    EXPECT_NEAR(std::abs(a[0](n - 1, 0)), 1, 1e-5);
  });
}

TEST(Hipsolver, GivesVAndNotItsAdjoint) {
  hipsolverGesvdjInfo_t params = nullptr;
  ASSERT_EQ(hipsolverDnCreateGesvdjInfo(&params), HIPSOLVER_STATUS_SUCCESS);
  Trial::forEach({Form::Strided}, [&](Trial &trial) {
    const int r = trial.n, rank = (r + 1) / 2;
    for (const auto [m, n] : {std::pair(r + 2, r), std::pair(r, r + 2)}) {
      const auto given = trial.random(m, n);
      const Array s = trial.reals(r, Array::Packed), u = packed(trial, trial.random(m, m)),
                  v = packed(trial, trial.random(n, n));
      trial.callAs("hipsolverDn?gesvdjBatched", Form::Plain, HIPSOLVER_EIG_MODE_VECTOR, m, n, packed(trial, given), m,
                   s, u, m, v, n, none, 0, trial.infos(), params);
      EXPECT_TRUE(trial.near(u[1] * s[1].diagonal().corner(m, n) * v[1].adjoint(), given[1]));

      const Array a = trial.matrices(given), greatest = trial.reals(rank);
      const Array lefts = trial.matrices(trial.random(m, rank)), rights = trial.matrices(trial.random(n, rank));
      trial.callAs("hipsolverDn?gesvdaStridedBatched", Form::Strided, HIPSOLVER_EIG_MODE_VECTOR, rank, m, n, a,
                   greatest, lefts, rights, none, 0, trial.infos(), none);
      EXPECT_TRUE(trial.near(greatest[1], s[1].corner(rank, 1)));
      EXPECT_TRUE(trial.near(given[1] * rights[1], lefts[1] * greatest[1].diagonal()));
      EXPECT_TRUE(a[1].elements == given[1].elements);
    }
    int sweeps = 0;
    EXPECT_EQ(hipsolverDnXgesvdjGetSweeps(trial.handle, params, &sweeps), HIPSOLVER_STATUS_NOT_SUPPORTED);
  });
  EXPECT_EQ(hipsolverDnDestroyGesvdjInfo(params), HIPSOLVER_STATUS_SUCCESS);
}

TEST(Hipblas, SolvesBatches) {
  Trial::forEach({Form::Batched}, [](Trial &trial) {
    const int n = trial.n;
    const auto given = trial.positive(), sides = trial.random(n, 2);
    const Array a = trial.matrices(given), b = trial.matrices(sides), inverse = trial.matrices(given),
                info = trial.infos();
    const Array pivots(Array::Packed, 'i', {2, Matrix(n, 1)});
    int bad = 1;
    trial.callAs("hipblas?getrfBatched", Form::Batched, n, a, pivots, info);
    trial.callAs("hipblas?getrsBatched", Form::Batched, HIPBLAS_OP_N, n, 2, a, pivots, b, &bad);
    EXPECT_EQ(bad, 0);
    EXPECT_TRUE(trial.near(given[1] * b[1], sides[1]));
    const Array unpivoted = trial.matrices(given);
    trial.callAs("hipblas?getrfBatched", Form::Batched, n, unpivoted, none, info);
    trial.callAs("hipblas?getriBatched", Form::Batched, n, unpivoted, none, inverse, info);
    EXPECT_TRUE(trial.near(given[1] * inverse[1], identity(n)));
    const Array x = trial.matrices(sides);
    trial.callAs("hipblas?gelsBatched", Form::Batched, HIPBLAS_OP_N, n, n, 2, trial.matrices(given), x, &bad, info);
    EXPECT_TRUE(trial.near(x[1], b[1]));

    // Its `tau` is a list with no leading dimension.
    const Array qr = trial.matrices(given), expected = trial.matrices(given), tau = trial.matrices(trial.random(n, 1));
    const Array expectedTau = trial.numbers(n);
    std::vector<intptr_t> listOfTau;
    tau.appendTo(listOfTau, Form::Batched);
    trial.callAs("hipblas?geqrfBatched", Form::Batched, n, n, qr, listOfTau[0], &bad);
    trial("geqrf", n, n, expected, expectedTau);
    EXPECT_TRUE(trial.near(qr[1], expected[1]));
    EXPECT_TRUE(trial.near(tau[1], expectedTau[1]));
  });
}

class Api : public testing::Test {
protected:
  Api() {
    EXPECT_EQ(rocblas_create_handle(&handle), rocblas_status_success);
    EXPECT_EQ(hipStreamCreate(&stream), hipSuccess);
    EXPECT_EQ(hipsolverSetStream(handle, stream), HIPSOLVER_STATUS_SUCCESS);
  }
  ~Api() override {
    rocblas_destroy_handle(handle);
    (void)hipStreamDestroy(stream);
  }

  rocblas_handle handle = nullptr;
  hipStream_t stream = nullptr;
  const Matrix system{2, 2, [](int row, int column) { return row == column ? 0 : 2 << row; }};
  const Array matrix{Array::Packed, 'd', {system}},
      side{Array::Packed, 'd', {Matrix(2, 1, [](int, int) { return 8; })}};
  const Array integers{Array::Packed, 'i', {3, identity(1)}};
  double *const a = static_cast<double *>(matrix.data()), *const b = static_cast<double *>(side.data());
  int *const info = static_cast<int *>(integers.data()), *const pivots = info + 1;
};

TEST_F(Api, RocsolverRefusesBadArgumentsInOrder) {
  constexpr rocblas_operation plainly = rocblas_operation_none;
  EXPECT_EQ(rocsolver_dgetrf(nullptr, -1, 2, a, 2, pivots, info), rocblas_status_invalid_handle);
  EXPECT_EQ(rocsolver_dpotrf(handle, rocblas_fill_full, -1, a, 2, info), rocblas_status_invalid_value);
  EXPECT_EQ(rocsolver_dgels(handle, rocblas_operation_conjugate_transpose, 2, 2, 1, a, 2, b, 2, info),
            rocblas_status_invalid_value);
  EXPECT_EQ(rocsolver_dgetrf(handle, 2, -1, nullptr, 2, pivots, info), rocblas_status_invalid_size);
  EXPECT_EQ(rocsolver_dgetrf(handle, 2, 2, a, 1, pivots, info), rocblas_status_invalid_size);
  EXPECT_EQ(rocsolver_dorgqr(handle, 1, 2, 1, a, 2, b), rocblas_status_invalid_size);
  EXPECT_EQ(rocsolver_dgetrs(handle, plainly, 2, 1, a, 2, nullptr, b, 2), rocblas_status_invalid_pointer);
  EXPECT_EQ(rocsolver_dgetrf(handle, 0, 0, nullptr, 1, nullptr, nullptr), rocblas_status_invalid_pointer);
  // The matrix would leave its allocation.
  EXPECT_EQ(rocsolver_dpotrf(handle, rocblas_fill_upper, 3000, a, 3000, info), rocblas_status_invalid_size);
  EXPECT_EQ(rocsolver_dgeqrf_64(handle, int64_t{1} << 31, 1, a, int64_t{1} << 31, b), rocblas_status_not_implemented);
  (void)hipGetLastError();
  EXPECT_EQ(matrix[0].elements, system.elements);
  EXPECT_EQ(integers.integer(0), 1);
}

TEST_F(Api, WhatIsNotImplementedSaysItsName) {
  auto *routine = reinterpret_cast<rocblas_status (*)(rocblas_handle)>(dlsym(RTLD_DEFAULT, "rocsolver_zunmlq"));
  ASSERT_NE(routine, nullptr);
  testing::internal::CaptureStderr();
  EXPECT_EQ(routine(handle), rocblas_status_not_implemented);
  EXPECT_EQ(testing::internal::GetCapturedStderr(), "hiptide: rocsolver_zunmlq is not implemented\n");
}

TEST_F(Api, AnEmptyProblemOnlyClearsItsInfo) {
  EXPECT_EQ(rocsolver_dgetrf_strided_batched(handle, 2, 2, a, 2, 4, pivots, 2, nullptr, 0), rocblas_status_success);
  EXPECT_EQ(rocsolver_dgetrf(handle, 0, 2, nullptr, 0, nullptr, info), rocblas_status_success);
  EXPECT_EQ(integers.integer(0), 0);
  EXPECT_EQ(matrix[0].elements, system.elements);
}

TEST_F(Api, HipsolverAndHipblasHaveTheirOwnStatuses) {
  int size = 0, bad = 0;
  EXPECT_EQ(hipsolverDnDgetrf_bufferSize(handle, 2, 2, nullptr, 2, &size), HIPSOLVER_STATUS_SUCCESS);
  EXPECT_GT(size, 0);
  EXPECT_EQ(hipsolverDnDgetrf_bufferSize(handle, 2, 2, nullptr, 1, &size), HIPSOLVER_STATUS_INVALID_VALUE);
  EXPECT_EQ(hipsolverDnDgesvd_bufferSize(handle, 2, 3, &size), HIPSOLVER_STATUS_SUCCESS);
  EXPECT_EQ(hipsolverDgetrf_bufferSize(nullptr, 2, 2, a, 2, &size), HIPSOLVER_STATUS_NOT_INITIALIZED);
  EXPECT_EQ(hipsolverDpotrf(handle, hipblasFillMode_t(0), 2, a, 2, nullptr, 0, info), HIPSOLVER_STATUS_INVALID_ENUM);
  EXPECT_EQ(hipsolverDsyevj(handle, HIPSOLVER_EIG_MODE_VECTOR, HIPBLAS_FILL_MODE_UPPER, 2, a, 2, b, nullptr, 0, info,
                            nullptr),
            HIPSOLVER_STATUS_INVALID_VALUE);
  EXPECT_EQ(hipblasDgetrsStridedBatched(handle, HIPBLAS_OP_N, 2, 1, a, 2, 4, pivots, 2, b, 1, 2, &bad, 1),
            HIPBLAS_STATUS_INVALID_VALUE);
  EXPECT_EQ(bad, -10);
  EXPECT_EQ(hipblasDgels(handle, HIPBLAS_OP_N, 2, 2, 1, a, 2, b, 2, &bad, nullptr), HIPBLAS_STATUS_INVALID_VALUE);
  EXPECT_EQ(bad, -10);
}

TEST_F(Api, CallsKeepTheOrderOfTheirStream) {
  double *late = nullptr;
  ASSERT_EQ(hipHostMalloc(&late, 2 * sizeof(double)), hipSuccess);
  const auto produce = [](void *data) {
    std::this_thread::sleep_for(std::chrono::milliseconds(30));
    std::fill_n(static_cast<double *>(data), 2, 16);
  };
  EXPECT_EQ(hipLaunchHostFunc(stream, produce, late), hipSuccess);
  EXPECT_EQ(hipMemcpyAsync(b, late, 2 * sizeof(double), hipMemcpyHostToDevice, stream), hipSuccess);
  EXPECT_EQ(rocsolver_dgesv(handle, 2, 1, a, 2, pivots, b, 2, info), rocblas_status_success);
  EXPECT_EQ(side[0].elements, (std::vector<Number>{4, 8}));
  EXPECT_EQ(hipHostFree(late), hipSuccess);
}

TEST_F(Api, AGraphRepeatsCallsAndOutlivesTheirHandle) {
  const Array original(Array::Packed, 'd', {system}), values(Array::Packed, 'd', {Matrix(2, 1)});
  hipGraph_t graph = nullptr;
  hipGraphExec_t executable = nullptr;
  ASSERT_EQ(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal), hipSuccess);
  EXPECT_EQ(hipMemcpyAsync(a, original.data(), 4 * sizeof(double), hipMemcpyDeviceToDevice, stream), hipSuccess);
  EXPECT_EQ(rocsolver_dgesv(handle, 2, 1, a, 2, pivots, b, 2, info), rocblas_status_success);
  auto *w = static_cast<double *>(values.data());
  EXPECT_EQ(
      hipsolverDnDsyevd(handle, HIPSOLVER_EIG_MODE_NOVECTOR, HIPBLAS_FILL_MODE_UPPER, 2, a, 2, w, nullptr, 0, info),
      HIPSOLVER_STATUS_SUCCESS);
  int found = 0;
  EXPECT_EQ(hipsolverDnDsyevdx(handle, HIPSOLVER_EIG_MODE_VECTOR, HIPSOLVER_EIG_RANGE_ALL, HIPBLAS_FILL_MODE_UPPER, 2,
                               a, 2, 0, 0, 0, 0, &found, w, nullptr, 0, info),
            HIPSOLVER_STATUS_NOT_SUPPORTED);
  ASSERT_EQ(hipStreamEndCapture(stream, &graph), hipSuccess);
  EXPECT_EQ(rocblas_destroy_handle(handle), rocblas_status_success);
  EXPECT_EQ(side[0].elements, (std::vector<Number>{8, 8}));
  ASSERT_EQ(hipGraphInstantiate(&executable, graph, nullptr, nullptr, 0), hipSuccess);
  for (int launch = 0; launch < 2; ++launch) EXPECT_EQ(hipGraphLaunch(executable, stream), hipSuccess);
  EXPECT_EQ(side[0].elements, (std::vector<Number>{1, 1}));
  EXPECT_EQ(values[0].elements, (std::vector<Number>{2, 4}));
  EXPECT_EQ(hipGraphExecDestroy(executable), hipSuccess);
  EXPECT_EQ(hipGraphDestroy(graph), hipSuccess);
}

/// On the CPU these have OpenBLAS's own threads, or share them with small calls of another stream.
TEST_F(Api, LargeProblemsRunBesideOthers) {
  const auto solveSome = [](int n, int rounds) {
    Trial trial{'d', Form::Plain, n, 1, nullptr};
    hipStream_t own = nullptr;
    ASSERT_EQ(rocblas_create_handle(&trial.handle), rocblas_status_success);
    ASSERT_EQ(hipStreamCreate(&own), hipSuccess);
    ASSERT_EQ(rocblas_set_stream(trial.handle, own), rocblas_status_success);
    const auto given = trial.random(n, n), sides = trial.random(n, 1);
    for (int round = 0; round < rounds; ++round) {
      const Array x = trial.matrices(sides);
      trial("gesv", n, 1, trial.matrices(given), trial.integers(n), x, trial.infos());
      EXPECT_TRUE(trial.near(given[0] * x[0], sides[0], x[0].norm() * n));
    }
    EXPECT_EQ(rocblas_destroy_handle(trial.handle), rocblas_status_success);
    EXPECT_EQ(hipStreamDestroy(own), hipSuccess);
  };
  const std::jthread other(solveSome, 30, 100);
  solveSome(400, 3);
}

} // namespace
