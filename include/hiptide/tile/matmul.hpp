// Matrix products. Sums are in float if the operands have 16 bits.
#pragma once

#include <hiptide/tile/map.hpp>
#include <hiptide/tile/product.hpp>
#include <hiptide/tile/views.hpp>

namespace hiptide::tiles {
namespace detail {

template <class A> HIPTIDE_DEVICE auto matrixOf(const A &a) {
  return Matrix<NumberOf<A>, A::stride(0), A::stride(1)>{a.storage().data};
}

template <class T, class S, class Layout> HIPTIDE_DEVICE auto matrixOf(const Adjoint<T, S, Layout> &gradient) {
  return Matrix<Slope<T>, strideOf<S, Layout>(0), strideOf<S, Layout>(1)>{gradient.data()};
}

/// For C = alpha A B + beta C and the gradient G of the new C, A gets alpha G Bᵀ, and B gets alpha Aᵀ G.
template <class A, class B, class C> struct ProductEntry {
  using W = decltype(typename A::Number() * typename C::Number());
  static constexpr unsigned m = A::Shape::extent(0), k = A::Shape::extent(1), n = B::Shape::extent(1);

  Kept<typename A::Number, m * k> numbersOfA;
  Kept<typename A::Number, n * k> numbersOfTransposedB;
  W alpha;
  W beta; ///< It is 0 if the old C was not active.
  A a;
  B b;
  C c;

  HIPTIDE_DEVICE void undo(bool) const {
    using Number = const typename A::Number;
    const auto g = matrixOf(c);
    if (b.isActive()) numbersOfA.prefetch();
    if (a.isActive()) numbersOfTransposedB.prefetch();
    if (a.isActive()) passProduct<m, k, n>(a, g, Matrix<Number, k, 1>{numbersOfTransposedB.at});
    __syncthreads();
    if (b.isActive()) passProduct<k, n, m>(b, Matrix<Number, 1, k>{numbersOfA.at}, g);
    const W factor = beta;
    if (factor == 1) return;
    __syncthreads();
    const C old = c;
    Team::deal<m * n>([&](unsigned at) { old[at] = times<W>(old[at], factor); });
  }

private:
  template <unsigned M, unsigned N, unsigned K, class Target, class Left, class Right>
  HIPTIDE_DEVICE void passProduct(Target target, Left left, Right right) const {
    const W factor = alpha;
    const auto receive = [&](auto &gradient, W sum) __attribute__((always_inline)) {
      if constexpr (Target::repeats)
        addAtomically<typename Target::Number>(&gradient, times(sum, factor));
      else
        gradient += times(sum, factor);
    };
    multiplyInRegisters<W, M, N, K>(left, right, [&](unsigned top, unsigned first, auto forEachSum) {
      const auto patch = matrixOf(target).from(top, first);
      bool hasNan = false;
      forEachSum([&](W &sum, unsigned, unsigned) { hasNan |= sum != sum; });
      // It may be that of an infinity which no output depends on.
      if (__builtin_expect(hasNan, 0)) {
        forEachSum([&](W &sum, unsigned, unsigned) { sum = 0; });
#pragma nounroll
        for (unsigned term = 0; term < K; ++term)
          forEachSum(
              [&](W &sum, unsigned i, unsigned j) { sum += times<W>(left(top + i, term), right(term, first + j)); });
      }
      forEachSum([&](W &sum, unsigned i, unsigned j) { receive(patch(i, j), sum); });
    });
  }
};

template <class A, class B, class C> struct Product {
  static_assert(A::rank == 2 && B::rank == 2 && C::rank == 2, "shape mismatch: tile_matmul takes tiles with two axes");
  static constexpr unsigned m = A::extent(0), k = A::extent(1), n = B::extent(1);
  static_assert(A::extent(1) == B::extent(0), "shape mismatch: a has as many columns as b has rows");
  static_assert(std::is_same_v<ShapeOf<C>, Shape<m, n>>, "shape mismatch: the product has a's rows and b's columns");
  static_assert(std::is_same_v<NumberOf<A>, NumberOf<B>>, "type mismatch: convert one tile with tile_astype");
  static_assert(isReal<NumberOf<A>> == isReal<NumberOf<C>>, "type mismatch: convert one tile with tile_astype");
  static_assert(C::isWritable && !std::is_const_v<C>, "a const or broadcast tile cannot be written");
  using Sum = decltype(Wide<NumberOf<A>>() * Wide<NumberOf<C>>());
  static constexpr bool fitsInstructions =
      isNarrow<NumberOf<A>> && std::is_same_v<Sum, float> && (m | n | k) % instructionSide == 0;

  const A &a;
  const B &b;
  C &c;
  Sum alpha, beta;

  HIPTIDE_DEVICE void run() const {
    Block &block = c.block();
    agreeOnOperation<Product>(block, a, b, c, alpha, beta);
    block.sync();
    multiply();
    block.sync();
    if constexpr (isReal<Sum>)
      if (block.isTracked()) log();
  }

private:
  HIPTIDE_DEVICE void multiply() const {
    const auto finish = [&](unsigned top, unsigned left, auto forEachSum) {
      const auto patch = matrixOf(c).from(top, left);
      forEachSum([&](Sum &sum, unsigned i, unsigned j) {
        sum = alpha * sum + (beta != 0 ? beta * plain<Sum>(patch(i, j)) : Sum());
      });
      forEachSum([&](Sum &sum, unsigned i, unsigned j) { patch(i, j) = plain<NumberOf<C>>(sum); });
    };
    if constexpr (fitsInstructions)
      if (Team::size() % warpSize == 0) return multiplyWithInstructions<m, n, k>(matrixOf(a), matrixOf(b), finish);
    multiplyInRegisters<Sum, m, n, k>(matrixOf(a), matrixOf(b), finish);
  }

  HIPTIDE_DEVICE void log() const {
    using Entry = ProductEntry<typename A::Gradient, typename B::Gradient, typename C::Gradient>;
    if constexpr (!C::isOwner) c.storage().prepareForPart();
    const bool keepsOld = c.isActive() && (beta != 0 || !C::isOwner);
    c.storage().setActive(a.isActive() || b.isActive() || keepsOld);
    const Step<Entry> step(c.block(), c.isActive());
    if (step && b.isActive()) step->numbersOfA.fill([&](unsigned at) { return a.number(at); });
    if (step && a.isActive()) step->numbersOfTransposedB.fill([&](unsigned at) { return b.number(at % k, at / k); });
    step.commit([&](Entry &entry) {
      entry.alpha = alpha;
      entry.beta = keepsOld ? beta : 0;
      entry.a = a.gradient();
      entry.b = b.gradient();
      entry.c = c.gradient();
    });
  }
};

} // namespace detail

/// `c = alpha * a * b + beta * c`. With `beta` 0, the old `c` is not read.
template <class A, class B, class C, detail::IfTile<C> = 0>
HIPTIDE_DEVICE void tile_matmul(const A &a, const B &b, C &&c, detail::Wide<detail::NumberOf<C>> alpha = 1,
                                detail::Wide<detail::NumberOf<C>> beta = 1) {
  using Target = std::remove_reference_t<C>;
  if (c.overlaps(a) || c.overlaps(b)) {
    auto result = tile_copy(c);
    detail::Product<A, B, decltype(result)>{a, b, result, alpha, beta}.run();
    c = result;
  } else {
    detail::Product<A, B, Target>{a, b, c, alpha, beta}.run();
  }
}

template <class A, class B, detail::IfTile<A> = 0> HIPTIDE_DEVICE auto tile_matmul(const A &a, const B &b) {
  Tile<detail::NumberOf<A>, A::extent(0), B::extent(1)> c(a.block(), detail::Unwritten());
  detail::Product<A, B, decltype(c)>{a, b, c, 1, 0}.run();
  return c;
}

/// A square matrix with a vector added to its diagonal.
template <class A, class D, detail::IfTile<A> = 0> HIPTIDE_DEVICE auto tile_diag_add(const A &a, const D &diagonal) {
  constexpr unsigned n = D::size;
  static_assert(D::rank == 1 && std::is_same_v<detail::ShapeOf<A>, Shape<n, n>>,
                "shape mismatch: tile_diag_add takes an n by n tile and one of n");
  using T = detail::NumberOf<A>;
  const auto repeated = tile_broadcast<n, n>(diagonal);
  detail::agreeOnOperation(a.block(), a, diagonal);
  Tile<T, n, n> sums(a.block(), detail::Unwritten());
  const auto make = [&](unsigned at, const auto &x, const auto &y, auto) {
    const Value<T> element = detail::operandAt(a, at, x);
    return at / n == at % n ? Value<T>(element + detail::operandAt(repeated, at, y)) : element;
  };
  detail::assignEach<detail::Rule<0, 1>>(sums, make, detail::ifRealTile(a), detail::ifRealTile(repeated));
  return sums;
}

} // namespace hiptide::tiles
