// One product, with each array in the orientation of the mathematics:
//
//   X = alpha scaleA scaleB A B + beta scaleC C + bias,   aux = scaleAux X,   D = scaleD activation(X)
//
// or, for GELU's gradient, D = scaleD X gelu'(aux). The factors multiply element by element.
#pragma once

#include "libraries/blaslt/view.hpp"
#include "libraries/native/call.hpp"

#include <array>

namespace hiptide::blaslt {

struct Layout;
struct Operation;

enum class Activation : uint8_t { None, Relu, Gelu, Swish, GradientOfGelu };
/// What the bias is to become the sums of: A's rows, B's columns, or D's rows.
enum class Gradient : uint8_t { None, OfA, OfB, OfD };

/// What turns the bare product into D.
struct Epilogue {
  int64_t m = 0, n = 0, batch = 1;
  double alpha = 1, beta = 1; ///< 1 if they are in the device's memory.
  View alphas{}, betas{};
  View scaleA{}, scaleB{}, scaleC{}, scaleD{}, scaleAux{};
  View c{}, d{}, bias{}, aux{};
  View amax{}; ///< The greatest magnitude in D, before its scale.
  Activation activation = Activation::None;

  [[nodiscard]] bool hasScales() const;
};

struct Problem : Epilogue {
  int64_t k = 0;
  View a, b;
  hipDataType sumType = HIP_R_32F; ///< Of the bare product.
  Gradient gradient = Gradient::None;
  View sums; ///< The bias's gradient, as one column.
};

/// The program's arguments, in the order A, B, C, D.
struct Arrays {
  const void *alpha, *beta;
  std::array<const void *, 4> data;
};

/// Checks the descriptors, and gives a problem with no arrays.
Problem describeProduct(const Operation &operation, const std::array<Layout, 4> &layouts);
/// Likewise for a transform, which has no B. Its A stands for the bare product, and its other input for C.
Problem describeTransform(const Operation &operation, const Layout &a, const Layout &c, const Layout &d);

/// Checks the pointers, and leaves out the arrays that a zero on the host multiplies.
void addArraysOfProduct(Problem &problem, const Operation &operation, const Arrays &arrays);
/// Likewise, but an input may be null, and then its factor too.
void addArraysOfTransform(Problem &problem, const Operation &operation, const Arrays &arrays);

/// The same problem as D' = B' A'.
Problem transposed(const Problem &problem);

std::vector<native::Access> accessesOf(const Problem &problem);

} // namespace hiptide::blaslt
