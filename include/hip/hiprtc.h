// Compiles HIP source while the program runs. The code that it gives is for hipModuleLoadData.
#pragma once

#include <hip/hip_common.h>
#include <stddef.h>

#define HIPTIDE_HIPRTC_RESULTS(ENTRY)                                                                                  \
  ENTRY(HIPRTC_SUCCESS, 0)                                                                                             \
  ENTRY(HIPRTC_ERROR_OUT_OF_MEMORY, 1)                                                                                 \
  ENTRY(HIPRTC_ERROR_PROGRAM_CREATION_FAILURE, 2)                                                                      \
  ENTRY(HIPRTC_ERROR_INVALID_INPUT, 3)                                                                                 \
  ENTRY(HIPRTC_ERROR_INVALID_PROGRAM, 4)                                                                               \
  ENTRY(HIPRTC_ERROR_INVALID_OPTION, 5)                                                                                \
  ENTRY(HIPRTC_ERROR_COMPILATION, 6)                                                                                   \
  ENTRY(HIPRTC_ERROR_BUILTIN_OPERATION_FAILURE, 7)                                                                     \
  ENTRY(HIPRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION, 8)                                                         \
  ENTRY(HIPRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION, 9)                                                           \
  ENTRY(HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID, 10)                                                                    \
  ENTRY(HIPRTC_ERROR_INTERNAL_ERROR, 11)                                                                               \
  ENTRY(HIPRTC_ERROR_LINKING, 100)

#define HIPTIDE_HIPRTC_ENUMERATOR(name, value) name = (value),
typedef enum hiprtcResult { HIPTIDE_HIPRTC_RESULTS(HIPTIDE_HIPRTC_ENUMERATOR) } hiprtcResult;
#undef HIPTIDE_HIPRTC_ENUMERATOR

typedef struct _hiprtcProgram *hiprtcProgram;

#pragma GCC visibility push(default)
#ifdef __cplusplus
extern "C" {
#endif

const char *hiprtcGetErrorString(hiprtcResult result);
hiprtcResult hiprtcVersion(int *major, int *minor);

/// The source can include each of `headers` under its entry in `headerNames`, which is a relative path without `..`.
hiprtcResult hiprtcCreateProgram(hiprtcProgram *program, const char *source, const char *name, int headerCount,
                                 const char *const *headers, const char *const *headerNames);
hiprtcResult hiprtcDestroyProgram(hiprtcProgram *program);

/// `expression` names a kernel, or takes the address of a variable. Templates in it are instantiated.
hiprtcResult hiprtcAddNameExpression(hiprtcProgram program, const char *expression);
/// The options are hipcc's.
hiprtcResult hiprtcCompileProgram(hiprtcProgram program, int optionCount, const char *const *options);
/// The name lives as long as the program.
hiprtcResult hiprtcGetLoweredName(hiprtcProgram program, const char *expression, const char **name);

/// The size of a log that is not empty counts its terminating zero.
hiprtcResult hiprtcGetProgramLogSize(hiprtcProgram program, size_t *bytes);
hiprtcResult hiprtcGetProgramLog(hiprtcProgram program, char *log);
hiprtcResult hiprtcGetCodeSize(hiprtcProgram program, size_t *bytes);
hiprtcResult hiprtcGetCode(hiprtcProgram program, char *code);

#ifdef __cplusplus
}
#endif
#pragma GCC visibility pop
