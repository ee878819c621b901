// Each case is a small program with a bug that `bug` switches on. planted_test.cpp explains the comments that mark it.
#pragma once

#include <hip/hip_runtime.h>

#include <map>
#include <string>

using Case = void (*)(bool bug);
std::map<std::string, Case> &cases();

#define PLANTED(name)                                                                                                  \
  static void name(bool bug);                                                                                          \
  [[maybe_unused]] static const bool name##IsListed = cases().emplace(#name, name).second;                             \
  static void name(bool bug)

enum class Start { Zeroed, Unwritten };

template <class Element = int> class Buffer {
public:
  explicit Buffer(size_t count, Start start = Start::Zeroed) {
    hipMalloc(&data, count * sizeof(Element));
    if (start == Start::Zeroed) hipMemset(data, 0, count * sizeof(Element));
    hipDeviceSynchronize();
  }
  Buffer(const Buffer &) = delete;
  Buffer &operator=(const Buffer &) = delete;
  ~Buffer() { hipFree(data); }
  operator Element *() const { return data; }

  Element *data = nullptr;
};

class Stream {
public:
  explicit Stream(unsigned flags = hipStreamNonBlocking) { hipStreamCreateWithFlags(&stream, flags); }
  Stream(const Stream &) = delete;
  Stream &operator=(const Stream &) = delete;
  ~Stream() { hipStreamDestroy(stream); }
  operator hipStream_t() const { return stream; }

private:
  hipStream_t stream = nullptr;
};

__device__ inline int globalIndex() { return blockIdx.x * blockDim.x + threadIdx.x; }

template <class Body> __global__ void runBody(Body body) { body(); }

template <class Body> void launch(dim3 grid, dim3 block, Body body, hipStream_t stream = nullptr, size_t ldsBytes = 0) {
  runBody<<<grid, block, ldsBytes, stream>>>(body);
}
