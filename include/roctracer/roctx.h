// Marks and named ranges for rocprof's timeline. Link with -lroctx64. Outside rocprof they record nothing.
#pragma once

#include <stdint.h>

#define ROCTX_VERSION_MAJOR 4
#define ROCTX_VERSION_MINOR 1
#define ROCTX_API __attribute__((visibility("default")))

#ifdef __cplusplus
extern "C" {
#endif

typedef uint64_t roctx_range_id_t;

ROCTX_API uint32_t roctx_version_major(void);
ROCTX_API uint32_t roctx_version_minor(void);

ROCTX_API void roctxMarkA(const char *message);

/// These ranges nest within a thread. Both give the range's depth, from 0. With none open, the pop gives -1.
ROCTX_API int roctxRangePushA(const char *message);
ROCTX_API int roctxRangePop(void);

/// These may overlap, and end in another thread.
ROCTX_API roctx_range_id_t roctxRangeStartA(const char *message);
ROCTX_API void roctxRangeStop(roctx_range_id_t range);

#ifdef __cplusplus
}
#endif

#define roctxMark(message) roctxMarkA(message)
#define roctxRangePush(message) roctxRangePushA(message)
#define roctxRangeStart(message) roctxRangeStartA(message)
