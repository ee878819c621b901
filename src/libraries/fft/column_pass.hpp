// Transforms a complex array in place along an axis other than the first.
//
// Unless it may spend seconds on measuring, FFTW walks down such columns where they lie. Their elements are whole rows
// apart, and so may compete for a few sets of the cache: with 1024 x 1024 numbers that takes over ten times as long as
// the rows do. So neighbouring columns are copied into the rows of a tile, and FFTW transforms those.
#pragma once

#include "libraries/fft/fftw_pass.hpp"

namespace hiptide::fft {

class ColumnPass {
public:
  /// Whether tiles pay for this axis.
  static bool suits(const Layout &layout, unsigned axis);

  ColumnPass(const Layout &layout, unsigned axis, bool isInverse, unsigned threads, const native::Device &device);
  void run(void *array) const;

private:
  template <class Element> void runOn(Element *array) const;

  Layout layout;
  unsigned axis;
  unsigned threads;
  native::Device device;
  FftwPass oneColumn;
};

} // namespace hiptide::fft
