// The part of cuFFT that we use. Its results and transform types have the values of hipFFT's.
#pragma once

#include "libraries/native/library.hpp"

namespace hiptide::fft {

struct Cufft {
  using Handle = int;
  using Result = int;
  using Size = long long;

  native::Library library{{.title = "cuFFT",
                           .files = {"libcufft.so.12", "libcufft.so.11", "libcufft.so.10"},
                           .package = "NVIDIA's libcufft package, or nvidia-cufft with pip",
                           .variable = "HIPTIDE_CUFFT",
                           .isOfCuda = true}};

  Result (*create)(Handle *plan) = library.function("cufftCreate");
  Result (*destroy)(Handle plan) = library.function("cufftDestroy");
  Result (*setAutoAllocation)(Handle plan, int isOn) = library.function("cufftSetAutoAllocation");
  Result (*setWorkArea)(Handle plan, void *start) = library.function("cufftSetWorkArea");
  Result (*setStream)(Handle plan, void *stream) = library.function("cufftSetStream");
  Result (*makePlan)(Handle plan, int rank, Size *lengths, Size *inputExtents, Size inputStride, Size inputDistance,
                     Size *outputExtents, Size outputStride, Size outputDistance, int type, Size batch,
                     size_t *workBytes) = library.function("cufftMakePlanMany64");

  using ComplexExecutor = Result(Handle plan, void *input, void *output, int direction);
  using RealExecutor = Result(Handle plan, void *input, void *output);
  ComplexExecutor *executeC2C = library.function("cufftExecC2C");
  ComplexExecutor *executeZ2Z = library.function("cufftExecZ2Z");
  RealExecutor *executeR2C = library.function("cufftExecR2C");
  RealExecutor *executeC2R = library.function("cufftExecC2R");
  RealExecutor *executeD2Z = library.function("cufftExecD2Z");
  RealExecutor *executeZ2D = library.function("cufftExecZ2D");
};

} // namespace hiptide::fft
