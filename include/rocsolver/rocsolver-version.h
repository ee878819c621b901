// The release of rocSOLVER whose API this is.
#pragma once

#define ROCSOLVER_VERSION_MAJOR 3
#define ROCSOLVER_VERSION_MINOR 30
#define ROCSOLVER_VERSION_PATCH 0
