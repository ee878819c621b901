// Cooperative groups: the grid, the block, tiles of a wave and sets of its active lanes.
#pragma once

#include <hip/hip_runtime.h>

#ifdef __HIP__
#include <hip/detail/block_groups.h>
#include <hip/detail/group_algorithms.h>
#include <hip/detail/wave_groups.h>
#endif
