// The inputs, the clock and the output that the programs for hipcc and for nvcc share.
#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <utility>
#include <vector>

namespace hiptide::bench {

[[noreturn]] inline void fail(const char *cause) {
  std::fprintf(stderr, "bench-topk: %s\n", cause);
  std::exit(1);
}

struct Shape {
  size_t rows = 0, length = 0, k = 0;
};

inline std::vector<Shape> parseShapes(int count, char **words) {
  std::vector<Shape> shapes(count - 1);
  for (Shape &shape : shapes)
    if (std::sscanf(*++words, "%zu,%zu,%zu", &shape.rows, &shape.length, &shape.k) != 3 || shape.rows * shape.k == 0)
      fail("each argument must be ROWS,LENGTH,K, and none of them 0");
  return shapes;
}

enum class Pattern { Random, Ascending, Descending, Constant, FewValues };
inline constexpr std::pair<Pattern, const char *> patterns[] = {{Pattern::Random, "random"},
                                                                {Pattern::Ascending, "ascending"},
                                                                {Pattern::Descending, "descending"},
                                                                {Pattern::Constant, "constant"},
                                                                {Pattern::FewValues, "few-valued"}};

/// Random values have the standard normal distribution, and few are eight.
__device__ inline float element(Pattern pattern, size_t row, size_t position, size_t length) {
  uint64_t hash = (row * length + position + 1) * 0x9e3779b97f4a7c15;
  for (int round = 0; round < 2; ++round) hash = (hash ^ hash >> 31) * 0xd6e8feb86659fd93;
  const float radius = static_cast<float>(static_cast<int>(hash >> 40) + 1) * 0x1p-24F;
  const float angle = static_cast<float>(static_cast<int>(hash >> 16 & 0xffffff)) * 0x1p-23F;
  const float ramp = static_cast<float>(static_cast<int>(position)) / static_cast<float>(length) - 0.5F;
  switch (pattern) {
  case Pattern::Random: return sqrtf(-2 * logf(radius)) * cospif(angle);
  case Pattern::Ascending: return ramp;
  case Pattern::Descending: return -ramp;
  case Pattern::Constant: return 1;
  default: return static_cast<float>(static_cast<int>(hash >> 61));
  }
}

/// The median over five batches of calls, each of at least 5 ms and waited for once. bench/topk/run does the same.
template <class Call, class Finish> double microseconds(Call call, Finish finish) {
  const auto timeOf = [&](int calls) {
    const auto start = std::chrono::steady_clock::now();
    for (int each = 0; each < calls; ++each) call();
    finish();
    return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count() / calls;
  };
  timeOf(1);
  const int calls = 1 + static_cast<int>(5000 / timeOf(1));
  double times[5];
  for (double &time : times) time = timeOf(calls);
  std::sort(std::begin(times), std::end(times));
  return times[2];
}

inline void report(const Shape &shape, const char *measure, double microseconds) {
  std::printf("%zu,%zu,%zu %s %.1f\n", shape.rows, shape.length, shape.k, measure, microseconds);
  std::fflush(stdout);
}

} // namespace hiptide::bench
