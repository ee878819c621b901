// Times CUB's DeviceTopK as topk.hip times ours. It takes one row in each call, leaves its results unsorted, and breaks
// ties in any way.
#include "topk/measuring.hpp"

#include <cub/device/device_topk.cuh>
#include <cuda/iterator>

using namespace hiptide::bench;

namespace {

/// With more rows than this, only the launches would be timed.
constexpr size_t maxRows = 256;

void check(cudaError_t error) {
  if (error != cudaSuccess) fail(cudaGetErrorString(error));
}

__global__ void fill(float *input, size_t length) {
  const size_t position = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (position < length) input[blockIdx.y * length + position] = element(Pattern::Random, blockIdx.y, position, length);
}

void measure(const Shape &shape) {
  float *input = nullptr, *values = nullptr;
  int64_t *indices = nullptr;
  void *workspace = nullptr;
  size_t bytes = 0;
  check(cudaMalloc(&input, shape.rows * shape.length * sizeof(float)));
  check(cudaMalloc(&values, shape.rows * shape.k * sizeof(float)));
  check(cudaMalloc(&indices, shape.rows * shape.k * sizeof(int64_t)));
  fill<<<dim3((shape.length + 255) / 256, shape.rows), 256>>>(input, shape.length);
  const auto requirements = cuda::execution::require(cuda::execution::determinism::not_guaranteed,
                                                     cuda::execution::output_ordering::unsorted);
  const auto select = [&](size_t row) {
    check(cub::DeviceTopK::MaxPairs(workspace, bytes, input + row * shape.length, values + row * shape.k,
                                    cuda::counting_iterator<int64_t>(0), indices + row * shape.k,
                                    static_cast<int>(shape.length), static_cast<int>(shape.k), requirements));
  };
  select(0);
  check(cudaMalloc(&workspace, bytes));
  const auto call = [&] {
    for (size_t row = 0; row < shape.rows; ++row) select(row);
  };
  report(shape, "cub", microseconds(call, [] { check(cudaDeviceSynchronize()); }));
  for (void *memory : std::initializer_list<void *>{input, values, indices, workspace}) check(cudaFree(memory));
}

} // namespace

int main(int count, char **words) {
  for (const Shape &shape : parseShapes(count, words))
    if (shape.rows <= maxRows) measure(shape);
}
