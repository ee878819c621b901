#include <cuda_runtime.h>

__global__ void twice(int *values) { values[threadIdx.x] = 2 * threadIdx.x; }

int main() {
  int *values = nullptr;
  if (cudaMallocManaged(&values, 64 * sizeof(int)) != cudaSuccess) return 1;
  twice<<<1, 64>>>(values);
  return cudaDeviceSynchronize() == cudaSuccess && values[63] == 126 ? 0 : 1;
}
