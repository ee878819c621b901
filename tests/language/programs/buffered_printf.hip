// RUN: %hipcc -mprintf-kind=buffered %s -o %t && %t | uniq -c | FileCheck %s
#include <hip/hip_runtime.h>

// Each call takes 12 bytes and 24 for the string, of 4 MiB less 8.
__global__ void overfill(int *results) {
  for (int call = 0; call < 120000; ++call) ++results[-printf("%s\n", "sixteen letters.")];
}

int main() {
  int *results = nullptr;
  if (hipMallocManaged(&results, 2 * sizeof(int)) != hipSuccess) return 1;
  results[0] = results[1] = 0;
  for (int launch = 0; launch < 2; ++launch) overfill<<<1, 1>>>(results);
  if (hipDeviceSynchronize() != hipSuccess) return 1;
  // CHECK: 233016 sixteen letters.
  // CHECK-NEXT: 233016 printed, 6984 refused
  printf("%d printed, %d refused\n", results[0], results[1]);
}
