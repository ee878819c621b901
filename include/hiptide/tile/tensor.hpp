// An array in device memory as the host sees it, with its gradient if it needs one.
#pragma once

#include <hiptide/tile/array.hpp>
#include <hiptide/tile/memory.hpp>
#include <hiptide/unrecorded_work.hpp>

#include <algorithm>
#include <atomic>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace hiptide::tiles {

namespace detail {

struct TensorState;

/// The tensors of reals whose addresses the program knows.
struct ExposedTensors {
  std::mutex mutex;
  std::map<const TensorState *, std::weak_ptr<TensorState>> all;
};

/// It is never destroyed, as static tensors use it until they are.
__attribute__((visibility("default"))) inline ExposedTensors &exposedTensors() {
  static auto *const one = new ExposedTensors;
  return *one;
}

/// What the copies of a tensor share.
struct TensorState : std::enable_shared_from_this<TensorState> {
  Buffer data, gradient;
  size_t count, elementBytes;
  bool holdsReals;
  /// How often the host has replaced the elements.
  size_t writes = 0;
  /// How many unrecorded launches may have written them.
  std::atomic<size_t> launches{0};
  bool isBorrowed = false;
  /// How often the program has been given the elements' address, or has given it.
  std::atomic<size_t> rawPointers{0};
  /// Otherwise each change goes through this library, which calls `beforeChange`.
  std::atomic<bool> mayChangeUnseen{false};
  std::optional<unrecorded::HasGradient> registration;
  /// The count of writing work when the host last replaced the elements (tape/exposure.hpp).
  std::optional<unsigned long long> writtenAt;

  TensorState(Buffer data, size_t count, size_t elementBytes, bool holdsReals)
      : data(std::move(data)), count(count), elementBytes(elementBytes), holdsReals(holdsReals) {}

  ~TensorState() {
    if (rawPointers == 0) return;
    const std::scoped_lock lock(exposedTensors().mutex);
    exposedTensors().all.erase(this);
  }

  size_t bytes() const { return count * elementBytes; }
  unrecorded::Range elements() const { return unrecorded::Range::of(data.get(), bytes()); }

  void setGradient(Buffer memory) {
    gradient = std::move(memory);
    registration.emplace(elements());
    if (rawPointers != 0) exposeGradient();
  }

  size_t gradientBytes() const { return count * std::max(elementBytes, sizeof(float)); }

  /// Gives the elements as they are now.
  std::shared_ptr<Snapshot> snapshot(const std::shared_ptr<Pool> &pool, hipStream_t stream) {
    const auto taken = std::make_shared<Snapshot>(Snapshot{pool, bytes(), data});
    if (mayChangeUnseen) {
      taken->makeCopy(stream);
    } else {
      const std::scoped_lock lock(mutex_);
      const auto isGone = [](const std::weak_ptr<Snapshot> &each) { return each.expired(); };
      live_.erase(std::remove_if(live_.begin(), live_.end(), isGone), live_.end());
      live_.push_back(taken);
    }
    return taken;
  }

  /// Gives the snapshots copies of their own. Unless they are all of `own`, a tape's pool, it waits for that.
  void beforeChange(hipStream_t stream = nullptr, const Pool *own = nullptr) {
    const std::scoped_lock lock(mutex_);
    for (; !live_.empty(); live_.pop_back())
      if (const std::shared_ptr<Snapshot> each = live_.back().lock()) {
        each->makeCopy(stream);
        if (each->pool.get() != own) check(hipStreamSynchronize(stream), "keeping a tensor for a tape");
      }
  }

  void allowUnseenChanges() {
    mayChangeUnseen = true;
    beforeChange();
  }

  void expose() {
    allowUnseenChanges();
    if (rawPointers++ != 0 || !holdsReals) return;
    if (registration) exposeGradient();
    const std::scoped_lock lock(exposedTensors().mutex);
    exposedTensors().all.emplace(this, weak_from_this());
  }

  void noteWritten() {
    unrecorded::noteConstants(elements());
    ++writes;
    writtenAt = hiptideCountWritingWork();
  }

  /// Whether the host can use the elements with no call.
  bool isOpenToHost() const { return isBorrowed && count != 0 && attributesOf(data.get()).type != hipMemoryTypeDevice; }

private:
  void exposeGradient() { registration->expose(isOpenToHost()); }

  std::mutex mutex_;
  std::vector<std::weak_ptr<Snapshot>> live_;
};

template <class T> std::shared_ptr<TensorState> stateFor(Buffer data, size_t count) {
  return std::make_shared<TensorState>(std::move(data), count, sizeof(T), isReal<T>);
}

/// Lets the library at a tensor's memory, without counting as a raw pointer.
struct Internals {
  template <class AnyTensor> static const std::shared_ptr<TensorState> &stateOf(const AnyTensor &tensor) {
    return tensor.state_;
  }
  template <class AnyTensor> static auto *elementsOf(const AnyTensor &tensor) { return tensor.elements(); }
  template <class AnyTensor> static const auto &tensorOf(const AnyTensor &detached) { return detached.tensor_; }

  /// A tensor of the same type and shape.
  template <class AnyTensor> static AnyTensor withState(AnyTensor tensor, std::shared_ptr<TensorState> state) {
    tensor.state_ = std::move(state);
    return tensor;
  }
};

} // namespace detail

/// Copies of a tensor share its memory and its gradient. Reading or writing it from the host first waits for the
/// device.
template <class T, int Rank = 1> class Tensor {
public:
  using Gradient = detail::Wide<T>;

  /// Holds zeros.
  explicit Tensor(Index<Rank> shape) : Tensor(zeros<T>(sizeOf(shape)), shape, 0) {
    unrecorded::noteConstants(state_->elements());
  }
  Tensor(Index<Rank> shape, const std::vector<T> &values) : Tensor(shape) { write(values); }

  /// For device memory of your own, which must outlive the tensor and any tape that has seen it.
  static Tensor borrow(Index<Rank> shape, T *data, Gradient *gradient = nullptr) {
    if (!data && sizeOf(shape) != 0) throw Error(hipErrorInvalidValue, "a tensor's data is null");
    if (gradient && !detail::isReal<T>) throw Error(hipErrorInvalidValue, "integers have no gradient");
    Tensor tensor(detail::borrowed(data), shape, 0);
    tensor.state_->isBorrowed = true;
    tensor.state_->expose();
    if (gradient) tensor.state_->setGradient(detail::borrowed(gradient));
    return tensor;
  }

  /// Gives it a gradient of zeros, unless it has one.
  const Tensor &require_gradient() const {
    static_assert(detail::isReal<T>, "integers have no gradient");
    if (!has_gradient()) state_->setGradient(zeros<Gradient>(size()));
    return *this;
  }

  bool has_gradient() const { return state_->gradient.use_count() != 0; }

  Tensor<Gradient, Rank> gradient() const {
    if (!has_gradient()) throw Error(hipErrorInvalidValue, "this tensor has no gradient; call require_gradient()");
    Tensor<Gradient, Rank> tensor(state_->gradient, shape_, 0);
    tensor.state_->allowUnseenChanges();
    return tensor;
  }

  T *data() const {
    state_->expose();
    return elements();
  }
  Index<Rank> shape() const { return shape_; }
  size_t size() const { return state_->count; }

  std::vector<T> read() const {
    std::vector<T> values(size());
    copy(values.data(), elements());
    return values;
  }

  void write(const std::vector<T> &values) const {
    if (values.size() != size())
      throw Error(hipErrorInvalidValue,
                  std::to_string(values.size()) + " values do not fit a tensor of " + std::to_string(size()));
    state_->beforeChange();
    copy(elements(), values.data());
    state_->noteWritten();
  }

  void fill(T value) const { write(std::vector<T>(size(), value)); }

private:
  friend struct detail::Internals;
  template <class, int> friend class Tensor;

  /// The third parameter keeps `Tensor(1, {0})` from finding this one.
  Tensor(detail::Buffer data, Index<Rank> shape, int)
      : shape_(shape), state_(detail::stateFor<T>(std::move(data), sizeOf(shape))) {}

  T *elements() const { return static_cast<T *>(state_->data.get()); }

  static size_t sizeOf(Index<Rank> shape) {
    size_t bytes = sizeof(Gradient);
    for (const int extent : shape.at)
      if (extent < 0 || __builtin_mul_overflow(bytes, extent, &bytes))
        throw Error(hipErrorInvalidValue, "a tensor cannot have an extent of " + std::to_string(extent));
    return bytes / sizeof(Gradient);
  }

  template <class U> static detail::Buffer zeros(size_t count) {
    detail::Buffer memory = detail::allocate(count * sizeof(U));
    detail::check(hipMemset(memory.get(), 0, count * sizeof(U)), "clearing a tensor");
    detail::check(hipStreamSynchronize(nullptr), "clearing a tensor");
    return memory;
  }

  void copy(T *to, const T *from) const {
    detail::check(hipDeviceSynchronize(), "waiting for the device");
    const unrecorded::KnownWork known;
    detail::check(hipMemcpy(to, from, size() * sizeof(T), hipMemcpyDefault), "copying a tensor");
  }

  Index<Rank> shape_;
  std::shared_ptr<detail::TensorState> state_;
};

/// A tensor's elements as constants. A kernel gets it as a read-only `Array`, which no gradient passes through.
template <class T, int Rank = 1> class Detached {
public:
  explicit Detached(Tensor<T, Rank> tensor) : tensor_(std::move(tensor)) {}

  const T *data() const { return detail::Internals::elementsOf(tensor_); }
  Index<Rank> shape() const { return tensor_.shape(); }

private:
  friend struct detail::Internals;

  Tensor<T, Rank> tensor_;
};

template <class T, int Rank> Detached<T, Rank> detach(const Tensor<T, Rank> &tensor) {
  return Detached<T, Rank>(tensor);
}

} // namespace hiptide::tiles
