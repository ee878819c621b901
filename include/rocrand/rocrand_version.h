// The release of rocRAND whose API this is.
#pragma once

#define ROCRAND_VERSION 300100
