// What rocprof and the checker make of a native call.
// RUN: %hipcc %s -o %t

// RUN: %build/bin/rocprof --stats -o %t.csv %t
// RUN: FileCheck --check-prefix=STATS %s < %t.stats.csv
// STATS: "library_fill",2,

// The values that it writes count as initialized, whether they are declared before the run or during it.
// RUN: %build/bin/hiptide check %t
// RUN: %build/bin/hiptide check %t late

// RUN: not %build/bin/hiptide check %t race 2>&1 | FileCheck --check-prefix=RACE %s
// RACE: write by library_fill
#include <hip/hip_runtime.h>
#include <hiptide/native_call.h>

#include <algorithm>
#include <string>

constexpr int count = 64;
bool declaresLate = false;

hiptideNativeAccess accessTo(void *values) { return {values, count * sizeof(int), 1, 0, 1, 0, 1}; }

int fill(void *values, const hiptideNativeRun *run) {
  const hiptideNativeAccess access = accessTo(values);
  if (declaresLate) run->noteAccess(run->checker, &access);
  std::fill_n(static_cast<int *>(values), count, 7);
  return 0;
}

__global__ void countSevens(const int *values, int *sevens) {
  if (values[threadIdx.x] == 7) atomicAdd(sevens, 1);
}

int main(int argc, char **argv) {
  const std::string mode = argc > 1 ? argv[1] : "";
  declaresLate = mode == "late";
  int *values = nullptr, *sevens = nullptr;
  hipStream_t stream = nullptr, other = nullptr;
  if (hipMalloc(&values, count * sizeof(int)) || hipMallocManaged(&sevens, sizeof(int)) ||
      hipMemset(sevens, 0, sizeof(int)) || hipStreamCreate(&stream) || hipStreamCreate(&other))
    return 2;
  const hiptideNativeAccess access = accessTo(values);
  const hiptideNativeCall call{"library_fill",         0, fill,   [](void *) {}, values, &access,
                               declaresLate ? 0U : 1U, 0, nullptr};
  if (hiptideLaunchNativeCall(stream, &call) || hiptideLaunchNativeCall(stream, &call)) return 3;
  countSevens<<<1, count, 0, mode == "race" ? other : stream>>>(values, sevens);
  return hipDeviceSynchronize() || *sevens != count || hipFree(values) || hipFree(sevens);
}
