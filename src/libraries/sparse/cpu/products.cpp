// y = alpha a x + beta y. Each row of y belongs to one thread, which adds its terms in the order that they are stored.
// A transposed matrix scatters instead, so there threads take whole vectors, or add to sums of their own.
#include "libraries/sparse/cpu/engine.hpp"
#include "libraries/sparse/cpu/rows.hpp"

#include <algorithm>
#include <span>

namespace hiptide::sparse {
namespace {

/// The processor's own prefetcher stops at the end of each page.
constexpr size_t entriesAhead = 256;

/// Whether the rows' offsets and indices are all in range. Vectors check them in far less time than one test for each.
#ifdef __x86_64__
[[gnu::target_clones("avx2", "default")]]
#endif
bool areInRange(const NarrowRows &rows, int64_t first, int64_t last) {
  const uint32_t base = rows.base;
  uint32_t falls = 0;
  for (int64_t row = first; row < last; ++row) falls |= rows.offsets[row] > rows.offsets[row + 1] ? 1 : 0;
  const size_t begin = rows.offsets[first] - base, end = rows.offsets[last] - base;
  if (falls != 0 || begin > end || end > rows.nnz) return false;
  uint32_t largest = 0;
  for (size_t at = begin; at < end; ++at) largest = std::max(largest, rows.indices[at] - base);
  return largest < rows.columns;
}

/// The rows are in range. With the base as a constant, it costs nothing to take it off.
template <class T, size_t Base>
void rowsTimesVector(const NarrowRows rows, const T *values, const T *x, T alpha, T beta, T *y, int64_t first,
                     int64_t last) {
  size_t at = rows.offsets[first] - Base;
  for (int64_t row = first; row < last; ++row) {
    const size_t end = rows.offsets[row + 1] - Base;
    const auto term = [&](size_t entry) { return values[entry] * x[rows.indices[entry] - Base]; };
    // Two sums, so that a long row does not wait for each addition.
    T even = 0, odd = 0;
#pragma clang loop unroll(disable) vectorize(disable)
    for (; at + 4 <= end; at += 4) {
      __builtin_prefetch(values + at + entriesAhead);
      __builtin_prefetch(rows.indices + at + 4 * entriesAhead);
      even += term(at) + term(at + 2);
      odd += term(at + 1) + term(at + 3);
    }
    if (at + 2 <= end) {
      even += term(at);
      odd += term(at + 1);
      at += 2;
    }
    if (at < end) even += term(at++);
    y[row] = plusScaled(alpha * (even + odd), beta, y[row]);
  }
}

template <class T, class Rows> class Product {
public:
  explicit Product(const Operands &given)
      : a(given.a), x(given.x), y(given.y), rows(a), values(a.values.as<T>()), alpha(given.alpha.get<T>()),
        beta(given.beta.get<T>()) {}

  void gather(const Workers &workers) const {
    workers.shareRows(a, y.columns, [&](int64_t first, int64_t last) {
      if constexpr (std::is_same_v<Rows, NarrowRows>) {
        const bool conjugates = hasTwoParts<T> && (a.conjugates || x.conjugates);
        if (y.columns == 1 && x.rowStep == 1 && y.rowStep == 1 && !conjugates) return gatherVector(first, last);
      }
      // Few enough rows that their entries stay in the cache while the vectors pass.
      constexpr int64_t rowsOfTile = 256;
      for (int64_t row = first; row < last; row += rowsOfTile) gatherTile(row, std::min(row + rowsOfTile, last));
    });
  }

  /// y has been scaled.
  void scatter(const Workers &workers) const {
    const int64_t entries = a.values.count;
    if (y.columns > 1)
      return workers.share(y.columns, entries * y.columns, [&](int64_t first, int64_t last) {
        for (int64_t vector = first; vector < last; ++vector)
          scatterRows(0, a.items(), vector, &y.at<T>(0, vector), y.rowStep);
      });

    // A thread's own sums must cost less than the entries that it takes over.
    const int64_t threads = std::clamp<int64_t>(entries / (2 * y.rows), 1, workers.threadsFor(entries));
    const Zeros<T> sums((threads - 1) * y.rows);
    workers.run(threads, [&](int64_t thread) {
      const int64_t first = a.items() * thread / threads, last = a.items() * (thread + 1) / threads;
      if (thread == 0) return scatterRows(first, last, 0, y.values.as<T>(), y.rowStep);
      scatterRows(first, last, 0, &sums[(thread - 1) * y.rows], 1);
    });
    if (threads == 1) return;
    workers.share(y.rows, y.rows * threads, [&](int64_t first, int64_t last) {
      for (int64_t other = 0; other < threads - 1; ++other)
        for (int64_t row = first; row < last; ++row) y.at<T>(row, 0) += sums[other * y.rows + row];
    });
  }

private:
  void gatherVector(int64_t first, int64_t last) const {
    // About as many entries as have been prefetched, so that the check finds its indices in the cache.
    const int64_t rowsOfTile = std::max<int64_t>(1, 3 * entriesAhead * a.rows / a.nnz);
    const auto multiplyRows = a.base == 0 ? rowsTimesVector<T, 0> : rowsTimesVector<T, 1>;
    for (int64_t row = first; row < last; row += rowsOfTile) {
      const int64_t end = std::min(row + rowsOfTile, last);
      if (!areInRange(rows, row, end)) refuseIndices();
      multiplyRows(rows, values, x.values.as<T>(), alpha, beta, y.values.as<T>(), row, end);
    }
  }

  void gatherTile(int64_t first, int64_t last) const {
    int64_t vector = 0;
    if constexpr (std::is_same_v<Rows, NarrowRows> && !hasTwoParts<T>) {
      constexpr int wide = 128 / sizeof(T);
      if (x.columnStep == 1) {
        for (; vector + wide <= y.columns; vector += wide) gatherVectors<wide, true>(first, last, vector);
        for (; vector + 4 <= y.columns; vector += 4) gatherVectors<4, true>(first, last, vector);
      }
    }
    for (; vector + 4 <= y.columns; vector += 4) gatherVectors<4, false>(first, last, vector);
    for (; vector < y.columns; ++vector) gatherVectors<1, false>(first, last, vector);
  }

  template <int Width, bool AreAdjacent> void gatherVectors(int64_t first, int64_t last, int64_t vector) const {
    const Rows rows = this->rows;
    const T *const start = &x.at<T>(0, vector);
    const int64_t rowStep = x.rowStep, step = AreAdjacent ? 1 : x.columnStep;
    for (int64_t row = first; row < last; ++row) {
      T sums[Width] = {};
      rows.visit(row, [&](int64_t column, int64_t at) {
        const T value = conjugateIf(a.conjugates, values[at]);
        const T *const factors = start + column * rowStep;
#pragma unroll
        for (int lane = 0; lane < Width; ++lane) sums[lane] += value * conjugateIf(x.conjugates, factors[lane * step]);
      });
      store<Width>(sums, &y.at<T>(row, vector));
    }
  }

  template <int Width> [[gnu::always_inline]] void store(const T *sums, T *results) const {
    const T alpha = this->alpha, beta = this->beta;
    if (beta == T(0) && y.columnStep == 1) {
#pragma unroll
      for (int lane = 0; lane < Width; ++lane) results[lane] = alpha * sums[lane];
      return;
    }
#pragma unroll
    for (int lane = 0; lane < Width; ++lane) {
      T &result = results[lane * y.columnStep];
      result = plusScaled(alpha * sums[lane], beta, result);
    }
  }

  void scatterRows(int64_t first, int64_t last, int64_t vector, T *sums, int64_t step) const {
    // Copies, which the compiler need not load again after each store.
    const Rows rows = this->rows;
    const Dense x = this->x;
    const T *const values = this->values;
    const T alpha = this->alpha;
    const bool conjugates = a.conjugates;
    for (int64_t row = first; row < last; ++row) {
      const T factor = alpha * x.get<T>(row, vector);
      rows.visit(row, [&](int64_t column, int64_t at) {
        __builtin_prefetch(values + at + entriesAhead);
        sums[column * step] += conjugateIf(conjugates, values[at]) * factor;
      });
    }
  }

  const Sparse &a;
  const Dense &x, &y;
  const Rows rows;
  const T *const values;
  const T alpha, beta;
};

} // namespace

void scale(const Operands &given, const Workers &workers) {
  const Array &y = given.y.values;
  withType(given.type, [&]<class T> {
    const T beta = given.beta.get<T>();
    workers.share(y.count, y.count * y.lines, [&](int64_t first, int64_t last) {
      for (int64_t line = 0; line < y.lines; ++line) {
        const std::span<T> numbers(y.as<T>() + line * y.pitch + first, last - first);
        if (beta == T(0))
          std::ranges::fill(numbers, T(0));
        else
          for (T &number : numbers) number = beta * number;
      }
    });
  });
}

void multiply(const Operands &given, const Workers &workers) {
  const Sparse &a = given.a;
  withTypeAndRows(given.type, a.isNarrowCsr(), [&]<class T, class Rows> {
    if (given.alpha.get<T>() == T(0)) return scale(given, workers);
    const bool goesByRows = !a.isCoo && !a.isSymmetric;
    if (goesByRows && !a.isTransposed) return Product<T, Rows>(given).gather(workers);
    scale(given, workers);
    if (goesByRows) return Product<T, Rows>(given).scatter(workers);
    Operands entryByEntry = given;
    entryByEntry.operation = Operation::AddProducts;
    runStep(entryByEntry, workers);
  });
}

} // namespace hiptide::sparse
