// RUN: rm -rf %t && mkdir %t && cd %t

// Device code stays free to inline under -O0, but the source sees an unoptimized build.
// RUN: %hipcc -O0 --cuda-device-only -S -emit-llvm -x hip - -o - < %s \
// RUN:   | FileCheck %s --check-prefix=IR --implicit-check-not=optnone
// IR: define {{.*}} amdgpu_kernel void @store(
// IR: store i32 100
// IR: !DILocation(line:

// RUN: %hipcc -S -save-temps %s
// RUN: FileCheck %s --check-prefix=HOST < outputs.s
// RUN: ls outputs-hip-amdgcn-amd-amdhsa-gfx906.{bc,s} outputs-hip-amdgcn-amd-amdhsa.hipfb
// HOST: __hipRegisterFatBinary
// HOST: HIPTIDE

// RUN: %hipcc --genco %s -o module.co
// RUN: %hipcc -x c -DLOADER %s -o loader
// RUN: ./loader | FileCheck %s --check-prefix=MODULE
// MODULE: stored 200

#include <hip/hip_runtime_api.h>

#ifdef LOADER
#include <stdio.h>
int main(void) {
  hipModule_t module;
  hipFunction_t store;
  int *result;
  void *arguments[] = {&result};
  if (hipModuleLoad(&module, "module.co") || hipModuleGetFunction(&store, module, "store") ||
      hipHostMalloc((void **)&result, sizeof *result, 0) ||
      hipModuleLaunchKernel(store, 1, 1, 1, 1, 1, 1, 0, NULL, arguments, NULL) || hipDeviceSynchronize())
    return 1;
  printf("stored %d\n", *result);
}
#elif defined(__OPTIMIZE__)
extern "C" __global__ void store(int *result) { *result = 200; }
#else
extern "C" __global__ void store(int *result) { *result = 100; }
#endif
