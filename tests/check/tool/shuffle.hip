// One seed always gives one order, and other seeds give others.
// RUN: %hipcc %s -o %t
// RUN: for seed in 1 2 3 4 1; do %build/bin/hiptide check --shuffle=$seed %t; done > %t.orders
// RUN: head -n 3 %t.orders | cmp - <(tail -n 3 %t.orders)
// RUN: for kind in blocks waves kernels; do test "$(grep $kind %t.orders | sort -u | wc -l)" = 4 || exit 1; done
#include <hip/hip_ext.h>
#include <hip/hip_runtime.h>

#include <algorithm>
#include <cstdio>

constexpr int count = 8;

struct Log {
  int length;
  int entries[count];
};

__global__ void sign(Log *log, int first) {
  if (threadIdx.x % 64 == 0) log->entries[atomicAdd(&log->length, 1)] = first + blockIdx.x + threadIdx.x / 64;
}

/// Gives whether each has run once.
bool print(const char *kind, Log &log) {
  if (hipDeviceSynchronize() != hipSuccess) return false;
  std::printf("%s", kind);
  for (const int entry : log.entries) std::printf(" %d", entry);
  std::printf("\n");
  constexpr int all[count] = {0, 1, 2, 3, 4, 5, 6, 7};
  return std::is_permutation(all, all + count, log.entries) && log.length == count;
}

int main() {
  Log *logs = nullptr;
  if (hipMallocManaged(&logs, 3 * sizeof(Log)) != hipSuccess) return 1;
  std::fill_n(logs, 3, Log());
  sign<<<count, 1>>>(&logs[0], 0);
  sign<<<1, count * 64>>>(&logs[1], 0);
  for (int kernel = 0; kernel < count; ++kernel)
    hipExtLaunchKernelGGL(sign, dim3(1), dim3(1), 0, nullptr, nullptr, nullptr, kernel == 0 ? 0 : hipExtAnyOrderLaunch,
                          &logs[2], kernel);
  return print("blocks", logs[0]) && print("waves", logs[1]) && print("kernels", logs[2]) ? 0 : 1;
}
