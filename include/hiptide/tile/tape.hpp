// Recording launches, and finding their gradients.
#pragma once

#include <hiptide/tile/backward.hpp>
#include <hiptide/tile/launch.hpp>

#include <map>
#include <set>
#include <utility>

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

  /// The same, for the sum of the elements of `loss` alone: what the launches wrote starts with no gradient.
  template <class T, int Rank> void backward(const Tensor<T, Rank> &loss) {
    const auto seed = loss.gradient();
    if (seen_.count(loss.state_) == 0)
      throw Error(hipErrorInvalidValue, "no launch on this tape had the loss as an argument");
    throwIfFaulty();
    const std::vector<detail::Word> flags = readWords(end_, capacity_ - end_);
    for (const auto &[state, seen] : seen_)
      if (static_cast<detail::Id>(flags[reinterpret_cast<detail::Word *>(seen.written) - words_.get() - end_]) != 0)
        clearGradient(*state);
    const std::vector<detail::Wide<T>> ones(loss.size(), 1);
    copyAndWait(seed.data(), ones.data(), ones.size() * sizeof ones[0]);
    walk<void>();
  }

  /// Clears the gradients of all tensors that its launches have had as arguments, even before a reset.
  void zero_gradients() {
    for (const std::weak_ptr<State> &each : everSeen_)
      if (const std::shared_ptr<State> state = each.lock()) clearGradient(*state);
  }

  /// Forgets the launches. Gradients stay as they are.
  void reset() {
    steps_.clear(), seen_.clear();
    for (auto each = everSeen_.begin(); each != everSeen_.end();)
      each = each->expired() ? everSeen_.erase(each) : std::next(each);
    end_ = capacity_;
    const detail::Word start[detail::firstFreeWord] = {detail::firstFreeWord};
    copyAndWait(words_.get(), start, sizeof start);
  }

  /// How much of its capacity the tape has been asked for. Waits for the stream.
  size_t used_bytes() const { return (readWords(detail::usedWords, 1)[0] + capacity_ - end_) * sizeof(detail::Word); }

private:
  using State = detail::TensorState;

  /// A launch, or else the host's overwriting of a tensor.
  struct Step {
    const detail::Id *newestGroups = nullptr;
    unsigned blocks = 0;
    const State *overwritten = nullptr;
  };

  struct Seen {
    detail::Id *written;
    size_t writes;
    const void *gradient;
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
    detail::check(hipMemsetAsync(first, 0, (count / 2 + 1) * sizeof(detail::Word), stream_), "preparing the tape");
    return reinterpret_cast<detail::Id *>(first);
  }

  void clearGradient(const State &state) {
    if (state.gradient)
      detail::check(hipMemsetAsync(state.gradient.get(), 0, state.gradientBytes(), stream_), "clearing a gradient");
  }

  /// Borrowed tensors may overlap. A path through both is whole only if their gradients overlap in the same way.
  detail::Id *flagFor(const State &state) {
    const auto addressOf = [](const std::shared_ptr<void> &memory) { return reinterpret_cast<intptr_t>(memory.get()); };
    const auto size = static_cast<intptr_t>(state.elementBytes);
    detail::Id *flag = nullptr;
    for (const auto &[other, seen] : seen_) {
      const intptr_t distance = addressOf(state.data) - addressOf(other->data);
      if (distance >= static_cast<intptr_t>(other->count * other->elementBytes) ||
          -distance >= static_cast<intptr_t>(state.count) * size)
        continue;
      const intptr_t expected = addressOf(other->gradient) + distance / size * std::max<intptr_t>(size, sizeof(float));
      if (addressOf(state.gradient) != (other->gradient ? expected : 0) || other->elementBytes != state.elementBytes)
        throw Error(hipErrorInvalidValue, "two tensors on this tape share their elements, but not their gradients");
      if (!state.gradient) flag = seen.written;
    }
    return flag ? flag : takeZerosFromEnd(1);
  }

  template <class A> A track(const A &argument) { return argument; }

  template <class T, int Rank> Array<T, Rank> track(const Array<T, Rank> &array) {
    using Number = std::remove_const_t<T>;
    return track(Tensor<Number, Rank>::borrow(array.shape(), const_cast<Number *>(array.data())));
  }

  template <class T, int Rank> Array<T, Rank> track(const Tensor<T, Rank> &tensor) {
    if (!detail::isReal<T>) return detail::forDevice(tensor);
    const std::shared_ptr<State> &state = tensor.state_;
    if (seen_.count(state) == 0) {
      seen_.emplace(state, Seen{flagFor(*state), state->writes, state->gradient.get()});
      everSeen_.insert(state);
    }
    Seen &seen = seen_.at(state);
    if (std::exchange(seen.writes, state->writes) != state->writes) {
      steps_.push_back({nullptr, 0, state.get()});
    }
    return {tensor.data(), tensor.shape(), {static_cast<detail::Wide<T> *>(state->gradient.get()), seen.written}};
  }

  template <class Kernel, class... Arguments>
  void record(const Grid &grid, size_t across, size_t count, Kernel kernel, Arguments... arguments) {
    detail::Id *newestGroups = takeZerosFromEnd(count);
    const detail::Recording recording{words_.get(), end_, static_cast<unsigned>(across), newestGroups};
    detail::launchInParts(grid, detail::recordedTileKernel<Kernel, Arguments...>, recording, kernel, arguments...);
    steps_.push_back({newestGroups, static_cast<unsigned>(count), nullptr});
  }

  template <class Unused> void walk() {
    for (auto each = steps_.rbegin(); each != steps_.rend(); ++each) {
      if (each->overwritten) {
        clearGradient(*each->overwritten);
        continue;
      }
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

  std::vector<detail::Word> readWords(size_t first, size_t count) const {
    std::vector<detail::Word> words(count);
    copyAndWait(words.data(), words_.get() + first, count * sizeof(detail::Word));
    return words;
  }

  void throwIfFaulty() const {
    for (const auto &[state, seen] : seen_)
      if (seen.gradient != state->gradient.get())
        throw Error(hipErrorInvalidValue, "require_gradient() was called after a launch with that tensor was recorded");
    const std::vector<detail::Word> reserved = readWords(0, detail::firstFreeWord);
    if (reserved[detail::usedWords] > end_) throwFull();
    const detail::Word faults = reserved[detail::faults];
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
  std::vector<Step> steps_;
  /// Keeps alive what the log points into.
  std::map<std::shared_ptr<State>, Seen> seen_;
  std::set<std::weak_ptr<State>, std::owner_less<>> everSeen_;
};

} // namespace hiptide::tiles
