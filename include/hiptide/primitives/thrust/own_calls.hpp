// Puts the arguments of Thrust's selections in the terms of Hiptide's own algorithm.
#pragma once

#include <hiptide/primitives/algorithms.hpp>

namespace hiptide {
namespace primitives {

template <class Stencil, class Predicate> struct StencilTest {
  template <class Item> __device__ bool operator()(Index index, Item & /*item*/) {
    ValueOf<Stencil> mark = stencil[index];
    return bool(predicate(mark));
  }
  Stencil stencil;
  Predicate predicate;
};

template <class NoStencil, class Stencil, class Predicate> auto thrustTest(Stencil stencil, Predicate predicate) {
  if constexpr (std::is_same<Stencil, NoStencil>::value)
    return ItemTest<Predicate>{predicate};
  else
    return StencilTest<Stencil, Predicate>{stencil, predicate};
}

/// Rejects that have no output of their own fill the one output from its end.
template <class NoOutput, class Output, class Rejects> auto thrustRejects(Output output, Rejects rejects, Index count) {
  if constexpr (std::is_same<Rejects, NoOutput>::value)
    return backwardsFrom(output + count);
  else
    return rejects;
}

/// Thrust gives null pointers of the keys' type for the values of an operation on keys alone.
template <class HasValues, class Keys, class Values> auto thrustRecords(Keys keys, Values values) {
  if constexpr (HasValues::value)
    return records(keys, values);
  else
    return records(keys, static_cast<None *>(nullptr));
}

} // namespace primitives
} // namespace hiptide
