#include "product.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace {

/// A GPU does the first with cuBLASLt, and most of the others in steps.
void checkInSeveralShapes(Product product) {
  if (testing::Test::HasFailure()) return;
  product.check();
  product.gap = 1;
  product.m = 261;
  product.n = 9;
  product.k = 7;
  product.check();
}

TEST(Matmul, TakesEachOrderAndTranspose) {
  for (unsigned bits = 0; bits < 64; ++bits) {
    const Product product{.m = 5,
                          .n = 3,
                          .k = 4,
                          .batch = 2,
                          .gap = int(bits % 3),
                          .transA = (bits & 16) != 0,
                          .transB = (bits & 32) != 0,
                          .byRows = bits % 16,
                          .alpha = 2,
                          .beta = -1};
    product.check();
    for (int Product::*size : {&Product::m, &Product::n, &Product::k}) {
      Product thin = product;
      thin.*size = 1;
      thin.epilogue = bits % 2 == 0 ? HIPBLASLT_EPILOGUE_BIAS : HIPBLASLT_EPILOGUE_DEFAULT;
      thin.check();
    }
  }
}

TEST(Matmul, TakesEachMixtureOfTypes) {
  const Product mixtures[] = {{.a = HIP_R_64F},
                              {.a = HIP_R_16F},
                              {.a = HIP_R_16BF},
                              {.a = HIP_R_16F, .d = HIP_R_32F},
                              {.a = HIP_R_32F, .d = HIP_R_16BF},
                              {.a = HIP_R_16BF, .c = HIP_R_32F},
                              {.a = HIP_R_8I, .d = HIP_R_32I},
                              {.a = HIP_R_8I, .bias = HIP_R_32I},
                              {.a = HIP_R_8F_E4M3, .d = HIP_R_16BF},
                              {.a = HIP_R_8F_E4M3, .b = HIP_R_8F_E5M2, .d = HIP_R_32F, .bias = HIP_R_16BF},
                              {.a = HIP_R_8F_E4M3, .c = HIP_R_16F, .bias = HIP_R_16F},
                              {.a = HIP_R_8F_E4M3_FNUZ, .bias = HIP_R_32F},
                              {.a = HIP_R_16F, .b = HIP_R_8F_E5M2_FNUZ}};
  for (Product product : mixtures)
    for (const bool isPlain : {true, false})
      for (const bool transA : {true, false}) {
        product.transA = transA;
        product.batch = transA ? 1 : 2;
        product.alpha = isPlain ? 1 : 4;
        product.beta = isPlain ? 0 : 2;
        product.epilogue = isPlain ? HIPBLASLT_EPILOGUE_DEFAULT : HIPBLASLT_EPILOGUE_RELU_BIAS;
        checkInSeveralShapes(product);
      }
}

TEST(Matmul, HasEachEpilogue) {
  for (const hipblasLtEpilogue_t epilogue :
       {HIPBLASLT_EPILOGUE_RELU, HIPBLASLT_EPILOGUE_BIAS, HIPBLASLT_EPILOGUE_GELU, HIPBLASLT_EPILOGUE_GELU_BIAS,
        HIPBLASLT_EPILOGUE_GELU_AUX, HIPBLASLT_EPILOGUE_GELU_AUX_BIAS, HIPBLASLT_EPILOGUE_DGELU,
        HIPBLASLT_EPILOGUE_DGELU_BGRAD, HIPBLASLT_EPILOGUE_BGRADA, HIPBLASLT_EPILOGUE_BGRADB,
        HIPBLASLT_EPILOGUE_SWISH_EXT, HIPBLASLT_EPILOGUE_SWISH_BIAS_EXT})
    for (const hipDataType type : {HIP_R_32F, HIP_R_16BF}) {
      const bool hasGradient = epilogue >= HIPBLASLT_EPILOGUE_DGELU_BGRAD && epilogue <= HIPBLASLT_EPILOGUE_BGRADB;
      checkInSeveralShapes({.a = type, .transB = hasGradient, .epilogue = epilogue, .alpha = 0.5});
      checkInSeveralShapes({.a = type,
                            .batch = hasGradient ? 1 : 2,
                            .transB = true,
                            .epilogue = epilogue,
                            .beta = 1,
                            .isInPlace = true});
      checkInSeveralShapes({.a = type, .bias = HIP_R_32F, .epilogue = epilogue});
      checkInSeveralShapes({.a = type, .byRows = 15, .epilogue = epilogue});
    }
}

TEST(Matmul, ScalesInputsAndOutputs) {
  for (Product product : {Product{.a = HIP_R_32F}, Product{.a = HIP_R_8F_E4M3, .d = HIP_R_16BF},
                          Product{.a = HIP_R_8F_E4M3, .c = HIP_R_16BF, .bias = HIP_R_16BF}})
    for (unsigned bits = 1; bits < 32; ++bits) {
      product.transA = true;
      product.scalesInputs = (bits & 3) != 0;
      product.scalesByVectors = (bits & 2) != 0;
      product.byRows = (bits & 3) == 3 ? 12 : 0;
      product.beta = (bits & 4) != 0 ? 1 : 0;
      product.scalesC = (bits & 5) == 5;
      product.scalesOutputs = (bits & 8) != 0;
      product.epilogue = (bits & 16) != 0 ? HIPBLASLT_EPILOGUE_GELU_AUX_BIAS : HIPBLASLT_EPILOGUE_DEFAULT;
      if (!HasFailure()) product.check();
    }
}

// As in AMD's kernels, which add up D after its scale and before its rounding.
TEST(Matmul, SumsTheScaledOutputForTheGradientOfABias) {
  checkInSeveralShapes({.epilogue = HIPBLASLT_EPILOGUE_DGELU_BGRAD, .scalesOutputs = true});
}

TEST(Matmul, IgnoresWhatAZeroMultipliesInEachPointerMode) {
  for (const hipblasLtPointerMode_t mode : {HIPBLASLT_POINTER_MODE_HOST, HIPBLASLT_POINTER_MODE_DEVICE})
    for (const double alpha : {0, 2})
      for (const double beta : {0, 3}) checkInSeveralShapes({.pointerMode = mode, .alpha = alpha, .beta = beta});
  for (const unsigned byRows : {0, 15})
    checkInSeveralShapes(
        {.batch = 2, .byRows = byRows, .pointerMode = HIPBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST, .beta = 1});
  Product{.k = 0, .epilogue = HIPBLASLT_EPILOGUE_BIAS, .beta = 2}.check();
  Product{.k = 0, .epilogue = HIPBLASLT_EPILOGUE_BGRADB}.check();
  Product{.n = 0}.check();
}

TEST(Matmul, CanBeCaptured) {
  checkInSeveralShapes({.isCaptured = true});
  checkInSeveralShapes({.a = HIP_R_16F, .epilogue = HIPBLASLT_EPILOGUE_GELU_AUX_BIAS, .isCaptured = true});
  checkInSeveralShapes({.a = HIP_R_8F_E4M3_FNUZ,
                        .pointerMode = HIPBLASLT_POINTER_MODE_DEVICE,
                        .scalesOutputs = true,
                        .isCaptured = true});
}

double numbered(int item, int row, int column) { return item * 64 + row * 8 + column; }

TEST(Transform, AddsConvertsAndTransposesInPlace) {
  hipblasLtMatrixTransformDesc_t transform = nullptr;
  const hipblasOperation_t transpose = HIPBLAS_OP_T;
  ASSERT_EQ(hipblasLtMatrixTransformDescCreate(&transform, HIP_R_32F), HIPBLAS_STATUS_SUCCESS);
  EXPECT_EQ(hipblasLtMatrixTransformDescSetAttribute(transform, HIPBLASLT_MATRIX_TRANSFORM_DESC_TRANSA, &transpose,
                                                     sizeof(transpose)),
            HIPBLAS_STATUS_SUCCESS);
  const float alpha = 2, beta = -1;
  const Matrices a(HIP_R_16F, {3, 5, 2, false, 1}, numbered), b(HIP_R_8I, {5, 3, 2}, numbered),
      c(HIP_R_32F, {5, 3, 2, true, 2}, numbered);
  EXPECT_EQ(hipblasLtMatrixTransform(sharedHandle(), transform, &alpha, a.data(), a.layout(), &beta, b.data(),
                                     b.layout(), c.data(), c.layout(), nullptr),
            HIPBLAS_STATUS_SUCCESS);
  c.expect(
      "sum",
      [](int item, int row, int column) { return 2 * numbered(item, column, row) - numbered(item, row, column); }, 0);

  const Matrices square(HIP_R_32F, {20, 20}, numbered);
  EXPECT_EQ(hipblasLtMatrixTransform(sharedHandle(), transform, &alpha, square.data(), square.layout(), nullptr,
                                     nullptr, nullptr, square.data(), square.layout(), nullptr),
            HIPBLAS_STATUS_SUCCESS);
  square.expect("transpose", [](int, int row, int column) { return 2 * numbered(0, column, row); }, 0);
  EXPECT_EQ(hipblasLtMatrixTransformDescDestroy(transform), HIPBLAS_STATUS_SUCCESS);
}

TEST(Api, RefusesBadArgumentsAndWritesNothing) {
  const Matrices square(HIP_R_32F, {4, 4}, numbered), wide(HIP_R_32F, {4, 5}, numbered),
      doubles(HIP_R_64F, {4, 4}, numbered);
  const Matrices d(HIP_R_32F, {4, 4}, numbered);
  hipblasLtMatmulDesc_t matmul = nullptr;
  hipblasLtMatmulPreference_t preference = nullptr;
  ASSERT_EQ(hipblasLtMatmulDescCreate(&matmul, HIPBLAS_COMPUTE_32F, HIP_R_32F), HIPBLAS_STATUS_SUCCESS);
  ASSERT_EQ(hipblasLtMatmulPreferenceCreate(&preference), HIPBLAS_STATUS_SUCCESS);
  const float one = 1;
  const auto multiply = [&](const void *a, hipblasLtMatrixLayout_t layout) {
    return hipblasLtMatmul(sharedHandle(), matmul, &one, a, layout, square.data(), square.layout(), &one, d.data(),
                           d.layout(), d.data(), d.layout(), nullptr, nullptr, 0, nullptr);
  };
  const auto algorithmsFor = [&](const Matrices &a) {
    hipblasLtMatmulHeuristicResult_t results[2];
    int found = -1;
    hipblasLtMatmulAlgoGetHeuristic(sharedHandle(), matmul, a.layout(), square.layout(), d.layout(), d.layout(),
                                    preference, 2, results, &found);
    return found;
  };
  EXPECT_EQ(algorithmsFor(square), 1);
  EXPECT_EQ(algorithmsFor(doubles), 0);
  EXPECT_EQ(multiply(wide.data(), wide.layout()), HIPBLAS_STATUS_INVALID_VALUE);
  EXPECT_EQ(multiply(nullptr, square.layout()), HIPBLAS_STATUS_INVALID_VALUE);
  EXPECT_EQ(multiply(square.data(), nullptr), HIPBLAS_STATUS_NOT_INITIALIZED);
  EXPECT_EQ(multiply(doubles.data(), doubles.layout()), HIPBLAS_STATUS_NOT_SUPPORTED);
  const int64_t pastAllocation = 1 << 28;
  EXPECT_EQ(hipblasLtMatrixLayoutSetAttribute(doubles.layout(), HIPBLASLT_MATRIX_LAYOUT_TYPE, &square.type, 4),
            HIPBLAS_STATUS_SUCCESS);
  EXPECT_EQ(hipblasLtMatrixLayoutSetAttribute(doubles.layout(), HIPBLASLT_MATRIX_LAYOUT_LD, &pastAllocation, 4),
            HIPBLAS_STATUS_INVALID_VALUE);
  EXPECT_EQ(hipblasLtMatrixLayoutSetAttribute(doubles.layout(), HIPBLASLT_MATRIX_LAYOUT_LD, &pastAllocation, 8),
            HIPBLAS_STATUS_SUCCESS);
  EXPECT_EQ(multiply(doubles.data(), doubles.layout()), HIPBLAS_STATUS_INVALID_VALUE);
  (void)hipGetLastError();

  hipblasLtEpilogue_t epilogue = HIPBLASLT_EPILOGUE_BIAS, read{};
  size_t written = 0;
  EXPECT_EQ(hipblasLtMatmulDescSetAttribute(matmul, HIPBLASLT_MATMUL_DESC_EPILOGUE, &epilogue, 4),
            HIPBLAS_STATUS_SUCCESS);
  EXPECT_EQ(hipblasLtMatmulDescGetAttribute(matmul, HIPBLASLT_MATMUL_DESC_EPILOGUE, &read, 4, &written),
            HIPBLAS_STATUS_SUCCESS);
  EXPECT_EQ(read, epilogue);
  EXPECT_EQ(written, 4U);
  EXPECT_EQ(multiply(square.data(), square.layout()), HIPBLAS_STATUS_INVALID_VALUE); // It has no bias.
  d.expect("D", numbered, 0);
  EXPECT_EQ(hipblasLtMatmulPreferenceDestroy(preference), HIPBLAS_STATUS_SUCCESS);
  EXPECT_EQ(hipblasLtMatmulDescDestroy(matmul), HIPBLAS_STATUS_SUCCESS);
  EXPECT_EQ(hipblasLtMatmulDescDestroy(matmul), HIPBLAS_STATUS_INVALID_VALUE);
}

} // namespace
