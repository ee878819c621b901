// Times 256 kernels of one block each in one stream, in order and then in any order.
#include "harness/common.hpp"

#include <hip/hip_ext.h>

#include <algorithm>
#include <chrono>

namespace {

constexpr unsigned kernels = 256;
constexpr unsigned blockSize = 256;
constexpr unsigned steps = 8000;
constexpr int rounds = 9;

__host__ __device__ unsigned scramble(unsigned value) {
  for (unsigned step = 0; step < steps; ++step) value = (value ^ value >> 15) * 0x2c1b3c6dU + step;
  return value;
}

__global__ void fillRow(unsigned *rows, unsigned row) {
  const unsigned index = row * blockSize + threadIdx.x;
  rows[index] = scramble(index);
}

/// Checks a different work-item of each kernel.
bool isRight(const unsigned *rows) {
  for (unsigned row = 0; row < kernels; ++row)
    if (const unsigned index = row * blockSize + row % blockSize; rows[index] != scramble(index)) return false;
  return true;
}

double millisecondsFor(unsigned flags, unsigned *rows, hipStream_t stream) {
  std::fill_n(rows, kernels * blockSize, 0);
  const auto start = std::chrono::steady_clock::now();
  for (unsigned row = 0; row < kernels; ++row)
    hipExtLaunchKernelGGL(fillRow, 1, blockSize, 0, stream, nullptr, nullptr, flags, rows, row);
  CHECK(hipGetLastError());
  CHECK(hipStreamSynchronize(stream));
  const std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - start;
  if (!isRight(rows)) std::exit(1);
  return took.count();
}

double median(std::vector<double> times) {
  std::ranges::sort(times);
  return times[times.size() / 2];
}

} // namespace

int main() {
  unsigned *rows = nullptr;
  hipStream_t stream = nullptr;
  CHECK(hipHostMalloc(&rows, sizeof *rows * kernels * blockSize));
  CHECK(hipStreamCreate(&stream));
  millisecondsFor(0, rows, stream);
  std::vector<double> inOrder, anyOrder;
  for (int round = 0; round < rounds; ++round) {
    inOrder.push_back(millisecondsFor(0, rows, stream));
    anyOrder.push_back(millisecondsFor(hipExtAnyOrderLaunch, rows, stream));
  }
  std::printf("in_order %.3f\nany_order %.3f\n", median(inOrder), median(anyOrder));
}
