// Nested divergent loops are no reason to give up vectors while the lanes only compute.
// RUN: %hipcc --genco %s -o %t.code
// RUN: %compiler compile --target=cpu:x86-64-v4 --kernel=integrate --block=128,1,1 --emit=remarks %t.code \
// RUN:   | FileCheck %s
// CHECK: width: {{16|32|64}} lanes at a time
#include <hip/hip_runtime.h>

extern "C" __global__ void integrate(double *state) {
  double x = state[threadIdx.x], step = 1;
  while (x < 100) {
    if (x < 1) break;
    while (step > x * 1e-3) {
      if (step > 50) break;
      while (step * step > x) {
        if (x > 90) break;
        while (step + x > 7) step = step * 0.5 - x / (step + 3);
        step = step * 0.75 + x * 1e-9;
      }
      step *= 0.9;
    }
    x += step * step + 1;
  }
  state[threadIdx.x] = x;
}
