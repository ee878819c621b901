// After `hiptide precompile`, a program runs on a copy of the runtime that has no compiler.
// RUN: rm -rf %t && mkdir -p %t/lib/hiptide && cd %t && export HIPTIDE_CACHE_DIR=%t/cache
// RUN: cp -P %build/lib/libamdhip64.so* lib && cp %build/lib/hiptide/compiler-id lib/hiptide
// RUN: %hipcc -I %S/../hipcc/inputs %s -o program
// RUN: env LD_LIBRARY_PATH=%t/lib ./program | grep -x -- '-1 -1'

// RUN: %build/bin/hiptide precompile --kernel=first --block=1 program | grep '2 of 2 kernel variants'
// RUN: env LD_LIBRARY_PATH=%t/lib ./program | grep -x '1 -1'
// RUN: %build/bin/hiptide precompile program | grep '2 of 2 kernel variants'
// RUN: env LD_LIBRARY_PATH=%t/lib ./program | grep -x '1 2'

// RUN: not %build/bin/hiptide precompile %s 2>&1 | grep 'holds no kernel'
// RUN: not %build/bin/hiptide precompile --block=64,32 program 2>&1 | grep 'is no block shape'

#include "launch.h"

__global__ void first(int *result) { *result = 1; }
__global__ void second(int *result) { *result = 2; }

int main() {
  printf("%d ", resultOf(first));
  printf("%d\n", resultOf(second));
}
