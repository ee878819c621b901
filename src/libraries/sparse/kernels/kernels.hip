#include "libraries/sparse/kernels/kernels.hpp"

#include "libraries/native/failure.hpp"
#include "libraries/sparse/core/steps.hpp"

#include <hip/hip_runtime.h>

#include <algorithm>

namespace hiptide::sparse {

constexpr int blockSize = 256;

template <class T> __global__ __launch_bounds__(blockSize) void sparseStep(const Operands given, int64_t items) {
  const int64_t step = int64_t(gridDim.x) * blockSize;
  for (int64_t item = int64_t(blockIdx.x) * blockSize + threadIdx.x; item < items; item += step)
    if (!Steps<T>{given}.run(item)) __builtin_trap();
}

void launchStep(const Operands &given, hipStream_t stream) {
  constexpr int64_t mostBlocks = 1 << 20;
  int64_t items = itemsOfStep(given);
  if (items == 0) return;
  const dim3 blocks(std::min((items + blockSize - 1) / blockSize, mostBlocks));
  void *arguments[] = {const_cast<Operands *>(&given), &items};
  withType(given.type, [&]<class T> {
    native::check(hipLaunchKernel(reinterpret_cast<void *>(sparseStep<T>), blocks, blockSize, arguments, 0, stream));
  });
}

} // namespace hiptide::sparse
