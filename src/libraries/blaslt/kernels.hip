#include "libraries/blaslt/kernels.hpp"

#include "libraries/native/launch.hpp"

#include <hip/hip_runtime.h>

#include <algorithm>

namespace hiptide::blaslt {
namespace {

constexpr int64_t blockThreads = 256;
/// A thread takes so many neighbouring columns, which spreads the cost of its start and of its atomic.
constexpr int64_t columnsOfThread = 8;

/// Integers and 8-bit floats saturate.
template <class Real> __device__ void store(const View &view, int64_t index, Real value) {
  const auto storeAs = [&]<class Stored>(Stored stored) { static_cast<Stored *>(view.data)[index] = stored; };
  switch (view.type) {
  case HIP_R_64F: return storeAs(double(value));
  case HIP_R_32F: return storeAs(float(value));
  case HIP_R_32I: return storeAs(int32_t(fmin(fmax(rint(double(value)), double(INT32_MIN)), double(INT32_MAX))));
  case HIP_R_16F: return storeAs(_Float16(float(value)));
  case HIP_R_16BF: return storeAs(hip_bfloat16(float(value)));
  case HIP_R_8I: return storeAs(int8_t(fminf(fmaxf(rintf(float(value)), INT8_MIN), INT8_MAX)));
  default: return storeAs(formatOf(view.type).encode(float(value), __HIP_SATFINITE));
  }
}

template <class Real> __device__ Real sigmoid(Real x) { return 1 / (1 + exp(-x)); }

// GELU is its approximation x (1 + tanh(u)) / 2, which is x sigmoid(2 u), with 2 u = x (linear + cubic x²).
constexpr double linear = 2 * 0.7978845608028654, cubic = linear * 0.044715;

template <class Real> __device__ Real gateOfGelu(Real x) { return sigmoid(x * (Real(linear) + Real(cubic) * x * x)); }

template <class Real> __device__ Real slopeOfGelu(Real x) {
  const Real gate = gateOfGelu(x);
  if (gate == 0 || gate == 1) return gate; // The square of x may be infinite.
  return gate + gate * (1 - gate) * x * (Real(linear) + Real(3 * cubic) * x * x);
}

/// One element's place, and what each array has there. In the usual case, which the CPU does much faster, all matrices
/// are by columns, alpha is on the host, and there is no `amax`.
template <class Real, bool IsUsual = false> struct Place {
  int64_t item, row, column;

  __device__ int64_t indexIn(const View &view) const {
    return IsUsual ? view.indexOf(item, 0, column) + row : view.indexOf(item, row, column);
  }
  __device__ Real of(const View &view) const { return load<Real>(view.type, view.data, indexIn(view)); }
  __device__ void set(const View &view, Real value) const { store(view, indexIn(view), value); }

  /// The test for a scalar spares the CPU a gather.
  __device__ Real scale(const View &view) const {
    if (!view.isPresent()) return 1;
    const float *scales = static_cast<const float *>(view.data) + column * view.columnStep;
    return view.rowStep == 0 ? scales[0] : scales[row];
  }
};

/// Gives D's element before its scale.
template <class Real, bool IsUsual>
__device__ Real finish(const Epilogue &epilogue, const View &product, const Place<Real, IsUsual> &place) {
  const Real alpha = !IsUsual && epilogue.alphas.isPresent() ? place.of(epilogue.alphas) : Real(epilogue.alpha);
  const Real beta = !IsUsual && epilogue.betas.isPresent() ? place.of(epilogue.betas) : Real(epilogue.beta);
  Real x = 0;
  if (product.isPresent() && alpha != 0)
    x = alpha * place.scale(epilogue.scaleA) * place.scale(epilogue.scaleB) * place.of(product);
  if (epilogue.c.isPresent() && beta != 0) x += beta * place.scale(epilogue.scaleC) * place.of(epilogue.c);
  if (epilogue.bias.isPresent()) x += place.of(epilogue.bias);
  switch (epilogue.activation) {
  case Activation::None: return x;
  case Activation::Relu: return x < 0 ? 0 : x;
  case Activation::Swish: return x * sigmoid(x);
  case Activation::GradientOfGelu: return x * slopeOfGelu(place.of(epilogue.aux));
  default:
    if (epilogue.aux.isPresent()) place.set(epilogue.aux, x * place.scale(epilogue.scaleAux));
    return x * gateOfGelu(x);
  }
}

template <class Real, bool IsUsual> __global__ void finishProduct(Epilogue epilogue, View product, View unrounded) {
  const int64_t row = int64_t(blockIdx.x) * blockThreads + threadIdx.x;
  if (row >= epilogue.m) return;
  float greatest = 0;
  for (int64_t item = blockIdx.z; item < epilogue.batch; item += gridDim.z)
    for (int64_t first = blockIdx.y * columnsOfThread; first < epilogue.n; first += gridDim.y * columnsOfThread)
#pragma nounroll
      for (int64_t column = first; column < std::min(epilogue.n, first + columnsOfThread); ++column) {
        const Place<Real, IsUsual> place{item, row, column};
        Real value = finish(epilogue, product, place);
        greatest = fmaxf(greatest, fabsf(float(value)));
        value *= place.scale(epilogue.scaleD);
        place.set(epilogue.d, value);
        if (unrounded.isPresent()) place.set(unrounded, value);
      }
  // Positive floats have the order of their bits.
  auto *amax = static_cast<int *>(epilogue.amax.data);
  if (!IsUsual && amax != nullptr && __float_as_int(greatest) > __atomic_load_n(amax, __ATOMIC_RELAXED))
    atomicMax(amax, __float_as_int(greatest));
}

__global__ void addUpRows(View matrix, int64_t rows, int64_t columns, View sums) {
  const int64_t row = int64_t(blockIdx.x) * blockThreads + threadIdx.x;
  if (row >= rows) return;
  double sum = 0;
  for (int64_t column = 0; column < columns; ++column) sum += Place<double>{0, row, column}.of(matrix);
  store(sums, row, sum);
}

unsigned blocksFor(int64_t rows) { return unsigned((rows + blockThreads - 1) / blockThreads); }
unsigned layersFor(int64_t count) { return unsigned(std::min<int64_t>(count, 65535)); }

/// Float cannot hold all values of these types.
bool needsDouble(const View &view) { return view.isPresent() && (view.type == HIP_R_64F || view.type == HIP_R_32I); }

bool isUsual(const Epilogue &epilogue, const View &product) {
  for (const View *view : {&product, &epilogue.c, &epilogue.d, &epilogue.bias, &epilogue.aux})
    if (view->isPresent() && !view->isByColumns()) return false;
  return !epilogue.alphas.isPresent() && !epilogue.betas.isPresent() && !epilogue.amax.isPresent();
}

} // namespace

void launchEpilogue(const Epilogue &epilogue, const View &product, const View &unrounded, hipStream_t stream) {
  if (epilogue.amax.isPresent()) native::check(hipMemsetAsync(epilogue.amax.data, 0, sizeof(float), stream));
  const bool isWide = needsDouble(product) || needsDouble(epilogue.c) || needsDouble(epilogue.d);
  auto *kernel = isUsual(epilogue, product) ? &finishProduct<float, true> : &finishProduct<float, false>;
  if (isWide) kernel = &finishProduct<double, false>;
  const dim3 grid(blocksFor(epilogue.m), layersFor((epilogue.n + columnsOfThread - 1) / columnsOfThread),
                  layersFor(epilogue.batch));
  native::launch(kernel, grid, blockThreads, stream, epilogue, product, unrounded);
}

void launchSums(const View &matrix, int64_t rows, int64_t columns, const View &sums, hipStream_t stream) {
  native::launch(addUpRows, blocksFor(rows), blockThreads, stream, matrix, rows, columns, sums);
}

} // namespace hiptide::blaslt
