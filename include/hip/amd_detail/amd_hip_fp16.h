// Libraries include this inner header of AMD's by name.
#pragma once

#include <hip/hip_fp16.h>
