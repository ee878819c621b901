// Sparse LU on a known pattern, on one thread of the host. cuSOLVER's routines for this are deprecated.
//
// The factors share one matrix, T = L - I + U, whose rows are sorted. A wrong index throws `std::invalid_argument`.
#pragma once

#include <algorithm>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

namespace hiptide::solver {

/// A square matrix in compressed rows.
template <class T> struct SparseMatrix {
  int order, entries;
  int *starts, *columns;
  T *values;

  void check(bool mustBeSorted) const {
    bool isValid = starts[0] == 0 && starts[order] == entries && std::is_sorted(starts, starts + order + 1);
    for (int row = 0; isValid && row < order; ++row)
      for (int entry = starts[row]; entry < starts[row + 1]; ++entry)
        isValid &= columns[entry] >= 0 && columns[entry] < order &&
                   (!mustBeSorted || entry == starts[row] || columns[entry - 1] < columns[entry]);
    if (!isValid) throw std::invalid_argument("a sparse matrix has an index that is out of range or out of order");
  }

  /// The entry on each row's diagonal.
  [[nodiscard]] std::vector<int> diagonal() const {
    check(true);
    std::vector<int> found(order);
    for (int row = 0; row < order; ++row) {
      found[row] = int(std::lower_bound(columns + starts[row], columns + starts[row + 1], row) - columns);
      if (found[row] == starts[row + 1] || columns[found[row]] != row)
        throw std::invalid_argument("the factors have no entry on the diagonal in row " + std::to_string(row));
    }
    return found;
  }
};

inline std::vector<int> inverseOfPermutation(const int *permutation, int order) {
  std::vector<int> inverse(order, -1);
  for (int index = 0; index < order; ++index) {
    const int image = permutation[index];
    if (image < 0 || image >= order || inverse[image] >= 0)
      throw std::invalid_argument("the pivots are no permutation");
    inverse[image] = index;
  }
  return inverse;
}

template <class T>
void bundleFactors(const SparseMatrix<T> &lower, const SparseMatrix<T> &upper, const SparseMatrix<T> &bundle) {
  lower.check(false);
  upper.check(false);
  int count = bundle.starts[0] = 0;
  std::vector<std::pair<int, T>> entries;
  for (int row = 0; row < bundle.order; ++row) {
    entries.clear();
    for (const SparseMatrix<T> *factor : {&lower, &upper})
      for (int entry = factor->starts[row]; entry < factor->starts[row + 1]; ++entry)
        if (factor == &upper || factor->columns[entry] != row)
          entries.emplace_back(factor->columns[entry], factor->values[entry]);
    if (std::ssize(entries) > bundle.entries - count) throw std::invalid_argument("L does not store its unit diagonal");
    std::ranges::sort(entries, {}, &std::pair<int, T>::first);
    for (const auto &[column, value] : entries) {
      bundle.columns[count] = column;
      bundle.values[count++] = value;
    }
    bundle.starts[row + 1] = count;
  }
}

/// Each row of P A Q is spread out, and loses multiples of the rows of U above it. As in rocSOLVER, what falls outside
/// the pattern is dropped.
template <class T> void refactor(const SparseMatrix<T> &a, const SparseMatrix<T> &factors, const int *p, const int *q) {
  a.check(false);
  inverseOfPermutation(p, a.order);
  const std::vector<int> newColumn = inverseOfPermutation(q, a.order), diagonal = factors.diagonal();
  const int *columns = factors.columns;
  std::vector<T> spread(a.order);
  for (int row = 0; row < a.order; ++row) {
    const int first = factors.starts[row], end = factors.starts[row + 1];
    for (int entry = first; entry < end; ++entry) spread[columns[entry]] = 0;
    for (int entry = a.starts[p[row]]; entry < a.starts[p[row] + 1]; ++entry)
      spread[newColumn[a.columns[entry]]] += a.values[entry];
    for (int entry = first; entry < diagonal[row]; ++entry) {
      const int above = columns[entry];
      const T multiple = spread[above] /= factors.values[diagonal[above]];
      for (int other = diagonal[above] + 1; other < factors.starts[above + 1]; ++other)
        spread[columns[other]] -= multiple * factors.values[other];
    }
    for (int entry = first; entry < end; ++entry) factors.values[entry] = spread[columns[entry]];
  }
}

template <class T>
void substitute(const SparseMatrix<T> &factors, const int *p, const int *q, T *b, int64_t leading, int nrhs) {
  const int order = factors.order;
  for (const int *permutation : {p, q}) inverseOfPermutation(permutation, order);
  const std::vector<int> diagonal = factors.diagonal();
  std::vector<T> x(order);
  const auto productOver = [&](int first, int end) {
    T sum = 0;
    for (int entry = first; entry < end; ++entry) sum += factors.values[entry] * x[factors.columns[entry]];
    return sum;
  };
  for (int side = 0; side < nrhs; ++side) {
    T *column = b + side * leading;
    for (int row = 0; row < order; ++row) x[row] = column[p[row]] - productOver(factors.starts[row], diagonal[row]);
    for (int row = order - 1; row >= 0; --row)
      column[q[row]] = x[row] =
          (x[row] - productOver(diagonal[row] + 1, factors.starts[row + 1])) / factors.values[diagonal[row]];
  }
}

} // namespace hiptide::solver
