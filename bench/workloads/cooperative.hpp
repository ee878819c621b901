#pragma once

#include "harness/harness.hpp"

namespace hiptide::bench {

inline Result runReduce(int scale, bool shuffled) {
  const int n = (1 << 22) * scale - 5;
  const Extent grid{(n + 255u) / 256}, block{256};
  const Floats in = randomFloats(n, 0, 1);
  Buffer<float> dsums{Floats(grid.x)}, din{in};
  const double ms = medianMs([&] {
    if (shuffled)
      LAUNCH(reduceShuffle, grid, block, dsums.handle, din.handle, n);
    else
      LAUNCH(reduce, grid, block, dsums.handle, din.handle, n);
  });
  const Floats sums = dsums.read();
  std::vector<double> want(grid.x);
  for (int i = 0; i < n; ++i) want[i / 256] += in[i];
  bool right = true;
  for (unsigned i = 0; i < grid.x; ++i) right &= near(sums[i], want[i], 1e-5);
  return {ms, right};
}

inline Result runScan(int scale) {
  const int n = (1 << 21) * scale;
  const Ints in = randomInts(n, 100);
  Buffer<int> dout{Ints(n)}, din{in};
  const Extent grid{n / 256u}, block{256};
  const double ms = medianMs([&] { LAUNCH(scan, grid, block, dout.handle, din.handle); });
  const Ints out = dout.read();
  bool right = true;
  for (int i = 0, sum = 0; i < n; ++i) right &= out[i] == (sum = in[i] + (i % 256 ? sum : 0));
  return {ms, right};
}

inline Result runHistogram(int scale) {
  const int n = (1 << 22) * scale, perThread = 64;
  const Ints in = randomInts(n, 256);
  Buffer<int> dbins{Ints(256)}, din{in};
  const Extent grid{n / 256u / perThread}, block{256};
  int launches = 0;
  const double ms = medianMs([&] {
    LAUNCH(histogram, grid, block, dbins.handle, din.handle, perThread);
    ++launches;
  });
  Ints want(256);
  for (int value : in) want[value] += launches;
  return {ms, dbins.read() == want};
}

inline Result runBitonic(int scale) {
  const int n = (1 << 19) * scale;
  Ints keys = randomInts(n, 1 << 30);
  Buffer<int> dout{Ints(n)}, din{keys};
  const double ms = medianMs([&] { LAUNCH(bitonic, cover(n, 256), Extent{256}, dout.handle, din.handle); });
  for (auto run = keys.begin(); run != keys.end(); run += 256) std::sort(run, run + 256);
  return {ms, dout.read() == keys};
}

inline Result runSoftmax(int scale) {
  const unsigned rows = 2048 * scale;
  const int columns = 1000;
  const Floats in = randomFloats(size_t(rows) * columns, -4, 4);
  Buffer<float> dout{Floats(in.size())}, din{in};
  const double ms = medianMs([&] { LAUNCH(softmax, Extent{rows}, Extent{128}, dout.handle, din.handle, columns); });
  const Floats out = dout.read();
  Doubles sums(rows);
  for (size_t i = 0; i < in.size(); ++i) sums[i / columns] += std::exp(in[i]);
  return {ms,
          holdsForSample(in.size(), [&](size_t i) { return near(out[i] * sums[i / columns], std::exp(in[i]), 1e-5); })};
}

inline Result runWalsh(int scale) {
  const int n = (1 << 21) * scale;
  Floats data = randomFloats(n, -1, 1);
  Buffer<float> dout{Floats(n)}, din{data};
  const double ms = medianMs([&] { LAUNCH(walsh, cover(n, 512), Extent{256}, dout.handle, din.handle); });
  for (int stride = 256; stride > 0; stride /= 2)
    for (int i = 0; i < n; ++i)
      if ((i & stride) == 0) data[i + stride] = std::exchange(data[i], data[i] + data[i + stride]) - data[i + stride];
  return {ms, dout.read() == data};
}

} // namespace hiptide::bench
