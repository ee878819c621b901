// Surfaces share their types with textures.
#pragma once

#include <hip/texture_types.h>
