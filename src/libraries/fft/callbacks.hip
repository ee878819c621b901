#include "libraries/fft/callbacks.hpp"
#include "libraries/fft/walk.hpp"

#ifndef HIPTIDE_WAVEFRONT_SIZE
#define HIPTIDE_WAVEFRONT_SIZE 64
#endif

namespace hiptide::fft {

// The last parameter keeps the names of the two builds apart.
template <class Number, int = HIPTIDE_WAVEFRONT_SIZE>
__global__ void loadByCallback(Walk walk, Number *to, void *from, Callback callback) {
  const auto load = reinterpret_cast<Number (*)(void *, size_t, void *, void *)>(callback.function);
  walk.forEach([&](size_t target, size_t source) { to[target] = load(from, source, callback.userData, nullptr); });
}

template <class Number, class Part, int = HIPTIDE_WAVEFRONT_SIZE>
__global__ void storeByCallback(Walk walk, void *to, const Number *from, Part scale, Callback callback) {
  const auto store = reinterpret_cast<void (*)(void *, size_t, Number, void *, void *)>(callback.function);
  walk.forEach(
      [&](size_t target, size_t source) { store(to, target, from[source] * scale, callback.userData, nullptr); });
}

namespace {

/// Passes an element of the layout's type, and a real number of its precision.
void withTypesOf(const Layout &layout, auto visit) {
  if (layout.partBytes == sizeof(double)) return layout.isComplex ? visit(double2(), 0.0) : visit(0.0, 0.0);
  return layout.isComplex ? visit(float2(), 0.0F) : visit(0.0F, 0.0F);
}

void load(const Array &to, const Array &from, Callback callback, hipStream_t stream) {
  Walk walk(to.layout, to.layout.strides, from.layout.strides);
  withTypesOf(to.layout, [&]<class Number>(Number, auto) {
    walk.launch(loadByCallback<Number>, stream, reinterpret_cast<Number *>(to.buffers[0]), from.buffers[0], callback);
  });
}

void store(const Array &to, const Array &from, double scale, Callback callback, hipStream_t stream) {
  Walk walk(to.layout, to.layout.strides, from.layout.strides);
  withTypesOf(to.layout, [&]<class Number, class Part>(Number, Part) {
    walk.launch(storeByCallback<Number, Part>, stream, to.buffers[0], reinterpret_cast<Number *>(from.buffers[0]),
                static_cast<Part>(scale), callback);
  });
}

} // namespace

template <> CallbackKernels callbackKernels<HIPTIDE_WAVEFRONT_SIZE>() { return {load, store}; }

} // namespace hiptide::fft
