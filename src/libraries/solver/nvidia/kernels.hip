#include "libraries/solver/nvidia/kernels.hpp"

#include "libraries/native/launch.hpp"

#include <hip/hip_runtime.h>

namespace hiptide::solver {
namespace {

constexpr int64_t blockThreads = 256;

__device__ int64_t indexOfThread() { return int64_t(blockIdx.x) * blockThreads + threadIdx.x; }

/// `Index` can count all elements of the batch. Division in 32 bits is much faster.
template <class Index> __global__ void moveElements(Move move, int64_t elements) {
  if (indexOfThread() >= elements) return;
  const Index index = indexOfThread(), rows = move.to.rows, columns = move.to.columns;
  const Index row = index % rows, column = index / rows;
  moveRows(move, column / columns, column % columns, row, row + 1);
}

__global__ void searchDiagonals(blas::Operand matrix, blas::Operand info, int64_t batch) {
  const int64_t item = indexOfThread();
  if (item < batch) integerOf(info, item) = firstZeroOnDiagonal(matrix, item);
}

__global__ void listItems(blas::Operand operand, void **pointers, int64_t batch) {
  const int64_t item = indexOfThread();
  if (item < batch) pointers[item] = operand.startOf(item);
}

unsigned blocksFor(int64_t threads) { return unsigned((threads + blockThreads - 1) / blockThreads); }

} // namespace

void launchMove(const Move &move, int64_t batch, hipStream_t stream) {
  const int64_t elements = move.to.rows * move.to.columns * batch;
  native::launch(elements <= UINT32_MAX ? &moveElements<uint32_t> : &moveElements<uint64_t>, blocksFor(elements),
                 blockThreads, stream, move, elements);
}

void launchSearchOfDiagonal(const blas::Operand &matrix, const blas::Operand &info, int64_t batch, hipStream_t stream) {
  native::launch(searchDiagonals, blocksFor(batch), blockThreads, stream, matrix, info, batch);
}

void launchListing(const blas::Operand &operand, void **pointers, int64_t batch, hipStream_t stream) {
  native::launch(listItems, blocksFor(batch), blockThreads, stream, operand, pointers, batch);
}

} // namespace hiptide::solver
