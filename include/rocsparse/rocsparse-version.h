// The release of rocSPARSE whose API this is.
#pragma once

#define ROCSPARSE_VERSION_MAJOR 4
#define ROCSPARSE_VERSION_MINOR 0
#define ROCSPARSE_VERSION_PATCH 0
