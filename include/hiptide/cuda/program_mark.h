// Tells the runtime that a program which has no kernel of its own, and loads modules, expects 32 lanes.
#pragma once

#ifdef HIPTIDE_CUDA
#ifdef __cplusplus
extern "C" {
#endif
__attribute__((weak, visibility("default"))) char __hiptide_cuda_program = 0;
#ifdef __cplusplus
}
#endif
#endif
