#pragma once

#include "harness/harness.hpp"

namespace hiptide::bench {

enum class Gemm { Naive, Tiled, Registers };

inline Result runGemm(int scale, Gemm kind) {
  const int n = kind == Gemm::Registers ? 576 : 528, m = n * scale;
  const Floats a = randomFloats(size_t(m) * n, -1, 1), b = randomFloats(size_t(n) * n, -1, 1);
  Buffer<float> dc{Floats(a.size())}, da{a}, db{b};
  const unsigned tile = kind == Gemm::Registers ? 64 : 16;
  const Extent grid{n / tile, m / tile}, block{16, 16};
  const double ms = medianMs([&] {
    if (kind == Gemm::Naive)
      LAUNCH(gemmNaive, grid, block, dc.handle, da.handle, db.handle, m, n);
    else if (kind == Gemm::Tiled)
      LAUNCH(gemmTiled, grid, block, dc.handle, da.handle, db.handle, m, n);
    else
      LAUNCH(gemmRegisters, grid, block, dc.handle, da.handle, db.handle, n);
  });
  const Floats c = dc.read();
  return {ms, holdsForSample(c.size(), [&](size_t i) {
            double sum = 0;
            for (size_t k = 0; k < size_t(n); ++k) sum += double(a[i / n * n + k]) * b[k * n + i % n];
            return near(c[i], sum, 1e-4);
          })};
}

inline Result runSpmv(int scale) {
  const int rows = (1 << 18) * scale;
  Ints starts{0};
  for (int length : randomInts(rows, 32)) starts.push_back(starts.back() + length);
  Ints columns = randomInts(starts.back(), 4096);
  for (int row = 0; row < rows; ++row)
    for (int j = starts[row]; j < starts[row + 1]; ++j) columns[j] = (columns[j] + row) % rows;
  const Floats values = randomFloats(columns.size(), -1, 1), x = randomFloats(rows, -1, 1);
  Buffer<float> dy{Floats(rows)}, dvalues{values}, dx{x};
  Buffer<int> dstarts{starts}, dcolumns{columns};
  const Extent grid{rows / 256u}, block{256};
  const double ms = medianMs(
      [&] { LAUNCH(spmv, grid, block, dy.handle, dstarts.handle, dcolumns.handle, dvalues.handle, dx.handle, rows); });
  const Floats y = dy.read();
  bool right = true;
  for (int row = 0; row < rows; ++row) {
    double sum = 0;
    for (int j = starts[row]; j < starts[row + 1]; ++j) sum += double(values[j]) * x[columns[j]];
    right &= near(y[row], sum, 1e-5);
  }
  return {ms, right};
}

inline Result runGemv(int scale) {
  const int rows = 4000 * scale, columns = 700;
  const Doubles a = randomDoubles(size_t(rows) * columns), x = randomDoubles(columns);
  Buffer<double> dy{Doubles(rows)}, da{a}, dx{x};
  const double ms =
      medianMs([&] { LAUNCH(gemv, cover(rows, 64), Extent{64}, dy.handle, da.handle, dx.handle, rows, columns); });
  const Doubles y = dy.read();
  return {ms, holdsForAll(rows, [&](size_t row) {
            return near(y[row], std::inner_product(x.begin(), x.end(), &a[row * columns], 0.0), 1e-12);
          })};
}

} // namespace hiptide::bench
