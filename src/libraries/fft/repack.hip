#include "libraries/fft/repack.hpp"
#include "libraries/native/failure.hpp"

#include <hip/hip_runtime.h>

#include <algorithm>
#include <utility>

namespace hiptide::fft {
namespace {

constexpr unsigned blockSize = 256;
constexpr size_t maxBlocks = 1 << 15;

/// Strides count in parts. A real array has no `imaginary`.
template <class Part> struct View {
  Part *real;
  Part *imaginary;
  Axes strides;
};

template <class Part> View<Part> viewOf(const Array &array) {
  const Layout &layout = array.layout;
  auto *real = reinterpret_cast<Part *>(array.buffers[0]);
  View<Part> view{real, reinterpret_cast<Part *>(array.buffers[1]), layout.strides};
  if (!layout.isComplex || layout.isPlanar) return view;
  view.imaginary = real + 1;
  for (size_t &stride : view.strides) stride *= 2;
  return view;
}

/// Joins each axis to the one before where it continues that in both arrays, to save divisions.
void joinAxes(Axes &extents, Axes &to, Axes &from) {
  unsigned last = 0;
  for (unsigned axis = 1; axis <= batchAxis; ++axis) {
    const size_t extent = std::exchange(extents[axis], 1);
    if (extent == 1) continue;
    if (to[axis] != to[last] * extents[last] || from[axis] != from[last] * extents[last]) {
      to[++last] = to[axis];
      from[last] = from[axis];
    }
    extents[last] *= extent;
  }
}

} // namespace

template <class Part>
__global__ void repackArray(View<Part> to, View<Part> from, Axes extents, size_t count, Part scale) {
  for (size_t index = blockIdx.x * blockSize + threadIdx.x; index < count; index += gridDim.x * blockSize) {
    size_t rest = index, target = 0, source = 0;
#pragma unroll
    for (unsigned axis = 0; axis <= batchAxis; ++axis) {
      const size_t further = rest < extents[axis] ? 0 : rest / extents[axis];
      const size_t position = rest - further * extents[axis];
      target += position * to.strides[axis];
      source += position * from.strides[axis];
      rest = further;
    }
    to.real[target] = from.real[source] * scale;
    if (to.imaginary != nullptr) to.imaginary[target] = from.imaginary[source] * scale;
  }
}

template <class Part> static void launchRepack(const Array &to, const Array &from, Part scale, hipStream_t stream) {
  View<Part> target = viewOf<Part>(to);
  View<Part> source = viewOf<Part>(from);
  Axes extents = to.layout.extents;
  size_t count = to.layout.count();
  joinAxes(extents, target.strides, source.strides);
  void *arguments[] = {&target, &source, &extents, &count, &scale};
  const auto blocks = static_cast<unsigned>(std::min(maxBlocks, (count + blockSize - 1) / blockSize));
  native::check(
      hipLaunchKernel(reinterpret_cast<const void *>(repackArray<Part>), blocks, blockSize, arguments, 0, stream));
}

void repack(const Array &to, const Array &from, double scale, hipStream_t stream) {
  if (to.layout.partBytes == sizeof(double))
    launchRepack(to, from, scale, stream);
  else
    launchRepack(to, from, static_cast<float>(scale), stream);
}

} // namespace hiptide::fft
