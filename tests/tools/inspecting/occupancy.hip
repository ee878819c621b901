// The waves in a compute unit agree with LLVM's own figure for each SIMD, on each kind of register file.
// RUN: %hipcc --genco %s -o %t.64 && %hipcc --genco --offload-arch=gfx1030 %s -o %t.32
// DEFINE: %{disasm} = %build/bin/hiptide disasm --target
// DEFINE: %{compare} = FileCheck %s -D#SIMDS=
// RUN: %{disasm} gfx906 %t.64 | %{compare}4
// RUN: %{disasm} gfx90a %t.64 | %{compare}4
// RUN: %{disasm} gfx1010 %t.32 | %{compare}2
// RUN: %{disasm} gfx1030 %t.32 | %{compare}2
// RUN: %{disasm} gfx1201 %t.32 | %{compare}2

// CHECK: {{ }}[[#WAVES:]]/{{[0-9]+}} VGPRs hungry
// CHECK: ; Occupancy: [[#div(WAVES,SIMDS)]]{{$}}

#include <hip/hip_runtime.h>

extern "C" __global__ void __launch_bounds__(128) hungry(float *values, int rounds) {
  constexpr int count = 110;
  float own[count];
#pragma unroll
  for (int index = 0; index < count; ++index) own[index] = values[threadIdx.x + 128 * index];
  for (int round = 0; round < rounds; ++round) {
#pragma unroll
    for (int index = 0; index < count; ++index) own[index] *= own[(index + 1) % count];
  }
#pragma unroll
  for (int index = 0; index < count; ++index) values[threadIdx.x + 128 * index] = own[index];
}
