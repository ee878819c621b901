// hipFFT. docs/fft.md describes it. Lengths are listed with the slowest-varying first.
#ifndef HIPFFT_H_
#define HIPFFT_H_

#include <hip/hip_complex.h>
#include <hip/hip_runtime_api.h>
#include <hip/library_types.h>
#include <hipfft/hipfft-version.h>

// AMD's header has these, and its samples put them around their includes.
#ifndef DISABLE_WARNING_PUSH
#define DISABLE_WARNING_PUSH _Pragma("GCC diagnostic push")
#define DISABLE_WARNING_POP _Pragma("GCC diagnostic pop")
#define DISABLE_WARNING_DEPRECATED_DECLARATIONS _Pragma("GCC diagnostic ignored \"-Wdeprecated-declarations\"")
#define DISABLE_WARNING_RETURN_TYPE _Pragma("GCC diagnostic ignored \"-Wreturn-type\"")
#endif

#define HIPFFT_FORWARD (-1)
#define HIPFFT_BACKWARD 1

typedef struct hipfftHandle_t *hipfftHandle;
typedef float hipfftReal;
typedef double hipfftDoubleReal;
typedef hipComplex hipfftComplex;
typedef hipDoubleComplex hipfftDoubleComplex;

typedef enum hipfftResult_t {
  HIPFFT_SUCCESS = 0,
  HIPFFT_INVALID_PLAN = 1,
  HIPFFT_ALLOC_FAILED = 2,
  HIPFFT_INVALID_TYPE = 3,
  HIPFFT_INVALID_VALUE = 4,
  HIPFFT_INTERNAL_ERROR = 5,
  HIPFFT_EXEC_FAILED = 6,
  HIPFFT_SETUP_FAILED = 7,
  HIPFFT_INVALID_SIZE = 8,
  HIPFFT_UNALIGNED_DATA = 9,
  HIPFFT_INCOMPLETE_PARAMETER_LIST = 10,
  HIPFFT_INVALID_DEVICE = 11,
  HIPFFT_PARSE_ERROR = 12,
  HIPFFT_NO_WORKSPACE = 13,
  HIPFFT_NOT_IMPLEMENTED = 14,
  HIPFFT_NOT_SUPPORTED = 16
} hipfftResult;

/// R and C are real and complex numbers in single precision, and D and Z in double.
typedef enum hipfftType_t {
  HIPFFT_C2C = 0x29,
  HIPFFT_R2C = 0x2a,
  HIPFFT_C2R = 0x2c,
  HIPFFT_Z2Z = 0x69,
  HIPFFT_D2Z = 0x6a,
  HIPFFT_Z2D = 0x6c
} hipfftType;

typedef enum hipfftLibraryPropertyType_t {
  HIPFFT_MAJOR_VERSION,
  HIPFFT_MINOR_VERSION,
  HIPFFT_PATCH_LEVEL
} hipfftLibraryPropertyType;

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

hipfftResult hipfftGetVersion(int *version);
hipfftResult hipfftGetProperty(hipfftLibraryPropertyType type, int *value);

// A handle and its plan in one step.
hipfftResult hipfftPlan1d(hipfftHandle *plan, int nx, hipfftType type, int batch);
hipfftResult hipfftPlan2d(hipfftHandle *plan, int nx, int ny, hipfftType type);
hipfftResult hipfftPlan3d(hipfftHandle *plan, int nx, int ny, int nz, hipfftType type);
hipfftResult hipfftPlanMany(hipfftHandle *plan, int rank, int *n, int *inembed, int istride, int idist, int *onembed,
                            int ostride, int odist, hipfftType type, int batch);

// In two steps. `workSize` may be null.
hipfftResult hipfftCreate(hipfftHandle *plan);
hipfftResult hipfftMakePlan1d(hipfftHandle plan, int nx, hipfftType type, int batch, size_t *workSize);
hipfftResult hipfftMakePlan2d(hipfftHandle plan, int nx, int ny, hipfftType type, size_t *workSize);
hipfftResult hipfftMakePlan3d(hipfftHandle plan, int nx, int ny, int nz, hipfftType type, size_t *workSize);
hipfftResult hipfftMakePlanMany(hipfftHandle plan, int rank, int *n, int *inembed, int istride, int idist, int *onembed,
                                int ostride, int odist, hipfftType type, int batch, size_t *workSize);
hipfftResult hipfftMakePlanMany64(hipfftHandle plan, int rank, long long *n, long long *inembed, long long istride,
                                  long long idist, long long *onembed, long long ostride, long long odist,
                                  hipfftType type, long long batch, size_t *workSize);
hipfftResult hipfftDestroy(hipfftHandle plan);

// The size of the work area that such a plan would have.
hipfftResult hipfftEstimate1d(int nx, hipfftType type, int batch, size_t *workSize);
hipfftResult hipfftEstimate2d(int nx, int ny, hipfftType type, size_t *workSize);
hipfftResult hipfftEstimate3d(int nx, int ny, int nz, hipfftType type, size_t *workSize);
hipfftResult hipfftEstimateMany(int rank, int *n, int *inembed, int istride, int idist, int *onembed, int ostride,
                                int odist, hipfftType type, int batch, size_t *workSize);
hipfftResult hipfftGetSize1d(hipfftHandle plan, int nx, hipfftType type, int batch, size_t *workSize);
hipfftResult hipfftGetSize2d(hipfftHandle plan, int nx, int ny, hipfftType type, size_t *workSize);
hipfftResult hipfftGetSize3d(hipfftHandle plan, int nx, int ny, int nz, hipfftType type, size_t *workSize);
hipfftResult hipfftGetSizeMany(hipfftHandle plan, int rank, int *n, int *inembed, int istride, int idist, int *onembed,
                               int ostride, int odist, hipfftType type, int batch, size_t *workSize);
hipfftResult hipfftGetSizeMany64(hipfftHandle plan, int rank, long long *n, long long *inembed, long long istride,
                                 long long idist, long long *onembed, long long ostride, long long odist,
                                 hipfftType type, long long batch, size_t *workSize);

hipfftResult hipfftGetSize(hipfftHandle plan, size_t *workSize);
hipfftResult hipfftSetAutoAllocation(hipfftHandle plan, int autoAllocate);
hipfftResult hipfftSetWorkArea(hipfftHandle plan, void *workArea);
hipfftResult hipfftSetStream(hipfftHandle plan, hipStream_t stream);
/// Every result is multiplied by `factor`.
hipfftResult hipfftExtPlanScaleFactor(hipfftHandle plan, double factor);

// Equal pointers ask for a transform in place. C2R and Z2D may overwrite their input.
hipfftResult hipfftExecC2C(hipfftHandle plan, hipfftComplex *input, hipfftComplex *output, int direction);
hipfftResult hipfftExecR2C(hipfftHandle plan, hipfftReal *input, hipfftComplex *output);
hipfftResult hipfftExecC2R(hipfftHandle plan, hipfftComplex *input, hipfftReal *output);
hipfftResult hipfftExecZ2Z(hipfftHandle plan, hipfftDoubleComplex *input, hipfftDoubleComplex *output, int direction);
hipfftResult hipfftExecD2Z(hipfftHandle plan, hipfftDoubleReal *input, hipfftDoubleComplex *output);
hipfftResult hipfftExecZ2D(hipfftHandle plan, hipfftDoubleComplex *input, hipfftDoubleReal *output);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
