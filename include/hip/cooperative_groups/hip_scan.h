// The main header has these algorithms too.
#pragma once

#include <hip/hip_cooperative_groups.h>
