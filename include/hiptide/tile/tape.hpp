// Recording launches, and finding their gradients.
#pragma once

#include <hiptide/tile/backward.hpp>
#include <hiptide/tile/launch.hpp>

#include <map>

namespace hiptide::tiles {
namespace detail {

struct Recording {
  Word *words;
  unsigned capacity;
  unsigned blocksAcross;
  Id *newestGroups; ///< One for each block.
};

template <class Kernel, class... Arguments>
__global__ void recordedTileKernel(GridPart part, Recording recording, Kernel kernel, Arguments... arguments) {
  if (Block::thread() == 0) blockLog() = {recording.words, recording.capacity, 0, 0};
  {
    Block block(part, true);
    [[clang::always_inline]] kernel(block, static_cast<const Arguments &>(arguments)...);
  }
  const unsigned number = (blockIdx.z * gridDim.y + blockIdx.y) * recording.blocksAcross + part.firstBlock + blockIdx.x;
  if (Block::thread() == 0) recording.newestGroups[number] = blockLog().newest;
}

} // namespace detail

/// Holds a log in the current device's memory. Kernels fill it from the start, and the host takes words from its end.
class Tape {
public:
  static constexpr size_t default_capacity = size_t{1} << 30;

  /// All of the tape's work runs in `stream`.
  explicit Tape(size_t capacity_bytes = default_capacity, hipStream_t stream = nullptr)
      : capacity_(wordsIn(capacity_bytes)), stream_(stream), words_(detail::allocate<detail::Word>(capacity_)) {
    reset();
  }

  Tape(Tape &&) = default;
  Tape &operator=(Tape &&) = default;

  /// Runs the kernel as `tiles::launch` does, and records it.
  template <class Kernel, class... Arguments> void launch(Grid grid, Kernel kernel, const Arguments &...arguments) {
    if (grid.stream && grid.stream != stream_)
      throw Error(hipErrorInvalidValue, "a recorded launch runs in the stream that its tape was made with");
    const size_t across = size_t{grid.blocks.x} + (grid.rest != 0);
    size_t count = 0;
    if (__builtin_mul_overflow(across * grid.blocks.y, grid.blocks.z, &count)) count = SIZE_MAX;
    if (count != 0) record(grid.on(stream_), across, count, kernel, track(arguments)...);
  }

  /// Carries the gradients that the outputs hold back to the inputs, where they add to what is there. An element that
  /// a kernel overwrote is left with the gradient of its old value. Waits for the stream.
  template <class Unused = void> void backward() {
    throwIfFaulty();
    walk<Unused>();
  }

  /// The same, for the sum of the elements of `loss`.
  template <class T, int Rank> void backward(const Tensor<T, Rank> &loss) {
    if (gradients_.count(loss.gradient().data()) == 0)
      throw Error(hipErrorInvalidValue, "no launch on this tape had the loss, with its gradient, as an argument");
    throwIfFaulty();
    const std::vector<T> ones(loss.size(), T(1));
    copyAndWait(loss.gradient().data(), ones.data(), ones.size() * sizeof(T));
    walk<void>();
  }

  /// Clears the gradients of all tensors that the recorded launches had as arguments.
  void zero_gradients() {
    for (const auto &[address, gradient] : gradients_)
      detail::check(hipMemsetAsync(address, 0, gradient.bytes, stream_), "clearing a gradient");
  }

  /// Forgets the launches. Gradients stay as they are.
  void reset() {
    launches_.clear(), gradients_.clear(), lostGradients_.clear();
    end_ = capacity_;
    const detail::Word start[detail::firstFreeWord] = {detail::firstFreeWord};
    copyAndWait(words_.get(), start, sizeof start);
  }

  /// How much of its capacity the tape has been asked for. Waits for the stream.
  size_t used_bytes() const { return (readWord(detail::usedWords) + capacity_ - end_) * sizeof(detail::Word); }

private:
  struct Launch {
    const detail::Id *newestGroups;
    unsigned blocks;
  };

  /// What the log points into must stay allocated.
  struct Gradient {
    std::shared_ptr<void> owner;
    size_t bytes = 0;
  };

  struct Flag {
    std::shared_ptr<void> array; ///< So that no other array gets its address.
    detail::Id *word = nullptr;
  };

  static unsigned wordsIn(size_t bytes) {
    if (bytes < 1024 || bytes / sizeof(detail::Word) > UINT_MAX)
      throw Error(hipErrorInvalidValue,
                  "a tape holds from 1 KiB to under 32 GiB, not " + std::to_string(bytes) + " bytes");
    return static_cast<unsigned>(bytes / sizeof(detail::Word));
  }

  [[noreturn]] void throwFull() const {
    throw Error(hipErrorOutOfMemory, "the tape is full: give it more than its " +
                                         std::to_string(capacity_ * sizeof(detail::Word)) + " bytes");
  }

  detail::Id *takeZerosFromEnd(size_t count) {
    if (count / 2 + 1 > end_ - detail::firstFreeWord) throwFull();
    end_ -= count / 2 + 1;
    detail::Word *first = words_.get() + end_;
    detail::check(hipMemsetAsync(first, 0, count * sizeof(detail::Id), stream_), "preparing the tape");
    return reinterpret_cast<detail::Id *>(first);
  }

  template <class A> A track(const A &argument) { return argument; }

  template <class T, int Rank>
  Array<T, Rank> track(const Array<T, Rank> &array, std::shared_ptr<void> owner = nullptr) {
    if (!detail::isReal<std::remove_const_t<T>>) return array;
    Flag &flag = lostGradients_[array.data()];
    if (!flag.word) flag = {std::move(owner), takeZerosFromEnd(1)};
    return {array.data(), array.shape(), {nullptr, flag.word}};
  }

  template <class T, int Rank> Array<T, Rank> track(const Tensor<T, Rank> &tensor) {
    if (!tensor.has_gradient()) return track(detail::forDevice(tensor), tensor.data_);
    Gradient &known = gradients_[tensor.gradient_.get()];
    known = {tensor.gradient_, std::max(known.bytes, tensor.size() * sizeof(T))};
    return {tensor.data(), tensor.shape(), {tensor.gradient_.get(), nullptr}};
  }

  template <class Kernel, class... Arguments>
  void record(const Grid &grid, size_t across, size_t count, Kernel kernel, Arguments... arguments) {
    detail::Id *newestGroups = takeZerosFromEnd(count);
    const detail::Recording recording{words_.get(), end_, static_cast<unsigned>(across), newestGroups};
    detail::launchInParts(grid, detail::recordedTileKernel<Kernel, Arguments...>, recording, kernel, arguments...);
    launches_.push_back({newestGroups, static_cast<unsigned>(count)});
  }

  template <class Unused> void walk() {
    for (auto each = launches_.rbegin(); each != launches_.rend(); ++each) {
      detail::Word *words = words_.get();
      void *addresses[] = {&words, &each->newestGroups};
      detail::check(hipLaunchKernel(reinterpret_cast<const void *>(detail::backwardKernel<Unused>), each->blocks,
                                    detail::backwardBlockSize, addresses, 0, stream_),
                    "finding gradients");
    }
    throwIfFaulty();
  }

  void copyAndWait(void *to, const void *from, size_t bytes) const {
    detail::check(hipMemcpyAsync(to, from, bytes, hipMemcpyDefault, stream_), "copying for the tape");
    detail::check(hipStreamSynchronize(stream_), "waiting for the tape's launches");
  }

  detail::Word readWord(detail::Id at) const {
    detail::Word word = 0;
    copyAndWait(&word, words_.get() + at, sizeof word);
    return word;
  }

  void throwIfFaulty() const {
    if (readWord(detail::usedWords) > end_) throwFull();
    const detail::Word faults = readWord(detail::faults);
    const auto refuse = [&](detail::Id fault, const char *message) {
      if (faults >> fault & 1) throw Error(hipErrorNotSupported, message);
    };
    refuse(detail::madePlain,
           "a value that needs a gradient became a plain number or an integer: by a cast, a variable "
           "of plain type, or a function with no derivative. Keep it a Value, or detach() it");
    refuse(detail::readFromUnmarkedArray, "a gradient's path goes through an array that has no gradient. Call "
                                          "require_gradient() on it, or detach() what is written to it");
    refuse(detail::oldValueOfAtomic,
           "a gradient's path goes through the old values from tile_atomic_fetch_add, which have no derivative");
  }

  unsigned capacity_, end_ = 0;
  hipStream_t stream_;
  std::shared_ptr<detail::Word> words_;
  std::vector<Launch> launches_;
  std::map<void *, Gradient> gradients_;
  std::map<const void *, Flag> lostGradients_;
};

} // namespace hiptide::tiles
