#include "matrix.hpp"

#include <cmath>
#include <stdexcept>

Matrix::Matrix(int rows, int columns, const std::function<Number(int, int)> &element) : Matrix(rows, columns) {
  for (int column = 0; column < columns; ++column)
    for (int row = 0; row < rows; ++row) (*this)(row, column) = element(row, column);
}

Matrix Matrix::adjoint() const {
  return {columns, rows, [&](int row, int column) { return std::conj((*this)(column, row)); }};
}

Matrix Matrix::transpose() const {
  return {columns, rows, [&](int row, int column) { return (*this)(column, row); }};
}

Matrix Matrix::corner(int height, int width) const {
  return {height, width,
          [&](int row, int column) { return row < rows && column < columns ? (*this)(row, column) : 0; }};
}

Matrix Matrix::band(int below, int above) const {
  return {rows, columns, [&](int row, int column) {
            return row - column <= below && column - row <= above ? (*this)(row, column) : 0;
          }};
}

Matrix Matrix::diagonal() const {
  return {rows, rows, [&](int row, int column) { return row == column ? (*this)(row) : 0; }};
}

double Matrix::norm() const {
  double sum = 0;
  for (const Number element : elements) sum += std::norm(element);
  return std::sqrt(sum);
}

Matrix identity(int order) {
  return {order, order, [](int row, int column) { return row == column ? 1 : 0; }};
}

Matrix operator+(const Matrix &first, const Matrix &second) {
  if (first.rows != second.rows || first.columns != second.columns) throw std::logic_error("the shapes differ");
  return {first.rows, first.columns, [&](int row, int column) { return first(row, column) + second(row, column); }};
}

Matrix operator-(const Matrix &first, const Matrix &second) {
  return first + Matrix(second.rows, second.columns, [&](int row, int column) { return -second(row, column); });
}

Matrix operator*(const Matrix &first, const Matrix &second) {
  if (first.columns != second.rows) throw std::logic_error("the shapes differ");
  Matrix product(first.rows, second.columns);
  for (int column = 0; column < product.columns; ++column)
    for (int inner = 0; inner < first.columns; ++inner)
      for (int row = 0; row < product.rows; ++row) product(row, column) += first(row, inner) * second(inner, column);
  return product;
}
