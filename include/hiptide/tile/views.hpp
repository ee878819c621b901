// Other names for a tile's elements. Making a view moves no data.
#pragma once

#include <hiptide/tile/basic_tile.hpp>

namespace hiptide::tiles {
namespace detail {

template <class S, class Layout, class A> HIPTIDE_DEVICE auto viewOf(A &&a, unsigned offset = 0) {
  constexpr bool isWritable = std::decay_t<A>::isWritable && !std::is_const_v<std::remove_reference_t<A>>;
  a.block().agreeOn(offset);
  return BasicTile<NumberOf<A>, S, std::conditional_t<isWritable, Layout, ReadOnly<Layout>>>(a.storage().from(offset));
}

/// A view whose axes are these of `a`.
template <class S, int... Axis, class A>
HIPTIDE_DEVICE auto viewOfAxes(A &&a, std::integer_sequence<int, Axis...>, unsigned offset = 0) {
  return viewOf<S, Strides<std::decay_t<A>::stride(Axis)...>>(std::forward<A>(a), offset);
}

template <class S, int... Axis>
constexpr auto denseStrides(std::integer_sequence<int, Axis...>) -> Strides<S::pitch(Axis)...>;

template <class From, class To> constexpr bool fitsIn() {
  for (int axis = 0; axis < From::rank; ++axis)
    if (From::extent(axis) > To::extent(axis)) return false;
  return From::rank == To::rank;
}

template <class From, class To> constexpr bool broadcastsTo() {
  for (int axis = 0; axis < From::rank; ++axis)
    if (From::extent(axis) != 1 && From::extent(axis) != To::extent(axis + To::rank - From::rank)) return false;
  return From::rank <= To::rank;
}

template <class A, int Added, int... Axis>
constexpr auto broadcastStrides(std::integer_sequence<int, Axis...>)
    -> Strides<(A::extent(Axis - Added) == 1 ? 0 : A::stride(Axis - Added))...>;

template <int Dropped, int... Axis>
constexpr auto axesWithout(std::integer_sequence<int, Axis...>)
    -> std::integer_sequence<int, (Axis < Dropped ? Axis : Axis + 1)...>;

} // namespace detail

/// A window of `a` that starts at `offset`.
template <int... Extents, class A, detail::IfTile<A> = 0>
HIPTIDE_DEVICE auto tile_view(A &&a, Index<detail::ShapeOf<A>::rank> offset = {}) {
  using S = Shape<Extents...>;
  static_assert(detail::fitsIn<S, detail::ShapeOf<A>>(),
                "shape mismatch: a view has the axes of its tile, and is no larger along any");
  return detail::viewOfAxes<S>(std::forward<A>(a), detail::Axes<S::rank>(), a.template checkedOffset<S>(offset));
}

/// Copies `source` into the window of `target` that starts at `offset`.
template <class A, class T, int... Extents, class Layout>
HIPTIDE_DEVICE void tile_assign(A &&target, const BasicTile<T, Shape<Extents...>, Layout> &source,
                                Index<detail::ShapeOf<A>::rank> offset = {}) {
  tile_view<Extents...>(target, offset) = source;
}

/// The axes in the order given, or with none given, a matrix's rows for its columns.
template <int... Order, class A, detail::IfTile<A> = 0> HIPTIDE_DEVICE auto tile_transpose(A &&a) {
  using S = detail::ShapeOf<A>;
  if constexpr (sizeof...(Order) == 0) {
    static_assert(S::rank == 2, "shape mismatch: name the new order of the axes, unless there are two");
    return tile_transpose<1, 0>(std::forward<A>(a));
  } else {
    static_assert(sizeof...(Order) == S::rank && ((1 << Order) | ...) == (1 << S::rank) - 1,
                  "shape mismatch: a transpose names each axis once");
    return detail::viewOfAxes<Shape<S::extent(Order)...>>(std::forward<A>(a), std::integer_sequence<int, Order...>());
  }
}

/// The same elements in row-major order. To reshape a view with gaps or in another order, copy it first.
template <int... Extents, class A, detail::IfTile<A> = 0> HIPTIDE_DEVICE auto tile_reshape(A &&a) {
  using S = Shape<Extents...>;
  static_assert(S::size == detail::ShapeOf<A>::size, "shape mismatch: a reshape keeps the number of elements");
  static_assert(std::decay_t<A>::isDense, "only a dense row-major tile can be reshaped; use tile_copy first");
  return detail::viewOf<S, decltype(detail::denseStrides<S>(detail::Axes<S::rank>()))>(std::forward<A>(a));
}

/// Drops an axis of extent 1.
template <int Axis, class A, detail::IfTile<A> = 0> HIPTIDE_DEVICE auto tile_squeeze(A &&a) {
  using S = detail::ShapeOf<A>;
  static_assert(S::rank > 1 && detail::Lines<S, Axis>::length == 1,
                "shape mismatch: only an axis of extent 1 can be dropped, and not the only axis");
  using Kept = decltype(detail::axesWithout<Axis>(detail::Axes<S::rank - 1>()));
  return detail::viewOfAxes<detail::WithoutAxis<S, Axis>>(std::forward<A>(a), Kept());
}

/// Repeats `a` by NumPy's rules: the last axes line up, and one of extent 1 or a missing one stretches.
template <int... Extents, class A, detail::IfTile<A> = 0> HIPTIDE_DEVICE auto tile_broadcast(A &&a) {
  using S = Shape<Extents...>;
  using From = detail::ShapeOf<A>;
  static_assert(detail::broadcastsTo<From, S>(),
                "shape mismatch: counting from the last axis, each extent must be 1 or the one to broadcast to");
  using Layout = decltype(detail::broadcastStrides<std::decay_t<A>, S::rank - From::rank>(detail::Axes<S::rank>()));
  return detail::viewOf<S, Layout>(std::forward<A>(a));
}

} // namespace hiptide::tiles
