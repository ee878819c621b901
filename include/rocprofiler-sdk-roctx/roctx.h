// roctx as rocprofv3 extends it. Link with -lrocprofiler-sdk-roctx. Each function here gives 0 on success.
#pragma once

#include <roctracer/roctx.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef uint64_t roctx_thread_id_t;

ROCTX_API int roctxGetThreadId(roctx_thread_id_t *thread);

/// The profile leaves out what `thread` starts between these two calls. Thread 0 stands for all.
ROCTX_API int roctxProfilerPause(roctx_thread_id_t thread);
ROCTX_API int roctxProfilerResume(roctx_thread_id_t thread);

/// These name tracks of the timeline.
ROCTX_API int roctxNameOsThread(const char *name);
ROCTX_API int roctxNameHipDevice(const char *name, int device);

#ifdef __cplusplus
}
#endif
