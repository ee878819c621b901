// OpenBLAS has no narrow types, so panels of A and B are widened to float, and a tile of C is summed in float and
// rounded once. That is exact for integers too: a panel's sum of products stays within float's 24 bits.
#include "libraries/blas/cpu/narrow_types.hpp"

#include "libraries/blas/cpu/pieces.hpp"

#include <algorithm>
#include <vector>

namespace hiptide::blas {
namespace {

/// Widening takes a few percent of the time of a tile this large, and a thread keeps at most 8 MiB.
constexpr int64_t tileSide = 1024, panelDepth = 512;
static_assert(panelDepth * 128 * 128 <= 1 << 24);

template <class From, class To>
[[gnu::always_inline]] inline void convertEach(const From *from, To *to, int64_t count) {
  for (int64_t index = 0; index < count; ++index) to[index] = To(float(from[index]));
}

#ifdef __x86_64__
template <class From, class To>
[[gnu::target("avx2,f16c")]] void convertWithF16c(const From *from, To *to, int64_t count) {
  convertEach(from, to, count);
}
#endif

template <class From, class To> void convert(const void *from, void *to, int64_t count) {
#ifdef __x86_64__
  // Every processor with AVX2 has F16C.
  if (__builtin_cpu_supports("avx2"))
    return convertWithF16c(static_cast<const From *>(from), static_cast<To *>(to), count);
#endif
  convertEach(static_cast<const From *>(from), static_cast<To *>(to), count);
}

void widen(Type type, const std::byte *from, float *to, int64_t count) {
  if (type == Type::Half) return convert<_Float16, float>(from, to, count);
  if (type == Type::Bfloat) return convert<hip_bfloat16, float>(from, to, count);
  convert<int8_t, float>(from, to, count);
}

void narrow(Type type, const float *from, std::byte *to, int64_t count) {
  if (type == Type::Half) return convert<float, _Float16>(from, to, count);
  convert<float, hip_bfloat16>(from, to, count);
}

std::byte *columnOf(const Operand &matrix, int64_t column) {
  return matrix.data + column * matrix.step * sizeOf(matrix.type);
}

/// A matrix of floats in `buffer`, with the shape of `like`.
Operand floatsFor(Operand like, std::vector<float> &buffer) {
  buffer.resize(std::max<size_t>(buffer.size(), like.rows * like.columns));
  like.data = reinterpret_cast<std::byte *>(buffer.data());
  like.step = like.rows;
  like.type = Type::Float;
  return like;
}

Operand widened(const Operand &matrix, std::vector<float> &buffer) {
  const Operand wide = floatsFor(matrix, buffer);
  for (int64_t column = 0; column < matrix.columns; ++column)
    widen(matrix.type, columnOf(matrix, column), &buffer[column * matrix.rows], matrix.rows);
  return wide;
}

Operand widenedVector(const Operand &vector, std::vector<float> &buffer) {
  Operand wide = floatsFor(vector, buffer);
  wide.step = 1;
  if (vector.step == 1)
    widen(vector.type, vector.data, buffer.data(), vector.rows);
  else
    for (int64_t row = 0; row < vector.rows; ++row)
      buffer[row] = load<float>(vector.type, vector.data, vector.indexOf(row));
  return wide;
}

/// C = alpha product + beta C, where the arithmetic wraps.
void addIntegers(const Operand &c, Number alpha, const std::vector<float> &product, Number beta) {
  const auto alphaBits = unsigned(int(alpha.x)), betaBits = unsigned(int(beta.x));
  for (int64_t column = 0; column < c.columns; ++column) {
    auto *elements = reinterpret_cast<unsigned *>(columnOf(c, column));
    for (int64_t row = 0; row < c.rows; ++row)
      elements[row] = alphaBits * unsigned(int(product[row + column * c.rows])) + betaBits * elements[row];
  }
}

void multiplyTile(const Problem &tile, const OpenblasRoutine &sgemm) {
  thread_local std::vector<float> bufferA, bufferB, bufferC;
  const Type type = tile.c.type;
  const bool isInteger = type == Type::Int32;
  Problem panel = tile;
  panel.alpha = {.value = isInteger ? 1 : tile.alpha.value, .type = Type::Float};
  if (type != Type::Float)
    panel.c = isInteger || tile.beta.isKnownToBe(0) ? floatsFor(tile.c, bufferC) : widened(tile.c, bufferC);

  int64_t first = 0;
  do {
    const Number beta = first == 0 ? tile.beta.value : 1;
    panel.beta = {.value = isInteger ? 0 : beta, .type = Type::Float};
    panel.k = std::min(panelDepth, tile.k - first);
    if (panel.k > 0) {
      panel.a = widened(tile.transA == rocblas_operation_none ? tile.a.block(0, tile.m, first, panel.k)
                                                              : tile.a.block(first, panel.k, 0, tile.m),
                        bufferA);
      panel.b = widened(tile.transB == rocblas_operation_none ? tile.b.block(first, panel.k, 0, tile.n)
                                                              : tile.b.block(0, tile.n, first, panel.k),
                        bufferB);
    }
    sgemm(panel);
    if (isInteger) addIntegers(tile.c, tile.alpha.value, bufferC, beta);
    first += panelDepth;
  } while (first < tile.k);

  if (type == Type::Half || type == Type::Bfloat)
    for (int64_t column = 0; column < tile.n; ++column)
      narrow(type, &bufferC[column * tile.m], columnOf(tile.c, column), tile.m);
}

} // namespace

void multiplyNarrow(const Problem &problem, const OpenblasRoutine &sgemm) {
  for (int64_t column = 0; column < problem.n; column += tileSide)
    for (int64_t row = 0; row < problem.m; row += tileSide)
      multiplyTile(blockOfProduct(problem, {row, std::min(tileSide, problem.m - row)},
                                  {column, std::min(tileSide, problem.n - column)}),
                   sgemm);
}

Number reduceNarrow(Problem problem, const OpenblasRoutine &ofFloats) {
  thread_local std::vector<float> bufferX, bufferY;
  problem.x = widenedVector(problem.x, bufferX);
  if (problem.y.isPresent()) problem.y = widenedVector(problem.y, bufferY);
  return ofFloats.reduce(problem);
}

} // namespace hiptide::blas
