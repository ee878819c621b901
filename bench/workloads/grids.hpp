#pragma once

#include "harness/harness.hpp"

namespace hiptide::bench {

inline Result runStencil(int scale) {
  const int width = 2048, height = 1024 * scale;
  const Floats in = randomFloats(size_t(width) * height, -1, 1);
  Buffer<float> dout{Floats(in.size())}, din{in};
  const Extent grid{width / 32u, height / 8u}, block{32, 8};
  const double ms = medianMs([&] { LAUNCH(stencil, grid, block, dout.handle, din.handle, width, height); });
  const Floats out = dout.read();
  bool right = true;
  for (int y = 0; y < height; ++y)
    for (int x = 0; x < width; ++x) {
      const int i = y * width + x;
      const bool edge = x < 1 || y < 1 || x >= width - 1 || y >= height - 1;
      right &= near(out[i], edge ? 0 : 0.25 * (in[i - 1] + in[i + 1] + in[i - width] + in[i + width]) - in[i], 1e-5);
    }
  return {ms, right};
}

inline Result runTranspose(int scale) {
  const int width = 2080, height = 1056 * scale;
  const Floats in = randomFloats(size_t(width) * height, -1, 1);
  Buffer<float> dout{Floats(in.size())}, din{in};
  const Extent grid{width / 32u, height / 32u}, block{32, 8};
  const double ms = medianMs([&] { LAUNCH(transpose, grid, block, dout.handle, din.handle, width, height); });
  const Floats out = dout.read();
  bool right = true;
  for (int y = 0; y < height; ++y)
    for (int x = 0; x < width; ++x) right &= out[x * height + y] == in[y * width + x];
  return {ms, right};
}

inline Result runHeat3d(int scale) {
  const int nx = 150, ny = 124, nz = 98 * scale;
  const Doubles in = randomDoubles(size_t(nx) * ny * nz);
  Buffer<double> dout{Doubles(in.size())}, din{in};
  const Extent block{8, 8, 4}, grid = cover({nx, ny, unsigned(nz)}, block);
  const double ms = medianMs([&] { LAUNCH(heat3d, grid, block, dout.handle, din.handle, nx, ny, nz); });
  const Doubles out = dout.read();
  const auto at = [&](int x, int y, int z) {
    return in[(std::clamp(z, 0, nz - 1) * ny + std::clamp(y, 0, ny - 1)) * nx + std::clamp(x, 0, nx - 1)];
  };
  return {ms, holdsForAll(in.size(), [&](int i) {
            const int x = i % nx, y = i / nx % ny, z = i / nx / ny;
            const double around = at(x - 1, y, z) + at(x + 1, y, z) + at(x, y - 1, z) + at(x, y + 1, z) +
                                  at(x, y, z - 1) + at(x, y, z + 1);
            return near(out[i], 0.4 * in[i] + 0.1 * around, 1e-13);
          })};
}

/// An image whose edges fall inside its blocks, for filters that give one float for each pixel.
struct Image {
  explicit Image(int scale)
      : height(710 * scale), pixels(randomFloats(size_t(width) * height, 0, 1)), in(pixels),
        out(Floats(pixels.size())) {}

  bool contains(int x, int y) const { return x >= 0 && y >= 0 && x < width && y < height; }
  float clampedAt(int x, int y) const {
    return pixels[std::clamp(y, 0, height - 1) * width + std::clamp(x, 0, width - 1)];
  }
  template <class Filter> bool cameOutAs(Filter filter) const {
    const Floats got = out.read();
    return holdsForSample(got.size(), [&](int i) { return near(got[i], filter(i % width, i / width), 1e-5); });
  }

  int width = 1270, height;
  Extent block{16, 16}, grid = cover({unsigned(width), unsigned(height)}, block);
  Floats pixels;
  Buffer<float> in, out;
};

inline Result runConvolve(int scale) {
  const Image image(scale);
  const Floats weights = randomFloats(25, -1, 1);
  Buffer<float> dweights{weights};
  const double ms = medianMs([&] {
    LAUNCH(convolve, image.grid, image.block, image.out.handle, image.in.handle, dweights.handle, image.width,
           image.height, 2);
  });
  return {ms, image.cameOutAs([&](int x, int y) {
            double sum = 0;
            for (int i = 0; i < 25; ++i) sum += weights[i] * image.clampedAt(x + i % 5 - 2, y + i / 5 - 2);
            return sum;
          })};
}

inline Result runSobelTiled(int scale) {
  const Image image(scale);
  const double ms = medianMs([&] {
    LAUNCH(sobelTiled, image.grid, image.block, image.out.handle, image.in.handle, image.width, image.height);
  });
  return {ms, image.cameOutAs([&](int x, int y) {
            double gx = 0, gy = 0;
            for (int i = 0; i < 9; ++i) {
              const int dx = i % 3 - 1, dy = i / 3 - 1;
              const double pixel = image.contains(x + dx, y + dy) ? image.clampedAt(x + dx, y + dy) : 0;
              gx += dx * (2 - dy * dy) * pixel;
              gy += dy * (2 - dx * dx) * pixel;
            }
            return std::hypot(gx, gy);
          })};
}

inline Result runMedian(int scale) {
  const Image image(scale);
  const double ms = medianMs(
      [&] { LAUNCH(median, image.grid, image.block, image.out.handle, image.in.handle, image.width, image.height); });
  return {ms, image.cameOutAs([&](int x, int y) {
            if (!image.contains(x - 1, y - 1) || !image.contains(x + 1, y + 1)) return 0.0f;
            Floats window(9);
            for (int i = 0; i < 9; ++i) window[i] = image.clampedAt(x + i % 3 - 1, y + i / 3 - 1);
            std::sort(window.begin(), window.end());
            return window[4];
          })};
}

inline Result runLife(int scale) {
  const int width = 1500, height = 1001 * scale, n = width * height;
  const Bytes cells = randomBytes(n, 2);
  Buffer<unsigned char> dnext{Bytes(n)}, dcells{cells};
  const double ms =
      medianMs([&] { LAUNCH(life, cover(n, 256), Extent{256}, dnext.handle, dcells.handle, width, height); });
  const Bytes next = dnext.read();
  return {ms, holdsForSample(n, [&](int i) {
            int alive = -cells[i];
            for (int j = 0; j < 9; ++j)
              alive += cells[(i / width + j / 3 - 1 + height) % height * width + (i + j % 3 - 1 + width) % width];
            return next[i] == (alive == 3 || (alive == 2 && cells[i] != 0));
          })};
}

inline Result runMaxPool(int scale) {
  const int channels = 48, height = 56, width = 56, n = 8 * scale * channels * height * width;
  const Floats in = randomFloats(4 * size_t(n), -1, 1), bias = randomFloats(channels, -1, 1);
  Buffer<float> dout{Floats(n)}, din{in}, dbias{bias};
  const double ms = medianMs([&] {
    LAUNCH(maxPool, cover(n, 512), Extent{512}, dout.handle, din.handle, dbias.handle, channels, height, width, n);
  });
  const Floats out = dout.read();
  return {ms, holdsForAll(n, [&](size_t i) {
            const float *top = &in[i / width * 4 * width + i % width * 2], *bottom = top + 2 * width;
            return out[i] == std::max({top[0], top[1], bottom[0], bottom[1]}) + bias[i / width / height % channels];
          })};
}

} // namespace hiptide::bench
