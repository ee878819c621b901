// The release of rocFFT whose API this is.
#pragma once

#define rocfft_version_major 1
#define rocfft_version_minor 0
#define rocfft_version_patch 31
