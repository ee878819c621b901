// RUN: rm -rf %t && mkdir %t && cd %t && export PATH=%build/bin:$PATH && %hipcc %s -o app

// RUN: hiptide disasm --target cpu:x86-64-v3 -o cpu app | count 2
// RUN: grep 'vmulps.*ymm' cpu/_Z5scaleIfEvPT_.s && llvm-mc -triple=x86_64 cpu/lookUp.s -o /dev/null
// RUN: hiptide disasm --target=sm_90 -o gpu app && grep -x '.target sm_90' gpu/lookUp.ptx
// RUN: hiptide disasm --target gfx942 --kernel='scale<float>' app | grep s_endpgm | count 1

// RUN: hiptide disasm --explain --target cpu:x86-64-v4 --block=128 app | FileCheck %s

// perf takes a kernel's name from its shared object in the cache.
// RUN: env HIPTIDE_CACHE_DIR=%t/cache ./app && llvm-nm --demangle cache/*.so | grep 'scale<float>'

// RUN: not hiptide disasm --target arm app 2>&1 | grep "unknown target 'arm'"
// RUN: not hiptide disasm --target gfx999 app 2>&1 | grep "'gfx999' is not a gfx9 to gfx12 target"
// RUN: not hiptide disasm --target cpu:none app 2>&1 | grep none | count 1
// RUN: not hiptide disasm --target sm_90 --explain app 2>&1 | grep 'is for CPU targets'
// RUN: not hiptide disasm --kernel=absent app 2>&1 | grep "no kernel named like 'absent'"
// RUN: not hiptide disasm /dev/zero 2>&1 | grep 'is not a regular file'
// RUN: not hiptide disasm --block=512 -o some app 2>&1 | grep 'lookUp: its launch bound is 128' && ls some | count 1

#include <hip/hip_runtime.h>

// CHECK: lookUp, for cpu:x86-64-v4 and blocks of 128x1x1
// CHECK-NEXT: disasm.hip
// CHECK-NEXT: [[#@LINE+2]] | extern "C" __global__ void
// CHECK-NEXT: ^ width: 64 lanes
extern "C" __global__ void __launch_bounds__(128) lookUp(int *out, const int *table) {
  // CHECK: [[#@LINE+2]] | int value = table[out[threadIdx.x]];
  // CHECK-NEXT: ^ gather
  int value = table[out[threadIdx.x]];
  // CHECK: [[#@LINE+2]] | while (value > 1)
  // CHECK: ^ divergent
  while (value > 1) value = value % 2 == 0 ? value / 2 : 3 * value + 1;
  out[threadIdx.x] = __shfl_xor(value, 1);
}

// CHECK: void scale<float>(float*)
// CHECK-NOT: gather
template <class T> __global__ void scale(T *values) { values[threadIdx.x] *= 3; }

int main() {
  float *values = nullptr;
  if (hipMalloc(&values, sizeof *values) != hipSuccess) return 1;
  scale<<<1, 1>>>(values);
  return hipDeviceSynchronize();
}
