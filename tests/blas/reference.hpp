// Plain matrices in extended precision, in which the tests state what each routine must give.
#pragma once

#include <complex>
#include <vector>

namespace blas_test {

using Real = long double;
using Complex = std::complex<Real>;

class Matrix {
public:
  Matrix(int rows, int columns) : rows(rows), columns(columns), elements(size_t(rows) * columns) {}
  Matrix(int rows, int columns, auto elementAt) : Matrix(rows, columns) {
    for (int column = 0; column < columns; ++column)
      for (int row = 0; row < rows; ++row) (*this)(row, column) = elementAt(row, column);
  }
  static Matrix identity(int order) {
    return {order, order, [](int row, int column) { return Complex(row == column); }};
  }

  Complex &operator()(int row, int column = 0) { return elements[row + size_t(column) * rows]; }
  Complex operator()(int row, int column = 0) const { return elements[row + size_t(column) * rows]; }

  [[nodiscard]] Matrix transposed(bool conjugates = false) const;
  /// Of a triangular matrix.
  [[nodiscard]] Matrix solve(Matrix right, bool isUpper) const;

  int rows, columns;

private:
  std::vector<Complex> elements;
};

Matrix operator+(const Matrix &lhs, const Matrix &rhs);
Matrix operator*(const Matrix &lhs, const Matrix &rhs);
/// As in BLAS, a zero factor hides even a NaN.
Matrix operator*(Complex factor, const Matrix &matrix);

} // namespace blas_test
