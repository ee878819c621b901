#include "product.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <random>

#define SUCCEEDS(call) EXPECT_EQ(int(call), 0)

namespace {

constexpr double gapValue = -7;

/// Calls `visit` with a value of the type, and the type's relative precision.
template <class Visit> void visit(hipDataType type, Visit visit) {
  switch (type) {
  case HIP_R_64F: return visit(double(), 0x1p-52);
  case HIP_R_32F: return visit(float(), 0x1p-23);
  case HIP_R_16F: return visit(_Float16(), 0x1p-10);
  case HIP_R_16BF: return visit(hip_bfloat16(), 0x1p-7);
  case HIP_R_32I: return visit(int32_t(), 0); // NOLINT(bugprone-branch-clone)
  case HIP_R_8I: return visit(int8_t(), 0);
  case HIP_R_8F_E4M3: return visit(hipblaslt_f8(), 0x1p-3);
  case HIP_R_8F_E5M2: return visit(hipblaslt_bf8(), 0x1p-2);
  case HIP_R_8F_E4M3_FNUZ: return visit(hipblaslt_f8_fnuz(), 0x1p-3);
  default: return visit(hipblaslt_bf8_fnuz(), 0x1p-2);
  }
}

template <class T> using Wide = std::conditional_t<std::is_arithmetic_v<T>, double, float>;

double gelu(double x) { return x / 2 * (1 + std::tanh(std::sqrt(2 / M_PI) * (x + 0.044715 * x * x * x))); }

double activated(hipblasLtEpilogue_t epilogue, double x, double aux) {
  if ((epilogue & HIPBLASLT_EPILOGUE_RELU) != 0) return std::max(x, 0.0);
  if ((epilogue & HIPBLASLT_EPILOGUE_GELU) != 0) return gelu(x);
  if ((epilogue & HIPBLASLT_EPILOGUE_SWISH_EXT) != 0) return x / (1 + std::exp(-x));
  if ((epilogue & HIPBLASLT_EPILOGUE_DGELU) == HIPBLASLT_EPILOGUE_DGELU)
    return x * (gelu(aux + 1e-5) - gelu(aux - 1e-5)) / 2e-5;
  return x;
}

double sumOf(int count, const std::function<double(int)> &term) {
  double sum = 0;
  for (int index = 0; index < count; ++index) sum += term(index);
  return sum;
}

void runInGraph(hipStream_t stream, const std::function<void()> &work) {
  hipGraph_t graph = nullptr;
  hipGraphExec_t executable = nullptr;
  SUCCEEDS(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
  work();
  SUCCEEDS(hipStreamEndCapture(stream, &graph));
  SUCCEEDS(hipGraphInstantiate(&executable, graph, nullptr, nullptr, 0));
  for (int launch = 0; launch < 2; ++launch) SUCCEEDS(hipGraphLaunch(executable, stream));
  SUCCEEDS(hipStreamSynchronize(stream));
  SUCCEEDS(hipGraphExecDestroy(executable));
  SUCCEEDS(hipGraphDestroy(graph));
}

} // namespace

hipblasLtHandle_t sharedHandle() {
  static hipblasLtHandle_t handle = nullptr;
  if (handle == nullptr) SUCCEEDS(hipblasLtCreate(&handle));
  return handle;
}

Matrices::Matrices(hipDataType type, Shape shape, const Elements &element)
    : type(type), shape(shape), leading((shape.isByRows ? shape.columns : shape.rows) + shape.gap),
      stride(leading * (shape.isByRows ? shape.rows : shape.columns) + shape.gap),
      values(stride * shape.batch + 1, gapValue) {
  for (int item = 0; item < shape.batch; ++item)
    for (int column = 0; column < shape.columns; ++column)
      for (int row = 0; row < shape.rows; ++row) values[indexOf(item, row, column)] = element(item, row, column);
  visit(type, [&]<class T>(T, double) {
    std::vector<T> stored;
    for (double &value : values) value = Wide<T>(stored.emplace_back(T(Wide<T>(value))));
    void *made = nullptr;
    SUCCEEDS(hipMalloc(&made, stored.size() * sizeof(T)));
    memory.reset(made, hipFree);
    SUCCEEDS(hipMemcpy(made, stored.data(), stored.size() * sizeof(T), hipMemcpyHostToDevice));
  });
  hipblasLtMatrixLayout_t made = nullptr;
  const hipblasLtOrder_t order = shape.isByRows ? HIPBLASLT_ORDER_ROW : HIPBLASLT_ORDER_COL;
  SUCCEEDS(hipblasLtMatrixLayoutCreate(&made, type, shape.rows, shape.columns, leading));
  described.reset(made, hipblasLtMatrixLayoutDestroy);
  SUCCEEDS(hipblasLtMatrixLayoutSetAttribute(made, HIPBLASLT_MATRIX_LAYOUT_ORDER, &order, sizeof(order)));
  SUCCEEDS(hipblasLtMatrixLayoutSetAttribute(made, HIPBLASLT_MATRIX_LAYOUT_BATCH_COUNT, &shape.batch, sizeof(int)));
  SUCCEEDS(
      hipblasLtMatrixLayoutSetAttribute(made, HIPBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, &stride, sizeof(stride)));
}

size_t Matrices::indexOf(int item, int row, int column) const {
  return item * stride + (shape.isByRows ? row * leading + column : row + column * leading);
}

void Matrices::expect(const char *name, const Elements &expected, double scale) const {
  std::vector<double> wanted(values.size(), gapValue);
  for (int item = 0; item < shape.batch; ++item)
    for (int column = 0; column < shape.columns; ++column)
      for (int row = 0; row < shape.rows; ++row) wanted[indexOf(item, row, column)] = expected(item, row, column);
  visit(type, [&]<class T>(T, double precision) {
    std::vector<T> stored(values.size());
    SUCCEEDS(hipMemcpy(stored.data(), data(), stored.size() * sizeof(T), hipMemcpyDeviceToHost));
    for (size_t index = 0; index < stored.size(); ++index) {
      const double value = type == HIP_R_8I ? std::clamp(wanted[index], -128.0, 127.0) : wanted[index];
      // The last term is for subnormal numbers.
      ASSERT_NEAR(Wide<T>(stored[index]), value, precision * (std::abs(value) + 0x1p-6) + scale)
          << name << " at " << index;
    }
  });
}

void Product::check() const {
  SCOPED_TRACE(testing::Message() << "types " << a << " " << b << " " << c << " " << d << ", sizes " << m << " " << n
                                  << " " << k << " " << batch << ", gap " << gap << ", transposes " << transA << transB
                                  << ", by rows " << byRows << ", epilogue " << epilogue << ", mode " << pointerMode
                                  << ", beta " << beta);
  const bool isInteger = a == HIP_R_8I;
  hipDataType scaleType = a == HIP_R_64F ? HIP_R_64F : HIP_R_32F;
  hipblasComputeType_t compute = a == HIP_R_64F ? HIPBLAS_COMPUTE_64F : HIPBLAS_COMPUTE_32F;
  if (isInteger) {
    scaleType = HIP_R_32I;
    compute = HIPBLAS_COMPUTE_32I;
  }
  // Every type holds these, and tensor cores add their products exactly.
  std::mt19937 generator(m);
  const Matrices::Elements random = [&](int, int, int) { return (int(generator() % 9) - 4) / (isInteger ? 1.0 : 4.0); };
  const Matrices::Elements poison = [&](int, int, int) { return isInteger ? 99 : NAN; };
  const auto constant = [](double value) { return [=](int, int, int) { return value; }; };
  const auto shapeOf = [&](int rows, int columns, bool trans, int bit) {
    return Matrices::Shape{trans ? columns : rows, trans ? rows : columns, batch, (byRows >> bit & 1) != 0, gap};
  };
  const Matrices left(a, shapeOf(m, k, transA, 0), alpha != 0 ? random : poison),
      right(b, shapeOf(k, n, transB, 1), random);
  const Matrices added(c, shapeOf(m, n, false, isInPlace ? 3 : 2), beta != 0 ? random : poison);
  const Matrices result = isInPlace ? added : Matrices(d, shapeOf(m, n, false, 3), poison);
  const Matrices biases(bias, {epilogue == HIPBLASLT_EPILOGUE_BGRADB ? n : m}, random),
      aux(d, shapeOf(m, n, false, 3), random);
  const bool hasAlphas = pointerMode == HIPBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST;
  const Matrices alphas(scaleType, {m}, hasAlphas ? random : constant(alpha)), betas(scaleType, {1}, constant(beta));
  const Matrices scaleA(HIP_R_32F, {m}, scalesByVectors ? random : constant(0.5)),
      scaleB(HIP_R_32F, {n}, scalesByVectors ? random : constant(0.25));
  const Matrices twice(HIP_R_32F, {1}, constant(2)), amax(HIP_R_32F, {1}, constant(1e6)),
      workspace(HIP_R_32F, {1 << 14}, constant(0));

  hipblasLtMatmulDesc_t matmul = nullptr;
  SUCCEEDS(hipblasLtMatmulDescCreate(&matmul, compute, scaleType));
  const auto set = [&](hipblasLtMatmulDescAttributes_t attribute, auto value) {
    SUCCEEDS(hipblasLtMatmulDescSetAttribute(matmul, attribute, &value, sizeof(value)));
  };
  set(HIPBLASLT_MATMUL_DESC_TRANSA, transA ? HIPBLAS_OP_T : HIPBLAS_OP_N);
  set(HIPBLASLT_MATMUL_DESC_TRANSB, transB ? HIPBLAS_OP_T : HIPBLAS_OP_N);
  set(HIPBLASLT_MATMUL_DESC_POINTER_MODE, pointerMode);
  set(HIPBLASLT_MATMUL_DESC_EPILOGUE, epilogue);
  set(HIPBLASLT_MATMUL_DESC_BIAS_POINTER, biases.data());
  set(HIPBLASLT_MATMUL_DESC_BIAS_DATA_TYPE, bias);
  set(HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER, aux.data());
  set(HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD, aux.leading);
  set(HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE, aux.stride);
  if (scalesInputs) set(HIPBLASLT_MATMUL_DESC_A_SCALE_POINTER, scaleA.data());
  if (scalesInputs) set(HIPBLASLT_MATMUL_DESC_B_SCALE_POINTER, scaleB.data());
  if (scalesByVectors) set(HIPBLASLT_MATMUL_DESC_A_SCALE_MODE, HIPBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F);
  if (scalesByVectors) set(HIPBLASLT_MATMUL_DESC_B_SCALE_MODE, HIPBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F);
  if (scalesC) set(HIPBLASLT_MATMUL_DESC_C_SCALE_POINTER, twice.data());
  if (scalesOutputs) set(HIPBLASLT_MATMUL_DESC_D_SCALE_POINTER, twice.data());
  if (scalesOutputs) set(HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_POINTER, twice.data());
  if (scalesOutputs) set(HIPBLASLT_MATMUL_DESC_AMAX_D_POINTER, amax.data());

  double onHost[2] = {};
  SUCCEEDS(hipMemcpy(&onHost[0], alphas.data(), scaleType == HIP_R_64F ? 8 : 4, hipMemcpyDeviceToHost));
  SUCCEEDS(hipMemcpy(&onHost[1], betas.data(), scaleType == HIP_R_64F ? 8 : 4, hipMemcpyDeviceToHost));
  hipStream_t stream = nullptr;
  SUCCEEDS(hipStreamCreate(&stream));
  hipblasLtHandle_t handle = sharedHandle();
  const auto call = [&] {
    SUCCEEDS(hipblasLtMatmul(handle, matmul, pointerMode == HIPBLASLT_POINTER_MODE_HOST ? &onHost[0] : alphas.data(),
                             left.data(), left.layout(), right.data(), right.layout(),
                             pointerMode == HIPBLASLT_POINTER_MODE_DEVICE ? betas.data() : &onHost[1], added.data(),
                             added.layout(), result.data(), result.layout(), nullptr, workspace.data(), 1 << 16,
                             stream));
    // The call has read these.
    onHost[0] = onHost[1] = NAN;
    SUCCEEDS(hipblasLtMatmulDescDestroy(matmul));
  };
  isCaptured ? runInGraph(stream, call) : call();
  SUCCEEDS(hipStreamSynchronize(stream));
  SUCCEEDS(hipStreamDestroy(stream));

  const auto ofA = [&](int item, int row, int inner) {
    return transA ? left(item, inner, row) : left(item, row, inner);
  };
  const auto ofB = [&](int item, int inner, int column) {
    return transB ? right(item, column, inner) : right(item, inner, column);
  };
  const auto before = [&](int item, int row, int column) {
    double x = alpha == 0 ? 0 : alphas(0, row, 0) * sumOf(k, [&](int inner) {
                                  return ofA(item, row, inner) * ofB(item, inner, column);
                                });
    if (scalesInputs) x *= scaleA(0, row, 0) * scaleB(0, column, 0);
    if (beta != 0) x += beta * (scalesC ? 2 : 1) * added(item, row, column);
    return (epilogue & HIPBLASLT_EPILOGUE_BIAS) != 0 ? x + biases(0, row, 0) : x;
  };
  double greatest = 0;
  const double scale = scalesOutputs ? 2 : 1;
  const auto after = [&](int item, int row, int column) {
    const double value = activated(epilogue, before(item, row, column), aux(item, row, column));
    greatest = std::max(greatest, std::abs(value));
    return scale * value;
  };
  // A GPU's own GELU takes a rough `tanh`.
  const double error = epilogue < HIPBLASLT_EPILOGUE_GELU || epilogue == HIPBLASLT_EPILOGUE_BGRADA ||
                               epilogue == HIPBLASLT_EPILOGUE_BGRADB
                           ? 0
                           : 2e-4;
  result.expect("D", after, error);
  if (scalesOutputs) amax.expect("amax", constant(greatest), error);
  if (epilogue == HIPBLASLT_EPILOGUE_GELU_AUX || epilogue == HIPBLASLT_EPILOGUE_GELU_AUX_BIAS)
    aux.expect("aux", [&](int item, int row, int column) { return scale * before(item, row, column); }, 0);
  if (epilogue == HIPBLASLT_EPILOGUE_BGRADA)
    biases.expect(
        "gradient", [&](int, int row, int) { return sumOf(k, [&](int inner) { return ofA(0, row, inner); }); }, 0);
  if (epilogue == HIPBLASLT_EPILOGUE_BGRADB)
    biases.expect(
        "gradient", [&](int, int column, int) { return sumOf(k, [&](int inner) { return ofB(0, inner, column); }); },
        0);
  if (epilogue == HIPBLASLT_EPILOGUE_DGELU_BGRAD)
    biases.expect(
        "gradient", [&](int, int row, int) { return sumOf(n, [&](int column) { return after(0, row, column); }); },
        n * error);
}
