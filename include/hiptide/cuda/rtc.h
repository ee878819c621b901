// Read by the generated <nvrtc.h>.
#pragma once

#include <hip/hiprtc.h>
#include <stdlib.h>

/// An NVIDIA architecture among the options makes hiprtc take the source for CUDA.
static inline hiprtcResult nvrtcCompileProgram(hiprtcProgram program, int optionCount, const char *const *options) {
  if (optionCount < 0 || (optionCount > 0 && !options)) return HIPRTC_ERROR_INVALID_INPUT;
  const char **all = (const char **)malloc(((size_t)optionCount + 1) * sizeof *all);
  if (!all) return HIPRTC_ERROR_OUT_OF_MEMORY;
  all[0] = "-arch=native";
  for (int index = 0; index < optionCount; ++index) all[index + 1] = options[index];
  const hiprtcResult result = hiprtcCompileProgram(program, optionCount + 1, all);
  free((void *)all);
  return result;
}
#define nvrtcCompileProgram nvrtcCompileProgram
