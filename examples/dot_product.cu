// A CUDA program, for docs/porting.md.
#include <cuda_runtime.h>

#include <cstdio>

__global__ void dot(const float *a, const float *b, float *result, int count) {
  float sum = 0;
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += gridDim.x * blockDim.x) sum += a[i] * b[i];
  for (int offset = 16; offset > 0; offset /= 2) sum += __shfl_down_sync(0xffffffff, sum, offset);
  if (threadIdx.x % 32 == 0) atomicAdd(result, sum);
}

int main() {
  const int count = 1 << 20;
  float *a, *b, *result;
  cudaMallocManaged(&a, count * sizeof(float));
  cudaMallocManaged(&b, count * sizeof(float));
  cudaMallocManaged(&result, sizeof(float));
  for (int i = 0; i < count; ++i) {
    a[i] = i % 4;
    b[i] = 2;
  }
  *result = 0;
  dot<<<8, 256>>>(a, b, result, count);
  const cudaError_t status = cudaDeviceSynchronize();
  printf("%.0f, %s\n", *result, cudaGetErrorString(status));
  return status == cudaSuccess && *result == 3.0f * count ? 0 : 1;
}
