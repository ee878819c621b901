// The matrices, vectors and scalars of a call, as plain data that both the host and a kernel can read.
#pragma once

#include <rocblas/internal/rocblas-complex-types.h>

#include <cstdint>
#include <type_traits>

namespace hiptide::sparse {

/// The letters are those of the routines' names.
enum class Type : char { Float = 'S', Double = 'D', FloatComplex = 'C', DoubleComplex = 'Z' };

inline bool isComplex(Type type) { return type == Type::FloatComplex || type == Type::DoubleComplex; }
inline int sizeOf(Type type) {
  if (type == Type::Float) return 4;
  return type == Type::DoubleComplex ? 16 : 8;
}

/// Calls `function.operator()<T>()` with the C++ type.
template <class Function> void withType(Type type, Function function) {
  switch (type) {
  case Type::Float: return function.template operator()<float>();
  case Type::Double: return function.template operator()<double>();
  case Type::FloatComplex: return function.template operator()<rocblas_float_complex>();
  case Type::DoubleComplex: return function.template operator()<rocblas_double_complex>();
  }
}

template <class T> inline constexpr bool hasTwoParts = !std::is_arithmetic_v<T>;

template <class T> HIPTIDE_HOST_DEVICE T conjugateIf(bool conjugates, T value) {
  if constexpr (hasTwoParts<T>)
    if (conjugates) value.y = -value.y;
  return value;
}

/// `product + beta * old`, where a zero beta hides whatever `old` holds.
template <class T> HIPTIDE_HOST_DEVICE T plusScaled(T product, T beta, const T &old) {
  return beta == T(0) ? product : product + beta * old;
}

/// `lines` runs of `count` elements, which start `pitch` elements apart.
struct Array {
  void *data = nullptr;
  int64_t count = 0;
  int64_t lines = 1;
  int64_t pitch = 0;
  int elementBytes = 4;
  bool isWritten = false;
  bool isOpen = false;   ///< Only the run can know what it touches. Until then, `count` is what there is room for.
  bool isOnHost = false; ///< A result, in the host's pointer mode.

  template <class T> [[nodiscard]] HIPTIDE_HOST_DEVICE T *as() const { return static_cast<T *>(data); }

  // For indices of either width.
  HIPTIDE_HOST_DEVICE int64_t operator[](int64_t at) const {
    return elementBytes == 4 ? as<int32_t>()[at] : as<int64_t>()[at];
  }
  HIPTIDE_HOST_DEVICE void set(int64_t at, int64_t index) const {
    if (elementBytes == 4)
      as<int32_t>()[at] = int32_t(index);
    else
      as<int64_t>()[at] = index;
  }
};

struct Scalar {
  rocblas_double_complex value = 1;
  Array onDevice{}; ///< If this has data, it holds the value.

  template <class T> [[nodiscard]] HIPTIDE_HOST_DEVICE T get() const {
    if (onDevice.data != nullptr) return *onDevice.as<T>();
    if constexpr (hasTwoParts<T>)
      return T(value);
    else
      return T(value.x);
  }
  [[nodiscard]] bool isKnownToBe(double number) const { return onDevice.data == nullptr && value == number; }
};

/// A vector has one column. A transposed matrix has its steps swapped.
struct Dense {
  Array values{};
  int64_t rows = 0, columns = 0;
  int64_t rowStep = 1, columnStep = 0;
  bool conjugates = false;

  template <class T> [[nodiscard]] HIPTIDE_HOST_DEVICE T &at(int64_t row, int64_t column) const {
    return values.as<T>()[row * rowStep + column * columnStep];
  }
  template <class T> [[nodiscard]] HIPTIDE_HOST_DEVICE T get(int64_t row, int64_t column) const {
    return conjugateIf(conjugates, at<T>(row, column));
  }
  [[nodiscard]] Dense transposed() const { return {values, columns, rows, columnStep, rowStep, conjugates}; }
};

/// CSR, BSR or COO. CSC is the transposed CSR, and a sparse vector is one row that has no `offsets`.
struct Sparse {
  Array offsets{}; ///< Where each row starts; for COO, each entry's row.
  Array indices{}; ///< Each entry's column.
  Array values{};
  int64_t rows = 0, columns = 0, nnz = 0; ///< As it is stored, and in blocks.
  int base = 0;
  int blockSize = 1;
  int indexStep = 1; ///< 2 where COO's rows and columns take turns in one array.
  bool isCoo = false;
  bool hasColumnMajorBlocks = false;
  bool isSorted = true;

  // How the routine is to see it.
  bool isTransposed = false;
  bool conjugates = false;
  bool isSymmetric = false; ///< An entry off the diagonal also stands for its mirror image.
  bool isUpper = false;     ///< Which stored triangle a solve uses.
  bool hasUnitDiagonal = false;

  [[nodiscard]] int64_t seenRows() const { return (isTransposed ? columns : rows) * blockSize; }
  [[nodiscard]] int64_t seenColumns() const { return (isTransposed ? rows : columns) * blockSize; }
  [[nodiscard]] bool isNarrowCsr() const {
    return !isCoo && blockSize == 1 && offsets.elementBytes == 4 && indices.elementBytes == 4;
  }

  /// An item is a row of numbers, or one entry of COO.
  [[nodiscard]] HIPTIDE_HOST_DEVICE int64_t items() const { return isCoo ? nnz : rows * blockSize; }

  /// Calls `visit(row, column, position in values)` for each number of the item. Gives false at a bad offset or index.
  template <class Visit> [[nodiscard]] HIPTIDE_HOST_DEVICE bool visitItem(int64_t item, Visit visit) const {
    if (isCoo) {
      const uint64_t row = uint64_t(offsets[item * indexStep]) - base;
      const uint64_t column = uint64_t(indices[item * indexStep]) - base;
      if (row >= uint64_t(rows) || column >= uint64_t(columns)) return false;
      visit(int64_t(row), int64_t(column), item);
      return true;
    }
    const int64_t blockRow = blockSize == 1 ? item : item / blockSize;
    const int64_t inBlock = (item - blockRow * blockSize) * (hasColumnMajorBlocks ? 1 : blockSize);
    const int64_t step = hasColumnMajorBlocks ? blockSize : 1;
    const uint64_t begin = uint64_t(offsets[blockRow]) - base, end = uint64_t(offsets[blockRow + 1]) - base;
    if (begin > end || end > uint64_t(nnz)) return false;
    for (int64_t block = begin; block < int64_t(end); ++block) {
      const uint64_t column = uint64_t(indices[block]) - base;
      if (column >= uint64_t(columns)) return false;
      for (int part = 0; part < blockSize; ++part)
        visit(item, int64_t(column) * blockSize + part, block * blockSize * blockSize + inBlock + part * step);
    }
    return true;
  }
};

enum class Operation {
  // Steps, whose items are independent. See steps.hpp.
  Scale,         ///< y = beta y
  AddProducts,   ///< y += alpha a x
  Gather,        ///< a = y at a's indices
  GatherAndZero, ///< The same, and then those of y are zero
  Scatter,       ///< y = a
  AddScattered,  ///< y += alpha a
  Rotate,        ///< a and y, by the cosine alpha and the sine beta
  Identity,      ///< list = 0, 1, 2...
  ExpandOffsets, ///< list = the row of each entry of a
  CompressRows,  ///< list = where each row of the COO matrix a starts
  ToDense,       ///< y = a, where a has entries
  Sample,        ///< c = alpha x y + beta c, where c has entries
  FindGaps,      ///< result = the first row of a that has no diagonal entry, if that is less
  FindZeros,     ///< Likewise, or whose diagonal entry is zero
  FindFlaws,     ///< result = the gravest `Flaw` of a, if that is less

  Product,        ///< y = alpha a x + beta y
  Dot,            ///< result = a y
  Solve,          ///< a y = alpha x; result = the first zero pivot
  FactorLu,       ///< a in place; result likewise. A pivot of at most alpha becomes beta, if `boosts`
  FactorCholesky, ///< a in place; result likewise
  Combine,        ///< Those arrays of c = alpha a b + beta d that are written; result = its entries
  Transpose,      ///< c = a transposed
  Sort,           ///< a in place, and list along with it
  Select,         ///< c = the numbers of a or x above alpha, if `selects`; list = those of each row; result = all
  ToBlocks        ///< Those arrays of the BSR matrix c = a that are written; result = its blocks
};

struct Operands {
  Operation operation{};
  Type type = Type::Float;
  Sparse a{}, b{}, c{}, d{};
  Dense x{}, y{};
  Scalar alpha{}, beta{};
  Array list{}, result{};
  bool boosts = false;
  bool selects = false;
  bool lacksB = false; ///< `Combine` then adds alpha a and beta d.
};

inline constexpr int32_t noPivot = INT32_MAX;

} // namespace hiptide::sparse
