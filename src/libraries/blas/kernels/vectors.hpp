// The kernels for the reductions and rotations of level 1.
#pragma once

#include "libraries/blas/core/rotations.hpp"
#include "libraries/blas/kernels/matrices.hpp"

namespace hiptide::blas {

inline constexpr unsigned reductionThreads = 256;

/// Gives every thread of the block the combination of all their values.
__device__ Number acrossBlock(Number value, auto combine) {
  __shared__ Number values[reductionThreads];
  values[threadIdx.x] = value;
  for (unsigned half = reductionThreads / 2; half > 0; half /= 2) {
    __syncthreads();
    if (threadIdx.x < half) values[threadIdx.x] = combine(values[threadIdx.x], values[threadIdx.x + half]);
  }
  __syncthreads();
  value = values[0];
  __syncthreads();
  return value;
}

/// A block takes an item. All types are summed in double, which costs little beside reading them.
static __global__ void reduceVectors(const Problem problem) {
  const Family family = problem.family;
  for (int64_t item = blockIdx.x; item < problem.batch; item += gridDim.x) {
    const auto elementOf = [&](const Operand &vector, int64_t index) {
      return load<Number>(vector.type, vector.startOf(item), vector.indexOf(index));
    };
    const auto reduce = [&](Number total, auto combine, auto term) {
      for (int64_t index = threadIdx.x; index < problem.n; index += reductionThreads)
        total = combine(total, term(elementOf(problem.x, index), index));
      return acrossBlock(total, combine);
    };

    // The extreme magnitude, and its first place from 1. `nrm2` divides by it, so that no square overflows.
    Number result = 0;
    if (family == Family::iamax || family == Family::iamin || family == Family::nrm2) {
      const double sign = family == Family::iamin ? -1 : 1;
      result = reduce(
          Number(-INFINITY, 1),
          [](Number best, Number next) {
            return next.x > best.x || (next.x == best.x && next.y < best.y) ? next : best;
          },
          [&](Number x, int64_t index) { return Number(sign * magnitudeOf(x), double(index + 1)); });
    }
    const double scale = result.x > 0 && __builtin_isfinite(result.x) ? result.x : 1;
    if (family == Family::iamax || family == Family::iamin)
      result = result.y;
    else
      result = reduce(
          0, [](Number total, Number next) { return total + next; },
          [&](Number x, int64_t index) -> Number {
            if (family == Family::asum) return magnitudeOf(x);
            if (family == Family::nrm2) return std::norm(Number(x.x / scale, x.y / scale));
            return (problem.conjugates ? conjugate(x) : x) * elementOf(problem.y, index);
          });
    if (family == Family::nrm2) result = scale * __builtin_sqrt(result.x);
    if (threadIdx.x == 0) store(problem.result.type, problem.result.data, item, result);
  }
}

/// `swap`, `rot` and `rotm`.
template <class T> __global__ void rotateVectors(const Problem problem) {
  const Operand &x = problem.x, &y = problem.y;
  for (int64_t item = blockIdx.y; item < problem.batch; item += gridDim.y) {
    T h11 = valueOf<T>(problem.alpha), h12 = valueOf<T>(problem.beta), h21 = -conjugate(h12), h22 = h11;
    if (problem.family == Family::rotm) {
      const auto parameter = [&](int index) {
        return problem.c.isPresent() ? load<T>(problem.c.type, problem.c.startOf(item), index)
                                     : T(problem.rotation[index]);
      };
      const double flag = realPart(parameter(0));
      if (flag == ModifiedRotation::identity) continue;
      h11 = flag == 0 ? 1 : parameter(1);
      h21 = flag > 0 ? -1 : parameter(2);
      h12 = flag > 0 ? 1 : parameter(3);
      h22 = flag == 0 ? 1 : parameter(4);
    }
    for (int64_t index = int64_t{blockIdx.x} * blockDim.x + threadIdx.x; index < problem.n;
         index += int64_t{gridDim.x} * blockDim.x) {
      const T oldX = load<T>(x.type, x.startOf(item), x.indexOf(index)),
              oldY = load<T>(y.type, y.startOf(item), y.indexOf(index));
      const bool swaps = problem.family == Family::swap;
      store(x.type, x.startOf(item), x.indexOf(index), swaps ? oldY : h11 * oldX + h12 * oldY);
      store(y.type, y.startOf(item), y.indexOf(index), swaps ? oldX : h21 * oldX + h22 * oldY);
    }
  }
}

static __global__ void makeRotations(const Problem problem) {
  for (int64_t item = int64_t{blockIdx.x} * blockDim.x + threadIdx.x; item < problem.batch;
       item += int64_t{gridDim.x} * blockDim.x)
    makeRotation(problem, item);
}

} // namespace hiptide::blas
