// The text that every generated program has after model/pattern.hpp: the kernels' types and helpers, and the host code.
#include <hip/hip_runtime.h>

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#pragma clang fp contract(off)

using i8 = signed char;
using u8 = unsigned char;
using i16 = short;
using u16 = unsigned short;
using i32 = int;
using u32 = unsigned;
using i64 = long long;
using u64 = unsigned long long;
using f32 = float;
using f64 = double;
typedef u8 any8 __attribute__((may_alias));
typedef u16 any16 __attribute__((may_alias));
typedef u32 any32 __attribute__((may_alias));
typedef u64 any64 __attribute__((may_alias));
typedef u32 u32x4 __attribute__((ext_vector_type(4)));
typedef i16 i16x2 __attribute__((ext_vector_type(2)));

struct Shorts {
  i16 x, y, z;
};
struct Small {
  u8 x;
  i8 y;
  u16 z;
  f32 w;
};
struct Large {
  u64 x;
  i32 y;
  u32 z;
};

__device__ u32 zeros[1024];
extern __shared__ __attribute__((aligned(16))) u8 dynamicLds[];

__device__ inline u32 blockItems() { return blockDim.x * blockDim.y * blockDim.z; }
__device__ inline u32 localId() { return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x; }
__device__ inline u32 globalId() {
  return ((blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x) * blockItems() + localId();
}
__device__ inline u32 hiddenZero() { return zeros[threadIdx.x]; }
template <class T> __device__ T lesser(T a, T b) { return a < b ? a : b; }
template <class T> __device__ T greater(T a, T b) { return a < b ? b : a; }

/// A shuffle with no cross-lane call in sight, which only lockstep makes right. The slots start and end as zero.
__device__ inline u32 shuffleThroughLds(volatile u32 *slots, u32 value, u32 lane, u32 waveSize) {
  const u32 source = localId() / waveSize * waveSize + lane % waveSize;
  slots[localId()] = value;
  const u32 result = source < blockItems() ? slots[source] : 0;
  slots[localId()] = 0;
  return result;
}

template <class Body> __device__ __attribute__((noinline)) void callOutOfLine(Body body) { body(); }

template <class Body> __device__ void callAtDepth(u32 depth, const Body &body) {
  if (depth == 0) return body();
  callAtDepth(depth - 1, body);
  if (hiddenZero() != 0) callAtDepth(depth - 1, body); // So that the recursion cannot become a loop.
}

struct CasLoop {
  template <class T, class Operation> __device__ T operator()(T *word, T value, Operation operation) const {
    T old = 0;
    for (T seen; (seen = atomicCAS(word, old, operation(old, value))) != old;) old = seen;
    return old;
  }
};

__device__ u32 lock;

struct UnderLock {
  template <class T, class Operation> __device__ T operator()(T *word, T value, Operation operation) const {
    T old = 0;
    for (bool done = false; !done;) {
      if (atomicCAS(&lock, 0U, 1U) != 0) continue;
      __threadfence();
      old = *(volatile T *)word;
      *(volatile T *)word = operation(old, value);
      __threadfence();
      atomicExch(&lock, 0U);
      done = true;
    }
    return old;
  }
};

/// If each work-item gets the value that the one before it left, in whatever order, the tally's terms cancel.
template <class T, class Operation, class Update>
__device__ void updateAndTally(T *word, T value, u64 *tally, Operation operation, Update update) {
  using hiptide::random_kernels::scramble;
  const T old = update(word, value, operation);
  atomicAdd(tally, scramble(operation(old, value)) - scramble(old));
}

struct GlobalArray {
  const char *name;
  u64 start, end; ///< In bytes.
  i64 firstIndex;
  u64 elementBytes, patternMask, patternBits;
};

struct Case {
  void (*launch)(char *memory);
  const GlobalArray *arrays; ///< Up to one with no name, which starts at the end of memory.
  u64 expectedHash;
  const u64 *expected; ///< Only in a reproducer.
};

inline void check(hipError_t error) {
  if (error == hipSuccess) return;
  fprintf(stderr, "%s\n", hipGetErrorString(error));
  exit(2);
}

inline void listDifferences(const Case &test, const u64 *words) {
  const u8 *got = (const u8 *)words;
  const u8 *expected = (const u8 *)test.expected;
  for (const GlobalArray *array = test.arrays; array->name; ++array) {
    u64 wrong = 0;
    for (u64 at = array->start; at < array->end; at += array->elementBytes) {
      if (__builtin_memcmp(got + at, expected + at, array->elementBytes) == 0 || ++wrong > 12) continue;
      fprintf(stderr, "%s[%lld] is 0x", array->name,
              array->firstIndex + (i64)((at - array->start) / array->elementBytes));
      for (u64 i = array->elementBytes; i-- > 0;) fprintf(stderr, "%02x", got[at + i]);
      fprintf(stderr, ", not 0x");
      for (u64 i = array->elementBytes; i-- > 0;) fprintf(stderr, "%02x", expected[at + i]);
      fprintf(stderr, "\n");
    }
    if (wrong > 0) fprintf(stderr, "%s has %llu wrong elements\n", array->name, wrong);
  }
}

inline bool passes(const Case &test) {
  using namespace hiptide::random_kernels;
  const GlobalArray *last = test.arrays;
  while (last->name) ++last;
  const u64 bytes = last->start;
  u64 *words = (u64 *)calloc(bytes + 8, 1);
  for (const GlobalArray *array = test.arrays; array != last; ++array) {
    for (u64 at = 0; at < array->end - array->start; ++at)
      ((u8 *)words)[array->start + at] = patternWord(at / 8, array->patternMask, array->patternBits) >> (at % 8 * 8);
  }
  char *memory = nullptr;
  check(hipMalloc((void **)&memory, bytes + 8));
  check(hipMemcpy(memory, words, bytes, hipMemcpyHostToDevice));
  test.launch(memory);
  check(hipGetLastError());
  check(hipDeviceSynchronize());
  check(hipMemcpy(words, memory, bytes, hipMemcpyDeviceToHost));
  check(hipFree(memory));
  const bool right = hashWords(words, bytes / 8) == test.expectedHash;
  if (!right && test.expected) listDifferences(test, words);
  free(words);
  return right;
}

/// Prints "ok" or "WRONG" for each case, from the one that the program's argument numbers.
inline int runCases(const Case *cases, int count, int argc, char **argv) {
  int status = 0;
  for (int i = argc > 1 ? atoi(argv[1]) : 0; i < count; ++i) {
    alarm(120);
    const bool right = passes(cases[i]);
    printf("%s\n", right ? "ok" : "WRONG");
    fflush(stdout);
    if (!right) status = 1;
  }
  return status;
}
