// A kernel with its arguments: how the host holds them with no types, and how the device opens them again.
#pragma once

#include <hiptide/tile/grid.hpp>
#include <hiptide/tile/tensor.hpp>

#include <cstring>
#include <tuple>

namespace hiptide::tiles::detail {

/// An array on its way to a kernel.
template <class T, int Rank> struct Passed {
  Binding binding;
  Index<Rank> shape;
};

template <class A> struct PassedAs {
  using Type = A;
};
template <class T, int Rank> struct PassedAs<Tensor<T, Rank>> : PassedAs<Passed<T, Rank>> {};
template <class T, int Rank> struct PassedAs<Array<T, Rank>> : PassedAs<Passed<T, Rank>> {};
template <class T, int Rank> struct PassedAs<Detached<T, Rank>> : PassedAs<Passed<const T, Rank>> {};
template <class A> using ForDevice = typename PassedAs<std::decay_t<const A>>::Type;

/// What the compiler has proved of a kernel's use of an array, and how much one block added. Zeros say nothing.
struct Facts {
  enum Flags : unsigned { neverReads = 1, neverWrites = 2, onlyAdds = 4 };

  unsigned flags, addedByTiles;
};

template <Mode Chosen, class A> HIPTIDE_DEVICE const A &open(const A &argument, Use *, Touches &) { return argument; }

template <Mode Chosen, class T, int Rank>
HIPTIDE_DEVICE Array<T, Rank> open(const Passed<T, Rank> &array, Use *uses, Touches &touches) {
  Tracking tracking{Chosen, array.binding, Chosen == Mode::Plain ? nullptr : uses + array.binding.use, &touches, true};
  if constexpr (Chosen == Mode::Replayed)
    tracking.binding.gradient = static_cast<char *>(array.binding.gradient) + blockLog().slot * array.binding.copyBytes;
  return {static_cast<T *>(array.binding.data), array.shape, tracking};
}

HIPTIDE_DEVICE bool isProvedFalse(bool flag) { return __builtin_constant_p(flag) && !flag; }

template <Mode Chosen> HIPTIDE_DEVICE void report(Facts &facts, const Touches &touches, const Block &block) {
  // A launch whose journal was too small is run again, from copies of all that it writes.
  const bool hasNoJournal = isProvedFalse(block.demand.journalBytes != 0);
  const unsigned flags = (isProvedFalse(touches.reads) && hasNoJournal ? Facts::neverReads : 0U) |
                         (isProvedFalse(touches.stores | touches.adds) ? Facts::neverWrites : 0U) |
                         (isProvedFalse(touches.reads | touches.stores) ? Facts::onlyAdds : 0U);
  if (Chosen == Mode::Plain && touches.addedByTiles == 0) return;
  if ((block.x() | block.y() | block.z() | Team::thread()) != 0) return;
  storeAtomically(&facts.flags, flags);
  storeAtomically(&facts.addedByTiles, touches.addedByTiles);
}

/// `uses` and `facts` have an element for each argument.
template <Mode Chosen, size_t... Position, class Kernel, class... Arguments>
HIPTIDE_DEVICE void runKernel(Block &block, Use *uses, Facts *facts, std::index_sequence<Position...>, Kernel &kernel,
                              const Arguments &...arguments) {
  [[maybe_unused]] Touches touches[sizeof...(Arguments) + 1] = {};
  [[clang::always_inline]] kernel(block, open<Chosen>(arguments, uses, touches[Position])...);
  if constexpr (Chosen != Mode::Replayed) (report<Chosen>(facts[Position], touches[Position], block), ...);
  if constexpr (Chosen != Mode::Plain) {
    addAsWave(&blockNotes().sum, (0.F + ... + touches[Position].sum));
    addAsWave(&blockNotes().slack, block.demand.addsInAnyOrder ? INFINITY : (0.F + ... + touches[Position].slack));
  }
}

/// Adds the copies of the cores that have a key.
template <class T>
__global__ void addCopies(T *target, const T *copies, size_t count, size_t copyBytes, CoreTable cores, bool isShared) {
  const size_t at = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (at >= count) return;
  T sum = 0;
  for (unsigned slot = 0; slot < cores.count; ++slot)
    if (cores.keys[slot] != 0) sum += copies[slot * (copyBytes / sizeof(T)) + at];
  if (isShared)
    addAtomically(target + at, sum);
  else
    target[at] += sum;
}

struct Argument {
  std::vector<char> bytes;
  /// Null unless it is an array.
  std::shared_ptr<TensorState> tensor{};
  int shape[4] = {1, 1, 1, 1};
  /// For all but an array, these speak of the pointers that it may hold.
  bool mayWrite = false, mayHoldPointers = false;
  bool pointsToIntegers = false;
  bool isDetached = false;
  /// It came as an `Array`, and its tensor has been made up.
  bool isBareArray = false;
  const void *addCopies = nullptr;

  Binding &binding() { return *reinterpret_cast<Binding *>(bytes.data()); }

  /// Any eight aligned bytes of a struct or a lambda may be a pointer.
  template <class Visit> void forEachPointer(Visit visit) const {
    for (size_t at = 0; mayHoldPointers && at < bytes.size(); at += sizeof(void *)) {
      char *pointer = nullptr;
      std::memcpy(static_cast<void *>(&pointer), &bytes[at], sizeof pointer);
      if (pointer) visit(pointer, at);
    }
  }
};

/// The kernel's arguments, and then the kernel itself.
using Call = std::vector<Argument>;

template <class A> Argument argumentOf(const A &value) {
  static_assert(std::is_trivially_copyable_v<A>,
                "a kernel and its arguments must be trivially copyable; pass each Tensor as an argument of its own");
  Argument argument{std::vector<char>(sizeof value)};
  std::memcpy(argument.bytes.data(), static_cast<const void *>(&value), sizeof value);
  argument.mayHoldPointers = !std::is_arithmetic_v<A> && !std::is_enum_v<A> && alignof(A) >= alignof(void *);
  argument.mayWrite = !std::is_pointer_v<A> || !std::is_const_v<std::remove_pointer_t<A>>;
  argument.pointsToIntegers = std::is_pointer_v<A> && std::is_integral_v<std::remove_pointer_t<A>>;
  return argument;
}

template <class T, int Rank>
Argument arrayArgument(const std::shared_ptr<TensorState> &tensor, Index<Rank> shape, bool mayWrite) {
  Argument argument = argumentOf(Passed<T, Rank>{{tensor->data.get()}, shape});
  argument.tensor = tensor;
  std::copy_n(shape.at, Rank, argument.shape);
  argument.mayWrite = mayWrite && !std::is_const_v<T>;
  argument.mayHoldPointers = false;
  return argument;
}

template <bool MayWrite, class A> Argument argumentFor(const A &value) {
  return argumentOf<std::decay_t<const A>>(value);
}

template <bool MayWrite, class T, int Rank> Argument argumentFor(const Tensor<T, Rank> &tensor) {
  Argument argument = arrayArgument<T>(Internals::stateOf(tensor), tensor.shape(), MayWrite);
  if constexpr (MayWrite && !isNarrow<T> && sizeof(T) >= sizeof(int))
    argument.addCopies = reinterpret_cast<const void *>(addCopies<T>);
  return argument;
}

template <bool MayWrite, class T, int Rank> Argument argumentFor(const Detached<T, Rank> &tensor) {
  Argument argument = arrayArgument<const T>(Internals::stateOf(Internals::tensorOf(tensor)), tensor.shape(), false);
  argument.isDetached = true;
  return argument;
}

template <bool MayWrite, class T, int Rank> Argument argumentFor(const Array<T, Rank> &array) {
  size_t count = 1;
  for (const int extent : array.shape().at) count *= extent;
  const std::shared_ptr<TensorState> state = stateFor<std::remove_const_t<T>>(borrowed(array.elements()), count);
  state->mayChangeUnseen = true;
  state->isBorrowed = true;
  state->rawPointers = 1;
  Argument argument = arrayArgument<T>(state, array.shape(), MayWrite);
  argument.isBareArray = true;
  return argument;
}

template <class> constexpr bool isReadOnlyArray = false;
template <class T, int Rank> constexpr bool isReadOnlyArray<Array<const T, Rank>> = true;

template <class Result, class Kernel, class... Parameters>
std::tuple<std::decay_t<Parameters>...> parametersOf(Result (Kernel::*)(Block &, Parameters...) const);

/// A generic kernel does not say, and so may write all its arguments.
template <class Kernel, size_t Position, class = void> constexpr bool mayWrite = true;
template <class Kernel, size_t Position>
constexpr bool mayWrite<Kernel, Position, std::void_t<decltype(parametersOf(&Kernel::operator()))>> =
    !isReadOnlyArray<std::tuple_element_t<Position, decltype(parametersOf(&Kernel::operator()))>>;

template <size_t... Position, class Kernel, class... Arguments>
Call callOf(std::index_sequence<Position...>, const Kernel &kernel, const Arguments &...arguments) {
  return {argumentFor<mayWrite<Kernel, Position>>(arguments)..., argumentOf(kernel)};
}

/// The LDS for the tiles of a kernel, which may have `__shared__` variables of its own.
inline size_t tileBytesFor(const Grid &grid, const void *function) {
  checkedBlockSize(grid.block_size);
  if (grid.tile_bytes > max_tile_bytes)
    throw Error(hipErrorInvalidValue, "tiles get at most 63 KiB, not " + std::to_string(grid.tile_bytes) + " bytes");
  hipFuncAttributes attributes{};
  check(hipFuncGetAttributes(&attributes, function), "finding a tile kernel");
  return std::min<size_t>(grid.tile_bytes, 64 * 1024 - attributes.sharedSizeBytes);
}

/// `function` takes a `GridPart`, what `context` points to if that is not null, the kernel and its arguments. A partly
/// filled block is launched as a smaller one, so that no element of a tile belongs to an absent work-item.
inline void launchInParts(const Grid &grid, const void *function, void *context, Call &call) {
  const size_t lds = tileBytesFor(grid, function);
  GridPart part{0, grid.block_size};
  std::vector<void *> addresses{&part};
  if (context) addresses.push_back(context);
  addresses.push_back(call.back().bytes.data());
  for (size_t position = 0; position + 1 < call.size(); ++position) addresses.push_back(call[position].bytes.data());
  const auto launchPart = [&](dim3 blocks, unsigned size) {
    if (blocks.x == 0 || blocks.y == 0 || blocks.z == 0 || size == 0) return;
    check(hipLaunchKernel(function, blocks, size, addresses.data(), lds, grid.stream), "launching a tile kernel");
  };
  launchPart(grid.blocks, grid.block_size);
  part.firstBlock = grid.blocks.x;
  launchPart({1, grid.blocks.y, grid.blocks.z}, grid.rest);
}

constexpr unsigned helperBlockSize = 256;

/// For the library's own kernels. The arguments must have exactly the types of the parameters.
template <class... Arguments>
void launchHelper(const void *kernel, dim3 blocks, hipStream_t stream, Arguments... arguments) {
  void *addresses[] = {&arguments...};
  const unrecorded::KnownWork known;
  if (blocks.x != 0)
    check(hipLaunchKernel(kernel, blocks, helperBlockSize, addresses, 0, stream), "launching for tiles");
}

inline unsigned helperBlocksFor(size_t count) {
  return static_cast<unsigned>(roundedUp(count, helperBlockSize) / helperBlockSize);
}

} // namespace hiptide::tiles::detail
