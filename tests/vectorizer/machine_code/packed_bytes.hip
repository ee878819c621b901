// Quantized weights: bytes that are packed in words, in records that are aligned to two bytes only.
//
// RUN: %hipcc --genco %s -o %t.code
// DEFINE: %{asm} = %compiler compile --verify --emit=asm --block=64,1,1 %t.code
#include <hip/hip_runtime.h>

// RUN: %{asm} --kernel=dots --target=cpu:x86-64-v2 | FileCheck %s --check-prefix=DOTS -DVECTOR=xmm
// RUN: %{asm} --kernel=dots --target=cpu:x86-64-v3 | FileCheck %s --check-prefix=DOTS -DVECTOR=ymm
// RUN: %{asm} --kernel=dots --target=cpu:znver4 | FileCheck %s --check-prefix=DOTS -DVECTOR=zmm
// DOTS-NOT: pmull
// DOTS: {{pmaddwd|vpdpwssd}} {{.*}}%[[VECTOR]]
// DOTS-NOT: pmull
// RUN: %{asm} --kernel=dots --target=cpu:neoverse-n1 | FileCheck %s --check-prefix=NEON
// NEON: {{mla|mlal}} v{{[0-9]+}}.4s
extern "C" __global__ void dots(int *out, const int *lhs, const int *rhs) {
  const unsigned i = threadIdx.x;
  out[i] = __builtin_amdgcn_udot4(lhs[i], rhs[0], __builtin_amdgcn_sdot4(lhs[i], rhs[i], out[i], false), false);
}

// RUN: %{asm} --kernel=halves --target=cpu:skylake --whole-waves | FileCheck %s --check-prefix=HALVES
// HALVES-NOT: movzwl
// HALVES: vpgather
// HALVES-NOT: movzwl
extern "C" __global__ void halves(unsigned *out, const unsigned short *in, const int *index) {
  const unsigned short *word = in + index[threadIdx.x];
  out[threadIdx.x] = word[0] | word[1] << 16;
}

// AVX2 has no masked load of 16-bit elements, and needs none to stop at the last lane's.
// RUN: %{asm} --kernel=scales --target=cpu:x86-64-v3 | FileCheck %s --check-prefix=SCALES --implicit-check-not=pinsrw
// SCALES: vpshufb
extern "C" __global__ void scales(unsigned *out, const unsigned short *in) { out[threadIdx.x] = in[3 * threadIdx.x]; }
