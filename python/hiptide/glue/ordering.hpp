// What _ordering.py calls. It is built once for each type, which the macro ELEMENT names.
#pragma once

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
#include <hiptide/topk.hpp>

/// Gives the cause of a failure, or null. With `k` equal to `length` it is a stable sort.
extern "C" [[gnu::visibility("default")]] const char *selectBest(const ELEMENT *input, ELEMENT *values,
                                                                 int64_t *indices, size_t outer, size_t length,
                                                                 size_t inner, size_t k, bool largest) {
  const hiptide::TopK<ELEMENT, int64_t> call{input, {outer, length, inner}, k, values, indices, nullptr, largest};
  size_t bytes = 0;
  if (const hiptide::Outcome sized = hiptide::topkWorkspaceSize(call, &bytes); sized != hipSuccess) return sized.cause;
  void *workspace = nullptr;
  if (const hipError_t status = hipMalloc(&workspace, bytes); status != hipSuccess) return hipGetErrorString(status);
  const hiptide::Outcome outcome = hiptide::topk(call, workspace, bytes);
  const hipError_t freed = hipFree(workspace);
  if (outcome != hipSuccess) return outcome.cause;
  return freed == hipSuccess ? nullptr : hipGetErrorString(freed);
}
