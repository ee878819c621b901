// Code for one XNACK mode runs only in that mode.
// RUN: %hipcc --offload-arch=gfx90a:xnack+ %s -o %t.on && %hipcc --offload-arch=gfx90a:xnack- %s -o %t.off
// RUN: env HSA_XNACK=1 %t.on | FileCheck %s --check-prefix=RUNS
// RUN: env HSA_XNACK=0 %t.off | FileCheck %s --check-prefix=RUNS
// RUN: env HSA_XNACK=0 %t.on 2>&1 | FileCheck %s --check-prefix=REFUSED
// RUN: env HSA_XNACK=1 %t.off 2>&1 | FileCheck %s --check-prefix=REFUSED
// RUNS: hipSuccess
// REFUSED: see HSA_XNACK
// REFUSED: hipErrorNoBinaryForGpu
#include <hip/hip_runtime.h>

__global__ void nothing() {}

int main() {
  nothing<<<1, 1>>>();
  puts(hipGetErrorName(hipGetLastError()));
}
