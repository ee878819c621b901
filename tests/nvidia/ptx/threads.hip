// Kernels that cannot observe lanes run one work-item in each thread, within NVIDIA's limits on memory.
//
// RUN: %hipcc --genco %s -o %t.code
// DEFINE: %{ptx} = %compiler compile --verify --target=sm_90 --block=256,1,1 %t.code
#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>

// RUN: %{ptx} --kernel=stream | FileCheck %s --check-prefix=STREAM --implicit-check-not=.local
// STREAM: // hiptide: wave=0 lds=0 recursion=0
// STREAM: .maxntid 256
// STREAM: ld.global.v4
// STREAM: st.global.v4
struct Arrays {
  float4 *out;
  const float4 *in;
};
extern "C" __global__ void stream(Arrays arrays, unsigned n) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) arrays.out[i] = arrays.in[i];
}

// A loop that stayed a loop would index its array at run time, and so keep it in local memory.
// RUN: %{ptx} --kernel=unrolled | not grep -F .local
extern "C" __global__ void unrolled(unsigned *numbers) {
  unsigned kept[48];
#pragma unroll
  for (int row = 0; row < 48; ++row) {
    unsigned number = numbers[row * 256 + threadIdx.x];
#pragma unroll
    for (int round = 0; round < 12; ++round) number = (number ^ number >> 15) * 0x2C1B3C6D;
    kept[row] = number;
  }
#pragma unroll
  for (int row = 0; row < 48; ++row) numbers[row * 256 + threadIdx.x] = kept[47 - row];
}

// RUN: %{ptx} --kernel=stream | FileCheck %s --check-prefix=OVERLAP
// RUN: %compiler compile --target=sm_89 --kernel=stream %t.code | not grep griddepcontrol
// OVERLAP: griddepcontrol.launch_dependents
// OVERLAP: griddepcontrol.wait
// OVERLAP: .entry hiptide_kernel_wide
// OVERLAP-NOT: griddepcontrol

// RUN: %{ptx} --kernel=large | FileCheck %s --check-prefix=LARGE
// LARGE: // hiptide: wave=0 lds=65536
// LARGE: .extern .shared .align 16 .b8 hiptide_lds[];
// LARGE: ld.global.nc
// LARGE: bar.sync
__constant__ int table[1 << 15];
extern "C" __global__ void large(int *out) {
  __shared__ int cells[1 << 14];
  cells[threadIdx.x] = table[threadIdx.x];
  __syncthreads();
  out[threadIdx.x] = cells[out[threadIdx.x]];
}

// RUN: %{ptx} --kernel=scopes | FileCheck %s --check-prefix=SCOPES
// SCOPES: atom{{(.relaxed)?(.gpu)?}}.global.add.u32
// SCOPES: atom{{.*}}.sys{{.*}}.add.{{[su]}}32
extern "C" __global__ void scopes(int *counts) {
  atomicAdd_block(counts, 2);
  atomicAdd_system(counts + 1, 2);
}

// RUN: %{ptx} --kernel=services | FileCheck %s --check-prefix=SERVICES
// SERVICES-DAG: call{{.*}} vprintf
// SERVICES-DAG: call{{.*}} malloc
// SERVICES-DAG: call{{.*}} free
// SERVICES-DAG: call{{.*}} __assertfail
extern "C" __global__ void services(void **slot, int n) {
  free(*slot);
  *slot = malloc(n);
  assert(*slot != nullptr);
  printf("%d\n", n);
}

// RUN: %{ptx} --kernel=roundsTwice | FileCheck %s --check-prefix=ROUNDING
// ROUNDING: cvt.rn.f32.f64
// ROUNDING: cvt.rn.f16.f32
extern "C" __global__ void roundsTwice(_Float16 *out, double value) { *out = _Float16(float(value)); }

// RUN: %{ptx} --kernel=pairs | FileCheck %s --check-prefix=PAIRS
// PAIRS-DAG: fma.rn.f16x2
// PAIRS-DAG: add.rn.bf16x2
extern "C" __global__ void pairs(half2 *halves, __hip_bfloat162 *bfloats, const half2 *a, const __hip_bfloat162 *b) {
  const unsigned i = threadIdx.x;
  halves[i] = __hfma2(a[i], a[i + 256], a[i + 512]);
  bfloats[i] = __hadd2(b[i], b[i + 256]);
}

// RUN: %{ptx} --kernel=modifiers --stop-after=adapt-printf | FileCheck %s --check-prefix=MODIFIERS
// MODIFIERS: c"%d %llu %5.2f%% %s\00"
// MODIFIERS: sext i8
extern "C" __global__ void modifiers(int n) { printf("%hhd %zu %5.2f%% %s", n, sizeof n, 1.0, "text"); }

// RUN: %compiler compile --target=sm_120 --kernel=stream %t.code | FileCheck %s --check-prefix=NEW
// NEW: .version 7.8
// NEW: .target sm_90
// RUN: not %compiler compile --target=sm_61 --kernel=stream %t.code 2>&1 | FileCheck %s --check-prefix=OLD
// OLD: error: the NVIDIA target must be sm_70 or later, not 'sm_61'

// RUN: %{ptx} --kernel=byteDots | FileCheck %s --check-prefix=DOTS
// DOTS: dp4a.s32.s32
// DOTS: dp4a.u32.u32
extern "C" __global__ void byteDots(int *out, const int *lhs, const int *rhs) {
  const unsigned i = threadIdx.x;
  out[i] = __builtin_amdgcn_udot4(lhs[i], rhs[0], __builtin_amdgcn_sdot4(lhs[i], rhs[i], out[i], false), false);
}
