#include "libraries/fft/repack.hpp"
#include "libraries/fft/walk.hpp"

namespace hiptide::fft {
namespace {

/// A real array has no `imaginary`.
template <class Part> struct View {
  Part *real;
  Part *imaginary;
};

bool isInterleaved(const Layout &layout) { return layout.isComplex && !layout.isPlanar; }

template <class Part> View<Part> viewOf(const Array &array) {
  auto *real = reinterpret_cast<Part *>(array.buffers[0]);
  return {real, isInterleaved(array.layout) ? real + 1 : reinterpret_cast<Part *>(array.buffers[1])};
}

Axes stridesInParts(const Layout &layout) {
  Axes strides = layout.strides;
  for (size_t &stride : strides) stride *= isInterleaved(layout) ? 2 : 1;
  return strides;
}

} // namespace

template <class Part> __global__ void repackArray(Walk walk, View<Part> to, View<Part> from, Part scale) {
  walk.forEach([&](size_t target, size_t source) {
    to.real[target] = from.real[source] * scale;
    if (to.imaginary != nullptr) to.imaginary[target] = from.imaginary[source] * scale;
  });
}

void repack(const Array &to, const Array &from, double scale, hipStream_t stream) {
  Walk walk(to.layout, stridesInParts(to.layout), stridesInParts(from.layout));
  if (to.layout.partBytes == sizeof(double))
    walk.launch(repackArray<double>, stream, viewOf<double>(to), viewOf<double>(from), scale);
  else
    walk.launch(repackArray<float>, stream, viewOf<float>(to), viewOf<float>(from), static_cast<float>(scale));
}

} // namespace hiptide::fft
