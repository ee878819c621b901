// Eigen's products, for compare.py to time: c++ -O3 -march=native -fopenmp -DNDEBUG -shared -fPIC -I/usr/include/eigen3
#include <Eigen/Sparse>

namespace {

using Csr = Eigen::SparseMatrix<double, Eigen::RowMajor>;
using Dense = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

struct Matrix {
  long rows, columns, nnz;
  const int *offsets, *indices;
  const double *values;

  [[nodiscard]] Eigen::Map<const Csr> view() const { return {rows, columns, nnz, offsets, indices, values}; }
};

} // namespace

extern "C" void timesVector(const Matrix *a, const double *x, double *y) {
  Eigen::VectorXd::Map(y, a->rows).noalias() = a->view() * Eigen::VectorXd::Map(x, a->columns);
}

extern "C" void timesMatrix(const Matrix *a, long vectors, const double *x, double *y) {
  Dense::Map(y, a->rows, vectors).noalias() = a->view() * Dense::Map(x, a->columns, vectors);
}

extern "C" long timesSparse(const Matrix *a, const Matrix *b) { return Csr(a->view() * b->view()).nonZeros(); }
