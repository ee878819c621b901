// The release of hipRAND whose API this is.
#pragma once

#define HIPRAND_VERSION 201100
