#include "libraries/blaslt/problem.hpp"

#include "libraries/blaslt/descriptors.hpp"

#include <climits>
#include <utility>

namespace hiptide::blaslt {
namespace {

using blas::require;

// The bits of an epilogue's number.
constexpr uint32_t addsBias = HIPBLASLT_EPILOGUE_BIAS, usesAux = HIPBLASLT_EPILOGUE_GELU_AUX - HIPBLASLT_EPILOGUE_GELU;

constexpr std::array views = {&Problem::alphas, &Problem::betas,  &Problem::scaleA,   &Problem::scaleB,
                              &Problem::scaleC, &Problem::scaleD, &Problem::scaleAux, &Problem::c,
                              &Problem::d,      &Problem::bias,   &Problem::aux,      &Problem::amax};

void support(bool condition, const char *what) {
  if (condition) return;
  native::reportOnce(std::string("hipBLASLt does not support ") + what);
  throw rocblas_status_not_implemented;
}

struct Matrix {
  View view;
  int64_t rows, columns;
};

Matrix matrixOf(const Layout &layout, int64_t batch, int32_t trans = HIPBLAS_OP_N) {
  const bool isByRows = layout.order == HIPBLASLT_ORDER_ROW;
  require(trans >= HIPBLAS_OP_N && trans <= HIPBLAS_OP_C, rocblas_status_invalid_value);
  support(isByRows || layout.order == HIPBLASLT_ORDER_COL, "orders other than by columns and by rows");
  support(sizeOf(layout.type) != 0, "complex and unsigned types, or those of fewer than 8 bits");
  require(layout.rows >= 0 && layout.columns >= 0 && layout.leading >= (isByRows ? layout.columns : layout.rows) &&
              layout.batch == batch && batch >= 1 && layout.stride >= 0,
          rocblas_status_invalid_size);
  support(std::max({layout.rows, layout.columns, layout.leading}) <= INT_MAX, "sizes beyond 32 bits");
  View view{nullptr, layout.type, 1, layout.leading, layout.stride};
  if (isByRows) view = view.transposed();
  if (trans == HIPBLAS_OP_N) return {view, layout.rows, layout.columns};
  return {view.transposed(), layout.columns, layout.rows};
}

View viewOfShape(const Matrix &matrix, int64_t rows, int64_t columns) {
  require(matrix.rows == rows && matrix.columns == columns, rocblas_status_invalid_size);
  return matrix.view;
}

Problem describeSum(const Operation &operation, const Layout &c, const Layout &d, int32_t transC) {
  const Matrix result = matrixOf(d, d.batch);
  Problem problem;
  problem.m = result.rows;
  problem.n = result.columns;
  problem.batch = d.batch;
  problem.d = result.view;
  problem.c = viewOfShape(matrixOf(c, d.batch, transC), problem.m, problem.n);
  const int32_t mode = operation.pointerMode;
  support(mode == HIPBLASLT_POINTER_MODE_HOST || mode == HIPBLASLT_POINTER_MODE_DEVICE ||
              mode == HIPBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST,
          "this pointer mode");
  support(sizeOf(operation.scaleType) > 1, "this scale type");
  problem.alphas.type = problem.betas.type = operation.scaleType;
  problem.alphas.rowStep = mode == HIPBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST ? 1 : 0;
  return problem;
}

hipDataType sumTypeOf(const Problem &problem, int32_t compute) {
  require(compute >= HIPBLAS_COMPUTE_16F && compute <= HIPBLAS_COMPUTE_32I_PEDANTIC, rocblas_status_invalid_value);
  const hipDataType a = problem.a.type, b = problem.b.type, scale = problem.alphas.type;
  const auto allOf = [&](auto suits) { return suits(a) && suits(b) && suits(problem.c.type) && suits(problem.d.type); };
  constexpr const char *mixture = "this mixture of types";
  if (compute >= HIPBLAS_COMPUTE_32I) {
    support(a == HIP_R_8I && b == HIP_R_8I && (scale == HIP_R_32I || scale == HIP_R_32F), mixture);
    return HIP_R_32I;
  }
  if (compute >= HIPBLAS_COMPUTE_64F) {
    support(allOf([](hipDataType type) { return type == HIP_R_64F; }) && scale == HIP_R_64F, mixture);
    return HIP_R_64F;
  }
  support(allOf([](hipDataType type) { return type != HIP_R_64F && type != HIP_R_32I && type != HIP_R_8I; }) &&
              (a == b || isFp8(a) || isFp8(b)) && scale != HIP_R_32I && scale != HIP_R_64F,
          mixture);
  return HIP_R_32F;
}

hipDataType usualTypeOfBias(const Problem &problem) {
  if (problem.sumType == HIP_R_32I) return HIP_R_32I;
  if (!isFp8(problem.a.type) || !isFp8(problem.b.type)) return problem.d.type;
  if (isFp8(problem.d.type)) return problem.c.type == HIP_R_16BF ? HIP_R_16BF : HIP_R_16F;
  return problem.d.type == HIP_R_16F ? HIP_R_16F : HIP_R_16BF;
}

std::pair<Activation, Gradient> meaningOf(uint32_t epilogue) {
  switch (epilogue) {
  case HIPBLASLT_EPILOGUE_DEFAULT:
  case HIPBLASLT_EPILOGUE_BIAS: return {};
  case HIPBLASLT_EPILOGUE_RELU:
  case HIPBLASLT_EPILOGUE_RELU_BIAS: return {Activation::Relu, {}};
  case HIPBLASLT_EPILOGUE_GELU:
  case HIPBLASLT_EPILOGUE_GELU_BIAS:
  case HIPBLASLT_EPILOGUE_GELU_AUX:
  case HIPBLASLT_EPILOGUE_GELU_AUX_BIAS: return {Activation::Gelu, {}};
  case HIPBLASLT_EPILOGUE_SWISH_EXT:
  case HIPBLASLT_EPILOGUE_SWISH_BIAS_EXT: return {Activation::Swish, {}};
  case HIPBLASLT_EPILOGUE_DGELU: return {Activation::GradientOfGelu, {}};
  case HIPBLASLT_EPILOGUE_DGELU_BGRAD: return {Activation::GradientOfGelu, Gradient::OfD};
  case HIPBLASLT_EPILOGUE_BGRADA: return {{}, Gradient::OfA};
  case HIPBLASLT_EPILOGUE_BGRADB: return {{}, Gradient::OfB};
  default: support(false, "this epilogue"); return {};
  }
}

void describeEpilogue(Problem &problem, const Operation &operation, bool isByRows) {
  const auto typeOr = [](hipDataType given, hipDataType usual) {
    // cuBLASLt's "none" is -1.
    const hipDataType type = given == HIPBLASLT_DATATYPE_INVALID || int32_t(given) == -1 ? usual : given;
    support(sizeOf(type) != 0, "this type of bias or auxiliary matrix");
    return type;
  };
  std::tie(problem.activation, problem.gradient) = meaningOf(operation.epilogue);
  support(problem.gradient == Gradient::None || problem.batch == 1, "the gradient of a bias over a batch");
  problem.sums = problem.bias = {nullptr, typeOr(operation.biasType, usualTypeOfBias(problem)), 1};

  // The auxiliary matrix has no layout of its own, and takes the order of D.
  const int64_t length = isByRows ? problem.n : problem.m, lines = isByRows ? problem.m : problem.n;
  const int64_t leading = operation.auxLeading > 0 ? operation.auxLeading : length;
  require(leading <= INT_MAX, rocblas_status_invalid_size);
  problem.aux = {nullptr, typeOr(operation.auxType, problem.d.type), 1, leading,
                 operation.auxStride > 0 ? operation.auxStride : leading * lines};
  if (isByRows) problem.aux = problem.aux.transposed();
  require((operation.epilogue & usesAux) == 0 || (leading >= length && problem.aux.stride >= problem.m * problem.n),
          rocblas_status_invalid_size);

  const auto stepOfScale = [](int32_t mode) {
    const bool isVector = mode == HIPBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F;
    support(isVector || mode == HIPBLASLT_MATMUL_MATRIX_SCALE_SCALAR_32F, "scales for blocks");
    return isVector ? 1 : 0;
  };
  problem.scaleA.rowStep = stepOfScale(operation.scaleModeA);
  problem.scaleB.columnStep = stepOfScale(operation.scaleModeB);
}

void put(View &view, const void *data, bool isNeeded) {
  require(!isNeeded || data != nullptr, rocblas_status_invalid_pointer);
  if (isNeeded) view.data = const_cast<void *>(data);
}

bool hasAlphaOnHost(const Operation &operation) { return operation.pointerMode == HIPBLASLT_POINTER_MODE_HOST; }
bool hasBetaOnHost(const Operation &operation) { return operation.pointerMode != HIPBLASLT_POINTER_MODE_DEVICE; }

/// Gives the value on the host, or else 1, with the factor in `onDevice`.
double takeFactor(View &onDevice, const void *factor, bool isOnHost) {
  require(factor != nullptr, rocblas_status_invalid_pointer);
  put(onDevice, factor, !isOnHost);
  return isOnHost ? load<double>(onDevice.type, factor) : 1;
}

native::Access accessOf(View view, int64_t rows, int64_t columns, int64_t batch, bool isWritten) {
  if (view.rowStep == 0) rows = 1;
  if (view.columnStep == 0) columns = 1;
  if (!view.isByColumns()) {
    view = view.transposed();
    std::swap(rows, columns);
  }
  const int64_t size = sizeOf(view.type);
  native::Access access = native::reads(view.data, view.isPresent() ? rows * size : 0, columns, view.columnStep * size,
                                        view.stride != 0 ? batch : 1, view.stride * size);
  access.writes = isWritten ? 1 : 0;
  return access;
}

} // namespace

bool Epilogue::hasScales() const {
  return scaleA.isPresent() || scaleB.isPresent() || scaleC.isPresent() || scaleD.isPresent() || scaleAux.isPresent();
}

Problem describeProduct(const Operation &operation, const std::array<Layout, 4> &layouts) {
  Problem problem = describeSum(operation, layouts[2], layouts[3], HIPBLAS_OP_N);
  const Matrix a = matrixOf(layouts[0], problem.batch, operation.transA);
  problem.k = a.columns;
  problem.a = viewOfShape(a, problem.m, problem.k);
  problem.b = viewOfShape(matrixOf(layouts[1], problem.batch, operation.transB), problem.k, problem.n);
  problem.sumType = sumTypeOf(problem, operation.compute);
  describeEpilogue(problem, operation, layouts[3].order == HIPBLASLT_ORDER_ROW);
  support(problem.sumType != HIP_R_64F ||
              (operation.scaleA == nullptr && operation.scaleB == nullptr && operation.scaleC == nullptr &&
               operation.scaleD == nullptr && operation.scaleAux == nullptr && operation.amax == nullptr),
          "scales and the greatest magnitude in double precision");
  return problem;
}

Problem describeTransform(const Operation &operation, const Layout &a, const Layout &c, const Layout &d) {
  Problem problem = describeSum(operation, c, d, operation.transB);
  problem.k = problem.n;
  problem.a = viewOfShape(matrixOf(a, problem.batch, operation.transA), problem.m, problem.n);
  return problem;
}

void addArraysOfTransform(Problem &problem, const Operation &operation, const Arrays &arrays) {
  problem.alpha = arrays.data[0] != nullptr ? takeFactor(problem.alphas, arrays.alpha, hasAlphaOnHost(operation)) : 0;
  problem.beta = arrays.data[2] != nullptr ? takeFactor(problem.betas, arrays.beta, hasBetaOnHost(operation)) : 0;
  put(problem.a, arrays.data[0], problem.alpha != 0);
  put(problem.c, arrays.data[2], problem.beta != 0);
  put(problem.d, arrays.data[3], true);
}

void addArraysOfProduct(Problem &problem, const Operation &operation, const Arrays &arrays) {
  problem.alpha = takeFactor(problem.alphas, arrays.alpha, hasAlphaOnHost(operation));
  problem.beta = takeFactor(problem.betas, arrays.beta, hasBetaOnHost(operation));
  const bool multiplies = problem.alpha != 0;
  put(problem.a, arrays.data[0], problem.k != 0 && (multiplies || problem.gradient == Gradient::OfA));
  put(problem.b, arrays.data[1], problem.k != 0 && (multiplies || problem.gradient == Gradient::OfB));
  put(problem.c, arrays.data[2], problem.beta != 0);
  put(problem.d, arrays.data[3], true);
  put(problem.bias, operation.bias, (operation.epilogue & addsBias) != 0);
  put(problem.sums, operation.bias, problem.gradient != Gradient::None);
  put(problem.aux, operation.aux, (operation.epilogue & usesAux) != 0);
  problem.scaleA.data = operation.scaleA;
  problem.scaleB.data = operation.scaleB;
  problem.scaleC.data = problem.c.isPresent() ? operation.scaleC : nullptr;
  problem.scaleD.data = operation.scaleD;
  problem.scaleAux.data =
      problem.aux.isPresent() && problem.activation == Activation::Gelu ? operation.scaleAux : nullptr;
  problem.amax.data = operation.amax;
}

Problem transposed(const Problem &problem) {
  Problem other = problem;
  std::swap(other.m, other.n);
  for (const auto view : views) other.*view = (problem.*view).transposed();
  other.a = problem.b.transposed();
  other.b = problem.a.transposed();
  return other;
}

std::vector<native::Access> accessesOf(const Problem &problem) {
  std::vector<native::Access> accesses{
      accessOf(problem.a, problem.m, problem.k, problem.batch, false),
      accessOf(problem.b, problem.k, problem.n, problem.batch, false),
      accessOf(problem.sums, problem.gradient == Gradient::OfB ? problem.n : problem.m, 1, 1, true)};
  for (const auto view : views) {
    const bool isWritten = view == &Problem::d || view == &Problem::amax ||
                           (view == &Problem::aux && problem.activation == Activation::Gelu);
    if ((problem.*view).isPresent())
      accesses.push_back(accessOf(problem.*view, problem.m, problem.n, problem.batch, isWritten));
  }
  return accesses;
}

} // namespace hiptide::blaslt
