#pragma once

#include <hip/hip_runtime.h>

#include <stdexcept>
#include <type_traits>
#include <vector>

namespace hiptide::testing {

template <class Function, class Argument, class Result>
__global__ void applyToEach(const Argument *arguments, Result *results, unsigned count) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) results[i] = Function{}(arguments[i]);
}

inline void require(hipError_t error) {
  if (error != hipSuccess) throw std::runtime_error(hipGetErrorString(error));
}

/// Runs a kernel over the arguments. This is apart from onDevice so that it is compiled once for each pair of types.
template <class Argument, class Result>
std::vector<Result> runKernel(void (*kernel)(const Argument *, Result *, unsigned),
                              const std::vector<Argument> &arguments) {
  constexpr unsigned blockSize = 256;
  const auto count = static_cast<unsigned>(arguments.size());
  std::vector<Result> results(count);
  Argument *input = nullptr;
  Result *output = nullptr;
  require(hipMalloc(&input, count * sizeof(Argument)));
  require(hipMalloc(&output, count * sizeof(Result)));
  require(hipMemcpy(input, arguments.data(), count * sizeof(Argument), hipMemcpyHostToDevice));
  kernel<<<(count + blockSize - 1) / blockSize, blockSize>>>(input, output, count);
  require(hipGetLastError());
  require(hipMemcpy(results.data(), output, count * sizeof(Result), hipMemcpyDeviceToHost));
  require(hipFree(input));
  require(hipFree(output));
  return results;
}

/// Function{}(argument) for each argument, computed on the device.
template <class Function, class Result, class Argument>
std::vector<Result> onDevice(const std::vector<Argument> &arguments) {
  return runKernel(applyToEach<Function, Argument, Result>, arguments);
}

} // namespace hiptide::testing
