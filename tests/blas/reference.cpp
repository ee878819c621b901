#include "blas/reference.hpp"

namespace blas_test {

Matrix Matrix::transposed(bool conjugates) const {
  return {columns, rows,
          [&](int row, int column) { return conjugates ? conj((*this)(column, row)) : (*this)(column, row); }};
}

Matrix Matrix::solve(Matrix right, bool isUpper) const {
  for (int column = 0; column < right.columns; ++column)
    for (int step = 0; step < rows; ++step) {
      const int pivot = isUpper ? rows - 1 - step : step;
      const Complex known = right(pivot, column) /= (*this)(pivot, pivot);
      for (int row = isUpper ? 0 : pivot + 1; row < (isUpper ? pivot : rows) && known != Complex(0); ++row)
        right(row, column) -= (*this)(row, pivot) * known;
    }
  return right;
}

Matrix operator+(const Matrix &lhs, const Matrix &rhs) {
  return {lhs.rows, lhs.columns, [&](int row, int column) { return lhs(row, column) + rhs(row, column); }};
}

Matrix operator*(Complex factor, const Matrix &matrix) {
  return {matrix.rows, matrix.columns,
          [&](int row, int column) { return factor != Complex(0) ? factor * matrix(row, column) : 0; }};
}

Matrix operator*(const Matrix &lhs, const Matrix &rhs) {
  const Matrix across = lhs.transposed();
  return {lhs.rows, rhs.columns, [&](int row, int column) {
            Complex sum = 0;
            for (int inner = 0; inner < lhs.columns; ++inner) sum += across(inner, row) * rhs(inner, column);
            return sum;
          }};
}

} // namespace blas_test
