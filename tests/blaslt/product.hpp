// One call of hipblasLtMatmul on random matrices, compared with a plain reference in double precision.
#pragma once

#include <hipblaslt/hipblaslt.h>

#include <functional>
#include <memory>
#include <vector>

/// Matrices in the device's memory, with gaps that must stay as they are.
class Matrices {
public:
  using Elements = std::function<double(int item, int row, int column)>;
  struct Shape {
    int rows, columns = 1, batch = 1;
    bool isByRows = false;
    int gap = 0;
  };

  Matrices(hipDataType type, Shape shape, const Elements &element);
  /// What was stored at first, after rounding.
  [[nodiscard]] double operator()(int item, int row, int column) const { return values[indexOf(item, row, column)]; }
  /// `scale` is the size of what was summed for an element.
  void expect(const char *name, const Elements &expected, double scale) const;

  [[nodiscard]] void *data() const { return memory.get(); }
  [[nodiscard]] hipblasLtMatrixLayout_t layout() const { return described.get(); }

  const hipDataType type;
  const Shape shape;
  const int64_t leading, stride;

private:
  [[nodiscard]] size_t indexOf(int item, int row, int column) const;

  std::vector<double> values;
  std::shared_ptr<void> memory;
  std::shared_ptr<hipblasLtMatrixLayoutOpaque_t> described;
};

struct Product {
  void check() const;

  hipDataType a = HIP_R_32F, b = a, d = a, c = d, bias = d;
  int m = 48, n = 32, k = 64, batch = 1, gap = 0;
  bool transA = false, transB = false;
  unsigned byRows = 0; ///< A bit for each of A, B, C and D.
  hipblasLtEpilogue_t epilogue = HIPBLASLT_EPILOGUE_DEFAULT;
  hipblasLtPointerMode_t pointerMode = HIPBLASLT_POINTER_MODE_HOST;
  double alpha = 1, beta = 0; ///< What a zero multiplies is NaN.
  bool isInPlace = false, scalesInputs = false, scalesByVectors = false, scalesC = false, scalesOutputs = false;
  bool isCaptured = false;
};

hipblasLtHandle_t sharedHandle();
