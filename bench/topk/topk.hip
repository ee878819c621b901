// Times top-k with values and 64-bit indices, as torch.topk gives them, and checks each result. bench/topk/run drives
// it.
//
// Usage: bench-topk OUTER,LENGTH,INNER,K,TYPE...      Prints "SHAPE MEASURE MICROSECONDS" for each shape and measure.
#include "topk/measuring.hpp"
#include "topk/standard_library.hpp"

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
#include <hiptide/topk.hpp>

#include <memory>

namespace {

using namespace hiptide::bench;

void check(hipError_t error) {
  if (error != hipSuccess) fail(hipGetErrorString(error));
}

template <class Element> auto allocate(size_t count) {
  Element *start = nullptr;
  check(hipMalloc(&start, count * sizeof(Element)));
  return std::unique_ptr<Element, hipError_t (*)(void *)>(start, hipFree);
}

constexpr unsigned blockSize = 256;
constexpr unsigned readsPerWorkItem = 4;

unsigned blocksFor(size_t workItems) { return (workItems + blockSize - 1) / blockSize; }

/// The array has fewer than 2^32 elements.
struct Place {
  __device__ Place(hiptide::Rows rows, unsigned offset) {
    const auto inner = static_cast<unsigned>(rows.inner), length = static_cast<unsigned>(rows.length);
    outer = offset / inner / length;
    position = offset / inner % length;
    column = offset % inner;
  }
  /// In an array like this one, with rows of `length`.
  [[nodiscard]] __device__ size_t offsetOf(size_t position, size_t length, size_t inner) const {
    return (outer * length + position) * inner + column;
  }

  unsigned outer, position, column;
};

template <class T> __global__ void fill(T *input, hiptide::Rows rows, Pattern pattern) {
  const unsigned offset = blockIdx.x * blockSize + threadIdx.x;
  if (offset >= rows.outer * rows.length * rows.inner) return;
  const Place place(rows, offset);
  input[offset] = element(pattern, place.outer * rows.inner + place.column, place.position, rows.length);
}

/// Reads all whole blocks of the input.
__global__ void readOnce(const uint4 *input, unsigned *never) {
  unsigned bits = 0;
  for (unsigned read = 0; read < readsPerWorkItem; ++read) {
    const uint4 four = input[(size_t{blockIdx.x} * readsPerWorkItem + read) * blockSize + threadIdx.x];
    bits |= (four.x ^ four.y) + (four.z ^ four.w);
  }
  if (bits == 0x12345678) *never = bits;
}

/// Each result must be an element that comes before the next result. Then the last of a row has at least k elements at
/// or before it, and exactly k only if none was missed. Counts those, and any wrong result as very many.
template <class T> __global__ void countLeaders(hiptide::TopK<T, int64_t> call, unsigned long long *count) {
  const hiptide::Rows rows = call.rows;
  const unsigned offset = blockIdx.x * blockSize + threadIdx.x;
  if (offset >= rows.outer * rows.length * rows.inner) return;
  const Place place(rows, offset);
  const auto comesAfter = [&](float value, int64_t index, size_t result) {
    const float other = call.values[result];
    return value < other || (value == other && index > call.indices[result]);
  };
  unsigned long long own =
      comesAfter(call.input[offset], place.position, place.offsetOf(call.k - 1, call.k, rows.inner)) ? 0 : 1;
  if (place.position < call.k) {
    const size_t result = place.offsetOf(place.position, call.k, rows.inner), index = call.indices[result];
    const float value = call.values[result];
    const bool isElement =
        index < rows.length && static_cast<float>(call.input[place.offsetOf(index, rows.length, rows.inner)]) == value;
    if (!isElement || (place.position > 0 && !comesAfter(value, call.indices[result], result - rows.inner)))
      own += 1ULL << 32;
  }
  if (own != 0) atomicAdd(count, own);
}

template <class T> bool isRight(const hiptide::TopK<T, int64_t> &call) {
  static const auto count = allocate<unsigned long long>(1).release();
  const size_t rows = call.rows.outer * call.rows.inner;
  check(hipMemset(count, 0, sizeof(*count)));
  countLeaders<<<blocksFor(rows * call.rows.length), blockSize>>>(call, count);
  unsigned long long leaders = 0;
  check(hipMemcpy(&leaders, count, sizeof(leaders), hipMemcpyDefault));
  return leaders == rows * call.k;
}

void finish() {
  check(hipGetLastError());
  check(hipDeviceSynchronize());
}

void measureRead(const Shape &shape, const void *input, size_t bytes, void *never) {
  const unsigned blocks = bytes / (sizeof(uint4) * readsPerWorkItem * blockSize);
  const auto read = [&] {
    readOnce<<<blocks, blockSize>>>(static_cast<const uint4 *>(input), static_cast<unsigned *>(never));
  };
  if (blocks > 0) report(shape, "read", microseconds(read, finish));
}

template <class T> void measure(const Shape &shape, const hipDeviceProp_t &device) {
  const hiptide::Rows rows{shape.outer, shape.length, shape.inner};
  const size_t count = shape.rows() * shape.length;
  if (count > INT32_MAX) fail("a shape has more than 2^31 - 1 elements");
  const auto input = allocate<T>(count), values = allocate<T>(shape.rows() * shape.k);
  const auto indices = allocate<int64_t>(shape.rows() * shape.k);
  const hiptide::TopK<T, int64_t> call{
      .input = input.get(), .rows = rows, .k = shape.k, .values = values.get(), .indices = indices.get()};
  size_t bytes = 0;
  if (const hiptide::Outcome outcome = topkWorkspaceSize(call, &bytes); outcome != hipSuccess) fail(outcome.cause);
  const auto workspace = allocate<char>(bytes);

  for (const auto &[pattern, name] : patterns) {
    fill<<<blocksFor(count), blockSize>>>(input.get(), rows, pattern);
    report(shape, name, microseconds([&] { check(topk(call, workspace.get(), bytes)); }, finish));
    if (!isRight(call)) fail("the result is wrong");
    if (pattern != Pattern::Random) continue;
    measureRead(shape, input.get(), count * sizeof(T), indices.get());
    if (shape.rows() != 1 || device.directManagedMemAccessFromHost != 0) continue;
    hiptide::TopK<T, int64_t> unsorted = call;
    unsorted.sorted = false;
    report(shape, "unsorted", microseconds([&] { check(topk(unsorted, workspace.get(), bytes)); }, finish));
  }
  if (device.directManagedMemAccessFromHost == 0) return;
  const auto floats = allocate<float>(count);
  fill<<<blocksFor(count), blockSize>>>(floats.get(), rows, Pattern::Random);
  finish();
  measureStandardLibrary(floats.get(), shape, device.multiProcessorCount);
}

} // namespace

int main(int count, char **words) {
  hipDeviceProp_t device;
  check(hipGetDeviceProperties(&device, 0));
  std::printf("device %s %d %s\n", device.directManagedMemAccessFromHost != 0 ? "cpu" : "cuda",
              device.multiProcessorCount, device.name);
  for (const Shape &shape : parseShapes(count, words)) {
    if (shape.type == "float32")
      measure<float>(shape, device);
    else if (shape.type == "float16")
      measure<__half>(shape, device);
    else if (shape.type == "bfloat16")
      measure<__hip_bfloat16>(shape, device);
    else
      fail("TYPE must be float32, float16 or bfloat16");
  }
}
