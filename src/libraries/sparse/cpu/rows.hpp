// Two views of a compressed matrix's rows: a quick one for the usual CSR, and one for all else. Each refuses an offset
// or an index that is out of range before anything is touched through it.
#pragma once

#include "libraries/sparse/core/problem.hpp"

#include <cmath>
#include <cstdlib>

namespace hiptide::sparse {

struct NarrowRows {
  explicit NarrowRows(const Sparse &matrix)
      : offsets(matrix.offsets.as<uint32_t>()), indices(matrix.indices.as<uint32_t>()), base(matrix.base),
        columns(uint32_t(std::min<int64_t>(matrix.columns, INT32_MAX))), nnz(std::min<int64_t>(matrix.nnz, INT32_MAX)) {
  }

  struct Span {
    size_t begin, end;
  };
  [[nodiscard, gnu::always_inline]] Span spanOf(int64_t row) const {
    const Span span{offsets[row] - base, offsets[row + 1] - base};
    if (span.begin > span.end || span.end > nnz) refuseIndices();
    return span;
  }
  [[nodiscard, gnu::always_inline]] size_t columnAt(size_t at) const {
    const uint32_t column = indices[at] - base;
    if (column >= columns) refuseIndices();
    return column;
  }

  /// Calls `visit(column, position in values)`.
  template <class Visit> [[gnu::always_inline]] void visit(int64_t row, Visit visit) const {
    const auto [begin, end] = spanOf(row);
#pragma clang loop unroll(disable)
    for (size_t at = begin; at < end; ++at) visit(int64_t(columnAt(at)), int64_t(at));
  }

  const uint32_t *offsets, *indices;
  uint32_t base, columns;
  size_t nnz;
};

struct AnyRows {
  explicit AnyRows(const Sparse &matrix) : matrix(matrix) {}

  template <class Visit> void visit(int64_t row, Visit visit) const {
    if (!matrix.visitItem(row, [&](int64_t, int64_t column, int64_t at) { visit(column, at); })) refuseIndices();
  }

  const Sparse &matrix;
};

/// Calls `function.operator()<T, Rows>()`.
template <class Function> void withTypeAndRows(Type type, bool isNarrow, Function function) {
  withType(type, [&]<class T> {
    if (isNarrow) return function.template operator()<T, NarrowRows>();
    function.template operator()<T, AnyRows>();
  });
}

/// An array of zeros whose pages cost nothing until they are touched, as a matrix may be far wider than it is full.
template <class T> class Zeros {
public:
  explicit Zeros(int64_t count) : elements(static_cast<T *>(std::calloc(count + 1, sizeof(T)))) {
    if (elements == nullptr) throw std::bad_alloc();
  }
  ~Zeros() { std::free(elements); }
  Zeros(const Zeros &) = delete;

  T &operator[](int64_t at) const { return elements[at]; }

private:
  T *elements;
};

template <class T> double magnitudeOf(T value) {
  if constexpr (hasTwoParts<T>)
    return std::hypot(double(value.x), double(value.y));
  else
    return std::fabs(value);
}

/// `matrix.offsets` holds each row's count at the place after the row. This sums them, and gives the total.
int64_t sumOffsets(const Sparse &matrix);

} // namespace hiptide::sparse
