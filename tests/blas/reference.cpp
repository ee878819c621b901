#include "blas/reference.hpp"

namespace blas_test {

Matrix Matrix::transposed(bool conjugates) const {
  return {columns, rows,
          [&](int row, int column) { return conjugates ? conj((*this)(column, row)) : (*this)(column, row); }};
}

Matrix Matrix::solve(Matrix right) const {
  Matrix left = *this;
  for (int pivot = 0; pivot < rows; ++pivot)
    for (int row = 0; row < rows; ++row) {
      const Complex factor = left(row, pivot) / left(pivot, pivot);
      if (row == pivot || factor == Complex(0)) continue;
      for (int column = pivot; column < columns; ++column)
        if (left(pivot, column) != Complex(0)) left(row, column) -= factor * left(pivot, column);
      for (int column = 0; column < right.columns; ++column) right(row, column) -= factor * right(pivot, column);
    }
  return {rows, right.columns, [&](int row, int column) { return right(row, column) / left(row, row); }};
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
