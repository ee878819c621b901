// One transform of random numbers, checked against the definition of the DFT in long double.
#pragma once

#include <gtest/gtest.h>
#include <hip/hip_runtime_api.h>
#include <rocfft/rocfft.h>

#include <algorithm>
#include <complex>
#include <numbers>
#include <numeric>
#include <random>

#define OK(call) EXPECT_EQ(static_cast<int>(call), 0)

using Sizes = std::vector<size_t>;
using Number = std::complex<long double>;
using Numbers = std::vector<Number>;

inline size_t productOf(const Sizes &sizes) {
  return std::accumulate(sizes.begin(), sizes.end(), size_t{1}, std::multiplies());
}

/// Dense batches, the fastest-varying length first.
inline Numbers referenceDft(Numbers values, const Sizes &lengths, int sign) {
  size_t stride = 1;
  for (const size_t length : lengths) {
    Numbers roots;
    for (size_t step = 0; step < length; ++step)
      roots.push_back(std::polar(1.0L, sign * 2 * std::numbers::pi_v<long double> * step / length));
    Numbers sums(values.size());
    for (size_t index = 0; index < values.size(); ++index) {
      const size_t frequency = index / stride % length;
      for (size_t step = 0; step < length; ++step)
        sums[index] += values[index - frequency * stride + step * stride] * roots[frequency * step % length];
    }
    values = sums;
    stride *= length;
  }
  return values;
}

/// In elements. With no strides it is dense.
struct Spread {
  Sizes strides{};
  size_t distance = 0;
  size_t offset = 0;
  bool isPlanar = false;
};

struct Case {
  rocfft_transform_type type;
  Sizes lengths;
  size_t batch = 1;
  bool isInPlace = false;
  Spread input{};
  Spread output{};
  double scale = 1;
  bool isDouble = false;
};

class Trial {
public:
  explicit Trial(const Case &given) : given(given), isReal(given.type >= rocfft_transform_type_real_forward) {
    std::uniform_real_distribution<float> uniform(-1, 1);
    static std::mt19937 random;
    Numbers signal(productOf(given.lengths) * given.batch);
    for (Number &value : signal) value = {uniform(random), isReal ? 0 : uniform(random)};
    Numbers spectrum =
        referenceDft(signal, given.lengths, given.type == rocfft_transform_type_complex_inverse ? 1 : -1);
    const bool isRealInverse = given.type == rocfft_transform_type_real_inverse;
    if (isRealInverse)
      for (Number &value : spectrum) value /= productOf(given.lengths);
    inputs = place(isRealInverse ? spectrum : signal, given.input, given.type == rocfft_transform_type_real_forward);
    outputs = place(isRealInverse ? signal : spectrum, given.output, isRealInverse);

    for (const Parts *parts : {&inputs, &outputs})
      for (const Part &part : *parts) bufferLength = std::max(bufferLength, part.index + 8);
    // A multiple of 16 bytes keeps each buffer aligned.
    bufferLength += -bufferLength % 4;
    if (!given.isInPlace)
      for (Part &part : outputs) part.buffer += 2;
    before.assign(4 * bufferLength, untouched);
    for (const Part &part : inputs) before[indexOf(part)] = static_cast<double>(part.value);
    OK(hipMalloc(&memory, before.size() * partBytes()));
    upload();
  }
  Trial(const Trial &) = delete;
  ~Trial() { OK(hipFree(memory)); }

  /// The input is in buffers 0 and 1, and the output in 2 and 3 unless it is in place.
  [[nodiscard]] void *buffer(unsigned which) const {
    return memory + (given.isInPlace ? which % 2 : which) * bufferLength * partBytes();
  }

  void upload() const {
    const std::vector<float> narrow(before.begin(), before.end());
    OK(hipMemcpy(memory, given.isDouble ? static_cast<const void *>(before.data()) : narrow.data(),
                 before.size() * partBytes(), hipMemcpyHostToDevice));
  }

  /// Also that all else is as it was, but for an input that may be overwritten.
  void expectResults() const {
    std::vector<double> after = download();
    long double error = 0;
    long double size = 0;
    for (const Part &part : outputs) {
      error += std::norm(after[indexOf(part)] - part.value * given.scale);
      size += std::norm(part.value * given.scale);
      after[indexOf(part)] = before[indexOf(part)];
    }
    EXPECT_LE(std::sqrt(error / size), given.isDouble ? 3e-15 : 1.5e-6);
    if (given.isInPlace || given.type == rocfft_transform_type_real_inverse)
      for (const Part &part : inputs) after[indexOf(part)] = before[indexOf(part)];
    expectUnchanged(after);
  }

  void expectNothingWritten() const { expectUnchanged(download()); }

  const Case given;
  const bool isReal;

private:
  static constexpr double untouched = 77;
  struct Part {
    size_t buffer;
    size_t index;
    long double value;
  };
  using Parts = std::vector<Part>;

  [[nodiscard]] size_t partBytes() const { return given.isDouble ? sizeof(double) : sizeof(float); }
  [[nodiscard]] size_t indexOf(const Part &part) const { return part.buffer * bufferLength + part.index; }

  /// Where each part of `values` lies. The complex side of a real transform has only the first half of each row.
  [[nodiscard]] Parts place(const Numbers &values, const Spread &spread, bool holdsReals) const {
    const size_t halfRow = given.lengths[0] / 2 + 1;
    const size_t rowLength = isReal && !holdsReals ? halfRow : given.lengths[0];
    Sizes strides{1, holdsReals && given.isInPlace ? 2 * halfRow : rowLength};
    for (size_t axis = 1; axis < given.lengths.size(); ++axis) strides.push_back(strides.back() * given.lengths[axis]);
    std::ranges::copy(spread.strides, strides.begin());
    if (spread.distance != 0) strides.back() = spread.distance;

    Parts parts;
    for (size_t index = 0; index < values.size(); ++index) {
      if (index % given.lengths[0] >= rowLength) continue;
      size_t element = spread.offset;
      size_t rest = index;
      for (size_t axis = 0; axis < given.lengths.size(); rest /= given.lengths[axis++])
        element += rest % given.lengths[axis] * strides[axis];
      element += rest * strides.back();
      const bool isInterleaved = !holdsReals && !spread.isPlanar;
      parts.push_back({0, isInterleaved ? 2 * element : element, values[index].real()});
      if (!holdsReals)
        parts.push_back({isInterleaved ? 0U : 1U, isInterleaved ? 2 * element + 1 : element, values[index].imag()});
    }
    return parts;
  }

  [[nodiscard]] std::vector<double> download() const {
    std::vector<double> wide(before.size());
    std::vector<float> narrow(before.size());
    OK(hipDeviceSynchronize());
    OK(hipMemcpy(given.isDouble ? static_cast<void *>(wide.data()) : narrow.data(), memory, before.size() * partBytes(),
                 hipMemcpyDeviceToHost));
    return given.isDouble ? wide : std::vector<double>(narrow.begin(), narrow.end());
  }

  void expectUnchanged(const std::vector<double> &after) const {
    for (size_t index = 0; index < after.size(); ++index)
      if (static_cast<float>(after[index]) != static_cast<float>(before[index]))
        FAIL() << "part " << index % bufferLength << " of buffer " << index / bufferLength << " has changed";
  }

  Parts inputs;
  Parts outputs;
  size_t bufferLength = 0;
  std::vector<double> before;
  std::byte *memory = nullptr;
};
