// Makefiles for ROCm often put include/roctracer on the search path.
#pragma once

#include <roctracer/roctx.h>
