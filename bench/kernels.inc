// Kernels written the way GPU programmers write them, with no thought for a CPU. They are both HIP and OpenCL C.
#include "kernels/structs.inc"

#include "kernels/arithmetic.inc"
#include "kernels/cooperative.inc"
#include "kernels/grids.inc"
#include "kernels/matrices.inc"
#include "kernels/searches.inc"
#include "kernels/streaming.inc"
