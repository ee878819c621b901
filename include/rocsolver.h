// The path before ROCm 5.2.
#pragma once

#include <rocsolver/rocsolver.h>
