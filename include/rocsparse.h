// The path before ROCm 5.2.
#pragma once

#include <rocsparse/rocsparse.h>
