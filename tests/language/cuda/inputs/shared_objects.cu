// __shared__ variables whose types have constructors and destructors, none of which may run.
#include <cstdio>

__device__ int calls = 0;

struct Counted {
  __device__ Counted() { atomicAdd(&calls, 1); }
  __device__ ~Counted() { atomicAdd(&calls, 1); }
  int value;
};

template <class T> struct alignas(64) Box {
  T value = 5;
};

template <class T> __device__ int passThrough(int value) {
  __shared__ T one;
  __shared__ T several[2][3];
  if (threadIdx.x == 0) one.value = several[1][2].value = value;
  __syncthreads();
  return one.value + several[1][2].value;
}

// Nothing but the declaration needs this instance of Box.
template <class T> __device__ int misalignment() {
  __shared__ char before;
  __shared__ Box<T> box;
  before = 1;
  return static_cast<int>(reinterpret_cast<size_t>(__builtin_addressof(box)) % 64) * before;
}

__global__ void use(int *results) {
  __shared__ Counted first, more[4];
  if (threadIdx.x == 0) first.value = more[3].value = 1;
  __syncthreads();
  const int sum = first.value + more[3].value + passThrough<Counted>(10) + passThrough<Box<int>>(100);
  if (threadIdx.x != 63) return;
  results[0] = sum;
  results[1] = misalignment<short>();
  results[2] = calls;
#ifdef WITH_INITIALIZER
  __shared__ Box<int> given{7};
#endif
}

int main() {
  int *results = nullptr;
  cudaMallocManaged(&results, 3 * sizeof(int));
  use<<<2, 64>>>(results);
  const int status = cudaDeviceSynchronize();
  std::printf("status %d, sum %d, misaligned by %d, %d calls\n", status, results[0], results[1], results[2]);
}
