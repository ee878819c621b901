// ROCm 7.0 accepts a deduction guide that is marked for one side only.
// RUN: %hipcc -std=c++17 -Wall -Werror -fsyntax-only %s
#include <hip/hip_runtime.h>

#include <type_traits>

template <class T> struct Holder {
  template <class U> __host__ __device__ Holder(U given) : value(given) {}
  T value;
};
__host__ Holder(int) -> Holder<long>;
template <class T> __device__ Holder(T *) -> Holder<const T *>;

void onHost() { static_assert(std::is_same_v<decltype(Holder(3)), Holder<long>>); }
__global__ void onDevice(float *numbers) {
  static_assert(std::is_same_v<decltype(Holder(numbers)), Holder<const float *>>);
}
