// An array in device memory as the host sees it, with its gradient if it needs one.
#pragma once

#include <hiptide/tile/array.hpp>

#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace hiptide::tiles {

/// What the host's side of this library throws.
class Error : public std::runtime_error {
public:
  Error(hipError_t code, const std::string &message) : std::runtime_error(message), code_(code) {}
  hipError_t code() const { return code_; }

private:
  hipError_t code_;
};

namespace detail {

inline void check(hipError_t code, const char *action) {
  if (code != hipSuccess) throw Error(code, std::string(action) + ": " + hipGetErrorString(code));
}

template <class T> std::shared_ptr<T> allocate(size_t count) {
  T *memory = nullptr;
  check(hipMalloc(&memory, count * sizeof(T)), "allocating device memory");
  return {memory, [](T *each) { static_cast<void>(hipFree(each)); }};
}

} // namespace detail

/// Copies of a tensor share its memory. Reading or writing it from the host first waits for the device.
template <class T, int Rank = 1> class Tensor {
public:
  /// Holds zeros.
  explicit Tensor(Index<Rank> shape) : shape_(shape), size_(sizeOf(shape)), data_(zeros(size_)) {}
  Tensor(Index<Rank> shape, const std::vector<T> &values) : Tensor(shape) { write(values); }

  /// For device memory of your own, which must outlive the tensor and any tape that has seen it.
  static Tensor borrow(Index<Rank> shape, T *data, T *gradient = nullptr) {
    if (!data && sizeOf(shape) != 0) throw Error(hipErrorInvalidValue, "a tensor's data is null");
    if (gradient && !detail::isReal<T>) throw Error(hipErrorInvalidValue, "integers have no gradient");
    const auto borrowed = [](T *memory) { return std::shared_ptr<T>(memory, [](T *) {}); };
    Tensor tensor(shape, borrowed(data));
    if (gradient) tensor.gradient_ = borrowed(gradient);
    return tensor;
  }

  /// Gives it a gradient of zeros, unless it has one. Copies that were made earlier stay without.
  Tensor &require_gradient() {
    static_assert(detail::isReal<T>, "integers have no gradient");
    if (!has_gradient()) gradient_ = zeros(size_);
    return *this;
  }

  bool has_gradient() const { return gradient_.use_count() != 0; }

  Tensor gradient() const {
    if (!has_gradient()) throw Error(hipErrorInvalidValue, "this tensor has no gradient; call require_gradient()");
    return {shape_, gradient_};
  }

  T *data() const { return data_.get(); }
  Index<Rank> shape() const { return shape_; }
  size_t size() const { return size_; }

  std::vector<T> read() const {
    std::vector<T> values(size_);
    copy(values.data(), data());
    return values;
  }

  void write(const std::vector<T> &values) const {
    if (values.size() != size_)
      throw Error(hipErrorInvalidValue,
                  std::to_string(values.size()) + " values do not fit a tensor of " + std::to_string(size_));
    copy(data(), values.data());
  }

  void fill(T value) const { write(std::vector<T>(size_, value)); }

private:
  friend class Tape;

  Tensor(Index<Rank> shape, std::shared_ptr<T> data) : shape_(shape), size_(sizeOf(shape)), data_(std::move(data)) {}

  static size_t sizeOf(Index<Rank> shape) {
    size_t bytes = sizeof(T);
    for (const int extent : shape.at)
      if (extent < 0 || __builtin_mul_overflow(bytes, extent, &bytes))
        throw Error(hipErrorInvalidValue, "a tensor cannot have an extent of " + std::to_string(extent));
    return bytes / sizeof(T);
  }

  static std::shared_ptr<T> zeros(size_t count) {
    std::shared_ptr<T> memory = detail::allocate<T>(count);
    detail::check(hipMemset(memory.get(), 0, count * sizeof(T)), "clearing a tensor");
    detail::check(hipStreamSynchronize(nullptr), "clearing a tensor");
    return memory;
  }

  void copy(T *to, const T *from) const {
    detail::check(hipDeviceSynchronize(), "waiting for the device");
    detail::check(hipMemcpy(to, from, size_ * sizeof(T), hipMemcpyDefault), "copying a tensor");
  }

  Index<Rank> shape_;
  size_t size_;
  std::shared_ptr<T> data_, gradient_;
};

} // namespace hiptide::tiles
