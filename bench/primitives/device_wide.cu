// Times the device-wide calls on a GPU. nvcc builds it with CUB and Thrust, and hipcc with its own, or, given
// -DUSE_HIP, with hipCUB, rocPRIM and Thrust.
// Usage: device_wide [COUNT [NAME]]
#ifdef USE_HIP
#include <hip/hip_runtime.h>
#include <hipcub/hipcub.hpp>
#include <rocprim/rocprim.hpp>
namespace cub = hipcub;
#define API(name) hip##name
#define THRUST_SYSTEM thrust::hip
#else
#include <cub/cub.cuh>
#define API(name) cuda##name
#define THRUST_SYSTEM thrust::cuda
#endif

#include <thrust/copy.h>
#include <thrust/execution_policy.h>
#include <thrust/reduce.h>
#include <thrust/scan.h>
#include <thrust/sort.h>

#include <algorithm>
#include <cstdio>
#include <random>
#include <string>
#include <utility>
#include <vector>

namespace {

void check(API(Error_t) status) {
  if (status == API(Success)) return;
  std::fprintf(stderr, "%s\n", API(GetErrorString)(status));
  std::exit(1);
}

struct IsOdd {
  __host__ __device__ bool operator()(unsigned number) const { return number % 2 != 0; }
};

struct Less {
  __host__ __device__ bool operator()(unsigned left, unsigned right) const { return left < right; }
};

/// Gives Thrust its temporary storage from one block, so that the driver's allocator is not timed.
struct Arena {
  using value_type = char;

  char *allocate(std::ptrdiff_t bytes) {
    const size_t alignment = 256;
    return std::exchange(next, next + (bytes + alignment - 1) / alignment * alignment);
  }
  void deallocate(char * /*address*/, size_t /*bytes*/) {}

  char *next;
};

struct Bench {
  Bench(int count, std::string only) : count(count), only(std::move(only)), numbers(count) {
    std::generate(numbers.begin(), numbers.end(), std::minstd_rand());
    for (unsigned **array : {&input, &output}) check(API(Malloc)(array, bytes()));
    check(API(Malloc)(&selected, sizeof *selected));
    upload();
  }

  void upload() { check(API(Memcpy)(input, numbers.data(), bytes(), API(MemcpyHostToDevice))); }

  size_t bytes() const { return count * sizeof(unsigned); }

  /// Prints the median time, and a digest of the output that all builds must agree on.
  template <class Call> void time(const char *name, Call call) {
    if (!only.empty() && only != name) return;
    size_t size = 0;
    void *storage = nullptr;
    check(call(storage, size));
    check(API(Malloc)(&storage, size));
    check(API(Memset)(output, 0, bytes()));
    API(Event_t) events[2];
    for (auto &event : events) check(API(EventCreate)(&event));
    std::vector<float> times(15);
    for (float &milliseconds : times) {
      check(API(EventRecord)(events[0]));
      check(call(storage, size));
      check(API(EventRecord)(events[1]));
      check(API(EventSynchronize)(events[1]));
      check(API(EventElapsedTime)(&milliseconds, events[0], events[1]));
    }
    for (auto &event : events) check(API(EventDestroy)(event));
    check(API(Free)(storage));
    check(API(Memcpy)(numbers.data(), output, bytes(), API(MemcpyDeviceToHost)));
    unsigned digest = 0;
    for (const unsigned number : numbers) digest = digest * 31 + number;
    std::sort(times.begin(), times.end());
    std::printf("%-20s %8.3f ms  %08x\n", name, times[times.size() / 2], digest);
  }

  template <class Call> void timeThrust(const char *name, Call call) {
    time(name, [&](void *storage, size_t &size) {
      size = 3 * bytes() + (1 << 20);
      Arena arena{static_cast<char *>(storage)};
      if (storage != nullptr) call(THRUST_SYSTEM::par(arena), input, input + count, output);
      return API(Success);
    });
  }

  int count;
  std::string only;
  std::vector<unsigned> numbers;
  unsigned *input = nullptr;
  unsigned *output = nullptr;
  unsigned *selected = nullptr;
};

} // namespace

#define TIME(name, function, ...)                                                                                      \
  bench.time(name, [&](void *storage, size_t &size) {                                                                  \
    return function(storage, size, bench.input, bench.output, __VA_ARGS__);                                            \
  })

int main(int argc, char **argv) {
  const int count = argc > 1 ? std::stoi(argv[1]) : 1 << 26;
  Bench bench(count, argc > 2 ? argv[2] : "");
  TIME("reduce", cub::DeviceReduce::Sum, count);
  TIME("scan", cub::DeviceScan::InclusiveSum, count);
  TIME("select", cub::DeviceSelect::If, bench.selected, count, IsOdd());
  TIME("radix-sort", cub::DeviceRadixSort::SortKeys, count);
  TIME("merge-sort", cub::DeviceMergeSort::SortKeysCopy, count, Less());
  bench.timeThrust("thrust-reduce",
                   [](auto policy, auto begin, auto end, auto) { thrust::reduce(policy, begin, end); });
  bench.timeThrust("thrust-scan", [](auto... arguments) { thrust::inclusive_scan(arguments...); });
  bench.timeThrust("thrust-select", [](auto... arguments) { thrust::copy_if(arguments..., IsOdd()); });
  bench.timeThrust("thrust-copy-and-sort", [](auto policy, auto begin, auto end, auto output) {
    thrust::sort(policy, output, thrust::copy(policy, begin, end, output));
  });
#ifdef USE_HIP
  TIME("rocprim-reduce", rocprim::reduce, count);
  TIME("rocprim-scan", rocprim::inclusive_scan, count);
  TIME("rocprim-select", rocprim::select, bench.selected, count, IsOdd());
  TIME("rocprim-radix-sort", rocprim::radix_sort_keys, count);
#endif
  std::generate(bench.numbers.begin(), bench.numbers.end(),
                [random = std::minstd_rand()]() mutable { return random() % 1000; });
  bench.upload();
  TIME("radix-sort-small", cub::DeviceRadixSort::SortKeys, count);
}
