// hipFFT's extensions. docs/fft.md says which are refused.
#pragma once

#include <hipfft/hipfft.h>
#include <hipfft/hiplibxt.h>

typedef enum hipfftXtCallbackType_t {
  HIPFFT_CB_LD_COMPLEX,
  HIPFFT_CB_LD_COMPLEX_DOUBLE,
  HIPFFT_CB_LD_REAL,
  HIPFFT_CB_LD_REAL_DOUBLE,
  HIPFFT_CB_ST_COMPLEX,
  HIPFFT_CB_ST_COMPLEX_DOUBLE,
  HIPFFT_CB_ST_REAL,
  HIPFFT_CB_ST_REAL_DOUBLE,
  HIPFFT_CB_UNDEFINED
} hipfftXtCallbackType;

typedef enum hipfftXtSubFormat_t {
  HIPFFT_XT_FORMAT_INPUT,
  HIPFFT_XT_FORMAT_OUTPUT,
  HIPFFT_XT_FORMAT_INPLACE,
  HIPFFT_XT_FORMAT_INPLACE_SHUFFLED,
  HIPFFT_XT_FORMAT_1D_INPUT_SHUFFLED,
  HIPFFT_FORMAT_UNDEFINED
} hipfftXtSubFormat;

#define HIPTIDE_FFT_CALLBACKS(letter, Number)                                                                          \
  typedef Number (*hipfftCallbackLoad##letter)(void *data, size_t index, void *userData, void *lds);                   \
  typedef void (*hipfftCallbackStore##letter)(void *data, size_t index, Number value, void *userData, void *lds);
HIPTIDE_FFT_CALLBACKS(R, hipfftReal)
HIPTIDE_FFT_CALLBACKS(D, hipfftDoubleReal)
HIPTIDE_FFT_CALLBACKS(C, hipfftComplex)
HIPTIDE_FFT_CALLBACKS(Z, hipfftDoubleComplex)
#undef HIPTIDE_FFT_CALLBACKS

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

// Plans that name their number types.
hipfftResult hipfftXtMakePlanMany(hipfftHandle plan, int rank, long long *n, long long *inembed, long long istride,
                                  long long idist, hipDataType inputType, long long *onembed, long long ostride,
                                  long long odist, hipDataType outputType, long long batch, size_t *workSize,
                                  hipDataType executionType);
hipfftResult hipfftXtGetSizeMany(hipfftHandle plan, int rank, long long *n, long long *inembed, long long istride,
                                 long long idist, hipDataType inputType, long long *onembed, long long ostride,
                                 long long odist, hipDataType outputType, long long batch, size_t *workSize,
                                 hipDataType executionType);
/// A real transform ignores `direction`.
hipfftResult hipfftXtExec(hipfftHandle plan, void *input, void *output, int direction);

// Callbacks, for a plan that has been made. They get no LDS.
hipfftResult hipfftXtSetCallback(hipfftHandle plan, void **callbacks, hipfftXtCallbackType type, void **userData);
hipfftResult hipfftXtSetCallbackSharedSize(hipfftHandle plan, hipfftXtCallbackType type, size_t ldsBytes);
hipfftResult hipfftXtClearCallback(hipfftHandle plan, hipfftXtCallbackType type);

// Several devices: all refused.
hipfftResult hipfftXtSetGPUs(hipfftHandle plan, int count, int *devices);
hipfftResult hipfftXtMalloc(hipfftHandle plan, hipLibXtDesc **data, hipfftXtSubFormat format);
hipfftResult hipfftXtFree(hipLibXtDesc *data);
hipfftResult hipfftXtMemcpy(hipfftHandle plan, void *to, void *from, hipfftXtCopyType type);
hipfftResult hipfftXtExecDescriptor(hipfftHandle plan, hipLibXtDesc *input, hipLibXtDesc *output, int direction);
hipfftResult hipfftXtExecDescriptorC2C(hipfftHandle plan, hipLibXtDesc *input, hipLibXtDesc *output, int direction);
hipfftResult hipfftXtExecDescriptorR2C(hipfftHandle plan, hipLibXtDesc *input, hipLibXtDesc *output);
hipfftResult hipfftXtExecDescriptorC2R(hipfftHandle plan, hipLibXtDesc *input, hipLibXtDesc *output);
hipfftResult hipfftXtExecDescriptorZ2Z(hipfftHandle plan, hipLibXtDesc *input, hipLibXtDesc *output, int direction);
hipfftResult hipfftXtExecDescriptorD2Z(hipfftHandle plan, hipLibXtDesc *input, hipLibXtDesc *output);
hipfftResult hipfftXtExecDescriptorZ2D(hipfftHandle plan, hipLibXtDesc *input, hipLibXtDesc *output);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif
