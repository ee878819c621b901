// The least that a HIP program does. It prints its peak resident memory in megabytes.
#include "costs/peak_memory.hpp"
#include "harness/common.hpp"

#include <hip/hip_runtime.h>

__global__ void answer(int *result) { *result = 42; }

int main() {
  int *onDevice = nullptr;
  int result = 0;
  CHECK(hipMalloc(&onDevice, sizeof result));
  answer<<<1, 1>>>(onDevice);
  CHECK(hipMemcpy(&result, onDevice, sizeof result, hipMemcpyDeviceToHost));
  std::printf("megabytes %.1f\n", hiptide::bench::peakMegabytes());
  return result == 42 ? 0 : 1;
}
