// The release of hipBLAS whose API this is.
#pragma once

#define hipblasVersionMajor 3
#define hipblasVersionMinor 0
#define hipblasVersionPatch 0
