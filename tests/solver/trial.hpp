// Calls a routine by its name, in a type and a form that are chosen at run time, so that one test serves them all.
#pragma once

#include "matrix.hpp"

#include <gtest/gtest.h>
#include <rocsolver/rocsolver.h>

#include <memory>
#include <random>

enum class Form : uint8_t { Plain, Batched, Strided };

/// A batch of matrices or vectors in the device's memory, with gaps that must stay as they are.
class Array {
public:
  enum Kind : uint8_t {
    Listed,  ///< A matrix, which the batched form takes as a list of pointers.
    Strided, ///< A matrix that has a stride in both batched forms.
    Vector,  ///< Likewise, with no leading dimension.
    Packed   ///< Only an address, and no gaps.
  };

  /// `letter` is that of BLAS, or else i or l for integers of 32 or 64 bits.
  Array(Kind kind, char letter, const std::vector<Matrix> &items);
  /// Reads an item back, and checks all gaps.
  Matrix operator[](int item) const;
  [[nodiscard]] int integer(int item) const { return int((*this)[item](0).real()); }
  void appendTo(std::vector<intptr_t> &words, Form form) const;
  [[nodiscard]] void *data() const { return memory.get(); }

private:
  Kind kind;
  char letter;
  int rows, columns, leading, stride, batch;
  std::shared_ptr<void> memory, pointers;
};

/// A floating-point argument.
struct Real {
  double value;
};

class Trial {
public:
  /// Runs `test` in each type and form at small sizes, and once in each form at a size that a GPU does item by item.
  static void forEach(const std::vector<Form> &forms, const std::function<void(Trial &)> &test);
  static void forEach(const std::function<void(Trial &)> &test) {
    forEach({Form::Plain, Form::Batched, Form::Strided}, test);
  }

  Trial(char letter, Form form, int n, int batch, rocblas_handle handle)
      : letter(letter), form(form), n(n), batch(batch), handle(handle) {}

  using Items = std::vector<Matrix>;
  Items random(int rows, int columns);
  /// Hermitian and well conditioned.
  Items positive();
  /// The other triangle holds numbers that do not belong.
  static Items storedIn(rocblas_fill uplo, Items items);

  [[nodiscard]] Array matrices(const Items &items, Array::Kind kind = Array::Listed) const {
    return {kind, letter, items};
  }
  [[nodiscard]] Array numbers(int length) const { return blank(Array::Vector, letter, length); }
  [[nodiscard]] Array reals(int length, Array::Kind kind = Array::Vector) const {
    return blank(kind, isDouble() ? 'd' : 's', length);
  }
  [[nodiscard]] Array integers(int length, char width = 'i') const { return blank(Array::Vector, width, length); }
  [[nodiscard]] Array infos(char width = 'i') const { return blank(Array::Packed, width, 1); }

  /// Calls a routine of rocSOLVER, such as "getrf", "getrf_64" or "orgqr/ungqr", and expects success.
  template <class... Arguments> void operator()(const std::string &routine, const Arguments &...arguments) {
    callAs(rocsolverName(routine), form, arguments...);
  }
  /// Likewise for any library. A ? in the name stands for the type's capital, and a choice is written (real|complex).
  template <class... Arguments> void callAs(const std::string &name, Form as, const Arguments &...arguments) {
    Call call{.form = as, .words = {reinterpret_cast<intptr_t>(handle)}};
    (call.add(arguments), ...);
    make(name, call);
  }

  /// Within rounding errors, for an expected value whose norm is about `scale`, or its own.
  [[nodiscard]] testing::AssertionResult near(const Matrix &actual, const Matrix &expected, double scale = 0) const;
  [[nodiscard]] testing::AssertionResult isOrthonormal(const Matrix &columns) const {
    return near(columns.adjoint() * columns, identity(columns.columns));
  }

  [[nodiscard]] bool isDouble() const { return letter == 'd' || letter == 'z'; }
  [[nodiscard]] bool isComplex() const { return letter == 'c' || letter == 'z'; }
  [[nodiscard]] rocblas_operation adjoint() const {
    return isComplex() ? rocblas_operation_conjugate_transpose : rocblas_operation_transpose;
  }

  char letter;
  Form form;
  int n, batch;
  rocblas_handle handle;
  std::mt19937 generator{1};

private:
  struct Call {
    void add(const Array &array) { array.appendTo(words, form); }
    void add(intptr_t integer) { words.push_back(integer); }
    template <class T> void add(const T *pointer) { add(reinterpret_cast<intptr_t>(pointer)); }
    void add(Real real) { reals.push_back(real.value); }

    Form form;
    std::vector<intptr_t> words;
    std::vector<double> reals{};
  };

  [[nodiscard]] Array blank(Array::Kind kind, char type, int length) const;
  [[nodiscard]] std::string rocsolverName(std::string routine) const;
  void make(std::string name, Call call) const;
};

inline constexpr rocblas_fill fills[] = {rocblas_fill_upper, rocblas_fill_lower};
inline Matrix applied(rocblas_operation trans, const Matrix &matrix) {
  if (trans == rocblas_operation_none) return matrix;
  return trans == rocblas_operation_transpose ? matrix.transpose() : matrix.adjoint();
}
