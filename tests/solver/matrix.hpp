// Dense matrices on the host, in double precision. Results are judged by the equations that define them.
#pragma once

#include <algorithm>
#include <complex>
#include <functional>
#include <vector>

using Number = std::complex<double>;

struct Matrix {
  Matrix(int rows, int columns) : rows(rows), columns(columns), elements(size_t(rows) * columns) {}
  Matrix(int rows, int columns, const std::function<Number(int row, int column)> &element);

  Number &operator()(int row, int column = 0) { return elements[row + size_t(column) * rows]; }
  Number operator()(int row, int column = 0) const { return elements[row + size_t(column) * rows]; }

  [[nodiscard]] Matrix adjoint() const;
  [[nodiscard]] Matrix transpose() const;
  /// The upper left part, with zeros where it is larger.
  [[nodiscard]] Matrix corner(int height, int width) const;
  /// Keeps the diagonals from `below` under the main one to `above` over it.
  [[nodiscard]] Matrix band(int below, int above) const;
  [[nodiscard]] Matrix triangle(bool isUpper) const { return isUpper ? band(0, columns) : band(rows, 0); }
  /// What `triangle` leaves out.
  [[nodiscard]] Matrix otherTriangle(bool isUpper) const { return isUpper ? band(rows, -1) : band(-1, columns); }
  /// Of a column, a square matrix with it on the diagonal.
  [[nodiscard]] Matrix diagonal() const;
  [[nodiscard]] double norm() const;

  int rows, columns;
  std::vector<Number> elements;
};

Matrix identity(int order);
Matrix operator+(const Matrix &first, const Matrix &second);
Matrix operator-(const Matrix &first, const Matrix &second);
Matrix operator*(const Matrix &first, const Matrix &second);
