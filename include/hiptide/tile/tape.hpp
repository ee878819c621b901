// Recording launches, and finding their gradients. log.hpp has the plan.
#pragma once

#include <hiptide/tile/launch.hpp>
#include <hiptide/tile/tape/backward.hpp>

#include <set>

namespace hiptide::tiles {
namespace detail {

struct TapeInternals;

template <class Kernel, class... Arguments> KernelMemory &memoryOf() {
  static KernelMemory memory{reinterpret_cast<const void *>(recordedTileKernel<Kernel, Arguments...>),
                             reinterpret_cast<const void *>(replayedTileKernel<Kernel, Arguments...>)};
  return memory;
}

} // namespace detail

/// Works on the current device, and takes the memory that it needs there.
class Tape {
public:
  static constexpr size_t default_capacity = size_t{1} << 30;

  /// All of the tape's work runs in `stream`. On a GPU, `backward` runs no more blocks at a time than have room for
  /// their derivatives in `capacity_bytes`, and at least one.
  explicit Tape(size_t capacity_bytes = default_capacity, hipStream_t stream = nullptr)
      : device_(std::make_unique<detail::TapeDevice>(detail::TapeDevice{stream, capacity_bytes})) {
    if (capacity_bytes < 1024)
      throw Error(hipErrorInvalidValue,
                  "a tape's capacity is at least 1 KiB, not " + std::to_string(capacity_bytes) + " bytes");
  }

  Tape(Tape &&) = default;
  Tape &operator=(Tape &&) = default;

  /// Runs the kernel as `tiles::launch` does, records it, and waits for it.
  template <class Kernel, class... Arguments> void launch(Grid grid, Kernel kernel, const Arguments &...arguments) {
    if (grid.stream && grid.stream != device_->stream)
      throw Error(hipErrorInvalidValue, "a recorded launch runs in the stream that its tape was made with");
    const size_t blocks = detail::blockCount(grid);
    if (blocks > INT_MAX) throw Error(hipErrorInvalidConfiguration, "a recorded launch has fewer than 2^31 blocks");
    if (blocks == 0) return;
    detail::RecordedLaunch launch{&detail::memoryOf<Kernel, detail::ForDevice<Arguments>...>(),
                                  grid.on(device_->stream),
                                  detail::callOf(std::index_sequence_for<Arguments...>(), kernel, arguments...)};
    for (const detail::Argument &argument : launch.call) remember(argument.tensor);
    const unrecorded::KnownWork known;
    detail::Recorder(*device_, start<Kernel>(), std::move(launch)).record();
  }

  /// A step of your own. `forward()` runs now, reads the tensors `inputs` and overwrites all of `outputs`. Later,
  /// `backward(inputs..., outputs...)` gets them as they are now, and adds to the gradients of the inputs that have
  /// one.
  template <class... Inputs, class... Outputs, class Forward, class Backward>
  void custom(const std::tuple<Inputs...> &inputs, const std::tuple<Outputs...> &outputs, Forward forward,
              Backward backward) {
    const std::tuple<std::decay_t<Inputs>..., std::decay_t<Outputs>...> tensors = std::tuple_cat(inputs, outputs);
    detail::CustomStep step;
    const auto add = [&](const std::shared_ptr<State> &tensor) {
      step.members.push_back({tensor, tensor->holdsReals, step.members.size() >= sizeof...(Inputs)});
    };
    std::apply([&](const auto &...each) { (add(detail::Internals::stateOf(each)), ...); }, tensors);
    step.backward = [tensors, backward](const detail::Tensors &given) mutable {
      auto next = given.begin();
      const auto replaced = [&](const auto &...each) {
        return std::tuple{detail::Internals::withState(each, *next++)...};
      };
      auto arguments = std::apply(replaced, tensors);
      std::apply(backward, arguments);
    };
    record(start<Forward>(), std::move(step), forward);
  }

  /// Carries the gradients that the outputs hold back to the inputs, where they add to what is there. An element that
  /// a kernel overwrote is left with the gradient of its old value. Waits for the stream.
  void backward() {
    if (!history_) return;
    throwIfRefused();
    const unrecorded::KnownWork known;
    detail::walkBack(*device_, *history_);
  }

  /// The same, for the sum of the elements of `loss` alone: what the launches wrote starts with no gradient.
  template <class T, int Rank> void backward(const Tensor<T, Rank> &loss) {
    const auto seed = loss.gradient();
    const std::shared_ptr<State> &state = detail::Internals::stateOf(loss);
    if (!history_ || history_->seen.count(state) == 0)
      throw Error(hipErrorInvalidValue, "no launch on this tape had the loss as an argument");
    throwIfRefused();
    const unrecorded::KnownWork known;
    history_->contents.distrust();
    if (history_->hasChanged(*state, history_->seen.at(state)))
      throw Error(hipErrorNotSupported, "unrecorded work has changed the loss since its last recorded launch");
    for (const auto &[tensor, seen] : history_->seen)
      if (seen.wasWritten && tensor != state) device_->clearGradient(*tensor);
    device_->fillWithOnes(detail::addressIn<detail::Wide<T>>(state->gradient), loss.size());
    detail::walkBack(*device_, *history_);
  }

  /// Clears the gradients of all tensors that its launches have had as arguments, even before a reset.
  void zero_gradients() {
    for (const std::weak_ptr<State> &each : everSeen_)
      if (const std::shared_ptr<State> state = each.lock()) device_->clearGradient(*state);
  }

  /// Forgets the launches. Gradients stay as they are. The memory is kept for one more round.
  void reset() {
    history_.reset();
    for (auto each = everSeen_.begin(); each != everSeen_.end();)
      each = each->expired() ? everSeen_.erase(each) : std::next(each);
    device_->kept->trim();
    device_->workspace->trim();
  }

  /// The device memory that holds what has been recorded.
  size_t used_bytes() const { return device_->kept->takenBytes(); }
  /// The device memory that recording and `backward` work in.
  size_t workspace_bytes() const { return device_->workspace->heldBytes() + device_->logBytes; }

private:
  friend struct detail::TapeInternals;
  using State = detail::TensorState;

  template <class Any> detail::History &start() {
    device_->helpers = detail::helperKernels<std::conditional_t<true, float, Any>>();
    if (!history_) history_ = std::make_unique<detail::History>(*device_);
    return *history_;
  }

  void remember(const std::shared_ptr<State> &tensor) {
    if (tensor && tensor->holdsReals) everSeen_.insert(tensor);
  }

  void record(detail::History &history, detail::CustomStep step, const std::function<void()> &forward) {
    const unrecorded::KnownWork known;
    history.beforeStep(step.members);
    bool hasActiveInput = false;
    for (detail::Member &member : step.members) {
      remember(member.tensor);
      if (member.mayWrite) continue;
      member.before = history.contents.current(*member.tensor);
      hasActiveInput |= member.hasGradient() || member.broken;
    }
    for (const detail::Member &member : step.members)
      if (member.mayWrite) history.beforeWrite(member);
    device_->wait();
    forward();
    detail::check(hipDeviceSynchronize(), "waiting for a forward step");
    for (detail::Member &member : step.members) {
      // The step may have asked for addresses, and may have run what counts as unrecorded work.
      if (member.isFollowed) history.seen.at(member.tensor).rawPointers = member.tensor->rawPointers;
      if (member.isFollowed) history.seen.at(member.tensor).writes = member.tensor->writes;
      if (!member.mayWrite) continue;
      unrecorded::noteConstants(member.tensor->elements());
      member.use.flags = detail::Use::wasStored | (hasActiveInput ? detail::Use::gotActiveValue : 0U);
      member.after = history.contents.current(*member.tensor);
    }
    history.afterStep(step.members);
    device_->wait();
    history.events.emplace_back(std::move(step));
  }

  void throwIfRefused() const {
    for (const auto &[state, seen] : history_->seen)
      if (seen.gradient != state->gradient.get())
        throw Error(hipErrorInvalidValue, "require_gradient() was called after a launch with that tensor was recorded");
    if (history_->hasHiddenTensor)
      throw Error(hipErrorNotSupported, "a recorded kernel was given a tensor that needs a gradient through a pointer, "
                                        "a struct or a capture. Pass it, or detach() of it, as an argument of its own");
    if (history_->hasPointerInDoubt)
      throw Error(hipErrorNotSupported, "a recorded kernel was given a pointer to memory that unrecorded work may have "
                                        "filled from a tensor with a gradient. Record that work, or pass detach() of "
                                        "a borrowed tensor");
  }

  std::unique_ptr<detail::TapeDevice> device_;
  std::unique_ptr<detail::History> history_; ///< Null until something is recorded.
  std::set<std::weak_ptr<State>, std::owner_less<>> everSeen_;
};

namespace detail {

struct TapeInternals {
  template <class Any> static History &historyOf(Tape &tape) { return tape.start<Any>(); }
  static hipStream_t streamOf(const Tape &tape) { return tape.device_->stream; }
  static Buffer workspaceOf(const Tape &tape, size_t bytes) { return tape.device_->workspace->take(bytes); }
};

} // namespace detail
} // namespace hiptide::tiles
