// Kernels that cannot observe lanes get a second entry point, in which a thread runs several work-items.
//
// RUN: %hipcc --genco %s -o %t.code
// DEFINE: %{ptx} = %compiler compile --verify --target=sm_90 %t.code
#include <hip/hip_runtime.h>

// RUN: %{ptx} --block=256,1,1 --kernel=fields | FileCheck %s --check-prefix=FIELDS
// FIELDS: wide=4 rows={{[2-9]}} aligned=6
// FIELDS: .entry hiptide_kernel(
// FIELDS-NOT: .v4
// FIELDS: .entry hiptide_kernel_wide(
// FIELDS: .maxntid 64,
// FIELDS-COUNT-4: ld.global.v4
// FIELDS: st.global
// RUN: %{ptx} --block=192,1,1 --kernel=fields | grep wide=2
// RUN: %{ptx} --block=96,1,1 --kernel=fields | grep wide=0
// RUN: %{ptx} --block=0,1,1 --kernel=fields | grep wide=0
struct Record {
  float a, b, c, d;
};
extern "C" __global__ void fields(float factor, float *out, const Record *in) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = factor * (in[i].a + in[i].b + in[i].c + in[i].d);
}

// The copy for the grid's edge must round as the others do.
// RUN: %{ptx} --block=256,1,1 --kernel=dot | FileCheck %s --check-prefix=DOT --implicit-check-not=mul.rn.f32
// DOT: wide=4
// DOT: fma.rn.f32
extern "C" __global__ void dot(float *out, const float *a, const float *b, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  float sum = 0;
  for (int k = 0; k < n; ++k) sum += a[k * n + i] * b[k];
  out[i] = sum;
}

// RUN: %{ptx} --block=256,1,1 --kernel=uneven | grep wide=0
// RUN: %{ptx} --block=256,1,1 --kernel=uneven --target=sm_90+wide | grep wide=4
extern "C" __global__ void uneven(int *out, const int *next) {
  int at = threadIdx.x;
  while (next[at] >= 0) at = next[at];
  out[threadIdx.x] = at;
}

// RUN: %{ptx} --block=128,1,1 --kernel=roles --target=sm_90+wide | grep wide=0
extern "C" __global__ void roles(int *out) {
  __shared__ int cells[64];
  if (threadIdx.x < 64) {
    __syncthreads();
    out[threadIdx.x] = cells[threadIdx.x];
  } else {
    cells[threadIdx.x - 64] = 1;
    __syncthreads();
  }
}
