// In HIP mode Clang declares the device's math library before any header is read, so only the host's is left.
#pragma once

#include <math.h>
