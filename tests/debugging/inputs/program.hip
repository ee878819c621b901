#include <hip/hip_runtime.h>

#include <cstdio>

struct Scale {
  float factor;
  int offset;
};
__device__ int bias = 7;

__device__ int twice(int value) {
  int result = 2 * value;
  return result;
}

__global__ void reverse(float *out, Scale scale) {
  __shared__ float tile[128];
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  float value = scale.factor * i;
  tile[threadIdx.x] = value;
  __syncthreads();
  int other = twice(i) + bias;
  out[i] = tile[127 - threadIdx.x] + other + scale.offset;
}

__global__ void rotate(float *out) {
  extern __shared__ int dynamic[];
  int own = threadIdx.x * 10;
  dynamic[threadIdx.x] = own;
  int next = __shfl(own, threadIdx.x + 1);
  if (threadIdx.x % 2) {
    next = -next;
  }
  out[threadIdx.x] += next;
}

int main() {
  float *out = nullptr;
  if (hipMallocManaged(&out, 256 * sizeof(float)) != hipSuccess) return 1;
  reverse<<<2, 128>>>(out, {0.5F, 3});
  rotate<<<1, 128, 128 * sizeof(int)>>>(out);
  if (hipDeviceSynchronize() != hipSuccess) return 1;
  std::printf("results %g %g\n", out[5], out[133]);
}
