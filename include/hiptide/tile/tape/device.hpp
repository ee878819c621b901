// What all parts of a tape work with: its stream, its memory and the library's own kernels.
#pragma once

#include <hiptide/tile/core_copies.hpp>
#include <hiptide/tile/tape/boxes.hpp>

namespace hiptide::tiles::detail {

/// Snapshots are compared and patched in chunks of so many bytes.
constexpr size_t chunkBytes = 4 * helperBlockSize;

/// Calls `visit(offset, piece)` for this work-item's part of a chunk, where `piece` has the type to access it with.
template <class Visit> HIPTIDE_DEVICE void forOwnPieces(size_t bytes, bool isAligned, Visit visit) {
  if (isAligned && bytes >= chunkBytes) return visit(threadIdx.x * 4, 0U);
  for (unsigned at = threadIdx.x; at < chunkBytes && at < bytes; at += helperBlockSize) visit(at, char());
}

template <class Unused>
__global__ void compareChunks(const char *copy, const char *other, size_t bytes, char *differs) {
  const size_t first = blockIdx.x * chunkBytes;
  bool isEqual = true;
  forOwnPieces(bytes - first, reinterpret_cast<uintptr_t>(other) % 4 == 0, [&](unsigned at, auto piece) {
    using Piece = const decltype(piece);
    isEqual &= *reinterpret_cast<Piece *>(copy + first + at) == *reinterpret_cast<Piece *>(other + first + at);
  });
  if (!isEqual) storeAtomically<char>(differs + blockIdx.x, 1);
}

template <class Unused>
__global__ void moveChunks(char *whole, size_t bytes, char *patch, const unsigned *chunks, bool isIntoPatch) {
  const size_t first = chunks[blockIdx.x] * chunkBytes;
  forOwnPieces(bytes - first, true, [&](unsigned at, auto piece) {
    auto &inWhole = *reinterpret_cast<decltype(piece) *>(whole + first + at);
    auto &inPatch = *reinterpret_cast<decltype(piece) *>(patch + blockIdx.x * chunkBytes + at);
    if (isIntoPatch)
      inPatch = inWhole;
    else
      inWhole = inPatch;
  });
}

/// Adds up a hash of each piece and its place.
template <class Piece> __global__ void addChecksum(const Piece *pieces, size_t count, Word *sum) {
  Word own = 0;
  for (size_t at = size_t{blockIdx.x} * blockDim.x + threadIdx.x; at < count; at += size_t{gridDim.x} * blockDim.x)
    own += scramble((Word{at} << 32) + pieces[at] + 1);
  if (own != 0) atomicAdd(sum, own);
}

template <class T> __global__ void storeOnes(T *numbers, size_t count) {
  const size_t at = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (at < count) numbers[at] = 1;
}

struct Helpers {
  const void *compareNeighbours, *paintBoxes, *compareChunks, *moveChunks, *addChecksum, *addFloats, *addDoubles;
};

/// A template, so that only a program that records holds the kernels.
template <class Float = float, class Double = double, class Piece = unsigned short> Helpers helperKernels() {
  const auto erased = [](auto kernel) { return reinterpret_cast<const void *>(kernel); };
  return {erased(compareNeighbours<Float>), erased(paintBoxes<Float>),  erased(compareChunks<Float>),
          erased(moveChunks<Float>),        erased(addChecksum<Piece>), erased(addCopies<Float>),
          erased(addCopies<Double>)};
}

struct TapeDevice {
  hipStream_t stream;
  /// The most that `backward` takes in order to run more blocks at a time.
  size_t budget;
  /// For what is kept until the next reset, and for what one call needs.
  std::shared_ptr<Pool> kept = std::make_shared<Pool>(), workspace = std::make_shared<Pool>();
  Helpers helpers{};
  /// For the logs of all replays, as each kernel asks for another size.
  mutable Buffer logs{};
  mutable size_t logBytes = 0;

  char *logsOf(size_t bytes) const {
    if (bytes > logBytes) {
      logs = nullptr;
      logBytes = 0;
      logs = allocate(bytes);
      logBytes = bytes;
    }
    return addressIn(logs);
  }

  void zero(void *start, size_t bytes) const {
    check(hipMemsetAsync(start, 0, bytes, stream), "clearing for the tape");
  }

  Buffer zeros(size_t bytes) const {
    Buffer buffer = workspace->take(bytes);
    zero(buffer.get(), bytes);
    return buffer;
  }

  void copy(void *to, const void *from, size_t bytes) const {
    check(hipMemcpyAsync(to, from, bytes, hipMemcpyDefault, stream), "copying for the tape");
  }

  void wait() const { check(hipStreamSynchronize(stream), "waiting for the tape's launches"); }

  template <class T> std::vector<T> read(const T *first, size_t count) const {
    std::vector<T> values(count);
    copy(values.data(), first, count * sizeof(T));
    wait();
    return values;
  }

  template <class T> void fillWithOnes(T *numbers, size_t count) const {
    if constexpr (std::is_same_v<T, float>)
      check(hipMemsetD32Async(numbers, __builtin_bit_cast(int, 1.F), count, stream), "starting a gradient");
    else
      launchHelper(reinterpret_cast<const void *>(storeOnes<T>), helperBlocksFor(count), stream, numbers, count);
  }

  void clearGradient(const TensorState &tensor) const {
    if (tensor.gradient) zero(tensor.gradient.get(), tensor.gradientBytes());
  }

  bool hasAnyGradient(const TensorState &tensor) const {
    const auto hasAny = [&](const auto *gradient) {
      const auto values = read(gradient, tensor.count);
      return std::any_of(values.begin(), values.end(), [](auto value) { return value != 0; });
    };
    if (!tensor.gradient) return false;
    if (tensor.elementBytes == sizeof(double)) return hasAny(addressIn<double>(tensor.gradient));
    return hasAny(addressIn<float>(tensor.gradient));
  }

  Word checksumOf(const TensorState &tensor) const {
    constexpr size_t piecesPerItem = 32, mostBlocks = 1024;
    const Buffer sum = zeros(sizeof(Word));
    const size_t count = tensor.bytes() / sizeof(unsigned short);
    const auto blocks =
        static_cast<unsigned>(std::min<size_t>(count / piecesPerItem / helperBlockSize + 1, mostBlocks));
    launchHelper(helpers.addChecksum, blocks, stream, tensor.data.get(), count, sum.get());
    return read(addressIn<Word>(sum), 1)[0];
  }
};

} // namespace hiptide::tiles::detail
