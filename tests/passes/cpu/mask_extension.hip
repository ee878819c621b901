// Eight bytes under a mask are stored from a 16-lane register, so the upper lanes of the mask must be cleared, and by
// an instruction that the register allocator cannot take for a copy.
//
// RUN: %hipcc --genco %s -o %t.code
// RUN: %compiler compile --target=cpu:x86-64-v4 --kernel=rows --block=8,8,1 --emit=asm %t.code \
// RUN:   | FileCheck %s --implicit-check-not='kmovb %k{{[0-7]}}, %k'
//
// CHECK: kandb [[MASK:%k[0-7]]], [[MASK]],
// CHECK: vmovdqu8 %xmm{{.*}} {%k
#include <hip/hip_runtime.h>

extern "C" __global__ void rows(char *out, const int *wanted, int width) {
  const int x = threadIdx.x, y = threadIdx.y;
  if (wanted[y * 8 + x] != 0) out[y * width + x] = 1;
}
