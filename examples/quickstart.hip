// Multiplies two matrices through tiles in shared memory, checks the product on the host, and prints the speed.
#include <hip/hip_runtime.h>

#include <cstdio>
#include <cstdlib>
#include <vector>

constexpr int size = 512;
constexpr int tile = 16;

void check(hipError_t error) {
  if (error == hipSuccess) return;
  std::fprintf(stderr, "HIP error: %s\n", hipGetErrorString(error));
  std::exit(1);
}

__global__ void multiply(const float *a, const float *b, float *product, int n) {
  __shared__ float tileOfA[tile][tile];
  __shared__ float tileOfB[tile][tile];
  const int x = threadIdx.x, y = threadIdx.y;
  const int column = blockIdx.x * tile + x, row = blockIdx.y * tile + y;
  float sum = 0;
  for (int start = 0; start < n; start += tile) {
    tileOfA[y][x] = a[row * n + start + x];
    tileOfB[y][x] = b[(start + y) * n + column];
    __syncthreads();
    for (int k = 0; k < tile; ++k) sum += tileOfA[y][k] * tileOfB[k][x];
    __syncthreads();
  }
  product[row * n + column] = sum;
}

float *copyToDevice(const std::vector<float> &values) {
  float *copy = nullptr;
  check(hipMalloc(&copy, values.size() * sizeof(float)));
  check(hipMemcpy(copy, values.data(), values.size() * sizeof(float), hipMemcpyHostToDevice));
  return copy;
}

std::vector<float> multiplyOnHost(const std::vector<float> &a, const std::vector<float> &b) {
  std::vector<float> product(size * size);
  for (int row = 0; row < size; ++row)
    for (int k = 0; k < size; ++k)
      for (int column = 0; column < size; ++column)
        product[row * size + column] += a[row * size + k] * b[k * size + column];
  return product;
}

int main() {
  hipDeviceProp_t device;
  check(hipGetDeviceProperties(&device, 0));
  std::printf("Device: %s, %d compute units, behaving as %s with %d lanes\n", device.name, device.multiProcessorCount,
              device.gcnArchName, device.warpSize);

  // Small whole numbers keep every sum exact, so the two products must be equal.
  std::vector<float> a(size * size), b(size * size), product(size * size);
  for (int index = 0; index < size * size; ++index) {
    a[index] = index % 13 - 6;
    b[index] = index % 7 - 3;
  }
  float *deviceA = copyToDevice(a), *deviceB = copyToDevice(b), *deviceProduct = copyToDevice(product);
  const auto launch = [&] {
    multiply<<<dim3(size / tile, size / tile), dim3(tile, tile)>>>(deviceA, deviceB, deviceProduct, size);
    check(hipGetLastError());
  };

  launch();
  check(hipMemcpy(product.data(), deviceProduct, product.size() * sizeof(float), hipMemcpyDeviceToHost));
  const bool isRight = product == multiplyOnHost(a, b);
  std::printf("Result: the %d x %d product %s the host's\n", size, size, isRight ? "equals" : "DIFFERS FROM");

  constexpr int launches = 10;
  hipEvent_t start, stop;
  check(hipEventCreate(&start));
  check(hipEventCreate(&stop));
  check(hipEventRecord(start));
  for (int count = 0; count < launches; ++count) launch();
  check(hipEventRecord(stop));
  check(hipEventSynchronize(stop));
  float milliseconds = 0;
  check(hipEventElapsedTime(&milliseconds, start, stop));
  milliseconds /= launches;
  std::printf("Speed:  %.3f ms a product, %.1f GFLOP/s\n", milliseconds, 2e-6 * size * size * size / milliseconds);

  for (hipEvent_t event : {start, stop}) check(hipEventDestroy(event));
  for (float *matrix : {deviceA, deviceB, deviceProduct}) check(hipFree(matrix));
  return isRight ? 0 : 1;
}
