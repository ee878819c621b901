// printf, and the ways in which a kernel stops itself. A failure is sticky, so each needs a process of its own.
// RUN: %hipcc %s -o %t
// RUN: %t print | FileCheck %s --check-prefix=PRINT --strict-whitespace --match-full-lines
// RUN: not %t assert 2>&1 | FileCheck %s --check-prefix=ASSERT
// RUN: not %t abort 2>&1 | FileCheck %s --check-prefix=ABORT
// RUN: not %t mask 2>&1 | FileCheck %s --check-prefix=MASK
// RUN: not %t grid 2>&1 | FileCheck %s --check-prefix=GRID
#include <hip/hip_cooperative_groups.h>

// PRINT:-5 4294967295 ff -9000000000 7|x|  1.50|2.5e+10|text|tex|    42|%
// PRINT-NEXT:lane 0 is even
// PRINT-NEXT:lane 1 is odd
// PRINT-NEXT:lane 2 is even
// PRINT-NEXT:[] (nil)
// PRINT-NEXT:no arguments
// PRINT-NEXT:wrote 13
__global__ void print() {
  if (threadIdx.x == 0)
    printf("%d %u %hhx %lld %zu|%c|%6.2f|%.1e|%s|%.3s|%*d|%%\n", -5, ~0U, char(-1), -9000000000LL, size_t{7}, 'x', 1.5F,
           2.5e10, "text", "text", 6, 42);
  if (threadIdx.x < 3) std::printf("lane %u is %s\n", threadIdx.x, threadIdx.x % 2 == 0 ? "even" : "odd");
  if (threadIdx.x == 8) printf("[%s] %p\n", static_cast<const char *>(nullptr), nullptr);
  if (threadIdx.x == 9) printf("wrote %d\n", printf("no arguments\n"));
}

// ASSERT: threadIdx.x != 5{{.*}}services.hip:[[@LINE+2]]
// ASSERT: hipErrorLaunchFailure
__global__ void failAssert() { assert(threadIdx.x != 5); }

// ABORT: hipError
__global__ void callAbort() {
  if (threadIdx.x == 5) abort();
}

// MASK: the mask of a _sync function is the set of active lanes that pass it
__global__ void nameMissingLanes() { __ballot_sync(~0ULL, 1); }

// GRID: is launched with hipLaunchCooperativeKernel
__global__ void syncOrdinaryGrid() { cooperative_groups::this_grid().sync(); }

int main(int, char **arguments) {
  const std::pair<const char *, void (*)()> kernels[] = {{"print", print},
                                                         {"assert", failAssert},
                                                         {"abort", callAbort},
                                                         {"mask", nameMissingLanes},
                                                         {"grid", syncOrdinaryGrid}};
  for (const auto &[name, kernel] : kernels)
    if (strcmp(name, arguments[1]) == 0) kernel<<<1, 10>>>();
  const hipError_t error = hipDeviceSynchronize();
  if (error != hipSuccess) fprintf(stderr, "%s\n", hipGetErrorName(error));
  return error == hipSuccess ? 0 : 1;
}
