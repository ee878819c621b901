#include "libraries/blaslt/steps.hpp"

#include "libraries/blas/api/submit.hpp"
#include "libraries/blas/core/status.hpp"
#include "libraries/blaslt/kernels.hpp"

#include <rocblas/rocblas.h>

#include <algorithm>

namespace hiptide::blaslt {
namespace {

void check(rocblas_status status) { blas::require(status == rocblas_status_success, status); }

blas::Operand operandOf(const View &view, int64_t rows, int64_t columns) {
  // Where both steps are 1, one extent is, and so its step does not matter.
  const int64_t leading = view.isByColumns() ? std::max(view.columnStep, rows) : std::max(view.rowStep, columns);
  return {.data = static_cast<std::byte *>(view.data),
          .step = leading,
          .stride = view.stride,
          .type = blasTypeOf(view.type)};
}

rocblas_operation operationOf(const View &view) {
  return view.isByColumns() ? rocblas_operation_none : rocblas_operation_transpose;
}

/// Whether it is just one `gemm` of rocBLAS.
bool isPlain(const Problem &problem) {
  const hipDataType input = problem.a.type, output = problem.d.type;
  const bool typesSuit = input == problem.b.type && !isFp8(input) &&
                         (output == problem.sumType || (output == input && input != HIP_R_8I)) &&
                         (input != HIP_R_8I || problem.alphas.type == HIP_R_32I);
  const bool addsLikeD = !problem.c.isPresent() || (problem.c.type == output && problem.c.isByColumns());
  return typesSuit && addsLikeD && problem.a.isPresent() && problem.b.isPresent() && !problem.alphas.isPresent() &&
         !problem.hasScales() && !problem.amax.isPresent() && !problem.bias.isPresent() &&
         problem.activation == Activation::None;
}

/// The bytes that a matrix spans.
std::pair<uintptr_t, uintptr_t> rangeOf(const View &view, const Epilogue &shape) {
  const auto start = reinterpret_cast<uintptr_t>(view.data);
  return {start, start + (view.indexOf(shape.batch - 1, shape.m - 1, shape.n - 1) + 1) * sizeOf(view.type)};
}

bool overlapsD(const View &view, const Epilogue &epilogue) {
  const auto [start, end] = rangeOf(view, epilogue);
  const auto [startOfD, endOfD] = rangeOf(epilogue.d, epilogue);
  return view.isPresent() && start < endOfD && startOfD < end;
}

View temporary(native::Workspace &workspace, hipDataType type, int64_t rows, int64_t columns, int64_t batch) {
  size_t bytes = 0;
  if (__builtin_mul_overflow(rows * columns, batch * sizeOf(type), &bytes)) throw std::bad_alloc();
  return {workspace.allocate(bytes), type, 1, rows, batch > 1 ? rows * columns : 0};
}

/// A copy in another type, in the same order.
View converted(const View &view, hipDataType type, int64_t rows, int64_t columns, int64_t batch,
               native::Workspace &workspace, hipStream_t stream) {
  if (!view.isByColumns())
    return converted(view.transposed(), type, columns, rows, batch, workspace, stream).transposed();
  if (view.stride == 0) batch = 1;
  const View copy = temporary(workspace, type, rows, columns, batch);
  launchEpilogue({.m = rows, .n = columns, .batch = batch, .d = copy}, view, {}, stream);
  return copy;
}

/// Both 16-bit types hold every 8-bit float.
hipDataType commonTypeOf(hipDataType first, hipDataType second) {
  if (!isFp8(first)) return first;
  return isFp8(second) ? HIP_R_16BF : second;
}

} // namespace

Steps::~Steps() {
  if (handle != nullptr) rocblas_destroy_handle(handle);
}

void Steps::multiply(const Problem &problem, hipStream_t stream) {
  blas::Problem gemm("hipblasLtMatmul", blas::Family::gemm, false, blas::Form::Strided);
  gemm.m = problem.m;
  gemm.n = problem.n;
  gemm.k = problem.k;
  gemm.batch = problem.batch;
  gemm.transA = operationOf(problem.a);
  gemm.transB = operationOf(problem.b);
  gemm.a = operandOf(problem.a, problem.m, problem.k);
  gemm.b = operandOf(problem.b, problem.k, problem.n);
  gemm.c = operandOf(problem.c.isPresent() ? problem.c : problem.d, problem.m, problem.n);
  gemm.d = operandOf(problem.d, problem.m, problem.n);
  gemm.d.isWritten = true;
  gemm.compute = blasTypeOf(problem.sumType);
  blas::Number alpha, beta;
  blas::store(gemm.compute, &alpha, 0, blas::Number(problem.alpha));
  blas::store(gemm.compute, &beta, 0, blas::Number(problem.beta));
  gemm.alpha = {.address = &alpha, .type = gemm.compute};
  gemm.beta = {.address = &beta, .type = gemm.compute};

  const std::scoped_lock lock(mutex);
  if (handle == nullptr) check(rocblas_create_handle(&handle));
  check(rocblas_set_stream(handle, stream));
  check(blas::submit(handle, gemm));
}

void Steps::enqueueProduct(const Problem &given, hipStream_t stream) {
  if (given.gradient == Gradient::OfA) launchSums(given.a, given.m, given.k, given.sums, stream);
  if (given.gradient == Gradient::OfB) launchSums(given.b.transposed(), given.n, given.k, given.sums, stream);
  const bool isTransposed = !given.d.isByColumns();
  const Problem problem = isTransposed ? transposed(given) : given;
  if (isPlain(problem)) return multiply(problem, stream);

  const int64_t m = problem.m, n = problem.n, k = problem.k, batch = problem.batch;
  native::Workspace workspace(pool, stream);
  const bool multiplies = problem.alpha != 0 && k != 0, sumsD = problem.gradient == Gradient::OfD;
  const bool fitsInD =
      problem.d.type == problem.sumType && !overlapsD(problem.c, problem) && !overlapsD(problem.aux, problem);
  View product = problem.d;
  if ((multiplies || sumsD) && !fitsInD) product = temporary(workspace, problem.sumType, m, n, batch);
  if (multiplies) {
    Problem bare = problem;
    const hipDataType input = commonTypeOf(problem.a.type, problem.b.type);
    if (bare.a.type != input) bare.a = converted(problem.a, input, m, k, batch, workspace, stream);
    if (bare.b.type != input) bare.b = converted(problem.b, input, k, n, batch, workspace, stream);
    bare.alpha = 1;
    bare.beta = 0;
    bare.c = {};
    bare.d = product;
    multiply(bare, stream);
  }
  launchEpilogue(problem, multiplies ? product : View(), sumsD && !fitsInD ? product : View(), stream);
  if (sumsD) launchSums(isTransposed ? product.transposed() : product, given.m, given.n, given.sums, stream);
}

void Steps::enqueueTransform(const Problem &given, hipStream_t stream) {
  Problem problem = given;
  native::Workspace workspace(pool, stream);
  // In place, an element must be read by the thread that writes it.
  for (View *input : {&problem.a, &problem.c}) {
    const View &d = problem.d;
    const bool isD = input->data == d.data && sizeOf(input->type) == sizeOf(d.type) && input->rowStep == d.rowStep &&
                     input->columnStep == d.columnStep && input->stride == d.stride;
    if (!isD && overlapsD(*input, problem))
      *input = converted(*input, input->type, problem.m, problem.n, problem.batch, workspace, stream);
  }
  if (problem.d.isByColumns())
    launchEpilogue(problem, problem.a, {}, stream);
  else
    launchEpilogue(transposed(problem), problem.a.transposed(), {}, stream);
}

} // namespace hiptide::blaslt
