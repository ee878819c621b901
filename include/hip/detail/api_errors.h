// Every error: its name, its value and what hipGetErrorString says.
#pragma once

#define HIPTIDE_ERRORS(ENTRY)                                                                                          \
  ENTRY(hipSuccess, 0, "no error")                                                                                     \
  ENTRY(hipErrorInvalidValue, 1, "invalid argument")                                                                   \
  ENTRY(hipErrorOutOfMemory, 2, "out of memory")                                                                       \
  ENTRY(hipErrorNotInitialized, 3, "initialization error")                                                             \
  ENTRY(hipErrorDeinitialized, 4, "driver shutting down")                                                              \
  ENTRY(hipErrorProfilerDisabled, 5, "profiler disabled while using external profiling tool")                          \
  ENTRY(hipErrorProfilerNotInitialized, 6, "profiler is not initialized")                                              \
  ENTRY(hipErrorProfilerAlreadyStarted, 7, "profiler already started")                                                 \
  ENTRY(hipErrorProfilerAlreadyStopped, 8, "profiler already stopped")                                                 \
  ENTRY(hipErrorInvalidConfiguration, 9, "invalid configuration argument")                                             \
  ENTRY(hipErrorInvalidPitchValue, 12, "invalid pitch argument")                                                       \
  ENTRY(hipErrorInvalidSymbol, 13, "invalid device symbol")                                                            \
  ENTRY(hipErrorInvalidDevicePointer, 17, "invalid device pointer")                                                    \
  ENTRY(hipErrorInvalidMemcpyDirection, 21, "invalid copy direction for memcpy")                                       \
  ENTRY(hipErrorInsufficientDriver, 35, "driver version is insufficient for runtime version")                          \
  ENTRY(hipErrorMissingConfiguration, 52, "__global__ function call is not configured")                                \
  ENTRY(hipErrorPriorLaunchFailure, 53, "unspecified launch failure in prior launch")                                  \
  ENTRY(hipErrorInvalidDeviceFunction, 98, "invalid device function")                                                  \
  ENTRY(hipErrorNoDevice, 100, "no ROCm-capable device is detected")                                                   \
  ENTRY(hipErrorInvalidDevice, 101, "invalid device ordinal")                                                          \
  ENTRY(hipErrorInvalidImage, 200, "device kernel image is invalid")                                                   \
  ENTRY(hipErrorInvalidContext, 201, "invalid device context")                                                         \
  ENTRY(hipErrorContextAlreadyCurrent, 202, "context is already current context")                                      \
  ENTRY(hipErrorMapFailed, 205, "mapping of buffer object failed")                                                     \
  ENTRY(hipErrorUnmapFailed, 206, "unmapping of buffer object failed")                                                 \
  ENTRY(hipErrorArrayIsMapped, 207, "array is mapped")                                                                 \
  ENTRY(hipErrorAlreadyMapped, 208, "resource already mapped")                                                         \
  ENTRY(hipErrorNoBinaryForGpu, 209, "no kernel image is available for execution on the device")                       \
  ENTRY(hipErrorAlreadyAcquired, 210, "resource already acquired")                                                     \
  ENTRY(hipErrorNotMapped, 211, "resource not mapped")                                                                 \
  ENTRY(hipErrorNotMappedAsArray, 212, "resource not mapped as array")                                                 \
  ENTRY(hipErrorNotMappedAsPointer, 213, "resource not mapped as pointer")                                             \
  ENTRY(hipErrorECCNotCorrectable, 214, "uncorrectable ECC error encountered")                                         \
  ENTRY(hipErrorUnsupportedLimit, 215, "limit is not supported on this architecture")                                  \
  ENTRY(hipErrorContextAlreadyInUse, 216, "exclusive-thread device already in use by a different thread")              \
  ENTRY(hipErrorPeerAccessUnsupported, 217, "peer access is not supported between these two devices")                  \
  ENTRY(hipErrorInvalidKernelFile, 218, "invalid kernel file")                                                         \
  ENTRY(hipErrorInvalidGraphicsContext, 219, "invalid OpenGL or DirectX context")                                      \
  ENTRY(hipErrorInvalidSource, 300, "device kernel image is invalid")                                                  \
  ENTRY(hipErrorFileNotFound, 301, "file not found")                                                                   \
  ENTRY(hipErrorSharedObjectSymbolNotFound, 302, "shared object symbol not found")                                     \
  ENTRY(hipErrorSharedObjectInitFailed, 303, "shared object initialization failed")                                    \
  ENTRY(hipErrorOperatingSystem, 304, "OS call failed or operation not supported on this OS")                          \
  ENTRY(hipErrorInvalidHandle, 400, "invalid resource handle")                                                         \
  ENTRY(hipErrorIllegalState, 401, "the operation cannot be performed in the present state")                           \
  ENTRY(hipErrorNotFound, 500, "named symbol not found")                                                               \
  ENTRY(hipErrorNotReady, 600, "device not ready")                                                                     \
  ENTRY(hipErrorIllegalAddress, 700, "an illegal memory access was encountered")                                       \
  ENTRY(hipErrorLaunchOutOfResources, 701, "too many resources requested for launch")                                  \
  ENTRY(hipErrorLaunchTimeOut, 702, "the launch timed out and was terminated")                                         \
  ENTRY(hipErrorPeerAccessAlreadyEnabled, 704, "peer access is already enabled")                                       \
  ENTRY(hipErrorPeerAccessNotEnabled, 705, "peer access has not been enabled")                                         \
  ENTRY(hipErrorSetOnActiveProcess, 708, "cannot set while device is active in this process")                          \
  ENTRY(hipErrorContextIsDestroyed, 709, "context is destroyed")                                                       \
  ENTRY(hipErrorAssert, 710, "device-side assert triggered")                                                           \
  ENTRY(hipErrorHostMemoryAlreadyRegistered, 712, "part or all of the requested memory range is already mapped")       \
  ENTRY(hipErrorHostMemoryNotRegistered, 713, "pointer does not correspond to a registered memory region")             \
  ENTRY(hipErrorLaunchFailure, 719, "unspecified launch failure")                                                      \
  ENTRY(hipErrorCooperativeLaunchTooLarge, 720, "too many blocks in cooperative launch")                               \
  ENTRY(hipErrorNotSupported, 801, "operation not supported")                                                          \
  ENTRY(hipErrorStreamCaptureUnsupported, 900, "operation not permitted when stream is capturing")                     \
  ENTRY(hipErrorStreamCaptureInvalidated, 901, "operation failed due to a previous error during capture")              \
  ENTRY(hipErrorStreamCaptureMerge, 902, "operation would result in a merge of separate capture sequences")            \
  ENTRY(hipErrorStreamCaptureUnmatched, 903, "capture was not ended in the same stream as it began")                   \
  ENTRY(hipErrorStreamCaptureUnjoined, 904, "capturing stream has unjoined work")                                      \
  ENTRY(hipErrorStreamCaptureIsolation, 905, "dependency created on uncaptured work in another stream")                \
  ENTRY(hipErrorStreamCaptureImplicit, 906,                                                                            \
        "operation would make the legacy stream depend on a capturing blocking stream")                                \
  ENTRY(hipErrorCapturedEvent, 907, "operation not permitted on an event last recorded in a capturing stream")         \
  ENTRY(hipErrorStreamCaptureWrongThread, 908,                                                                         \
        "attempt to terminate a thread-local capture sequence from another thread")                                    \
  ENTRY(hipErrorGraphExecUpdateFailure, 910, "the graph update breaks a rule for updating an instantiated graph")      \
  ENTRY(hipErrorInvalidChannelDescriptor, 911, "invalid channel descriptor")                                           \
  ENTRY(hipErrorInvalidTexture, 912, "invalid texture")                                                                \
  ENTRY(hipErrorUnknown, 999, "unknown error")                                                                         \
  ENTRY(hipErrorRuntimeMemory, 1052, "runtime memory call returned error")                                             \
  ENTRY(hipErrorRuntimeOther, 1053, "runtime call other than memory returned error")

#define HIPTIDE_ERROR_ENUMERATOR(name, value, text) name = (value),
typedef enum hipError_t {
  HIPTIDE_ERRORS(HIPTIDE_ERROR_ENUMERATOR) hipErrorTbd,
  hipErrorMemoryAllocation = hipErrorOutOfMemory,
  hipErrorInitializationError = hipErrorNotInitialized,
  hipErrorMapBufferObjectFailed = hipErrorMapFailed,
  hipErrorInvalidResourceHandle = hipErrorInvalidHandle
} hipError_t;
#undef HIPTIDE_ERROR_ENUMERATOR

enum { HIP_SUCCESS, HIP_ERROR_INVALID_VALUE, HIP_ERROR_NOT_INITIALIZED, HIP_ERROR_LAUNCH_OUT_OF_RESOURCES };
