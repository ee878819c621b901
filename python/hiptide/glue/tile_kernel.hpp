// What _tiles.py calls. It follows the user's source, and the macro KERNEL names the function or lambda there.
#pragma once

#include "parameters.hpp"

#include <hiptide/tile.hpp>

#include <cstring>

// Outside our namespaces, whose names might hide the user's.
struct HiptidePythonCall {
  template <class... Arguments>
  __device__ __forceinline__ void operator()(hiptide::tiles::Block &block, Arguments... arguments) const {
    KERNEL(block, arguments...);
  }
};
using HiptidePythonKernel = std::decay_t<decltype(KERNEL)>;

namespace hiptide::python {

template <class T, int Rank> inline constexpr Parameter parameterOf<tiles::Array<T, Rank>> = arrayOf<T>(Rank);

struct Argument {
  void *data;
  void *gradient;
  int shape[4];
};

template <class T> struct Unpacked {
  static_assert(!std::is_pointer_v<T>, "a tile kernel takes an Array in the place of a pointer");

  static T from(const Argument &argument) {
    T value;
    std::memcpy(&value, argument.data, sizeof value);
    return value;
  }
};

template <class T, int Rank> struct Unpacked<tiles::Array<T, Rank>> {
  using Element = std::remove_const_t<T>;
  using Tensor = tiles::Tensor<Element, Rank>;

  static Tensor from(const Argument &argument) {
    tiles::Index<Rank> shape;
    std::copy_n(argument.shape, Rank, shape.at);
    return Tensor::borrow(shape, static_cast<Element *>(argument.data),
                          static_cast<typename Tensor::Gradient *>(argument.gradient));
  }
};

template <class... Parameters> struct TileCall {
  static constexpr auto signature = Function<void (*)(Parameters...)>::signature;

  static void run(const tiles::Grid &grid, [[maybe_unused]] const Argument *next, bool findsGradients) {
    const auto runWith = [&](const auto &...arguments) {
      if (!findsGradients) return tiles::launch(grid, HiptidePythonCall(), arguments...);
      tiles::Tape tape;
      tape.launch(grid, HiptidePythonCall(), arguments...);
      tape.backward();
    };
    std::apply(runWith,
               std::tuple<decltype(Unpacked<Parameters>::from(*next))...>{Unpacked<Parameters>::from(*next++)...});
  }
};

template <class Lambda> struct TileCallOf : TileCallOf<decltype(&Lambda::operator())> {};
template <class Lambda, class... Parameters>
struct TileCallOf<void (Lambda::*)(tiles::Block &, Parameters...) const> : TileCall<std::decay_t<Parameters>...> {};
template <class... Parameters>
struct TileCallOf<void (*)(tiles::Block &, Parameters...)> : TileCall<std::decay_t<Parameters>...> {};

extern "C" [[gnu::visibility("default")]] const void *tileSignature(size_t *bytes) {
  *bytes = sizeof TileCallOf<HiptidePythonKernel>::signature;
  return &TileCallOf<HiptidePythonKernel>::signature;
}

/// Gives the cause of a failure, or null.
extern "C" [[gnu::visibility("default")]] const char *runTileKernel(const unsigned *blocks, unsigned blockSize,
                                                                    const Argument *arguments, bool findsGradients) {
  thread_local std::string failure;
  try {
    const tiles::Grid grid = tiles::blocks(dim3(blocks[0], blocks[1], blocks[2]), blockSize);
    TileCallOf<HiptidePythonKernel>::run(grid, arguments, findsGradients);
    return nullptr;
  } catch (const std::exception &error) {
    failure = error.what();
    return failure.c_str();
  }
}

} // namespace hiptide::python
