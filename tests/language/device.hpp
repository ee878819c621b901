// Runs lambdas as kernels, and compares their results with the host's.
#pragma once

#include <hip/hip_runtime.h>

#include <gtest/gtest.h>

#include <memory>
#include <stdexcept>
#include <vector>

namespace hiptide::test {

using Word = unsigned long long;

inline void check(hipError_t error) {
  if (error != hipSuccess) throw std::runtime_error(hipGetErrorName(error));
}

template <class Element> class DeviceArray {
public:
  explicit DeviceArray(const std::vector<Element> &values) : count(values.size()) {
    Element *address = nullptr;
    check(hipMalloc(&address, count * sizeof(Element)));
    memory.reset(address);
    check(hipMemcpy(address, values.data(), count * sizeof(Element), hipMemcpyHostToDevice));
  }
  explicit DeviceArray(size_t size) : DeviceArray(std::vector<Element>(size)) {}

  [[nodiscard]] Element *get() const { return memory.get(); }
  [[nodiscard]] std::vector<Element> read() const {
    std::vector<Element> values(count);
    check(hipMemcpy(values.data(), get(), count * sizeof(Element), hipMemcpyDeviceToHost));
    return values;
  }

private:
  size_t count;
  std::unique_ptr<Element, hipError_t (*)(void *)> memory{nullptr, hipFree};
};

inline void finish() {
  check(hipGetLastError());
  check(hipDeviceSynchronize());
}

__host__ __device__ inline unsigned volume(dim3 extent) { return extent.x * extent.y * extent.z; }

/// The thread's number in the whole grid, with x fastest.
__device__ inline unsigned globalRank() {
  const unsigned block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  return ((block * blockDim.z + threadIdx.z) * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}

template <class Body> __global__ void runBody(Body body) { body(globalRank()); }

/// Calls `body(rank)` in every thread.
template <class Body> void launch(dim3 grid, dim3 block, Body body, size_t ldsBytes = 0) {
  runBody<<<grid, block, ldsBytes>>>(body);
  finish();
}

/// What `body(rank)` returns in each thread.
template <class Result, class Body> std::vector<Result> collect(dim3 grid, dim3 block, Body body, size_t ldsBytes = 0) {
  const DeviceArray<Result> results(size_t{volume(grid)} * volume(block));
  launch(grid, block, [body, out = results.get()](unsigned rank) { out[rank] = body(rank); }, ldsBytes);
  return results.read();
}

/// Stops at the first index where `actual` differs from `expected(index)`.
template <class Result, class Expected> void expectEach(const std::vector<Result> &actual, Expected expected) {
  for (unsigned index = 0; index < actual.size(); ++index) ASSERT_EQ(actual[index], expected(index)) << "at " << index;
}

/// Maps `inputs` on the device and on the host, and expects the same results.
template <class Input, class OnDevice, class OnHost>
void expectSameMap(const std::vector<Input> &inputs, OnDevice onDevice, OnHost onHost) {
  using Result = decltype(onHost(inputs[0]));
  const DeviceArray<Input> copy(inputs);
  const DeviceArray<Result> results(inputs.size());
  const auto count = static_cast<unsigned>(inputs.size());
  launch((count + 63) / 64, 64, [onDevice, count, in = copy.get(), out = results.get()](unsigned rank) {
    if (rank < count) out[rank] = onDevice(in[rank]);
  });
  const std::vector<Result> actual = results.read();
  for (unsigned index = 0; index < count; ++index)
    ASSERT_EQ(actual[index], onHost(inputs[index])) << "for " << testing::PrintToString(inputs[index]);
}

/// Well-mixed bits that host and device can both compute.
constexpr unsigned scramble(unsigned seed) {
  seed = (seed + 1) * 0x9e3779b1U;
  seed = (seed ^ seed >> 15) * 0x85ebca6bU;
  return seed ^ seed >> 13;
}

/// Several results of one thread. Floats are held as their bits, with one pattern for every NaN.
template <class... Values> constexpr std::array<Word, sizeof...(Values)> words(Values... values) {
  const auto word = []<class Value>(Value value) -> Word {
    if constexpr (std::is_floating_point_v<Value>)
      return __builtin_isnan(value) ? ~Word{0} : __builtin_bit_cast(Word, static_cast<double>(value));
    else
      return static_cast<Word>(value);
  };
  return {word(values)...};
}

} // namespace hiptide::test
